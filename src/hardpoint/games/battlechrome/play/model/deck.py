"""Action cards and Terrain cards. All are immutable, and built from a small vocabulary."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from hardpoint.games.battlechrome.play.model.parts import ByKind, WeaponKind, by_slot

# The windows in which an Action card can be played, as bits.
INITIATIVE: Final = 1  # once the Initiative Sequence is known
MOVE: Final = 2  # before your own move
MOVED: Final = 4  # just after an opponent's move
COMBAT: Final = 8  # at your own chance to Attack
ATTACKING: Final = 16
DEFENDING: Final = 32
RECOVERY: Final = 64  # before cards are drawn
HIT: Final = 128  # after your Attack has hit a Frame
WAS_HIT: Final = 256

WINDOWS: Final = {
    "initiative": INITIATIVE,
    "move": MOVE,
    "moved": MOVED,
    "combat": COMBAT,
    "attacking": ATTACKING,
    "defending": DEFENDING,
    "hit": HIT,
    "was_hit": WAS_HIT,
    "recovery": RECOVERY,
}

ATTACK_EFFECTS: Final = (
    "accuracy", "edge", "damage", "webbing", "shots", "reach", "pierce", "expose", "reroll", "reroll_hits",
    "cancel",
)  # fmt: skip
ATTACK_MEASURES: Final = ("cover", "rate", "mass", "foe_cards")
RATINGS: Final = ("speed", "control", "silhouette", "armor")
MOST_TURNS: Final = 9  # for which an effect can last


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
class Clause:
    """What a card or one of its steps does: `effects`, or `steps` in sequence or as a `choice`."""

    conditions: list[Condition]
    weapons: list[WeaponKind]
    you_save: Amount | None
    foe_saves: Amount | None
    whom: str
    effects: list[tuple[str, Amount]]
    turns: int  # 0 unless its effects last
    steps: list[Clause]
    choice: bool
    otherwise: list[Clause]

    def __post_init__(self) -> None:
        self.alters_attack = not self.turns and any(effect in ATTACK_EFFECTS for effect, _ in self.effects)
        self.counters = any(effect == "counter" for effect, _ in self.effects)
        self.on_frames = [it for it in self.effects if self.turns or it[0] not in ATTACK_EFFECTS]

    def with_parts(self) -> list[Clause]:
        return [self, *[clause for part in self.steps + self.otherwise for clause in part.with_parts()]]


@dataclass(eq=False)
class Card:
    """An Action card. The conditions of its `body` say whether it can be played at all."""

    name: str
    colour: Colour
    copies: int
    windows: int
    x: str | None
    body: Clause
    text: str
    manual: bool
    art: str
    picture: str

    def __post_init__(self) -> None:
        clauses = self.body.with_parts()
        self.effects = [effect for clause in clauses for effect in clause.effects]  # all that it might do
        self.draws = any(effect == "draw" for effect, _ in self.effects)
        self.hostile = any(clause.whom in ("foe", "there") and not clause.steps for clause in clauses)
        measures = [self.x or "", *[test.measure for clause in clauses for test in clause.conditions]]
        about_foe = any(measure.startswith("foe_") for measure in measures)
        range_to_foe = "range" in measures and bool(self.windows & ~(ATTACKING | DEFENDING))
        self.needs_foe = self.hostile or about_foe or range_to_foe or any(map(_acts_on_foe, clauses))


def _acts_on_foe(clause: Clause) -> bool:
    shifts = any(effect in ("push", "pull") for effect, _ in clause.effects)
    return clause.foe_saves is not None or (shifts and clause.whom == "you")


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

    def __post_init__(self) -> None:
        self.cover_for = by_slot(self.cover)
        self.absorbs_for = by_slot(self.absorbs)
