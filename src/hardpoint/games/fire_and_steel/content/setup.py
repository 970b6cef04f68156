"""From a request to a set-up that embeds all its content, and from a set-up to a Scenario."""

from functools import lru_cache
from typing import Any

from pydantic import Field

from hardpoint.base.errors import IllegalForce, InputError, unknown
from hardpoint.base.models import FileModel, Name, folded
from hardpoint.content.hex_maps import MapSpec, build_map
from hardpoint.content.hex_maps.spec import place
from hardpoint.content.objectives.binding import bind
from hardpoint.content.objectives.hex_areas import make_areas
from hardpoint.content.objectives.hex_stakes import NO_STAKES, HexStakes, hex_stakes, rim
from hardpoint.content.objectives.model import Member
from hardpoint.content.references import Found, Reference, asked
from hardpoint.games.fire_and_steel.content.catalogue import FireAndSteelCatalogue
from hardpoint.games.fire_and_steel.content.edges import EDGE_TEXTS, EdgeId
from hardpoint.games.fire_and_steel.content.making import force_problems, make_counter, problems
from hardpoint.games.fire_and_steel.content.maps import KEY, hexes_of, starting_hexes, zones
from hardpoint.games.fire_and_steel.content.specs import (
    MOST_UNITS,
    Aims,
    CounterSpec,
    ScenarioSpec,
    Settings,
    Terms,
)
from hardpoint.games.fire_and_steel.play.model import scenario as play
from hardpoint.games.fire_and_steel.play.model.counters import Counter
from hardpoint.geometry.hex_map import HexMap
from hardpoint.plugin.request import Request
from hardpoint.plugin.seating import count_seats, distinct_names, number_teams

SETUP_VERSION = 1
SEATS = 2


class CrewSpec(FileModel):
    """What a unit brings from a campaign."""

    name: Name
    pilot: Name | None = None
    damage: int = Field(0, ge=0)
    edges: list[EdgeId] = []


class Post(Aims):
    """A side, before it has a force."""

    convoy: list[CounterSpec] = Field(max_length=MOST_UNITS)


class Side(Aims):
    units: list[CounterSpec] = Field(min_length=1, max_length=MOST_UNITS)
    convoy: list[CounterSpec] = Field(max_length=MOST_UNITS)
    crews: list[CrewSpec] = Field([], description="None, or one for each of the `units`")
    called: Name | None = Field(None, description="The seat's name, if it is not the side's")


class Stage(Terms):
    version: int
    map: MapSpec


class Setup(Stage):
    sides: list[Side] = Field(min_length=SEATS, max_length=SEATS)


def arrange(request: Request, content: FireAndSteelCatalogue) -> tuple[Setup, str]:
    """The set-up, and what errors should call its scenario."""
    settings = Settings.read(request.settings)
    count_seats(request, None, SEATS, SEATS)
    number_teams(request.teams or range(SEATS))
    found = content.find_scenario(content.scenarios, request.scenario, request.allow_paths)
    brought = content.forces_named(found) if request.forces is None else request.forces
    forces = [content.force(force, request.allow_paths) for force in brought]
    other_map = None if settings.map is None else asked(settings.map, request.allow_paths, "settings: map")
    stage, posts = stage_of(found, content, other_map)
    stage["turns"] = settings.turns or found.spec.turns
    sides = [
        Side.model_construct(**dict(post), units=forces[seat].counters) for seat, post in enumerate(posts)
    ]
    return Setup.model_construct(**stage, sides=sides), found.where


def stage_of(
    found: Found[ScenarioSpec], content: FireAndSteelCatalogue, other_map: Reference | None = None
) -> tuple[dict[str, Any], list[Post]]:
    """All of a scenario but its forces: the fields of a `Stage`, and each side's post."""
    spec, posts = found.spec, []
    for seat, side in enumerate(spec.sides):
        at = f"sides, item {seat + 1}"
        convoy = [content.counter(found.naming(unit, f"{at}, convoy")) for unit in side.convoy]
        aims = {name: getattr(side, name) for name in Aims.model_fields}
        posts.append(Post.model_construct(**aims, convoy=convoy))
    land = content.find(content.maps, other_map or found.naming(spec.map, "map")).spec
    terms = {name: getattr(spec, name) for name in Terms.model_fields}
    return terms | {"version": SETUP_VERSION, "map": land}, posts


