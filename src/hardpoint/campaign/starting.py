"""The campaigns that a game has, and the start of one."""

from typing import Literal, NamedTuple, cast

from hardpoint.base.errors import unknown
from hardpoint.base.models import folded
from hardpoint.campaign import generating, house
from hardpoint.campaign.depot import Depot
from hardpoint.campaign.model import Offer, Plan, Roster, State
from hardpoint.campaign.planning import find_campaign, plan_of
from hardpoint.campaign.war import War
from hardpoint.content.campaigns import CAMPAIGN
from hardpoint.content.sources import Source, id_of
from hardpoint.plugin.game import AnyGame

LevelName = Literal["easy", "normal", "hard"]


class CampaignListing(NamedTuple):
    id: str
    name: str
    source: str
    summary: str


class Draft(NamedTuple):
    """A campaign that lacks only its seed. It needs no file any more."""

    plan: Plan
    generated: bool


def campaigns_of(game: AnyGame) -> list[CampaignListing]:
    """The written one comes first, and the generated one last."""
    shelf = game.catalogue.current().shelves.get(CAMPAIGN) if game.tools.has("campaign") else None
    if not shelf:
        return []
    listed = [CampaignListing(id, it.name, it.source or "user", it.summary) for id, it in shelf.items()]
    generated = CampaignListing(generating.GENERATED, generating.NAME, "house", generating.SUMMARY)
    return listed if generated.id in shelf else [*listed, generated]


def draft_of(game: AnyGame, source: Source | None, allow_paths: bool = True) -> Draft:
    named = isinstance(source, str) and id_of(source) == generating.GENERATED
    generated = named and generating.GENERATED not in game.catalogue.current().shelves.get(CAMPAIGN, ())
    return Draft(plan_of(game, find_campaign(game, None if generated else source, allow_paths)), generated)


def level_named(name: str | None) -> LevelName | None:
    if name is not None and folded(str(name)) not in house.LEVELS:
        raise unknown("level", name, house.LEVELS)
    return None if name is None else cast(LevelName, folded(name))


def begin(game: AnyGame, draft: Draft, seed: int, level: LevelName | None) -> War:
    war = War(game, draft.plan, State(seed=str(seed), level=level, rosters=[Roster(), Roster()]))
    if draft.generated:
        war = War(game, generating.generate(war), war.state)
    for side, plan in enumerate(war.plan.sides):
        depot = Depot(war, side)
        war.pay(side, "Starting funds", plan.funds)
        for entry in plan.units:
            depot.enlist(entry)
        depot.roster.offers = [Offer(**entry.model_dump()) for entry in plan.recruits]
    return war
