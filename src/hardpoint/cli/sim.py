"""`hardpoint sim`"""

from __future__ import annotations

import time
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings
from hardpoint.cli.output import percent, say, say_json, say_table, tell
from hardpoint.cli.progress import progress_bar
from hardpoint.cli.status import FAULT, INTERRUPTED

if TYPE_CHECKING:
    from hardpoint.lab.matchup import Matchup
    from hardpoint.lab.tally import Tally

MOST_BATTLES = 10**9
MOST_WORKERS = 1024


def sim(
    game: GameId,
    scenario: Annotated[str | None, typer.Option(metavar="S", help="A stock id, or a scenario file.")] = None,
    force: Annotated[
        list[str] | None, typer.Option(metavar="F", help="The next entrant's force: a stock id, or a file.")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="B", help="The next entrant's bot. The default is veteran.")
    ] = None,
    battles: Annotated[
        int, typer.Option("-n", "--battles", metavar="N", min=1, max=MOST_BATTLES, help="How many to play.")
    ] = 100,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same output.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="K", min=1, max=MOST_WORKERS, help="The default is one a core.")
    ] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other for win rates. Each has a 95% interval."""
    from hardpoint.lab.matchup import arrange
    from hardpoint.lab.pool import cores, outcomes
    from hardpoint.lab.tally import Tally

    matchup = arrange(game, scenario, force or [], bot or [], read_settings(settings), seed)
    tally = Tally(len(matchup.bots))
    began, interrupted = time.monotonic(), False
    try:
        with (
            progress_bar(battles, "battles") as show,
            closing(outcomes(matchup, range(battles), workers or cores())) as played,
        ):
            for done, outcome in enumerate(played, 1):
                tally.add(outcome)
                show(done)
    except KeyboardInterrupt:
        interrupted = True
    seconds = max(time.monotonic() - began, 0.001)
    tell(f"{'Stopped after' if interrupted else 'Played'} {tally.battles:,} in {seconds:.1f} s.")
    if as_json:
        say_json({**tally.to_json(), "seed": matchup.seed})
    elif tally.battles:
        _say_tally(matchup, tally)
    _tell_crashes(tally)
    if interrupted or tally.crashed:
        raise typer.Exit(INTERRUPTED if interrupted else FAULT)


def _say_tally(matchup: Matchup, tally: Tally) -> None:
    from hardpoint.lab.statistics import wilson
    from hardpoint.plugin.words import count

    def say_wins(heading: str, names: list[str], wins: list[int]) -> None:
        intervals = [" to ".join(map(percent, wilson(won, tally.battles))) for won in wins]
        rates = [percent(won / tally.battles) for won in wins]
        headings = [heading, "Wins", "Rate", "95% interval"]
        say_table(headings, zip(names, wins, rates, intervals, strict=True), right=headings[1:])
        say()

    say(f"{matchup.rules(0).title} ({matchup.game}): {count(tally.battles, 'battle')}, seed {matchup.seed}\n")
    say_wins("Entrant", matchup.entrant_names(), tally.wins)
    say_wins("Seat", matchup.seat_names(), tally.seat_wins)
    say(f"Draws: {tally.draws} ({percent(tally.draws / tally.battles)})")
    say(f"Stopped by the turn limit: {tally.turn_limit} ({percent(tally.turn_limit / tally.battles)})")
    say(f"Decisions: {tally.decisions / tally.battles:.1f} a battle")
    if tally.crashed:
        say(f"Crashed, and not counted above: {tally.crashed}")


def _tell_crashes(tally: Tally) -> None:
    for crash in tally.first_crashes:
        order = ", ".join(str(entrant + 1) for entrant in crash.seating)
        tell(f"Battle {crash.number} crashed (seed {crash.seed}, entrants seated {order}): {crash.fault}")
    if unlisted := tally.crashed - len(tally.first_crashes):
        tell(f"... and {unlisted} more crashed.")
