"""Setting speed."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.actions import SetSpeed
from hardpoint.games.car_combat.play.collisions import slowed
from hardpoint.games.car_combat.play.control import settle
from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.using import boost
from hardpoint.games.car_combat.play.model.state import Car, State

BRAKING: Final = 4
REVERSE: Final = 3
NITRO: Final = 3
COASTING: Final = 1
GRINDING: Final = 3  # with a seized engine or no linkage
FASTEST: Final = 30

_PLAIN: Final = [SetSpeed(speed) for speed in range(-REVERSE, FASTEST + 1)]
_BOOSTED: Final = [SetSpeed(speed, nitro=True) for speed in range(-REVERSE, FASTEST + 1)]


def driven(car: Car) -> bool:
    vehicle = car.vehicle
    return car.out is None and vehicle.intact(vehicle.at_wheel) and not vehicle.has(faults.UNDRIVABLE)


def speed_range(car: Car) -> tuple[int, int]:
    """The lowest and highest speeds that it can take without nitro."""
    vehicle, speed = car.vehicle, car.speed
    if driven(car) and vehicle.engine_runs():
        highest = min(car.design.top_speed, max(0, speed) + vehicle.acceleration(car.design.acceleration))
        return (max(-REVERSE, speed - BRAKING), highest)
    rolling = slowed(speed, GRINDING if vehicle.has(faults.ENGINE_SEIZED | faults.UNDRIVABLE) else COASTING)
    braked = slowed(speed, BRAKING) if driven(car) else rolling
    return (min(rolling, braked), max(rolling, braked))


def has_nitro(car: Car) -> bool:
    vehicle, nitro = car.vehicle, car.vehicle.layout.nitro
    charged = nitro is not None and vehicle.intact(nitro) and vehicle.ammo[nitro.number] > 0
    return charged and driven(car) and vehicle.engine_runs()


def blows_engine(car: Car, speed: int) -> bool:
    """A driver who brakes as hard as can be is not pushing the engine."""
    return car.vehicle.fails_at(speed) and speed > speed_range(car)[0]


class ChooseSpeed(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        car = state.cars[seat]
        lowest, highest = speed_range(car)
        options: list[Action] = [_PLAIN[speed + REVERSE] for speed in range(lowest, highest + 1)]
        if has_nitro(car):
            options += [_BOOSTED[speed + REVERSE] for speed in range(highest + 1, highest + NITRO + 1)]
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, SetSpeed)
        _set_speed(state, flow, state.cars[seat], action)


class SpeedTurn(Step[State]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: State, flow: Flow) -> None:
        car = state.cars[self.seat]
        if car.out and car.speed == 0:
            return
        lowest, highest = speed_range(car)
        if lowest < highest:
            flow.push(ChooseSpeed(self.seat))
        else:
            _set_speed(state, flow, car, _PLAIN[lowest + REVERSE])


def _set_speed(state: State, flow: Flow, car: Car, setting: SetSpeed) -> None:
    vehicle, speed, nitro = car.vehicle, setting.speed, setting.nitro
    if nitro:
        boost(vehicle)
    blown = blows_engine(car, speed)
    if blown:
        vehicle.push_to(speed)
    flow.emit(cite.SPEED, events.SpeedSet(car.id, car.name, car.speed, speed, nitro, blown))
    car.speed = speed
    if blown or speed == 0:
        settle(state, flow)
