"""Conceding, which is the same in every game: the seat has lost, and the rules say who still stands.

To forfeit on time is to concede. Only whoever keeps the clocks enters that or calls time, and never a seat.
"""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.events import Conceded, Walkover, classes_of, read_event
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.record import Move
from hardpoint.engine.result import CONCEDED, Result

CONCEDE: Final[Json] = {"type": "concede"}
FORFEIT: Final = "forfeit on time"  # the type of an action that lists its "seats"
CALL_TIME: Final[Json] = {"type": "call time"}
CALL_OFF: Final[Json] = {"type": "call off"}
EVENTS: Final = classes_of(Conceded | Walkover)

CONCEDING: Final = Rule(
    "Conceding",
    "Whoever concedes, or forfeits on time, has lost. Their force stays in play while two sides have a "
    "player who fights on.",
    house=True,
)


def forfeited_by(move: Move) -> list[int]:
    action = move.action
    return list(action["seats"]) if action is not None and action.get("type") == FORFEIT else []


def conceded_by(move: Move) -> list[int]:
    return [move.seat] if move.seat is not None and move.action == CONCEDE else forfeited_by(move)


def conceded_in(moves: list[Move]) -> list[int]:
    return [seat for move in moves for seat in conceded_by(move)]


def interrupts(move: Move) -> bool:
    """True for a move that answers no decision, and so can end a battle in the middle of a round."""
    return move.action in (CALL_TIME, CALL_OFF) or bool(conceded_by(move))


def decided(teams: list[int], standing: list[int], conceded: list[int], why: str = CONCEDED) -> Result | None:
    """The result, if the concessions leave nothing to fight for. Other endings are left to the rules."""
    willing = [seat for seat in range(len(teams)) if seat not in conceded]
    sides = {teams[seat] for seat in willing}
    if len(sides) > 1:
        sides = {teams[seat] for seat in standing if seat not in conceded}
        if len(sides) > 1 or sides == {teams[seat] for seat in standing}:
            return None
    winners = [seat for seat in willing if teams[seat] in sides]
    return Result(winners, [int(seat in winners) for seat in range(len(teams))], why)


def narrate(names: list[str], data: Json) -> Narration:
    event = read_event(Conceded | Walkover, data)
    if isinstance(event, Conceded):
        return Narration(f"{names[event.seat]} {'forfeits on time' if event.on_time else 'concedes'}.")
    winners = [names[seat] for seat in event.winners]
    if not winners:
        return Narration("Only those who have conceded are left. It is a draw.", verdict=True)
    verb = "wins" if len(winners) == 1 else "win"
    return Narration(f"Every rival is out or has conceded. {' and '.join(winners)} {verb}.", verdict=True)
