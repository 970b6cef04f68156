"""From a request to a set-up that embeds all its content, and from a set-up to the terms of a battle."""

from collections.abc import Sequence

from pydantic import Field

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.models import FileModel, built_from
from hardpoint.content.problems import Problem, inside
from hardpoint.content.references import Wanted
from hardpoint.content.sources import id_of
from hardpoint.games.frame_zero.content import specs
from hardpoint.games.frame_zero.content.catalogue import FrameZeroCatalogue, designs
from hardpoint.games.frame_zero.content.crews import CrewSpec, crewed
from hardpoint.games.frame_zero.content.ground import make_ground
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.content.position import check_footing, companies_in, make_position
from hardpoint.games.frame_zero.content.stakes import make_stakes
from hardpoint.games.frame_zero.play.model.systems import Design
from hardpoint.games.frame_zero.play.model.terms import COMPANY_SIZES, MOST_FRAMES, MOST_PLAYERS, Terms
from hardpoint.games.frame_zero.play.set_up.legality import Limits, frame_problems, problems
from hardpoint.plugin.request import Request
from hardpoint.plugin.seating import count_seats, distinct_names

SETUP_VERSION = 1
DEMO_COMPANIES = ["Free Colonists", "Terran Marines", "Dust Runners", "Gate Wardens", "Ore Haulers"]
DEMO_PARTNERS = ["close-combat", "binary"]


class Setup(FileModel):
    """The scenario has the battle's settings worked in. `loadouts` are those that a company may add."""

    version: int
    scenario: specs.ScenarioSpec
    companies: list[specs.CompanySpec] = Field(min_length=2, max_length=MOST_PLAYERS)
    loadouts: list[specs.LoadoutSpec] = Field(min_length=1)
    battlefield: specs.BattlefieldSpec
    structures: list[specs.StructureSpec]
    crews: list[list[CrewSpec]] = Field([], exclude_if=lambda crews: not crews)  # in a campaign, by frame


def limits_of(settings: specs.Settings, any_size: bool = False) -> Limits:
    sizes: list[str] = list(COMPANY_SIZES) if any_size else [settings.size]
    split_range, hazards = settings.split_range, settings.hazardous_terrain
    return Limits(settings.players, sizes, settings.rockets, split_range=split_range, hazards=hazards)


def lone_problems(frames: list[specs.FrameSpec]) -> list[str]:
    """Of what should be one frame for a roster. It is a mission that allows or bars the variants' systems."""
    if len(frames) != 1:
        return [Problem(f"A roster takes one frame at a time, not {len(frames)}.", "frames")]
    frame, limits = frames[0], limits_of(specs.Settings(split_range=True, hazardous_terrain=True))
    found = frame_problems(Design(frame.name, loadout_of(frame.systems), frame.rockets), limits)
    found = [inside("frames.0", f"{frame.name}: ", problem) for problem in found]
    too_many = Problem(f"Rockets: a frame carries at most {limits.rockets}, not {frame.rockets}.", "rockets")
    return found + [too_many] * (frame.rockets > limits.rockets)


def structures_on(field: specs.BattlefieldSpec, content: FrameZeroCatalogue) -> list[specs.StructureSpec]:
    used = set(map(id_of, [*field.scatter, *(piece.kind for piece in field.pieces)]))
    return [it for id, it in content.structures.items() if id in used]


def fielded(
    source: Wanted, rockets: int, content: FrameZeroCatalogue, allow_paths: bool
) -> specs.CompanySpec:
    """A stock company's rockets are dealt round again if the players agree another number."""
    found = content.find(content.companies, source, allow_paths)
    company = content.spelt_out(found)
    stock = found.id is not None and company.source in ("book", "house")
    if not stock or rockets == sum(frame.rockets for frame in company.frames):
        return company
    each, spare = divmod(rockets, len(company.frames))
    frames = [
        frame.model_copy(update={"rockets": each + (n < spare)}) for n, frame in enumerate(company.frames)
    ]
    return company.model_copy(update={"frames": frames})


