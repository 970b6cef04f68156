"""Tying a scenario's objectives to the seats, the units and the map of one battle."""

from collections.abc import Collection

from hardpoint.content.objectives.binding import bind, refuse_shared
from hardpoint.content.objectives.hex_areas import make_areas
from hardpoint.content.objectives.hex_stakes import HexStakes, hex_stakes, rim
from hardpoint.content.objectives.model import Member
from hardpoint.content.objectives.spec import ObjectiveSpec, WhenSpec
from hardpoint.content.sources import id_of
from hardpoint.games.frozen_thunder.content.scenario_specs import ScenarioSpec
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.scenario import ON_CALL, Entry, Scenario
from hardpoint.games.frozen_thunder.play.movement.move_types import DRONE
from hardpoint.games.frozen_thunder.play.turn.zones import POINTS, WHOLE_EDGES, drawn_zone, named_zone

ROLLED = "a unit that is rolled for"


def seated(spec: ScenarioSpec, teams: list[int]) -> list[ObjectiveSpec]:
    """With each side of the file given as its team's number. A side that nobody plays has no objectives."""
    allied = any(side.team is not None for side in spec.sides)
    numbers: dict[int | str, int] = {}
    for place, side in enumerate(spec.sides):
        numbers[place + 1] = numbers[id_of(side.name)] = (teams[place] if allied else place) + 1

    def number(side: int | str | None) -> int | str | None:
        if isinstance(side, str):
            refuse_shared(side, [each.name for each in spec.sides], f"{spec.name}: objectives: side")
        return None if side is None else numbers.get(id_of(side) if isinstance(side, str) else side, side)

    def test(when: WhenSpec) -> WhenSpec:
        parts = [test(part) for part in when.parts]
        inner = {"not_": parts[0]} if when.not_ else {when.test: parts} if parts else {}
        return when.model_copy(
            update={**inner, "side": when.side if when.side in ("own", "enemy") else number(when.side)}
        )

    absent = range(max(teams) + 2, len(spec.sides) + 1) if not allied else ()
    return [
        each.model_copy(update={"side": number(each.side), "when": test(each.when)})
        for each in spec.objectives
        if number(each.side) not in absent
    ]


def stakes_of(scenario: Scenario, spec: ScenarioSpec, rolled: Collection[int]) -> HexStakes:
    """It also holds back the reinforcements. The seats that are `rolled` get another force each time."""
    chart, teams = scenario.ground.map, scenario.teams
    named = {name: named_zone(chart, name).hexes for name in (*POINTS, *WHOLE_EDGES)}
    areas = make_areas(spec.areas, chart, named | chart.zones, spec.name)
    members, sides = [_member(scenario, entry) for entry in scenario.entries], scenario.team_names()
    if rolled:  # whatever the objectives name must be there on any roll
        pairs = zip(members, scenario.entries, strict=True)
        sure = [member for member, entry in pairs if entry.fixture or entry.seat not in rolled]
        bind(
            spec.objectives,
            sides,
            [*(Member(teams[seat], [ROLLED]) for seat in rolled), *sure],
            areas,
            spec.name,
        )
    objectives = bind(spec.objectives, sides, members, areas, spec.name)
    homes: list[set[int]] = [set() for _ in sides]
    for team, zones in zip(teams, scenario.zones, strict=True):
        homes[team].update(hex for zone in zones for hex in zone.hexes)
    stakes = hex_stakes(objectives, areas, spec.areas, [rim(chart, home) for home in homes], spec.briefing)
    _hold_back(scenario, stakes)
    return stakes


def _member(scenario: Scenario, entry: Entry) -> Member:
    """A drone is only part of its carrier's load."""
    team = NOBODY if entry.seat == NOBODY or entry.design.move_type is DRONE else scenario.teams[entry.seat]
    given = entry.listed.get("name", entry.name)
    return Member(team, [entry.name, given, entry.key or entry.design.name, entry.design.name])


def _hold_back(scenario: Scenario, stakes: HexStakes) -> None:
    """Passengers wait with their carrier, unless they are called for by themselves."""
    entries = scenario.entries
    for number, objective in enumerate(stakes.objectives.listed):
        if not objective.arrivals:
            continue
        area = stakes.areas[objective.at]
        # A map remembers the room in a zone by its name, and other scenarios share the map.
        zone = drawn_zone(scenario.ground.map, f"{objective.at} {hash(tuple(area))}", area)
        for entry in (entries[unit] for unit in objective.arrivals):
            entry.landings.append((number, zone))
            entry.arrives, entry.at, entry.zone = ON_CALL, NOWHERE, zone
            entry.hidden = entry.need_not_hide = entry.dug_in = False
    for entry in entries:
        if entry.carrier is None:
            continue
        if entry.landings and entry.landings != entries[entry.carrier].landings:
            entry.carrier = None
        elif entries[entry.carrier].landings:
            entry.arrives = ON_CALL
