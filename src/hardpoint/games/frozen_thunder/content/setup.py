"""From a request to a set-up that embeds all the content that it uses."""

from collections.abc import Collection, Sequence
from typing import Any

from pydantic import Field

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.models import FileModel, Name
from hardpoint.content.hex_maps import MapSpec
from hardpoint.content.references import Found, Wanted
from hardpoint.content.sources import Source, id_of
from hardpoint.engine.dice import seeded
from hardpoint.games.frozen_thunder.content import legality
from hardpoint.games.frozen_thunder.content.buying import buy
from hardpoint.games.frozen_thunder.content.catalogue import AUTO, FrozenThunderCatalogue
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.objectives import seated
from hardpoint.games.frozen_thunder.content.scenario_specs import (
    FACTIONS,
    Pick,
    Placement,
    ScenarioSpec,
    Settings,
    SideSpec,
    StrikesSpec,
)
from hardpoint.games.frozen_thunder.content.specs import AmmoSpec, PartSpec, Sentence, UnitSpec
from hardpoint.games.frozen_thunder.content.weather import weather_for
from hardpoint.games.frozen_thunder.play.model.scenario import MOST_SEATS, Prop
from hardpoint.plugin.request import Request
from hardpoint.plugin.seating import count_seats, distinct_names, number_teams

SETUP_VERSION = 1
NO_UNITS = "A force needs at least one unit."


class ForceHeading(FileModel):
    name: Name | None = None
    summary: Sentence = ""


class Setup(FileModel):
    """The scenario has a side for each seat, and names its units by their keys in `units`.

    A generated one is rolled when the battle starts, from `picks` and the factions' `rosters`.
    """

    version: int
    scenario: ScenarioSpec
    map: MapSpec | None
    teams: list[int] = Field(min_length=2, max_length=MOST_SEATS)
    picks: Settings = Settings()
    rosters: dict[str, list[str]] = {}
    headings: dict[str, ForceHeading] = {}  # of the force files that were brought, by the side's name
    units: dict[str, UnitSpec]
    components: list[PartSpec]
    ammunition: list[AmmoSpec]

    def workshop(self) -> Workshop:
        return Workshop(self.components, self.ammunition, self.units)


class Gathering:
    """Collects the designs that a battle uses, checking each. Unless `strict`, it only notes their faults."""

    def __init__(self, content: FrozenThunderCatalogue, strict: bool = True) -> None:
        self.content = content
        self.strict = strict
        self.faults: dict[str, list[str]] = {}
        self.units: dict[str, UnitSpec] = {}
        self.workshop = Workshop(content.components.values(), content.ammunition.values(), self.units)
        self.headings: dict[str, ForceHeading] = {}
        self.replaced: set[str] = set()  # the sides whose force is not the scenario's own
        self.codes: set[str] = set()
        self.ammo: set[str] = set()

    def take(self, source: Wanted) -> str:
        return self.add(self.content.unit(source, allow_paths=False))

    def add(self, found: Found[UnitSpec]) -> str:
        spec, called, key = found.spec, found.where, found.id
        if key and key == id_of(found.names[0]):  # a set-up spells an id as its file does
            key = found.names[0]
        if key in self.units:
            return key
        known = [name for name, other in self.units.items() if other == spec]
        if known and key is None:
            return known[0]
        key = key or f"own design {len(self.units) + 1}"
        if spec.hull.strip():
            assembly = self.content.workshop.assemble(spec, called)
            faults = self.faults[key] = legality.problems(assembly)
            if faults and self.strict:
                raise IllegalForce("\n".join([f"{called} is not a legal design:", *faults]))
            self.codes |= {part.code for part in assembly.parts}
            for load in assembly.loads:
                if load in self.content.ammunition:
                    self.ammo.add(load)
                else:
                    self.take(found.naming(load, "load"))
        self.units[key] = spec
        return key

    def placements(
        self, picks: Sequence[Pick], home: Found[Any] | None = None, place: str = "units"
    ) -> list[Placement]:
        placed = []
        for number, pick in enumerate(picks, 1):
            key = self.take(home.naming(pick.unit, f"{place}, item {number}") if home else pick.unit)
            placed.append(Placement.model_construct(**{**dict(pick), "unit": key}))
        return placed

    def roster(self, faction: str | None, for_guest: bool) -> list[str]:
        return [self.take(key) for key in self.content.roster(faction, for_guest)]


