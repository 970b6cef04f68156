"""Sequence of Play: Initiative, Movement, Combat, Bookkeeping."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events, victory
from hardpoint.games.fire_and_steel.play.actions import MoveFirst, Transform, UseMoveType
from hardpoint.games.fire_and_steel.play.asking import Question
from hardpoint.games.fire_and_steel.play.combat import CombatPhase
from hardpoint.games.fire_and_steel.play.gunnery import DIE
from hardpoint.games.fire_and_steel.play.model.scenario import NOBODY
from hardpoint.games.fire_and_steel.play.model.state import BOOKKEEPING, INITIATIVE, MOVEMENT, State
from hardpoint.games.fire_and_steel.play.movement import MoveUnits

ORDERS: Final[list[Action]] = [MoveFirst(True), MoveFirst(False)]
NO_CHANGE: Final = Pass("Done transforming")


def next_turn(state: State, flow: Flow) -> None:
    state.turn += 1
    state.phase = INITIATIVE
    state.first = NOBODY
    for unit in state.units:
        unit.ready()
        unit.reacted = False
    _roll_initiative(state, flow)
    flow.push(ChooseOrder(state.initiative, ORDERS))


def _roll_initiative(state: State, flow: Flow) -> None:
    attacker = state.scenario.attacker
    rolls: list[list[int]] = []
    state.initiative = attacker if state.turn == 1 else NOBODY
    while state.initiative == NOBODY:
        dice = [flow.dice.roll(DIE, f"{name}: Initiative") for name in state.scenario.names]
        rolls.append(dice)
        lead = dice[0] - dice[1] + (1 if attacker == 0 else -1 if attacker == 1 else 0)
        if lead != 0:
            state.initiative = 0 if lead > 0 else 1
    if flow.recording:
        data: Json = {
            "turn": state.turn,
            "seat": state.initiative,
            "rolls": rolls,
            "attacker": None if attacker == NOBODY else attacker,
        }
        events.tell(flow, "turn", cite.INITIATIVE, data)


class ChooseOrder(Question):
    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, MoveFirst)
        first = state.first = seat if action.first else 1 - seat
        state.phase = MOVEMENT
        if flow.recording:
            events.tell(flow, "order", cite.INITIATIVE, {"seat": first})
        flow.push(Bookkeeping())
        flow.push(CombatPhase())
        flow.push(MoveUnits(1 - first))
        flow.push(MoveUnits(first))
        for unit in reversed(state.sides[first] + state.sides[1 - first]):
            types = unit.mode().move_types
            if len(types) > 1 and unit.able:
                options: list[Action] = [UseMoveType(unit.piece, kind) for kind in types]
                flow.push(ChooseMoveType(unit.seat, options, unit.piece.index))


class ChooseMoveType(Question):
    def __init__(self, seat: int, options: list[Action], unit: int) -> None:
        super().__init__(seat, options)
        self.unit: Final = unit

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, UseMoveType)
        unit = state.units[self.unit]
        unit.use(action.move_type)
        if flow.recording:
            events.about(flow, "move-type", cite.MOVE_TYPE, unit, {"use": action.move_type})


class Bookkeeping(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.phase = BOOKKEEPING
        for unit in state.units:
            unit.done = False
        flow.push(FlyAgain())
        flow.push(OfferTransforms(1 - state.first))
        flow.push(OfferTransforms(state.first))


class OfferTransforms(Step[State]):
    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def run(self, state: State, flow: Flow) -> None:
        options: list[Action] = [NO_CHANGE]
        for unit in state.sides[self.seat]:
            if len(unit.piece.counter.modes) > 1 and unit.able and not unit.done:
                options.append(Transform(unit.piece, 1 - unit.side))
        if len(options) > 1:
            flow.push(ChooseTransform(self.seat, options))


class ChooseTransform(Question):
    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Transform):
            unit = state.units[action.unit.index]
            unit.side = action.side
            unit.done = True
            unit.refit()
            if unit.move_type not in unit.mode().move_types:
                unit.use(unit.mode().move_types[0])
            if flow.recording:
                events.about(flow, "transform", cite.TRANSFORM, unit, {"mode": unit.mode().name})
            flow.push(OfferTransforms(seat))


class FlyAgain(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for unit in state.units:
            unit.ready()
        flow.push(EndTurn())
        flow.push(MoveUnits(1 - state.first))
        flow.push(MoveUnits(state.first))


class EndTurn(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for unit in state.units:
            if unit.web or unit.old_web:
                if unit.old_web and flow.recording:
                    events.about(flow, "freed", cite.DEATH_WEB, unit, {"steps": unit.old_web})
                unit.old_web, unit.web = unit.web, 0
                unit.refit()
        victory.score_turn(state, flow)
