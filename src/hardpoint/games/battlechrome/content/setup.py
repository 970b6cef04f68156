"""From a request to a set-up that embeds all its content, and from a set-up to a Mission."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar

from pydantic import Field

from hardpoint.base.errors import IllegalForce, InputError, unknown
from hardpoint.base.models import FileModel, Name, built_from, folded
from hardpoint.content.objectives.model import Member
from hardpoint.content.references import Found, Reference
from hardpoint.games.battlechrome.content import specs
from hardpoint.games.battlechrome.content.areas import areas_and_objectives, check_areas
from hardpoint.games.battlechrome.content.card_specs import CardSpec
from hardpoint.games.battlechrome.content.catalogue import BattleChromeCatalogue
from hardpoint.games.battlechrome.content.making import make_card, make_frame, make_system, make_terrain
from hardpoint.games.battlechrome.content.opening import check_seats, deck_of, make_opening
from hardpoint.games.battlechrome.play.briefing import MOST_PILOTS
from hardpoint.games.battlechrome.play.legality import Limits, can_buy, money, price, problems
from hardpoint.games.battlechrome.play.model.mission import (
    BRANCHES,
    CHOSEN,
    CHOSEN_ZONES,
    LINE_LENGTH,
    Mission,
)
from hardpoint.games.battlechrome.play.model.parts import Design
from hardpoint.games.battlechrome.play.model.service import EDGES, Service
from hardpoint.plugin.request import Request
from hardpoint.plugin.seating import count_seats, distinct_names, number_teams

# 2 adds limits by side and no turn limit, 3 an opening, 4 objectives and composed cards, and 5 a
# campaign's Frames and a limit in minutes. A set-up is written as the lowest that fits.
SETUP_VERSION = 5
CAMPAIGN_VERSION = 5

N = TypeVar("N", int, float)


class ServiceSpec(FileModel):
    """What a seat brings from a campaign. Its unit lists only the Systems that it still has."""

    pilot: Name | Literal[""] = ""
    edges: list[Name] = Field(default=[], max_length=len(EDGES))
    missing: list[Name] = Field(default=[], max_length=200)


class Setup(FileModel):
    """The scenario has the battle's settings worked in. A junk yard has no `units`."""

    version: int
    scenario: specs.ScenarioSpec
    teams: list[int] = Field(min_length=2, max_length=MOST_PILOTS)
    units: list[specs.UnitSpec]
    frames: list[specs.FrameSpec] = Field(min_length=1)
    systems: list[specs.SystemSpec]
    cards: list[CardSpec]
    terrain: list[specs.TerrainSpec]
    left_out: list[Name] = Field(default=[], exclude_if=lambda names: not names)  # manual cards
    service: list[ServiceSpec] = Field(default=[], exclude_if=lambda seats: not seats)
    side_names: list[Name] = Field(default=[], exclude_if=lambda names: not names)


def limits_of(settings: specs.Settings, side: int | None = None) -> Limits:
    """A side's. With no side named, the loosest that any has."""
    budget, generation = _limit(settings.budget, side), _limit(settings.generation, side)
    return Limits(budget, generation, settings.prices == "generation")


def _limit(given: N | list[N | None] | None, side: int | None) -> N | None:
    if not isinstance(given, list):
        return given
    if side is not None:
        return given[side]
    return None if None in given else max(limit for limit in given if limit is not None)


def _check_sides(scenario: specs.ScenarioSpec, teams: list[int]) -> None:
    sides = len(set(teams))
    for name, length in scenario.by_side().items():
        if length != sides:
            raise InputError(f"settings: {name}: lists {length} limits, and there are {sides} sides")


