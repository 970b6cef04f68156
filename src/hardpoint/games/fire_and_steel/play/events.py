"""The events of a battle. Units are named by their tags, and hexes by their labels."""

from typing import Literal, TypeAlias

from msgspec import field

from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.engine.events import Detail, Event, Terms
from hardpoint.games.fire_and_steel.play.model.counters import MoveType, Weapon

RedUse: TypeAlias = Literal["armor", "damage"]


class TurnBegan(Event, tag="turn"):
    turn: int
    seat: int  # with Initiative
    rolls: list[list[int]]
    attacker: int | None


class OrderChosen(Event, tag="order"):
    seat: int  # that moves first


class OfUnit(Event):
    seat: int
    unit: str


class MoveTypeChosen(OfUnit, tag="move-type"):
    use: MoveType


class Moved(OfUnit, tag="move"):
    start: str = field(name="from")
    route: list[str]
    costs: list[int]
    move_type: MoveType
    speed: int
    passenger: str | None = None
    edges: Terms = []  # what a crew has added to the Speed


class Boarded(OfUnit, tag="board"):
    truck: str


class Left(OfUnit, tag="leave"):
    truck: str


class StepBegan(Event, tag="step"):
    step: str  # a weapon, or "opportunity"


class ToHitRoll(Detail):
    dice: list[int]
    to_hit: int  # what was left of the number
    hit: bool


class Fired(OfUnit, tag="shot"):
    target: str
    weapon: Weapon
    red: bool
    range: int
    penalty: int
    cover: int
    rolls: list[ToHitRoll]
    hits: int
    rule: str = ""  # never given: it is read from the log, and tells Kata and Powerjumps from other fire
    edges: Terms = []  # what a crew has added to the To Hit number


class SilhouetteRoll(Detail):
    silhouette: Terms
    roll: int | None  # None where the outcome was certain
    struck: bool


class SilhouetteRolled(OfUnit, tag="silhouette"):
    rolls: list[SilhouetteRoll]


class ArmorRolled(OfUnit, tag="armor"):
    by: str
    weapon: Weapon
    red: RedUse | None
    armor: Terms
    roll: int | None
    damage: int


class Damaged(OfUnit, tag="damage"):
    damage: int
    left: int


class Webbed(OfUnit, tag="webbed"):
    steps: int
    helpless: bool


class Freed(OfUnit, tag="freed"):
    steps: int


class Destroyed(OfUnit, tag="destroyed"):
    aboard: bool
    points: int


class Transformed(OfUnit, tag="transform"):
    mode: str


class ObjectiveTaken(Event, tag="objective"):
    seat: int
    hex: str


class Scored(Event, tag="score"):
    seat: int
    held: int
    points: int
    total: int


class Delivered(OfUnit, tag="delivered"):
    points: int


class Arrived(OfUnit, tag="arrived"):
    hex: str


class Ended(Event, tag="end"):
    winners: list[int]
    scores: list[int]
    reason: str
    objective: str = ""  # that won it


AnyEvent: TypeAlias = (
    TurnBegan | OrderChosen | MoveTypeChosen | Moved | Boarded | Left | StepBegan | Fired | SilhouetteRolled
    | ArmorRolled | Damaged | Webbed | Freed | Destroyed | Transformed | ObjectiveTaken | Scored | Delivered
    | Arrived | ObjectiveMet | Ended
)  # fmt: skip
