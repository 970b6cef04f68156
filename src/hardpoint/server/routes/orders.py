"""The public routes for a seat's standing order. Nobody else is shown it."""

from pydantic import Field, StrictBool

from hardpoint.server.routes.access import Asker, Body, router
from hardpoint.server.tables import deputy
from hardpoint.server.tables.table_state import Fences

routes = router("public")


class Ordered(Body):
    """Whatever is left out stays as it is."""

    order: str | None = Field(None, max_length=100)
    usual: StrictBool | None = None
    keep: list[str] | None = Field(None, max_length=100)
    ask_if_lost: StrictBool | None = None
    ask_while_here: StrictBool | None = None


@routes.get("/battles/{battle}/order")
def see_standing_order(battle: str, caller: Asker) -> deputy.Orders:
    with caller.seated(battle) as (cached, seat):
        return deputy.orders_of(cached.table, seat)


@routes.post("/battles/{battle}/order")
def give_standing_order(battle: str, body: Ordered, caller: Asker) -> deputy.Orders:
    """It takes effect at once, even on what the seat is being asked."""
    with caller.changing(battle) as (draft, seat):
        mine = draft.seats[seat]
        if body.order is not None:
            deputy.give_order(draft, seat, body.order)
        fences = body.model_dump(include=set(Fences.model_fields), exclude_none=True)
        deputy.fence(draft, seat, mine.fences.model_copy(update=fences))
        mine.usual = mine.usual if body.usual is None else body.usual
    return deputy.orders_of(draft, seat)
