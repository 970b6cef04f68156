"""What a player can do."""

from enum import StrEnum
from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Described
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import Card, Part
from hardpoint.games.car_combat.play.decks.vehicle import Way
from hardpoint.geometry.plane import Point


class Maneuver(StrEnum):
    SWERVE = "swerve"
    SLIDE = "slide"
    BOOTLEG = "bootleg"


class Verb(StrEnum):
    DROP = "drop"
    TORCH = "torch"
    REPAIR = "repair"


SWERVE: Final = Maneuver.SWERVE
SLIDE: Final = Maneuver.SLIDE
BOOTLEG: Final = Maneuver.BOOTLEG
WAYS: Final = [Way.LEFT, Way.STRAIGHT, Way.RIGHT]
DROPPED: Final = {
    cards.MINE: "a mine",
    cards.SPIKES: "spikes",
    cards.OIL_DISPENSER: "oil",
    cards.SMOKE_GENERATOR: "smoke",
}


class SetSpeed(Action):
    def __init__(self, speed: int, *, nitro: bool = False) -> None:
        self.speed = speed
        self.nitro = nitro

    def label(self) -> str:
        if self.speed <= 0:
            return f"Reverse at {-self.speed}" if self.speed else "Stand still"
        return f"Speed {self.speed}{', on nitro' if self.nitro else ''}"

    def to_json(self) -> Json:
        return {"type": "speed", "speed": self.speed}


class Drive(Action):
    """An arc that swings the nose `turn` degrees to the right, or a `special` maneuver to that side."""

    def __init__(self, turn: int, special: Maneuver | None = None) -> None:
        self.turn = turn
        self.special = special
        self.way = WAYS[2 if turn > 0 else 0 if turn < 0 else 1]

    def label(self) -> str:
        if self.special:
            return f"{self.special.capitalize()} {self.way}"
        return f"Turn {abs(self.turn)}° {self.way}" if self.turn else "Go straight"

    def to_json(self) -> Json:
        if self.special:
            return {"type": "special", "maneuver": self.special.value, "way": self.way.value}
        return {"type": "drive", "turn": self.turn}


class Walk(Action):
    def __init__(self, to: Point) -> None:
        self.to = to

    def label(self) -> str:
        return f"Walk to {self.to[0]:g}, {self.to[1]:g}"

    def to_json(self) -> Json:
        return {"type": "walk", "to": [self.to[0], self.to[1]]}


class Shoot(Action):
    """It is `aimed` if the targeting computer draws an extra card."""

    def __init__(self, gun: Card, target: int, target_name: str, *, aimed: bool = False) -> None:
        self.gun = gun
        self.target = target
        self.target_name = target_name
        self.aimed = aimed

    def label(self) -> str:
        return f"Fire {self.gun.name} at {self.target_name}{', with the computer' if self.aimed else ''}"

    def to_json(self) -> Json:
        return {"type": "fire", "weapon": self.gun.name, "target": self.target, "computer": self.aimed}


class UsePart(Action):
    def __init__(self, verb: Verb, part: Part) -> None:
        self.verb = verb
        self.part = part

    def label(self) -> str:
        name = self.part.name
        if self.verb is Verb.DROP:
            return f"Drop {DROPPED[self.part.kind]}{'' if name == self.part.kind else f' from {name}'}"
        return f"Light the fuel with {name}" if self.verb is Verb.TORCH else f"Repair {name}"

    def to_json(self) -> Json:
        return {"type": self.verb.value, "part": self.part.name}


class Errand(Described):
    """Something that a member of the crew does with no more to say about it."""


REFUEL: Final = Errand("refuel", "Refuel from the spare can")
TAKE_WHEEL: Final = Errand("wheel", "Take the wheel")
GET_OUT: Final = Errand("dismount", "Get out")


class PutBack(Described):
    """Of a hand with one card too many, resolve the `chosen` and put back the other."""

    def __init__(self, card: Card, chosen: list[Card]) -> None:
        deck = cards.LOCATIONS[card.location]
        super().__init__("put-back", f"Put back {card.name} ({deck})", card=card.name, deck=deck)
        self.card = card
        self.chosen = chosen