def arrange(request: Request, content: FrameZeroCatalogue) -> Setup:
    given = specs.Settings.read(request.settings).given()
    chosen = content.find_scenario(content.scenarios, request.scenario, request.allow_paths)
    content.checked_forces(chosen)
    scenario = chosen.spec.model_copy(update=given)
    if scenario.position and request.forces is not None:
        raise InputError(f"{scenario.name} takes no forces: its frames are already on the table")
    usual = len(scenario.position.sides) if scenario.position else scenario.players
    players = count_seats(request, given.get("players"), usual, MOST_PLAYERS)
    if scenario.position and players != usual:
        raise InputError(f"{scenario.name} takes {usual} players, not {players}")
    if request.teams is not None and len(set(request.teams)) < players:
        raise InputError("teams: Mobile Frame Zero has no teams, since each company plays for its own score")
    named = given.get("battlefield", chosen.naming(scenario.battlefield, "battlefield"))
    field = content.find(content.battlefields, named, request.allow_paths).spec
    scenario = scenario.model_copy(update={"players": players, "battlefield": field.name})
    used = structures_on(field, content)
    structures = [
        it for id, it in content.structures.items() if it in used or id not in content.structures.lent
    ]
    if scenario.position:
        companies = companies_in(chosen, limits_of(scenario), content)
        loadouts = [content.loadouts["soldier"]]
    elif scenario.demo:
        if request.forces is not None:
            raise InputError(f"{scenario.name} takes no forces: each player has a Soldier and picks one more")
        systems = content.loadouts["soldier"].systems
        soldier = specs.FrameSpec(name="Soldier", systems=systems, rockets=scenario.rockets)
        companies = [specs.CompanySpec(name=name, frames=[soldier]) for name in DEMO_COMPANIES[:players]]
        loadouts = [content.loadouts[key] for key in DEMO_PARTNERS]
    else:
        own = content.forces_named(chosen)
        sources = _default_forces(scenario, own, content) if request.forces is None else request.forces
        companies = [fielded(source, scenario.rockets, content, request.allow_paths) for source in sources]
        if request.scenario is None and "size" not in given:
            scenario = _size_to_fit(scenario, companies, content)
        if found := _force_problems(scenario, companies):
            raise IllegalForce("\n".join([f"these forces are not legal in {scenario.name}:", *found]))
        limits = limits_of(scenario)
        loadouts = [spec for spec in content.loadouts.pool() if not frame_problems(_recruit(spec), limits)]
        if not loadouts:
            raise InputError("your packs leave no loadout that a company could add")
    make_stakes(scenario, companies, field, chosen.where)  # only here can a mistake be told with its file
    return Setup(
        version=SETUP_VERSION,
        scenario=scenario,
        companies=companies,
        loadouts=loadouts,
        battlefield=field,
        structures=structures,
    )


def _size_to_fit(
    scenario: specs.ScenarioSpec, companies: list[specs.CompanySpec], content: FrameZeroCatalogue
) -> specs.ScenarioSpec:
    """When no size was asked for, companies too large for a skirmish make it a battle."""
    if any(len(company.frames) > limits_of(scenario).most for company in companies):
        return scenario.model_copy(update={"size": "battle", "name": content.scenarios["battle"].name})
    return scenario


def _force_problems(scenario: specs.ScenarioSpec, companies: list[specs.CompanySpec]) -> list[str]:
    limits = limits_of(scenario)
    found = [f"{spec.name}: {problem}" for spec in companies for problem in problems(designs(spec), limits)]
    return list(dict.fromkeys(found))


def _default_forces(
    scenario: specs.ScenarioSpec, own: Sequence[Wanted], content: FrameZeroCatalogue
) -> list[Wanted]:
    """The scenario's own, or if the settings rule those out, the stock companies that fit."""

    def fits(key: Wanted) -> bool:
        return not _force_problems(scenario, [fielded(key, scenario.rockets, content, allow_paths=False)])

    keys = own
    if not (own and all(map(fits, own))):
        keys = [key for key in content.usable_units() if key not in content.companies.added and fits(key)]
    if not keys:
        raise IllegalForce(f"no stock company fits {scenario.name}: name the forces")
    return [keys[seat % len(keys)] for seat in range(scenario.players)]


def _recruit(spec: specs.LoadoutSpec) -> Design:
    return Design(spec.name, loadout_of(spec.systems), 0)


def _companies(setup: Setup) -> list[list[Design]]:
    if not setup.crews:
        return [designs(company) for company in setup.companies]
    if list(map(len, setup.crews)) != [len(company.frames) for company in setup.companies]:
        raise InputError("the set-up does not have one crew for each frame")
    companies = zip(setup.companies, setup.crews, strict=True)
    return [list(map(crewed, company.frames, crews)) for company, crews in companies]


def make_terms(setup: Setup) -> Terms:
    """Also refuses a set-up that could not be played, since one may come from a record."""
    scenario = setup.scenario
    fewest, most = (1, 1) if scenario.demo else COMPANY_SIZES[scenario.size][len(setup.companies)]
    if setup.crews:
        fewest, most = 1, MOST_FRAMES
    position = make_position(scenario.position, setup.companies) if scenario.position else None
    if position is None and any(not fewest <= len(company.frames) <= most for company in setup.companies):
        raise InputError(f"the set-up has a company that is not of {fewest} to {most} frames")
    terms = built_from(
        scenario,
        Terms,
        names=distinct_names([company.name for company in setup.companies]),
        companies=_companies(setup),
        recruits=[_recruit(spec) for spec in setup.loadouts],
        ground=make_ground(setup.battlefield, setup.structures, scenario, "the battlefield"),
        ties_by_lot=scenario.ties == "lot" or bool(scenario.objectives),  # which name the frames as they are
        initiative=scenario.per_frame_initiative or scenario.keep_initiative,
        position=position,
        stakes=make_stakes(scenario, setup.companies, setup.battlefield, scenario.name),
    )
    if position is not None:
        check_footing(terms, position, scenario.name)
    return terms
