"""The whole state of a battle."""

from __future__ import annotations

from typing import Final

from hardpoint.games.frozen_thunder.play.actions import Enter, Strike
from hardpoint.games.frozen_thunder.play.design import Feed
from hardpoint.games.frozen_thunder.play.gaits import PHASES
from hardpoint.games.frozen_thunder.play.orders import NOBODY, NOTHING, NOWHERE
from hardpoint.games.frozen_thunder.play.scenario import NO_MISSION, Entry, Minefield, Scenario
from hardpoint.games.frozen_thunder.play.unit import Unit

ATTACK: Final = 0  # the kinds of shot
RAM: Final = 1
LAY: Final = 2
LAUNCH: Final = 3


class Shot:
    """Something declared in a phase. Its strength and accuracy are fixed then, whatever befalls its unit."""

    def __init__(self, kind: int, unit: int, weapon: int, target: int, feed: Feed | None) -> None:
        self.kind = kind
        self.unit = unit
        self.weapon = weapon
        self.target = target
        self.feed = feed
        self.hex = NOWHERE
        self.profile = ""
        self.points = 0
        self.accuracy = 0
        self.terms: list[tuple[str, int]] = []  # of the accuracy, if a record is kept
        self.indirect = False
        self.face = 0
        self.sweep = 0


class Side:
    """What belongs to one seat. Its lists and tables are replaced and never changed."""

    def __init__(self, seat: int, team: int) -> None:
        self.seat = seat
        self.team = team
        self.units = NOTHING
        self.sealed = True  # it has nothing more to write or declare
        self.strikes_left = 0
        self.free_strikes = 0  # from a bunker, this round
        self.razed = 0  # points of damage done to a mission's base
        # The rest is secret.
        self.mission = NO_MISSION
        self.spy = NOBODY
        self.couriers = NOTHING  # the units that have the spy's data
        self.entering: dict[int, Enter] = {}
        self.strikes: list[Strike] = []
        self.queue = NOTHING  # the units that may yet declare fire
        self.shots: list[Shot] = []

    def public(self) -> Side:
        twin = Side(self.seat, self.team)
        twin.units = self.units
        twin.sealed = self.sealed
        twin.strikes_left = self.strikes_left
        twin.free_strikes = self.free_strikes
        twin.razed = self.razed
        return twin

    def copy(self) -> Side:
        twin = self.public()
        twin.mission = self.mission
        twin.spy = self.spy
        twin.couriers = self.couriers
        twin.entering = self.entering
        twin.strikes = self.strikes
        twin.queue = self.queue
        twin.shots = self.shots
        return twin


class State:
    """Apart from `units` and `sides`, its lists and tables are replaced and never changed."""

    def __init__(self, scenario: Scenario, units: list[Unit], sides: list[Side]) -> None:
        self.scenario = scenario
        self.ground = scenario.ground
        self.entries: list[Entry] = scenario.entries  # by unit; missions may add to the scenario's
        self.units = units
        self.sides = sides
        self.mustered = False
        self.over = False
        self.round = 0
        self.phase = 0  # until orders are carried out
        self.last_damage = 0  # a round
        self.mines: list[Minefield] = scenario.mines
        self.fires = scenario.fires
        self.clouds: list[tuple[int, int]] = []  # smoke from shells: its hex, and the rounds it has left
        self.smoke = NOTHING  # every hex that fires and clouds fill
        self.radiation: dict[int, int] = {}
        self.bearings: dict[int, int] = {}  # for units that share a hex: see `meeting`
        self.salvo: list[Shot] = []  # the phase's fire, once all of it is declared
        self.stopped = NOTHING  # the shots of it that point defence has stopped
        self.downed = NOTHING  # and the drones that it has hit
        # Who is seen or painted, filled in when first asked. It follows from what everyone knows, so copies
        # share it until a unit moves or falls.
        self.spotted: dict[int, bool] = {}

    def with_pieces(self, units: list[Unit], sides: list[Side]) -> State:
        twin = State(self.scenario, units, sides)
        twin.ground = self.ground
        twin.entries = self.entries
        twin.mustered = self.mustered
        twin.over = self.over
        twin.round = self.round
        twin.phase = self.phase
        twin.last_damage = self.last_damage
        twin.mines = self.mines
        twin.fires = self.fires
        twin.clouds = self.clouds
        twin.smoke = self.smoke
        twin.radiation = self.radiation
        twin.bearings = self.bearings
        twin.salvo = self.salvo
        twin.stopped = self.stopped
        twin.downed = self.downed
        twin.spotted = self.spotted
        return twin

    def copy(self) -> State:
        return self.with_pieces([unit.copy() for unit in self.units], [side.copy() for side in self.sides])

    def tick(self) -> int:
        return PHASES * self.round + self.phase

    def unsealed(self) -> list[int]:
        return [side.seat for side in self.sides if not side.sealed]

    def aboard(self, carrier: Unit) -> list[Unit]:
        return [unit for unit in self.units if unit.carrier == carrier.id]

    def radiation_in(self, hex: int) -> int:
        level = self.scenario.weather.radiation
        return max(level, self.radiation.get(hex, 0)) if self.radiation else level

    def replace_mines(self, index: int, field: Minefield) -> None:
        self.mines = [*self.mines[:index], field, *self.mines[index + 1 :]]


def meeting(first: int, second: int) -> int:
    """The key for the direction from the first unit to the second."""
    return first << 16 | second
