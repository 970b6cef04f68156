"""`hardpoint rank`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from hardpoint.base.english import count, listed, percent
from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings
from hardpoint.cli.lab import flags as lab
from hardpoint.cli.output import say_json, say_table

if TYPE_CHECKING:
    from hardpoint.lab.ranking import Ranking
    from hardpoint.lab.ratings import Estimate


def rank(
    game: GameId,
    forces: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FORCE]...", help="Stock ids or files. The default is all of `hardpoint units`."
        ),
    ] = None,
    scenario: lab.Scenario = None,
    bot: lab.OneBot = "veteran",
    battles: Annotated[int, lab.battles("For each pair.")] = 20,
    seed: lab.Seed = None,
    settings: Settings = None,
    report: lab.Report = None,
    plot: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write strength against price, as SVG.")
    ] = None,
    csv: lab.Csv = None,
    workers: lab.Workers = None,
    cluster: lab.ClusterAddress = None,
    resume: lab.Resume = None,
    as_json: AsJson = False,
) -> None:
    """Play a round robin, for ratings and bargains."""
    from hardpoint.cli.file_kinds import PLOT, REPORT, ROWS
    from hardpoint.cli.lab.run import Run
    from hardpoint.lab.ranking import Ranking
    from hardpoint.lab.report.markup import page
    from hardpoint.lab.report.price_plot import price_plot
    from hardpoint.lab.report.ranking_report import ranking_report

    given, detailed = read_settings(settings), csv is not None or resume is not None
    with Run(seed, workers, cluster, resume, [(report, REPORT), (plot, PLOT), (csv, ROWS)]) as run:
        ranking = Ranking(game, scenario, forces or [], bot, given, run.seed, battles, detailed=detailed)
        if ranking.left_out:
            tell(f"Not legal in {ranking.title}, and left out: {listed(ranking.left_out)}.")
        rows = run.rows(csv, 2)
        with run.playing(ranking.most) as runner:
            ranking.run(runner, rows)
        run.close()
        try:
            if as_json:
                say_json(ranking.to_json())
            elif ranking.played:
                _say_standings(ranking)
        finally:  # a closed pipe must not cost the run its files
            if report is not None and ranking.played:
                run.write(report, page(f"{ranking.title}: a ranking", ranking_report(ranking, runner)))
            if plot is not None and ranking.played:
                run.write(plot, price_plot(*ranking.standings()) + "\n")
        run.finish()


def _with_interval(estimate: Estimate | None) -> str:
    return "" if estimate is None else f"{round(estimate.value):+d} ± {estimate.high - estimate.value:.0f}"


def _say_standings(ranking: Ranking) -> None:
    standings, _ = ranking.standings()
    names = [f"{place}. {one.name}" for place, one in enumerate(standings, 1)]
    say(f"{ranking.title} ({ranking.game}): {count(ranking.played, 'battle')}, seed {ranking.seed}\n")
    headings = ["Force", "Cost", "Points", "Rating", "Above the trend", "Verdict"]
    rows = (
        [name, f"{it.cost:g}", percent(it.score), *map(_with_interval, (it.rating, it.value)), it.verdict]
        for name, it in zip(names, standings, strict=True)
    )
    say_table(headings, rows, right=headings[1:-1])
    say("\nThe percentage of the points that the row takes from the column:\n")
    places = [str(place) for place in range(1, len(standings) + 1)]
    scores = ([ranking.score(row.entrant, column.entrant) for column in standings] for row in standings)
    cells = (["-" if score is None else f"{score * 100:.0f}" for score in row] for row in scores)
    say_table(["", *places], ([name, *row] for name, row in zip(names, cells, strict=True)), right=places)
    if ranking.crashed:
        say(f"\nCrashed, and not counted above: {ranking.crashed}")
