"""The whole state of a battle."""

from __future__ import annotations

from enum import StrEnum
from typing import Final, NamedTuple

from hardpoint.engine.fields import Fixed, Public, Shared, Stateful, Transient
from hardpoint.games.frozen_thunder.play.actions import Enter, Strike
from hardpoint.games.frozen_thunder.play.model.design import Feed
from hardpoint.games.frozen_thunder.play.model.orders import NOTHING, NOWHERE
from hardpoint.games.frozen_thunder.play.model.parts import DRILL, Profile
from hardpoint.games.frozen_thunder.play.model.scenario import Entry, Minefield, Mission, Scenario
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES


class ShotKind(StrEnum):
    ATTACK = "fire"
    RAM = "ram"
    LAY = "lay"
    LAUNCH = "launch"
    RELEASE = "drop"


ATTACK: Final = ShotKind.ATTACK
RAM: Final = ShotKind.RAM
LAY: Final = ShotKind.LAY
LAUNCH: Final = ShotKind.LAUNCH
RELEASE: Final = ShotKind.RELEASE


class Shot:
    """Something declared in a phase. Its strength and accuracy are fixed then, whatever befalls its unit."""

    def __init__(self, kind: ShotKind, unit: int, weapon: int, target: int, feed: Feed | None) -> None:
        self.kind = kind
        self.unit = unit
        self.weapon = weapon
        self.target = target
        self.feed = feed
        self.hex = NOWHERE
        self.profile: Profile = DRILL  # this and the rest matter only to an attack
        self.points = 0
        self.accuracy = 0
        self.terms: list[tuple[str, int]] = []  # of the accuracy, if a record is kept
        self.indirect = False
        self.face = 0
        self.sweep = 0
        self.clears = False  # a barrage that cuts a path through mines


class Trip(NamedTuple):
    """An enemy has entered a command minefield, with this face leading."""

    field: int
    unit: int
    face: int


class Battery(NamedTuple):
    """Point defence that is allocated: to a shot of the salvo, or else to a drone."""

    unit: int
    shot: int | None
    source: int  # the shot's firer, or the drone
    threat: str
    stopped_on: int


class Side(Stateful):
    """What belongs to one seat."""

    def __init__(self, seat: int, team: int) -> None:
        self.seat: Fixed[int] = seat
        self.team: Fixed[int] = team
        self.units: Public[Transient[Shared[list[int]]]] = NOTHING
        self.sealed: Public[Transient[bool]] = True  # it has nothing more to write or declare
        self.strikes_left: Public[int] = 0
        self.free_strikes: Public[Transient[int]] = 0  # from a bunker, this round
        self.razed: Public[int] = 0  # points of damage done to a mission's base
        self.mission: Mission | None = None
        self.spy: int | None = None
        self.couriers: Shared[list[int]] = NOTHING  # the units that have the spy's data
        self.entering: Transient[Shared[dict[int, Enter]]] = {}
        self.strikes: Transient[Shared[list[Strike]]] = []
        self.queue: Transient[Shared[list[int]]] = NOTHING  # the units that may yet declare fire
        self.shots: Transient[Shared[list[Shot]]] = []
        self.declaring: Transient[bool] = False  # it has answered for some of them
        self.trips: Transient[Shared[list[Trip]]] = []
        # Spare actions are offered once a round, and again in the next phase if the seat waits.
        self.spare_due: Public[Transient[bool]] = False
        self.spare_open: Public[Transient[bool]] = False  # in this phase
        self.waits: Transient[bool] = False


class State(Stateful):
    """The view puts in as much of the `units`, `sides` and `mines` as its seat knows."""

    def __init__(self, scenario: Scenario, units: list[Unit], sides: list[Side]) -> None:
        self.scenario: Public[Scenario] = scenario
        self.ground: Public[Ground] = scenario.ground
        # By unit; missions may add to the scenario's.
        self.entries: Public[Transient[Shared[list[Entry]]]] = scenario.entries
        self.units: list[Unit] = units
        self.sides: list[Side] = sides
        self.mustered: Public[bool] = False
        self.over: Public[bool] = False
        self.round: Public[int] = 0
        self.phase: Public[int] = 0  # until orders are carried out
        self.last_damage: Public[int] = 0  # a round
        self.progress: Public[Shared[list[int]]] = NOTHING  # of the objectives, and empty if there are none
        self.mines: Shared[list[Minefield]] = scenario.mines
        self.fires: Public[Shared[list[int]]] = scenario.fires
        self.clouds: Public[
            Shared[list[tuple[int, int]]]
        ] = []  # smoke from shells: its hex, and the rounds it has left
        self.smoke: Public[Transient[Shared[list[int]]]] = NOTHING  # every hex that fires and clouds fill
        self.radiation: Public[Shared[dict[int, int]]] = {}
        # What makes up the radiation: each hex with a level, and the last round of it.
        self.doses: Public[Shared[list[tuple[int, int, int]]]] = []
        self.bearings: Public[Shared[dict[int, int]]] = {}  # for units that share a hex: see `meeting`
        self.salvo: Public[Transient[Shared[list[Shot]]]] = []  # the phase's fire, once all of it is declared
        self.stopped: Public[Transient[Shared[list[int]]]] = (
            NOTHING  # the shots of it that point defence has stopped
        )
        self.allocated: Public[Transient[Shared[list[Battery]]]] = []  # and not yet rolled
        self.downed: Public[Transient[Shared[list[int]]]] = NOTHING  # the drones that it has hit
        # Who is painted, filled in when first asked. It follows from what everyone knows, so copies
        # share it until a unit moves or falls.
        self.painted: Public[Transient[Shared[dict[int, bool]]]] = {}

    def tick(self) -> int:
        return PHASES * self.round + self.phase

    def unsealed(self) -> list[int]:
        return [side.seat for side in self.sides if not side.sealed]

    def aboard(self, carrier: Unit) -> list[Unit]:
        return [unit for unit in self.units if unit.carrier is not None and unit.carrier == carrier.id]

    def radiation_in(self, hex: int) -> int:
        level = self.scenario.weather.radiation
        return max(level, self.radiation.get(hex, 0)) if self.radiation else level

    def replace_mines(self, index: int, field: Minefield) -> None:
        self.mines = [*self.mines[:index], field, *self.mines[index + 1 :]]


def meeting(first: int, second: int) -> int:
    """The key for the direction from the first unit to the second."""
    return first << 16 | second
