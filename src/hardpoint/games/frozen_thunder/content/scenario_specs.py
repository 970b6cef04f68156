"""The shapes of force and scenario files, and the settings of a battle."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from hardpoint.base.models import FileModel, Name, folded
from hardpoint.content.limits import SavedLimits
from hardpoint.content.objectives.hex_areas import HexAreaSpecs
from hardpoint.content.objectives.spec import Briefing, ObjectiveSpecs
from hardpoint.content.sources import BattleSettings, ChoosesPacks, Origin
from hardpoint.games.frozen_thunder.content.specs import (
    Count,
    Dashed,
    Face,
    Id,
    OneOrMore,
    Sentence,
    UnitType,
)
from hardpoint.games.frozen_thunder.play.model.scenario import MOST_SEATS
from hardpoint.games.frozen_thunder.words.places import COMPASS

MOST_UNITS = 1000  # in a force
FACTIONS = ("unef", "sand", "unity", "mechnation", "kinsect", "raiders")
DEPLOYMENTS = ("head-on", "across-the-grain", "running-battle", "out-flanked", "bear-trap", "crossroads")
MISSIONS = (
    "search-and-destroy", "escort-freighters", "retreat", "destroy-the-flagship", "deep-raid",
    "recover-artifact", "recover-data", "defend-base", "destroy-base", "head-hunter",
)  # fmt: skip
ENVIRONMENTS = ("fair", "night", "bad", "terrible", "hostile", "deadly")
FACTION_NAMES = dict(
    zip(FACTIONS, ("UNEF VII", "SAND", "The Unity", "Mechnation", "Kinsect", "Raiders"), strict=True)
)


def _labels(values: Sequence[str], **words: str) -> dict[str, Any]:
    """What the set-up screen calls a setting's values."""
    return {"x-labels": {value: value.replace("-", " ").capitalize() for value in values} | words}


def _picked(names: Sequence[str] = (), rolled: str | None = None) -> BeforeValidator:
    """A row of a table, by its name or by the number that would roll it."""

    def read(value: Any) -> Any:
        if value is None or isinstance(value, bool | list | dict):
            return value
        word = (
            folded(str(value)).replace(" ", "-").replace("_", "-").removesuffix("-vii").removeprefix("the-")
        )
        if word in ("", "roll", "random"):
            return rolled
        return names[int(word) - 1] if word in [str(row + 1) for row in range(len(names))] else word

    return BeforeValidator(read)


def _hex_label(value: Any) -> Any:
    return f"{value:04d}" if isinstance(value, int) and not isinstance(value, bool) else value


Faction = Literal["unef", "sand", "unity", "mechnation", "kinsect", "raiders"]
Deployment = Literal[
    "head-on", "across-the-grain", "running-battle", "out-flanked", "bear-trap", "crossroads"
]
Mission = Literal[
    "search-and-destroy", "escort-freighters", "retreat", "destroy-the-flagship", "deep-raid",
    "recover-artifact", "recover-data", "defend-base", "destroy-base", "head-hunter",
]  # fmt: skip
Environment = Literal[
    "fair", "night", "bad", "terrible", "hostile", "deadly",
    "toxic", "low-gravity", "cold", "vacuum", "radiation-1", "radiation-2", "radiation-3",
]  # fmt: skip
Munition = Literal[
    "cluster",
    "incendiary",
    "smoke",
    "mines",
    "nuclear",
    "penetrator",
    "high-explosive",
    "flechette",
    "tandem",
]
Edge = Literal["marksman", "brawler", "jinker", "stalker"]
Hex = Annotated[str, Field(pattern=r"^\d{4}$"), BeforeValidator(_hex_label)]
Area = Annotated[str, Field(min_length=1, max_length=20_000)]
Budget = Annotated[int, Field(ge=1, le=30_000)]
Rounds = Annotated[int, Field(ge=1, le=200)]
MapSource = Annotated[Any, Field(json_schema_extra={"type": "string"})]  # an id, a path or a map's content


