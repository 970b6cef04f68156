"""`hardpoint what-if`"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hardpoint.base.english import count
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say
from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings, read_sweep
from hardpoint.cli.lab import flags as lab
from hardpoint.cli.output import say_json, say_table

if TYPE_CHECKING:
    from hardpoint.cli.lab.run import Run
    from hardpoint.lab.matchup import Matchup
    from hardpoint.lab.sweep import Sweep
    from hardpoint.lab.what_if import Comparison

BAR = 40  # characters for a rate of 100%


def what_if(
    game: GameId,
    change: lab.Changes = None,
    sweep: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B,C", help="Play at each of these values.")
    ] = None,
    list_values: Annotated[
        bool, typer.Option("--list", help="Only list the values that these battles use.")
    ] = False,
    as_given: lab.AsGiven = False,
    scenario: lab.Scenario = None,
    forces: lab.Forces = None,
    bots: lab.Bots = None,
    battles: Annotated[int, lab.battles("For each of the two runs, or for each value of a sweep.")] = 200,
    seed: lab.Seed = None,
    settings: Settings = None,
    report: lab.Report = None,
    plot: Annotated[str | None, typer.Option(metavar="FILE", help="Write a sweep's plot, as SVG.")] = None,
    workers: lab.Workers = None,
    cluster: lab.ClusterAddress = None,
    resume: lab.Resume = None,
    as_json: AsJson = False,
) -> None:
    """Play the same seeds with values or variants changed."""
    from hardpoint.cli.file_kinds import PLOT, REPORT
    from hardpoint.cli.lab.run import Run
    from hardpoint.lab.matchup import arrange
    from hardpoint.lab.sweep import Sweep
    from hardpoint.lab.what_if import Comparison

    given, changes = read_settings(settings), read_settings(change, "--change")
    if list_values:
        return _say_values(arrange(game, scenario, forces or [], bots or [], given, 0), as_json)
    if not (changes or sweep):
        raise InputError(
            "give one --change KEY=VALUE or more, or a --sweep. --list shows what can be changed"
        )
    if sweep and sweep[1:]:
        raise InputError("--sweep takes one key at a time. --change can set others")
    if plot is not None and not sweep:
        raise InputError("--plot is for a sweep. Give --sweep KEY=A,B,C too, or use --report")
    with Run(seed, workers, cluster, resume, [(report, REPORT), (plot, PLOT)]) as run:

        def arranged(chosen: Mapping[str, Any]) -> Matchup:
            return arrange(game, scenario, forces or [], bots or [], chosen, run.seed)

        def compared(as_given: bool) -> Comparison:
            return Comparison(arranged, given, changes, battles, as_given=as_given)

        if sweep:
            study = Sweep(arranged, given, changes, *read_sweep(sweep[0]), battles, as_given=as_given)
            _sweep(run, study, report, plot, as_json)
        else:
            _compare(run, run.as_begun(compared, as_given, lambda it: [it.before, it.after]), report, as_json)
        return run.finish()


def _compare(run: Run, comparison: Comparison, report: str | None, as_json: bool) -> None:
    from hardpoint.lab.report.markup import page
    from hardpoint.lab.report.what_if_report import comparison_report

    with run.playing(comparison.most) as runner:
        comparison.run(runner)
    try:
        if as_json:
            say_json({**comparison.to_json(), "crashed": runner.crashed})
        elif comparison.pairs:
            _say_comparison(comparison)
    finally:  # a closed pipe must not cost the run its files
        if report is not None and comparison.pairs:
            run.write(report, page(f"What if {comparison.words}?", comparison_report(comparison, runner)))


def _sweep(run: Run, sweep: Sweep, report: str | None, plot: str | None, as_json: bool) -> None:
    from hardpoint.lab.report.markup import page
    from hardpoint.lab.report.what_if_report import sweep_plot, sweep_report

    with run.playing(sweep.most) as runner:
        sweep.run(runner)
    try:
        if as_json:
            say_json({**sweep.to_json(), "crashed": runner.crashed})
        elif sweep.played:
            _say_sweep(sweep)
    finally:
        if report is not None and sweep.played:
            run.write(report, page(f"A sweep of {sweep.key}", sweep_report(sweep, runner)))
        if plot is not None and sweep.played:
            run.write(plot, sweep_plot(sweep) + "\n")


def _say_values(matchup: Matchup, as_json: bool) -> None:
    from hardpoint.lab.changes import shown
    from hardpoint.lab.values import listing

    found = listing(matchup)
    if as_json:
        say_json([{"key": label, "value": value} for label, values in found.items() for value in values])
    else:
        rows = [(label, " or ".join(map(shown, values))) for label, values in found.items()]
        say_table(["Key", "Value"], rows)


def _say_comparison(comparison: Comparison) -> None:
    matchup, pairs = comparison.before, comparison.pairs
    say(f"{matchup.rules(0).title} ({matchup.game}): {count(pairs, 'pair')} of battles, seed {matchup.seed}")
    say(f"What if {comparison.words}?\n")
    headings, *rows = comparison.table()
    say_table(headings, rows, right=headings[1:])
    say(f"\nBattles with another result, score or length: {comparison.differing}")
    _say_forces([("Before", matchup), ("After", comparison.after)], comparison.remarks)


def _say_sweep(sweep: Sweep) -> None:
    from hardpoint.lab.changes import shown

    matchup, played = sweep.matchup, sum(step.battles for step in sweep.steps)
    say(f"{matchup.rules(0).title} ({matchup.game}): {count(played, 'battle')}, seed {matchup.seed}")
    say(f"{sweep.side} at each value of {sweep.key}{f', if {sweep.words}' if sweep.words else ''}:\n")
    headings, *rows = sweep.table()
    bars = [("#" * round(step.rate * BAR)).ljust(BAR) for step in sweep.played]
    drawn = ([*row, f"[{bar[: BAR // 2]}|{bar[BAR // 2 :]}]"] for row, bar in zip(rows, bars, strict=True))
    say_table([*headings, f"{'0%':<{BAR // 2}}50%{'100%':>{BAR // 2}}"], drawn, right=headings)
    say(f"\n{sweep.finding()}")
    _say_forces([(f"At {shown(step.value)}", step.changed.matchup) for step in sweep.steps], sweep.remarks())


def _say_forces(matchups: list[tuple[str, Matchup]], remarks: list[str]) -> None:
    from hardpoint.lab.fielded import fielded_in_each

    if rows := fielded_in_each(matchups):
        say()
        cells = ((label, side.name, f"{side.cost:g}", side.units) for label, side in rows)
        say_table(["", "Side", "Points", "Fielded"], cells, right=["Points"])
    for remark in remarks:
        say(remark)
