"""The page's routes for a seat at the table: its scene, what the pointer is over, undo and advice."""

import secrets

from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.english import capitalised, listed, who_wins
from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.concession import forfeited_by
from hardpoint.engine.real_dice import asking_for
from hardpoint.engine.referee import narration_of
from hardpoint.engine.result import CALLED_OFF, CONCEDED, ON_TIME
from hardpoint.scene.digest import SEVERAL
from hardpoint.scene.model import Scene
from hardpoint.server.access import limits
from hardpoint.server.routes.access import Asker, Body, Caller, Versioned, draft_for, router
from hardpoint.server.routes.people import TableStatus, status_of
from hardpoint.server.tables import autoplay, conceding, deputy, several
from hardpoint.server.tables.battle_cache import CachedBattle
from hardpoint.server.tables.playback import Line, Packer, Playback, PreviewJson, line, playback, preview_json
from hardpoint.server.tables.seat_log import SeatLog
from hardpoint.server.tables.table import Result, Table

routes = router("page")

FARTHEST = 1e7  # of a point on any board


class Fetch(Body):
    cursor: str | None = Field(None, max_length=40)
    have: list[str] = Field([], max_length=5000)
    animated: bool = True  # if not, no scene is made for the moves on the way


class Look(Body):
    action: Json | None = None
    pointer: str | None = None
    points: list[tuple[float, float]] = Field([], max_length=limits.WAYPOINTS)
    inspect: str | None = None


class Rolled(Versioned):
    values: list[int] | None = Field(None, max_length=100)  # none leaves the rest of this action's to us


class Chosen(Fetch):
    version: int
    action: Json


class Roll(TypedDict):
    """`pool` is the next die and those that are rolled with it, each with its label and its sides."""

    pool: list[tuple[str, int]]
    given: list[int]


class TableView(TableStatus, Playback):
    now: float | None  # in a timed battle, the server's time, to which the page sets its own
    whole_log: bool
    cursor: str
    prompt: str
    so_far: list[Line]  # of the action that waits for a die
    scene: Scene | None
    can_undo: bool
    orders: deputy.Orders | None
    roll: Roll | None
    record_open: bool
    survivors: str | None
    art: dict[str, str]


class Found(TypedDict, total=False):
    action: Json
    label: str
    preview: PreviewJson | None
    refusal: str


class Suggestion(TypedDict):
    action: Json
    label: str


def _ending(table: Table, seat_log: SeatLog, result: Result) -> str:
    """How it ended and who won: in the game's own words, if its log ends with a verdict."""
    names, reason = table.rules.names, result["reason"]
    verdict = who_wins([names[seat] for seat in result["winners"]])
    if reason == CALLED_OFF:
        return "The battle was called off."
    if reason in (CONCEDED, ON_TIME):
        late = [seat for move in table.record.moves for seat in forfeited_by(move)]
        ways = {conceding.word(table): sorted(set(table.conceded) - set(late)), "forfeited on time": late}
        gone = [f"{listed([names[seat] for seat in seats])} {how}." for how, seats in ways.items() if seats]
        return " ".join([*gone, verdict])
    last = narration_of(table.rules, seat_log.events[-1]) if seat_log.events else None
    return last.text if last is not None and last.verdict else f"{capitalised(reason)}. {verdict}"


def _overruled(table: Table) -> str:
    if (ruling := table.table_state.ruling) is None:
        return ""
    if ruling.winners is None:
        return " It no longer counts in its league."
    if ruling.forfeit and not ruling.winners:
        return " The host has ruled it a forfeit by both."
    return f" The host's result counts instead. {who_wins([table.rules.names[at] for at in ruling.winners])}"


def _prompt(table: Table, seat_log: SeatLog, seat: int | None) -> str:
    asked = table.table_state.asked
    if asked is not None:
        return (
            asking_for(asked.dice, asked.purpose)
            if asked.roller == seat
            else "Waiting for a die to be rolled."
        )
    if (result := table.result_json()) is not None:
        return _ending(table, seat_log, result) + _overruled(table)
    return "" if table.referee is None else table.rules.prompt(table.referee.view(seat))