def arrange(request: Request, content: FrozenThunderCatalogue, unmanned: bool = False) -> Setup:
    """If it is `unmanned`, the sides have only their fixtures, and their forces are put in later."""
    settings = Settings.read(request.settings)
    found = content.find_scenario(content.scenarios, request.scenario, request.allow_paths)
    scenario = found.spec
    teams, sides = _seat(request, settings, scenario)
    scenario = _adjusted(scenario, settings).model_copy(update={"objectives": seated(scenario, teams)})
    gathering = Gathering(content)
    for seat, side in enumerate(sides):
        if unmanned:
            bare = side.model_copy(update={"units": [], "roster": [], "faction": None, "budget": None})
            sides[seat] = _gathered(bare, gathering, found)
            continue
        brought = None if request.forces is None else request.forces[seat]
        side = _gathered(_picked(side, seat, settings), gathering, found)
        sides[seat] = _equipped(
            side, brought, gathering, scenario, settings, request.allow_paths, seat in request.guests
        )
    sides = without_dead_mines(sides, teams, gathering.workshop, gathering.replaced)
    if scenario.generated or any(side.mission for side in sides):
        for prop in map(str, Prop):
            gathering.take(prop)
    source = scenario.map if settings.map is None else settings.map
    named = found.naming(source, "map") if settings.map is None else source
    neutral = gathering.placements(scenario.neutral, found, "neutral")
    rosters = {
        faction: gathering.roster(faction, bool(request.guests)) for faction in FACTIONS if scenario.generated
    }
    return Setup.model_construct(
        version=SETUP_VERSION,
        scenario=scenario.model_copy(
            update={"sides": sides, "neutral": neutral, "map": "embedded", "players": len(sides)}
        ),
        map=None if source is None else content.find(content.maps, named, request.allow_paths).spec,
        teams=teams,
        picks=settings.model_copy(update={"map": None}) if scenario.generated else Settings(),
        rosters=rosters,
        headings=gathering.headings,
        units=gathering.units,
        components=[part for code, part in content.components.items() if code in gathering.codes],
        ammunition=[ammo for key, ammo in content.ammunition.items() if key in gathering.ammo],
    )


def _seat(request: Request, settings: Settings, scenario: ScenarioSpec) -> tuple[list[int], list[SideSpec]]:
    """Allies share a side of the scenario. Only the first of them has its fixtures, mines and strikes."""
    sides = scenario.sides
    seats = count_seats(request, settings.players, scenario.players, MOST_SEATS)
    if any(side.team is not None for side in sides):
        teams = number_teams(
            [MOST_SEATS + 1 + n if side.team is None else side.team for n, side in enumerate(sides)]
        )
        asked = request.seats or settings.players or request.forces or request.teams
        if (asked and seats != len(sides)) or (request.teams and number_teams(request.teams) != teams):
            raise InputError(f"{scenario.name} has {len(sides)} players, in the teams {teams}")
        chosen = list(sides)
    else:
        teams = number_teams(request.teams or [seat % len(sides) for seat in range(seats)])
        if max(teams) >= len(sides):
            raise InputError(f"{scenario.name} has room for {len(sides)} sides, not {max(teams) + 1}")
        joining = {"fixtures": [], "minefields": [], "strikes": StrikesSpec()}
        chosen = [
            sides[team].model_copy(update=joining if team in teams[:seat] else {})
            for seat, team in enumerate(teams)
        ]
    with_missions = scenario.generated or settings.first_mission or settings.second_mission
    if len(teams) != 2 and (with_missions or any(side.mission for side in chosen)):
        raise InputError(f"{scenario.name}: secret missions are for two players, not {len(teams)}")
    names = distinct_names([side.name for side in chosen])
    return teams, [
        side.model_copy(update={"name": name[-60:]}) for side, name in zip(chosen, names, strict=True)
    ]


def _adjusted(scenario: ScenarioSpec, settings: Settings) -> ScenarioSpec:
    update: dict[str, Any] = {
        "budget": settings.budget or scenario.budget,
        "turn_limit": settings.turn_limit or scenario.turn_limit,
    }
    if not scenario.generated:
        if settings.deployment is not None:
            raise InputError(
                f'settings: deployment: is for the scenario "random". {scenario.name} has its own.'
            )
        weather = scenario.weather if settings.environment is None else weather_for(settings.environment)
        update["weather"] = weather.model_copy(update={"wind": settings.wind or weather.wind})
    return scenario.model_copy(update=update)


