"""A unit in battle."""

from __future__ import annotations

from typing import Final

from hardpoint.games.frozen_thunder.play.design import Design
from hardpoint.games.frozen_thunder.play.gaits import AIRCRAFT, ANY, BUILDING, DRONE, OBJECT
from hardpoint.games.frozen_thunder.play.orders import NOBODY, NOTHING, NOWHERE, Order

RESERVE: Final = 0
ACTIVE: Final = 1
CRIPPLED: Final = 2
DESTROYED: Final = 3
SURRENDERED: Final = 4
ESCAPED: Final = 5
EXITED: Final = 6  # left the map for its mission
STATUSES: Final = ["reserve", "active", "crippled", "destroyed", "surrendered", "escaped", "exited"]

SUBMERGED: Final = -1
LOW: Final = 0
POPPED_UP: Final = 1

# What can be wrong with a unit for one round.
NO_HELM: Final = 1
NO_POWER: Final = 2
NO_SHIELDS: Final = 4
BREACHED: Final = 8
ON_AUXILIARY: Final = 16
FAULTS: Final = ["drive controls", "power", "shields", "hull breach", "main computer"]

# Systems are numbered: these two, then the weapons, then the point defence batteries.
PILOTING: Final = 0
SHIELDS: Final = 1
FIRST_WEAPON: Final = 2


