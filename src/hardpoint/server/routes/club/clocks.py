"""The public routes of a battle's clock: see it, pause it, and act when another's bank is empty."""

from typing_extensions import TypedDict

from hardpoint.server.routes.access import Asker, Body, Host, draft_for, router
from hardpoint.server.routes.battles import Standing, standing
from hardpoint.server.tables import clocks
from hardpoint.server.tables.clock_state import Seconds

routes = router("public")


class Pausing(Body):
    seconds: Seconds


class Times(TypedDict):
    """`left` has each seat's seconds: null for a bot, and for all if the battle has no banks."""

    left: list[float | None]
    running: list[int]
    paused: bool


@routes.get("/battles/{battle}/clock")
def see_clock(battle: str, caller: Asker) -> Times:
    with caller.watching(battle) as (cached, _):
        table, now = cached.table, caller.services.now()
        clock, seats = table.table_state.clock, range(len(table.seats))
        if clock is None:
            return {"left": [None for _ in seats], "running": [], "paused": False}
        paused = clock.paused_until > now
        return {
            "left": [clock.left(at, now) if clock.banks and table.seats[at].human else None for at in seats],
            "running": [at for at in seats if not paused and clocks.deadline(table, at) is not None],
            "paused": paused,
        }


@routes.post("/battles/{battle}/claim")
def claim(battle: str, caller: Asker) -> Standing:
    """Every rival whose bank is empty forfeits. It is 409 while all have time left."""
    with caller.seated(battle) as (cached, seat):
        if not clocks.won_on_time(cached.table, seat):  # as in a league, where nobody need claim
            draft = draft_for(cached, seat, None)
            clocks.claim(draft, seat, caller.services.now())
            caller.battle_cache.commit(cached, draft)
        return standing(cached.table, seat)


@routes.post("/battles/{battle}/stand-in")
def seat_the_bot(battle: str, caller: Asker) -> Standing:
    """The veteran takes over from every other person whose bank is empty."""
    with caller.changing(battle) as (draft, seat):
        clocks.seat_the_bot(draft, seat, caller.services.now())
    return standing(draft, seat)


@routes.post("/battles/{battle}/pause")
def pause(battle: str, body: Pausing, caller: Asker) -> None:
    """It starts once every person has asked for the same length. 0 declines it, or asks for it to end."""
    with caller.changing(battle) as (draft, seat):
        clocks.ask_for_pause(draft, seat, body.seconds, caller.services.now())


@routes.delete("/battles/{battle}/pause")
def end_pause(battle: str, host: Host) -> None:
    """It is 409 unless the clocks are paused."""
    with host.battle_cache.enter(battle) as cached:
        draft = cached.table.draft()
        clocks.end_pause(draft, host.services.now())
        host.battle_cache.commit(cached, draft)