def _picked(side: SideSpec, seat: int, settings: Settings) -> SideSpec:
    faction = [settings.first_faction, settings.second_faction, None][min(seat, 2)]
    mission = [settings.first_mission, settings.second_mission, None][min(seat, 2)]
    update: dict[str, Any] = {"mission": mission or side.mission, "budget": settings.budget or side.budget}
    if faction is not None:
        update |= {"faction": faction, "units": [], "roster": []}
    return side.model_copy(update=update)


def _gathered(side: SideSpec, gathering: Gathering, scenario: Found[ScenarioSpec]) -> SideSpec:
    where = f"sides, {side.name}"
    update = {
        "units": gathering.placements(side.units, scenario, f"{where}, units"),
        "fixtures": gathering.placements(side.fixtures, scenario, f"{where}, fixtures"),
        "roster": [gathering.take(scenario.naming(key, f"{where}, roster")) for key in side.roster],
    }
    return side.model_copy(update=update)


def without_dead_mines(
    sides: list[SideSpec], teams: list[int], workshop: Workshop, replaced: Collection[str]
) -> list[SideSpec]:
    """A force that was brought may have no command post, and then goes without its side's command mines."""

    def has_post(team: int) -> bool:
        allies = [side for side, own in zip(sides, teams, strict=True) if own == team]
        units = [each.unit for side in allies for each in side.units + side.fixtures]
        return any(workshop.design(key).posts for key in units)

    kept = []
    for side, team in zip(sides, teams, strict=True):
        others = [field for field in side.minefields if field.trigger != "command"]
        dead = others != side.minefields and side.name in replaced and not has_post(team)
        kept.append(side.model_copy(update={"minefields": others}) if dead else side)
    return kept


def _equipped(
    side: SideSpec,
    brought: Source | None,
    gathering: Gathering,
    scenario: ScenarioSpec,
    settings: Settings,
    paths: bool,
    guest: bool,
) -> SideSpec:
    """The seat's own force; or the scenario's, unless a new budget calls for another; or one bought."""
    budget = side.budget or scenario.budget
    update: dict[str, Any] = {}
    faction = gathering.content.ids.key("faction", brought)
    if faction in FACTIONS:
        update = {"units": [], "roster": [], "faction": faction}
    elif brought is not None and faction != AUTO:
        found = gathering.content.find_force(brought, paths)
        force, where = found.spec, found.where
        if isinstance(force, UnitSpec):
            update = {"units": [], "roster": [gathering.add(found)]}
        elif not force.units:
            raise IllegalForce(f"{where}: {NO_UNITS}")
        else:
            update = {"units": gathering.placements(force.units, found)}
            gathering.headings[side.name] = ForceHeading(name=force.name, summary=force.summary)
        for key in update.get("roster") or [placement.unit for placement in update["units"]]:
            if "scenario-only" in gathering.units[key].traits or gathering.units[key].type == "object":
                raise IllegalForce(f"{where}: only a scenario can bring a {gathering.units[key].name}")
    elif settings.budget is not None and side.units:
        spent = sum(
            gathering.workshop.design(each.unit, each.plough).price() * each.count for each in side.units
        )
        update = {} if 85 * settings.budget <= spent <= 100 * settings.budget else {"units": []}
    if update:
        gathering.replaced.add(side.name)
    side = side.model_copy(update=update)
    if (
        side.units
        or scenario.generated
        or (budget is None and side.fixtures and not (side.roster or side.faction))
    ):
        return side
    if budget is None and len(side.roster) != 1:
        raise InputError(f"{scenario.name}: {side.name} has no units, and no budget to buy any with")
    shop = gathering.workshop if side.roster else gathering.content.workshop
    bought = buy(
        shop,
        side.roster or gathering.content.roster(side.faction, guest),
        budget or 0,
        scenario,
        seeded(0, "buy"),
    )
    if not bought:
        raise IllegalForce(f"{scenario.name}: a budget of {budget} CP buys {side.name} nothing")
    return side.model_copy(
        update={"units": bought if side.roster else gathering.placements(bought), "roster": []}
    )
