"""Action cards and Terrain cards. All are immutable, and built from a small vocabulary."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from hardpoint.games.battlechrome.play.model.parts import ByKind, WeaponKind

# The windows in which an Action card can be played, as bits.
INITIATIVE: Final = 1  # once the Initiative Sequence is known
MOVE: Final = 2  # before your own move
MOVED: Final = 4  # just after an opponent's move
COMBAT: Final = 8  # at your own chance to Attack
ATTACKING: Final = 16
DEFENDING: Final = 32
RECOVERY: Final = 64  # before cards are drawn

WINDOWS: Final = {
    "initiative": INITIATIVE,
    "move": MOVE,
    "moved": MOVED,
    "combat": COMBAT,
    "attacking": ATTACKING,
    "defending": DEFENDING,
    "recovery": RECOVERY,
}

ATTACK_EFFECTS: Final = (
    "accuracy", "edge", "damage", "webbing", "shots", "reach", "pierce", "expose", "reroll", "reroll_hits",
    "cancel",
)  # fmt: skip
ATTACK_MEASURES: Final = ("cover", "rate", "mass", "foe_cards")


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    PURPLE = "purple"
    GREEN = "green"
    GOLD = "gold"


class Zone(StrEnum):
    BORDER = "border"
    TRANSIT = "transit"
    CORE = "core"


@dataclass(eq=False)
class Amount:
    """A plain number, or a multiple of the card's X."""

    plain: int
    per_x: int

    def at(self, x: int) -> int:
        return self.plain + self.per_x * x


@dataclass(eq=False)
class Condition:
    measure: str
    low: int | None
    high: int | None


@dataclass(eq=False)
class Card:
    """An Action card. A green one's effects fall on an opponent, and any other's on whoever plays it."""

    name: str
    colour: Colour
    copies: int
    windows: int
    effects: list[tuple[str, Amount]]
    x: str | None
    conditions: list[Condition]
    weapons: list[WeaponKind]
    you_save: Amount | None
    foe_saves: Amount | None
    art: str
    picture: str

    def __post_init__(self) -> None:
        self.hostile = self.colour is Colour.GREEN
        self.alters_attack = any(effect in ATTACK_EFFECTS for effect, _ in self.effects)
        measures = [self.x or "", *[condition.measure for condition in self.conditions]]
        about_foe = any(measure.startswith("foe_") for measure in measures)
        range_to_foe = "range" in measures and bool(self.windows & ~(ATTACKING | DEFENDING))
        self.needs_foe = self.hostile or self.foe_saves is not None or about_foe or range_to_foe


@dataclass(eq=False)
class Terrain:
    """A Terrain card. `cover` and `absorbs` are by kind of weapon, and help a Frame that stands on it."""

    name: str
    zone: Zone
    sequence: list[int]
    strategic: int
    armor: int
    burned: int
    cover: ByKind
    absorbs: ByKind
    vantage: int
    speed: int
    control: int
    draw: int
    art: str
    picture: str = ""
