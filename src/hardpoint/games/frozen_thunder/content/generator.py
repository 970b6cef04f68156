"""The random scenario generator (7.2). Each roll is made with the battle's dice, unless it was picked."""

from hardpoint.base.errors import IllegalForce
from hardpoint.base.models import FileModel
from hardpoint.content.hex_maps import MapSpec, build_map, spec_of
from hardpoint.engine.dice import Dice, seeded
from hardpoint.games.frozen_thunder.content.buying import buy
from hardpoint.games.frozen_thunder.content.landscapes import generate_map
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.maps import KEY
from hardpoint.games.frozen_thunder.content.mustering import price_of
from hardpoint.games.frozen_thunder.content.scenario_specs import (
    DEPLOYMENTS,
    ENVIRONMENTS,
    FACTIONS,
    ScenarioSpec,
)
from hardpoint.games.frozen_thunder.content.setup import Setup
from hardpoint.games.frozen_thunder.content.weather import SECOND_ROLLS, weather_for
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.turn.zones import named_zone, point
from hardpoint.geometry.hex_lines import shortest_walk
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import STEPS, disc, label

BUDGETS = [250, 500, 750, 1000, 1500, 2000]
ZONES = {
    "head-on": (["south"], ["north"]),
    "across-the-grain": (["east"], ["west"]),
    "running-battle": (["centre"], ["south"]),
    "out-flanked": (["centre"], ["north-east", "south-west"]),
    "bear-trap": (["east"], ["west"]),
    "crossroads": (["north-west", "south-east"], ["north-east", "south-west"]),
}
ABREAST = (40, 30)
END_TO_END = (20, 60)


class Rolled(FileModel):
    scenario: ScenarioSpec
    map: MapSpec
    deployment: str
    environment: str

    def as_event(self) -> events.ScenarioRolled:
        spec = self.scenario
        factions: list[str | None] = [side.faction for side in spec.sides]
        return events.ScenarioRolled(
            spec.budget, factions, self.deployment, self.environment, spec.weather.wind
        )


def generate(setup: Setup, workshop: Workshop, dice: Dice, deployment: str | None = None) -> Rolled:
    """A roll that the players' own forces rule out is made again. Missions are dealt later, in secret."""
    picks, base = setup.picks, setup.scenario
    brought = [
        workshop.design(key) for side in base.sides for key in [*side.roster, *(e.unit for e in side.units)]
    ]
    budget = base.budget or _roll_budget(setup, workshop, dice)
    factions = [
        side.faction
        or (None if side.units or side.roster else dice.pick(list(FACTIONS), f"{side.name}'s faction"))
        for side in base.sides
    ]
    deployment = deployment or picks.deployment or dice.pick(list(DEPLOYMENTS), "deployment")
    environment = _roll_environment(picks.environment, brought, dice)
    wind = picks.wind or (dice.pick([1, 2, 3, 4, 5, 6], "wind") if environment == "terrible" else None)
    weather = weather_for(environment).model_copy(update={"wind": wind})
    scenario = base.model_copy(
        update={"generated": False, "budget": budget, "weather": weather, "carry_infantry": False}
    )
    seed = dice.pick(list(range(10_000)), "terrain")
    sailing = any(design.move_type.naval for design in brought)
    chart = _landscape(deployment, seed, sailing) if setup.map is None else build_map(setup.map, KEY)
    sides = []
    for seat, side in enumerate(base.sides):
        roster = side.roster or setup.rosters.get(factions[seat] or "", [])
        units = side.units or buy(
            workshop, roster, side.budget or budget, scenario, seeded(seed, f"buy {seat}")
        )
        hiding = _enemy_half(chart, ZONES[deployment][1 - seat][0]) if deployment == "bear-trap" else None
        update = {"zone": ZONES[deployment][seat], "faction": factions[seat], "units": units, "roster": []}
        sides.append(
            side.model_copy(update={**update, "hide_infantry": hiding, "mission": side.mission or "rolled"})
        )
    return Rolled.model_construct(
        scenario=scenario.model_copy(update={"sides": sides}),
        map=setup.map or spec_of(chart, KEY),
        deployment=deployment,
        environment=environment,
    )


def _roll_budget(setup: Setup, workshop: Workshop, dice: Dice) -> int:
    prices = [price_of(workshop, side.units) for side in setup.scenario.sides]
    prices += [
        workshop.design(side.roster[0]).price() for side in setup.scenario.sides if len(side.roster) == 1
    ]
    if max(prices) > 100 * BUDGETS[-1]:
        raise IllegalForce(
            f"a force is over budget: the most that can be rolled is {BUDGETS[-1]} CP. Pick a budget."
        )
    while 100 * (budget := dice.pick(BUDGETS, "budget")) < max(prices):
        pass
    return budget


def _roll_environment(picked: str | None, brought: list[Design], dice: Dice) -> str:
    environment = picked or dice.pick(list(ENVIRONMENTS), "environment")
    if environment not in SECOND_ROLLS:
        return environment
    while True:
        found = dice.pick(SECOND_ROLLS[environment], f"{environment} environment")
        if found != "vacuum" or not any(design.combustion for design in brought):
            return found


def _landscape(deployment: str, seed: int, sailing: bool) -> HexMap:
    """The zones and the middle are left clear. For ships, a river runs from each zone past the middle."""
    columns, rows = END_TO_END if deployment == "running-battle" else ABREAST
    blank = HexMap("", columns, rows, "clear")
    zones = [named_zone(blank, name) for names in ZONES[deployment] for name in names]
    centre = point(blank, 1, 1)
    chart = generate_map(
        columns, rows, seed, [*disc(centre, 1), *(hex for zone in zones for hex in zone.hexes)]
    )
    for zone in zones if sailing else []:
        walk = [chart.nearest(hex) for hex in shortest_walk(zone.anchor, centre + STEPS[1])]
        chart.add_route("river", walk)
        for hex in walk:
            chart.level[hex] = 0
    return chart


def _enemy_half(chart: HexMap, enemy_zone: str) -> str:
    """The enemy's half of the map, outside its deployment zone."""
    zone = named_zone(chart, enemy_zone)
    half = [hex for hex in chart.hexes if (2 * chart.column_of(hex) < chart.columns) == (zone.across == 0)]
    columns: dict[int, list[list[int]]] = {}
    for hex in half:
        runs = columns.setdefault(chart.column_of(hex), [[]])
        if hex in zone.holds:
            runs.append([])
        else:
            runs[-1].append(hex)
    return " ".join(f"{label(run[0])}-{label(run[-1])}" for runs in columns.values() for run in runs if run)
