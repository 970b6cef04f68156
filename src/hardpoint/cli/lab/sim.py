"""`hardpoint sim`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from hardpoint.base.english import count, listed, ordinal, percent
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings
from hardpoint.cli.lab import flags as lab
from hardpoint.cli.output import say_json, say_table

if TYPE_CHECKING:
    from hardpoint.lab.simulation import Simulation

USUAL_BATTLES = 100


def sim(
    game: GameId,
    scenario: lab.Scenario = None,
    forces: lab.Forces = None,
    bots: lab.Bots = None,
    battles: Annotated[
        int | None, lab.battles("How many to play: 100 by default. With --until, the most.")
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="P%", help="Stop when each win rate is known to within ±P%.")
    ] = None,
    campaign: Annotated[
        str | None, typer.Option(metavar="ID", help="Play whole campaigns: a campaign's id, or its file.")
    ] = None,
    level: Annotated[
        str | None, typer.Option(metavar="L", help="A campaign's enemy: easy, normal (the default) or hard.")
    ] = None,
    seed: lab.Seed = None,
    settings: Settings = None,
    report: lab.Report = None,
    csv: lab.Csv = None,
    events: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write a row for each event: a .csv or .parquet file.")
    ] = None,
    records: Annotated[
        str | None, typer.Option(metavar="DIR", help="Keep each battle's record in this folder.")
    ] = None,
    workers: lab.Workers = None,
    cluster: lab.ClusterAddress = None,
    resume: lab.Resume = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other for win rates. Each has a 95% interval."""
    from dataclasses import replace

    from hardpoint.cli.file_kinds import EVENTS, PARQUET, REPORT, ROWS
    from hardpoint.cli.lab.run import Run
    from hardpoint.lab.matchup import SURVEYED, Watch, arrange
    from hardpoint.lab.simulation import Simulation
    from hardpoint.lab.watching.event_files import RecordFolder, events_file, is_parquet

    if campaign is not None:
        from hardpoint.cli.lab.sim_campaigns import sim_campaigns

        others = {
            "scenario": scenario,
            "force": forces,
            "set": settings,
            "until": until,
            "report": report,
            "csv": csv,
            "events": events,
            "records": records,
        }
        if stray := [f"--{flag}" for flag, value in others.items() if value]:
            raise InputError(f"--campaign does not go with {listed(stray, 'or')}")
        with Run(seed, workers, cluster, resume) as run:
            sim_campaigns(
                run, game, campaign, level or "normal", bots or [], battles or USUAL_BATTLES, as_json
            )
        return
    if level is not None:
        raise InputError("--level is for a campaign. Give --campaign too, or choose the bots with --bot")
    given, precision = read_settings(settings), None if until is None else lab.read_precision(until)
    writes = [(report, REPORT), (csv, ROWS), (events, PARQUET if is_parquet(events or "") else EVENTS)]
    with Run(seed, workers, cluster, resume, writes) as run:
        matchup = arrange(game, scenario, forces or [], bots or [], given, run.seed)
        watch = Watch(events is not None, records is not None, 0 if report is None else SURVEYED)
        detailed = any(path is not None for path in (report, csv, events, records, resume))
        matchup = replace(matchup, detailed=detailed, watch=watch)
        most = USUAL_BATTLES if battles is None and precision is None else battles
        simulation = Simulation(matchup, most, precision)
        table = None if events is None else run.enter_context(events_file(events, simulation))
        folder = None if records is None else RecordFolder(records)
        listeners = run.rows(csv, len(matchup.bots)), table, folder.add if folder else None
        with run.playing(simulation.most) as runner:
            simulation.run(runner, *listeners)
        run.close()
        if folder is not None:
            earlier = f" It also holds {len(folder.earlier):,} from an earlier run." if folder.earlier else ""
            tell(f"Wrote {count(folder.written, 'record')} in {records}.{earlier}")
        try:
            if as_json:
                say_json(simulation.to_json())
            elif simulation.tally.battles:
                _say_totals(simulation)
        finally:  # a closed pipe must not cost the run its files
            if report is not None and simulation.tally.battles:
                from hardpoint.lab.report.battle_report import battle_report
                from hardpoint.lab.report.markup import page

                title = " v ".join(simulation.side_names())
                run.write(report, page(title, battle_report(simulation, runner, given)))
        run.finish()


def _say_totals(simulation: Simulation) -> None:
    from hardpoint.lab.statistics import span

    matchup, tally = simulation.matchup, simulation.tally

    def say_wins(heading: str, names: list[str], wins: list[int]) -> None:
        intervals = [span(won, tally.battles) for won in wins]
        rates = [percent(won / tally.battles) for won in wins]
        headings = [heading, "Wins", "Rate", "95% interval"]
        say_table(headings, zip(names, wins, rates, intervals, strict=True), right=headings[1:])
        say()

    say(f"{matchup.rules(0).title} ({matchup.game}): {count(tally.battles, 'battle')}, seed {matchup.seed}\n")
    say_wins("Entrant", matchup.entrant_names(), tally.wins)
    say_wins("Seat", matchup.seat_names(), tally.seat_wins)
    teams = matchup.rules(0).teams
    for team in sorted(set(teams)):
        if len(allies := [ordinal(seat + 1) for seat, own in enumerate(teams) if own == team]) > 1:
            say(f"The {listed(allies)} seats are allies, and win together.")
    for side in simulation.fielded:
        say(str(side))
    say(f"Draws: {tally.draws} ({percent(tally.draws / tally.battles)})")
    say(f"Stopped by the turn limit: {tally.turn_limit} ({percent(tally.turn_limit / tally.battles)})")
    say(f"Decisions: {tally.decisions / tally.battles:.1f} a battle")
    if simulation.until is not None:
        reached = "reached" if simulation.precise else "not reached"
        say(f"Precision of ±{simulation.until * 100:g}%: {reached}")
    if tally.crashed:
        say(f"Crashed, and not counted above: {tally.crashed}")
