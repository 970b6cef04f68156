"""What a scenario's objectives ask of each unit. Ask only in a battle that has some."""

from hardpoint.content.objectives.aims import Aim, Task
from hardpoint.content.objectives.hex_stakes import Plan
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement.move_types import AIRCRAFT
from hardpoint.games.frozen_thunder.play.turn import objectives
from hardpoint.geometry.hexes import distance


def plan_of(state: State, team: int) -> Plan:
    return state.scenario.stakes.plan(state.progress, objectives.fates(state), team)


def _errands(state: State, team: int) -> dict[int, Aim]:
    """An ambush, and a unit that must live, are the last to be sent."""
    plan = plan_of(state, team)

    def rounds_to(number: int, hexes: list[int], holding: bool) -> float | None:
        unit = state.units[number]
        if holding and not objectives.can_hold(unit):
            return None
        mover = unit if unit.carrier is None else state.units[unit.carrier]
        if not mover.in_action():
            return None
        away, top = min([distance(mover.hex, hex) for hex in hexes]), min(mover.top_speed(), 6)
        if (away and not top) or (away and _nearest_room(state, mover, hexes) is None):
            return None
        reluctant = (
            unit.hidden or number in plan.wards or mover is not unit or unit.design.move_type is AIRCRAFT
        )
        return away / max(1, top) + (20.0 if reluctant else 0.0)

    return plan.errands(rounds_to)


def _nearest_room(state: State, unit: Unit, hexes: list[int]) -> int | None:
    """A hidden unit counts for nothing until it moves, so it has to go somewhere else."""
    move_type = unit.design.move_type
    ranked = [
        (distance(unit.hex, hex), hex)
        for hex in hexes
        if (move_type.flies or state.ground.can_hold(move_type, hex))
        and not (unit.hidden and hex == unit.hex)
    ]
    if not ranked:
        return state.ground.map.neighbours[unit.hex][0] if unit.hidden and unit.hex in hexes else None
    return min(ranked)[1]


def aim_of(state: State, unit: Unit) -> Aim | None:
    """A carrier with none of its own takes a passenger's."""
    errands = _errands(state, unit.team)
    for each in [unit, *state.aboard(unit)]:
        if each.id in errands:
            return errands[each.id]
    return None


def post(state: State, unit: Unit) -> int | None:
    """The hex to make for. None if it has no errand, or has first to drive an enemy out of the area."""
    aim = aim_of(state, unit)
    if aim is None:
        return None
    hexes = plan_of(state, unit.team).hexes(aim)
    if aim.task is Task.HOLD and unit.design.weapons and squatters(state, unit.team, hexes):
        return None
    return _nearest_room(state, unit, hexes)


def squatters(state: State, team: int, hexes: list[int]) -> list[Unit]:
    enemies = [unit for unit in state.units if unit.team != team and unit.in_action() and not unit.hidden]
    return [unit for unit in enemies if objectives.can_hold(unit) and unit.hex in hexes]


def leanings(state: State, unit: Unit) -> dict[int, int]:
    """By hex, what ending the round there does for the objectives."""
    plan, aim = plan_of(state, unit.team), aim_of(state, unit)
    wanted = {} if aim is None else dict.fromkeys(plan.hexes(aim), 400)
    if unit.hidden:
        wanted.pop(unit.hex, None)
    return wanted | dict.fromkeys(plan.shunned(unit.id, aim), -900)
