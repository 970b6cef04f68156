"""The state between turns, as it is stored."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored
from hardpoint.engine.record_reader import read_checkpoint
from hardpoint.games.car_combat.play.actions import WAYS
from hardpoint.games.car_combat.play.decks.vehicle import Out
from hardpoint.games.car_combat.play.model import state as model
from hardpoint.games.car_combat.play.model.mission import Mission
from hardpoint.games.car_combat.play.model.state import Car, Marker, MarkerKind, Pedestrian, Phase, State
from hardpoint.games.car_combat.stored.vehicle_json import StoredVehicle, dump_vehicle, restore_vehicle

VERSION = 1

Length = Annotated[float, Field(ge=0, le=1000)]


class _Car(Stored):
    at: tuple[Length, Length]
    heading: Annotated[float, Field(ge=0, lt=360)]
    speed: int
    last_way: Literal[-1, 0, 1]
    out: Literal["", "gutted", "crew dead", "disabled", "waiting", "gone"]
    vehicle: StoredVehicle


class _Pedestrian(Stored):
    seat: NonNegativeInt
    name: str
    at: tuple[Length, Length]
    injured: bool
    out: Literal["", "killed"]


class _Marker(Stored):
    kind: MarkerKind
    at: tuple[Length, Length]
    radius: Length
    damage: Annotated[int, Field(ge=0, le=99)] = 0
    until: NonNegativeInt = 0


class _State(Stored):
    version: int
    turn: NonNegativeInt
    phase: Phase
    first: NonNegativeInt
    order: list[NonNegativeInt]
    cars: list[_Car]
    pedestrians: list[_Pedestrian]
    hazards: list[_Marker]
    smoke: list[_Marker]
    fuel: list[_Marker]
    progress: list[NonNegativeInt] = []


def dump(state: State) -> Json:
    return {
        "version": VERSION,
        "turn": state.turn,
        "phase": state.phase.value,
        "first": state.first,
        "order": state.order.copy(),
        "cars": [_dump_car(car) for car in state.cars],
        "pedestrians": [_dump_pedestrian(one) for one in state.pedestrians],
        "hazards": [_dump_marker(marker) for marker in state.hazards],
        "smoke": [_dump_marker(marker) for marker in state.smoke],
        "fuel": [_dump_marker(marker) for marker in state.fuel],
        **({"progress": state.progress.copy()} if state.progress else {}),
    }


def _dump_car(car: Car) -> Json:
    return {
        "at": list(car.at),
        "heading": car.heading,
        "speed": car.speed,
        "last_way": WAYS.index(car.last_way) - 1,
        "out": str(car.out or ""),
        "vehicle": dump_vehicle(car.vehicle),
    }


def _dump_pedestrian(one: Pedestrian) -> Json:
    out = str(one.out or "")
    return {"seat": one.seat, "name": one.name, "at": list(one.at), "injured": one.injured, "out": out}


def _dump_marker(marker: Marker) -> Json:
    extras = {"damage": marker.damage, "until": marker.until}
    present = {key: value for key, value in extras.items() if value}
    return {"kind": marker.kind.value, "at": list(marker.at), "radius": marker.radius, **present}


def restore(mission: Mission, data: Json) -> State:
    stored = read_checkpoint(_State, data, VERSION)
    seats = len(mission.teams)
    named = [stored.first, *stored.order, *(one.seat for one in stored.pedestrians)]
    if len(stored.cars) != seats or max(named) >= seats:
        raise InputError("damaged record: a checkpoint does not have the set-up's seats")
    try:
        return _build(mission, stored)
    except KeyError as name:
        raise InputError(f"damaged record: a checkpoint and the set-up disagree about {name}") from None


def _build(mission: Mission, stored: _State) -> State:
    state = State(mission, model.initial_state(mission).cars, [])
    state.turn, state.phase, state.first, state.order = stored.turn, stored.phase, stored.first, stored.order
    state.progress = stored.progress
    for car, kept in zip(state.cars, stored.cars, strict=True):
        car.place(kept.at, kept.heading)
        car.speed, car.last_way = kept.speed, WAYS[kept.last_way + 1]
        car.out = Out(kept.out) if kept.out else None
        if car.out is not None and car.away():
            car.take_off(car.out)
        car.vehicle = restore_vehicle(car.design.layout, kept.vehicle)
    for one in stored.pedestrians:
        added = state.add_pedestrian(one.seat, one.name, one.at, injured=one.injured)
        added.out = Out.KILLED if one.out else None
    state.hazards, state.smoke, state.fuel = (
        [Marker(marker.kind, marker.at, marker.radius, marker.damage, marker.until) for marker in markers]
        for markers in (stored.hazards, stored.smoke, stored.fuel)
    )
    return state
