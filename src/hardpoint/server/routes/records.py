"""The list of battles, and their records: download, upload, step through, and play on from any point."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

from fastapi import Depends, Query, Request
from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.engine.concession import conceded_in
from hardpoint.engine.record import Record
from hardpoint.engine.replay import show_at
from hardpoint.engine.rules import Rules
from hardpoint.plugin.opening import read_record_bytes
from hardpoint.scene.model import Scene
from hardpoint.server.club.leagues.rows import LeagueRows
from hardpoint.server.refusals import Forbidden, NoToken
from hardpoint.server.routes.access import Asker, Body, Caller, Host, router
from hardpoint.server.routes.people import TableStatus, status_of
from hardpoint.server.storage.store import ListedBattle
from hardpoint.server.tables import table_setup
from hardpoint.server.tables.battle_cache import CachedBattle
from hardpoint.server.tables.playback import Line, Packer, Step, beat, lines_of
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import HUMAN

routes = router("page")

KNOWN_DICE = "A shared server does not play on from a record, since whoever holds it knows the dice to come."


class Review(Body):
    move: int = Field(ge=0)
    seat: int | None = Field(None, ge=0)
    with_log: bool = False
    have: list[str] = Field([], max_length=5000)


class Branch(Body):
    move: int = Field(ge=0)
    seats: list[str] = Field(max_length=16)


class Uploading(TypedDict):
    game: str
    over: bool
    names: list[str]
    players: list[str]


class LineOfMove(Line):
    move: int


class Moment(TableStatus):
    eyes: list[int]
    seats_fixed: bool
    moves: int
    steps: list[Step]
    scene: Scene
    log: list[LineOfMove]
    art: dict[str, str]


@contextmanager
def with_open_record(caller: Caller, battle: str) -> Iterator[CachedBattle]:
    with caller.battle_cache.enter(battle) as cached:
        if not caller.is_host and not _is_league_replay(caller, cached):
            caller.seat_in(cached)
        if caller.keeps_secret(cached.table):
            raise Forbidden("The record of a shared battle is given out only when the battle is over.")
        cached.table.under_way()
        yield cached


def _is_league_replay(caller: Caller, cached: CachedBattle) -> bool:
    """A league's finished battles are open to every member."""
    member = caller.member
    if member is None or not LeagueRows(caller.battle_cache.store.database).has_battle(cached.id):
        return False
    caller.services.throttles.member.spend(member.id)
    return cached.table.over


def _open_seats(caller: Caller, cached: CachedBattle) -> list[int]:
    """Those whose eyes the caller may look through: until the end, no seat but the caller's own."""
    table = cached.table
    seats = list(range(len(table.seats)))
    if table.over or not table.game.has_secrets:
        return seats
    with suppress(NoToken):
        own = caller.seat_of(cached)
        return [] if own is None else [own]
    return [] if table.between_people else [seat for seat in seats if table.seats[seat].human]


def _check_move(table: Table, move: int) -> None:
    if move >= len(table.record.moves):
        raise InputError(f"move: the record's are 0 to {len(table.record.moves) - 1}")