class Unit:
    """Its lists are replaced and never changed, so copies share them."""

    def __init__(self, number: int, name: str, design: Design, seat: int, team: int) -> None:
        self.id = number
        self.name = name
        self.design = design
        self.seat = seat  # NOBODY if it is neutral, and its team likewise
        self.team = team

        self.status = RESERVE
        self.hex = NOWHERE  # also while it is carried
        self.facing = 0
        self.turret = 0  # clockwise from the hull's facing
        self.speed = 0
        self.height = LOW
        self.straight = 0  # hexes since it last turned
        self.hidden = False
        self.dug_in = False
        self.arrives = 0  # the round for which it waits in reserve; 0 is the set-up
        self.wakes = 0  # the first round in which it takes orders
        self.carrier = NOBODY
        self.berth = 0  # the carrier's cell that holds it

        self.wounds = 0
        self.hits = design.no_hits
        self.charge = design.full_charge  # by generator, in half points
        self.ammo = design.full_stores
        self.ready = design.all_ready  # by weapon, the tick from which it can fire
        self.deflectors = NOTHING  # the face that each covers; the front until they are set
        self.burning = NOTHING
        self.control = len(design.controls)  # those that work
        self.drives = len(design.drives)
        self.holed = False  # a cell beside the crew has just been destroyed

        self.limit = ANY  # on its speed, after a mishap
        self.next_limit = ANY
        self.faults = 0
        self.next_faults = 0
        self.used = 0  # a bit for each system that it has controlled this round
        self.powered = NOBODY  # the first high-energy system that it has run this round
        self.work = 0  # rounds spent on end at one task
        self.work_target = NOBODY
        self.turned = -1  # the last round in which it turned
        self.scorched = False  # it ended the last round in a burning hex
        self.killer = NOBODY  # a team

        self.order: Order | None = None
        self.shown: Unit | None = None  # as others know it, while it declares fire in secret

    def copy(self) -> Unit:
        twin = Unit(self.id, self.name, self.design, self.seat, self.team)
        twin.status = self.status
        twin.hex = self.hex
        twin.facing = self.facing
        twin.turret = self.turret
        twin.speed = self.speed
        twin.height = self.height
        twin.straight = self.straight
        twin.hidden = self.hidden
        twin.dug_in = self.dug_in
        twin.arrives = self.arrives
        twin.wakes = self.wakes
        twin.carrier = self.carrier
        twin.berth = self.berth
        twin.wounds = self.wounds
        twin.hits = self.hits
        twin.charge = self.charge
        twin.ammo = self.ammo
        twin.ready = self.ready
        twin.deflectors = self.deflectors
        twin.burning = self.burning
        twin.control = self.control
        twin.drives = self.drives
        twin.holed = self.holed
        twin.limit = self.limit
        twin.next_limit = self.next_limit
        twin.faults = self.faults
        twin.next_faults = self.next_faults
        twin.used = self.used
        twin.powered = self.powered
        twin.work = self.work
        twin.work_target = self.work_target
        twin.turned = self.turned
        twin.scorched = self.scorched
        twin.killer = self.killer
        twin.order = self.order
        twin.shown = self.shown
        return twin

    def in_action(self) -> bool:
        return self.status == ACTIVE and self.hex != NOWHERE

    def on_map(self) -> bool:
        return self.hex != NOWHERE and (self.status == ACTIVE or self.status == CRIPPLED)

    def is_combatant(self) -> bool:
        """Whether it keeps its side in the battle."""
        gait = self.design.gait
        return gait is not DRONE and gait is not BUILDING and gait is not OBJECT

    def is_aloft(self) -> bool:
        return self.height == POPPED_UP or self.design.gait is AIRCRAFT

    def works(self, cell: int) -> bool:
        return cell < 0 or self.hits[cell] == 0

    def working(self, cells: list[int]) -> int:
        count = 0
        for cell in cells:
            if cell < 0 or self.hits[cell] == 0:
                count += 1
        return count

    def survives(self, cell: int) -> bool:
        return cell < 0 or self.hits[cell] < self.design.cells[cell].toughness

    def set_hits(self, hits: list[int]) -> None:
        self.hits = hits
        self.control = self.working(self.design.controls)
        self.drives = self.working(self.design.drives)

    def points_left(self) -> int:
        left = self.design.points - self.wounds
        for cell in range(len(self.hits)):
            left += self.design.cells[cell].toughness - self.hits[cell]
        return left

    def is_wrecked(self) -> bool:
        if not self.design.cells:
            return self.wounds >= self.design.points
        for cell in self.design.hull_layer.values():
            part = self.design.cells[cell].part
            if not part.solid and not part.external and self.survives(cell):
                return False
        return True

    def is_mission_killed(self) -> bool:
        design = self.design
        return (design.least_control > 0 and self.control == 0) or (
            design.least_drives > 0 and self.drives == 0
        )

    def at_half_power(self) -> bool:
        return self.design.least_drives > 1 and self.drives <= self.design.least_drives // 2

    def top_speed(self) -> int:
        """What its working drives allow, whatever the ground and the weather."""
        top = self.design.top_speed
        return top // 2 if top > 1 and self.at_half_power() else top

    def usable_systems(self) -> int:
        design = self.design
        if self.control >= design.least_control:
            return ANY + design.systems
        return design.systems * self.control // design.least_control

    def can_control(self, system: int) -> bool:
        """Short of control spaces, its owner picks the round's systems by using them."""
        if self.control >= self.design.least_control or self.used >> system & 1:
            return True
        return self.used.bit_count() < self.usable_systems()

    def without_piloting(self) -> Unit:
        """As others must reckon its spare control, since a turn still to come is part of a secret order."""
        if self.control >= self.design.least_control or not self.used >> PILOTING & 1:
            return self
        twin = self.copy()
        twin.used &= ~(1 << PILOTING)
        return twin

    def can_power(self, system: int) -> bool:
        return self.powered == NOBODY or self.powered == system or not self.at_half_power()

    def take_control(self, system: int) -> None:
        self.used |= 1 << system

    def draw_power(self, system: int) -> None:
        if self.powered == NOBODY:
            self.powered = system

    def can_steer(self) -> bool:
        return not self.faults & (NO_HELM | BREACHED) and self.can_control(PILOTING)

    def can_shoot(self) -> bool:
        return not self.faults & BREACHED or self.working(self.design.computer_controls) > 0


def off_the_map(design: Design, hits: list[int], wounds: int = 0) -> Unit:
    """A unit of no side, to ask what a design can do with this damage."""
    unit = Unit(0, design.name, design, NOBODY, NOBODY)
    unit.set_hits(hits)
    unit.wounds = wounds
    return unit


def changed(values: list[int], index: int, value: int) -> list[int]:
    twin = values.copy()
    twin[index] = value
    return twin
