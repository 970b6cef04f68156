"""Withdrawing from a campaign's battle, which takes effect when the round ends."""

from contextlib import suppress

from hardpoint.base.errors import IllegalAction, InputError
from hardpoint.campaign.fighting import FIRST_DOUBT, withdraw
from hardpoint.server.refusals import NotFound
from hardpoint.server.tables import conceding
from hardpoint.server.tables.table import Table

TEAMS = (0, 1)


def declare(table: Table, seat: int, withdraws: bool) -> None:
    link, team = table.table_state.campaign, table.rules.teams[seat]
    if link is None:
        raise IllegalAction("Only a campaign's battle can be withdrawn from.")
    if table.over:
        raise IllegalAction("The battle is over.")
    teams = {*link.withdrawing, team} if withdraws else set(link.withdrawing) - {team}
    table.table_state.campaign = link.model_copy(update={"withdrawing": sorted(teams)})


def settle(table: Table) -> None:
    """If a round has ended since the last call, whoever meant to leave does so, and the bots think of it."""
    link = table.table_state.campaign
    if link is None or table.referee is None or table.over:
        return
    moves = table.record.moves
    has_ended = any(move.checkpoints for move in moves[max(1, link.looked) :])
    table.table_state.campaign = link.model_copy(update={"looked": len(moves)})
    for team in TEAMS if has_ended else ():
        if table.over:
            break
        if team in link.withdrawing:
            withdraw(table.referee, team)
            conceding.close(table)
        elif _bot_withdraws(table, team):
            declare(table, table.rules.teams.index(team), withdraws=True)


def _bot_withdraws(table: Table, team: int) -> bool:
    link = table.table_state.campaign
    seats = [seat for seat, own in zip(table.seats, table.rules.teams, strict=True) if own == team]
    if link is None or table.engagement is None or any(seat.human for seat in seats):
        return False
    with suppress(NotFound, InputError):  # without its campaign, it is a battle like any other
        if (due := table.engagement()) is not None:
            doubt = link.doubts.get(team, FIRST_DOUBT)
            leaves, doubt = due.weigh_withdrawal(table.under_way(), due.other(team), doubt)
            table.table_state.campaign = link.model_copy(update={"doubts": {**link.doubts, team: doubt}})
            return leaves
    return False
