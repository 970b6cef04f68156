"""A BattleFrame on a roster: its cards as they are stored, and what they cost to mend."""

import math
from collections import Counter
from typing import Literal, Self

from pydantic import model_validator

from hardpoint.base.models import FileModel, folded
from hardpoint.content.references import Reference
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_frame, make_system
from hardpoint.games.battlechrome.content.specs import FrameSpec, SystemSpec, UnitSpec
from hardpoint.games.battlechrome.play.legality import part_price, price
from hardpoint.games.battlechrome.play.model import parts
from hardpoint.games.battlechrome.tools.campaign.picture import roster_picture
from hardpoint.plugin.campaigns.designs import Damage, Design, Fate, Part
from hardpoint.plugin.designer import content_of

FRAME = "frame"  # the key of the Frame card's part
REPAIR = 0.5  # of a card's price
SALVAGE = 0.25  # of the price of the cards that a wreck leaves
MOST_GROUPS = 8
ROLES = ("Weapons", "Defences", "Armor", "Utilities")  # in the order of repair


class StoredDesign(FileModel):
    version: Literal[1]
    unit: UnitSpec
    frame: FrameSpec
    systems: list[SystemSpec]

    @model_validator(mode="after")
    def _has_its_cards(self) -> Self:
        named = sorted(system.name for system in self.systems)
        if self.unit.frame != self.frame.name or named != sorted(set(self.unit.systems)):
            raise ValueError("its cards are not those that its unit names")
        return self


def stored_design(source: Reference) -> StoredDesign:
    content = catalogue()
    unit = content.unit(source)
    frame = content.frames[folded(unit.frame)]
    systems = [content.systems[folded(name)] for name in dict.fromkeys(unit.systems)]
    return StoredDesign.model_construct(
        version=1,
        unit=unit.model_copy(update={"limits": {}}),
        frame=frame,
        systems=systems,
    )


def key_of(system: str) -> str:
    return f"system:{system}"


def _role(system: parts.System) -> int:
    return 0 if system.weapon else 1 if system.defence else 2 if system.is_armor else 3


def _can_harm(design: parts.Design) -> bool:
    return any(it.weapon and not it.weapon.webs and it.mass <= design.integrity for it in design.weapons)


class RosterFrame(Design):
    def __init__(self, stored: StoredDesign) -> None:
        self.stored = stored
        unit, systems = stored.unit, {spec.name: make_system(spec) for spec in stored.systems}
        self.whole = parts.Design(unit.name, make_frame(stored.frame), [systems[it] for it in unit.systems])
        self.name = unit.name
        self.cards: list[FrameSpec | SystemSpec] = [stored.frame, *stored.systems]
        self.made_of = self.cards
        counted = Counter(unit.systems).items()
        listed = ", ".join(name if copies == 1 else f"{name} ×{copies}" for name, copies in counted)
        self.summary = f"{unit.frame}: {listed or 'no Systems'}"
        self.cost = max(1, math.ceil(price(self.whole)))
        self.file = content_of(unit, "systems")
        self.parts = self._parts()

    def _parts(self) -> list[Part]:
        frame, kinds = self.whole.frame, parts.kinds(self.whole.systems)
        found = [Part(FRAME, f"{frame.name} Frame", "Frame", 1, frame.cost * REPAIR, frame.cost, scars=True)]
        for system in sorted(kinds, key=_role):
            group = system.name if len(kinds) < MOST_GROUPS else ROLES[_role(system)]
            cost, copies = (
                part_price(system, frame, generation_prices=False),
                self.whole.systems.count(system),
            )
            found.append(
                Part(key_of(system.name), system.name, group, copies, cost * REPAIR, cost, scars=True)
            )
        return found

    def missing(self, damage: Damage) -> list[parts.System]:
        systems = self.whole.systems
        return [
            system
            for system in parts.kinds(systems)
            for _ in range(min(systems.count(system), damage.get(key_of(system.name), 0)))
        ]

    def left(self, damage: Damage) -> parts.Design:
        systems = self.whole.systems.copy()
        for system in self.missing(damage):
            parts.take(systems, system)
        return parts.Design(self.name, self.whole.frame, systems)

    def unfit(self, damage: Damage) -> str:
        if damage.get(FRAME):
            return "a wrecked Frame"
        return (
            "no weapon that does Damage" if _can_harm(self.whole) and not _can_harm(self.left(damage)) else ""
        )

    def salvage(self, damage: Damage, fate: Fate) -> float:
        """The book keeps a destroyed Frame's System cards in play for this."""
        return SALVAGE * (price(self.whole) - (self.whole.frame.cost if fate is Fate.DESTROYED else 0))

    def refuses_refit(self, new: Design) -> str:
        assert isinstance(new, RosterFrame)
        if new.stored.frame.name != self.stored.frame.name:
            return f"A refit changes only Systems, so the Frame must stay a {self.stored.frame.name}."
        return ""

    def picture(self, damage: Damage, team: int) -> str:
        return roster_picture(self.left(damage), self.missing(damage), bool(damage.get(FRAME)), team)
