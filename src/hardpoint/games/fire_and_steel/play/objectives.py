"""A scenario's objectives, in this game's terms. All of it is house content."""

from typing import Final

from hardpoint.content.objectives.judging import Judgement, judge
from hardpoint.content.objectives.model import Fate, Survey
from hardpoint.engine.steps import Flow
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events
from hardpoint.games.fire_and_steel.play.model.state import (
    DELIVERED,
    DESTROYED,
    IN_PLAY,
    WAITING,
    State,
    Unit,
)
from hardpoint.games.fire_and_steel.play.move_costs import BARRED, entry_cost
from hardpoint.geometry.hexes import distance, label

FATES: Final = {IN_PLAY: Fate.PRESENT, WAITING: Fate.WAITING, DESTROYED: Fate.LOST, DELIVERED: Fate.GONE}
NOWHERE: Final = -1


def holds_ground(unit: Unit) -> bool:
    return unit.able and not unit.airfoil


def fates(state: State) -> list[Fate]:
    return [FATES[unit.status] for unit in state.units]


def survey(state: State) -> Survey:
    inside = state.scenario.stakes.inside(
        [unit.hex if unit.status is IN_PLAY else NOWHERE for unit in state.units]
    )
    idle = [unit.piece.index for unit in state.units if not holds_ground(unit)]
    return Survey(state.turn, fates(state), inside, state.points.copy(), idle)


def take_off_the_map(state: State, unit: Unit) -> None:
    passenger = state.passenger(unit)
    for leaving in [unit] if passenger is None else [unit, passenger]:
        leaving.status = DELIVERED
        leaving.truck = None
        leaving.web = leaving.old_web = leaving.early_web = 0
        leaving.refit()


def judge_turn(state: State, flow: Flow) -> Judgement:
    stakes = state.scenario.stakes
    for index in stakes.leaving(state.progress, fates(state), [unit.hex for unit in state.units]):
        unit = state.units[index]
        if unit.able or unit.truck is not None:
            take_off_the_map(state, unit)
            flow.emit(cite.LEAVING, events.Delivered(unit.seat, unit.piece.tag, 0))
    judgement = judge(stakes.objectives, state.progress, survey(state), flow)
    state.progress = judgement.progress
    for seat in range(2):
        state.points[seat] += judgement.points[seat]
    for index, area in judgement.arrivals:
        _arrive(state, flow, state.units[index], stakes.areas[area])
    return judgement


def _arrive(state: State, flow: Flow, unit: Unit, area: list[int]) -> None:
    """In the empty hex nearest the area's middle that it could enter, inside the area if there is one."""
    land, middle, inside = state.scenario.field.land, area[len(area) // 2], set(area)
    taken = [other.hex for other in state.units if other.exposed]
    ranked: list[tuple[bool, bool, bool, int, int]] = []
    for hex in land.hexes:
        barred = not unit.flies() and entry_cost(unit.move_type, land.terrain[hex]) == BARRED
        ranked.append((hex in taken, barred, hex not in inside, distance(middle, hex), hex))
    unit.hex, unit.status = min(ranked)[4], IN_PLAY
    unit.refit()
    unit.ready()
    flow.emit(cite.SCENARIO_OBJECTIVES, events.Arrived(unit.seat, unit.piece.tag, label(unit.hex)))
