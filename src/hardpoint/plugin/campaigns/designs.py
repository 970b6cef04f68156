"""What a roster entry is: a design, and a count of the damage to each of its parts."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from pydantic import BaseModel

from hardpoint.base.json_types import Json

Damage = Mapping[str, int]  # by `Part.key`. A part that is whole is left out

LEAST_VALUE = 0.25  # of its cost, however badly a unit is damaged
SCRAP, HULK = 0.15, 0.3  # of its value, for a destroyed and a disabled unit


@dataclass(frozen=True)
class Part:
    """Something that can be damaged or used up, by 1 to `most` points."""

    key: str  # it is stored, so it is never reworded
    label: str  # no two of a design's are alike
    group: str  # what one press of Repair mends. A design should have no more than about eight
    most: int
    price: float  # to mend one point
    worth: float  # what one point takes off the unit's value
    scars: bool = False  # true if its loss belongs in the unit's story

    @property
    def name(self) -> str:
        """Its label, less whatever follows in brackets to tell it from its twins."""
        return self.label.partition(" (")[0]


class Fate(StrEnum):
    SURVIVED = "survived"  # or it never came on
    ESCAPED = "escaped"  # it left the table under its own power
    DISABLED = "disabled"  # it is out of the fight, and belongs to whoever wins
    DESTROYED = "destroyed"


class Design(ABC):
    """One unit as it is when new. It is immutable, reads no catalogue, and is opened once."""

    name: str
    summary: str
    cost: int  # at least 1. Money, values and limits are all counted in it
    parts: Sequence[Part]  # in the order in which they are best repaired
    made_of: Sequence[BaseModel] = ()  # its parts, as the catalogue had them. A refit adds no homemade one
    file: Json  # what the game's designer opens, and `CampaignRules.design` reads

    def value(self, damage: Damage) -> float:
        lost = sum(part.worth * damage.get(part.key, 0) for part in self.parts)
        return max(self.cost * LEAST_VALUE, self.cost - lost)

    def unfit(self, damage: Damage) -> str:
        """Why it cannot fight until it is repaired, such as "no engine". A whole unit always can."""
        return ""

    def salvage(self, damage: Damage, fate: Fate) -> float:
        """What the winner gets for it, once it is lost."""
        return self.value(damage) * (SCRAP if fate is Fate.DESTROYED else HULK)

    def refuses_refit(self, new: Design) -> str:
        """Why it cannot be rebuilt so, in a sentence."""
        return ""

    @abstractmethod
    def picture(self, damage: Damage, team: int) -> str:
        """An SVG document for a roster's card, about 3 wide to 2 high, which shows the damage."""


@dataclass(frozen=True)
class Edge:
    """A pilot's small advantage. It is a house rule, and shows by name in the odds and the log."""

    id: str  # it is stored
    name: str
    text: str  # what it does, in one short sentence
    share: float  # of a unit's cost, which it adds to the unit's value


@dataclass(frozen=True)
class Fighter:
    """A unit as it goes into a battle. No other on either side has its `name`."""

    name: str
    design: Design
    damage: Damage = field(default_factory=dict)
    pilot: str = ""
    edges: Sequence[str] = ()


@dataclass(frozen=True)
class Outcome:
    """What a battle did to a `Fighter`. The `damage` includes what it came with."""

    fate: Fate
    damage: Damage
    kills: int = 0  # enemy fighters that it destroyed or disabled
