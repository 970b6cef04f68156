"""Starting, listing, saving and deleting campaigns, and their links."""

from contextlib import nullcontext
from typing import Annotated, Literal

from fastapi import Depends, Request
from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.campaign import campaign_file, house
from hardpoint.campaign.starting import LevelName, begin, campaigns_of, draft_of
from hardpoint.campaign.war import War, campaign_rules
from hardpoint.content.sources import stock_only
from hardpoint.plugin.opening import choose_seed
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.access.hosting import new_token
from hardpoint.server.campaigns.company import Company, Person, Running, Stage
from hardpoint.server.refusals import Conflict, Forbidden, NotFound
from hardpoint.server.routes.access import (
    Asker,
    Author,
    Body,
    Caller,
    Host,
    Member,
    game_in_path,
    router,
)
from hardpoint.server.routes.campaigns.access import visit
from hardpoint.server.storage.campaigns import CampaignRow
from hardpoint.server.storage.damage import Damaged
from hardpoint.server.tables.table_setup import new_id
from hardpoint.server.tables.table_state import GUEST, HUMAN, MEMBER

routes = router("page")

FRIEND = '"human" at this device, "guest" by link, or "player:ID"'


class NewCampaign(Body):
    game: str
    campaign: str | Json | None = None
    level: LevelName | None = Field("normal", description="With none, the friend plays the other side.")
    friend: str | None = Field(None, description=f"{FRIEND}. With a level, they are an ally.")
    seed: int | None = None


class CampaignLinking(Body):
    person: int = Field(ge=0, le=1)
    own: bool = False  # true for another token of the host's own, which replaces none


class StartedCampaign(TypedDict):
    id: str
    tokens: list[str | None]  # by person. A member needs none


class CampaignChoice(TypedDict):
    id: str
    name: str
    source: str
    summary: str


class CampaignOffer(TypedDict):
    campaigns: list[CampaignChoice]
    credit: str
    friends: list[dict[Literal["id", "name"], str]]  # the other members


class ListedCampaign(CampaignRow):
    name: str
    sides: list[str]
    level: str | None
    battles: int
    meter: int
    stage: Stage
    winners: list[int] | None
    your_turn: bool
    damaged: str


def _organiser(caller: Author) -> Caller:
    """The host, or a member who has room for one more."""
    if caller.is_host:
        return caller
    caller.services.throttles.member.spend(caller.me.id)
    if len(caller.services.desk.store.rows(caller.me.id)) >= limits.MEMBER_CAMPAIGNS:
        raise Conflict(f"You are in the limit of {limits.MEMBER_CAMPAIGNS} campaigns. Delete one first.")
    return caller


Organiser = Annotated[Caller, Depends(_organiser)]


def _admit(caller: Caller, war: War, friend: str | None) -> StartedCampaign:
    people = [Person(side=house.PLAYER, member="" if caller.is_host else caller.me.id)]
    if friend is not None:
        kind, _, id = friend.partition(":")
        if friend not in (HUMAN, GUEST) and kind != MEMBER:
            raise InputError(f"friend: should be {FRIEND}")
        member = caller.services.members.playing(id).id if kind == MEMBER else ""
        if member and member == people[0].member:
            raise InputError("friend: that is you")
        people.append(Person(side=house.PLAYER if war.state.level else house.ENEMY, member=member))
    elif war.state.level is None:
        raise InputError("friend: somebody must play the other side")
    company = Company(people=people, shared=_is_shared(caller, friend), records=[""] * war.battles)
    running = Running(new_id(), war, company)
    tokens = {number: new_token() for number, person in enumerate(people) if not person.member}
    caller.services.desk.store.save(running, tokens)
    return {"id": running.id, "tokens": [tokens.get(number) for number in range(len(people))]}


def _is_shared(caller: Caller, friend: str | None) -> bool:
    return caller.services.hosting.shared or friend not in (None, HUMAN)


def _is_contested(level: str | None, friend: str | None) -> bool:
    """True if each side must be kept from the other's secrets, and from the dice to come."""
    return level is None and friend != HUMAN


@routes.get("/games/{game_id}/campaigns")
def offer_campaigns(game_id: str, caller: Author) -> CampaignOffer:
    game = game_in_path(game_id)
    listed = [
        CampaignChoice(id=it.id, name=it.name, source=it.source, summary=it.summary)
        for it in campaigns_of(game)
    ]
    others = [it for it in caller.services.members.all() if it.active and it != caller.member]
    return {
        "campaigns": listed,
        "credit": campaign_rules(game).credit,
        "friends": [{"id": it.id, "name": it.name} for it in others],
    }