class Pick(FileModel):
    """Some units of one design. `unit` is a stock id, a design file's path, or a design."""

    unit: Any
    count: int = Field(1, ge=1, le=MOST_UNITS)
    name: Name | None = None
    commander: Name | None = None
    aboard: bool = Field(default=True, description="Whether a squad starts in a carrier, if one has room")
    stranded: bool = Field(
        default=False, description="A squad that has lost its carrier needs no room in another"
    )
    plough: bool = False
    hits: dict[str, Count] = Field({}, max_length=600, description='From an earlier battle, by cell: "1,-2"')
    wounds: Count = 0
    spent: dict[str, Count] = Field(
        {}, max_length=2000, description='Rounds and drones that are gone, by cell and id: "1,-2 shell-3"'
    )

    @model_validator(mode="before")
    @classmethod
    def _named(cls, data: Any) -> Any:
        return {"unit": data} if isinstance(data, str) else data


class Placement(Pick):
    """What only a scenario may say of a unit."""

    at: Hex | None = None
    zone: Area | None = None
    facing: Face | None = None
    speed: int | None = Field(None, ge=0, le=24)
    hidden: bool = False
    dug_in: bool = False
    arrives: int = Field(0, ge=0, le=200, description="The round in which it comes as a reinforcement")
    value: int | None = Field(None, ge=0, le=100_000, description="Its victory points, if not its cost")
    points: int | None = Field(None, ge=1, le=10_000, description="For a structure, if not the usual")
    edges: list[Annotated[Edge, Dashed]] = Field([], max_length=4, description="Its commander's")


class ForceSpec(FileModel):
    format: Literal[1] = 1
    id: Id | None = None
    name: Name | None = None
    source: Origin | None = None
    summary: Sentence = ""
    units: list[Pick] = Field(max_length=MOST_UNITS)
    limits: SavedLimits = {}


class MinefieldSpec(FileModel):
    """Without `at`, its owner places it in secret, in `zone` or else in the deployment zone."""

    at: Hex | None = None
    zone: Area | None = None
    count: int = Field(1, ge=1, le=100)
    trigger: Annotated[Literal["dumb", "smart", "command"], Dashed] = "smart"
    sea: bool = False
    hidden: bool = True
    nuclear: int = Field(0, ge=0, le=4)


class StrikesSpec(FileModel):
    count: int = Field(0, ge=0, le=100)
    direction: Face | None = Field(None, description="That they come from; by default, the side's own zone")
    munitions: Annotated[list[Annotated[Munition, Dashed]], OneOrMore] = Field(["cluster"], min_length=1)
    guidance: Annotated[list[Annotated[Literal["gps", "laser"], Dashed]], OneOrMore] = ["gps", "laser"]
    nuclear: int = Field(1, ge=1, le=4)


class SideSpec(FileModel):
    """A player's own force takes the place of `units`. The `fixtures` are always there, and are free."""

    name: Name
    team: int | None = Field(None, ge=0, le=MOST_SEATS)
    zone: Annotated[list[Area], OneOrMore] = Field([], max_length=4)
    budget: Budget | None = None
    faction: Annotated[Faction | None, _picked(FACTIONS)] = None
    roster: list[Id] = Field([], max_length=200, description="What to buy from, if no units are given")
    units: list[Placement] = Field([], max_length=MOST_UNITS)
    fixtures: list[Placement] = Field([], max_length=MOST_UNITS)
    hide_infantry: Area | None = None
    minefields: list[MinefieldSpec] = Field([], max_length=100)
    strikes: StrikesSpec = StrikesSpec()
    mission: Annotated[Mission | Literal["rolled"] | None, _picked(MISSIONS, "rolled")] = None


