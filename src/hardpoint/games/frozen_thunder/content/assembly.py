"""Working out all that follows from a design's cells: its cost, weapons, feeds and needs (chapter 8)."""

from collections import Counter
from collections.abc import Mapping

from hardpoint.games.frozen_thunder.content.specs import ANY_RANGE, Fitting, PartSpec, UnitSpec
from hardpoint.games.frozen_thunder.play.model.design import MAY, Cell, Design, Feed, Store, Weapon
from hardpoint.games.frozen_thunder.play.model.parts import (
    ALL_ROUND,
    EXTREME,
    FIXED,
    STANDARD,
    Ammo,
    Part,
    Profile,
    SpecialEffect,
)
from hardpoint.games.frozen_thunder.play.model.template import (
    FIRST_LANE,
    LANES,
    LAST_LANE,
    chance_of,
    exposed,
)
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.geometry.hexes import STEPS

ARCS = {"fixed": FIXED, "standard": STANDARD, "all-round": ALL_ROUND}
GROUPED = ("beam", "plasma", "gauss", "melee")
HIGH_ENERGY = ("beam", "plasma", "gauss")
REAR = 4


def make_part(spec: PartSpec) -> Part:
    part = Part(spec.code, spec.name, round(100 * spec.cost), spec.role, list(spec.traits))
    part.only = list(spec.only)
    part.points = spec.points
    part.holds = spec.holds
    part.rounds = spec.rounds
    part.speed = spec.speed
    return part


def in_hexes(written: int) -> int:
    return EXTREME if written == ANY_RANGE else written