@routes.post("/campaigns")
def start_campaign(body: NewCampaign, caller: Organiser) -> StartedCampaign:
    if body.seed is not None and _is_contested(body.level, body.friend):
        raise InputError("seed: nobody may choose the seed of a campaign against a friend by link")
    game = find_game(body.game)
    against_member = not caller.is_host and body.level is None and str(body.friend).startswith(MEMBER)
    with stock_only() if against_member else nullcontext():  # as in a challenge, nobody's pack may tilt it
        draft = draft_of(game, body.campaign, allow_paths=False)
    return _admit(caller, begin(game, draft, choose_seed(body.seed), body.level), body.friend)


async def _upload(request: Request) -> bytes:
    return await request.body()


@routes.post("/saved-campaigns")
def upload_campaign(raw: Annotated[bytes, Depends(_upload)], caller: Organiser) -> StartedCampaign:
    """It is a new campaign, which goes on from where the file stands. A rival sits at the same device."""
    war = campaign_file.from_bytes(raw, "the file")
    return _admit(caller, war, None if war.state.level else HUMAN)


@routes.get("/campaigns/{campaign}/file")
def download_campaign(campaign: str, caller: Asker) -> Json:
    running = visit(caller, campaign).running
    if not may_download(running):
        raise Forbidden("The file holds both sides' secrets, so it is kept back until the campaign is over.")
    return campaign_file.to_json(running.war)


def may_download(running: Running) -> bool:
    return running.war.state.level is not None or not running.company.shared or running.stage == "over"


def listed_campaign(caller: Caller, row: CampaignRow, member: str) -> ListedCampaign | None:
    """`your_turn` is the member's, or else the first person's."""
    try:
        running = caller.services.desk.current(row["id"])
    except NotFound:  # it has just been deleted
        return None
    except Damaged as error:
        return {
            **row, "name": "", "sides": [], "level": None, "battles": 0, "meter": 0, "stage": "between",
            "winners": None, "your_turn": False, "damaged": str(error),
        }  # fmt: skip
    war, people = running.war, running.company.people
    side = next((person.side for person in people if person.member == member), None)
    return {
        **row,
        "name": war.plan.name,
        "sides": [each.name for each in war.plan.sides],
        "level": war.state.level,
        "battles": war.battles,
        "meter": war.meter,
        "stage": running.stage,
        "winners": war.result.winners if war.result else None,
        "your_turn": side is not None and running.waits_for(side),
        "damaged": "",
    }


@routes.get("/campaigns")
def list_campaigns(host: Host) -> list[ListedCampaign]:
    return list(filter(None, (listed_campaign(host, row, "") for row in host.services.desk.store.rows())))


@routes.get("/me/campaigns")
def list_my_campaigns(caller: Member) -> list[ListedCampaign]:
    rows = caller.services.desk.store.rows(caller.me.id)
    return list(filter(None, (listed_campaign(caller, row, caller.me.id) for row in rows)))


@routes.delete("/campaigns/{campaign}")
def delete_campaign(campaign: str, caller: Asker) -> None:
    """For the host, and for a member who is in it alone, or once it is over."""
    if not caller.is_host:
        member, running = caller.me, visit(caller, campaign).running
        others = [person for person in running.company.people if person.member not in ("", member.id)]
        if others and running.stage != "over":
            raise Forbidden("Another member is playing it too. Only the host can delete it.")
    caller.services.desk.delete(campaign)


@routes.post("/campaigns/{campaign}/links")
def issue_campaign_link(campaign: str, body: CampaignLinking, caller: Asker) -> dict[Literal["token"], str]:
    """For the host, or the member who started it. The old link stops working, at the table too."""
    desk = caller.services.desk
    if not caller.is_host and visit(caller, campaign).running.company.people[0].member != caller.me.id:
        raise Forbidden("Only the host, or whoever started the campaign, gives out its links.")
    company = desk.store.load(campaign).company
    if body.person >= len(company.people):
        raise InputError("person: this campaign has only one")
    if company.people[body.person].member:
        raise Conflict("This is a member's place, which only their personal link opens.")
    if body.own and (company.shared or caller.services.hosting.shared):
        raise Conflict("In a shared campaign, each person has one link at a time.")
    token = desk.store.issue_token(campaign, body.person, replace=not body.own)
    for battle in filter(None, [*company.records, company.battle]):
        caller.battle_cache.announce(battle)  # each open socket checks its token again
    return {"token": token}
