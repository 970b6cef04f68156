"""From a campaign's file to its plan, which embeds all that the file names."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling
from hardpoint.campaign import house
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.model import Entry, Fielded, Mission, Plan, Roster, SidePlan, Stake, State
from hardpoint.campaign.war import War, campaign_rules
from hardpoint.content.campaigns import CAMPAIGN, CampaignSideSpec, CampaignSpec, EntrySpec, MissionSpec
from hardpoint.content.references import Found, Reference, Wanted
from hardpoint.content.sources import Content, id_of
from hardpoint.plugin.editor import content_of
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request
from hardpoint.plugin.settings import applying, packs_for, packs_of

AS_WRITTEN = ("name", "stage", "briefing", "limit", "fewest", "most", "risk", "reward")  # of a mission


def find_campaign(game: AnyGame, source: Wanted | None, allow_paths: bool) -> Found[CampaignSpec]:
    """By default, the first that is written."""
    campaign_rules(game)
    content = game.catalogue.current()
    shelf = content.shelves[CAMPAIGN]
    return content.find(shelf, shelf.first() if source is None else source, allow_paths)


def plan_of(game: AnyGame, found: Found[CampaignSpec]) -> Plan:
    """Raises `InputError`, also for a mission that some roster could not play."""
    spec, planner = found.spec, _Planner(game, found)
    with applying(game.catalogue, packs_of(game.catalogue, found)):
        sides = [planner.side(side, f"sides, item {n}") for n, side in enumerate(spec.sides, 1)]
        missions = [planner.mission(it, f"missions, item {n}") for n, it in enumerate(spec.missions, 1)]
    if id_of(sides[0].name) == id_of(sides[1].name):
        raise InputError(f"{found.where}: sides: both are called {sides[0].name!r}")
    plan = Plan(
        **{key: getattr(spec, key) for key in ("name", "summary", "briefing", "meter", "shortest")},
        stakes=[Stake(name=stake.name, worth=stake.worth) for stake in spec.stakes],
        sides=sides,
        missions=missions,
        designs=planner.designs,
        terms=planner.terms,
    )
    check_missions(game, plan, found.where)
    return plan


def check_missions(game: AnyGame, plan: Plan, where: str) -> None:
    """Each must be playable with nothing but loans, under the lowest limit, at both ends of its size."""
    war = War(game, plan, State(seed="0", level=None, rosters=[Roster(), Roster()]))
    for number, mission in enumerate(plan.missions, 1):
        with _placed(f"{where}: missions, item {number}"):
            loans = [cheapest_loan(war, mission, side) for side in house.SIDES]
            for sizes in dict.fromkeys([tuple(mission.fewest), tuple(mission.most)]):
                armies = [
                    [Fielded(name=f"Unit {side + 1}-{n + 1}", design=loans[side]) for n in range(sizes[side])]
                    for side in house.SIDES
                ]
                with _placed(f"with {sizes[0]} against {sizes[1]}"):
                    Engagement(war, mission, armies).rules()


def cheapest_loan(war: War, mission: Mission, side: int) -> int:
    terms, name = war.plan.terms[mission.terms], war.plan.sides[side].name
    lent = war.plan.sides[side].loans
    allowed = [it for it in lent if not war.rules.bars(terms, side ^ mission.team, war.design(it))]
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
        raise InputError(str(error) if str(error).startswith(where) else f"{where}: {error}") from None


def _number_in(things: list[Json], thing: Json) -> int:
    if thing not in things:
        things.append(thing)
    return things.index(thing)


class _Planner:
    def __init__(self, game: AnyGame, found: Found[CampaignSpec]) -> None:
        self.game, self.found = game, found
        self.rules = campaign_rules(game)
        self.designs: list[Json] = []
        self.terms: list[Json] = []

    def design(self, unit: Any, place: str) -> int:
        named = self.found.naming(unit, place)
        with _placed(named.where):
            return _number_in(self.designs, self.rules.design(named))

    def entry(self, spec: EntrySpec, place: str) -> Entry:
        known = {id_of(name): edge.id for edge in self.rules.edges for name in (edge.id, edge.name)}
        for edge in spec.edges:
            if id_of(edge) not in known:
                ids = [edge.id for edge in self.rules.edges]
                raise InputError(f"{self.found.where}: {place}, edges: {unknown('edge', edge, ids)}")
        edges = list(dict.fromkeys(known[id_of(edge)] for edge in spec.edges))
        design = self.design(spec.unit, place)
        return Entry(
            design=design, name=spec.name or "", pilot=spec.pilot or "", edges=edges, rival=spec.rival
        )

    def side(self, spec: CampaignSideSpec, place: str) -> SidePlan:
        return SidePlan(
            name=spec.name,
            funds=spec.funds,
            units=[self.entry(it, f"{place}, units, item {n}") for n, it in enumerate(spec.units, 1)],
            recruits=[
                self.entry(it, f"{place}, recruits, item {n}") for n, it in enumerate(spec.recruits, 1)
            ],
            loans=[self.design(it, f"{place}, loans, item {n}") for n, it in enumerate(spec.loans, 1)],
            victory=spec.victory,
        )

    def mission(self, spec: MissionSpec, place: str) -> Mission:
        named = self.found.naming(spec.scenario, f"{place}, scenario")
        where = f"{self.found.where}: {place}"
        with _placed(where), packs_for(self.game.catalogue, Request(named)):
            terms = self.rules.terms(self._changed(named, spec, where))
        stakes = [id_of(stake.name) for stake in self.found.spec.stakes]
        return Mission(
            **{key: getattr(spec, key) for key in AS_WRITTEN},
            terms=_number_in(self.terms, terms),
            team=spec.side - 1,
            stake=stakes.index(id_of(spec.stake)) if spec.stake else None,
            rival=spec.rival,
        )

    def _changed(self, named: Reference, spec: MissionSpec, where: str) -> Reference:
        """The scenario, with the mission's changes and objectives. Its paths start where they did."""
        if not (spec.changes or spec.objectives):
            return named
        content = self.game.catalogue.current()
        scenario = content.find(content.shelves["scenario"], named)
        data = content_of(scenario.spec) | {key_spelling(key): it for key, it in spec.changes.items()}
        own = data.get("objectives", [])
        if spec.objectives and isinstance(own, list):
            data["objectives"] = [*own, *(it.model_dump(mode="json") for it in spec.objectives)]
        folder = scenario.folder if scenario.file or scenario.id is None else named.folder
        return replace(named, source=Content(data, where), folder=named.folder and folder)
