"""The route for a monitor to ask."""

from typing import Literal

from fastapi import Request

from hardpoint.server.refusals import Unwell
from hardpoint.server.routes.access import Asker, Problem, router

routes = router("public")


@routes.get("/health", responses={503: {"model": Problem}})
def see_health(request: Request, caller: Asker) -> dict[Literal["status"], Literal["ok"]]:
    """It needs no token."""
    caller.count_as_stranger()
    if problems := request.app.state.health.problems():
        raise Unwell(" ".join(problems))
    return {"status": "ok"}
