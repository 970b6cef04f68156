"""Running a table's clocks: whose bank runs, increments, pauses, and what follows when time runs out.

A bank runs while its person is in `waiting`, and changes only when everyone can see that a turn has ended.
"""

from typing_extensions import TypedDict

from hardpoint.base.english import listed
from hardpoint.engine.result import ON_TIME
from hardpoint.server.refusals import Conflict
from hardpoint.server.tables import conceding
from hardpoint.server.tables.clock_state import Bank, Clock, Terms
from hardpoint.server.tables.table import Table

UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))


class BankJson(TypedDict):
    """While it runs it is empty at `deadline`, and `left` is what it held when it started to."""

    left: float
    deadline: float | None


class TermsJson(TypedDict):
    bank: float
    increment: float
    cap: float


class ClockJson(TypedDict):
    """Moments are seconds since 1970. `banks` has null for a seat that no clock can put out."""

    terms: TermsJson | None
    forfeits: bool
    banks: list[BankJson | None]
    ends: float | None
    paused_until: float
    pause_asked: float
    pause_left: float | None  # of a league's allowance
    agreed: list[int]
    voters: list[int]  # who must agree


def clock_json(table: Table) -> ClockJson | None:
    clock = table.table_state.clock
    if clock is None:
        return None
    terms, timed = clock.terms, _timed(table)
    return {
        "terms": None
        if terms is None
        else TermsJson(bank=terms.bank, increment=terms.increment, cap=terms.most),
        "forfeits": clock.forfeits,
        "banks": [
            {"left": bank.left, "deadline": bank.deadline} if seat in timed else None
            for seat, bank in enumerate(clock.banks)
        ],
        "ends": clock.ends,
        "paused_until": clock.paused_until,
        "pause_asked": clock.pause_asked,
        "pause_left": clock.pause_left,
        "agreed": clock.agreed,
        "voters": timed,
    }


def in_words(seconds: float) -> str:
    """To its two largest units, such as "2 days and 3 hours"."""
    whole = max(1, round(seconds))
    first = next(at for at, (_, size) in enumerate(UNITS) if size <= whole)
    parts = []
    for unit, size in UNITS[first : first + 2]:
        number, whole = divmod(whole, size)
        parts += [f"{number} {unit}{'s' * (number > 1)}"] if number else []
    return listed(parts)


def deadline(table: Table, seat: int) -> float | None:
    """When the seat's bank is empty, if it is running. A pause or the server's downtime puts this back."""
    clock = table.table_state.clock
    return clock.banks[seat].deadline if clock is not None and clock.banks else None


def _timed(table: Table) -> list[int]:
    """The people who may still have to act."""
    if table.referee is None:
        return []
    playing = {*table.rules.standing(table.referee.state), *table.waiting}
    return [at for at, seat in enumerate(table.seats) if seat.human and (at in playing or table.over)]


def wind(before: Table | None, table: Table, acted: float, now: float) -> None:
    """Bring the clocks up to a change that is about to be stored. From `acted` to `now` only bots played."""
    state, minutes = table.table_state, table.rules.minutes
    if table.referee is None or (state.clock is None and (minutes is None or table.over)):
        return
    clock = state.clock = state.clock or Clock()
    if table.over:
        clock.ends = None
    elif minutes is not None and clock.ends is None:
        clock.ends = clock.running_from(now) + 60 * minutes
    if clock.terms is not None:
        clock.banks = clock.banks or [Bank(left=clock.terms.bank) for _ in table.seats]
        for seat in range(len(table.seats)):
            if before is not None:
                _settle(before, table, seat, acted)
            _start(table, clock, clock.terms, seat, now)
    if table.over:
        clock.pause(now, 0)
    else:
        _settle_pause(table, clock, now)


def _settle(before: Table, table: Table, seat: int, now: float) -> None:
    """Stop the seat's bank if its turn has ended, and pay for that turn if it has not been paid before."""
    clock = table.table_state.clock
    assert clock is not None and clock.terms is not None
    bank, undone = clock.banks[seat], table.stored_moves < before.stored_moves
    made = sum(move.seat == seat for move in table.record.moves)
    if undone:
        bank.turns = [end for end in bank.turns if end <= made]
    waited_for = table.seats[seat].human and seat in table.waiting
    if bank.deadline is None or (waited_for and (undone or not _another_turn(before, table, seat))):
        return
    teams = table.rules.teams
    withdrawn = undone and all(teams[other] != teams[seat] for other in table.waiting)
    if not withdrawn:  # or else a rival could spend this bank, and then take the question back
        bank.left = clock.left(seat, now)
    bank.deadline = None
    if not undone and not table.over and table.seats[seat].human:
        bank.turns.append(made)
        if len(bank.turns) > bank.paid:
            bank.paid += 1
            bank.left = min(clock.terms.most, bank.left + clock.terms.increment)


def _another_turn(before: Table, table: Table, seat: int) -> bool:
    """For a seat that is waited for again: whether a bot has had a turn, or a round or its orders ended."""
    decision = before.under_way().decision
    if decision is not None and decision.is_simultaneous():
        return table.under_way().decision is not decision
    moves = table.record.moves[len(before.record.moves) :]
    return any(move.checkpoints or (move.seat != seat and not move.automatic) for move in moves)


