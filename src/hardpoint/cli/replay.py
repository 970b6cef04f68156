"""`hardpoint replay`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from hardpoint.base.english import listed
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson
from hardpoint.cli.output import say_json

if TYPE_CHECKING:
    from hardpoint.base.json_types import Json
    from hardpoint.engine.record import Record
    from hardpoint.engine.referee import Referee
    from hardpoint.engine.rules import Rules


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A saved or downloaded record.")],
    seat: Annotated[
        int | None, typer.Option(help="Show this seat's secrets too. Seats count from 0.")
    ] = None,
    working: Annotated[bool, typer.Option("--working", help="Show each line's arithmetic and rule.")] = False,
    debrief: Annotated[
        bool,
        typer.Option(
            "--debrief", help="Explain a finished battle: chances, luck, damage and better choices."
        ),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print a battle's log and its result, from its record."""
    from hardpoint.engine.battle import Battle
    from hardpoint.engine.replay import reopen
    from hardpoint.plugin.opening import read_record_file

    rules, record = read_record_file(file)
    opened = reopen(rules, record)
    battle = Battle(opened.referee)
    events = battle.events(seat)
    findings, lines = _debrief(file, rules, record, seat) if debrief else ({}, [])
    if opened.notice is not None:
        tell(f"{file}: {opened.notice}")
    if as_json:
        result = None if battle.result is None else battle.result.to_json()
        about = {"game": rules.game, "scenario": rules.title, "seats": rules.names}
        say_json({**about, "waiting": battle.waiting, "result": result, "events": events, **findings})
        return
    say(f"{rules.title} ({rules.game}): {', '.join(rules.names)}")
    for event in events:
        say(f"\n{event['text']}" if event["heading"] else f"  {event['text']}")
        if working:
            for line in [*event["working"], *([f"Rule: {event['rule']}"] if event["rule"] else [])]:
                say(f"      {line}")
    say(f"\n{_ending(opened.referee)}")
    for line in lines:
        say(line)


def _debrief(file: str, rules: Rules[Any, Any], record: Record, seat: int | None) -> tuple[Json, list[str]]:
    """As JSON, and as lines. The advice is for `seat`, or else for every seat."""
    from hardpoint.debrief import findings, text

    if findings.result_of(record) is None:
        raise InputError(f"{file}: this battle is unfinished. {findings.NOT_OVER}")
    found = findings.debrief(rules, record, list(range(len(rules.names))) if seat is None else [seat])
    return {"chances": findings.by_round(found), **found}, list(text.lines_of(found, rules.names))


def _ending(referee: Referee) -> str:
    names, result = referee.rules.names, referee.flow.result
    if result is None:
        return f"Unfinished: waiting for {listed([names[seat] for seat in referee.waiting])}."
    winners = [names[seat] for seat in result.winners]
    verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "a draw"
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, result.scores, strict=True))
    return f"Result: {verdict} ({result.reason}). Scores: {scores}."
