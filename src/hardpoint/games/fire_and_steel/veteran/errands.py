"""What a scenario's objectives ask of each unit. Ask only in a battle that has some."""

from hardpoint.content.objectives.aims import Aim
from hardpoint.content.objectives.hex_stakes import Plan
from hardpoint.games.fire_and_steel.play.model.state import State, Unit
from hardpoint.games.fire_and_steel.play.objectives import fates
from hardpoint.geometry.hexes import distance


def plan_of(state: State, seat: int) -> Plan:
    return state.scenario.stakes.plan(state.progress, fates(state), seat)


def has_ground_mode(unit: Unit) -> bool:
    modes = unit.piece.counter.modes
    return not unit.airfoil or len(modes) > 1 or len(modes[0].move_types) > 1


def errands_of(state: State, seat: int) -> dict[int, Aim]:
    """An Airfoil cannot stay where it is sent, and a unit that must live is better kept back."""
    plan = plan_of(state, seat)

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