class WeatherSpec(FileModel):
    night: bool = False
    fog: bool = False
    storm: bool = False
    wind: Face | None = Field(None, description="The direction in which it blows")
    cold: bool = False
    vacuum: bool = False
    toxic: bool = False
    low_gravity: bool = False
    radiation: int = Field(0, ge=0, le=4)
    jamming: bool = False


class ScenarioSpec(ChoosesPacks):
    format: Literal[1] = 1
    id: Id | None = None
    name: Name
    source: Origin | None = None
    summary: Sentence = ""
    generated: bool = False
    map: MapSource = None
    budget: Budget | None = None
    players: int = Field(2, ge=2, le=MOST_SEATS)
    sides: list[SideSpec] = Field(min_length=2, max_length=MOST_SEATS)
    neutral: list[Placement] = Field([], max_length=200)
    weather: WeatherSpec = WeatherSpec()
    fires: Area | None = None
    forbid: list[Annotated[UnitType | Literal["artillery"], Dashed]] = []
    carry_infantry: bool = Field(
        default=True, description="Whether a force's infantry must fit in its vehicles"
    )
    enemy_edge_destroys: bool = False
    victory: Annotated[Literal["points", "field"], Dashed] = "points"
    cloak_from: Rounds = 1
    turn_limit: Rounds = 30
    quiet_limit: Rounds = 10
    coached: bool = Field(default=False, description="Whether the table teaches it, and stops for each shot")
    briefing: Briefing = ""
    areas: HexAreaSpecs = {}
    objectives: ObjectiveSpecs = []

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if self.generated:
            return self
        if self.map is None:
            raise ValueError("map: is missing")
        for side in self.sides:
            if not side.zone:
                raise ValueError(f"sides: {side.name} has no zone")
        return self


class Settings(BattleSettings):
    budget: Budget | None = Field(
        None, title="Budget", description="Construction points (CP) for each side, ammunition included"
    )
    players: int | None = Field(
        None, ge=2, le=MOST_SEATS, title="Players", description="How many play, bots included"
    )
    map: MapSource = Field(
        None, title="Map", description="A stock map or a map file, in place of the scenario's"
    )
    turn_limit: Rounds | None = Field(None, title="Round limit", description="Points decide after this round")
    first_faction: Annotated[Faction | None, _picked(FACTIONS)] = Field(
        None,
        title="Side 1's faction",
        description="Buy its force from this faction",
        json_schema_extra=_labels((), **FACTION_NAMES),
    )
    second_faction: Annotated[Faction | None, _picked(FACTIONS)] = Field(
        None,
        title="Side 2's faction",
        description="Buy its force from this faction",
        json_schema_extra=_labels((), **FACTION_NAMES),
    )
    first_mission: Annotated[Mission | None, _picked(MISSIONS)] = Field(
        None,
        title="Side 1's mission",
        description="It is kept secret in the battle",
        json_schema_extra=_labels(MISSIONS),
    )
    second_mission: Annotated[Mission | None, _picked(MISSIONS)] = Field(
        None,
        title="Side 2's mission",
        description="It is kept secret in the battle",
        json_schema_extra=_labels(MISSIONS),
    )
    deployment: Annotated[Deployment | None, _picked(DEPLOYMENTS)] = Field(
        None,
        title="Deployment",
        description="Where the sides start, in the random scenario",
        json_schema_extra=_labels(DEPLOYMENTS),
    )
    environment: Annotated[Environment | None, _picked(ENVIRONMENTS)] = Field(
        None,
        title="Environment",
        description="The weather, or the kind of world",
        json_schema_extra=_labels(
            get_args(Environment),
            bad="Bad weather",
            terrible="Terrible weather",
            hostile="A hostile world",
            deadly="A deadly world",
            toxic="Toxic air",
        ),
    )
    wind: Face | None = Field(
        None,
        title="Wind",
        description="The direction in which it blows",
        json_schema_extra={"x-labels": {str(way): f"To the {name}" for way, name in enumerate(COMPASS, 1)}},
    )
