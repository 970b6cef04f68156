"""`hardpoint optimize`"""

from __future__ import annotations

import json
from math import isfinite
from typing import TYPE_CHECKING, Annotated

import typer

from hardpoint.base.english import count, percent
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings
from hardpoint.cli.lab import flags as lab
from hardpoint.cli.output import say_json, say_table

if TYPE_CHECKING:
    from hardpoint.lab.optimizing import Candidate, Search


def optimize(
    game: GameId,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="F", help="An opponent: a stock id, or a file. The default is the scenario's."),
    ] = None,
    budget: Annotated[
        float | None,
        typer.Option(
            metavar="N", min=0, help="The most that it may cost. By default the sides' points are equal."
        ),
    ] = None,
    design: Annotated[
        str | None,
        typer.Option(metavar="KIND", help="What to design, if the game has a choice: force or tank."),
    ] = None,
    as_given: lab.AsGiven = False,
    output: Annotated[
        str | None, typer.Option("-o", "--output", metavar="FILE", help="Write the winner as a unit file.")
    ] = None,
    scenario: lab.Scenario = None,
    bot: lab.OneBot = "veteran",
    generations: Annotated[int, typer.Option(metavar="N", min=1, max=10_000, help="Rounds of breeding.")] = 8,
    population: Annotated[int, typer.Option(metavar="N", min=4, max=1000, help="Designs in each.")] = 24,
    battles: Annotated[int, lab.battles("For each design, at the least.", most=10**6)] = 8,
    confirm: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=lab.MOST_BATTLES, help="The winner's battles on fresh seeds."),
    ] = 400,
    seed: lab.Seed = None,
    settings: Settings = None,
    report: lab.Report = None,
    workers: lab.Workers = None,
    cluster: lab.ClusterAddress = None,
    resume: lab.Resume = None,
    as_json: AsJson = False,
) -> None:
    """Search for the strongest legal design within a budget."""
    from hardpoint.base.outputs import check_outputs
    from hardpoint.cli.file_kinds import REPORT, files_behind, found_design
    from hardpoint.cli.lab.run import Run
    from hardpoint.lab.optimizing import NAME, Effort, Search
    from hardpoint.plugin.registry import find_game
    from hardpoint.workshop.writing import toml_text

    if budget is not None and not isfinite(budget):
        raise InputError(f"--budget must be a number, not {budget}")
    given, effort = read_settings(settings), Effort(generations, population, battles, confirm)
    writes = [(output, found_design(find_game(game).id, NAME)), (report, REPORT)]
    with Run(seed, workers, cluster, resume, writes) as run:
        # A search that marked no battle as brief is from before equal points, and goes on as it began.
        as_given = as_given or any(not entry.brief for entry in run.first_entries())
        terms = game, scenario, against or [], bot, given, run.seed, budget, effort
        search = Search(*terms, design=design, as_given=as_given)
        if against or NAME in search.opponent_names:  # a scenario may field an earlier winner
            check_outputs(writes, files_behind(search.game, against or None))
        with run.playing(search.most) as runner:
            search.run(runner)
        if search.winner is None:
            tell("No generation was finished, so there is no leader yet.")
        else:
            unit = search.winning_unit()
            try:
                if as_json:
                    say_json({**search.to_json(), "crashed": runner.crashed})
                else:
                    _say_winner(search, search.winner)
            finally:  # a closed pipe must not cost the run its files
                if output is not None:
                    is_json = output.lower().endswith(".json")
                    run.write(output, json.dumps(unit, indent=2) if is_json else toml_text.dumps(unit))
                if report is not None:
                    from hardpoint.lab.report.markup import page
                    from hardpoint.lab.report.search_report import search_report

                    run.write(report, page(search.title, search_report(search, runner, given)))
        run.finish()


def _say_winner(search: Search, winner: Candidate) -> None:
    from hardpoint.lab.statistics import points, span

    def row(name: str, wins: int, battles: int) -> list[object]:
        return [name, battles, percent(wins / battles), span(wins, battles)]

    fresh, stock, (won, played) = search.confirmation, search.best_stock, search.selection
    say(f"{search.title} ({search.game}): the best of {count(search.tried, 'design')}, seed {search.seed}\n")
    say(f"{search.space.describe(winner.design)}\nCost: {winner.cost:g}\n")
    if sides := search.fielded():
        say("\n".join([*map(str, sides), *filter(None, [search.fairness()])]) + "\n")
    if not all(fresh.battles):
        say(f"Not confirmed. It won {won} of {played} in the search, which flatters whatever it picks.")
        return
    rows = [row(*each) for each in zip(search.opponent_names, fresh.wins, fresh.battles, strict=True)]
    if len(rows) > 1:
        rows.append(row("All", sum(fresh.wins), sum(fresh.battles)))
    headings = ["On fresh seeds, against", "Battles", "Wins", "95% interval"]
    say_table(headings, rows, right=headings[1:])
    say(f"\nIn the search, which flatters whatever it picks, it won {percent(won / played)} of {played}.")
    if stock is not None and stock is not winner:
        lead = fresh.lead
        rate, interval = percent(lead.before / lead.pairs), " to ".join(map(points, lead.interval))
        say(f"The best stock design, {stock.stock}, wins {rate} on the same seeds.")
        say(f"The winner's lead is {points(lead.difference)} points ({interval}).")
    if verdict := search.against_stock():
        say(verdict)
