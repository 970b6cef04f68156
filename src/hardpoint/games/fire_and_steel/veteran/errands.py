"""What a scenario's objectives ask of each unit. Ask only in a battle that has some."""

from typing import Final

from hardpoint.content.objectives.aims import Aim
from hardpoint.content.objectives.hex_stakes import Plan
from hardpoint.games.fire_and_steel.play.model.state import State, Unit
from hardpoint.games.fire_and_steel.play.objectives import fates
from hardpoint.geometry.hexes import distance


class Orders:
    """A side's errands, with all that they follow from."""

    def __init__(self, plan: Plan, facts: list[int], errands: dict[int, Aim]) -> None:
        self.plan: Final = plan
        self.facts: Final = facts
        self.errands: Final = errands


_latest: Final[list[Orders | None]] = [None, None]  # by seat. They are asked for again and again in a move


def plan_of(state: State, seat: int) -> Plan:
    return state.scenario.stakes.plan(state.progress, fates(state), seat)


def has_ground_mode(unit: Unit) -> bool:
    modes = unit.piece.counter.modes
    return not unit.airfoil or len(modes) > 1 or len(modes[0].move_types) > 1


def errands_of(state: State, seat: int) -> dict[int, Aim]:
    """They are shared, so change nothing."""
    plan, orders = plan_of(state, seat), _latest[seat]
    facts: list[int] = []
    for unit in state.sides[seat]:
        facts += [unit.origin, unit.ratings.speed, int(has_ground_mode(unit))]
    if orders is None or orders.plan is not plan or orders.facts != facts:
        orders = _latest[seat] = Orders(plan, facts, _send(state, plan))
    return orders.errands


def _send(state: State, plan: Plan) -> dict[int, Aim]:
    """An Airfoil cannot stay where it is sent, and a unit that must live is better kept back."""

    def turns_to(index: int, hexes: list[int], holding: bool) -> float | None:
        unit = state.units[index]
        away = min([distance(unit.origin, hex) for hex in hexes])
        if (holding and not has_ground_mode(unit)) or (away and not unit.ratings.speed):
            return None
        reluctance = 3.0 * (not has_ground_mode(unit)) + 9.0 * (unit.piece.convoy or index in plan.wards)
        return away / max(1, unit.ratings.speed) + reluctance

    return plan.errands(turns_to)


def shunned(state: State, unit: Unit) -> set[int]:
    index = unit.piece.index
    return plan_of(state, unit.seat).shunned(index, errands_of(state, unit.seat).get(index))


def is_spared(state: State, target: Unit) -> bool:
    return target.piece.index in plan_of(state, 1 - target.seat).spared
