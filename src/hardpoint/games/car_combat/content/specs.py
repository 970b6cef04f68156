"""The shapes of the car game's files. Records embed these, so a change must still read the old ones."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from hardpoint.base.errors import unknown
from hardpoint.base.models import AnyCase, FileModel, Name, Sentence
from hardpoint.content.limits import SavedLimits
from hardpoint.content.objectives.region_spec import RegionSpecs
from hardpoint.content.objectives.spec import Briefing, ObjectiveSpecs
from hardpoint.content.sources import BattleSettings, Origin, OwnId, bare_name
from hardpoint.games.car_combat.play.decks import cards, faults

MOST_PLAYERS = 6
MOST_FITTINGS = 20  # in one deck
BRITISH = {"armour": "armor", "centre": "center"}
PART_KINDS = [*cards.CREW, *cards.GUNS, *cards.DISPENSERS, *cards.EQUIPMENT, cards.ARMOR, cards.REACTIVE]
STARTING_FAULTS = faults.named(
    faults.HALF_ACCELERATION | faults.FRAGILE_ENGINE | faults.SMOKING_ENGINE | faults.ENGINE_DESTROYED
    | faults.RADIATOR_LEAK | faults.LOSING_FUEL | faults.NO_SPECIALS | faults.STEERING_LOCKED
    | faults.STEERING_WANDERS | faults.TIRES_DESTROYED,
    faults.OF_VEHICLE,
)  # fmt: skip


@lru_cache(maxsize=512)
def spelling(name: str) -> str:
    """Letter case, spaces, punctuation and British spelling make no difference to a name."""
    return bare_name(name).replace("tyre", "tire").replace("centre", "center")


def one_of(what: str, names: Sequence[str]) -> BeforeValidator:
    def read(value: Any) -> str:
        for name in names:
            if isinstance(value, str) and spelling(name) == spelling(value):
                return str(name)
        raise unknown(what, value, names)

    return BeforeValidator(read)


def unless_given(default: Any, **more: Any) -> Any:
    """A key that a set-up holds only if it is used, since the lab knows a stopped run by its set-up."""
    return Field(default, exclude_if=lambda value: value == default, **more)


Count = Annotated[int, Field(ge=0, le=30)]
Points = Annotated[int, Field(ge=0, le=10_000)]
Centimetres = Annotated[float, Field(ge=0, le=1000)]
Speed = Annotated[int, Field(ge=0, le=14)]
Heading = Annotated[float, Field(ge=-360, le=360)]
ChassisCards = Annotated[
    list[Annotated[str, one_of("chassis card", cards.CHASSIS_CARDS)]], Field(max_length=40)
]
LostCards = dict[Annotated[str, one_of("card", [*cards.CHASSIS_CARDS, cards.ARMOR, cards.REACTIVE])], Count]
Fittings = Annotated[list[Name], Field(max_length=MOST_FITTINGS)]
Look = Annotated[Literal["buggy", "coupe", "sedan", "pickup", "van", "rig"], AnyCase]


class PartSpec(FileModel):
    name: Name
    card: Annotated[str, one_of("kind of part", PART_KINDS)]
    cost: Points = 0
    load: Points = 0
    damage: Annotated[int, Field(ge=0, le=12)] = 0
    ammo: Annotated[int, Field(ge=0, le=99)] = 0
    range: Annotated[int, Field(ge=0, le=1000)] = 0
    source: Origin | None = None


class _EitherSpelling(FileModel):
    @model_validator(mode="before")
    @classmethod
    def _american_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        respelt = {BRITISH.get(str(key).strip().casefold(), key): value for key, value in data.items()}
        return respelt if len(respelt) == len(data) else data


class ByDeck(_EitherSpelling):
    front: Count = Field(0, title="Front")
    right: Count = Field(0, title="Right")
    rear: Count = Field(0, title="Rear")
    left: Count = Field(0, title="Left")
    center: Count = Field(0, title="Center")


class ChassisSpec(_EitherSpelling):
    name: Name
    look: Look = "sedan"
    cost: Points = 0
    capacity: Points
    seats: Annotated[int, Field(ge=1, le=8)] = 2
    turret_guns: Count = 0
    armor_limit: Count = 6
    length: Annotated[float, Field(ge=3, le=14)] = 7
    width: Annotated[float, Field(ge=2, le=6)] = 3
    weight: Annotated[int, Field(ge=1, le=9)] = 2
    top_speed: Annotated[int, Field(ge=1, le=24)]
    acceleration: Annotated[int, Field(ge=1, le=12)]
    maneuverability: Annotated[int, Field(ge=15, le=180)]
    grip: Count
    front: ChassisCards = []
    right: ChassisCards = []
    rear: ChassisCards = []
    left: ChassisCards = []
    center: ChassisCards = []
    blanks: ByDeck = ByDeck()
    source: Origin | None = None

    def cards_in(self, deck: str) -> list[str]:
        return [*getattr(self, deck), *[cards.NOTHING] * getattr(self.blanks, deck)]


class UnitSpec(_EitherSpelling):
    id: OwnId = None
    name: Name = Field(title="Name")
    note: Sentence = Field("", title="Note", description="A line about the vehicle, for lists and sheets.")
    chassis: Name = Field(
        title="Chassis", description="It sets the handling, the capacity and the first cards."
    )
    front: Fittings = Field([], title="Front", description="The parts and people in the front deck.")
    right: Fittings = Field([], title="Right", description="The parts and people in the right deck.")
    rear: Fittings = Field([], title="Rear", description="The parts and people in the rear deck.")
    left: Fittings = Field([], title="Left", description="The parts and people in the left deck.")
    center: Fittings = Field([], title="Center", description="The parts and people in the center deck.")
    turret: Fittings = Field([], title="Turret", description="Guns in a turret, which is added and paid for.")
    armor: ByDeck = Field(ByDeck(), title="Armor plates", description="How many go in each deck.")
    reactive: ByDeck = Field(ByDeck(), title="Reactive armor", description="How many go in each deck.")
    limits: SavedLimits = {}
    source: Origin | None = None


class ObstacleSpec(FileModel):
    """A `tank` and `tires` are round, and as wide as they are long."""

    kind: Annotated[Literal["barrier", "container", "building", "tank", "tires"], AnyCase]
    x: Centimetres
    y: Centimetres
    length: Annotated[float, Field(ge=1, le=1000)]
    width: Annotated[float, Field(ge=1, le=1000)] = 2
    heading: Heading = 0


class StartSpec(FileModel):
    """Where a seat's vehicle begins, and the damage that it has taken already."""

    x: Centimetres
    y: Centimetres
    heading: Heading = 0
    speed: Speed | None = unless_given(None)
    faults: list[Annotated[str, one_of("fault", STARTING_FAULTS)]] = unless_given([], max_length=10)
    lost: dict[Annotated[str, one_of("deck", cards.LOCATIONS)], LostCards] = unless_given({})


