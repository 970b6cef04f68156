"""The shapes of Mobile Frame Zero's files. Records embed these, so a change must still read the old ones."""

import os
import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hardpoint.base.errors import unknown
from hardpoint.base.models import AnyCase, FileModel, Name, Sentence, folded
from hardpoint.content.limits import SavedLimits
from hardpoint.content.objectives.region_spec import RegionSpecs
from hardpoint.content.objectives.spec import Briefing, ObjectiveSpecs
from hardpoint.content.sources import BattleSettings, Origin
from hardpoint.games.frame_zero.content.notation import SYSTEMS, read_notation
from hardpoint.games.frame_zero.play.model.systems import SYSTEM_NAMES
from hardpoint.games.frame_zero.play.model.terms import STATIONS

MOST_PIECES = 150
BATTLEFIELDS = {
    "colony": "Colony",
    "old-town": "Old Town",
    "crater": "Crater",
    "clearing": "Clearing",
    "kitchen-table": "Kitchen Table",
    "outpost": "Outpost",
}
OTHER_NAMES = {
    **SYSTEMS,
    **{"defence": "defense", "defensive": "defense", "melee": "hand-to-hand", "direct-fire": "direct"},
}


def _system(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    parts = [re.sub("[ _]", "-", folded(part)) for part in written.split("/")]
    names = [OTHER_NAMES.get(part, part) for part in parts]
    for name in (OTHER_NAMES.get("/".join(parts)), "/".join(names), "/".join(reversed(names))):
        if name in SYSTEM_NAMES:
            return name
    raise unknown("system", written, SYSTEM_NAMES)


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number, not true or false")
    return value


Whole = Annotated[int, BeforeValidator(_not_a_switch)]
SystemName = Annotated[str, BeforeValidator(_system), Field(json_schema_extra={"enum": [*SYSTEM_NAMES]})]
Length = Annotated[float, Field(ge=0.2, le=60)]
Coordinate = Annotated[float, Field(ge=0, le=100)]
Angle = Annotated[float, Field(ge=-360, le=360)]
Look = Annotated[Literal["wall", "building", "ruin", "crate", "tank", "rock", "tree"], AnyCase]
Size = Annotated[Literal["skirmish", "battle"], AnyCase]


class Entry(FileModel):
    name: Name = Field(title="Name")
    source: Origin | None = None


class FrameSpec(FileModel):
    """Its systems are a list, or a string of dice notation, or those of a stock `loadout`."""

    name: Name = Field(default="Frame", title="Name")
    systems: list[SystemName] = Field(
        default=[], max_length=12, title="Systems", description="Up to 4, and at most 2 of one type."
    )
    rockets: Whole = Field(
        default=0, ge=0, le=99, title="Rockets", description="Each adds a red d8 at direct range, once."
    )
    loadout: Name | None = Field(default=None, description="A stock loadout, in place of the systems.")

    @model_validator(mode="before")
    @classmethod
    def _from_notation(cls, data: Any) -> Any:
        if isinstance(data, str):
            data = {"systems": data}
        if not isinstance(data, dict):
            return data
        keys = {folded(str(key)): key for key in data}
        given = [keys[key] for key in ("systems", "dice", "notation", "loadout") if key in keys]
        given = [key for key in given if data[key] not in (None, [])]
        if len(given) > 1:
            raise ValueError(f"give {given[0]} or {given[1]}, not both")
        if not given or folded(given[0]) == "loadout" or not isinstance(data[given[0]], str):
            return data
        systems, rockets = _written_systems(data[given[0]])
        rest = {key: value for key, value in data.items() if key != given[0]}
        if "rockets" not in keys:
            rest["rockets"] = rockets
        elif rockets and data[keys["rockets"]] != rockets:
            raise ValueError(f"its notation has {rockets} rockets, and its rockets key says otherwise")
        return {**rest, "systems": systems}


def _written_systems(text: str) -> tuple[list[str], int]:
    if len(text) > 200:
        raise ValueError("its systems are too long to be dice notation")
    if re.search("defen|mov|spot|hand|melee|direct|artil|envir", text.casefold()):
        return [_system(name) for name in text.split(",")], 0
    return read_notation(text)


class CompanySpec(Entry):
    id: Name | None = None
    summary: Sentence = ""
    frames: list[FrameSpec] = Field(
        max_length=20, title="Frames", description="3 to 8, by the number of players and the size of game."
    )
    limits: SavedLimits = {}
    lone: bool = Field(
        default=False,
        exclude_if=lambda lone: not lone,
        description="It is one frame for a campaign's roster.",
    )


class LoadoutSpec(Entry):
    systems: list[SystemName] = Field(max_length=4)


class StructureSpec(Entry):
    """A kind of structure: a rectangle of `length` and `width`, or without a width, a disc."""

    look: Look = "wall"
    length: Length
    width: Length | None = None
    height: Whole = Field(ge=1, le=60, description="In bricks.")
    bricks: Whole = Field(ge=1, le=9999)
    stairs: bool = False
    roofed: bool = False


class PieceSpec(FileModel):
    """A structure in its place. Whatever it leaves out comes from its `kind`."""

    kind: Name = "wall"
    at: tuple[Coordinate, Coordinate]
    angle: Angle = 0.0
    length: Length | None = None
    width: Length | None = None
    height: Annotated[Whole, Field(ge=1, le=60)] | None = None
    bricks: Annotated[Whole, Field(ge=1, le=9999)] | None = None
    stairs: bool | None = None
    roofed: bool | None = None


class ZoneSpec(FileModel):
    kind: Annotated[Literal["difficult", "hazardous"], AnyCase]
    at: tuple[Coordinate, Coordinate]
    angle: Angle = 0.0
    length: Length
    width: Length | None = None


def _ruler(length: int) -> int:
    if length not in (6, 8):
        raise ValueError("a ruler is 8 units, or 6 on a small table")
    return length


class BattlefieldSpec(Entry):
    id: Name | None = None
    look: Annotated[Literal["dust", "moss", "frost"], AnyCase] = "dust"
    shape: Annotated[Literal["square", "round"], AnyCase] = "square"
    size: float = Field(default=28.0, ge=10, le=100, description="A side, or the diameter, in units.")
    ruler: Annotated[int, AfterValidator(_ruler)] = 8
    scatter: dict[Name, Annotated[Whole, Field(ge=0, le=60)]] = Field(default={}, max_length=30)
    pieces: list[PieceSpec] = Field(default=[], max_length=MOST_PIECES)
    zones: list[ZoneSpec] = Field(default=[], max_length=30)

    @model_validator(mode="after")
    def _fits_the_ruler(self) -> Self:
        across = self.size * (1 if self.shape == "round" else 1.4142135623730951)
        if not 4 * self.ruler - 0.5 <= across <= 6 * self.ruler + 0.5:
            raise ValueError(
                f"size: the field is {across:.1f} units across its diagonal, and must be 4 to 6 rulers: "
                f"{4 * self.ruler} to {6 * self.ruler}"
            )
        if len(self.pieces) + sum(self.scatter.values()) > MOST_PIECES:
            raise ValueError(f"it has more than {MOST_PIECES} pieces")
        return self


def _id_or_file(value: Any) -> Any:
    if not isinstance(value, str | dict | os.PathLike):
        raise ValueError("should be a battlefield's id, a file's path or a file's content")
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _switch(title: str, description: str) -> Any:
    return Field(default=False, title=title, description=description)


class Settings(BattleSettings):
    size: Size = Field(
        default="skirmish",
        title="Company size",
        description="A battle has larger companies.",
        json_schema_extra={"x-labels": {"skirmish": "Skirmish", "battle": "Battle"}},
    )
    clock: Whole = Field(
        default=11, ge=1, le=30, title="Doomsday clock", description="The number that the clock starts at."
    )
    layout: Annotated[Whole, Field(ge=1, le=999_999_999)] | None = Field(
        default=None, title="Terrain layout", description="The same number scatters the same terrain."
    )
    rockets: Whole = Field(default=3, ge=0, le=8, title="Rockets", description="For each company.")
    split_range: bool = _switch("Split-range weapons", "One system may give a red die at each of two ranges.")
    climbing: bool = _switch("Climbing", "Frames can climb tall structures, and fall off them.")
    difficult_terrain: bool = _switch("Difficult terrain", "Ground that only a movement system crosses.")
    hazardous_terrain: bool = _switch("Hazardous terrain", "Ground on which a frame rolls one white fewer.")
    per_frame_initiative: bool = _switch("Per-frame initiative", "A d20 for each frame orders the turns.")
    keep_initiative: bool = _switch("Keep initiative", "Per-frame initiative is rolled once, not each round.")
    dropping_whites: bool = _switch("Dropping whites", "A hit may take a white die, but not the last.")
    jettison: bool = _switch("Jettison", "A frame may discard systems before it rolls.")
    ties: Annotated[Literal["adjust", "lot"], AnyCase] = Field(
        default="adjust",
        title="Tied bids",
        description="Adjust a company, or draw lots as simulations do.",
        json_schema_extra={"x-labels": {"adjust": "Add or remove a frame", "lot": "Draw lots"}},
    )
    battlefield: Annotated[str | dict[str, Any], BeforeValidator(_id_or_file)] = Field(
        default="colony",
        title="Battlefield",
        description="A stock battlefield, or a file of your own.",
        json_schema_extra={"enum": [*BATTLEFIELDS], "x-labels": {**BATTLEFIELDS}},
    )
    players: Whole = Field(default=2, ge=2, le=5, title="Players", description="2 to 5, each for themselves.")


class PlacedFrameSpec(FrameSpec):
    at: tuple[Coordinate, Coordinate]


class SideSpec(FileModel):
    """A company where it stands, and the stations that it holds."""

    name: Name
    frames: list[PlacedFrameSpec] = Field(min_length=1, max_length=8)
    stations: list[tuple[Coordinate, Coordinate]] = Field(default=[], max_length=3)
    opens: bool = Field(default=False, description="It takes the first turn, whatever the scores.")


class PositionSpec(FileModel):
    """A battle that is already deployed, between companies of any size."""

    sides: list[SideSpec] = Field(min_length=2, max_length=5)
    coached: bool = Field(default=False, description="The goal and the lessons lead the first side by hand.")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if sum(side.opens for side in self.sides) > 1:
            raise ValueError("only one side opens")
        most = STATIONS[len(self.sides)]
        if any(len(side.stations) > most for side in self.sides):
            raise ValueError(f"with {len(self.sides)} sides, the most stations that one may hold is {most}")
        return self


class ScenarioSpec(Settings, Entry):
    id: Name | None = None
    summary: Sentence = ""
    demo: bool = Field(default=False, description="Two frames each, and one neutral station.")
    forces: list[Name] = Field(default=[], max_length=5)
    position: PositionSpec | None = Field(default=None, exclude_if=lambda position: position is None)
    briefing: Briefing = ""
    areas: RegionSpecs = {}
    objectives: ObjectiveSpecs = []

    @model_validator(mode="after")
    def _starts_one_way(self) -> Self:
        if self.position and (self.demo or self.forces):
            raise ValueError("a position has its own companies, so leave out demo and forces")
        return self

    @property
    def takes_forces(self) -> bool:
        return not (self.demo or self.position)
