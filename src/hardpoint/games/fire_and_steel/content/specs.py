"""The files that people type: counters, forces and scenarios."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from hardpoint.base.models import AnyCase, FileModel, Name, folded
from hardpoint.content.objectives.hex_areas import HexAreaSpecs
from hardpoint.content.objectives.spec import Briefing, ObjectiveSpec, ObjectiveSpecs
from hardpoint.content.sources import BattleSettings, ChoosesPacks, Origin
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPE_NAMES

MOST_UNITS = 30  # on one side
MOST_COST = 999
MOST_STEPS = 8
MOST_TURNS = 99

_LETTERS = {folded(name): letter.value for letter, name in MOVE_TYPE_NAMES.items()}
_LETTERS |= {"infantry": "I", "foot": "I"}


def _move_type(written: object) -> object:
    return _LETTERS.get(folded(written), written.strip().upper()) if isinstance(written, str) else written


def _weapon(written: object) -> object:
    return folded(written).removeprefix("death ") if isinstance(written, str) else written


def _several(written: object) -> object:
    """One name, or several between commas or slashes, will do for a list."""
    return written.replace("/", ",").split(",") if isinstance(written, str) else written


MoveType = Annotated[Literal["B", "I", "W", "T", "H", "A"], BeforeValidator(_move_type)]
Weapon = Annotated[Literal["melee", "web", "laser", "missile"], BeforeValidator(_weapon)]
Picture = Annotated[
    Literal[
        "frame", "light-frame", "heavy-frame", "knight", "flying-frame", "tank", "heavy-tank", "launcher",
        "car", "carrier", "truck", "hovercraft", "gunship", "jet", "infantry", "missile-team",
    ],
    AnyCase,
]  # fmt: skip
Reference = str | dict[str, Any]  # a stock id, a path, or the content itself
Place = str | list[str]  # hexes in order, or the name of a zone


class StepSpec(FileModel):
    speed: int = Field(ge=0, le=20, title="Speed", description="Speed points for each move")
    silhouette: int = Field(ge=0, le=12, title="Silhouette", description="A Hit must roll over it to strike")
    armor: int = Field(ge=0, le=12, title="Armor", description="A strike must roll over it to do Damage")
    melee: int = Field(0, ge=0, le=12, title="Melee", description="To Hit number, or 0 for no such weapon")
    web: int = Field(0, ge=0, le=12, title="Death Web", description="To Hit number, or 0")
    laser: int = Field(0, ge=0, le=12, title="Laser", description="To Hit number, or 0")
    missile: int = Field(0, ge=0, le=12, title="Missile", description="To Hit number, or 0")
    red: Annotated[list[Weapon], BeforeValidator(_several)] = Field(
        [], max_length=4, title="Red numbers", description="The weapons whose numbers are printed in red"
    )


class ModeSpec(FileModel):
    name: Name = Field("Ground", title="Name", description="What this side of the counter is called")
    move: Annotated[list[MoveType], BeforeValidator(_several)] = Field(
        min_length=1,
        max_length=6,
        title="Move Types",
        description="B BattleFrame, I Foot Soldier, W Wheeled, T Tracked, H Hover, A Airfoil",
    )
    picture: Picture | None = Field(
        None, title="Picture", description="By default, one to suit its Move Type"
    )
    steps: list[StepSpec] = Field(
        min_length=1, max_length=MOST_STEPS, title="Steps", description="Ratings, from whole to the last step"
    )


class CounterSpec(FileModel):
    format: Literal[1] = 1
    id: Name | None = None
    name: Name = Field(title="Name")
    source: Origin | None = None
    nation: Name | None = Field(None, title="Nation")
    cost: int = Field(ge=0, le=MOST_COST, title="Cost", description="What the enemy scores for destroying it")
    battleframe: bool = Field(
        default=False, title="BattleFrame", description="It fires as it moves, and can Kata"
    )
    truck: bool = Field(default=False, title="Truck", description="It can carry one Foot Soldier unit")
    modes: list[ModeSpec] = Field(
        min_length=1, max_length=2, title="Modes", description="One side, or two if it is transformable"
    )


class ForceSpec(FileModel):
    format: Literal[1] = 1
    id: Name | None = None
    name: Name = "Force"
    source: Origin | None = None
    units: list[Reference] = Field(max_length=MOST_UNITS)


class Aims(FileModel):
    """A side of a scenario, apart from its units."""

    name: Name
    start: Place
    points: int = Field(0, ge=0, le=99_999, description="It wins on ending a turn with this many")
    capture: bool = Field(default=False, description="It wins on holding every flag")
    deliver: int = Field(0, ge=0, le=MOST_UNITS, description="It wins once this many of its convoy exit")
    exits: Place = []
    holds_out: bool = Field(default=False, description="It wins if the last turn ends with no other winner")


class SideSpec(Aims):
    force: Reference
    convoy: list[Reference] = Field([], max_length=MOST_UNITS, description="Set up after the force")


class Terms(FileModel):
    """A scenario, apart from its map and sides."""

    name: Name
    summary: str = Field("", max_length=400)
    turns: int = Field(ge=1, le=MOST_TURNS)
    attacker: Name | None = Field(None, description="The name of the side that is the Attacker")
    flags: Place = []
    objective_points: int = Field(0, ge=0, le=999, description="For each flag held, every turn")
    coached: bool = Field(default=False, description="The table's goal gives the next step, not the aim")
    briefing: Briefing = ""
    areas: HexAreaSpecs = {}
    objectives: Annotated[
        ObjectiveSpecs,
        BeforeValidator(lambda specs: specs, json_schema_input_type=list[ObjectiveSpec] | Place),
    ] = Field([], description="Tables of `when` and `then`. Hexes here are read as `flags`")

    @model_validator(mode="before")
    @classmethod
    def _hexes_are_flags(cls, data: Any) -> Any:
        given = data.get("objectives") if isinstance(data, dict) else None
        words = given if isinstance(given, list) else [given]
        if not words or not all(isinstance(word, str) for word in words):
            return data
        if "flags" in data:
            raise ValueError("objectives: should be a list of tables, since `flags` gives the flags' hexes")
        return {"flags" if key == "objectives" else key: value for key, value in data.items()}


class ScenarioSpec(Terms, ChoosesPacks):
    format: Literal[1] = 1
    id: Name | None = None
    source: Origin | None = None
    map: Reference
    sides: list[SideSpec] = Field(min_length=2, max_length=2)


class Settings(BattleSettings):
    turns: int | None = Field(
        None, ge=1, le=MOST_TURNS, title="Turn limit", description="In place of the scenario's own"
    )
    map: Reference | None = Field(
        None, title="Map", description="Another map for Skirmish: a stock one, or one of your own"
    )
