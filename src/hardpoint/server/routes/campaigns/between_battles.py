"""A person's page of a campaign, and all that they do on it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Literal

from pydantic import Field, StrictInt
from typing_extensions import TypedDict

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.campaign.depot import Depot
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.house import LARGEST_ROSTER, SIDES
from hardpoint.campaign.lineups import Muster
from hardpoint.campaign.model import Fielded, Offer, Unit
from hardpoint.campaign.planning import cheapest_loan
from hardpoint.campaign.story import Story, story_of
from hardpoint.campaign.upkeep import has_upkeep
from hardpoint.campaign.view import CampaignView, LineupView, is_open, lineup_view, sightings, view_of
from hardpoint.server.campaigns import desk, withdrawals
from hardpoint.server.campaigns.company import Running, Stage, Way
from hardpoint.server.campaigns.miniatures import briefing_of
from hardpoint.server.encoding import encode
from hardpoint.server.refusals import NotFound
from hardpoint.server.routes.access import Asker, Body, Versioned, router
from hardpoint.server.routes.campaigns.access import Visit, visit
from hardpoint.server.routes.campaigns.keeping import may_download
from hardpoint.server.routes.workshop import Change
from hardpoint.workshop import work

routes = router("page")


class CampaignAct(Versioned):
    action: Json | None = None
    picks: list[StrictInt] | None = Field(None, max_length=LARGEST_ROSTER, description="A lineup so far.")
    way: Way | None = Field(None, description="How this side would fight the battle, once it has a lineup.")


class Refitting(Body):
    design: Json | None = Field(None, description="By default, the unit's own.")
    view: Json = {}
    edit: Change | None = None


class Withdrawing(Body):
    withdraws: bool


class CampaignPerson(TypedDict):
    side: int
    member: str  # their name, if they are one


class CampaignWords(TypedDict):
    money: str
    unit: str
    pilot: str
    credit: str


class CampaignPage(TypedDict):
    version: int
    pulse: str
    person: int
    people: list[CampaignPerson]
    shared: bool
    stage: Stage
    way: Way | None
    miniatures_asked: bool  # by the other side
    words: CampaignWords
    view: CampaignView
    has_upkeep: bool
    lineup: LineupView | None
    problem: str  # with that lineup
    battle: str
    records: list[str]
    story: Story | None
    may_download: bool


class Refit(work.Worked):
    name: str
    price: int | None
    refusal: str
    funds: int
    money: str
    version: int


def _pulse(at: Visit, view: CampaignView) -> str:
    """Changes with what the side may see, and so does not count the other's secret steps."""
    running = at.running
    seen = [view, running.stage, running.company.versions[at.side], running.company.ways]
    return sha256(encode(seen)).hexdigest()[:16]


def _lineup(running: Running, side: int) -> tuple[LineupView | None, str]:
    """As it was fielded, or else as it has been picked, or else the strongest."""
    war, picks = running.war, running.company.picks[side]
    if war.state.mission is None:
        return None, ""
    muster, units = Muster(war, side, war.mission), war.state.rosters[side].lineup
    if units is None:
        units = muster.best() if picks is None else [id for id in dict.fromkeys(picks) if id in muster.values]
    try:
        muster.check(units)
    except IllegalAction as refusal:
        return lineup_view(muster, units), str(refusal)
    return lineup_view(muster, units), ""


def page_of(at: Visit) -> CampaignPage:
    war, company, side = at.running.war, at.running.company, at.side
    lineup, problem = _lineup(at.running, side)
    members = [at.caller.services.members.get(person.member) for person in company.people]
    rules, view = war.rules, view_of(war, side)
    return {
        "version": company.versions[side],
        "pulse": _pulse(at, view),
        "person": at.person,
        "people": [
            {"side": person.side, "member": member.name if member else ""}
            for person, member in zip(company.people, members, strict=True)
        ],
        "shared": company.shared,
        "stage": at.running.stage,
        "way": company.ways[side],
        "miniatures_asked": company.ways[1 - side] == "miniatures",
        "words": CampaignWords(
            money=rules.money, unit=rules.unit_word, pilot=rules.pilot_word, credit=rules.credit
        ),
        "view": view,
        "has_upkeep": side in war.waiting and has_upkeep(war, side),
        "lineup": lineup,
        "problem": problem,
        "battle": company.battle,
        "records": company.records,
        "story": story_of(war, side) if war.result else None,
        "may_download": may_download(at.running),
    }


