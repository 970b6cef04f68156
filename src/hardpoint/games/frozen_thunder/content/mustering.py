"""Turning each side's list of units into entries: naming them, loading them, and checking the force."""

from collections.abc import Sequence

from hardpoint.base.errors import InputError
from hardpoint.content.hex_maps.spec import place
from hardpoint.content.sources import plain_number
from hardpoint.games.frozen_thunder.content.areas import read_hex, read_zone
from hardpoint.games.frozen_thunder.content.carried import read_hits, read_spent, unfit
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.scenario_specs import (
    MOST_UNITS,
    Placement,
    ScenarioSpec,
    SideSpec,
)
from hardpoint.games.frozen_thunder.content.specs import UnitSpec
from hardpoint.games.frozen_thunder.play.model import commanders
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.scenario import Entry, Scenario
from hardpoint.games.frozen_thunder.play.model.unit import off_the_map
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn.transport import free_bay
from hardpoint.geometry.hexes import label

KEPT = {
    "name",
    "commander",
    "aboard",
    "stranded",
    "plough",
}  # the keys of a force's unit that no battle changes


def price_of(workshop: Workshop, placements: list[Placement]) -> int:
    return sum(workshop.design(each.unit, each.plough).price() * each.count for each in placements)


def can_fight(design: Design) -> bool:
    return design.move_type not in (move_types.BUILDING, move_types.OBJECT, move_types.DRONE)


def needs_air(design: Design) -> bool:
    return design.combustion or design.move_type is move_types.DRONE


def forbidden(scenario: ScenarioSpec, spec: UnitSpec) -> str:
    """What the unit is, if the scenario allows none."""
    if spec.type in scenario.forbid:
        return f"a {spec.type}"
    return "artillery" if "artillery" in spec.traits and "artillery" in scenario.forbid else ""


def squads_and_room(force: Sequence[tuple[Design, bool]]) -> tuple[int, int]:
    """How many squads need a carrier, and how many can be carried. True marks a stranded one."""
    squads = sum(design.move_type.foot and not stranded for design, stranded in force)
    return squads, sum(len(design.bays) for design, _ in force)


