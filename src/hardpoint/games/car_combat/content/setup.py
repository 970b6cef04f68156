"""From a request to a set-up that embeds all its content, and from a set-up to a Mission."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.models import FileModel, Name, built_from
from hardpoint.content.objectives.binding import bind
from hardpoint.content.objectives.measured import Stakes
from hardpoint.content.objectives.model import Member
from hardpoint.content.objectives.regions import Tabletop, make_regions
from hardpoint.games.car_combat.content import specs
from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.catalogue import CarCombatCatalogue, embedded
from hardpoint.games.car_combat.content.specs import ChassisSpec, PartSpec, ScenarioSpec, UnitSpec
from hardpoint.games.car_combat.content.wear import worn
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.model.edges import EAGLE_EYE, EDGES, LEAD_FOOT, WHEELMAN
from hardpoint.games.car_combat.play.model.mission import Design, Mission, Obstacle, Start
from hardpoint.games.car_combat.play.model.state import PEDESTRIAN_RADIUS
from hardpoint.geometry.angles import normal
from hardpoint.geometry.courses import CLEAR, blocker
from hardpoint.geometry.plane import snap, snapped
from hardpoint.geometry.shapes import circle, rectangle
from hardpoint.plugin.request import Request
from hardpoint.plugin.seating import count_seats, distinct_names, number_teams

SETUP_VERSION = 1
ROUND = ("tank", "tires")
VERGE = 8.0  # cm. The longest vehicle is in it before its nose meets the wall


class Entrant(FileModel):
    """What a campaign's vehicle brings to a battle. No two need have been bought under the same prices."""

    name: Name
    pilot: str = Field("", max_length=60)
    edges: list[Annotated[str, specs.one_of("edge", list(EDGES))]] = []
    damage: dict[str, int] = {}
    chassis: ChassisSpec
    parts: list[PartSpec]


class Setup(FileModel):
    """The scenario has the battle's settings worked in."""

    version: int
    scenario: ScenarioSpec
    teams: list[int] = Field(min_length=2, max_length=specs.MOST_PLAYERS)
    units: list[UnitSpec]
    chassis: list[ChassisSpec]
    parts: list[PartSpec]
    entrants: list[Entrant] = specs.unless_given([])  # in a campaign, one for each unit

    def names(self) -> list[str]:
        return distinct_names([each.name for each in self.entrants or self.units])

    def blueprint(self, seat: int) -> Blueprint:
        own = self.entrants[seat] if self.entrants else None
        chassis, parts = ([own.chassis], own.parts) if own else (self.chassis, self.parts)
        return embedded(self.units[seat], chassis, parts, "the set-up")


def refuse_illegal(plans: Sequence[Blueprint], budget: int | None, where: str) -> None:
    found = [f"{plan.unit.name}: {problem}" for plan in plans for problem in plan.problems(budget)]
    if found:
        rule = f"Rule: {cite.DESIGN.cite()}. {cite.DESIGN.text}"
        raise IllegalForce(
            "\n".join([f"these forces are not legal in {where}:", *dict.fromkeys(found), rule])
        )


def arrange(request: Request, content: CarCombatCatalogue) -> Setup:
    given = specs.Settings.read(request.settings).given()
    chosen = content.find_scenario(content.scenarios, request.scenario, request.allow_paths)
    scenario = chosen.spec.model_copy(update={**given, "forces": content.checked_forces(chosen)})
    seats = count_seats(request, given.get("players"), scenario.players, len(scenario.starts), scenario.name)
    usual = [seat if scenario.free_for_all else seat % 2 for seat in range(seats)]
    teams = number_teams(request.teams or usual)
    if request.forces is not None:
        plans = [content.blueprint(force, request.allow_paths) for force in request.forces]
    else:
        own = content.forces_named(chosen)
        plans = [content.blueprint(own[seat % len(own)]) for seat in range(seats)]
    refuse_illegal(plans, scenario.budget, scenario.name)
    setup = Setup.model_construct(
        version=SETUP_VERSION,
        scenario=scenario.model_copy(update={"players": seats}),
        teams=teams,
        units=[plan.unit for plan in plans],
        chassis=list({plan.chassis.name: plan.chassis for plan in plans}.values()),
        parts=list({part.name: part for plan in plans for part in plan.parts_used()}.values()),
    )
    _make_stakes(setup, chosen.where)  # only here can a mistake be told with its file
    return setup


def _make_stakes(setup: Setup, where: str) -> Stakes:
    scenario, teams = setup.scenario, setup.teams
    table = Tabletop(scenario.width, scenario.height)
    regions = make_regions(scenario.areas, table, where)
    names = setup.names()
    members = [Member(teams[seat], [names[seat], unit.name]) for seat, unit in enumerate(setup.units)]
    objectives = bind(scenario.objectives, [""] * (max(teams) + 1), members, regions, where, "turn")
    stakes = Stakes(objectives, regions, table, VERGE, briefing=scenario.briefing)
    if scenario.finish and 0 in {*objectives.reserves(), *stakes.leavers(objectives.start())}:
        raise InputError(f"{where}: objectives: with a `finish`, the hauler can neither arrive nor leave")
    return stakes


