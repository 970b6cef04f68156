"""Hits on the table: the decks resolve the cards, and here their consequences reach the road."""

from typing import Final

from msgspec.structs import asdict

from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events, road
from hardpoint.games.car_combat.play.decks import faults, flips
from hardpoint.games.car_combat.play.decks.book_keeping import Chore
from hardpoint.games.car_combat.play.decks.cards import CENTER, LOCATIONS, Location, Part
from hardpoint.games.car_combat.play.decks.drawing import strike
from hardpoint.games.car_combat.play.decks.hit import (
    HUGE_SMOKE_CM,
    INFERNO_CM,
    SHRAPNEL_CM,
    Consequence,
    Effect,
    Hit,
)
from hardpoint.games.car_combat.play.decks.using import leave
from hardpoint.games.car_combat.play.decks.vehicle import Out
from hardpoint.games.car_combat.play.model.state import Car, Marker, MarkerKind, Pedestrian, State, Unit
from hardpoint.games.car_combat.play.sight import beside, edge_of, nearest_facing
from hardpoint.games.car_combat.play.walking import door
from hardpoint.geometry.plane import Point, snapped
from hardpoint.geometry.shapes import Shape

DROPS: Final = {
    Effect.FALLEN_SPIKE: MarkerKind.SPIKES,
    Effect.OIL_SLICK: MarkerKind.OIL,
    Effect.SMOKE: MarkerKind.SMOKE,
}


def deal_damage(
    state: State, flow: Flow, unit: Unit, location: Location, damage: int, cause: str, *, flame: bool = False
) -> None:
    """One hit on a vehicle's facing, or on a pedestrian."""
    if unit.out or damage <= 0:
        return
    if isinstance(unit, Pedestrian):
        _wound(state, flow, unit, damage, cause)
    elif isinstance(unit, Car):
        announce(flow, unit, location, damage, cause)
        follow_up(state, flow, unit, strike(new_hit(state, flow, unit), location, damage, flame=flame))


def new_hit(state: State, flow: Flow, car: Car) -> Hit:
    return Hit(car.vehicle, flow.dice, telling=flow.recording, who=state.name_of(car))


def announce(flow: Flow, car: Car, location: Location, damage: int, cause: str) -> None:
    flow.emit(cite.CARDS, events.Struck(car.id, car.name, LOCATIONS[location], damage, cause))


def follow_up(state: State, flow: Flow, car: Car, hit: Hit) -> None:
    for line in hit.lines:
        told = events.ChoreDone if line.chore else events.CardDrawn
        rule = cite.CARDS if line.chore in ("", Chore.BREECH) else cite.BOOK_KEEPING
        flow.emit(rule, told(unit=car.id, who=car.name, **asdict(line)))
    for consequence in hit.consequences:
        _carry_out(state, flow, car, consequence)
    if car.vehicle.fires and state.fuel:
        kindle(state, flow, car.shape, 0.0, car.at)
    check_out(state, flow, car)


def _carry_out(state: State, flow: Flow, car: Car, consequence: Consequence) -> None:
    effect, location = consequence.effect, consequence.location
    if effect is Effect.LOSE_CONTROL:
        car.slipping = True
    elif effect is Effect.SHRAPNEL:
        edge = edge_of(car, location)
        for one in state.pedestrians.copy():
            if edge.within(one.shape, SHRAPNEL_CM):
                deal_damage(state, flow, one, CENTER, 1, "reactive armor")
    elif effect is Effect.INFERNO:
        _inferno(state, flow, car, edge_of(car, location))
    elif effect is Effect.MINE_PILE:
        road.drop(state, flow, car, MarkerKind.MINE_PILE, location, consequence.count)
    elif effect is Effect.SCATTERED_SPIKES:
        road.scatter_spikes(state, flow, car, consequence.count)
    elif effect is Effect.HUGE_SMOKE:
        road.put(state, flow, car, MarkerKind.SMOKE, car.at, float(HUGE_SMOKE_CM))
    elif effect is Effect.PUDDLE:
        under = car.at if location is CENTER else beside(car, location, 0.0)
        road.put(state, flow, car, MarkerKind.PUDDLE, under, road.RADIUS[MarkerKind.PUDDLE])
    else:
        road.drop(state, flow, car, DROPS[effect], location)


def _inferno(state: State, flow: Flow, car: Car, source: Shape) -> None:
    """The decks have already dealt with the vehicle that it comes from."""
    flow.emit(cite.CARDS, events.Inferno(car.id, car.name, snapped(source.centre)))
    for unit in state.fighters():
        if unit is not car and source.within(unit.shape, INFERNO_CM):
            _scorch(state, flow, unit, source.nearest(unit.at), "an inferno")
    kindle(state, flow, source, INFERNO_CM, source.centre)


def _scorch(state: State, flow: Flow, unit: Unit, origin: Point, cause: str) -> None:
    facing = nearest_facing(unit, origin) if isinstance(unit, Car) else CENTER
    damage = state.cars[unit.seat].vehicle.layout.flame_damage
    deal_damage(state, flow, unit, facing, damage, cause, flame=True)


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
    spots = [(round(spill.at[0], 1), round(spill.at[1], 1)) for spill in path]
    flow.emit(cite.FUEL, events.FuelBurned(spots))
    spared = state.fighters()
    for spill in path:
        for unit in spared.copy():
            if unit.shape.near(spill.at, spill.radius):
                spared.remove(unit)
                _scorch(state, flow, unit, spill.at, "burning fuel")


def _wound(state: State, flow: Flow, one: Pedestrian, damage: int, cause: str) -> None:
    made: list[bool] = []
    for _ in range(damage):
        if not one.injured:
            made.append(flips.PEDESTRIAN.toss(flow.dice, state.name_of(one), cause))
        if one.injured or made[-1]:
            one.out = Out.KILLED
            break
        one.injured = True
    flow.emit(cite.PEDESTRIANS, events.Wounded(one.id, one.name, damage, cause, made, bool(one.out)))


def check_out(state: State, flow: Flow, car: Car) -> None:
    """A vehicle is not stranded while it still rolls, and nobody climbs out of a wreck until it stops."""
    if car.out is None:
        why = car.vehicle.why_out()
        if why is None or (why is Out.DISABLED and car.speed != 0):
            return
        car.out = why
        flow.emit(cite.OUT, events.KnockedOut(car.id, car.name, why))
    if car.speed == 0 and not car.away():
        for person in car.vehicle.aboard():
            dismount(state, flow, car, person)


def dismount(state: State, flow: Flow, car: Car, person: Part) -> None:
    injured = car.vehicle.part_has(person, faults.INJURED)
    leave(car.vehicle, person)
    one = state.add_pedestrian(car.seat, f"{car.name}'s {person.name}", door(state, car), injured=injured)
    flow.emit(cite.PEDESTRIANS, events.Dismounted(one.id, one.name))