def _start(table: Table, clock: Clock, terms: Terms, seat: int, now: float) -> None:
    bank = clock.banks[seat]
    if not table.seats[seat].human:
        bank.left = bank.left or terms.bank  # for a person who is given the seat back
    elif bank.deadline is None and seat in table.waiting:
        bank.deadline = clock.running_from(now) + bank.left


def _running_clock(table: Table) -> Clock:
    table.under_way()
    if table.over:
        raise Conflict("The battle is over.")
    if table.table_state.clock is None:
        raise Conflict("This battle has no clock.")
    return table.table_state.clock


def ask_for_pause(table: Table, seat: int, seconds: float, now: float) -> None:
    """To ask for the same pause is to agree to it. With 0 seconds the seat wants none, or no more of one."""
    clock, name = _running_clock(table), table.rules.names[seat]
    if seat not in _timed(table):
        raise Conflict("Only those who are still in the fight have a say in a pause.")
    _settle_pause(table, clock, now)
    paused, longest, table.actor = clock.paused_until > now, clock.longest_pause(now), seat
    if seconds > longest and seconds != clock.pause_asked:
        assert clock.terms is not None
        raise Conflict(
            f"A league's battle can be paused for {in_words(clock.terms.most)} in all. "
            f"This one has {in_words(longest) if longest >= 1 else 'none'} left."
        )
    if seconds == clock.pause_asked and (seconds or paused):
        fresh, clock.agreed = not clock.agreed, sorted({*clock.agreed, seat})
    elif seconds:
        fresh, clock.pause_asked, clock.agreed = True, seconds, [seat]
    else:
        if clock.pause_asked:
            table.remarks.append(
                f"{name} {'no longer asks for' if seat in clock.agreed else 'declines'} a pause."
            )
        fresh, clock.pause_asked, clock.agreed = False, 0, []
    if fresh and len(_timed(table)) > 1:
        wish = f"a pause of {in_words(seconds)}" if seconds else "the pause to end"
        table.remarks.append(f"{name} asks for {wish}.")


def end_pause(table: Table, now: float) -> None:
    """For the host, who needs nobody's agreement."""
    clock = _running_clock(table)
    if clock.paused_until <= now:
        raise Conflict("The clocks are not paused.")
    clock.pause(now, 0)
    table.remarks.append("The host has ended the pause, and the clocks run again.")


def _settle_pause(table: Table, clock: Clock, now: float) -> None:
    """Everyone may have agreed because the last who had not has left."""
    if not clock.pause_asked and clock.paused_until <= now:
        clock.agreed = []
    if clock.agreed and set(_timed(table)) <= set(clock.agreed):
        seconds = min(clock.pause_asked, clock.longest_pause(now))
        clock.pause(now, seconds)
        table.remarks.append(
            f"The clocks are paused for {in_words(seconds)}." if seconds else "The clocks run again."
        )


def _late(table: Table, among: list[int], now: float) -> list[int]:
    """Those of `among` whose banks are empty. Says why, if there are none."""
    clock = _running_clock(table)
    if clock.terms is None:
        raise Conflict("This battle is timed only as a whole, so nobody can run out of time.")
    if clock.paused_until > now:
        raise Conflict("The clocks are paused.")
    left = {seat: clock.left(seat, now) for seat in _timed(table) if seat in among}
    if not left:
        raise Conflict("Only a person who is still in the fight can run out of time.")
    if least := min(left.values()):
        name = table.rules.names[min(left, key=left.__getitem__)]
        raise Conflict(f"{name} still has {in_words(least)}.")
    return [seat for seat in left if not left[seat]]


def claim(table: Table, seat: int, now: float) -> None:
    """Every rival whose bank is empty forfeits."""
    teams = table.rules.teams
    rivals = [other for other, team in enumerate(teams) if team != teams[seat]]
    conceding.forfeit(table, _late(table, rivals, now))


def won_on_time(table: Table, seat: int) -> bool:
    result = table.result_json()
    return result is not None and result["reason"] == ON_TIME and seat in result["winners"]


def seat_the_bot(table: Table, seat: int, now: float) -> None:
    """The veteran takes over from everyone else whose bank is empty, and can still win."""
    for other in _late(table, [other for other in range(len(table.seats)) if other != seat], now):
        table.hand_over(other, conceding.SUCCESSOR)


def is_overdue(table: Table, now: float) -> bool:
    clock = table.table_state.clock
    return not table.over and clock is not None and clock.alarm is not None and clock.alarm <= now


def enforce(table: Table) -> None:
    """Do what the clock's alarm was set for. Banks that ran out at one instant forfeit together."""
    clock = _running_clock(table)
    if clock.paused_until:
        clock.paused_until = 0
        table.remarks.append("The pause is over, and the clocks run again.")
    elif clock.alarm == clock.ends:
        table.under_way().call_time()
        conceding.close(table)
    else:
        conceding.forfeit(table, [at for at, bank in enumerate(clock.banks) if bank.deadline == clock.alarm])
