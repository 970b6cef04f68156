"""The shapes of BattleChrome's files. Records embed these, so a change must still read the old ones."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from hardpoint.base.models import AnyCase, FileModel, Name, Sentence, folded
from hardpoint.content.limits import SavedLimits
from hardpoint.content.objectives.spec import MOST_AREAS, Briefing, ObjectiveSpecs, Which, distinct_areas
from hardpoint.content.sources import BattleSettings, Origin, OwnId
from hardpoint.games.battlechrome.content.own_pictures import Picture
from hardpoint.games.battlechrome.play.model.deck import Zone
from hardpoint.games.battlechrome.play.model.mission import BRANCHES, LINE_LENGTH, BoardShape
from hardpoint.games.battlechrome.play.model.parts import WeaponKind
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT

Count = Annotated[int, Field(ge=0, le=99)]
Shift = Annotated[int, Field(ge=-99, le=99)]
Cost = Annotated[float, Field(ge=0, le=1_000_000)]
Kind = Annotated[WeaponKind, AnyCase]
Against = Annotated[Literal["all", "cannon", "missile", "laser", "melee", "web"], AnyCase]
DamageFrom = Annotated[Literal["all", "cannon", "missile", "laser", "melee"], AnyCase]
Prices = Annotated[Literal["list", "generation"], AnyCase]


def _number_or(*words: str) -> BeforeValidator:
    def read(value: Any) -> Any:
        text = folded(str(value))
        for word in words:
            if text == word.casefold():
                return word
        if text.lstrip("+-").isdecimal() and len(text) <= 3 and abs(int(text)) < 100:
            return int(text)
        raise ValueError(f"should be a whole number under 100, or {' or '.join(map(repr, words))}")

    return BeforeValidator(read)


AmountSpec = Annotated[int | str, _number_or("X", "-X")]
Lifted = BeforeValidator(lambda value: None if folded(str(value)) in ("", "none") else value)


def _one_or_each(kind: Any) -> BeforeValidator:
    """One limit for all, or a list with one for each side. An error speaks only of the form given."""
    limit = Annotated[kind | None, Lifted]
    one: TypeAdapter[Any] = TypeAdapter(limit)
    each: TypeAdapter[Any] = TypeAdapter(Annotated[list[limit], Field(min_length=2, max_length=6)])

    def read(value: Any) -> Any:
        if not isinstance(value, list | tuple):
            return one.validate_python(value)
        if any(isinstance(item, bool) for item in value):
            raise ValueError("should hold numbers, not true or false")
        return each.validate_python(value)

    return BeforeValidator(read)


class Entry(FileModel):
    name: Name
    source: Origin | None = None  # by default, that of its file


class FrameSpec(Entry):
    aliases: list[Name] = []
    control: Count
    silhouette: Shift
    integrity: Count
    generation: Count
    hardpoints: Count
    cost: Cost


class WeaponSpec(FileModel):
    kind: Kind
    ranges: list[Count] = Field(min_length=1, max_length=12)
    accuracy: Shift
    damage: Annotated[int | str, _number_or("integrity")]
    rate: int = Field(default=1, ge=1, le=30)


class DefenceSpec(FileModel):
    stops: dict[DamageFrom, Count] = {}
    hits: Count = 0
    save: int = Field(default=0, ge=0, le=10)
    silhouette: Shift = 0


class PassiveSpec(FileModel):
    armor: dict[DamageFrom, Count] = {}
    silhouette: Shift = 0
    speed: Count = 0
    boost: Count = 0
    integrity: Count = 0


class SystemSpec(Entry):
    aliases: list[Name] = []
    generation: Count
    mass: Count
    cost: Cost | None = None
    frame_share: Cost | None = None
    unique: bool = False
    art: Name = "gear"
    picture: Picture = ""
    weapon: WeaponSpec | None = None
    defence: DefenceSpec | None = None
    passive: PassiveSpec | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if (self.cost is None) == (self.frame_share is None):
            raise ValueError("needs either a cost or a frame_share")
        if (self.passive is None) == (self.weapon is None and self.defence is None):
            raise ValueError("must be passive, or else a weapon, a defence or both")
        return self


class TerrainSpec(Entry):
    zone: Annotated[Zone, AnyCase]
    art: Name = "plain"
    picture: Picture = ""
    sequence: list[int]
    strategic: Count
    armor: Count
    burned: int = Field(ge=1, le=99)
    cover: dict[Against, Shift] = {}
    absorbs: dict[DamageFrom, Count] = {}
    vantage: Shift = 0
    speed: Shift = 0
    control: Shift = 0
    draw: Shift = 0

    @model_validator(mode="after")
    def _is_a_sequence(self) -> Self:
        if sorted(self.sequence) != [1, 2, 3, 4, 5, 6]:
            raise ValueError("its sequence must hold each of the numbers 1 to 6 once")
        return self


class UnitSpec(Entry):
    id: OwnId = None
    note: Sentence = ""
    frame: Name
    systems: list[Name] = Field(default=[], max_length=200)
    limits: SavedLimits = {}


class Settings(BattleSettings):
    """What can be changed for one battle. Whatever is not given stays as the scenario has it."""

    budget: Annotated[Cost | list[Cost | None] | None, _one_or_each(Cost)] = Field(
        default=None,
        title="Budget",
        description="For each pilot; in a Tournament, for each side. Sides may differ: 25, 45.",
        json_schema_extra={"x-empty": "No limit", "x-each": True},
    )
    generation: Annotated[Count | list[Count | None] | None, _one_or_each(Count)] = Field(
        default=None,
        title="Generation",
        description="The newest equipment allowed. Sides may differ: 1, none.",
        json_schema_extra={"x-empty": "Any", "x-each": True},
    )
    turn_limit: Annotated[Annotated[int, Field(ge=1, le=500)] | None, Lifted] = Field(
        default=30,
        title="Turn limit",
        description="Victory points decide after this turn.",
        json_schema_extra={"x-empty": "No limit"},
    )
    minutes: Annotated[Annotated[int, Field(ge=1, le=1440)] | None, Lifted] = Field(
        default=None,
        title="Minutes",
        description="At the table, Victory points decide after so many real minutes.",
        json_schema_extra={"x-empty": "No limit"},
        exclude_if=lambda minutes: minutes is None,
    )
    prices: Prices = Field(
        default="list", title="Prices", description="At Generation prices, a card costs Cost × Generation."
    )
    defender: Annotated[Annotated[int, Field(ge=0, le=1)] | None, Lifted] = Field(
        default=None,
        title="Defender",
        description="The side that defends. Otherwise the sides roll for it.",
        json_schema_extra={"x-empty": "Rolled", "x-counts": "sides"},
    )
    players: int = Field(default=2, ge=2, le=6, description="How many pilots take part, from 2 to 6.")

    def by_side(self) -> dict[str, int]:
        """The settings that are given as a list, and its length."""
        given = {"budget": self.budget, "generation": self.generation}
        return {name: len(value) for name, value in given.items() if isinstance(value, list)}


class PilotSpec(FileModel):
    place: Count
    hand: list[Name] = Field(default=[], max_length=HAND_LIMIT)
    unit: UnitSpec | None = None


class OpeningSpec(FileModel):
    """A position that takes the place of the Mission Briefing."""

    terrain: list[Name] = Field(min_length=2, max_length=LINE_LENGTH)
    pilots: list[PilotSpec] = Field(min_length=2, max_length=6)
    initiative: Name | None = None
    deck: list[Name] | None = None
    coached: bool = Field(default=False, description="The goal leads a duel step by step, as in the lesson.")

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        laid = [folded(name) for name in [*self.terrain, self.initiative] if name is not None]
        if len(set(laid)) < len(laid):
            raise ValueError("names a Terrain card twice, and there is one of each")
        if any(pilot.place >= len(self.terrain) for pilot in self.pilots):
            raise ValueError(f"a pilot's place must be from 0 to {len(self.terrain) - 1}")
        if len({pilot.unit is None for pilot in self.pilots}) > 1:
            raise ValueError("either every pilot has a unit, or none has")
        return self


Area = Annotated[
    list[Which],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    Field(min_length=1, max_length=18),
]


class ScenarioSpec(Entry, Settings):
    id: Name | None = None
    summary: Sentence = ""
    board: Annotated[BoardShape, AnyCase] = Field(
        default=BoardShape.LINE,
        description="A dealt line, a branch for each pilot, or a line that the Defenders choose.",
    )
    scoring: Annotated[Literal["standard", "battery"], AnyCase] = Field(
        default="standard", description="In a Battery, only Terrain scores."
    )
    burning: bool = Field(default=False, description="Terrain can be Attacked and Burned.")
    budget_per: Annotated[Literal["pilot", "side"], AnyCase] = "pilot"
    junk_yard: bool = Field(default=False, description="Frames are built from dealt scrap, after haggling.")
    forces: list[Name] = Field(default=[], max_length=6)
    opening: OpeningSpec | None = Field(default=None, exclude_if=lambda opening: opening is None)
    briefing: Briefing = ""
    areas: Annotated[dict[Name, Area], AfterValidator(distinct_areas)] = Field(
        default={},
        max_length=MOST_AREAS,
        exclude_if=lambda areas: not areas,
        description="Each is a list of Terrain cards: by place on the board, counted from 0, or by name",
    )
    objectives: ObjectiveSpecs = []

    def own_units(self) -> list[UnitSpec]:
        """Those that are written out in its opening."""
        return [pilot.unit for pilot in self.opening.pilots if pilot.unit] if self.opening else []

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.scoring == "battery" and (not self.burning or self.board is BRANCHES):
            raise ValueError('battery scoring needs burning = true, and a "line" or "chosen" board')
        if self.junk_yard and (self.forces or self.budget_per == "side"):
            raise ValueError("a junk yard has no forces, and its budget is for each pilot")
        if self.opening and (self.junk_yard or self.board is not BoardShape.LINE):
            raise ValueError('an opening needs a "line" board, and no junk yard')
        if self.forces and self.own_units():
            raise ValueError("its opening has units, so it cannot have forces too")
        return self
