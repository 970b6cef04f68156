"""From a request to a set-up that embeds all its content, and from a set-up to a Mission."""

from pydantic import Field

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.models import FileModel, built_from
from hardpoint.content.objectives.binding import bind
from hardpoint.content.objectives.measured import Stakes
from hardpoint.content.objectives.model import Member
from hardpoint.content.objectives.regions import Tabletop, make_regions
from hardpoint.games.car_combat.content import specs
from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.catalogue import CarCombatCatalogue, look_up
from hardpoint.games.car_combat.content.specs import ChassisSpec, PartSpec, ScenarioSpec, UnitSpec, spelling
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.decks import cards, faults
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


class Setup(FileModel):
    """The scenario has the battle's settings worked in."""

    version: int
    scenario: ScenarioSpec
    teams: list[int] = Field(min_length=2, max_length=specs.MOST_PLAYERS)
    units: list[UnitSpec]
    chassis: list[ChassisSpec]
    parts: list[PartSpec]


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
    found = [f"{plan.unit.name}: {problem}" for plan in plans for problem in plan.problems(scenario.budget)]
    if found:
        rule = f"Rule: {cite.DESIGN.cite()}. {cite.DESIGN.text}"
        heading = f"these forces are not legal in {scenario.name}:"
        raise IllegalForce("\n".join([heading, *dict.fromkeys(found), rule]))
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
    names = distinct_names([unit.name for unit in setup.units])
    members = [Member(teams[seat], [names[seat], unit.name]) for seat, unit in enumerate(setup.units)]
    objectives = bind(scenario.objectives, [""] * (max(teams) + 1), members, regions, where, "turn")
    stakes = Stakes(objectives, regions, table, VERGE, briefing=scenario.briefing)
    if scenario.finish and 0 in {*objectives.reserves(), *stakes.leavers(objectives.start())}:
        raise InputError(f"{where}: objectives: with a `finish`, the hauler can neither arrive nor leave")
    return stakes


def make_design(plan: Blueprint) -> Design:
    name, chassis, layout = plan.unit.name, plan.chassis, plan.layout()
    size = {"length": float(chassis.length), "width": float(chassis.width)}
    return built_from(
        chassis, Design, name=name, chassis=chassis.name, layout=layout, starting_cards=layout.size, **size
    )


def make_obstacle(spec: specs.ObstacleSpec) -> Obstacle:
    at = snapped((spec.x, spec.y))
    length, heading = float(spec.length), float(spec.heading)
    if spec.kind in ROUND:
        return Obstacle(spec.kind, at, length, length, heading, circle(at, length / 2))
    width = float(spec.width)
    return Obstacle(spec.kind, at, length, width, heading, rectangle(at, length, width, heading))


def _make_start(scenario: ScenarioSpec, seat: int, design: Design) -> Start:
    """Any vehicle may stand there, so it loses only as many cards as it has."""
    spec, missing = scenario.starts[seat], []
    for place, deck in zip(cards.LOCATIONS, design.layout.decks, strict=True):
        for kind, number in spec.lost.get(place, {}).items():
            missing += [card for card in deck if card.kind == kind][:number]
    speed = scenario.start_speed if spec.speed is None else spec.speed
    wrong = sum({faults.OF_VEHICLE[name] for name in spec.faults})
    return Start(snapped((spec.x, spec.y)), normal(snap(spec.heading)), speed, wrong, missing)


def make_mission(setup: Setup) -> Mission:
    """Also refuses a set-up that could not be played, whether it is new or comes from a record."""
    scenario, teams = setup.scenario, setup.teams
    if teams != number_teams(teams):
        raise InputError("the teams are not numbered from 0")
    if not len(teams) == len(setup.units) <= len(scenario.starts):
        raise InputError("the set-up does not have one unit and one start for each seat")
    if scenario.finish and max(teams) > 1:
        raise InputError(f"{scenario.name} has two sides, the convoy and the raiders")
    chassis = {spelling(spec.name): spec for spec in setup.chassis}
    parts = {spelling(spec.name): spec for spec in setup.parts}
    if (scenario.first_seat or 0) >= len(teams):
        raise InputError(f"{scenario.name}: first_seat: the seats are numbered from 0 to {len(teams) - 1}")
    designs = [make_design(look_up(unit, chassis, parts, "the set-up")) for unit in setup.units]
    starts = [_make_start(scenario, seat, design) for seat, design in enumerate(designs)]
    for design, start in zip(designs, starts, strict=True):
        design.starting_cards -= len(start.missing)
    mission = Mission(
        names=distinct_names([unit.name for unit in setup.units]),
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
