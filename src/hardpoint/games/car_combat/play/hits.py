"""Hits on the table: the decks resolve the cards, and here their upshots reach the road and its users."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events, road
from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks import hit as upshots
from hardpoint.games.car_combat.play.decks.cards import CENTER, LEFT, LOCATIONS, REAR, RIGHT, Card
from hardpoint.games.car_combat.play.decks.drawing import strike
from hardpoint.games.car_combat.play.decks.hit import Hit, Upshot, flip
from hardpoint.games.car_combat.play.decks.using import leave
from hardpoint.games.car_combat.play.model.state import (
    MINE_PILE,
    OIL,
    PEDESTRIAN_RADIUS,
    PUDDLE,
    SMOKE,
    SPIKES,
    Car,
    Marker,
    Pedestrian,
    State,
    Unit,
)
from hardpoint.games.car_combat.play.sight import beside, edge_of, nearest_facing
from hardpoint.geometry.courses import CLEAR, blocker
from hardpoint.geometry.plane import Point, snapped
from hardpoint.geometry.shapes import Shape, circle

DROPS: Final = {upshots.FALLEN_SPIKE: SPIKES, upshots.OIL_SLICK: OIL, upshots.SMOKE: SMOKE}


def harm(
    state: State, flow: Flow, unit: Unit, location: int, damage: int, cause: str, flame: bool = False
) -> None:
    """One hit on a vehicle's facing, or on a pedestrian."""
    if unit.out or damage <= 0:
        return
    if isinstance(unit, Pedestrian):
        _wound(flow, unit, damage, cause)
    elif isinstance(unit, Car):
        announce(flow, unit, location, damage, cause)
        follow_up(state, flow, unit, strike(unit.vehicle, flow.dice, location, damage, flame, flow.recording))


def announce(flow: Flow, car: Car, location: int, damage: int, cause: str) -> None:
    if flow.recording:
        events.emit(
            flow, "hit", cite.CARDS, car, {"deck": LOCATIONS[location], "damage": damage, "cause": cause}
        )


def follow_up(state: State, flow: Flow, car: Car, hit: Hit) -> None:
    if flow.recording:
        events.lines(flow, car, hit.lines)
    for upshot in hit.upshots:
        _carry_out(state, flow, car, upshot)
    if car.vehicle.fires and state.fuel:
        kindle(state, flow, car.shape, 0.0, car.at)
    check_out(state, flow, car)


def _carry_out(state: State, flow: Flow, car: Car, upshot: Upshot) -> None:
    kind, location = upshot.kind, upshot.location
    if kind == upshots.LOSE_CONTROL:
        car.slipping = True
    elif kind == upshots.SHRAPNEL:
        edge = edge_of(car, location)
        for one in state.pedestrians.copy():
            if edge.within(one.shape, upshots.SHRAPNEL_CM):
                harm(state, flow, one, CENTER, 1, "reactive armor")
    elif kind == upshots.INFERNO:
        _inferno(state, flow, car, edge_of(car, location))
    elif kind == upshots.MINE_PILE:
        road.drop(state, flow, car, MINE_PILE, location, upshot.count)
    elif kind == upshots.SCATTERED_SPIKES:
        road.scatter_spikes(state, flow, car, upshot.count)
    elif kind == upshots.HUGE_SMOKE:
        road.put(state, flow, car, SMOKE, car.at, float(upshots.HUGE_SMOKE_CM))
    elif kind == upshots.PUDDLE:
        road.put(state, flow, car, PUDDLE, _under(car, location), road.RADIUS[PUDDLE])
    else:
        road.drop(state, flow, car, DROPS[kind], location)


def _under(car: Car, location: int) -> Point:
    return car.at if location == CENTER else beside(car, location, 0.0)


def _inferno(state: State, flow: Flow, car: Car, source: Shape) -> None:
    """The decks have already dealt with the vehicle that it comes from."""
    if flow.recording:
        events.emit(flow, "inferno", cite.CARDS, car, {"at": list(snapped(source.centre))})
    for unit in state.fighters():
        if unit is not car and source.within(unit.shape, upshots.INFERNO_CM):
            _scorch(state, flow, unit, source.nearest(unit.at), "an inferno")
    kindle(state, flow, source, upshots.INFERNO_CM, source.centre)


def _scorch(state: State, flow: Flow, unit: Unit, origin: Point, cause: str) -> None:
    facing = nearest_facing(unit, origin) if isinstance(unit, Car) else CENTER
    harm(state, flow, unit, facing, state.cars[unit.seat].vehicle.layout.flame_damage, cause, True)


def kindle(state: State, flow: Flow, flame: Shape, reach: float, origin: Point) -> None:
    """Light all the fuel within reach of a flame, beginning with the nearest to its origin."""
    while state.fuel:
        lit = road.fuel_touching(state, flame, reach, origin)
        if lit is None:
            return
        burn(state, flow, lit)


def burn(state: State, flow: Flow, lit: Marker) -> None:
    """Everyone who touches the fuel is hit once, on the side where the flame first reaches them."""
    path = road.flame_path(state.fuel, lit)
    state.fuel = [spill for spill in state.fuel if spill not in path]
    if flow.recording:
        spots = [[round(spill.at[0], 1), round(spill.at[1], 1)] for spill in path]
        events.emit_plain(flow, "blaze", cite.FUEL, {"spots": spots})
    spared = state.fighters()
    for spill in path:
        for unit in spared.copy():
            if unit.shape.near(spill.at, spill.radius):
                spared.remove(unit)
                _scorch(state, flow, unit, spill.at, "burning fuel")


def _wound(flow: Flow, one: Pedestrian, damage: int, cause: str) -> None:
    flips: list[bool] = []
    for _ in range(damage):
        if not one.injured:
            flips.append(flip(flow.dice, "Flip: is the pedestrian killed?"))
        if one.injured or flips[-1]:
            one.out = "killed"
            break
        one.injured = True
    if flow.recording:
        data = {"damage": damage, "cause": cause, "flips": flips, "killed": bool(one.out)}
        events.emit(flow, "wound", cite.PEDESTRIANS, one, data)


def check_out(state: State, flow: Flow, car: Car) -> None:
    """A wreck stops where it is, and whoever is left alive climbs out."""
    if car.out:
        return
    car.out = car.vehicle.why_out()
    if car.out:
        car.speed = 0
        if flow.recording:
            events.emit(flow, "out", cite.OUT, car, {"why": car.out})
        for person in car.vehicle.aboard():
            dismount(state, flow, car, person)


def dismount(state: State, flow: Flow, car: Car, person: Card) -> None:
    injured = car.vehicle.part_has(person.part, faults.INJURED)
    leave(car.vehicle, person)
    one = state.add_pedestrian(car.seat, f"{car.name}'s {person.name}", _door(state, car), injured)
    if flow.recording:
        events.emit(flow, "dismount", cite.PEDESTRIANS, one, {})


def _door(state: State, car: Car) -> Point:
    """The first free spot beside the vehicle."""
    taken = state.solids(car.id) + [one.shape for one in state.pedestrians if not one.out]
    for gap in (1.2, 3.2):
        for side in (LEFT, RIGHT, REAR, 0):
            at = snapped(beside(car, side, gap))
            if blocker(circle(at, PEDESTRIAN_RADIUS), taken, state.mission.table) == CLEAR:
                return at
    return car.at
