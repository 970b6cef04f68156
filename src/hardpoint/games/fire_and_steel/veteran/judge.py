"""For the ace: the choices that it leaves to its policy, and where it stops to judge."""

from typing import Any, Final

from hardpoint.ai.policy import Policy, TrainedJudge
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.fire_and_steel.play import movement
from hardpoint.games.fire_and_steel.play.actions import Transform
from hardpoint.games.fire_and_steel.play.combat import CombatPhase
from hardpoint.games.fire_and_steel.play.model.counters import AIRFOIL, FOOT
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.turn import Bookkeeping, ChooseOrder, ChooseTransform
from hardpoint.games.fire_and_steel.veteran import manoeuvre
from hardpoint.games.fire_and_steel.veteran.choice import best_mode
from hardpoint.games.fire_and_steel.veteran.outlook import outlook
from hardpoint.games.fire_and_steel.veteran.survey import Survey, situation

ORDERS: Final = [[-2.0], [0.0]]  # the rule of thumb is to move second


class FireAndSteelJudge(TrainedJudge[State]):
    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, ChooseOrder | CombatPhase | Bookkeeping)

    def outlook(self, state: State, team: int) -> list[float]:
        return outlook(state, team)

    def decide(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], policy: Policy
    ) -> Action | None:
        if state.progress:  # its networks have learnt flags and convoys, but no objectives
            return None
        if isinstance(decision, movement.Movement):
            return _move(state, seat, options, policy)
        if isinstance(decision, ChooseTransform):
            return _transform(state, seat, options, policy)
        if isinstance(decision, ChooseOrder):
            return policy.choose("order", outlook(state, seat), ORDERS, options)
        return None


def _move(state: State, seat: int, options: list[Action], policy: Policy) -> Action | None:
    """Each unit has its turn once, in order. Trucks are left to the veteran."""
    flying = movement.in_mid_flight(state)
    boarding = manoeuvre.boarding(state, options) if state.moving is None else None
    if boarding is not None:
        return boarding
    for unit in state.sides[seat] if flying is None else [flying]:
        if unit.piece.index >= (state.moving or 0) and movement.may_move(state, unit):
            attacks = manoeuvre.attacks_by(unit, options)
            goal = _goal(state, unit, attacks, policy)
            action = manoeuvre.towards(state, unit, goal, attacks)
            if action is not None:
                return action
    return manoeuvre.last_of_all(state, options) if options[0] is movement.END else None


def _goal(state: State, unit: Unit, attacks: list[Action], policy: Policy) -> int:
    hexes = manoeuvre.goals_for(state, unit, attacks)
    if len(hexes) == 1:
        return hexes[0]
    survey = Survey(state, unit)
    kind = "second move" if state.phase is not MOVEMENT else "frame" if unit.battleframe else "move"
    return hexes[policy.pick(kind, situation(state, unit), [survey.look(hex).numbers() for hex in hexes])]


def _transform(state: State, seat: int, options: list[Action], policy: Policy) -> Action:
    done = [unit.piece.index for unit in state.sides[seat] if unit.done]
    for option in options:
        if isinstance(option, Transform) and (not done or option.unit.index > done[-1]):
            unit = state.units[option.unit.index]
            context = situation(state, unit) + Survey(state, unit).look(unit.hex).numbers()
            if policy.pick("mode", context, [_mode(state, unit, unit.side), _mode(state, unit, option.side)]):
                return option
    return options[0]


def _mode(state: State, unit: Unit, side: int) -> list[float]:
    mode = unit.piece.counter.modes[side]
    whole = mode.steps[0]
    return [
        *[2.0 * float(best_mode(state, unit) == side), float(side == unit.side)],
        *[float(mode.move_types[0] is AIRFOIL), float(mode.move_types[0] is FOOT)],
        *[float(whole.speed), float(whole.firepower), float(whole.armor + whole.silhouette)],
    ]