class GunmanSpec(FileModel):
    seat: Annotated[int, Field(ge=0, le=1, json_schema_extra={"x-counts": "seats"})]
    x: Centimetres
    y: Centimetres


class Settings(BattleSettings):
    players: int = Field(2, ge=2, le=MOST_PLAYERS, title="Players", description="Each drives one vehicle.")
    budget: Points = Field(100, title="Budget", description="The most that one vehicle may cost.")
    turn_limit: int = Field(
        40,
        ge=1,
        le=200,
        title="Turn limit",
        description="After this turn, the side in the best condition wins.",
    )


class ScenarioSpec(Settings):
    id: Name | None = None
    name: Name
    summary: Sentence = ""
    ground: Annotated[Literal["arena", "yard", "highway"], AnyCase] = "arena"
    width: Annotated[float, Field(ge=40, le=400)] = 120
    height: Annotated[float, Field(ge=40, le=400)] = 90
    free_for_all: bool = Field(default=False, description="Otherwise the seats alternate between two sides.")
    forces: Annotated[list[Name], Field(max_length=MOST_PLAYERS)] = []
    starts: Annotated[list[StartSpec], Field(min_length=2, max_length=MOST_PLAYERS)]
    start_speed: Speed = 3
    first_seat: Annotated[int, Field(ge=0, lt=MOST_PLAYERS)] | None = unless_given(
        None, json_schema_extra={"x-counts": "seats"}
    )
    coached: bool = unless_given(
        default=False, description="The goal leads a duel step by step, as in the lesson."
    )
    finish: Centimetres = 0
    obstacles: Annotated[list[ObstacleSpec], Field(max_length=60)] = []
    gunmen: Annotated[list[GunmanSpec], Field(max_length=12)] = []
    briefing: Briefing = ""
    areas: RegionSpecs = {}
    objectives: ObjectiveSpecs = []
    source: Origin | None = None
