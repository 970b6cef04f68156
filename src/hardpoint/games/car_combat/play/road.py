"""Putting things on the road, and how a flame runs along spilt fuel."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.decks.hit import PUDDLE_CM
from hardpoint.games.car_combat.play.model.state import (
    MINE,
    MINE_PILE,
    OIL,
    PUDDLE,
    SMOKE,
    SPIKES,
    TRAIL,
    Car,
    Marker,
    State,
)
from hardpoint.games.car_combat.play.sight import beside
from hardpoint.geometry.angles import ahead
from hardpoint.geometry.plane import Point, distance, snapped
from hardpoint.geometry.shapes import Shape

RADIUS: Final = {
    MINE: 1.5,
    MINE_PILE: 2.0,
    SPIKES: 2.0,
    OIL: 3.5,
    SMOKE: 5.0,
    TRAIL: 0.8,
    PUDDLE: float(PUDDLE_CM),
}
SMOKE_TURNS: Final = 2
DROP_GAP: Final = 0.3
SEEP: Final = 1.0  # a flame jumps a gap in the fuel this wide


def put(state: State, flow: Flow, car: Car, kind: str, at: Point, radius: float, damage: int = 0) -> None:
    until = state.turn + SMOKE_TURNS if kind == SMOKE else 0
    marker = Marker(kind, snapped(state.on_table(at, 0.0)), radius, damage, until)
    if kind == SMOKE:
        state.smoke = [*state.smoke, marker]
    elif kind == PUDDLE:
        state.fuel = [*state.fuel, marker]
    else:
        state.hazards = [*state.hazards, marker]
    if flow.recording:
        events.emit(flow, "left", cite.HAZARDS, car, {"what": kind, "at": list(marker.at), "radius": radius})


def drop(state: State, flow: Flow, car: Car, kind: str, location: int, damage: int = 0) -> None:
    """Just clear of the side that it comes from."""
    put(state, flow, car, kind, beside(car, location, RADIUS[kind] + DROP_GAP), RADIUS[kind], damage)


def scatter_spikes(state: State, flow: Flow, car: Car, count: int) -> None:
    """Each lands D10 cm from the body, towards the hour that a D12 shows."""
    for _ in range(count):
        away = flow.dice.roll(10, "how far a spike flies")
        heading = car.heading + 30.0 * flow.dice.roll(12, "which way a spike flies, by the clock")
        far = ahead(car.at, heading, 100.0)
        inside, outside = 0.0, 100.0
        for _ in range(20):
            middle = (inside + outside) / 2.0
            far = ahead(car.at, heading, middle)
            if car.shape.distance_to(far) < away:
                inside = middle
            else:
                outside = middle
        put(state, flow, car, SPIKES, far, RADIUS[SPIKES])


def drip(state: State, at: Point) -> None:
    """One more drop of a fuel trail, unless there is one just here."""
    if not state.fuel or distance(state.fuel[-1].at, at) > 0.5:
        state.fuel = [*state.fuel, Marker(TRAIL, at, RADIUS[TRAIL])]


def fuel_touching(state: State, shape: Shape, reach: float, origin: Point) -> Marker | None:
    """Of the fuel within reach of a shape, that nearest to `origin`."""
    best: Marker | None = None
    for spill in state.fuel:
        if shape.near(spill.at, spill.radius + reach) and (
            best is None or distance(origin, spill.at) < distance(origin, best.at)
        ):
            best = spill
    return best


def flame_path(fuel: list[Marker], lit: Marker) -> list[Marker]:
    """All the fuel that is joined to `lit`, in the order in which the flame reaches it."""
    waiting = [spill for spill in fuel if spill is not lit]
    front = [lit]
    travelled = [0.0]
    burnt: list[Marker] = []
    while front:
        index = travelled.index(min(travelled))
        spill, so_far = front.pop(index), travelled.pop(index)
        burnt.append(spill)
        unlit: list[Marker] = []
        for other in waiting:
            apart = distance(spill.at, other.at)
            if apart <= spill.radius + other.radius + SEEP:
                front.append(other)
                travelled.append(so_far + apart)
            else:
                unlit.append(other)
        waiting = unlit
    return burnt
