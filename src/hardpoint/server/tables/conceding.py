"""A person concedes or forfeits. If the battle goes on without them, the veteran plays their force."""

from hardpoint.base.english import listed
from hardpoint.base.errors import IllegalAction
from hardpoint.engine.concession import conceded_by
from hardpoint.server.tables.table import Table

SUCCESSOR = "veteran"
HANDED_OVER = "A bot plays their force from here."


def concede(table: Table, seat: int) -> None:
    """A side's bots give up with its last person, so that nobody is left to play out a won battle."""
    if table.table_state.campaign is not None:
        raise IllegalAction("A campaign's battle is not conceded. Withdraw from it, at the end of the round.")
    table.under_way().concede(seat)
    _enter(table, _deserted(table, [seat]))
    table.actor = seat
    _leave(table, [seat], word(table))


def word(table: Table) -> str:
    return "conceded" if table.table_state.campaign is None else "withdrew"


def forfeit(table: Table, late: list[int]) -> None:
    """These people lose on time, all at one instant."""
    table.under_way().forfeit([*late, *_deserted(table, late)])
    _leave(table, late, "forfeited on time")


def _deserted(table: Table, leaving: list[int]) -> list[int]:
    """The bots whose side these people are the last of."""
    teams = table.rules.teams
    staying = [at for at in range(len(teams)) if at not in leaving and at not in table.conceded]
    sides = {teams[at] for at in leaving} - {teams[at] for at in staying if table.seats[at].human}
    return [at for at in staying if teams[at] in sides]


def _leave(table: Table, people: list[int], how: str) -> None:
    for seat in people:
        table.seats[seat].conceded = True
    remark = f"{listed([table.called(seat) for seat in people])} {how}."
    table.remarks.append(remark if table.over else f"{remark} {HANDED_OVER}")
    if table.over:
        close(table)
    for seat in () if table.over else people:
        table.hand_over(seat, SUCCESSOR)


def handed_over(table: Table, move: int, seat: int) -> bool:
    """Whether the seat that gave up in this move was a person's, and the battle outlasted it."""
    later = table.record.moves[move:]
    return table.seats[seat].conceded and (not table.over or not all(map(conceded_by, later)))


def enter_missing(table: Table) -> bool:
    """Enter the concessions that the record lacks, as in an older database. True if there were any."""
    before = len(table.record.moves)
    _enter(table, [number for number, seat in enumerate(table.seats) if seat.conceded])
    entered = len(table.record.moves) > before
    if entered and table.over:
        close(table)
    return entered


def close(table: Table) -> None:
    """Whatever anyone was being asked is asked no longer."""
    table.table_state.asked = None
    for seat in table.seats:
        seat.version += 1


def _enter(table: Table, seats: list[int]) -> None:
    for seat in seats:
        if not table.over and seat not in table.conceded:
            table.under_way().concede(seat)