def make_scenario(setup: Setup, where: str) -> play.Scenario:
    """Also refuses a set-up that could not be played, whether it is new or comes from a record."""
    field = _field(setup.map.model_dump_json())
    _check_counters(setup)
    with place(f"{where}: flags" + ("" if setup.objectives else " or objectives")):
        flags = list(dict.fromkeys(hexes_of(field.land, setup.flags)))
    if sum(side.holds_out for side in setup.sides) > 1:
        raise InputError(f"{where}: sides: only one side can win by holding out")
    pieces: list[play.Piece] = []
    aims = []
    for seat, side in enumerate(setup.sides):
        at = f"{where}: sides, item {seat + 1}"
        with place(f"{at}, start"):
            starts = starting_hexes(field.land, side.start)
            if not starts:
                raise InputError("names no hex")
        if side.crews and len(side.crews) != len(side.units):
            raise InputError(f"{at}, crews: should have one for each unit")
        for number, spec in enumerate([*side.units, *side.convoy]):
            start, convoy = starts[number % len(starts)], number >= len(side.units)
            counter, crew = _crewed(spec, side.crews[number] if side.crews and not convoy else None, at)
            pieces.append(play.Piece(len(pieces), seat, number + 1, counter, start, convoy, crew))
        aims.append(_aim(field.land, side, bool(flags), at))
    names = distinct_names([side.name for side in setup.sides])
    with place(f"{where}: attacker"):
        attacker = _attacker(setup)
    stakes = _stakes(setup, field.land, pieces, aims, where)
    terms = (setup.objective_points, setup.turns, attacker, setup.coached, stakes)
    seats = distinct_names([side.called or side.name for side in setup.sides])
    return play.Scenario(field, seats, names, pieces, aims, flags, *terms)


def _crewed(spec: CounterSpec, crew: CrewSpec | None, where: str) -> tuple[Counter, play.Crew]:
    if crew is None:
        return make_counter(spec), play.NO_CREW
    counter = make_counter(spec, crew.edges)
    if crew.damage >= counter.dots:
        raise InputError(f"{where}, crews: {crew.name} has no steps left")
    edges = [f"{edge.capitalize()}: {EDGE_TEXTS[edge]}" for edge in crew.edges]
    return counter, play.Crew(crew.name, crew.pilot or "", crew.damage, edges)


def _stakes(
    setup: Setup, land: HexMap, pieces: list[play.Piece], aims: list[play.Aim], where: str
) -> HexStakes:
    if not (setup.objectives or setup.areas or setup.briefing):
        return NO_STAKES
    areas = make_areas(setup.areas, land, zones(land), where)
    specs = [spec for side in setup.sides for spec in (*side.units, *side.convoy)]
    members = [
        Member(piece.seat, [piece.name, piece.tag, spec.id or spec.name, spec.name])
        for piece, spec in zip(pieces, specs, strict=True)
    ]
    objectives = bind(setup.objectives, [side.name for side in setup.sides], members, areas, where, "turn")
    ways_out = [
        aim.exits or rim(land, starting_hexes(land, side.start))
        for aim, side in zip(aims, setup.sides, strict=True)
    ]
    return hex_stakes(objectives, areas, setup.areas, ways_out, setup.briefing)


@lru_cache(maxsize=8)
def _field(map_json: str) -> play.Field:
    return play.Field(build_map(MapSpec.model_validate_json(map_json), KEY))


def _check_counters(setup: Setup) -> None:
    if not all(side.units for side in setup.sides):
        raise IllegalForce(force_problems([])[0])
    counters = [spec for side in setup.sides for spec in (*side.units, *side.convoy)]
    found = [f"{spec.name}: {problem}" for spec in counters for problem in problems(spec)]
    if found:
        raise IllegalForce("\n".join(["these counters are not legal:", *dict.fromkeys(found)]))


def _aim(land: HexMap, side: Side, has_flags: bool, where: str) -> play.Aim:
    with place(f"{where}, exits"):
        exits = hexes_of(land, side.exits)
    if side.capture and not has_flags:
        raise InputError(f"{where}, capture: the scenario has no flags")
    if side.deliver > len(side.convoy):
        raise InputError(f"{where}, deliver: is {side.deliver}, but the convoy has {len(side.convoy)} units")
    if side.convoy and not exits:
        raise InputError(f"{where}, exits: a convoy needs hexes to leave the map by")
    return play.Aim(side.points, side.capture, side.deliver, exits, side.holds_out)


def _attacker(setup: Setup) -> int | None:
    if setup.attacker is None:
        return None
    names = [folded(side.name) for side in setup.sides]
    if folded(setup.attacker) not in names:
        raise unknown("side", setup.attacker, [side.name for side in setup.sides])
    return names.index(folded(setup.attacker))
