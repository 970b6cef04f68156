"""Sequence of Play: Initiative, Movement, Combat, Recovery."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import briefing, card_effects, cards, events, victory
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import Draw
from hardpoint.games.battlechrome.play.combat import Cycle
from hardpoint.games.battlechrome.play.model.deck import INITIATIVE, RECOVERY, Terrain
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT, State
from hardpoint.games.battlechrome.play.model.table import (
    COMBAT_PHASE,
    INITIATIVE_PHASE,
    MOVEMENT_PHASE,
    RECOVERY_PHASE,
    Table,
)
from hardpoint.games.battlechrome.play.movement import TAKE_TURN

CARDS_DRAWN: Final = 2
DRAWS: Final[list[Action]] = [Draw(count) for count in range(HAND_LIMIT, -1, -1)]


def next_turn(state: State, flow: Flow) -> None:
    table = state.table
    if not table.terrain:
        briefing.begin(state, flow)
    elif table.turn >= table.last_turn():
        victory.call_time(table, flow, TURN_LIMIT)
    else:
        _initiative_phase(state, flow)


def _initiative_phase(state: State, flow: Flow) -> None:
    table = state.table
    table.turn += 1
    table.phase = INITIATIVE_PHASE
    if not table.unturned:
        table.unturned, table.turned = table.turned, []
    card = _turn_up(table, flow)
    table.turned.append(card)
    table.sequence = [
        frame.seat
        for number in card.sequence
        for frame in table.frames
        if frame.number == number and frame.active
    ]
    for pilot in state.pilots:
        if pilot.frame.active:
            pilot.deploy_passives()
            if table.mission.service:
                pilot.frame.effects.extend(table.mission.service[pilot.seat].edges)
    if flow.recording:
        flow.emit(cite.INITIATIVE, events.TurnBegan(table.turn, card.name, card.sequence, table.sequence))
    flow.push(TO_MOVEMENT)
    flow.push(cards.Window(INITIATIVE, table.sequence.copy()))
    for pilot in state.pilots:
        if pilot.frame.lasting:
            card_effects.renew_lasting(state, flow, pilot)


def _turn_up(table: Table, flow: Flow) -> Terrain:
    opening = table.mission.opening
    if table.turn == 1 and opening is not None and opening.initiative is not None:
        table.unturned.remove(opening.initiative)
        return opening.initiative
    return flow.dice.draw(table.unturned, "Initiative card")


class MovementPhase(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.table.phase = MOVEMENT_PHASE
        flow.push(TO_COMBAT)
        for seat in reversed(state.table.sequence):
            flow.push(TAKE_TURN[seat])


class CombatPhase(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.table.phase = COMBAT_PHASE
        flow.push(TO_RECOVERY)
        flow.push(FIRST_CYCLE)


class RecoveryPhase(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.table.phase = RECOVERY_PHASE
        flow.push(RECOVER)
        flow.push(cards.Window(RECOVERY, state.table.sequence.copy()))


class Recover(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        _next_draw(state, flow, 0)


TO_MOVEMENT: Final = MovementPhase()
TO_COMBAT: Final = CombatPhase()
FIRST_CYCLE: Final = Cycle(0, 0)
TO_RECOVERY: Final = RecoveryPhase()
RECOVER: Final = Recover()


def _next_draw(state: State, flow: Flow, first: int) -> None:
    """Ask each pilot who can draw, in the Initiative Sequence from the `first`. Then Systems go Offline."""
    table = state.table
    for index in range(first, len(table.sequence)):
        pilot = state.pilots[table.sequence[index]]
        allowed = min(CARDS_DRAWN + table.terrain[pilot.frame.place].draw, HAND_LIMIT - len(pilot.hand))
        most = min(allowed, len(state.deck) + len(table.discards))
        if pilot.frame.active and most > 0:
            flow.push(ChooseDraw(pilot.seat, index, most))
            return
    for pilot in state.pilots:
        pilot.stand_down(table.turn)
    if table.mission.has_objectives:
        victory.judge_objectives(table, flow, table.turn)


class ChooseDraw(Decision[State]):
    def __init__(self, seat: int, index: int, most: int) -> None:
        super().__init__(seat)
        self.index = index
        self.most = most

    def options(self, state: State, seat: int) -> list[Action]:
        return DRAWS[HAND_LIMIT - self.most :]

    def usual(self, state: State, seat: int, options: list[Action]) -> Action | None:
        return options[0]

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        return Draw(self.most)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Draw)
        card_effects.draw(state, flow, state.pilots[seat], action.cards, cite.RECOVERY)
        _next_draw(state, flow, self.index + 1)
