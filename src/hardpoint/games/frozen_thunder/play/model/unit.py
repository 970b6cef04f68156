"""A unit in battle."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from hardpoint.engine.fields import Fixed, InSight, Public, Shared, Stateful, Transient
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOTHING, NOWHERE, Order
from hardpoint.games.frozen_thunder.play.movement.move_types import (
    AIRCRAFT,
    ANY,
    BUILDING,
    DRONE,
    GRAV,
    OBJECT,
)


class Status(StrEnum):
    RESERVE = "reserve"
    ACTIVE = "active"
    CRIPPLED = "crippled"
    DESTROYED = "destroyed"
    SURRENDERED = "surrendered"
    ESCAPED = "escaped"
    EXITED = "exited"  # left the map for its mission
    DEPARTED = "departed"  # left it for an objective


RESERVE: Final = Status.RESERVE
ACTIVE: Final = Status.ACTIVE
CRIPPLED: Final = Status.CRIPPLED
DESTROYED: Final = Status.DESTROYED
SURRENDERED: Final = Status.SURRENDERED
ESCAPED: Final = Status.ESCAPED
EXITED: Final = Status.EXITED
DEPARTED: Final = Status.DEPARTED

# Heights, in levels above the ground.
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

# Systems are numbered: these three, then the weapons, then the point defence batteries.
PILOTING: Final = 0
SHIELDS: Final = 1
DRONE_CONTROL: Final = 2
FIRST_WEAPON: Final = 3


class Unit(Stateful):
    def __init__(self, number: int, name: str, design: Design, seat: int, team: int) -> None:
        self.id: Fixed[int] = number
        self.name: Fixed[str] = name
        self.design: Fixed[Design] = design
        self.seat: Fixed[int] = seat  # NOBODY if it is neutral, and its team likewise
        self.team: Fixed[int] = team

        self.status: Public[Status] = RESERVE
        self.hex: InSight[int] = NOWHERE  # also while it is carried
        self.facing: InSight[int] = 0
        self.turret: InSight[int] = 0  # clockwise from the hull's facing
        self.speed: InSight[int] = 0
        self.height: InSight[int] = LOW
        self.straight: InSight[int] = 0  # hexes since it last turned
        self.zone: InSight[int] = 0  # which of its side's zones it began in
        self.hidden: Public[bool] = False
        self.dug_in: InSight[bool] = False
        self.arrives: Public[int] = 0  # the round for which it waits in reserve; 0 is the set-up
        self.wakes: Public[int] = 0  # the first round in which it takes orders
        self.carrier: Public[int | None] = None
        self.berth: Public[int] = 0  # the carrier's cell that holds it

        self.wounds: Public[int] = 0
        self.hits: Public[Shared[list[int]]] = design.no_hits
        self.charge: Public[Shared[list[int]]] = design.full_charge  # by generator, in half points
        self.ammo: Public[Shared[list[int]]] = design.full_stores
        self.ready: Public[Shared[list[int]]] = design.all_ready  # by weapon, the tick from which it can fire
        self.deflectors: InSight[Shared[list[int]]] = (
            NOTHING  # the face that each covers; the front until they are set
        )
        self.burning: Public[Shared[list[int]]] = NOTHING
        self.control: Public[Transient[int]] = len(design.controls)  # those that work
        self.drives: Public[Transient[int]] = len(design.drives)
        self.holed: Public[Transient[bool]] = False  # a cell beside the crew has just been destroyed

        self.limit: Public[int] = ANY  # on its speed, after a mishap
        self.next_limit: Public[Transient[int]] = ANY
        self.faults: Public[int] = 0
        self.next_faults: Public[Transient[int]] = 0
        self.used: Public[Transient[int]] = 0  # a bit for each system that it has controlled this round
        self.powered: Public[Transient[int | None]] = None  # the round's first high-energy system
        self.saving: Public[Transient[bool]] = False  # at half power, its shields stay off for a weapon
        self.rammed: Public[Transient[bool]] = False  # this round, as is the next
        self.met: Public[Transient[bool]] = False  # a bearing was rolled for it
        self.slowed: Public[Transient[bool]] = False  # just now, so its order may be amended
        self.swing: Transient[int | None] = None  # the turn picked for its turret in this phase
        self.work: InSight[int] = 0  # rounds spent on end at one task
        self.work_target: InSight[int] = NOBODY
        self.turned: InSight[int] = -1  # the last round in which it turned
        self.scorched: InSight[bool] = False  # it ended the last round in the burning hex that it is in
        self.killer: Public[int | None] = None  # a team

        self.order: Transient[Order | None] = None
        self.shown: Transient[Shared[Unit | None]] = (
            None  # as others know it, while it declares fire in secret
        )

    def in_action(self) -> bool:
        return self.status is ACTIVE and self.hex != NOWHERE

    def on_map(self) -> bool:
        return self.hex != NOWHERE and (self.status is ACTIVE or self.status is CRIPPLED)

    def is_combatant(self) -> bool:
        """Whether it keeps its side in the battle."""
        move_type = self.design.move_type
        return move_type is not DRONE and move_type is not BUILDING and move_type is not OBJECT

    def is_aloft(self) -> bool:
        return self.height == POPPED_UP or self.design.move_type is AIRCRAFT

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
        lost = design.systems * (design.least_control - self.control) // design.least_control
        return design.systems - lost

    def can_control(self, system: int) -> bool:
        """Short of control spaces, its owner picks the round's systems by using them."""
        if self.control >= self.design.least_control or self.used >> system & 1:
            return True
        return self.used.bit_count() < self.usable_systems()

    def can_power(self, system: int) -> bool:
        return self.powered is None or self.powered == system or not self.at_half_power()

    def take_control(self, system: int) -> None:
        self.used |= 1 << system

    def draw_power(self, system: int) -> None:
        if self.powered is None:
            self.powered = system

    def can_steer(self) -> bool:
        return not self.faults & (NO_HELM | BREACHED) and self.can_control(PILOTING)

    def is_stretched(self) -> bool:
        """Whether it lacks the control or the power to run everything at once."""
        return self.control < self.design.least_control or self.at_half_power()

    def can_dive(self) -> bool:
        return self.design.move_type is GRAV or self.working(self.design.ballast) > 0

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