@routes.get("/campaigns/{campaign}")
def see_campaign(campaign: str, caller: Asker) -> CampaignPage:
    return page_of(visit(caller, campaign))


@routes.get("/campaigns/{campaign}/pulse")
def feel_pulse(campaign: str, caller: Asker) -> dict[Literal["pulse"], str]:
    at = visit(caller, campaign)
    return {"pulse": _pulse(at, view_of(at.running.war, at.side))}


@routes.post("/campaigns/{campaign}/actions")
def act_in_campaign(campaign: str, body: CampaignAct, caller: Asker) -> CampaignPage:
    at = visit(caller, campaign)
    with at.changing(body.version) as draft:
        if body.action is not None:
            desk.act(draft, at.side, body.action)
        if body.picks is not None:
            draft.company.picks[at.side] = body.picks
        if body.way is not None:
            desk.choose_way(draft, at.side, body.way)
    return page_of(at.again())


@routes.get("/campaigns/{campaign}/missions/{number}")
def brief_mission(campaign: str, number: int, caller: Asker) -> dict[Literal["briefing"], Sequence[str]]:
    """With stand-ins for the units, which are not yet chosen."""
    at = visit(caller, campaign)
    war = at.running.war
    if number not in war.offered():
        raise NotFound("That mission is not on offer.")
    mission = war.plan.missions[number]
    armies = [
        [
            Fielded(
                name=f"{'No.' if side == at.side else 'Hostile'} {n + 1}",
                design=cheapest_loan(war, mission, side),
            )
            for n in range(mission.most[side])
        ]
        for side in SIDES
    ]
    due = Engagement(war, mission, armies)
    return {"briefing": briefing_of(due, due.start(), at.side)}


@routes.get("/campaigns/{campaign}/pictures/{side}/{shelf}/{number}")
def draw_roster_entry(
    campaign: str, side: int, shelf: Literal["units", "offers"], number: int, caller: Asker
) -> dict[Literal["svg"], str]:
    at = visit(caller, campaign)
    war = at.running.war
    things: dict[int | None, Unit | Offer | Fielded] = {}
    if side in SIDES and is_open(war, side, at.side):
        roster = war.state.rosters[side]
        listed: Sequence[Unit | Offer] = roster.units if shelf == "units" else roster.offers
        things.update(enumerate(listed))
    elif side in SIDES and shelf == "units":
        things.update((it.unit, it) for it in sightings(war, side))
    if number not in things:
        raise NotFound("There is no such picture.")
    return {"svg": war.design(things[number].design).picture(things[number].damage, side)}


@routes.post("/campaigns/{campaign}/refits/{unit}")
def work_on_refit(campaign: str, unit: int, body: Refitting, caller: Asker) -> Refit:
    """The designer's bench, with the price. Nothing changes until the action is played."""
    at = visit(caller, campaign)
    war, edit = at.running.war, body.edit.as_edit() if body.edit else None
    depot = Depot(war, at.side)
    own = depot.unit(unit)
    with at.content():
        worked = work.work(war.game, body.design or war.design(own.design).file, body.view, {}, edit)
        try:
            price, refusal = depot.quote(unit, worked["design"])[1], ""
        except IllegalAction as error:
            price, refusal = None, str(error)
    funds, version = depot.roster.funds, at.running.company.versions[at.side]
    return {
        **worked,
        "name": own.name,
        "price": price,
        "refusal": refusal,
        "funds": funds,
        "money": war.rules.money,
        "version": version,
    }


@routes.post("/battles/{battle}/withdrawal")
def withdraw(battle: str, body: Withdrawing, caller: Asker) -> None:
    """The side leaves when this round ends, unless it takes that back first."""
    with caller.changing(battle) as (draft, seat):
        withdrawals.declare(draft, seat, body.withdraws)
