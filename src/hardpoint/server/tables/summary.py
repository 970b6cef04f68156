"""What the list of battles says of each. It is stored, so that listing a battle does not replay it."""

from pydantic import BaseModel, model_validator

from hardpoint.server.tables import lobby
from hardpoint.server.tables.table import Table


class _Seat(BaseModel):
    force: str
    name: str
    player: str
    team: int


class _Result(BaseModel):
    winners: list[int]
    scores: list[int]
    reason: str


class Summary(BaseModel):
    scenario: str
    seats: list[_Seat]
    started: bool
    shared: bool
    waiting: list[int]
    result: _Result | None

    @model_validator(mode="after")
    def _winners_are_seated(self) -> "Summary":
        if self.result is not None and not set(self.result.winners) <= set(range(len(self.seats))):
            raise ValueError("a winner has no seat")
        return self


UNKNOWN = Summary(scenario="", seats=[], started=False, shared=False, waiting=[], result=None)


def summary_of(table: Table) -> Summary:
    result = table.result_json()
    return Summary(
        scenario=lobby.title_of(table),
        seats=[
            _Seat(force=lobby.label_of(table, number, None), name=seat.name, player=seat.player, team=team)
            for number, (seat, team) in enumerate(
                zip(table.table_state.seats, table.rules.teams, strict=True)
            )
        ],
        started=table.referee is not None,
        shared=table.table_state.shared,
        waiting=table.waiting,
        result=None if result is None else _Result(**result),
    )
