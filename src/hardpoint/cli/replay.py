"""`hardpoint replay`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from hardpoint.base.english import listed
from hardpoint.base.terminal import say, tell
from hardpoint.cli.flags import AsJson
from hardpoint.cli.output import say_json

if TYPE_CHECKING:
    from hardpoint.engine.referee import Referee


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A saved or downloaded record.")],
    seat: Annotated[
        int | None, typer.Option(help="Show this seat's secrets too. Seats count from 0.")
    ] = None,
    working: Annotated[bool, typer.Option("--working", help="Show each line's arithmetic and rule.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print a battle's log and its result, from its record."""
    from hardpoint.engine.battle import Battle
    from hardpoint.engine.replay import reopen
    from hardpoint.plugin.opening import read_record_file

    opened = reopen(*read_record_file(file))
    battle, rules = Battle(opened.referee), opened.referee.rules
    events = battle.events(seat)
    if opened.notice is not None:
        tell(f"{file}: {opened.notice}")
    if as_json:
        result = None if battle.result is None else battle.result.to_json()
        about = {"game": rules.game, "scenario": rules.title, "seats": rules.names}
        say_json({**about, "waiting": battle.waiting, "result": result, "events": events})
        return
    say(f"{rules.title} ({rules.game}): {', '.join(rules.names)}")
    for event in events:
        say(f"\n{event['text']}" if event["heading"] else f"  {event['text']}")
        if working:
            for line in [*event["working"], *([f"Rule: {event['rule']}"] if event["rule"] else [])]:
                say(f"      {line}")
    say(f"\n{_ending(opened.referee)}")


def _ending(referee: Referee) -> str:
    names, result = referee.rules.names, referee.flow.result
    if result is None:
        return f"Unfinished: waiting for {listed([names[seat] for seat in referee.waiting])}."
    winners = [names[seat] for seat in result.winners]
    verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "a draw"
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, result.scores, strict=True))
    return f"Result: {verdict} ({result.reason}). Scores: {scores}."
