"""A finished battle's debrief."""

from contextlib import suppress
from typing import Annotated

from fastapi import Query, Request
from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.debrief.findings import NOT_OVER, Findings
from hardpoint.server.debriefs import Debriefs
from hardpoint.server.refusals import Conflict, NoToken
from hardpoint.server.routes.access import Asker, router
from hardpoint.server.routes.records import with_open_record

routes = router("page")


class DebriefSoFar(TypedDict):
    """Ask again while it is `working`. `seat` is the one whose decisions were asked about."""

    names: list[str]
    seat: int
    working: bool
    problem: str
    findings: Findings | None


@routes.get("/battles/{battle}/debrief")
def debrief(
    battle: str, caller: Asker, request: Request, seat: Annotated[int | None, Query(ge=0)] = None
) -> DebriefSoFar:
    """It answers at once, with as much as is known. `seat` is by default the caller's, or a person's."""
    with with_open_record(caller, battle) as cached:
        table = cached.table
        if not table.over:
            raise Conflict(NOT_OVER)
        if seat is None:
            with suppress(NoToken):
                seat = caller.seat_of(cached)
        if seat is None:
            seat = next((at for at, each in enumerate(table.seats) if each.human or each.conceded), 0)
        if seat >= len(table.seats):
            raise InputError(f"seat: this battle's are 0 to {len(table.seats) - 1}")
        rules, record = table.rules, table.record.copy()
    debriefs: Debriefs = request.app.state.debriefs
    findings, working, problem = debriefs.visit(battle, rules, record, seat)
    return {"names": rules.names, "seat": seat, "working": working, "problem": problem, "findings": findings}
