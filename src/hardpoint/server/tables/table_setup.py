"""Setting up tables: new ones, rematches, and those that go on from a record."""

import secrets
from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from hardpoint.base.english import listed
from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.bots.players import BOT_NAMES
from hardpoint.engine.record import Record
from hardpoint.engine.replay import reopen
from hardpoint.engine.rules import Rules
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.opening import choose_seed
from hardpoint.plugin.registry import find_game
from hardpoint.server.access.hosting import hashed, new_token
from hardpoint.server.club.members import Members
from hardpoint.server.tables import conceding, lobby
from hardpoint.server.tables.battle_cache import BattleCache
from hardpoint.server.tables.clock_state import Clock, Terms
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import GUEST, HUMAN, MEMBER, Plan, Seat, TableState
from hardpoint.server.thinking.own_bots import OwnBots


class StartedBattle(TypedDict):
    id: str
    tokens: list[str | None]
    spectator: str


def new_id() -> str:
    return secrets.token_hex(8)


def player_named(name: str, others: Sequence[str] = (HUMAN,)) -> str:
    """Only our bots' names and the `others` are taken, so a request can never load code."""
    known = [*others, *BOT_NAMES]
    if folded(name) not in known:
        raise unknown("player", name, known)
    return folded(name)


def player_in(game: AnyGame, name: str, own_bots: OwnBots, people: Sequence[str] = (HUMAN,)) -> str:
    player = player_named(name, [*people, *own_bots])
    if player in own_bots and game.id not in own_bots[player].games:
        games = listed([find_game(each).name for each in own_bots[player].games])
        raise InputError(f"the bot {player} does not play {game.name}, only {games}")
    return player


def _seat_for(game: AnyGame, player: str, members: Members | None, own_bots: OwnBots) -> Seat:
    kind, colon, id = player.partition(":")
    if colon and members is not None and folded(kind) in (MEMBER, GUEST):
        member = members.playing(id)
        return Seat(player=HUMAN, name=member.name, member=member.id, joined=folded(kind) == MEMBER)
    kind = player_in(game, player, own_bots, (HUMAN, GUEST))
    return Seat(player=HUMAN, joined=False) if kind == GUEST else Seat(player=kind)


def new_table(
    game: AnyGame,
    plan: Plan,
    players: list[str],
    seed: int | None,
    shared: bool,
    real_dice: bool,
    names: Sequence[str | None] = (),
    *,
    title: str = "",
    members: Members | None = None,
    clock: Terms | None = None,
    forfeits: bool = False,
    own_bots: OwnBots | None = None,
) -> Table:
    """With `members`, a player may be "player:ID", or "guest:ID" for one who brings a force to the lobby.

    With `forfeits`, whoever empties their bank on the `clock` loses at once, with no claim.
    """
    seats = [_seat_for(game, player, members, own_bots or {}) for player in players]
    ids = [seat.member for seat in seats if seat.member]
    if len(set(ids)) < len(ids):
        raise InputError("seats: a member can have only one")
    guests = [at for at, seat in enumerate(seats) if not seat.joined]
    shared = shared or bool(guests)
    if shared and seed is not None:
        raise InputError("seed: nobody may choose the seed of a shared battle")
    if real_dice and not any(seat.human for seat in seats):
        raise InputError("real_dice: somebody must be there to roll them")
    if len(names) > len(seats):
        raise InputError(f"names: this battle has {len(seats)} seats, not {len(names)}")
    for seat, name in zip(seats, names, strict=False):
        seat.name = name or seat.name
    plan = plan.model_copy(update={"guests": guests})
    state = TableState(
        seats=seats, seed=choose_seed(seed), title=title, plan=plan, shared=shared, real_dice=real_dice
    )
    state.clock = None if clock is None else Clock(terms=clock, forfeits=forfeits)
    table = Table(new_id(), game, lobby.arrange(game, state), state, None)
    lobby.start_if_ready(table)
    return table


def table_from_record(
    rules: Rules[Any, Any], record: Record, last: int | None, players: list[str], own_bots: OwnBots
) -> Table:
    if len(players) != len(rules.names):
        raise InputError(f"seats: this battle has {len(rules.names)}, not {len(players)}")
    game, opened = find_game(rules.game), reopen(rules, record, last)
    seats = [Seat(player=player_in(game, player, own_bots), seen=10**9) for player in players]
    for seat in opened.referee.flow.conceded if opened.referee.flow.result is None else ():
        seats[seat].player = conceding.SUCCESSOR
    table_state = TableState(seats=seats, seed=record.seed, notice=opened.notice or "")
    table = Table(new_id(), game, rules, table_state, opened.referee)
    table.call_by_name()
    return table


def rematch_of(old: Table) -> Table:
    """The same set-up and the same people, with new dice."""
    seats = [
        Seat(player=HUMAN, name=seat.name, member=seat.member, order=seat.order, fences=seat.fences)
        if seat.next_player == HUMAN
        else Seat(player=seat.next_player)
        for seat in old.seats
    ]
    shared, real_dice = old.table_state.shared, old.table_state.real_dice
    state = TableState(seats=seats, seed=choose_seed(None), shared=shared, real_dice=real_dice)
    state.title = old.table_state.title
    state.clock = old.table_state.clock and Clock(terms=old.table_state.clock.terms)
    table = Table(new_id(), old.game, old.rules, state, None)
    table.start()
    return table


def admit(battle_cache: BattleCache, table: Table, play_on: bool = True) -> StartedBattle:
    """Store a new table. Its tokens are given out this once. A member's seat needs none."""
    tokens = [new_token() if seat.human and not seat.member else None for seat in table.seats]
    spectator = new_token()
    seats: dict[str, int | None] = {hashed(token): seat for seat, token in enumerate(tokens) if token}
    with battle_cache.enter(table.id, new=True) as cached:
        battle_cache.commit(cached, table, {**seats, hashed(spectator): None}, play_on)
    return {"id": table.id, "tokens": tokens, "spectator": spectator}
