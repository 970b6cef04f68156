"""Manual cards: the player lists what the text does, and the others accept or dispute that.

Nothing happens until all have accepted, so a dispute has no draw or roll to take back.
"""

from typing import Final

from hardpoint.base.errors import MalformedAction, unknown
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import card_effects, events
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import Adjust, Dispute
from hardpoint.games.battlechrome.play.model.deck import MOST_TURNS, RATINGS
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.play.model.table import Play, Status

ADJUSTMENTS: Final = (
    "harm", "web", "repair", "unweb", "move", "push", "pull", "draw", "discard", "accuracy", "damage",
    "speed", "control", "silhouette", "armor", "points",
)  # fmt: skip
SIGNED: Final[list[str]] = [*RATINGS, "accuracy", "damage", "points"]
MOST_ADJUSTMENTS: Final = 6
LARGEST: Final = 20

PROPOSE: Final = Pass("Put it to the others")
ACCEPT: Final = Pass("Accept")
DISPUTE: Final = Dispute("dispute", "Dispute")


class ListAdjustments(Decision[State]):
    def __init__(self, play: Play, listed: list[Adjust]) -> None:
        super().__init__(play.seat)
        self.play = play
        self.listed = listed

    def options(self, state: State, seat: int) -> list[Action]:
        return [PROPOSE]

    def takes_unlisted(self) -> bool:
        return True

    def holds_answer(self, state: State, seat: int, options: list[Action]) -> bool:
        return True

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        if data["type"] != "adjust" or set(data) != {"type", "adjustment"}:
            return None
        given, table = data["adjustment"], state.table
        if not isinstance(given, list) or [type(part) for part in given] != [str, int, int, int]:
            raise MalformedAction(
                'An adjustment is an effect, a seat, an amount and turns: ["harm", 1, 2, 1].'
            )
        effect, on, amount, turns = str(given[0]), int(given[1]), int(given[2]), int(given[3])
        if effect not in ADJUSTMENTS:
            raise MalformedAction(str(unknown("adjustment", effect, ADJUSTMENTS)))
        if len(self.listed) >= MOST_ADJUSTMENTS:
            raise cite.MANUAL.refuse(f"A card makes at most {MOST_ADJUSTMENTS} adjustments.")
        if not 0 <= on < len(table.frames) or not table.frames[on].active:
            raise cite.MANUAL.refuse("An adjustment falls on a Frame in the Arena.")
        least = -LARGEST if effect in SIGNED else 1
        if not least <= amount <= LARGEST or amount == 0:
            raise cite.MANUAL.refuse(f"The amount must be from {least} to {LARGEST}, and not 0.")
        if not 1 <= turns <= MOST_TURNS:
            raise cite.MANUAL.refuse(f"It can last from 1 to {MOST_TURNS} turns.")
        return Adjust(effect, on, amount, turns)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Adjust):
            flow.push(ListAdjustments(self.play, [*self.listed, action]))
            return
        terms = [adjust.terms() for adjust in self.listed]
        flow.emit(cite.MANUAL, events.Proposed(seat, self.play.card.name, terms))
        _ask_next(state, flow, self.play, self.listed, 0)


def _ask_next(state: State, flow: Flow, play: Play, listed: list[Adjust], first: int) -> None:
    for frame in state.table.frames[first:]:
        playing = frame.active or frame.status is Status.WAITING
        if playing and frame.seat != play.seat and frame.seat not in flow.conceded:
            flow.push(JudgeAdjustments(frame.seat, play, listed))
            return
    for adjust in reversed(listed):
        flow.push(Adjusting(play, adjust))


class JudgeAdjustments(Decision[State]):
    def __init__(self, seat: int, play: Play, listed: list[Adjust]) -> None:
        super().__init__(seat)
        self.play = play
        self.listed = listed

    def options(self, state: State, seat: int) -> list[Action]:
        return [ACCEPT, DISPUTE]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        card, pilot = self.play.card, state.pilots[self.play.seat]
        flow.emit(cite.MANUAL, events.Judged(seat, card.name, pilot.seat, action is ACCEPT))
        if action is ACCEPT:
            _ask_next(state, flow, self.play, self.listed, seat + 1)
        else:
            state.table.discards.remove(card)
            pilot.hand.append(card)
            pilot.frame.disputed = [*pilot.frame.disputed, card]


class Adjusting(Step[State]):
    def __init__(self, play: Play, adjust: Adjust) -> None:
        self.play = play
        self.adjust = adjust

    def run(self, state: State, flow: Flow) -> None:
        adjust = self.adjust
        frame, turns = state.table.frames[adjust.on], adjust.turns if adjust.turns > 1 else 0
        if frame.active:
            card_effects.cause(state, flow, self.play, [frame], adjust.effect, adjust.amount, turns)
