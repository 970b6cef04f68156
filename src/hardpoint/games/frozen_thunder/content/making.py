"""From specs to the plain objects that the rules use."""

from collections import Counter
from collections.abc import Iterable, Mapping

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.content.sources import bare_name, id_of
from hardpoint.games.frozen_thunder.content.assembly import ARCS, Assembly, finish, in_hexes, make_part
from hardpoint.games.frozen_thunder.content.layout import marks
from hardpoint.games.frozen_thunder.content.specs import AmmoSpec, Fitting, GunSpec, PartSpec, UnitSpec
from hardpoint.games.frozen_thunder.play.model.design import (
    BUILT_IN,
    Cell,
    Design,
    Feed,
    Indirect,
    Store,
    Weapon,
)
from hardpoint.games.frozen_thunder.play.model.parts import Ammo, Profile
from hardpoint.games.frozen_thunder.play.movement import move_types

BY_NAME = {move_type.name: move_type for move_type in move_types.MOVE_TYPES}
ANTI_TANK = 6  # what point defence needs against a small unit's missile
PLOUGH_COST = 3
REMEMBERED = 24


def make_ammo(spec: AmmoSpec) -> Ammo:
    ammo = Ammo(spec.id, spec.name, spec.family, spec.damage, list(map(Profile, spec.profiles)))
    ammo.cost = round(100 * spec.cost)
    ammo.space = spec.space
    ammo.intercept = spec.intercept
    ammo.nuclear = spec.nuclear
    ammo.sea = spec.sea
    ammo.range = in_hexes(spec.range)
    ammo.needs_air = spec.family == "missile" and not spec.airless
    return ammo


def with_plough(spec: UnitSpec) -> UnitSpec:
    if "plough" in spec.traits:
        return spec
    if spec.type not in ("tracked", "battle-tank", "wheeled"):
        raise InputError(f"{spec.name}: only a tank or a LAV can be fitted with a plough")
    update = {"traits": [*spec.traits, "plough"], "cost": (spec.cost or 0) + PLOUGH_COST}
    return spec.model_copy(update=update)


class Workshop:
    """Builds designs from one stock of components, ammunition and drones."""

    def __init__(
        self, parts: Iterable[PartSpec], ammo: Iterable[AmmoSpec], units: Mapping[str, UnitSpec]
    ) -> None:
        self.parts = {spec.code: spec for spec in parts}
        self.ammo = {spec.id: spec for spec in ammo}
        self.units = units
        self._by_spelling = {
            bare_name(word): spec for spec in self.parts.values() for word in (spec.name, spec.code)
        }
        self._recent: dict[str, Assembly] = {}
        self._designs: dict[tuple[str, bool], Design] = {}

    def design(self, key: str, plough: bool = False) -> Design:
        if (key, plough) not in self._designs:
            if key not in self.units:
                raise unknown("unit", key, self.units)
            spec = with_plough(self.units[key]) if plough else self.units[key]
            design = self._designs[key, plough] = (
                self._assemble(spec, spec.name).design if spec.hull.strip() else _small(spec)
            )
            design.key = key
        return self._designs[key, plough]

    def build(self, spec: UnitSpec, where: str) -> Design:
        return self.assemble(spec, where).design if spec.hull.strip() else _small(spec)

    def assemble(self, spec: UnitSpec, where: str) -> Assembly:
        """Remembered, since one edit in the designer reads, checks, prices and draws the same design."""
        text = spec.model_dump_json()
        assembly = self._recent.get(text)
        if assembly is None:
            if len(self._recent) >= REMEMBERED:
                self._recent = {}
            assembly = self._recent[text] = self._assemble(spec, where)
        return assembly

    def _assemble(self, spec: UnitSpec, where: str) -> Assembly:
        try:
            cells, fittings = self._cells(spec)
            loads = {
                key: self._load(key, label) for label, fitting in spec.parts.items() for key in fitting.load
            }
        except InputError as error:
            raise InputError("\n".join(f"{where}: {line}" for line in str(error).splitlines())) from None
        parts = [self.parts[cell.part.code] for cell in cells]
        return Assembly(Design(spec.name, BY_NAME[spec.type]), spec, cells, parts, fittings, loads)

    def _load(self, key: str, label: str) -> Ammo | Design:
        drones = [name for name, spec in self.units.items() if spec.type == "drone"]
        drone = key if key in drones else next((name for name in drones if id_of(name) == id_of(key)), "")
        if key not in self.ammo and not drone:
            raise InputError(
                f"parts, {label}, load: {unknown('ammunition or drone', key, [*self.ammo, *drones])}"
            )
        return make_ammo(self.ammo[key]) if key in self.ammo else self.design(drone)

    def part(self, word: str, place: str, labels: Iterable[str] = ()) -> PartSpec:
        if bare_name(word) not in self._by_spelling:
            known = [*self.parts, *labels, *(spec.name for spec in self.parts.values())]
            raise InputError(
                f"{place}: {unknown('component or label' if labels else 'component', word, known)}"
            )
        return self._by_spelling[bare_name(word)]

    def _cells(self, spec: UnitSpec) -> tuple[list[Cell], list[Fitting]]:
        """Labels are told apart by letter case. Codes are not."""
        coded = {
            label: self.part(fitting.code, f"parts, {label}, code") for label, fitting in spec.parts.items()
        }
        cells, fittings, errors = [], [], []
        for layer, picture in (("hull", spec.hull), ("turret", spec.turret)):
            for mark in marks(picture, layer):
                try:
                    part = coded.get(mark.word) or self.part(mark.word, mark.place, coded or ["."])
                except InputError as error:
                    errors.append(str(error))
                    continue
                label = mark.word if mark.word in coded else ""
                cells.append(Cell(make_part(part), mark.q, mark.r, layer == "turret", label, mark.place))
                fittings.append(spec.parts.get(label) or Fitting(code=part.code))
        drawn = Counter(cell.label for cell in cells)
        errors += [
            f"parts, {label}: no cell is marked with it" for label in coded if not drawn[label] and not errors
        ]
        for label, fitting in spec.parts.items():
            errors += [
                f"parts, {label}, directs: {unknown('label', other, coded)}"
                for other in fitting.directs
                if other not in coded
            ]
        if not errors and not any(not cell.turret for cell in cells):
            errors.append("hull: has no components")
        if errors:
            raise InputError("\n".join(errors[:8]))
        return cells, fittings


