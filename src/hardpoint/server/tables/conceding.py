"""A person concedes. If the battle goes on without them, the veteran plays their force."""

from hardpoint.engine.concession import CONCEDE
from hardpoint.server.tables.table import Table

SUCCESSOR = "veteran"
HANDED_OVER = "A bot plays their force from here."


def concede(table: Table, seat: int) -> None:
    """A side's bots give up with its last person, so that nobody is left to play out a won battle."""
    referee, seats, teams = table.under_way(), table.seats, table.rules.teams
    referee.concede(seat)
    seats[seat].conceded = True
    allies = [other for other in range(len(seats)) if teams[other] == teams[seat]]
    if not any(seats[ally].human and not seats[ally].conceded for ally in allies):
        _enter(table, allies)
    if table.over:
        _close(table)
    else:
        table.hand_over(seat, SUCCESSOR)


def handed_over(table: Table, move: int) -> bool:
    """Whether this move is a person's concession that the battle outlasted."""
    moves = table.record.moves
    seat = moves[move].seat
    if seat is None or moves[move].action != CONCEDE or not table.seats[seat].conceded:
        return False
    return not table.over or any(later.action != CONCEDE for later in moves[move:])


def enter_missing(table: Table) -> bool:
    """Enter the concessions that the record lacks, as in an older database. True if there were any."""
    before = len(table.record.moves)
    _enter(table, [number for number, seat in enumerate(table.seats) if seat.conceded])
    entered = len(table.record.moves) > before
    if entered and table.over:
        _close(table)
    return entered


def _close(table: Table) -> None:
    """Whatever anyone was being asked is asked no longer."""
    table.table_state.asked = None
    for seat in table.seats:
        seat.version += 1


def _enter(table: Table, seats: list[int]) -> None:
    for seat in seats:
        if not table.over and seat not in table.conceded:
            table.under_way().concede(seat)