def one_in_ten(count: int) -> int:
    return max(1, (count + 9) // 10)


def finish(design: Design) -> None:
    design.no_hits = [0] * len(design.cells)
    design.full_charge = [2 * design.cells[cell].part.points for cell in design.generators]
    design.full_stores = [store.count for store in design.stores]
    design.all_ready = [0] * len(design.weapons)
    for weapon in design.weapons:
        weapon.reach = max([weapon.range, *(feed.range for feed in weapon.feeds)])
    design.reach = max((weapon.reach for weapon in design.weapons if weapon.attacks), default=-1)
    design.firepower = sum(
        len(weapon.cells) * weapon.feeds[0].ammo.damage
        for weapon in design.weapons
        if weapon.attacks and weapon.feeds
    )
    design.deploys = any(not weapon.attacks for weapon in design.weapons)
    design.fires_at_hexes = any(weapon.ignites or weapon.is_artillery() for weapon in design.weapons)
    design.has_facings = bool(design.cells) or any(weapon.arc != ALL_ROUND for weapon in design.weapons)
    piloting, drone_control = not design.move_type.fixed, bool(design.drones)
    design.systems = len(design.weapons) + len(design.batteries) + piloting + drone_control
    drawn_on = Counter(store for weapon in design.weapons for feed in weapon.feeds for store in feed.stores)
    design.shares_stores = any(count > 1 for count in drawn_on.values())


class Assembly:
    """A design with what it was made from. `parts` and `fittings` go cell by cell."""

    def __init__(
        self,
        design: Design,
        spec: UnitSpec,
        cells: list[Cell],
        parts: list[PartSpec],
        fittings: list[Fitting],
        loads: Mapping[str, Ammo | Design],
    ) -> None:
        self.design = design
        self.spec = spec
        self.parts = parts
        self.fittings = fittings
        self.loads = loads
        design.cells = cells
        self._lay_out()
        self._sort_by_role()
        self._measure()
        self._stow()
        self._arm()
        finish(design)

    def with_role(self, role: str) -> list[int]:
        return [index for index, part in enumerate(self.parts) if part.role == role]

    def with_trait(self, trait: str) -> list[int]:
        return [index for index, part in enumerate(self.parts) if trait in part.traits]

    def labelled(self, label: str) -> list[int]:
        return [index for index, cell in enumerate(self.design.cells) if cell.label == label]

    def table_control(self) -> int:
        """Armour and rock need no control."""
        return one_in_ten(self.design.hull - len(self.with_role("armour")))

    def _lay_out(self) -> None:
        design = self.design
        for index, cell in enumerate(design.cells):
            (design.turret_layer if cell.turret else design.hull_layer)[cell.spot] = index
        crewed = self.with_trait("crewed")
        for cell, fitting in zip(design.cells, self.fittings, strict=True):
            layer = design.turret_layer if cell.turret else design.hull_layer
            cell.neighbours = [layer[cell.spot + step] for step in STEPS if cell.spot + step in layer]
            cell.beside_crew = any(neighbour in crewed for neighbour in cell.neighbours)
            cell.tuned = fitting.tuned or ""
        design.edge = sorted(exposed(design.hull_layer) + exposed(design.turret_layer))
        design.widths = [
            sum(
                chance_of(lane)
                for lane in range(FIRST_LANE, LAST_LANE + 1)
                if design.hull_lanes(face)[lane] or design.turret_lanes(face, 0)[lane]
            )
            for face in range(6)
        ]

    def _sort_by_role(self) -> None:
        design, role, trait = self.design, self.with_role, self.with_trait
        design.controls = role("control")
        design.drives = role("drive")
        design.deflectors = len(role("deflector"))
        design.generators = role("deflector") + role("shield")
        design.flickers = role("flicker")
        design.batteries = role("point-defence")
        design.ecm = role("ecm")
        design.ghosts = role("ghost")
        design.thrusters = role("thrusters")
        design.mounts = role("turret-mount") if design.turret_layer else []
        design.bays = role("bay")
        design.cargo = role("cargo")
        design.grapples = role("grapple")
        design.scanners = role("scanner")
        design.sweepers = role("sweeper")
        design.ballast = role("ballast") if design.move_type.naval else []
        design.firefighters = trait("firefighting")
        design.computer_controls = trait("computer")
        design.auxiliaries = trait("auxiliary")
        design.posts = trait("post")
        design.combustion = bool(design.drives) and set(design.drives) <= set(trait("combustion"))
        design.sealed = True

    def _measure(self) -> None:
        """A ship costs half, and the total is rounded once, with halves going up."""
        design = self.design
        design.hull = sum(not cell.part.external for cell in design.cells)
        listed = sum(cell.part.cost for cell in design.cells)
        design.cost = (listed + 100) // 200 if design.move_type.naval else (listed + 50) // 100
        design.top_speed = self.spec.top_speed or {"grav": 12, "ship": 1}.get(self.spec.type, 0)
        if design.move_type is not move_types.BUILDING:
            design.least_control = min(self.table_control(), self.spec.minimum_control or design.hull)
            design.least_drives = self.table_control() if design.move_type.fixed else one_in_ten(design.hull)

    def _stow(self) -> None:
        design = self.design
        for index, fitting in enumerate(self.fittings):
            for key, count in fitting.load.items():
                load = self.loads[key]
                if isinstance(load, Design):
                    design.drones += [(index, load)] * count
                    design.supplies += count * load.price()
                elif count:
                    design.stores.append(Store(index, load, count))
                    design.supplies += count * load.cost

    def groups(self) -> list[list[int]]:
        groups: dict[str | int, list[int]] = {}
        for index in self.with_role("weapon"):
            label = self.design.cells[index].label
            groups.setdefault(label if label and self.parts[index].family in GROUPED else index, []).append(
                index
            )
        return list(groups.values())

    def _arm(self) -> None:
        groups = self.groups()
        names = [self.fittings[cells[0]].name or self.parts[cells[0]].name for cells in groups]
        for place, cells in enumerate(groups):
            name = names[place]
            numbered = f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
            self.design.weapons.append(self._weapon(numbered, cells))

    def _weapon(self, name: str, cells: list[int]) -> Weapon:
        design, part, first = self.design, self.parts[cells[0]], self.design.cells[cells[0]]
        weapon = Weapon(name, part.family, cells, in_hexes(part.range))
        weapon.arc = ARCS[part.mount]
        weapon.direction = (self.fittings[cells[0]].arc or (REAR if part.family == "mine" else 1)) - 1
        weapon.turret = first.turret
        weapon.blind = sum(
            1 << side for side in range(6) if any(self._is_walled(cell, side) for cell in cells)
        )
        weapon.indirect = MAY if part.indirect else weapon.indirect
        weapon.high_energy = part.family in HIGH_ENERGY and "chemical" not in part.traits
        weapon.energy = weapon.high_energy or "energy" in part.traits
        weapon.ignites = part.family == "plasma"
        weapon.critical = SpecialEffect(part.critical) if part.critical else None
        weapon.salvo = part.salvo
        weapon.rate = part.rate
        weapon.computers = [
            cell for cell in self.with_role("fire-control") if first.label in self.fittings[cell].directs
        ]
        beside = {near for cell in cells for near in design.cells[cell].neighbours}
        magazines = (
            []
            if "no-feed" in part.traits
            else [cell for cell in self.with_role("magazine") if cell in beside]
        )
        if any(cell in cells for cell, _ in design.drones) and first.part.external:
            weapon.family, weapon.attacks = "hangar", False
        if weapon.family == "hangar":
            weapon.berths = cells + magazines
        elif part.holds:
            weapon.feeds = self._feeds(part, magazines + cells)
        else:
            ammo = Ammo(part.family, part.name, part.family, 1, list(map(Profile, part.profiles)))
            weapon.feeds = [Feed(ammo, [], ammo.profiles, weapon.range)]
        return weapon

    def _feeds(self, part: PartSpec, sources: list[int]) -> list[Feed]:
        """Magazines are drawn on first. The strongest conventional round heads the list."""
        feeds: dict[str, Feed] = {}
        for cell in sources:
            for index, store in enumerate(self.design.stores):
                if store.cell == cell and store.ammo.family == part.family:
                    profiles = list(map(Profile, part.profiles)) or store.ammo.profiles
                    feed = Feed(store.ammo, [], profiles, in_hexes(part.range))
                    feeds.setdefault(store.ammo.key, feed).stores.append(index)
        return sorted(feeds.values(), key=lambda feed: (feed.ammo.nuclear, -feed.ammo.damage))

    def _is_walled(self, index: int, side: int) -> bool:
        """Whether native rock lies in a hull weapon's line of fire."""
        design = self.design
        cell = design.cells[index]
        ahead = (design.hull_layer.get(cell.spot + STEPS[side] * step) for step in range(1, LANES))
        return not cell.turret and any(
            near is not None and "blocks" in self.parts[near].traits for near in ahead
        )
