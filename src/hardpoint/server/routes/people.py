"""The people at a table: joining, chat, rematches, and the host's powers over seats."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.shown_names import ShownName
from hardpoint.content.sources import stock_only
from hardpoint.server.access import limits
from hardpoint.server.access.guest_content import brought, hosts_content
from hardpoint.server.club import rematches
from hardpoint.server.refusals import Conflict
from hardpoint.server.routes.access import Asker, Body, Host, router
from hardpoint.server.tables import clocks, lobby, table_setup
from hardpoint.server.tables.summary import SeatSummary
from hardpoint.server.tables.table import Result, Table

routes = router("page")


def _one_line(text: str) -> str:
    text = re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).strip()
    if not text:
        raise ValueError("is empty")
    return text


class Joining(Body):
    name: ShownName
    force: str | Json | None = None
    keep: bool = False  # true to choose the force that the seat already has


class Said(Body):
    text: Annotated[str, Field(max_length=limits.CHAT_CHARACTERS), AfterValidator(_one_line)]


class Linking(Body):
    seat: int | None  # None for the spectators
    own: bool = False  # true for a token of the host's own, which replaces none


class Handing(Body):
    seat: int
    player: str


class Seat(SeatSummary):
    member: bool
    joined: bool
    conceded: bool
    wants_rematch: bool


class InCampaign(TypedDict):
    id: str
    seats: list[int]  # all that this seat's person holds
    withdrawing: bool  # this seat's side is
    enemy_withdrawing: bool


class TableStatus(TypedDict):
    game: str
    scenario: str
    seat: int | None
    version: int
    waiting: list[int]
    result: Result | None
    seats: list[Seat]
    lobby: bool
    own_force: str | Json | None
    limits: Json
    clash: str
    shared: bool
    real_dice: bool
    clock: clocks.ClockJson | None
    campaign: InCampaign | None
    rematch: str | None
    rematch_awaits: list[int]
    notice: str


def status_of(table: Table, seat: int | None) -> TableStatus:
    """Who is at the table and how things stand, as `seat` may know it."""
    table_state = table.table_state
    clash = lobby.clashes(table, seat)
    return {
        "game": table.game.id,
        "scenario": lobby.title_of(table),
        "seat": seat,
        "version": 0 if seat is None else table_state.seats[seat].version,
        "waiting": table.waiting,
        "result": table.result_json(),
        "seats": [
            {
                "force": lobby.label_of(table, number, seat),
                "team": table.rules.teams[number],
                "member": bool(other.member),
                "joined": other.joined and not (clash and number == seat),
                "conceded": other.conceded or number in table.conceded,
                "player": other.player,
                "name": lobby.name_of(table, number),
                "wants_rematch": other.wants_rematch,
            }
            for number, other in enumerate(table_state.seats)
        ],
        "lobby": table_state.plan is not None,
        "own_force": lobby.force_of(table, seat),
        "limits": {} if table_state.plan is None else table_state.plan.limits,
        "clash": lobby.CLASH if clash else "",
        "shared": table_state.shared,
        "real_dice": table_state.real_dice,
        "clock": clocks.clock_json(table),
        "campaign": _in_campaign(table, seat),
        "rematch": rematches.open_to(table, seat),
        "rematch_awaits": rematches.awaited(table),
        "notice": table_state.notice,
    }


def _in_campaign(table: Table, seat: int | None) -> InCampaign | None:
    if (link := table.table_state.campaign) is None:
        return None
    seats = next((held for held in link.seats if seat in held), [])
    return {
        "id": link.id,
        "seats": seats,
        "withdrawing": seat is not None and table.rules.teams[seat] in link.withdrawing,
        "enemy_withdrawing": seat is not None and 1 - table.rules.teams[seat] in link.withdrawing,
    }


def _check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.seats):
        raise InputError(f"there is no seat {seat}: this battle's are 0 to {len(table.seats) - 1}")


@routes.get("/battles/{battle}/status")
def see_status(battle: str, caller: Asker) -> TableStatus:
    with caller.watching(battle) as (cached, seat):
        return status_of(cached.table, seat)


@routes.post("/battles/{battle}/join")
def join(battle: str, body: Joining, caller: Asker) -> None:
    """Pick a name, and in the lobby a force: an id, or a file's content. A member keeps their name."""
    with caller.changing(battle) as (draft, seat):
        member, stock = caller.member, lobby.is_challenge(draft)
        with caller.in_own_library():
            caller.may_name(draft.game, body.force)
            force = lobby.force_of(draft, seat) if body.keep else brought(draft.game, body.force, stock)
        with stock_only() if stock else hosts_content(draft.game):
            lobby.join(draft, seat, body.name if member is None else member.name, force)
    if lobby.clashes(draft, seat):
        raise InputError(lobby.CLASH)


@routes.post("/battles/{battle}/unready")
def think_again(battle: str, caller: Asker) -> None:
    """The lobby waits until the seat joins again."""
    with caller.changing(battle) as (draft, seat):
        lobby.think_again(draft, seat)


@routes.post("/battles/{battle}/chat")
def say(battle: str, body: Said, caller: Asker) -> None:
    with caller.seated(battle) as (_, seat):
        caller.services.throttles.chat.spend((battle, seat))
        caller.battle_cache.store.say(battle, seat, body.text)
    caller.battle_cache.announce(battle)


@routes.post("/battles/{battle}/rematch")
def ask_for_rematch(battle: str, caller: Asker) -> dict[Literal["rematch"], str | None]:
    """It starts when every person has asked. Each token works there too."""
    with caller.seated(battle) as (cached, seat):
        draft = cached.table.draft()
        rematches.ask(draft, seat)
        caller.may_start_battle()
        rematches.commit(caller.battle_cache, cached, draft)
        return {"rematch": draft.table_state.rematch}


@routes.post("/battles/{battle}/links")
def issue_link(battle: str, body: Linking, host: Host) -> dict[Literal["token"], str]:
    """The old link stops working, so the host cannot look at a guest's hand unnoticed."""
    with host.battle_cache.enter(battle) as cached:
        table = cached.table
        if body.seat is not None:
            _check_seat(table, body.seat)
            if table.seats[body.seat].member:
                raise Conflict("This is a member's seat, which only their personal link opens.")
            if not table.over and not table.seats[body.seat].human:
                raise Conflict("A bot holds this seat. Hand it to a person first.")
            if body.own and (table.table_state.shared or host.services.hosting.shared):
                raise Conflict("In a shared battle, a seat has one link at a time.")
    issue = host.battle_cache.add_token if body.own else host.battle_cache.replace_token
    return {"token": issue(battle, body.seat)}


@routes.post("/battles/{battle}/players")
def hand_over(battle: str, body: Handing, host: Host) -> None:
    """Give a seat to a bot, or back to a person. Once the battle is over, it is the seat in its rematch."""
    with host.battle_cache.enter(battle) as cached:
        draft = cached.table.draft()
        _check_seat(draft, body.seat)
        player = table_setup.player_in(draft.game, body.player, host.battle_cache.thinkers.own_bots)
        if draft.over:
            rematches.give_seat(draft, body.seat, player)
            rematches.commit(host.battle_cache, cached, draft)
            return
        if body.seat in draft.conceded:
            raise Conflict("This seat's battle is over.")
        draft.hand_over(body.seat, player)
        if not draft.seats[body.seat].human:
            lobby.give_up_choice(draft, body.seat)
        lobby.start_if_ready(draft)
        host.battle_cache.commit(cached, draft)
