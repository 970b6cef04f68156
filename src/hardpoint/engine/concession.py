"""Conceding, which is the same in every game: the seat has lost, and the rules say who still stands."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.events import Conceded, Walkover, classes_of, read_event
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.record import Move
from hardpoint.engine.result import CONCEDED, Result

CONCEDE: Final[Json] = {"type": "concede"}
EVENTS: Final = classes_of(Conceded | Walkover)

CONCEDING: Final = Rule(
    "Conceding",
    "Whoever concedes has lost. Their force stays in play while two sides have a player who fights on.",
    house=True,
)


def conceded_in(moves: list[Move]) -> list[int]:
    return [move.seat for move in moves if move.seat is not None and move.action == CONCEDE]


def decided(teams: list[int], standing: list[int], conceded: list[int]) -> Result | None:
    """The result, if the concessions leave nothing to fight for. Other endings are left to the rules."""
    willing = [seat for seat in range(len(teams)) if seat not in conceded]
    sides = {teams[seat] for seat in willing}
    if len(sides) > 1:
        sides = {teams[seat] for seat in standing if seat not in conceded}
        if len(sides) > 1 or sides == {teams[seat] for seat in standing}:
            return None
    winners = [seat for seat in willing if teams[seat] in sides]
    return Result(winners, [int(seat in winners) for seat in range(len(teams))], CONCEDED)


def narrate(names: list[str], data: Json) -> Narration:
    event = read_event(Conceded | Walkover, data)
    if isinstance(event, Conceded):
        return Narration(f"{names[event.seat]} concedes.")
    winners = [names[seat] for seat in event.winners]
    if not winners:
        return Narration("Only those who have conceded are left. It is a draw.")
    verb = "wins" if len(winners) == 1 else "win"
    return Narration(f"Every rival is out or has conceded. {' and '.join(winners)} {verb}.")