def arrange(request: Request, content: BattleChromeCatalogue) -> Setup:
    given = specs.Settings.read(request.settings).given()
    found = _choose_scenario(request, content)
    scenario = found.spec.model_copy(update={**given, "forces": content.checked_forces(found)})
    usual = len(scenario.opening.pilots) if scenario.opening else scenario.players
    seats = count_seats(request, given.get("players"), usual, MOST_PILOTS)
    apart = seats if scenario.board is BRANCHES else 2
    teams = number_teams(request.teams or [seat % apart for seat in range(seats)])
    _check_sides(scenario, teams)
    check_seats(scenario, seats)
    if scenario.junk_yard:
        if request.forces is not None:
            raise InputError(f"{scenario.name} takes no forces: its pilots build Frames from what is dealt")
        units: list[specs.UnitSpec] = []
        frames, systems = _junk(scenario, teams, content)
    else:
        if request.forces is None and scenario.own_units():
            units = [
                content.unit(found.naming(unit.model_dump(mode="json"), f"opening, pilots, item {at}, unit"))
                for at, unit in enumerate(scenario.own_units(), 1)
            ]
        elif request.forces is None:
            units = _default_units(scenario, content.forces_named(found), teams, content)
        else:
            units = [content.unit(force, request.allow_paths) for force in request.forces]
        if faults := _force_problems(scenario, teams, [content.build(unit) for unit in units]):
            raise IllegalForce("\n".join([f"these forces are not legal in {scenario.name}:", *faults]))
        frames = [content.frames[folded(name)] for name in dict.fromkeys(unit.frame for unit in units)]
        used = dict.fromkeys(name for unit in units for name in unit.systems)
        systems = [content.systems[folded(name)] for name in used]
    deck, terrain = deck_of(scenario, list(content.cards.values())), list(content.terrain.values())
    pictured = any(spec.picture for spec in systems) or any(spec.picture for spec in terrain)
    setup = Setup.model_construct(
        version=max(_version(scenario), 4 if pictured or any(card.is_composed() for card in deck) else 1),
        scenario=scenario.model_copy(update={"players": seats}),
        teams=teams,
        units=units,
        frames=frames,
        systems=systems,
        cards=[card for card in deck if not (card.manual and request.bots)],
        terrain=terrain,
        left_out=[card.name for card in deck if card.manual and request.bots],
    )
    if scenario.areas or scenario.objectives:
        make_mission(setup, found.where)  # so that a mistake in them names its file
    return setup


def _version(scenario: specs.ScenarioSpec) -> int:
    if scenario.minutes is not None:
        return 5
    if scenario.briefing or scenario.areas or scenario.objectives:
        return 4
    return 3 if scenario.opening else 2 if scenario.by_side() or scenario.turn_limit is None else 1


def _choose_scenario(request: Request, content: BattleChromeCatalogue) -> Found[specs.ScenarioSpec]:
    if request.scenario is None and len(set(request.teams or ())) > 2 and "free-for-all" in content.scenarios:
        return content.find(content.scenarios, "free-for-all")
    return content.find_scenario(content.scenarios, request.scenario, request.allow_paths)


def _junk(
    scenario: specs.ScenarioSpec, teams: list[int], content: BattleChromeCatalogue
) -> tuple[list[specs.FrameSpec], list[specs.SystemSpec]]:
    """What the junk yard holds: everything old enough, but only Frames that a pilot could pay for."""
    sides = [limits_of(scenario, side) for side in set(teams)]
    frames = [(spec, make_frame(spec)) for spec in content.frames.pool()]
    systems = [(spec, make_system(spec)) for spec in content.systems.pool()]
    if not all(
        any(can_buy(part, limits) for _, part in pool) for pool in (frames, systems) for limits in sides
    ):
        raise InputError(f"{scenario.name}: the budget and Generation leave nothing to build a Frame from")
    return (
        [spec for spec, part in frames if any(can_buy(part, limits) for limits in sides)],
        [spec for spec, part in systems if any(can_buy(part, limits) for limits in sides)],
    )


def _default_units(
    scenario: specs.ScenarioSpec, own: list[Reference], teams: list[int], content: BattleChromeCatalogue
) -> list[specs.UnitSpec]:
    """The scenario's own forces, or if the settings rule those out, the dearest stock Frame that fits."""
    seats = range(len(teams))
    # Sides with the same limits change their forces together, to keep the Mission even.
    groups = [[seat for seat in seats if teams[seat] == side] for side in set(teams)]
    chosen: dict[int, specs.UnitSpec] = {}
    for group in groups if scenario.by_side() else [list(seats)]:
        for units in _candidates([own[seat % len(own)] for seat in group if own], len(group), content):
            designs = [content.build(unit) for unit in units]
            if not _force_problems(scenario, [teams[seat] for seat in group], designs):
                chosen.update(zip(group, units, strict=True))
                break
        else:
            raise IllegalForce(
                f"no stock Frame fits the budget and Generation of {scenario.name}: name the forces"
            )
    return [chosen[seat] for seat in seats]


