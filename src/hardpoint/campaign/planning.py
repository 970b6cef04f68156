"""From a campaign's file to its plan, which embeds all that the file names."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from hardpoint.base.errors import IllegalForce, InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling, validate
from hardpoint.campaign import house
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.model import Entry, Fielded, Mission, Plan, Roster, SidePlan, Stake, State
from hardpoint.campaign.war import War, campaign_rules
from hardpoint.content import packs
from hardpoint.content.campaigns import CAMPAIGN, CampaignSideSpec, CampaignSpec, EntrySpec, MissionSpec
from hardpoint.content.packs import PACKS, Choice
from hardpoint.content.references import Changed, Found, Reference, Wanted
from hardpoint.content.sources import ChoosesPacks, id_of
from hardpoint.plugin.editor import content_of
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request
from hardpoint.plugin.settings import applying, packs_for, packs_of

T = TypeVar("T")

AS_WRITTEN = ("name", "stage", "briefing", "limit", "fewest", "most", "risk", "reward")  # of a mission


def find_campaign(game: AnyGame, source: Wanted | None, allow_paths: bool) -> Found[CampaignSpec]:
    """By default, the first that is written."""
    campaign_rules(game)
    content = game.catalogue.current()
    shelf = content.shelves[CAMPAIGN]
    return content.find(shelf, shelf.first() if source is None else source, allow_paths)


def plan_of(game: AnyGame, found: Found[CampaignSpec]) -> Plan:
    """Raises `InputError`, also for a mission that some roster could not play."""
    planner = Planner(game, found)
    if (plan := planner.plan()) is None:
        raise planner.faults[0]
    return plan


def check_missions(game: AnyGame, plan: Plan, where: str) -> None:
    war = _before_it_begins(game, plan)
    for number, mission in enumerate(plan.missions, 1):
        with _placed(f"{where}: missions, item {number}"):
            _try_out(war, mission)


def _before_it_begins(game: AnyGame, plan: Plan) -> War:
    return War(game, plan, State(seed="0", level=None, rosters=[Roster(), Roster()]))


def _try_out(war: War, mission: Mission) -> None:
    """It must be playable with nothing but loans, under the lowest limit, at both ends of its size."""
    loans = [cheapest_loan(war, mission, side) for side in house.SIDES]
    for sizes in dict.fromkeys([tuple(mission.fewest), tuple(mission.most)]):
        armies = [
            [Fielded(name=f"Unit {side + 1}-{n + 1}", design=loans[side]) for n in range(sizes[side])]
            for side in house.SIDES
        ]
        with _placed(f"with {sizes[0]} against {sizes[1]}"):
            Engagement(war, mission, armies).rules()


def cheapest_loan(war: War, mission: Mission, side: int) -> int:
    name, lent = war.plan.sides[side].name, war.plan.sides[side].loans
    allowed = [it for it in lent if not war.bars(mission, side, it)]
    if not allowed:
        raise InputError(f"none of the `loans` of {name} may take part")
    cheapest = min(allowed, key=lambda design: war.design(design).cost)
    level = min(level.limit for level in house.LEVELS.values()) if side == house.ENEMY else 100
    lowest = mission.limit[side] * min(100, house.RISKS[mission.risk]) * level // 10_000
    if (cost := war.design(cheapest).cost * mission.fewest[side]) > lowest:
        raise InputError(
            f"limit: that of {name} can fall to {lowest}, and the `fewest` of its cheapest loan cost {cost}"
        )
    return cheapest


@contextmanager
def _placed(where: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        kind = IllegalForce if isinstance(error, IllegalForce) else InputError
        raise kind(str(error) if str(error).startswith(where) else f"{where}: {error}") from None


def _number_in(things: list[Json], thing: Json | None) -> int:
    if (thing := thing or {}) not in things:
        things.append(thing)
    return things.index(thing)


class Planner:
    """It goes on past a fault, to find the others. An editor lends it a `memory` of the parts it has seen."""

    def __init__(
        self, game: AnyGame, found: Found[CampaignSpec], memory: dict[str, Any] | None = None
    ) -> None:
        self.game, self.found, self.memory = game, found, memory
        self.rules = campaign_rules(game)
        self.faults: list[InputError] = []
        self.choices: dict[int, Choice | None] = {}  # of packs, by mission
        self.designs: list[Json] = []
        self.terms: list[Json] = []

    def plan(self) -> Plan | None:
        """None if there are `faults`."""
        spec, catalogue = self.found.spec, self.game.catalogue
        with applying(catalogue, packs_of(catalogue, self.found)):
            sides = [self._side(side, f"sides, item {n}") for n, side in enumerate(spec.sides, 1)]
            missions = [self._mission(it, n) for n, it in enumerate(spec.missions)]
        if id_of(sides[0].name) == id_of(sides[1].name):
            self.faults.append(InputError(f"{self.found.where}: sides: both are called {sides[0].name!r}"))
        plan = Plan(
            **{key: getattr(spec, key) for key in ("name", "summary", "briefing", "meter", "shortest")},
            stakes=[Stake(name=stake.name, worth=stake.worth) for stake in spec.stakes],
            sides=sides,
            missions=missions,
            designs=self.designs,
            terms=self.terms,
        )
        if all(self.designs[loan] for side in sides for loan in side.loans):
            self._try_missions(_before_it_begins(self.game, plan))
        return None if self.faults else plan

    def _try_missions(self, war: War) -> None:
        lent = [(side.name, side.loans) for side in self.found.spec.sides]
        for number, (spec, mission) in enumerate(
            zip(self.found.spec.missions, war.plan.missions, strict=True)
        ):
            if self.terms[mission.terms]:
                inputs = [lent, spec.model_dump(exclude={"name", "briefing", "reward"})]
                self._part(f"missions, item {number + 1}", inputs, _try_out, war, mission)

    def _part(self, place: str, inputs: Sequence[object], work: Callable[..., T], *given: object) -> T | None:
        """What `work` makes of the part at this place, which depends only on the `inputs`."""
        memory = {} if self.memory is None else self.memory
        if (key := repr([place, self.found.spec.packs, inputs])) not in memory:
            try:
                with _placed(f"{self.found.where}: {place}"):
                    memory[key] = work(*given)
            except InputError as fault:
                memory[key] = fault.with_traceback(None)
        made: T | InputError = memory[key]
        if isinstance(made, InputError):
            self.faults.append(made)
            return None
        return made

    def _design(self, unit: Any, place: str) -> int:
        named = self.found.naming(unit, place)
        return _number_in(self.designs, self._part(place, [unit], self.rules.design, named))

    def _entry(self, spec: EntrySpec, place: str) -> Entry:
        return Entry(
            design=self._design(spec.unit, place),
            name=spec.name or "",
            pilot=spec.pilot or "",
            edges=self._part(f"{place}, edges", spec.edges, self._edges, spec.edges) or [],
            rival=spec.rival,
        )

    def _edges(self, names: Sequence[str]) -> list[str]:
        known = {id_of(name): edge.id for edge in self.rules.edges for name in (edge.id, edge.name)}
        for name in names:
            if id_of(name) not in known:
                raise unknown("edge", name, [edge.id for edge in self.rules.edges])
        return list(dict.fromkeys(known[id_of(name)] for name in names))

    def _side(self, spec: CampaignSideSpec, place: str) -> SidePlan:
        return SidePlan(
            name=spec.name,
            funds=spec.funds,
            units=[self._entry(it, f"{place}, units, item {n}") for n, it in enumerate(spec.units, 1)],
            recruits=[
                self._entry(it, f"{place}, recruits, item {n}") for n, it in enumerate(spec.recruits, 1)
            ],
            loans=[self._design(it, f"{place}, loans, item {n}") for n, it in enumerate(spec.loans, 1)],
            victory=spec.victory,
        )

    def _mission(self, spec: MissionSpec, number: int) -> Mission:
        inputs = [spec.scenario, spec.changes, spec.objectives]
        terms = self._part(f"missions, item {number + 1}", inputs, self._terms, spec, number)
        stakes = [id_of(stake.name) for stake in self.found.spec.stakes]
        return Mission(
            **{key: getattr(spec, key) for key in AS_WRITTEN},
            terms=_number_in(self.terms, terms),
            team=spec.side - 1,
            stake=stakes.index(id_of(spec.stake)) if spec.stake else None,
            rival=spec.rival,
        )

    def _terms(self, spec: MissionSpec, number: int) -> Json:
        """Under the packs that its `changes` choose, or else the campaign, or else its scenario."""
        place, catalogue = f"missions, item {number + 1}", self.game.catalogue
        where = f"{self.found.where}: {place}"
        named = self.found.naming(spec.scenario, f"{place}, scenario")
        changes = {key_spelling(key): value for key, value in spec.changes.items()}
        ids = validate(ChoosesPacks, {PACKS: changes.pop(PACKS, None)}, f"{where}, changes").packs
        own = None if ids is None else [self.found.naming(id, f"{place}, changes, {PACKS}") for id in ids]
        with applying(catalogue, own), packs_for(catalogue, Request(named)):
            self.choices[number] = packs.chosen()
            if changes or spec.objectives:
                named = self._changed(named, changes, spec, where)
            return self.rules.terms(named)

    def _changed(self, named: Reference, changes: Json, spec: MissionSpec, where: str) -> Reference:
        content = self.game.catalogue.current()
        scenario = content.find(content.shelves["scenario"], named)
        data = content_of(scenario.spec) | changes
        own = data.get("objectives", [])
        if spec.objectives and isinstance(own, list):
            data["objectives"] = [*own, *(it.model_dump(mode="json") for it in spec.objectives)]
        return replace(named, source=Changed(data, where, scenario, changes.keys()))
