"""A unit on a roster: its cells and loads as parts to repair, and its damage as a battle takes it."""

from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from hardpoint.base.json_types import Json
from hardpoint.base.models import FileModel, Name
from hardpoint.games.frozen_thunder.art.pictures import roster_card
from hardpoint.games.frozen_thunder.content.carried import Drones, cell_key, loads_of, read_spent
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.specs import AmmoSpec, PartSpec, UnitSpec
from hardpoint.games.frozen_thunder.play.model.unit import Unit, off_the_map
from hardpoint.plugin.campaigns.designs import LEAST_VALUE, Damage, Design, Part
from hardpoint.plugin.editor import content_of

DESIGN_VERSION = 1
REPAIR_SHARE = 0.5  # of the price when new
REFIT_SHARE = 3  # one cell in so many may change
WOUNDS = "wounds"
VITALS, OTHER, AMMUNITION, DRONES = "Control and drives", "Equipment", "Ammunition", "Drones"
GROUPS = {
    VITALS: ("control", "drive", "fuel"),
    "Weapons": ("weapon", "magazine", "fire-control", "turret-mount"),
    "Defences": ("shield", "deflector", "flicker", "ecm", "point-defence", "ghost", "thrusters"),
    "Armour": ("armour",),
}
GROUP_OF = {role: group for group, roles in GROUPS.items() for role in roles}
ORDER = ("Body", VITALS, "Weapons", AMMUNITION, "Defences", "Armour", DRONES, OTHER)
SCARS = ("control", "drive", "weapon")


class StoredDesign(FileModel):
    """`units` has the design under its `key`, and its drones."""

    version: int
    key: Name
    units: dict[str, UnitSpec]
    components: list[PartSpec] = []
    ammunition: list[AmmoSpec] = []

    @model_validator(mode="after")
    def _has_its_unit(self) -> Self:
        if self.key not in self.units:
            raise ValueError(f"units: has no {self.key}")
        return self


class RosterDesign(Design):
    """Its cost is the armed one, as a budget's is."""

    def __init__(self, stored: StoredDesign) -> None:
        self.stored = stored
        self.spec = spec = stored.units[stored.key]
        self.built = built = Workshop(stored.components, stored.ammunition, stored.units).design(stored.key)
        self.name, self.summary = spec.name, spec.summary
        self.cost = max(1, (built.price() + 50) // 100)
        self.file = content_of(spec.model_copy(update={"id": None, "source": None, "reconstruction": False}))
        carried = [unit for key, unit in stored.units.items() if key != stored.key]  # such as drones
        self.made_of = [*stored.components, *stored.ammunition, *carried]
        self.loads = loads_of(built)
        self._cells = {cell_key(cell): cell for cell in built.cells}
        self._scale = built.cost / max(1, sum(cell.part.cost for cell in built.cells))  # a ship costs half
        self.parts = sorted(self._parts(), key=lambda part: ORDER.index(part.group))
        self._worths = {part.key: part.worth for part in self.parts}

    def _parts(self) -> Iterator[Part]:
        def part(key: str, label: str, group: str, most: int, whole: float, scars: bool = False) -> Part:
            return Part(key, label, group, most, REPAIR_SHARE * whole / most, whole / most, scars)

        built = self.built
        if not built.cells:
            yield part(WOUNDS, "Wounds", "Body", built.points, built.cost)
        for key, cell in self._cells.items():
            if not cell.part.resistant:
                role, label = cell.part.role, f"{cell.part.name} ({key})"
                worth = cell.part.cost * self._scale
                yield part(key, label, GROUP_OF.get(role, OTHER), cell.toughness, worth, role in SCARS)
        for key, load in self.loads.items():
            place = cell_key(built.cells[load.cell]) if built.cells else f"store {(load.store or 0) + 1}"
            group = DRONES if load.drone else AMMUNITION
            yield part(key, f"{load.name} ({place})", group, load.count, load.count * load.cost / 100)

    def carried(self, damage: Damage) -> Json:
        """As the keys of a force's unit."""
        return {
            "hits": {key: count for key, count in damage.items() if count and key in self._cells},
            "spent": {key: count for key, count in damage.items() if count and key in self.loads},
            "wounds": damage.get(WOUNDS, 0),
        }

    def unit(self, damage: Damage) -> Unit:
        return off_the_map(self.built, [damage.get(key, 0) for key in self._cells], damage.get(WOUNDS, 0))

    def drones(self, damage: Damage) -> Drones:
        """Those that it could take into a battle."""
        unit = self.unit(damage)
        _, left = read_spent(self.built, self.carried(damage)["spent"])
        return [(berth, drone) for berth, drone in left if unit.survives(berth)]

    def harm(self, unit: Unit) -> dict[str, int]:
        """A unit's hits and wounds, without what it has spent."""
        taken = {**dict(zip(self._cells, unit.hits, strict=True)), WOUNDS: unit.wounds}
        return {key: count for key, count in taken.items() if count}

    def _lost(self, key: str, count: int) -> float:
        """One point is enough to stop any component but armour."""
        cell = self._cells.get(key)
        points = cell.toughness if count and cell is not None and not cell.part.solid else count
        return self._worths.get(key, 0.0) * points

    def value(self, damage: Damage) -> float:
        return max(self.cost * LEAST_VALUE, self.cost - sum(self._lost(*each) for each in damage.items()))

    def victory_points(self, damage: Damage) -> int:
        """Its dry cost, less what earlier battles took."""
        lost = sum(self._lost(key, count) for key, count in damage.items() if key not in self.loads)
        return round(max(self.built.cost * LEAST_VALUE, self.built.cost - lost))

    def unfit(self, damage: Damage) -> str:
        unit, built = self.unit(damage), self.built
        if unit.is_wrecked():
            return "wrecked"
        if built.least_control and not unit.control:
            return "no control space"
        return "no drive" if built.least_drives and not unit.drives else ""

    def refuses_refit(self, new: Design) -> str:
        assert isinstance(new, RosterDesign)
        words = {"name", "summary", "id", "source", "reconstruction", "limits", "faction"}
        if not self.built.cells or not new.built.cells:  # whose cost is whatever its file says
            same = self.spec.model_dump(exclude=words) == new.spec.model_dump(exclude=words)
            return "" if same else "A refit is only for a unit that is built on the template."
        if new.spec.type != self.spec.type:
            return "A refit cannot change the type of unit."
        if new.spec.minimum_control not in (None, self.spec.minimum_control):
            return "A refit cannot lower the control spaces that the hull needs."
        before, after = ({key: cell.part.code for key, cell in it._cells.items()} for it in (self, new))
        changed = sum(before.get(key) != after.get(key) for key in before | after)
        most = -(-len(before) // REFIT_SHARE)
        return f"One refit can change {most} of its cells, and this changes {changed}." * (changed > most)

    def picture(self, damage: Damage, team: int) -> str:
        return roster_card(self.unit(damage), team)
