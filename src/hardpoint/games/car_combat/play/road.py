"""Putting things on the road, and how a flame runs along spilt fuel."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import announcing, events
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.decks.cards import Location
from hardpoint.games.car_combat.play.decks.hit import PUDDLE_CM
from hardpoint.games.car_combat.play.model.state import Car, Marker, MarkerKind, State
from hardpoint.games.car_combat.play.sight import beside
from hardpoint.geometry.angles import ahead
from hardpoint.geometry.plane import Point, distance, snapped
from hardpoint.geometry.shapes import Shape

RADIUS: Final = {
    MarkerKind.MINE: 1.5,
    MarkerKind.MINE_PILE: 2.0,
    MarkerKind.SPIKES: 2.0,
    MarkerKind.OIL: 3.5,
    MarkerKind.SMOKE: 5.0,
    MarkerKind.TRAIL: 0.8,
    MarkerKind.PUDDLE: float(PUDDLE_CM),
}
SMOKE_TURNS: Final = 2
DROP_GAP: Final = 0.3
SEEP: Final = 1.0  # a flame jumps a gap in the fuel this wide


def put(
    state: State, flow: Flow, car: Car, kind: MarkerKind, at: Point, radius: float, damage: int = 0
) -> None:
    until = state.turn + SMOKE_TURNS if kind is MarkerKind.SMOKE else 0
    marker = Marker(kind, snapped(state.on_table(at, 0.0)), radius, damage, until)
    if kind is MarkerKind.SMOKE:
        state.smoke = [*state.smoke, marker]
    elif kind is MarkerKind.PUDDLE:
        state.fuel = [*state.fuel, marker]
    else:
        state.hazards = [*state.hazards, marker]
    flow.emit(cite.HAZARDS, events.MarkerLeft(car.id, car.name, kind, marker.at, radius))


def drop(state: State, flow: Flow, car: Car, kind: MarkerKind, location: Location, damage: int = 0) -> None:
    """Just clear of the side that it comes from."""
    put(state, flow, car, kind, beside(car, location, RADIUS[kind] + DROP_GAP), RADIUS[kind], damage)


def scatter_spikes(state: State, flow: Flow, car: Car, count: int) -> None:
    """Each lands D10 cm from the body, towards the hour that a D12 shows."""
    for _ in range(count):
        if flow.dice.real:
            announcing.flying_spike(flow.dice, state.name_of(car))
        away = flow.dice.roll(10, "how far a spike flies")
        heading = car.heading + 30.0 * flow.dice.roll(12, "which way a spike flies, by the clock")
        far = car.at
        inside, outside = 0.0, 100.0
        for _ in range(20):
            middle = (inside + outside) / 2.0
            far = ahead(car.at, heading, middle)
            if car.shape.distance_to(far) < away:
                inside = middle
            else:
                outside = middle
        put(state, flow, car, MarkerKind.SPIKES, far, RADIUS[MarkerKind.SPIKES])


def drip(state: State, at: Point) -> None:
    """One more drop of a fuel trail, unless there is one just here."""
    if not state.fuel or distance(state.fuel[-1].at, at) > 0.5:
        state.fuel = [*state.fuel, Marker(MarkerKind.TRAIL, at, RADIUS[MarkerKind.TRAIL])]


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
