"""From a scenario's spec to the scenario that the rules use. One that cannot be played is refused here."""

from collections.abc import Collection
from functools import lru_cache

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.content.hex_maps import MapSpec, build_map
from hardpoint.content.hex_maps.spec import place
from hardpoint.games.frozen_thunder.content.areas import read_hex, read_zone
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.maps import KEY
from hardpoint.games.frozen_thunder.content.mustering import Muster
from hardpoint.games.frozen_thunder.content.objectives import stakes_of
from hardpoint.games.frozen_thunder.content.scenario_specs import (
    MISSIONS,
    ScenarioSpec,
    SideSpec,
    WeatherSpec,
)
from hardpoint.games.frozen_thunder.play.combat import mines
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.parts import Munition
from hardpoint.games.frozen_thunder.play.model.scenario import (
    Minefield,
    Mission,
    Prop,
    Scenario,
    Support,
    Trigger,
    Weather,
)
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.movement.terrain import CITY
from hardpoint.geometry.hex_arcs import direction_toward
from hardpoint.geometry.hexes import label
from hardpoint.plugin.seating import number_teams


@lru_cache(maxsize=8)
def ground_of(chart: str, frozen: bool) -> Ground:
    """Battles on one map share it, and so its picture and its routes."""
    return Ground(build_map(MapSpec.model_validate_json(chart), KEY), frozen, {}, [])


def stage(
    spec: ScenarioSpec, chart: MapSpec, teams: list[int], workshop: Workshop, rolled: Collection[int] = ()
) -> Scenario:
    """The forces of the seats that are `rolled` were bought by the generator."""
    if len(teams) != len(spec.sides) or teams != number_teams(teams):
        raise InputError("the set-up does not have a side and a team for each seat")
    ground = ground_of(chart.model_dump_json(), spec.weather.cold)
    scenario = Scenario(spec.name, [side.name for side in spec.sides], teams, ground)
    scenario.weather = _weather(spec.weather)
    scenario.enemy_edge_destroys = spec.enemy_edge_destroys
    scenario.hold_the_field = spec.victory == "field"
    scenario.coached = spec.coached
    scenario.cloak_from = spec.cloak_from
    scenario.round_limit = spec.turn_limit
    scenario.quiet_limit = spec.quiet_limit
    for side in spec.sides:
        with place(f"{spec.name}: sides, {side.name}, zone"):
            scenario.zones.append([read_zone(ground.map, text) for text in side.zone or ["centre"]])
    muster = Muster(scenario, spec, workshop)
    for seat, side in enumerate(spec.sides):
        muster.add_side(seat, side)
        scenario.support.append(_support(scenario, seat, side))
    muster.add(NOBODY, spec.neutral, "neutral")
    if muster.problems and not spec.generated:
        raise IllegalForce(
            "\n".join([f"{spec.name} cannot be played with these forces:", *dict.fromkeys(muster.problems)])
        )
    if (spec.objectives or spec.areas or spec.briefing) and not spec.generated:
        scenario.stakes = stakes_of(scenario, spec, rolled)
    _missions(scenario, spec, workshop)
    for seat, side in enumerate(spec.sides):
        with place(f"{spec.name}: sides, {side.name}, minefields"):
            scenario.mines += _minefields(scenario, seat, side)
    with place(f"{spec.name}: fires"):
        scenario.fires = [] if spec.fires is None else sorted(read_zone(ground.map, spec.fires).hexes)
        for hex in scenario.fires:
            if spec.weather.vacuum or not (ground.is_woods(hex) or ground.terrain[hex] is CITY):
                raise InputError(f"{label(hex)} cannot burn: that takes woods or a city, and air")
    return scenario


def _weather(spec: WeatherSpec) -> Weather:
    weather = Weather()
    for name, value in spec.model_dump(exclude={"wind"}).items():
        setattr(weather, name, value)
    weather.wind = None if spec.wind is None else spec.wind - 1
    return weather


def _support(scenario: Scenario, seat: int, side: SideSpec) -> Support:
    strikes, home = side.strikes, scenario.zones[seat][0].anchor
    behind = 3 if home == scenario.centre else direction_toward(scenario.centre, home)
    direction = behind if strikes.direction is None else strikes.direction - 1
    support = Support(
        strikes.count, direction, list(map(Munition, dict.fromkeys(strikes.munitions))), [*strikes.guidance]
    )
    support.nuclear = strikes.nuclear
    return support


def _missions(scenario: Scenario, spec: ScenarioSpec, workshop: Workshop) -> None:
    scenario.missions = [
        [mission for mission in Mission if side.mission in ("rolled", MISSIONS[mission - 1])]
        for side in spec.sides
    ]
    if any(scenario.missions):
        if len(spec.sides) != 2:
            raise InputError(f"{spec.name}: secret missions are for two players")
        scenario.props = {prop: workshop.design(prop.value) for prop in Prop}


def _minefields(scenario: Scenario, seat: int, side: SideSpec) -> list[Minefield]:
    ground, fields = scenario.ground, []
    posts = [
        e
        for e in scenario.entries
        if e.design.posts and e.seat >= 0 and scenario.teams[e.seat] == scenario.teams[seat]
    ]
    for spec in side.minefields:
        hex = NOWHERE if spec.at is None else read_hex(ground.map, spec.at)
        field = Minefield(seat, scenario.teams[seat], Trigger(spec.trigger), spec.sea, hex)
        field.hidden = spec.hidden
        field.nuclear = spec.nuclear
        field.placed = spec.at is not None
        if spec.at is None:
            field.zone = scenario.zones[seat][0] if spec.zone is None else read_zone(ground.map, spec.zone)
        hexes = [hex] if field.zone is None or field.placed else field.zone.hexes
        if not any(mines.can_lie(ground, each, spec.sea) for each in hexes):
            need = (
                "sea mines need water or a shore" if spec.sea else "land mines cannot lie in water or a city"
            )
            raise InputError(f"{spec.at or spec.zone or 'the deployment zone'} is no place for them: {need}")
        if field.trigger is Trigger.COMMAND and not posts:
            raise InputError("command mines need a unit with a command post or a headquarters to fire them")
        fields += [field] * spec.count
    return fields
