"""The shapes of component and unit files. Records embed these, so a change must still read the old ones."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hardpoint.base.models import AnyCase, FileModel, Name, folded
from hardpoint.content.limits import SavedLimits
from hardpoint.content.sources import Origin


def _dashed(value: Any) -> Any:
    return folded(value).replace(" ", "-").replace("_", "-") if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _joined(value: Any) -> Any:
    return (
        "\n".join(value)
        if isinstance(value, list) and all(isinstance(line, str) for line in value)
        else value
    )


ANY_RANGE = 99
Dashed = BeforeValidator(_dashed)
OneOrMore = BeforeValidator(_listed)
Id = Annotated[Name, AnyCase]
Code = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9]{1,3}$"), AfterValidator(str.upper)]
Count = Annotated[int, Field(ge=0, le=1000)]
Cost = Annotated[float, Field(ge=0, le=100_000)]
Face = Annotated[int, Field(ge=1, le=6)]
Sentence = Annotated[str, Field(max_length=400)]
Picture = Annotated[str, Field(max_length=10_000), BeforeValidator(_joined)]
Faction = Annotated[Literal["unef", "sand", "unity", "mechnation", "kinsect", "raiders"], Dashed]
Profile = Annotated[
    Literal["sweep", "drill", "scatter", "explode", "envelop", "contact", "air-burst"], Dashed
]
Mount = Annotated[Literal["fixed", "standard", "all-round"], Dashed]
Range = Annotated[int, Field(ge=0, le=ANY_RANGE, description=f"{ANY_RANGE} is Extreme, and reaches any hex")]
Profiles = Annotated[list[Profile], OneOrMore]
UnitType = Annotated[
    Literal[
        "grav", "ship", "base", "building", "infantry", "marines", "jump", "tracked", "battle-tank",
        "wheeled", "civilian", "train", "tanker", "aircraft", "drone", "object",
    ],
    Dashed,
]  # fmt: skip
Role = Annotated[
    Literal[
        "armour", "shield", "deflector", "flicker", "ecm", "point-defence", "ghost", "thrusters", "weapon",
        "magazine", "fire-control", "turret-mount", "control", "drive", "fuel", "bay", "cargo", "grapple",
        "scanner", "sweeper", "repair", "burrowing", "stealth", "ballast", "passive",
    ],
    Dashed,
]  # fmt: skip
PartTrait = Annotated[
    Literal[
        "external", "resistant", "blocks", "tuned", "regenerating", "energy", "no-feed", "computer",
        "crewed", "auxiliary", "post", "firefighting", "combustion", "barracks", "chemical",
    ],
    Dashed,
]  # fmt: skip
UnitTrait = Annotated[
    Literal[
        "paints", "carrier", "sealed", "artillery", "point-defence", "finds-mines", "firefighting",
        "plough", "post", "cuts-routes", "crewless", "scenario-only",
    ],
    Dashed,
]  # fmt: skip
TEMPLATE_TYPES = ("grav", "ship", "base", "building")


class PartSpec(FileModel):
    code: Code
    name: Name
    source: Origin | None = None
    cost: Cost
    role: Role
    traits: list[PartTrait] = []
    only: list[UnitType] = Field([], description="The types of unit that may carry it; any, if none is given")
    points: Count = Field(0, description="That armour or a shield absorbs")
    holds: Count = Field(0, description="Rounds, mines or drones inside a weapon")
    rounds: Count = Field(0, description="That a grapple takes")
    speed: Count = Field(0, description="At which a grapple works")
    family: Annotated[
        Literal["", "beam", "plasma", "gauss", "melee", "missile", "mine", "hangar"], Dashed
    ] = ""
    mount: Mount = "standard"
    range: Range = 8
    profiles: Profiles = Field([], description="If none is given, the ammunition decides")
    critical: Annotated[Literal["", "disabling", "thermal", "meson", "gravitic"], Dashed] = ""
    indirect: bool = False
    salvo: int = Field(1, ge=1, le=10)
    rate: int = Field(1, ge=1, le=9, description="It fires once in this many rounds")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.role == "weapon") != bool(self.family):
            raise ValueError("a weapon has a family, and nothing else has")
        if self.family in ("beam", "plasma", "melee") and not self.profiles:
            raise ValueError("a weapon that takes no ammunition needs its profiles")
        if self.role in ("shield", "deflector") and not self.points:
            raise ValueError("a shield needs its points")
        return self


class AmmoSpec(FileModel):
    id: Id
    name: Name
    source: Origin | None = None
    family: Annotated[Literal["missile", "gauss", "mine"], Dashed]
    damage: int = Field(ge=1, le=100)
    profiles: Profiles = Field(min_length=1)
    cost: Cost
    space: int = Field(1, ge=1, le=100)
    intercept: int = Field(0, ge=0, le=10)
    nuclear: int = Field(0, ge=0, le=4)
    sea: bool = False
    airless: bool = Field(default=False, description="A missile that works in a vacuum")
    range: Range = 0  # if it flies further than its weapon's own


class Fitting(FileModel):
    """What a label in the picture stands for. Guns and beams that share a label are one weapon group."""

    code: Name = Field(title="Component", description="Its code or its name")
    name: Name | None = Field(None, description="What the log calls this weapon")
    arc: Face | None = Field(None, description="The face that a weapon points through: 1 is ahead")
    load: dict[Id, Count] = Field({}, max_length=30, description="Ammunition or drones, in each cell")
    directs: Annotated[list[Name], OneOrMore] = Field(
        [], description="The weapons of a fire control computer"
    )
    tuned: Annotated[Literal["beam", "plasma", "gauss", "missile", "melee"], Dashed] | None = Field(
        None, description="The family of weapons that an advanced shield resists"
    )


class GunSpec(FileModel):
    """A weapon of a unit that has no template."""

    name: Name
    family: Annotated[Literal["gun", "missile"], Dashed] = "gun"
    damage: int = Field(ge=1, le=30)
    range: Range
    mount: Mount = "all-round"
    arc: Face = Field(1, description="The face that a limited mount points through: 1 is ahead")
    profiles: Annotated[
        list[Annotated[Literal["sweep", "drill", "scatter", "explode"], Dashed]],
        OneOrMore,
        Field(min_length=1),
    ]
    shots: int | None = Field(None, ge=1, le=1000)
    indirect: Annotated[Literal["never", "may", "only"], Dashed] = "never"
    rate: int = Field(1, ge=1, le=9, description="It fires once in this many rounds")
    ignites: bool = False
    resupplied: bool = False


class UnitSpec(FileModel):
    """A design on the template has a `hull`. Any other unit has `points`, a `cost` and its `weapons`."""

    format: Literal[1] = 1
    id: Id | None = None
    name: Name
    summary: Sentence = ""
    source: Origin | None = None
    reconstruction: bool = Field(
        default=False, description="The book lists its parts, but the layout is ours"
    )
    type: UnitType = Field("grav", title="Type")
    faction: Faction | None = None
    hull: Picture = Field("", title="Hull", description="A line for each lane, with the nose to the left")
    turret: Picture = Field("", title="Turret", description="Drawn like the hull, and pivoting on its middle")
    parts: dict[
        Name, Annotated[Fitting, BeforeValidator(lambda v: {"code": v} if isinstance(v, str) else v)]
    ] = Field({}, max_length=200, title="Labels", description="What each label in the pictures stands for")
    minimum_control: int | None = Field(None, ge=1, le=17, description="A departure from the hull table")
    top_speed: int | None = Field(None, ge=0, le=24)
    least_speed: int = Field(0, ge=0, le=24)
    cost: int | None = Field(None, ge=0, le=100_000)
    points: int | None = Field(None, ge=1, le=10_000, description="The damage that destroys it")
    weapons: list[GunSpec] = Field([], max_length=8)
    traits: list[UnitTrait] = []
    reloads: Count = 0
    limits: SavedLimits = {}

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.hull.strip():
            self._check_template()
            self._spell_labels_as_drawn()
        else:
            self._check_small()
        return self

    def _spell_labels_as_drawn(self) -> None:
        """Letter case tells two labels apart. Where there is only one, any case will do."""
        drawn = {*f"{self.hull} {self.turret}".replace(",", " ").split()}

        def as_drawn(label: str) -> str:
            alike = [word for word in drawn if word.casefold() == label.casefold()]
            return alike[0] if len(alike) == 1 and alike[0] not in self.parts else label

        spelt = {label: as_drawn(label) for label in self.parts}
        for fitting in self.parts.values():
            for at, label in enumerate(fitting.directs):
                alike = [word for word in spelt.values() if word.casefold() == label.casefold()]
                fitting.directs[at] = alike[0] if len(alike) == 1 else label
        for label, word in spelt.items():
            self.parts[word] = self.parts.pop(label)

    def _check_template(self) -> None:
        if self.type not in TEMPLATE_TYPES:
            raise ValueError(f"only these types are built on the template: {', '.join(TEMPLATE_TYPES)}")
        for key in ("cost", "points", "weapons", "traits", "reloads", "least_speed"):
            if getattr(self, key) not in (None, 0, []):
                raise ValueError(
                    f"{key}: is for units that have no hull; a design's comes from its components"
                )
        if self.top_speed is not None and not (self.type == "grav" and 1 <= self.top_speed <= 12):
            raise ValueError("top_speed: only a grav tank may state one, from 1 to 12")

    def _check_small(self) -> None:
        if self.type in ("grav", "ship", "base") or self.turret.strip() or self.parts:
            raise ValueError("hull: is missing")
        if self.cost is None or self.points is None:
            raise ValueError("a unit with no hull needs its cost and its points")
        most = {"building": 0, "object": 0, "tanker": 1, "aircraft": 24}.get(self.type, 3)
        top = self.top_speed or 0
        if top > most or 12 < top < 24 or (most and not top):
            raise ValueError(
                f"top_speed: should be {'1 to 12, or 24' if most == 24 else f'{min(1, most)} to {most}'}"
            )
        if self.least_speed > (top if self.type == "aircraft" else 0) or (
            top == 24 and self.least_speed < 24
        ):
            raise ValueError("least_speed: is for aircraft, at most their top speed, and 24 if that is 24")
        unfaced = ("infantry", "marines", "jump", "drone", "building", "object")
        if self.type in unfaced and any(gun.mount != "all-round" for gun in self.weapons):
            raise ValueError("weapons: only a vehicle has a facing, so any other unit's mount is all-round")
        if any(gun.resupplied and gun.shots is None for gun in self.weapons):
            raise ValueError("weapons: one that is resupplied needs its shots")