def make_design(plan: Blueprint, entrant: Entrant | None = None) -> Design:
    edges = [edge for id, edge in EDGES.items() if entrant and id in entrant.edges]
    chassis, layout = plan.chassis, plan.layout(EAGLE_EYE.given(edges))
    return built_from(
        chassis,
        Design,
        name=plan.unit.name,
        chassis=chassis.name,
        layout=layout,
        starting_cards=layout.size,
        length=float(chassis.length),
        width=float(chassis.width),
        acceleration=chassis.acceleration + LEAD_FOOT.given(edges),
        grip=chassis.grip + WHEELMAN.given(edges),
        pilot=entrant.pilot if entrant else "",
        edges=edges,
    )


def make_obstacle(spec: specs.ObstacleSpec) -> Obstacle:
    at = snapped((spec.x, spec.y))
    length, heading = float(spec.length), float(spec.heading)
    if spec.kind in ROUND:
        return Obstacle(spec.kind, at, length, length, heading, circle(at, length / 2))
    width = float(spec.width)
    return Obstacle(spec.kind, at, length, width, heading, rectangle(at, length, width, heading))


def _make_start(scenario: ScenarioSpec, seat: int, design: Design, entrant: Entrant | None) -> Start:
    """Any vehicle may stand there, so it loses only as many cards as it has."""
    spec = scenario.starts[seat]
    vehicle = worn(design.layout, entrant.damage if entrant else {}, f"the set-up: entrants, item {seat + 1}")
    for place, deck in zip(cards.LOCATIONS, vehicle.decks, strict=True):
        for kind, number in spec.lost.get(place, {}).items():
            for card in [card for card in deck if card.kind == kind][:number]:
                vehicle.take(card)
    speed = scenario.start_speed if spec.speed is None else spec.speed
    vehicle.faults |= sum({faults.OF_VEHICLE[name] for name in spec.faults})
    return Start(snapped((spec.x, spec.y)), normal(snap(spec.heading)), speed, vehicle)


def make_mission(setup: Setup) -> Mission:
    """Also refuses a set-up that could not be played, whether it is new or comes from a record."""
    scenario, teams = setup.scenario, setup.teams
    if teams != number_teams(teams):
        raise InputError("the teams are not numbered from 0")
    if not len(teams) == len(setup.units) <= len(scenario.starts):
        raise InputError("the set-up does not have one unit and one start for each seat")
    if scenario.finish and max(teams) > 1:
        raise InputError(f"{scenario.name} has two sides, the convoy and the raiders")
    if len(setup.entrants) not in (0, len(teams)):
        raise InputError("the set-up does not have one entrant for each seat")
    if (scenario.first_seat or 0) >= len(teams):
        raise InputError(f"{scenario.name}: first_seat: the seats are numbered from 0 to {len(teams) - 1}")
    entrants: Sequence[Entrant | None] = setup.entrants or [None] * len(teams)
    designs = [make_design(setup.blueprint(seat), entrant) for seat, entrant in enumerate(entrants)]
    starts = [_make_start(scenario, seat, design, entrants[seat]) for seat, design in enumerate(designs)]
    for design, start in zip(designs, starts, strict=True):
        held = [card for deck in start.vehicle.decks for card in deck]
        design.starting_cards = sum(card.kind is not cards.OIL_LEAK for card in held)
    mission = Mission(
        names=setup.names(),
        teams=teams,
        designs=designs,
        ground=scenario.ground,
        table=(float(scenario.width), float(scenario.height)),
        obstacles=[make_obstacle(spec) for spec in scenario.obstacles],
        starts=starts,
        gunmen=[(gunman.seat, snapped((gunman.x, gunman.y))) for gunman in scenario.gunmen],
        first_seat=scenario.first_seat,
        coached=scenario.coached,
        finish=float(scenario.finish),
        turn_limit=scenario.turn_limit,
        stakes=_make_stakes(setup, scenario.name),
    )
    _check_room(scenario.name, mission)
    return mission


def _check_room(name: str, mission: Mission) -> None:
    taken = mission.walls.copy()
    for number, (design, start) in enumerate(zip(mission.designs, mission.starts, strict=True), 1):
        if number - 1 in mission.stakes.objectives.reserves():
            continue
        body = rectangle(start.at, design.length, design.width, start.heading)
        if blocker(body, taken, mission.table) != CLEAR:
            place = f"{name}: starts, item {number}"
            raise InputError(f"{place}: there is no room on the table for {design.name}")
        if start.at[0] >= mission.finish > 0 and number == 1:
            raise InputError(f"{name}: finish: the convoy would start beyond it")
        taken.append(body)
    if mission.finish > mission.table[0] - mission.designs[0].length:
        raise InputError(f"{name}: finish: it must be at least a vehicle's length from the east edge")
    for number, (_, at) in enumerate(mission.gunmen, 1):
        if blocker(circle(at, PEDESTRIAN_RADIUS), taken, mission.table) != CLEAR:
            raise InputError(f"{name}: gunmen, item {number}: there is no room on the table there")
