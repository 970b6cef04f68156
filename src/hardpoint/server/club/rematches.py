"""Agreeing on a rematch. It starts once every person who would play in it has asked."""

from hardpoint.server.club.leagues.rows import LeagueRows
from hardpoint.server.refusals import Conflict
from hardpoint.server.tables import table_setup
from hardpoint.server.tables.battle_cache import BattleCache, CachedBattle
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import HUMAN


def awaited(table: Table) -> list[int]:
    """The people for whom a rematch waits, once anyone has asked for one."""
    if table.table_state.rematch is not None or not any(seat.wants_rematch for seat in table.seats):
        return []
    return [at for at, seat in enumerate(table.seats) if seat.next_player == HUMAN and not seat.wants_rematch]


def open_to(table: Table, seat: int | None) -> str | None:
    """The rematch's id. A member whose seat went to a bot has no way into it."""
    left_out = seat is not None and table.seats[seat].member and table.seats[seat].next_player != HUMAN
    return None if left_out else table.table_state.rematch


def _check(table: Table) -> None:
    if not table.over:
        raise Conflict("The battle is not over yet.")
    if table.table_state.campaign is not None:
        raise Conflict("A campaign's battle is fought once.")


def ask(table: Table, seat: int) -> None:
    """Whoever asks is there to play, even if a bot had been given their seat."""
    _check(table)
    if table.table_state.rematch is None:
        table.actor = None if awaited(table) else seat  # only the first to ask is news
        table.seats[seat].wants_rematch, table.seats[seat].successor = True, HUMAN
    elif open_to(table, seat) is None:
        raise Conflict("The rematch has started, with a bot in your place.")


def give_seat(table: Table, seat: int, player: str) -> None:
    """It changes nothing in the battle that is over."""
    _check(table)
    if table.table_state.rematch is not None:
        raise Conflict("This battle is over, and its rematch has started. Change the seat there.")
    seat_state = table.seats[seat]
    if player != seat_state.next_player:
        if seat_state.next_player == HUMAN:
            table.unseated.append(seat)
        seat_state.successor, seat_state.wants_rematch = player, False
        taker = "a person" if player == HUMAN else f"the {player} bot"
        table.remarks.append(f"In a rematch, {taker} takes the place of {table.called(seat)}.")


def commit(battle_cache: BattleCache, cached: CachedBattle, draft: Table) -> None:
    """Store the draft, and first its rematch if that waits for nobody. Each token works there too."""
    wanted = any(seat.wants_rematch for seat in draft.seats)
    if wanted and draft.table_state.rematch is None and not awaited(draft):
        table = table_setup.rematch_of(draft)
        if draft.table_state.ruling or LeagueRows(battle_cache.store.database).has_battle(draft.id):
            table.table_state.title += " (friendly rematch)"
        with battle_cache.enter(table.id, new=True) as rematch:
            battle_cache.commit(rematch, table, cached.tokens)
        draft.table_state.rematch = table.id
    battle_cache.commit(cached, draft)
