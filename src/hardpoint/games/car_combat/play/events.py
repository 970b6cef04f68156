"""What can happen in a battle."""

from enum import StrEnum

from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.engine.events import Event
from hardpoint.games.car_combat.play.decks.cards import CardKind
from hardpoint.games.car_combat.play.decks.events import Line
from hardpoint.games.car_combat.play.decks.vehicle import Out, Way
from hardpoint.games.car_combat.play.model.state import MarkerKind
from hardpoint.geometry.plane import Point

Pose = tuple[float, float, float]  # x, y and the heading


class Slide(StrEnum):
    SKID = "skid"
    SPIN = "spin"
    ROLL = "roll"


class TurnBegan(Event, tag="turn"):
    turn: int


class FuelBurned(Event, tag="blaze"):
    spots: list[Point]


class Ended(Event, tag="end"):
    winners: list[int]
    scores: list[int]
    reason: str
    objective: str = ""  # the one that won it


class CardDrawn(Line, Event, tag="card", kw_only=True):
    unit: int
    who: str


class ChoreDone(CardDrawn, tag="chore"):
    pass


class UnitEvent(Event):
    unit: int
    who: str


class SpeedSet(UnitEvent, tag="speed"):
    was: int
    speed: int
    nitro: bool
    blown: bool


class Wandered(UnitEvent, tag="wander"):
    way: Way


class Moved(UnitEvent, tag="move"):
    manner: str  # the move's label or the kind of slide, and empty if it goes on after meeting something
    speed: int
    cm: float
    route: list[Pose]


class Walked(UnitEvent, tag="walk"):
    to: Point
    cm: float


class Blinded(UnitEvent, tag="blinded"):
    pass


class TiresTested(UnitEvent, tag="tires"):
    holds: bool


class ControlTested(UnitEvent, tag="control"):
    speed: int
    strain: int
    grip: int
    roll: int
    holds: bool


class ControlLost(UnitEvent, tag="lost control"):
    roll: int
    speed: int
    slide: Slide
    slew: float
    left: int


class Collided(UnitEvent, tag="collision"):
    other: str | None
    closing: int
    speed: int
    pose: Pose
    by: int | None = None  # the earliest records lack it
    dealt: int | None = None


class HazardMet(UnitEvent, tag="hazard"):
    what: MarkerKind
    at: Point
    roll: int
    speed: int
    bites: bool


class MarkerLeft(UnitEvent, tag="left"):
    what: MarkerKind
    at: Point
    radius: float


class Fired(UnitEvent, tag="shot"):
    weapon: str
    family: CardKind
    wild: bool
    target: int | None
    target_name: str | None
    at: Point
    range: float
    reach: int
    base: int
    damage: int
    reasons: list[str]
    flips: list[bool]
    by: int | None = None  # the earliest records lack it


class HandDrawn(UnitEvent, tag="hand"):
    cards: list[str]
    keep: int


class Struck(UnitEvent, tag="hit"):
    deck: str
    damage: int
    cause: str


class Inferno(UnitEvent, tag="inferno"):
    at: Point


class Wounded(UnitEvent, tag="wound"):
    damage: int
    cause: str
    flips: list[bool]
    killed: bool


class KnockedOut(UnitEvent, tag="out"):
    why: Out


class Dismounted(UnitEvent, tag="dismount"):
    pass


class Repaired(UnitEvent, tag="repair"):
    person: str
    part: str
    fixed: list[str]


class Refuelled(UnitEvent, tag="refuel"):
    person: str


class TookWheel(UnitEvent, tag="wheel"):
    person: str


class Arrived(UnitEvent, tag="arrive"):
    at: Point


class Departed(UnitEvent, tag="depart"):
    pass


CarCombatEvent = (
    TurnBegan | FuelBurned | Ended | CardDrawn | ChoreDone | SpeedSet | Wandered | Moved | Walked | Blinded
    | TiresTested | ControlTested | ControlLost | Collided | HazardMet | MarkerLeft | Fired | HandDrawn
    | Struck | Inferno | Wounded | KnockedOut | Dismounted | Repaired | Refuelled | TookWheel
    | ObjectiveMet | Arrived | Departed
)  # fmt: skip
