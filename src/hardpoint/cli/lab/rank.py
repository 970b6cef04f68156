"""`hardpoint rank`"""

from __future__ import annotations

from collections.abc import Callable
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
    change: lab.Changes = None,
    as_given: lab.AsGiven = False,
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
    changes = read_settings(change, "--change")
    with Run(seed, workers, cluster, resume, [(report, REPORT), (plot, PLOT), (csv, ROWS)]) as run:

        def study(as_given: bool) -> Ranking:
            terms = game, scenario, forces or [], bot, given, run.seed, battles
            return Ranking(*terms, changes=changes, as_given=as_given, detailed=detailed)

        ranking = run.as_begun(study, as_given, lambda it: list(it.pairs.values())[:2])
        if ranking.left_out:
            tell(
                f"Not fit for {ranking.title}, and left out: {listed([it.name for it in ranking.left_out])}."
            )
            for name, reason in ranking.left_out:
                tell(f"  {name}: {reason}")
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
                run.write(plot, price_plot(*ranking.standings(), ranking.multiplied) + "\n")
        run.finish()


def _with_interval(estimate: Estimate | None) -> str:
    return "" if estimate is None else f"{round(estimate.value):+d} ± {estimate.high - estimate.value:.0f}"


def _say_standings(ranking: Ranking) -> None:
    from hardpoint.lab.ranking import EQUAL_POINTS
    from hardpoint.lab.statistics import points

    def say_matrix(title: str, cell: Callable[[int, int], str]) -> None:
        order = [one.entrant for one in standings]
        places = [str(place) for place in range(1, len(order) + 1)]
        cells = (["-" if row == column else cell(row, column) for column in order] for row in order)
        say(f"\n{title}\n")
        say_table(["", *places], ([name, *row] for name, row in zip(names, cells, strict=True)), right=places)

    def score(row: int, column: int) -> str:
        return "-" if (share := ranking.score(row, column)) is None else f"{share * 100:.0f}"

    (standings, _), (basis, why) = ranking.standings(), ranking.basis()
    names = [f"{place}. {one.name}" for place, one in enumerate(standings, 1)]
    say(f"{ranking.title} ({ranking.game}): {count(ranking.played, 'battle')}, seed {ranking.seed}")
    say(f"What if {ranking.words}?\n" if ranking.words else "")
    beside = "Lead in points" if basis == EQUAL_POINTS else "Above the trend"
    headings, rows = ["Force", "Cost", "Score", "Rating", beside, "Verdict"], []
    for name, it in zip(names, standings, strict=True):
        value = f"{points(ranking.lead(it.entrant))}%" if basis == EQUAL_POINTS else _with_interval(it.value)
        rows.append([name, f"{it.cost:g}", percent(it.score), _with_interval(it.rating), value, it.verdict])
    shown = len(headings) if basis else -2
    say_table(headings[:shown], (row[:shown] for row in rows), right=headings[1:-1])
    say(f"\n{why}")
    say_matrix("The row's score against the column, as a percentage:", score)
    if ranking.multiplied:
        title = "How many of the row met the column, and what they cost:"
        say_matrix(title, lambda *pair: f"{ranking.number(*pair)} for {ranking.points(*pair):g}")
    made = [(name, ranking.one_of(it.entrant), it.name) for name, it in zip(names, standings, strict=True)]
    if forces := [(name, units) for name, units, own in made if units not in ("", own)]:
        say()
        say_table(["Force", "Made of"], forces)
    if ranking.crashed:
        say(f"\nCrashed, and not counted above: {ranking.crashed}")
