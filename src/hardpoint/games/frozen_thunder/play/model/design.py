"""A unit's design: cells on the template, or a pool of points. It never changes in battle."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from hardpoint.games.frozen_thunder.play.model.parts import ALL_ROUND, Ammo, Part, Profile, SpecialEffect
from hardpoint.games.frozen_thunder.play.model.template import Lanes, lay_lanes
from hardpoint.games.frozen_thunder.play.movement.move_types import MoveType
from hardpoint.geometry.hexes import axial

STANDARD_RANGE: Final = 8
BUILT_IN: Final = -1  # stands for the cell of a small unit's equipment, which cannot be hit


class Indirect(StrEnum):
    """Whether a weapon fires indirectly."""

    NEVER = "never"
    MAY = "may"
    ONLY = "only"


NEVER: Final = Indirect.NEVER
MAY: Final = Indirect.MAY
ONLY: Final = Indirect.ONLY


class Cell:
    def __init__(self, part: Part, q: int, r: int, turret: bool, label: str, place: str) -> None:
        self.part = part
        self.q = q
        self.r = r
        self.spot = axial(q, r)
        self.turret = turret
        self.label = label  # as the design file marks it
        self.place = place  # where the design file has it
        self.toughness = part.toughness()
        self.neighbours: list[int] = []  # on its own layer
        self.tuned = ""  # the family of weapons that an advanced shield resists
        self.beside_crew = False


class Store:
    """Rounds of one kind, in one cell."""

    def __init__(self, cell: int, ammo: Ammo, count: int) -> None:
        self.cell = cell
        self.ammo = ammo
        self.count = count


class Feed:
    """A kind of shot that a weapon can make, and the stores that it draws on, in order. None: no limit."""

    def __init__(self, ammo: Ammo, stores: list[int], profiles: list[Profile], reach: int) -> None:
        self.ammo = ammo
        self.range = max(reach, ammo.range)
        self.stores = stores
        self.profiles = profiles


class Weapon:
    """One attack: a group of like components, a launcher, a hangar, or a small unit's gun."""

    def __init__(self, name: str, family: str, cells: list[int], reach: int) -> None:
        self.name = name
        self.family = family
        self.cells = cells
        self.range = reach
        self.reach = reach  # with the ammunition that flies furthest
        self.arc = ALL_ROUND
        self.direction = 0
        self.turret = False
        self.blind = 0  # a bit for each side on which free rock stands in its way
        self.indirect: Indirect = NEVER
        self.high_energy = False
        self.energy = False  # lost when power fails
        self.ignites = False
        self.critical: SpecialEffect | None = None
        self.salvo = 1
        self.rate = 1  # it fires once in this many rounds
        self.feeds: list[Feed] = []
        self.computers: list[int] = []
        self.berths: list[int] = []  # the cells from which it launches drones
        self.attacks = family not in ("mine", "hangar")
        self.resupplied = False

    def is_artillery(self) -> bool:
        """Whether it can put a barrage on a hex."""
        return self.indirect is ONLY or (self.indirect is MAY and self.range > STANDARD_RANGE)


class Design:
    """The lists of ints name cells by what they do."""

    def __init__(self, name: str, move_type: MoveType) -> None:
        self.name = name
        self.move_type = move_type
        self.key = ""  # its stock id, if it has one
        self.cost = 0  # dry, in CP
        self.supplies = 0  # ammunition and drones, in hundredths of a CP
        self.top_speed = 0
        self.least_speed = 0
        self.points = 0  # that destroy a small unit
        self.hull = 0
        self.least_control = 0
        self.least_drives = 0
        self.systems = 0
        self.reach = -1  # of its longest weapon
        self.deploys = False  # mines or drones
        self.shares_stores = False
        self.fires_at_hexes = False  # with plasma, flame or artillery
        self.has_facings = False  # a template, or a weapon with a limited arc
        self.firepower = 0  # the points of all its weapons together
        self.sealed = False
        self.crewless = False
        self.combustion = False
        self.paints = False
        self.finds_mines = False
        self.cuts_routes = False
        self.reloads: int | None = None  # the store from which it resupplies others

        self.cells: list[Cell] = []
        self.hull_layer: dict[int, int] = {}
        self.turret_layer: dict[int, int] = {}
        self.weapons: list[Weapon] = []
        self.stores: list[Store] = []
        self.drones: list[tuple[int, Design]] = []  # each with its berth

        self.controls: list[int] = []
        self.drives: list[int] = []
        self.generators: list[int] = []  # deflectors first, then all-round shields
        self.deflectors = 0
        self.flickers: list[int] = []
        self.batteries: list[int] = []
        self.ecm: list[int] = []
        self.ghosts: list[int] = []
        self.thrusters: list[int] = []
        self.mounts: list[int] = []
        self.bays: list[int] = []
        self.cargo: list[int] = []
        self.grapples: list[int] = []
        self.scanners: list[int] = []
        self.sweepers: list[int] = []
        self.ballast: list[int] = []
        self.firefighters: list[int] = []
        self.computer_controls: list[int] = []
        self.auxiliaries: list[int] = []
        self.posts: list[int] = []
        self.edge: list[int] = []
        self.widths: list[int] = [100] * 6  # by face, the chance in a hundred that a lane holds something

        self.no_hits: list[int] = []
        self.full_charge: list[int] = []
        self.full_stores: list[int] = []
        self.all_ready: list[int] = []
        self._lanes: dict[int, Lanes] = {}

    def hull_lanes(self, face: int) -> Lanes:
        return self._lanes_of(self.hull_layer, 36 + face, face, 0)

    def turret_lanes(self, face: int, turns: int) -> Lanes:
        return self._lanes_of(self.turret_layer, 6 * turns + face, face, turns)

    def _lanes_of(self, layer: dict[int, int], key: int, face: int, turns: int) -> Lanes:
        lanes = self._lanes.get(key)
        if lanes is None:
            lanes = self._lanes[key] = lay_lanes(layer, face, turns)
        return lanes

    def one_in_ten(self) -> int:
        """The ghost fields, or thrusters, that it takes to cover this hull."""
        return (self.hull + 9) // 10

    def price(self) -> int:
        """What it takes from a budget, in hundredths of a CP."""
        return 100 * self.cost + self.supplies
