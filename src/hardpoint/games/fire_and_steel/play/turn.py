"""Sequence of Play: Initiative, Movement, Combat, Bookkeeping."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Question, Step
from hardpoint.games.fire_and_steel.play import announcing, events, victory
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.actions import MoveFirst, Transform, UseMoveType
from hardpoint.games.fire_and_steel.play.combat import CombatPhase
from hardpoint.games.fire_and_steel.play.gunnery import DIE
from hardpoint.games.fire_and_steel.play.model.counters import AIRFOIL
from hardpoint.games.fire_and_steel.play.model.state import BOOKKEEPING, INITIATIVE, MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.movement import MoveUnits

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
        if flow.dice.real:
            announcing.initiative(flow.dice, state, again=bool(rolls))
        dice = [flow.dice.roll(DIE, f"{name}: Initiative") for name in state.scenario.side_names]
        rolls.append(dice)
        lead = dice[0] - dice[1] + (1 if attacker == 0 else -1 if attacker == 1 else 0)
        if lead != 0:
            winner = 0 if lead > 0 else 1
    flow.emit(cite.INITIATIVE, events.TurnBegan(state.turn, winner, rolls, attacker))
    return winner


class ChooseOrder(Question[State]):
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
            if len(unit.mode().move_types) > 1 and unit.exposed:
                flow.push(ChooseMoveType(unit, small=not unit.able))


class ChooseMoveType(Question[State]):
    """It is a `small` choice for a unit that has just transformed, or that is too webbed to move."""

    def __init__(self, unit: Unit, *, small: bool) -> None:
        options: list[Action] = [UseMoveType(unit.piece, kind) for kind in unit.mode().move_types]
        super().__init__(unit.seat, options)
        self.unit: Final = unit.piece.index
        self.unchanged: Final = options[unit.mode().move_types.index(unit.move_type)] if small else None

    def usual(self, state: State, seat: int, options: list[Action]) -> Action | None:
        return self.unchanged

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        return self.unchanged if edition == 1 else None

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


class ChooseTransform(Question[State]):
    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Transform):
            unit = state.units[action.unit.index]
            unit.side = action.side
            unit.done = True
            unit.refit()
            types = unit.mode().move_types
            if unit.move_type not in types:
                unit.use(types[0])
            flow.emit(cite.TRANSFORM, events.Transformed(seat, unit.piece.tag, unit.mode().name))
            flow.push(OfferTransforms(seat))
            # Before the next Movement Phase asks again, all that matters is whether it is an Airfoil.
            if len(types) > 1 and AIRFOIL in types:
                flow.push(ChooseMoveType(unit, small=True))


class ReadyAirfoils(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for unit in state.units:
            unit.ready()


class EndTurn(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for unit in state.units:
            unit.old_web, unit.web = unit.web, 0
        victory.score_turn(state, flow)
