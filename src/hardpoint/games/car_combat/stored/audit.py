"""What must be true of every state."""

from collections.abc import Iterator

from hardpoint.games.car_combat.play.model.state import Car, MarkerKind, State
from hardpoint.games.car_combat.play.objectives import fates
from hardpoint.games.car_combat.play.speed import NITRO, REVERSE
from hardpoint.games.car_combat.stored.vehicle_json import vehicle_faults


def audit(state: State) -> list[str]:
    broken = [f"{car.name} {fault}" for car in state.cars for fault in _car_faults(state, car)]
    broken += [f"{it.name} is off the table" for it in state.pedestrians if state.on_table(it.at, 0) != it.at]
    kinds = (
        (state.hazards, (MarkerKind.MINE, MarkerKind.MINE_PILE, MarkerKind.SPIKES, MarkerKind.OIL)),
        (state.smoke, (MarkerKind.SMOKE,)),
        (state.fuel, (MarkerKind.TRAIL, MarkerKind.PUDDLE)),
    )
    if any(marker.kind not in allowed for markers, allowed in kinds for marker in markers):
        broken.append("a marker is in the wrong list")
    if not state.mission.stakes.sound(state.progress, fates(state)):
        broken.append("the objectives' progress does not fit the scenario")
    return broken


def _car_faults(state: State, car: Car) -> Iterator[str]:
    if not car.away() and not car.shape.grown(-0.3).inside(*state.mission.table):
        yield "is off the table"
    if not car.away() and any(solid.contains(car.at) for solid in state.solids(car.id)):
        yield "is inside something solid"
    if not -REVERSE <= car.speed <= car.design.top_speed + NITRO:
        yield "has an impossible speed"
    yield from vehicle_faults(car.vehicle)
