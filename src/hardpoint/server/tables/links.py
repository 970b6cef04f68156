"""Issuing tokens for a battle that already exists, and taking the old ones away."""

from hardpoint.server.access.hosting import hashed, new_token
from hardpoint.server.storage.store import HOST_WATCHING
from hardpoint.server.tables.battle_cache import BattleCache


def add(battle_cache: BattleCache, battle: str, seat: int | None) -> str:
    """A token for another of the host's own browsers. It shuts nobody out."""
    token = new_token()
    with battle_cache.enter(battle) as cached:
        cached.set_tokens({**cached.tokens, hashed(token): HOST_WATCHING if seat is None else seat})
    return token


def replace(battle_cache: BattleCache, battle: str, seat: int | None) -> str:
    """Rematches share their tokens, so the new one takes the old ones' place in all of them."""
    token, pending, done = new_token(), {battle}, set[str]()
    while pending:
        done.add(battle := pending.pop())
        with battle_cache.enter(battle) as cached:
            related = battle_cache.store.sharing_tokens(battle)
            kept = {key: holder for key, holder in cached.tokens.items() if holder != seat}
            cached.set_tokens({**kept, hashed(token): seat})
        battle_cache.announce(battle)  # each open socket checks its token again
        pending |= set(related) - done
    return token
