"""Keeping control, losing it, and settling the table after anything has happened."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import announcing, events, victory
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.actions import BOOTLEG, SLIDE, SWERVE, Drive
from hardpoint.games.car_combat.play.decks import faults, flips
from hardpoint.games.car_combat.play.decks.cards import CENTER, LEFT, RIGHT
from hardpoint.games.car_combat.play.decks.using import tires_need_flip
from hardpoint.games.car_combat.play.events import Slide
from hardpoint.games.car_combat.play.hits import check_out, deal_damage
from hardpoint.games.car_combat.play.model.state import Car, State
from hardpoint.games.car_combat.play.travel import travel
from hardpoint.geometry.courses import Course

DEGREES_PER_STRESS: Final = 15
STRAIN: Final = {SWERVE: 2, SLIDE: 4, BOOTLEG: 6}
WORST_SKID: Final = 10
WORST_SPIN: Final = 14
SKID_DEGREES: Final = 30.0
SKID_SLOWS: Final = 2


def strain(move: Drive) -> int:
    return STRAIN[move.special] if move.special is not None else -(-abs(move.turn) // DEGREES_PER_STRESS)


def fails_on(car: Car, speed: int, move: Drive) -> int:
    """The highest D6 that loses control. Going straight is always safe."""
    if move.turn == 0:
        return 0
    return min(5, max(0, abs(speed) + strain(move) - car.design.grip))


def needs_flip(car: Car, move: Drive) -> bool:
    maneuverability = car.vehicle.maneuverability(car.design.maneuverability)
    return tires_need_flip(car.vehicle, move.turn, maneuverability, special=move.special is not None)


def blinded(car: Car) -> bool:
    return car.vehicle.any_part_has(faults.FILLING_CABIN)


def risk(car: Car, speed: int, move: Drive) -> float:
    """The chance that this move ends with control lost."""
    if blinded(car):
        return 1.0
    return 1.0 - (1.0 - fails_on(car, speed, move) / 6.0) * (0.5 if needs_flip(car, move) else 1.0)


def keeps_control_despite_damage(state: State, flow: Flow, car: Car, move: Drive) -> bool:
    """What the cards ask of any attempt to drive, however it ends."""
    if blinded(car):
        flow.emit(cite.CARDS, events.Blinded(car.id, car.name))
        return False
    if needs_flip(car, move):
        holds = flips.TIRES.toss(flow.dice, state.name_of(car))
        flow.emit(cite.CARDS, events.TiresTested(car.id, car.name, holds))
        return holds
    return True


def keeps_control(state: State, flow: Flow, car: Car, speed: int, move: Drive) -> bool:
    if not keeps_control_despite_damage(state, flow, car, move):
        return False
    worst = fails_on(car, speed, move)
    if worst == 0:
        return True
    if flow.dice.real:
        announcing.keeping_control(flow.dice, state.name_of(car), speed, worst + 1)
    roll, grip = flow.dice.roll(6, "keeping control"), car.design.grip
    tested = events.ControlTested(car.id, car.name, abs(speed), strain(move), grip, roll, roll > worst)
    flow.emit(cite.CONTROL, tested)
    return roll > worst


def lose_control(state: State, flow: Flow, car: Car) -> None:
    """Each kind of slide costs speed, so a run of them ends."""
    speed, who = abs(car.speed), state.name_of(car)
    sign = 1 if car.speed > 0 else -1
    if flow.dice.real:
        announcing.losing_control(flow.dice, who, WORST_SKID - speed, WORST_SPIN - speed)
    roll = flow.dice.roll(6, "losing control")
    if roll + speed <= WORST_SKID:
        kind, left = Slide.SKID, max(0, speed - SKID_SLOWS)
        slew = SKID_DEGREES if flips.SKID.toss(flow.dice, who) else -SKID_DEGREES
    else:
        kind, left = (Slide.SPIN, speed // 2) if roll + speed <= WORST_SPIN else (Slide.ROLL, 0)
        if flow.dice.real:
            announcing.spinning(flow.dice, who)
        slew = 60.0 * flow.dice.roll(6, "how far it spins")
    flow.emit(cite.LOSING_CONTROL, events.ControlLost(car.id, car.name, roll, speed, kind, slew, left))
    travel(state, flow, car, Course(car.at, car.heading, float(car.speed), 0.0, 0.0, slew), kind)
    car.speed = sign * min(left, abs(car.speed))
    if kind is Slide.ROLL:
        for location in (LEFT, RIGHT, CENTER):
            deal_damage(state, flow, car, location, 1, "the roll")


def settle(state: State, flow: Flow) -> None:
    """Play out every slide that is due, and see whether the battle is over."""
    sliding = True
    while sliding:
        sliding = False
        for car in state.cars:
            check_out(state, flow, car)
            if car.slipping:
                car.slipping = False
                if car.speed != 0:
                    sliding = True
                    lose_control(state, flow, car)
    victory.check(state, flow)
