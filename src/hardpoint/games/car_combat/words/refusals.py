"""Why an action is not among a seat's options. The options are the authority; this only explains."""

from hardpoint.base.errors import IllegalAction, unknown
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import misshapen
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.crew import JUMP_SPEED, Act, computer_free, usable
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS, Card, Part
from hardpoint.games.car_combat.play.decks.vehicle import Way
from hardpoint.games.car_combat.play.model.state import Car, State, Unit, View
from hardpoint.games.car_combat.play.shooting import SIDEARM, PickCards
from hardpoint.games.car_combat.play.sight import arc_of, blocked, can_aim_at, facing_towards
from hardpoint.games.car_combat.play.speed import NITRO, ChooseSpeed, has_nitro, speed_range
from hardpoint.games.car_combat.play.steering import SPECIALS_FROM, Steer, forced_way, tightest
from hardpoint.games.car_combat.words.card_text import part_troubles
from hardpoint.games.car_combat.words.prompts import question
from hardpoint.geometry.plane import distance

KEYS = {
    "pass": [], "speed": ["speed"], "drive": ["turn"], "special": ["maneuver", "way"], "walk": ["to"],
    "fire": ["weapon", "target", "computer"], "drop": ["part"], "torch": ["part"], "repair": ["part"],
    "refuel": [], "wheel": [], "dismount": [], "put-back": ["card", "deck"],
}  # fmt: skip
ERRANDS = {
    "refuel": "It takes an empty tank that is still whole, and the one spare can.",
    "wheel": "The wheel can be taken only when whoever held it is dead.",
    "dismount": f"Only someone who is not at the wheel can get out, and only at speed {JUMP_SPEED} or less.",
}


def refusal(view: View, data: Json) -> IllegalAction:
    state, decision, kind = view.state, view.decision, data["type"]
    assert decision is not None
    if fault := misshapen(data, KEYS, optional={}):
        return fault
    car = state.cars[decision.seat]
    if isinstance(decision, ChooseSpeed) and kind == "speed":
        lowest, highest = speed_range(car)
        boost = f", or up to {highest + NITRO} on nitro" if has_nitro(car) else ""
        allowed = f"a whole number from {lowest} to {highest}{boost}"
        return cite.SPEED.refuse(f"From {car.speed}, the speed can be {allowed}.")
    if isinstance(decision, Steer) and kind in ("drive", "special"):
        return _steering(car, data)
    if isinstance(decision, PickCards) and kind == "put-back":
        return cite.CHOOSING.refuse(
            "Only a card of the hand can be put back, and armor only if the hand holds nothing else."
        )
    if isinstance(decision, Act) and kind == "fire":
        return _shot(state, decision, data)
    if isinstance(decision, Act) and decision.unit == car.id and kind in ERRANDS:
        return cite.REPAIRS.refuse(ERRANDS[kind])
    if isinstance(decision, Act) and decision.unit == car.id and "part" in data:
        return _use(car, data)
    asked, rule = question(state, decision)
    return rule.refuse(f"That cannot be done now. {asked}")


def _steering(car: Car, data: Json) -> IllegalAction:
    way, special = forced_way(car), data["type"] == "special"
    if special and car.vehicle.has(faults.NO_SPECIALS):
        return cite.CARDS.refuse("The steering linkage is bent, so there are no special maneuvers.")
    if special and car.speed < SPECIALS_FROM:
        return cite.SPECIALS.refuse(f"The speed is only {car.speed}.")
    if not special and abs(data["turn"]) > (most := tightest(car, car.speed)):
        return cite.STEERING.refuse(f"At speed {car.speed}, you can turn only {most}°.")
    if way is not None:
        least = "" if way is Way.STRAIGHT else ", by 5° or more"
        return cite.CARDS.refuse(f"The damaged steering goes only {way}{least}.")
    return cite.SPECIALS.refuse(
        'The maneuvers are "swerve", "slide" and "bootleg", to the "left" or "right".'
    )


def _unusable(car: Car, part: Part) -> IllegalAction:
    if car.used >> part.number & 1:
        return cite.SHOOTING.refuse(f"{part.name} has been used this turn.")
    return cite.CARDS.refuse(f"{part.name} cannot be used: {', '.join(part_troubles(car.vehicle, part))}.")


def _use(car: Car, data: Json) -> IllegalAction:
    parts = car.design.layout.parts
    part = next((part for part in parts if part.name == data["part"]), None)
    if part is None:
        return IllegalAction(str(unknown("part", data["part"], [part.name for part in parts])))
    if data["type"] == "repair":
        return cite.CARDS.refuse(f"Nothing is wrong with {part.name} that a quick repair can put right.")
    if part.kind not in (cards.DISPENSERS if data["type"] == "drop" else [cards.FLAME_THROWER]):
        return cite.REPAIRS.refuse(f"{part.name} cannot do that.")
    if not usable(car, part):
        return _unusable(car, part)
    return cite.FUEL.refuse("It takes a driver or a gunner, and fuel in range, arc and sight.")


def _shot(state: State, decision: Act, data: Json) -> IllegalAction:
    firer = state.unit(decision.unit)
    guns = [*(firer.design.layout.guns if isinstance(firer, Car) else []), SIDEARM]
    gun = next((gun for gun in guns if gun.name == data["weapon"]), None)
    target = next((unit for unit in state.fighters() if unit.id == data["target"]), None)
    if gun is None:
        return IllegalAction(str(unknown("weapon", data["weapon"], [gun.name for gun in guns])))
    if target is None or target.team == firer.team:
        return cite.SHOOTING.refuse("The target must be the id of an enemy who is still in the fight.")
    if isinstance(firer, Car) and isinstance(gun, Part):
        if decision.person not in firer.design.layout.gun_crew:
            return cite.REPAIRS.refuse("A passenger fires only a sidearm.")
        if not usable(firer, gun):
            return _unusable(firer, gun)
    if cause := why_no_shot(state, firer, gun, target):
        return cite.SHOOTING.refuse(cause)
    if isinstance(firer, Car) and not computer_free(firer):
        return cite.CHOOSING.refuse("It takes a working targeting computer that has not been used this turn.")
    return cite.CHOOSING.refuse('"computer" is true or false, and it aims only a mounted gun at a vehicle.')


def why_no_shot(state: State, firer: Unit, gun: Card, target: Unit) -> str:
    away, name = distance(firer.at, target.at), state.name_of(target)
    if away > gun.reach:
        return f"{name} is {away:.1f} cm away, and {gun.name} reaches {gun.reach} cm."
    if isinstance(firer, Car):
        arc, facing = arc_of(firer, gun), facing_towards(firer, target.at)
        if arc is not None and arc is not facing:
            return f"{name} is to the {LOCATIONS[facing]}, and {gun.name} covers the {LOCATIONS[arc]}."
    if blocked(state, firer.at, target.at, firer, target):
        return f"Something solid hides {name}."
    if not can_aim_at(state, firer, target):
        return f"Smoke hides {name}, and no friend spots it by radio."
    return ""