def _candidates(
    own: list[Reference], size: int, content: BattleChromeCatalogue
) -> Iterator[list[specs.UnitSpec]]:
    if own:
        yield [content.unit(force) for force in own]
    stock = [key for key in content.usable_units() if key not in content.units.added]
    for key in sorted(stock, key=lambda key: -price(content.design(key))):
        yield [content.unit(key)] * size


def _force_problems(scenario: specs.ScenarioSpec, teams: Sequence[int], designs: list[Design]) -> list[str]:
    found = []
    for side in sorted(set(teams)):
        limits, shared = limits_of(scenario, side), None
        if scenario.budget_per == "side":
            limits.budget, shared = None, limits.budget
        own = [design for design, team in zip(designs, teams, strict=True) if team == side]
        found += [f"{design.name}: {problem}" for design in own for problem in problems(design, limits)]
        cost = sum(price(design, limits.generation_prices) for design in own)
        if shared is not None and cost > shared:
            names = " and ".join(design.name for design in own)
            found.append(f"{names}: Budget: the side costs {money(cost)}, and its budget is {money(shared)}.")
    return list(dict.fromkeys(found))


def make_mission(setup: Setup, where: str = "") -> Mission:
    """Also refuses a set-up that could not be played, whether it is new or comes from a record."""
    scenario = setup.scenario
    _check_playable(setup)
    frames = {spec.name: make_frame(spec) for spec in setup.frames}
    systems = {spec.name: make_system(spec) for spec in setup.systems}
    names = distinct_names([unit.name for unit in setup.units] or ["Scavenger"] * len(setup.teams))
    try:
        designs = [
            Design(name, frames[unit.frame], [systems[system] for system in unit.systems])
            for name, unit in zip(names, setup.units, strict=False)
        ]
        service = [
            Service(it.pilot, [EDGES[edge] for edge in it.edges], [systems[name] for name in it.missing])
            for it in setup.service
        ]
    except KeyError as missing:
        raise InputError(f"the set-up lacks the card {missing}") from None
    cards, terrain = list(map(make_card, setup.cards)), list(map(make_terrain, setup.terrain))
    units = [unit.name for unit in setup.units] or names
    members = [Member(team, called) for team, *called in zip(setup.teams, names, units, strict=True)]
    areas, objectives = areas_and_objectives(scenario, members, terrain, where or scenario.name)
    mission = built_from(
        scenario,
        Mission,
        names=names,
        teams=setup.teams,
        designs=designs,
        frames=list(frames.values()),
        systems=list(systems.values()),
        cards=cards,
        terrain=terrain,
        opening=make_opening(scenario, cards, terrain, setup.left_out),
        battery=scenario.scoring == "battery",
        limits=[limits_of(scenario, side) for side in setup.teams],
        areas=areas,
        objectives=objectives,
        left_out=setup.left_out,
        service=service,
        side_names=setup.side_names,
    )
    check_areas(mission, where or scenario.name)
    return mission


def _check_playable(setup: Setup) -> None:
    scenario = setup.scenario
    if setup.teams != number_teams(setup.teams):
        raise InputError("the teams are not numbered from 0")
    _check_sides(scenario, setup.teams)
    check_seats(scenario, len(setup.teams))
    if len(setup.units) != (0 if scenario.junk_yard else len(setup.teams)):
        raise InputError("the set-up does not have one unit for each seat")
    if len(setup.service) not in (0, len(setup.units)) or len(setup.side_names) not in (
        0,
        max(setup.teams) + 1,
    ):
        raise InputError("the set-up's pilots and sides' names do not fit its seats")
    if strange := [edge for seat in setup.service for edge in seat.edges if edge not in EDGES]:
        raise unknown("edge", strange[0], EDGES)
    if scenario.board is not BRANCHES and max(setup.teams) > 1:
        raise InputError(
            f'{scenario.name} has two sides. For more, use the scenario "free-for-all" or "arena"'
        )
    needed = 1 if scenario.board is BRANCHES else LINE_LENGTH + 1
    if len(setup.terrain) < needed:
        raise InputError(f"{scenario.name} needs {needed} Terrain cards, and there are {len(setup.terrain)}")
    lacking = Counter(CHOSEN_ZONES) - Counter(spec.zone for spec in setup.terrain)
    if scenario.board is CHOSEN and lacking:
        raise InputError(f"{scenario.name} needs two Terrain cards of the zone '{next(iter(lacking))}'")
