"""What the list of battles says of each. It is stored, so that listing a battle does not replay it."""

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from hardpoint.base.json_types import Json
from hardpoint.server.tables import lobby
from hardpoint.server.tables.table import Result, Table

RULED, FORFEITED, VOID = "ruled by the host", "ruled a forfeit", "void"  # as the reasons of results


class SeatSummary(TypedDict):
    force: str
    name: str
    player: str
    team: int


class Summary(TypedDict):
    title: str
    scenario: str
    seats: list[SeatSummary]
    started: bool
    shared: bool
    waiting: list[int]
    wanted: list[int]  # the people who have something to do, in the battle or in its lobby
    people: int  # how many have had a seat
    challenge: bool  # true while its players can call it off
    result: Result | None


UNKNOWN = Summary(
    title="",
    scenario="",
    seats=[],
    started=False,
    shared=False,
    waiting=[],
    wanted=[],
    people=0,
    challenge=False,
    result=None,
)
_STORED = TypeAdapter(Summary)


def read_summary(stored: Json) -> Summary:
    summary = _STORED.validate_python({"title": "", "wanted": [], "people": 0, "challenge": False, **stored})
    if summary["result"] and not set(summary["result"]["winners"]) <= set(range(len(summary["seats"]))):
        raise ValueError("a winner has no seat")
    return summary


def wanted_at(table: Table) -> list[int]:
    return [
        at
        for at, seat in enumerate(table.seats)
        if seat.human and (at in table.waiting or not seat.joined or lobby.clashes(table, at))
    ]


def counts_as(table: Table) -> Result | None:
    """Its own result, unless a league's host has overruled that."""
    if (ruling := table.table_state.ruling) is None:
        return table.result_json()
    scores = [*ruling.scores, *[0] * (len(table.seats) - len(ruling.scores))]
    reason = VOID if ruling.winners is None else FORFEITED if ruling.forfeit else RULED
    return {"winners": ruling.winners or [], "scores": scores, "reason": reason}


def summary_of(table: Table) -> Summary:
    seats = [
        SeatSummary(
            force=lobby.label_of(table, at, None),
            name=lobby.name_of(table, at),
            player=seat.player,
            team=team,
        )
        for at, (seat, team) in enumerate(zip(table.seats, table.rules.teams, strict=True))
    ]
    return Summary(
        title=table.table_state.title,
        scenario=lobby.title_of(table),
        seats=seats,
        started=table.referee is not None,
        shared=table.table_state.shared,
        waiting=table.waiting,
        wanted=wanted_at(table),
        challenge=lobby.is_challenge(table),
        people=sum(bool(seat.human or seat.conceded or seat.member) for seat in table.seats),
        result=counts_as(table),
    )