def _small(spec: UnitSpec) -> Design:
    design = Design(spec.name, BY_NAME[spec.type])
    design.cost = spec.cost or 0
    design.points = spec.points or 0
    design.top_speed = spec.top_speed or 0
    design.least_speed = spec.least_speed
    design.sealed = "sealed" in spec.traits
    design.crewless = "crewless" in spec.traits or design.move_type is move_types.DRONE
    design.combustion = design.move_type.vehicle
    design.paints = "paints" in spec.traits
    design.finds_mines = "finds-mines" in spec.traits
    design.cuts_routes = "cuts-routes" in spec.traits
    for trait, cells in (
        ("carrier", design.bays),
        ("point-defence", design.batteries),
        ("firefighting", design.firefighters),
        ("plough", design.sweepers),
        ("post", design.posts),
    ):
        if trait in spec.traits:
            cells.append(BUILT_IN)
    design.weapons = [_gun(design, gun) for gun in spec.weapons]
    if spec.reloads:
        design.reloads = len(design.stores)
        design.stores.append(Store(BUILT_IN, Ammo("reloads", "Reloads", "reloads", 0, []), spec.reloads))
    finish(design)
    return design


def _gun(design: Design, spec: GunSpec) -> Weapon:
    weapon = Weapon(spec.name, spec.family, [BUILT_IN], in_hexes(spec.range))
    weapon.arc, weapon.direction = ARCS[spec.mount], spec.arc - 1
    weapon.indirect = Indirect(spec.indirect)
    weapon.rate = spec.rate
    weapon.ignites = spec.ignites
    weapon.resupplied = spec.resupplied
    ammo = Ammo(
        folded(spec.name).replace(" ", "-"),
        spec.name,
        spec.family,
        spec.damage,
        list(map(Profile, spec.profiles)),
    )
    if spec.family == "missile":
        ammo.intercept = ANTI_TANK
        ammo.needs_air = True
    stores = [] if spec.shots is None else [len(design.stores)]
    weapon.feeds = [Feed(ammo, stores, ammo.profiles, weapon.range)]
    if spec.shots is not None:
        design.stores.append(Store(BUILT_IN, ammo, spec.shots))
    return weapon
