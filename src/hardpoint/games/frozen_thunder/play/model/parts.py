"""Components and ammunition (8.1). Costs are in hundredths of a CP, so that sums are exact."""

from enum import StrEnum
from typing import Final


class Profile(StrEnum):
    """How an attack's points are spread over the template (4.4)."""

    SWEEP = "sweep"
    DRILL = "drill"
    SCATTER = "scatter"
    EXPLODE = "explode"
    ENVELOP = "envelop"
    TANDEM = "tandem"
    SWATH = "swath"  # shared among all the lanes: a crash, or a cluster bomb
    CONTACT = "contact"  # the two ways to set off a nuclear warhead
    AIR_BURST = "air-burst"


SWEEP: Final = Profile.SWEEP
DRILL: Final = Profile.DRILL
SCATTER: Final = Profile.SCATTER
EXPLODE: Final = Profile.EXPLODE
ENVELOP: Final = Profile.ENVELOP
TANDEM: Final = Profile.TANDEM
SWATH: Final = Profile.SWATH
CONTACT: Final = Profile.CONTACT
AIR_BURST: Final = Profile.AIR_BURST


class SpecialEffect(StrEnum):
    """The table of criticals on which a weapon rolls (4.6)."""

    DISABLING = "disabling"
    THERMAL = "thermal"
    MESON = "meson"
    GRAVITIC = "gravitic"


class Munition(StrEnum):
    """What a strike delivers (4.10)."""

    CLUSTER = "cluster"
    INCENDIARY = "incendiary"
    SMOKE = "smoke"
    MINES = "mines"
    NUCLEAR = "nuclear"
    PENETRATOR = "penetrator"
    HIGH_EXPLOSIVE = "high-explosive"
    FLECHETTE = "flechette"
    TANDEM = "tandem"


# An arc is its half-width in 24ths of a turn, the unit of a bearing.
FIXED: Final = 0
STANDARD: Final = 4
ALL_ROUND: Final = 12

HITS_TO_DESTROY: Final = 3
MAGAZINE_SPACE: Final = 100
EXTREME: Final = 999  # a range beyond any map (4.2)


class Ammo:
    """What one shot delivers. A weapon that needs no ammunition has one of these all the same."""

    def __init__(self, key: str, name: str, family: str, damage: int, profiles: list[Profile]) -> None:
        self.key = key
        self.name = name
        self.family = family
        self.damage = damage
        self.profiles = profiles
        self.cost = 0
        self.space = 1  # in a magazine
        self.intercept = 0  # point defence stops it on this or less
        self.nuclear = 0
        self.sea = False
        self.needs_air = False
        self.range = 0  # if it flies further than its weapon's own range


class Part:
    """A kind of component. What `points` and `holds` count depends on its role."""

    def __init__(self, code: str, name: str, cost: int, role: str, traits: list[str]) -> None:
        self.code = code
        self.name = name
        self.cost = cost
        self.role = role
        self.traits = traits
        self.external = "external" in traits
        self.resistant = "resistant" in traits
        self.solid = role == "armour"
        self.only: list[str] = []  # the types of unit that may carry it; any, if empty
        self.points = 0
        self.holds = 0
        self.rounds = 0  # to take hold of a load
        self.speed = 0  # at which it can do so

    def toughness(self) -> int:
        if self.solid:
            return max(1, self.points)
        return 1 if self.external else HITS_TO_DESTROY