@routes.get("/battles")
def list_battles(
    host: Host,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[ListedBattle]:
    return host.battle_cache.store.listing(limit, offset)


@routes.delete("/battles/{battle}")
def delete_battle(battle: str, host: Host) -> None:
    with host.battle_cache.enter(battle) as cached:
        host.battle_cache.delete(cached)


@routes.get("/battles/{battle}/record")
def download(battle: str, caller: Asker) -> Json:
    with with_open_record(caller, battle) as cached:
        return cached.table.under_way().record_json()


async def _raw_body(request: Request, host: Host) -> bytes:
    return await request.body()


RecordFile = Annotated[bytes, Depends(_raw_body)]
FileName = Annotated[str, Query(max_length=200)]


def _uploaded(host: Caller, raw: bytes, name: str, players: list[str] | None) -> Table:
    rules, record = read_record_bytes(raw, name)
    players = players or _usual_players(host, rules, record)
    table = table_setup.table_from_record(rules, record, None, players, host.battle_cache.thinkers.own_bots)
    if host.keeps_secret(table):
        raise Forbidden(KNOWN_DICE)
    return table


def _usual_players(host: Caller, rules: Rules[Any, Any], record: Record) -> list[str]:
    """Those of the battle that it came from, if that is here. Otherwise one person against the veteran."""
    seats = range(len(rules.names))
    known = host.battle_cache.store.players_of(rules.game, record.seed)
    if len(known) == len(seats):
        return known
    first = next((seat for seat in seats if seat not in conceded_in(record.moves)), 0)
    return [HUMAN if seat == first else "veteran" for seat in seats]


@routes.post("/records/players")
def suggest_players(host: Host, raw: RecordFile, name: FileName = "the record") -> Uploading:
    """Who would play each seat if this record were uploaded. Nothing is stored."""
    table = _uploaded(host, raw, name, None)
    players = [seat.player for seat in table.seats]
    return {"game": table.game.id, "over": table.over, "names": table.rules.names, "players": players}


@routes.post("/records")
def upload(
    host: Host,
    raw: RecordFile,
    name: FileName = "the record",
    seats: Annotated[list[str] | None, Query(max_length=16)] = None,
) -> table_setup.StartedBattle:
    """The body is a record file, `name` is what errors call it, and `seats` say who plays on."""
    return table_setup.admit(host.battle_cache, _uploaded(host, raw, name, seats), play_on=False)


@routes.post("/battles/{battle}/review")
def review(battle: str, body: Review, caller: Asker) -> Moment:
    """The table just after a move, through a seat's eyes or a spectator's."""
    with with_open_record(caller, battle) as cached:
        table, packer = cached.table, Packer(body.have)
        _check_move(table, body.move)
        if body.seat is not None and body.seat >= len(table.rules.names):
            raise InputError(f"seat: this battle's are 0 to {len(table.rules.names) - 1}")
        eyes = _open_seats(caller, cached)
        if body.seat is not None and body.seat not in eyes:
            raise Forbidden("Another seat's eyes open when the battle is over.")
        seat_log, referee = cached.seat_log(body.seat), show_at(table.rules, table.record, body.move)
        return {
            **status_of(table, None),
            "eyes": eyes,
            "seats_fixed": table.game.has_secrets and not table.over,
            "moves": len(table.record.moves),
            "steps": beat(table, referee, body.seat, body.move, packer)["steps"],
            "scene": packer.pack(table.game.table.scene(referee.view(body.seat), [])),
            "log": [
                {**line, "move": move}
                for move in dict.fromkeys(seat_log.moves if body.with_log else ())
                for line in lines_of(table, body.seat, move)
            ],
            "art": packer.art,
        }


@routes.post("/battles/{battle}/branch")
def branch(battle: str, body: Branch, host: Host) -> table_setup.StartedBattle:
    """A new battle that goes on from just after a move. The old one is left as it is."""
    if host.services.hosting.shared:
        raise Forbidden(KNOWN_DICE)
    with with_open_record(host, battle) as cached:
        _check_move(cached.table, body.move)
        rules, record, own_bots = cached.table.rules, cached.table.record, host.battle_cache.thinkers.own_bots
        table = table_setup.table_from_record(rules, record, body.move, body.seats, own_bots)
        people = [[seat.human for seat in each.seats] for each in (cached.table, table)]
        # A branch has the same secrets, so it must not seat anyone in another's place.
        if table.game.has_secrets and not cached.table.over and people[0] != people[1]:
            raise Forbidden("Until this battle is over, people play on in the seats that they have now.")
        for seat, before in zip(table.seats, cached.table.seats, strict=True):
            seat.name = before.name if seat.human and before.human else ""
    table.call_by_name()
    return table_setup.admit(host.battle_cache, table)
