"""What can happen in a battle."""

from enum import StrEnum

from msgspec import field

from hardpoint.base.json_types import Json
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.engine.events import Detail, Event, Terms
from hardpoint.games.frame_zero.play.damage_table import Row
from hardpoint.games.frame_zero.play.model.field import Side
from hardpoint.games.frame_zero.play.model.state import Aim, State
from hardpoint.games.frame_zero.play.model.systems import EDGE_FOR, Band, Colour, Die, System
from hardpoint.geometry.plane import Point


class Lapse(StrEnum):
    """Why a declared attack is not made."""

    ABORTED = "aborted"
    OUT_OF_RANGE = "range"
    TARGET_GONE = "gone"
    NO_DIE = "no die"


class RolledDie(Detail):
    colour: Colour
    sides: int
    value: int
    edge: str = ""  # the pilot's, if that made its value 1 more than was rolled

    def face(self) -> int:
        return self.value - bool(self.edge)

    def __str__(self) -> str:
        return f"{self.colour} {self.value}" + (f" ({self.face()} + 1 {self.edge})" if self.edge else "")


def rolled(die: Die) -> RolledDie:
    return RolledDie(die.colour, die.sides, die.value, EDGE_FOR[die.colour] if die.raised else "")


class InitiativeRoll(Detail):
    name: str
    roll: int


class FrameEvent(Event):
    seat: int
    frame: int
    name: str


class AimedEvent(FrameEvent, kw_only=True):
    """It is aimed at a `target` frame, at a `piece` of cover or at nothing."""

    target: int | None = None
    piece: int | None = None
    target_name: str = ""
    range: Band | None = None
    rockets: int | None = None


def aim_json(state: State, aim: Aim | None) -> Json:
    if aim is None:
        return {}
    target = {"piece" if aim.at_cover else "target": aim.target, "target_name": state.target_name(aim)}
    return {**target, "range": aim.band.value, "rockets": aim.rockets}


class TerrainLaid(Event, tag="terrain"):
    name: str
    layout: int
    pieces: int


class BidMade(Event, tag="bid"):
    per_asset: list[Terms]
    assets: list[int]
    scores: list[int]


class RolledOff(Event, tag="roll-off"):
    seats: list[int]
    rolls: list[int]


class Deferred(Event, tag="defer"):
    seat: int
    to: int


class FrameAdded(FrameEvent, tag="add-frame"):
    systems: list[System]


class FrameRemoved(FrameEvent, tag="remove-frame"):
    pass


class RolesSettled(Event, tag="roles"):
    order: list[int]


class StationPlaced(Event, tag="place-station"):
    seat: int
    station: int
    at: Point


class FramePlaced(FrameEvent, tag="place-frame"):
    at: Point


class RoundBegan(Event, tag="round"):
    round: int
    clock: int
    scores: list[int]


class InitiativeRolled(Event, tag="initiative"):
    order: list[InitiativeRoll]


class Passed(Event, tag="pass"):
    seat: int


class Waited(FrameEvent, tag="wait"):
    pass


class Jettisoned(FrameEvent, tag="jettison"):
    system: System


class Rolled(AimedEvent, tag="roll"):
    dice: list[RolledDie]
    hazard: bool


class Defended(FrameEvent, tag="defense"):
    die: RolledDie | None


class Moved(FrameEvent, tag="move"):
    die: RolledDie
    path: list[Point]
    climb: int


class Attacked(AimedEvent, tag="attack"):
    die: RolledDie
    draws_in: bool


class AttackForgone(FrameEvent, tag="forgo"):
    why: Lapse


class DamageRolled(AimedEvent, tag="damage"):
    attack: int
    spot: int
    defense: int
    row: Row
    cover: str | None
    faces: list[int]


class CoverHit(Event, tag="cover-hit"):
    piece: int
    name: str
    razed: bool
    bricks: int
    height: int
    side: Side = Side.TOP


class Shielded(FrameEvent, tag="shielded"):
    pass


class Lost(FrameEvent, tag="loss"):
    system: str  # or "white"


class GaveGround(FrameEvent, tag="give-ground"):
    to: Point


class Fell(FrameEvent, tag="fall"):
    bricks: int
    faces: list[int]


class Destroyed(FrameEvent, tag="destroyed"):
    scores: list[int]


class Spotted(FrameEvent, tag="spot"):
    target: int
    target_name: str
    die: RolledDie


class StationChanged(Event, tag="station"):
    station: int
    loser: int | None = field(name="from")
    to: int | None
    scores: list[int]


class Departed(FrameEvent, tag="depart"):
    pass


class ClockRan(Event, tag="clock"):
    seat: int | None
    clock: int


class ClockLeft(Event, tag="leave-clock"):
    seat: int
    clock: int


class Ended(Event, tag="end"):
    winners: list[int]
    scores: list[int]
    reason: str
    objective: str = ""  # the one that won it


_SettingUp = TerrainLaid | BidMade | RolledOff | Deferred | FrameAdded | FrameRemoved | RolesSettled
_Deploying = StationPlaced | FramePlaced
_Rounds = RoundBegan | InitiativeRolled | Passed | Waited | StationChanged | ClockRan | ClockLeft | Ended
_Turns = Jettisoned | Rolled | Defended | Moved | Attacked | AttackForgone | Spotted
_Damage = DamageRolled | CoverHit | Shielded | Lost | GaveGround | Fell | Destroyed
AnyEvent = _SettingUp | _Deploying | _Rounds | _Turns | _Damage | ObjectiveMet | Departed