def _table_view(caller: Caller, cached: CachedBattle, seat: int | None, body: Fetch) -> TableView:
    table, seat_log, packer = cached.table, cached.seat_log(seat), Packer(body.have)
    seat_state = None if seat is None else table.seats[seat]
    have = None if body.cursor is None else seat_log.position(body.cursor)
    seen = len(seat_log.events) if have is None else have
    if seat_state is not None:
        seen = min(seen, seat_state.seen) if body.cursor is None else seen
        seat_state.seen = len(seat_log.events)  # stored with the next change
    scene = None
    if table.referee is not None:
        options = table.options(seat) if seat_state is not None and seat_state.human else []
        scene = packer.pack(table.game.table.scene(table.referee.view(seat), options))
    asked = table.table_state.asked
    ends_alone = seat is not None and table.over and table.table_state.campaign is None
    survivors = table.game.tools.survivors if ends_alone else None
    return {
        **status_of(table, seat),
        **playback(table, seat_log, seat, have or 0, seen, packer, body.animated),
        "now": None if table.table_state.clock is None else caller.services.now(),
        "whole_log": have is None,
        "cursor": seat_log.cursor,
        "prompt": caller.battle_cache.thinkers.held_up(table) or _prompt(table, seat_log, seat),
        "so_far": [line(table, event) for event in table.so_far(seat)],
        "scene": scene,
        "can_undo": seat is not None and table.can_undo(seat),
        "orders": None if seat is None else deputy.orders_of(table, seat),
        "roll": {"pool": asked.dice, "given": asked.values} if asked and asked.roller == seat else None,
        "record_open": not caller.keeps_secret(table),
        "survivors": survivors(table.rules, table.under_way().view(seat)) if survivors else None,
        "art": packer.art,
    }


@routes.post("/battles/{battle}/table")
def fetch_table(battle: str, body: Fetch, caller: Asker) -> TableView:
    """The scene, and all that has happened since `cursor`, or since the seat's last visit."""
    with caller.watching(battle) as (cached, seat):
        return _table_view(caller, cached, seat, body)


@routes.post("/battles/{battle}/table/actions")
def act_at_table(battle: str, body: Chosen, caller: Asker) -> TableView:
    """Play an action, or an order for several units, and fetch the table. Slow bots answer later."""
    with caller.seated(battle) as (cached, seat):
        draft = draft_for(cached, seat, body.version)
        if body.action.get("type") == SEVERAL:
            several.play(draft, seat, body.action)
        else:
            draft.play(seat, body.action)
        caller.battle_cache.commit(cached, draft, seconds=limits.PAGE_BOT_SECONDS)
        cached.answered = seat, draft.revision
        return _table_view(caller, cached, seat, body)


@routes.post("/battles/{battle}/look")
def look(battle: str, body: Look, caller: Asker) -> Found:
    """The preview or the refusal of an action or of a pointer's points, or more about a piece."""
    with caller.watching(battle) as (cached, seat):
        table = cached.table
        view = table.under_way().view(seat)
        if body.inspect is not None:
            shown = table.game.table.inspect(view, body.inspect)
            return {"preview": None if shown is None else preview_json(shown)}
        try:
            if seat is None or not table.options(seat):
                raise IllegalAction("It is not your turn.")
            wanted = body.action
            if body.pointer is not None:
                if not body.points or any(abs(value) > FARTHEST for point in body.points for value in point):
                    raise IllegalAction("That is not a point of the board.")
                if body.pointer not in cached.pointers(seat) or table.game.table.draft is None:
                    raise IllegalAction("That is not open to you now.")
                wanted = table.game.table.draft(view, body.pointer, body.points)
            if wanted is not None and wanted.get("type") == SEVERAL:
                shown = several.expand(table, seat, wanted).preview
                return {"action": wanted, "label": shown.title, "preview": preview_json(shown)}
            action = table.check(seat, wanted)
        except IllegalAction as refusal:
            return {"refusal": str(refusal)}
        preview = preview_json(table.game.table.preview(view, action))
        return {"action": action.to_json(), "label": table.game.table.label(view, action), "preview": preview}


@routes.post("/battles/{battle}/undo")
def undo(battle: str, body: Versioned, caller: Asker) -> None:
    with caller.changing(battle, body.version) as (draft, seat):
        draft.undo(seat)


@routes.post("/battles/{battle}/suggestion")
def suggest(battle: str, caller: Asker) -> Suggestion:
    with caller.seated(battle) as (cached, seat):
        if not cached.table.options(seat):
            raise IllegalAction("You have nothing to decide now.")
        action = autoplay.choice_of(cached.table, seat, "veteran")
        label = cached.table.game.table.label(cached.table.under_way().view(seat), action)
        return {"action": action.to_json(), "label": label}


@routes.post("/battles/{battle}/chore")
def finish_chore(battle: str, body: Versioned, caller: Asker) -> None:
    with caller.changing(battle, body.version) as (draft, seat):
        autoplay.do_chore(draft, seat)


@routes.post("/battles/{battle}/rolls")
def give_rolls(battle: str, body: Rolled, caller: Asker) -> None:
    with caller.changing(battle, body.version) as (draft, seat):
        draft.asked_of(seat)
        draft.roll(seat, body.values or [])
        while body.values is None and (asked := draft.table_state.asked) is not None:
            draft.roll(seat, [secrets.randbelow(asked.sides) + 1])
