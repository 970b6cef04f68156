"""The people at a table: joining, chat, conceding, rematches, and the host's powers over seats."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from hardpoint.engine.actions import Json
from hardpoint.engine.errors import InputError
from hardpoint.engine.models import Name
from hardpoint.server import founding, limits
from hardpoint.server.hosting import hashed, new_token
from hardpoint.server.refusals import Conflict
from hardpoint.server.routes.access import Asker, Body, Host, Reply, router
from hardpoint.server.table import Table

routes = router("page")


def _one_line(text: str) -> str:
    text = re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).strip()
    if not text:
        raise ValueError("is empty")
    return text


class Joining(Body):
    name: Name
    force: str | Json | None = None


class Said(Body):
    text: Annotated[str, Field(max_length=limits.CHAT_CHARACTERS), AfterValidator(_one_line)]


class Linking(Body):
    seat: int | None  # None for the spectators


class Handing(Body):
    seat: int
    player: str


def company(table: Table, seat: int | None) -> Json:
    """Who is at the table and how things stand, as `seat` may know it."""
    sitting = table.sitting
    lobby = sitting.plan is not None
    forces = founding.planned_forces(table)
    return {
        "game": table.game.id,
        "scenario": table.rules.title,
        "seat": seat,
        "version": 0 if seat is None else sitting.seats[seat].version,
        "waiting": table.waiting,
        "result": table.result_json(),
        "seats": [
            {
                "force": "" if lobby and number != seat else table.rules.names[number],
                "team": table.rules.teams[number],
                **other.model_dump(include={"player", "name", "joined", "conceded", "wants_rematch"}),
            }
            for number, other in enumerate(sitting.seats)
        ],
        "lobby": lobby,
        "own_force": None if forces is None or seat is None else forces[seat],
        "shared": sitting.shared,
        "real_dice": sitting.real_dice,
        "rematch": sitting.rematch,
        "notice": sitting.notice,
    }


def _check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.sitting.seats):
        raise InputError(f"there is no seat {seat}: this battle's are 0 to {len(table.sitting.seats) - 1}")


@routes.get("/battles/{battle}/company")
def see_company(battle: str, caller: Asker) -> Reply:
    with caller.watching(battle) as (room, seat):
        return Reply(company(room.table, seat))


@routes.post("/battles/{battle}/join")
def join(battle: str, body: Joining, caller: Asker) -> Reply:
    """Pick a name, and in the lobby a force: a stock id, or a file's content."""
    with caller.changing(battle) as (draft, seat):
        caller.may_name(draft.game, body.force)
        founding.join(draft, seat, body.name, body.force)
    return Reply({})


@routes.post("/battles/{battle}/chat")
def say(battle: str, body: Said, caller: Asker) -> Reply:
    with caller.seated(battle) as (_, seat):
        caller.venue.throttles.chat.spend((battle, seat))
        caller.hall.store.say(battle, seat, body.text)
    caller.hall.announce(battle)
    return Reply({})


@routes.post("/battles/{battle}/concede")
def concede(battle: str, caller: Asker) -> Reply:
    with caller.changing(battle) as (draft, seat):
        draft.concede(seat)
    return Reply({})


@routes.post("/battles/{battle}/rematch")
def ask_for_rematch(battle: str, caller: Asker) -> Reply:
    """It starts when every person has asked. Each token works there too."""
    with caller.seated(battle) as (room, seat):
        draft = room.table.draft()
        if not draft.over:
            raise Conflict("The battle is not over yet.")
        seats = draft.sitting.seats
        seats[seat].wants_rematch = True
        if draft.sitting.rematch is None and all(s.wants_rematch for s in seats if s.human or s.conceded):
            table = founding.rematch_of(draft)
            with caller.hall.enter(table.id, new=True) as next_room:
                caller.hall.commit(next_room, table, room.tokens)
            draft.sitting.rematch = table.id
        caller.hall.commit(room, draft)
        return Reply({"rematch": draft.sitting.rematch})


@routes.post("/battles/{battle}/links")
def issue_link(battle: str, body: Linking, host: Host) -> Reply:
    """In a shared battle a seat's old link stops working, so the host cannot look at a hand unnoticed."""
    with host.hall.enter(battle) as room:
        draft, token, tokens = room.table.draft(), new_token(), dict(room.tokens)
        if body.seat is not None:
            _check_seat(draft, body.seat)
            if host.keeps_secret(draft):
                if not draft.sitting.seats[body.seat].human:
                    raise Conflict("A bot holds this seat. Hand it to a person first.")
                tokens = {key: seat for key, seat in tokens.items() if seat != body.seat}
        host.hall.commit(room, draft, {**tokens, hashed(token): body.seat})
    return Reply({"token": token})


@routes.post("/battles/{battle}/players")
def hand_over(battle: str, body: Handing, host: Host) -> Reply:
    """Give a seat to a bot, or back to a person."""
    with host.hall.enter(battle) as room:
        draft = room.table.draft()
        _check_seat(draft, body.seat)
        if draft.over or draft.sitting.seats[body.seat].conceded:
            raise Conflict("This seat's battle is over.")
        draft.hand_over(body.seat, founding.player_named(body.player))
        founding.start_if_ready(draft)
        host.hall.commit(room, draft)
    return Reply({})
