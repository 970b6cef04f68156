"""Sequence of Play: Initiative, Movement, Combat, Bookkeeping."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events, victory
from hardpoint.games.fire_and_steel.play.actions import MoveFirst, Transform, UseMoveType
from hardpoint.games.fire_and_steel.play.combat import CombatPhase
from hardpoint.games.fire_and_steel.play.gunnery import DIE
from hardpoint.games.fire_and_steel.play.model.state import BOOKKEEPING, INITIATIVE, MOVEMENT, State
from hardpoint.games.fire_and_steel.play.movement import MoveUnits
from hardpoint.games.fire_and_steel.play.question import Question

ORDERS: Final[list[Action]] = [MoveFirst(first=True), MoveFirst(first=False)]
NO_CHANGE: Final = Pass("Done transforming")


def next_turn(state: State, flow: Flow) -> None:
    state.turn += 1
    state.phase = INITIATIVE
    state.first = None
    for unit in state.units:
        unit.ready()
        unit.reacted = False
    seat = state.initiative = _roll_initiative(state, flow)
    flow.push(ChooseOrder(seat, ORDERS))


def _roll_initiative(state: State, flow: Flow) -> int:
    attacker = state.scenario.attacker
    rolls: list[list[int]] = []
    winner = attacker if state.turn == 1 else None
    while winner is None:
        dice = [flow.dice.roll(DIE, f"{name}: Initiative") for name in state.scenario.names]
        rolls.append(dice)
        lead = dice[0] - dice[1] + (1 if attacker == 0 else -1 if attacker == 1 else 0)
        if lead != 0:
            winner = 0 if lead > 0 else 1
    flow.emit(cite.INITIATIVE, events.TurnBegan(state.turn, winner, rolls, attacker))
    return winner


class ChooseOrder(Question):
    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, MoveFirst)
        first = state.first = seat if action.first else 1 - seat
        state.phase = MOVEMENT
        flow.emit(cite.INITIATIVE, events.OrderChosen(first))
        flow.push(Bookkeeping(first))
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
        flow.emit(cite.MOVE_TYPE, events.MoveTypeChosen(seat, unit.piece.tag, action.move_type))


class Bookkeeping(Step[State]):
    def __init__(self, first: int) -> None:
        self.first: Final = first

    def run(self, state: State, flow: Flow) -> None:
        state.phase = BOOKKEEPING
        for unit in state.units:
            unit.done = False
        flow.push(EndTurn())
        flow.push(MoveUnits(1 - self.first))
        flow.push(MoveUnits(self.first))
        flow.push(ReadyAirfoils())
        flow.push(OfferTransforms(1 - self.first))
        flow.push(OfferTransforms(self.first))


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
            flow.emit(cite.TRANSFORM, events.Transformed(seat, unit.piece.tag, unit.mode().name))
            flow.push(OfferTransforms(seat))


class ReadyAirfoils(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for unit in state.units:
            unit.ready()


class EndTurn(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for unit in state.units:
            if unit.web or unit.old_web:
                if unit.old_web:
                    flow.emit(cite.DEATH_WEB, events.Freed(unit.seat, unit.piece.tag, unit.old_web))
                unit.old_web, unit.web = unit.web, 0
                unit.refit()
        victory.score_turn(state, flow)