class Muster:
    def __init__(self, scenario: Scenario, spec: ScenarioSpec, workshop: Workshop) -> None:
        self.scenario = scenario
        self.spec = spec
        self.workshop = workshop
        self.problems: list[str] = []
        self._riding: list[Entry] = []  # squads that would start aboard
        self._names: set[str] = set()

    def add_side(self, seat: int, side: SideSpec) -> None:
        if sum(each.count for each in side.units + side.fixtures) > MOST_UNITS:
            raise InputError(f"{side.name} has more than {MOST_UNITS} units")
        force = self.add(seat, side.units, f"sides, {side.name}, units")
        fixtures = self.add(seat, side.fixtures, f"sides, {side.name}, fixtures")
        for entry in fixtures:
            entry.fixture = True
        entries = force + fixtures
        self._check_force(side, force)
        if not any(can_fight(entry.design) for entry in entries):
            self.problems.append(f"{side.name} has no unit that can fight.")
        for entry in force:
            if side.hide_infantry is not None and entry.design.move_type.foot:
                with place(f"{self.spec.name}: sides, {side.name}, hide_infantry"):
                    entry.zone = read_zone(self.scenario.ground.map, side.hide_infantry)
                entry.need_not_hide = not entry.hidden and entry.at == NOWHERE
                entry.hidden = entry.dug_in = True
        self._embark([entry for entry in entries if entry in self._riding and not entry.hidden], entries)
        for entry in entries:
            self._check_footing(entry)
            self._stow_drones(entry)

    def add(self, seat: int, placements: list[Placement], where: str) -> list[Entry]:
        entries = []
        for number, placement in enumerate(placements, 1):
            with place(f"{self.spec.name}: {where}, item {number}"):
                for _ in range(placement.count):
                    entries.append(self._entry(seat, placement))
                    self.scenario.entries.append(entries[-1])
        return entries

    def _name(self, design: Design, seat: int, given: str | None) -> str:
        """Numbered through the side, under the side's letter."""
        number = 1 + sum(entry.seat == seat for entry in self.scenario.entries)
        tag = f"{'N' if seat == NOBODY else chr(ord('A') + seat)}{number}"
        name = given if given is not None and given not in self._names else f"{given or design.name} {tag}"
        while name in self._names:
            name += "+"
        self._names.add(name)
        return name

    def _entry(self, seat: int, placement: Placement) -> Entry:
        scenario, design = self.scenario, self._design(placement)
        entry = Entry(design, self._name(design, seat, placement.name), seat)
        entry.key = placement.unit
        entry.listed = placement.model_dump(include=KEPT, exclude_defaults=True)
        entry.value = design.cost if placement.value is None else placement.value
        entry.facing = None if placement.facing is None else placement.facing - 1
        entry.speed = placement.speed
        entry.hidden, entry.dug_in, entry.arrives = placement.hidden, placement.dug_in, placement.arrives
        entry.hits, entry.wounds = read_hits(design, placement.hits), placement.wounds
        entry.ammo, entry.drones = read_spent(design, placement.spent)
        entry.commander = placement.commander or ""
        entry.edges = sum(commanders.BITS[edge] for edge in set(placement.edges))
        if placement.at is not None:
            entry.at = read_hex(scenario.ground.map, placement.at)
        if placement.zone is not None:
            entry.zone = read_zone(scenario.ground.map, placement.zone)
        if design.move_type.foot and placement.aboard and placement.at is None and placement.zone is None:
            self._riding.append(entry)
        self._check_entry(entry)
        return entry

    def _design(self, placement: Placement) -> Design:
        if not isinstance(placement.unit, str):
            raise InputError("unit: is not among the set-up's designs")
        design = self.workshop.design(placement.unit, placement.plough)
        if placement.points is None:
            return design
        if design.cells:
            raise InputError(f"points: {design.name} is built on the template, and has no pool of points")
        spec = self.workshop.units[placement.unit].model_copy(update={"points": placement.points})
        resized = self.workshop.build(spec, spec.name)
        resized.key = design.key
        return resized

    def _check_entry(self, entry: Entry) -> None:
        design = entry.design
        if why := unfit(design, entry.hits, entry.wounds):
            raise InputError(f"{design.name} {why}")
        top = off_the_map(design, entry.hits).top_speed()
        if entry.speed is not None and not design.least_speed <= entry.speed <= top:
            raise InputError(
                f"speed: {design.name} moves at {design.least_speed} to {top}, not {entry.speed}"
            )
        if entry.seat == NOBODY:
            if (
                design.move_type not in (move_types.BUILDING, move_types.OBJECT)
                or entry.at == NOWHERE
                or entry.hidden
            ):
                raise InputError(
                    "a neutral unit is a building or an object in plain sight, with a hex to be `at`"
                )
        elif entry.hidden and (design.ecm or design.move_type is move_types.AIRCRAFT or entry.speed):
            raise InputError(
                f"hidden: {design.name} cannot hide while it moves, flies high or carries an ECM pod"
            )
        if entry.dug_in and not design.move_type.ground:
            raise InputError(f"dug_in: {design.name} is not a ground unit")

    def _check_force(self, side: SideSpec, force: list[Entry]) -> None:
        budget = side.budget or self.spec.budget
        price = sum(entry.design.price() for entry in force)
        if budget is not None and price > 100 * budget:
            self.problems.append(
                f"{side.name} is over budget: its force costs {plain_number(price / 100)} CP with ammunition "
                f"and drones, and it has {budget}."
            )
        for entry in force:
            spec = self.workshop.units[entry.key]
            if what := forbidden(self.spec, spec):
                self.problems.append(
                    f"{side.name}: {spec.name} is {what}, which this scenario does not allow."
                )
            if spec.type == "drone":
                self.problems.append(f"{side.name}: a {spec.name} is bought as the load of a hangar.")
            if side.faction == "raiders" and entry.design.hull > 35:
                self.problems.append(
                    f"{side.name}: Raiders have nothing over hull 35, such as a {spec.name}."
                )
        squads, room = squads_and_room([(entry.design, "stranded" in entry.listed) for entry in force])
        if self.spec.carry_infantry and squads > room:
            self.problems.append(f"{side.name} has {squads} infantry units, and its vehicles carry {room}.")

    def _embark(self, squads: list[Entry], entries: list[Entry]) -> None:
        numbers = {id(entry): number for number, entry in enumerate(self.scenario.entries)}
        riders: dict[int, list[tuple[int, Design]]] = {}
        carriers = [entry for entry in entries if entry.design.bays and not entry.design.move_type.fixed]
        for squad in squads:
            for carrier in carriers:
                design, aboard = carrier.design, riders.setdefault(id(carrier), [])
                bays = [bay for bay in design.bays if bay < 0 or not carrier.hits[bay]]
                bay = free_bay(design, bays, len(design.cargo), squad.design, aboard)
                if bay is not None and carrier.arrives == squad.arrives:
                    squad.carrier, squad.berth = numbers[id(carrier)], bay
                    aboard.append((bay, squad.design))
                    break

    def _stow_drones(self, carrier: Entry) -> None:
        for berth, design in carrier.drones:
            if carrier.hits[berth] < carrier.design.cells[berth].toughness:
                drone = Entry(design, self._name(design, carrier.seat, None), carrier.seat)
                drone.value = 0
                drone.carrier, drone.berth = self.scenario.entries.index(carrier), berth
                self.scenario.entries.append(drone)

    def _check_footing(self, entry: Entry) -> None:
        design, ground, weather = entry.design, self.scenario.ground, self.scenario.weather
        who = f"{self.scenario.names[entry.seat]}: {design.name}"
        if weather.vacuum and needs_air(design):
            self.problems.append(f"{who} needs air, and the battle is in a vacuum.")
        if design.move_type.naval and weather.cold and entry.speed:
            self.problems.append(f"{who} is frozen in, and cannot start at speed {entry.speed}.")
        if entry.carrier is not None:
            return
        need = (
            "water"
            if design.move_type.naval
            else "rails"
            if design.move_type is move_types.TRAIN
            else "ground that it can be on"
        )
        zones = self.scenario.zones[entry.seat] if entry.zone is None else [entry.zone]
        if entry.at != NOWHERE:
            if not ground.can_hold(design.move_type, entry.at):
                self.problems.append(f"{who} needs {need}, and there is none in {label(entry.at)}.")
        elif not any(ground.can_stand(design.move_type, hex) for zone in zones for hex in zone.hexes):
            self.problems.append(f"{who} needs {need}, and there is none in its deployment zone.")
