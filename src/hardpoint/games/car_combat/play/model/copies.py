"""Written by tools/write_copies.py from the fields that the classes declare. Do not edit it."""

from hardpoint.games.car_combat.play.decks.copies import copy_vehicle
from hardpoint.games.car_combat.play.model.state import Car, Pedestrian, State


def copy_car(old: Car) -> Car:
    new = Car(old.seat, old.team, old.name, old.design, copy_vehicle(old.vehicle), old.at, old.shape)
    new.out = old.out
    new.heading = old.heading
    new.speed = old.speed
    new.last_way = old.last_way
    new.wander = old.wander
    new.moved = old.moved
    new.used = old.used
    new.slipping = old.slipping
    return new


def conceal_car(old: Car, seat: int | None) -> Car:
    return copy_car(old)


def copy_pedestrian(old: Pedestrian) -> Pedestrian:
    new = Pedestrian(old.id, old.seat, old.team, old.name, old.at, old.shape, old.injured)
    new.out = old.out
    return new


def conceal_pedestrian(old: Pedestrian, seat: int | None) -> Pedestrian:
    return copy_pedestrian(old)


def copy_state(old: State) -> State:
    new = State(
        old.mission, [copy_car(one) for one in old.cars], [copy_pedestrian(one) for one in old.pedestrians]
    )
    new.hazards = old.hazards
    new.smoke = old.smoke
    new.fuel = old.fuel
    new.order = old.order
    new.turn = old.turn
    new.phase = old.phase
    new.first = old.first
    new.deadlocked = old.deadlocked
    new.progress = old.progress
    return new


def conceal_state(old: State, seat: int | None) -> State:
    return copy_state(old)
