"""Moving a vehicle: the arc, and the special maneuvers."""

from typing import Final

from hardpoint.base.errors import MalformedAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.actions import BOOTLEG, SLIDE, SWERVE, Drive, Maneuver
from hardpoint.games.car_combat.play.control import keeps_control, keeps_control_despite_damage, risk, settle
from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.using import wander
from hardpoint.games.car_combat.play.decks.vehicle import Way
from hardpoint.games.car_combat.play.model.state import Car, State
from hardpoint.games.car_combat.play.speed import driven
from hardpoint.games.car_combat.play.travel import travel
from hardpoint.geometry.courses import Course
from hardpoint.geometry.plane import Point
from hardpoint.geometry.reading import read_number

CM_PER_SPEED: Final = 2.0
DEGREES_PER_SPEED: Final = 30
LISTED_EVERY: Final = 15
LEAST_TURN: Final = 5  # for steering that is forced to one side
SPECIALS_FROM: Final = 4
SWERVE_CM: Final = 6.0

STRAIGHT: Final = Drive(0)
SPECIALS: Final = [Drive(side, special) for special in Maneuver for side in (-1, 1)]

Wheel = tuple[int, Way | None, bool]  # the tightest turn, the way that it is forced, and if specials are open

_LISTED: Final[dict[Wheel, list[Action]]] = {}


def tightest(car: Car, speed: int) -> int:
    return min(car.vehicle.maneuverability(car.design.maneuverability), DEGREES_PER_SPEED * abs(speed))


def forced_way(car: Car) -> Way | None:
    return car.last_way if car.vehicle.has(faults.STEERING_LOCKED) else car.wander


def turn_range(car: Car, speed: int) -> tuple[int, int]:
    way, most = forced_way(car), tightest(car, speed)
    if way is None:
        return (-most, most)
    return (0, 0) if way is Way.STRAIGHT else (LEAST_TURN, most) if way is Way.RIGHT else (-most, -LEAST_TURN)


def turns_every(degrees: int, car: Car, speed: int) -> list[int]:
    """From left to right, with both limits."""
    least, greatest = turn_range(car, speed)
    return [turn for turn in range(least, greatest + 1) if turn % degrees == 0 or turn in (least, greatest)]


def safe_turn(car: Car, speed: int) -> int:
    """The sharpest turn that needs neither a roll nor a flip."""
    turn = tightest(car, speed)
    while turn and risk(car, speed, Drive(turn)) > 0.0:
        turn -= 1
    return turn


def wheel(car: Car, speed: int) -> Wheel:
    """All that decides which moves it has."""
    specials = speed >= SPECIALS_FROM and not car.vehicle.has(faults.NO_SPECIALS)
    return (tightest(car, speed), forced_way(car), specials)


def moves(car: Car, speed: int) -> list[Action]:
    """The arcs at every 15°, the tightest and the gentlest, and the special maneuvers. The list is shared."""
    key = wheel(car, speed)
    listed = _LISTED.get(key)
    if listed is None:
        _, way, specials = key
        listed = [Drive(turn) for turn in sorted(turns_every(LISTED_EVERY, car, speed), key=abs)]
        if specials:
            listed += [move for move in SPECIALS if way in (None, move.way)]
        _LISTED[key] = listed
    return listed


def course_of(car: Car, speed: int, move: Drive) -> Course:
    return course_from(car.at, car.heading, speed, move)


def course_from(at: Point, heading: float, speed: int, move: Drive) -> Course:
    length = CM_PER_SPEED * speed
    if move.special is None:
        return Course(at, heading, length, float(move.turn))
    if move.special is SWERVE:
        return Course(at, heading, length, 0.0, SWERVE_CM * move.turn)
    slew = 90.0 if move.special is SLIDE else 180.0
    return Course(at, heading, length / 2.0, 0.0, 0.0, slew * move.turn)


def speed_after(speed: int, move: Drive) -> int:
    return speed // 2 if move.special is SLIDE else 0 if move.special is BOOTLEG else speed


class Steer(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        return moves(state.cars[seat], state.cars[seat].speed)

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        """Any whole number of degrees within the limits."""
        if data["type"] != "drive" or len(data) != 2 or "turn" not in data:
            return None
        car = state.cars[seat]
        turn = read_number(data["turn"], "The turn")
        if turn != int(turn):
            raise MalformedAction("The turn must be a whole number of degrees.")
        least, greatest = turn_range(car, car.speed)
        return Drive(int(turn)) if least <= turn <= greatest else None

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Drive)
        _move(state, flow, state.cars[seat], action)


class MoveTurn(Step[State]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: State, flow: Flow) -> None:
        car = state.cars[self.seat]
        if car.speed == 0:
            car.moved = True
        elif not driven(car):
            _move(state, flow, car, _unsteered(car))
        else:
            if car.vehicle.wanders():
                car.wander = wander(flow.dice, state.name_of(car))
                flow.emit(cite.CARDS, events.Wandered(car.id, car.name, car.wander))
            flow.push(Steer(self.seat))


def _unsteered(car: Car) -> Drive:
    """Straight on, unless the steering is locked to one side."""
    way = forced_way(car)
    return Drive(LEAST_TURN) if way is Way.RIGHT else Drive(-LEAST_TURN) if way is Way.LEFT else STRAIGHT


def _move(state: State, flow: Flow, car: Car, move: Drive) -> None:
    """Control is tested at the end of the move. A collision spares the test of grip, but not the cards."""
    speed = car.speed
    car.moved = True
    car.wander = None
    car.last_way = move.way
    if travel(state, flow, car, course_of(car, speed, move), move.label() if flow.recording else ""):
        if driven(car) and not keeps_control(state, flow, car, speed, move):
            car.slipping = True
        else:
            car.speed = speed_after(car.speed, move)
    elif car.speed != 0 and driven(car) and not car.slipping:
        car.slipping = not keeps_control_despite_damage(state, flow, car, move)
    settle(state, flow)
