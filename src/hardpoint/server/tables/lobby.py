"""Before a battle with guests starts. Until all are ready, nothing that a seat is told depends on another's
force: each is judged alone, and they are put together only at the end.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.rules import Rules
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request
from hardpoint.plugin.seating import plain_name
from hardpoint.plugin.settings import listing_of, settings_in
from hardpoint.server.refusals import Conflict
from hardpoint.server.tables.stand_ins import Fitting, Forces
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import Plan, TableState

CLASH = (
    "Your force is legal alone, but not together with what others have chosen: a side may share one budget, "
    "and all must suit one size of battle. The battle starts once one of you changes to a force that fits."
)


def arrange(game: AnyGame, table_state: TableState) -> Rules[Any, Any]:
    """Fill in the table's plan. Returns the rules that hold if nobody picks another force."""
    plan, seats = table_state.plan, range(len(table_state.seats))
    assert plan is not None
    request = plan.request(len(seats), bots=not all(seat.human for seat in table_state.seats))
    guests = [seat for seat in seats if not table_state.seats[seat].joined]
    forces = (plan.forces or _scenarios_forces(game, request)) if guests else None
    if forces is None or len(forces) != len(seats) or plan.forces == []:
        rules = game.prepare(request)
        labels = [plain_name(rules.names, seat) for seat in seats]
        table_state.plan = plan.model_copy(update={"unchosen": [], "title": rules.title, "labels": labels})
        return rules
    unchosen = guests if plan.forces else list(seats)
    for seat in guests if plan.forces else ():
        with suppress(IllegalForce):  # a suggestion need not be legal, but it must exist
            game.check(forces[seat], {}, allow_paths=False)
    fitting = Fitting(game, request, len(seats))
    chosen, suggested = _split(forces, unchosen)
    with suppress(InputError):
        neutral = fitting.completed({}, suggested)
        suggested = {seat: neutral[seat] for seat in suggested}
    rules = fitting.prepare(fitting.completed(chosen, suggested))
    title = rules.title
    with suppress(InputError):  # forces can change it, by making the battle a larger one
        title = fitting.prepare(fitting.with_stand_ins({})).title
    forces = [{**chosen, **suggested}[seat] for seat in seats]
    labels = [""] * len(seats)
    for seat in seats:
        with suppress(InputError):
            labels[seat] = _judged_alone(fitting, seat, forces[seat])
    update = {"forces": forces, "unchosen": unchosen, "title": title, "labels": labels}
    table_state.plan = plan.model_copy(update=update | {"limits": _limits(game, request)})
    return rules


def _limits(game: AnyGame, request: Request) -> Json:
    """Guests are told these and no other settings, since one may name a secret mission."""
    named = request.scenario is not None  # or else the forces may yet decide which scenario it is
    own = settings_in(game, request.scenario, request.settings) if named else request.settings
    settings = {**own, "players": request.seats}
    limits = game.tools.designer().limits if game.tools.designer else ()
    return {key: value for key, value in settings.items() if key in limits}


def _scenarios_forces(game: AnyGame, request: Request) -> Sequence[Source] | None:
    """What each seat gets if nobody names a force, by id where possible. None if forces cannot be brought."""
    listing = listing_of(game, request.scenario)
    if listing is None or not (stock := listing.forces):
        return None
    ids = tuple(stock[seat % len(stock)] for seat in range(request.seats or 0))
    with suppress(InputError):
        if game.prepare(replace(request, forces=ids)).setup_json() != game.prepare(request).setup_json():
            return game.own_forces(request)
    return ids


def _split(forces: Sequence[Source], unchosen: Sequence[int]) -> tuple[Forces, Forces]:
    """The forces that somebody chose, and those that are only suggested."""
    chosen = {seat: force for seat, force in enumerate(forces) if seat not in unchosen}
    return chosen, {seat: forces[seat] for seat in sorted(unchosen)}


def _judged_alone(fitting: Fitting, seat: int, force: Source) -> str:
    """What the seat is called with this force. Raises `InputError` if no other forces could make it legal."""
    return plain_name(fitting.prepare(fitting.with_stand_ins({seat: force})).names, seat)


def _fitting(table: Table, plan: Plan) -> Fitting:
    request = plan.request(len(table.seats), bots=not all(seat.human for seat in table.seats))
    return Fitting(table.game, request, len(table.seats))


def title_of(table: Table) -> str:
    plan = table.table_state.plan
    return table.rules.title if plan is None else plan.title or table.game.name


def label_of(table: Table, seat: int, viewer: int | None) -> str:
    plan = table.table_state.plan
    if plan is None:
        return table.rules.force_names[seat]
    return plan.labels[seat] if seat == viewer and plan.labels else ""


def name_of(table: Table, seat: int) -> str:
    """The person's own name, with the letter that tells two of one name apart. Empty if they gave none."""
    own = table.seats[seat].name
    return table.rules.names[seat] if own and table.table_state.plan is None else own


def force_of(table: Table, seat: int | None) -> Any:
    """None if the seat cannot bring a force."""
    plan = table.table_state.plan
    return None if plan is None or plan.forces is None or seat is None else plan.forces[seat]


def is_challenge(table: Table) -> bool:
    """True while a battle that members made is in its lobby."""
    return table.table_state.plan is not None and table.table_state.plan.stock


def clashes(table: Table, seat: int | None) -> bool:
    return table.table_state.plan is not None and seat in table.table_state.plan.clash


def join(table: Table, seat: int, name: str, force: Source | None) -> None:
    """Without a force, the seat keeps what it has for as long as that fits."""
    plan = table.table_state.plan
    if force is not None:
        if plan is None or plan.forces is None:
            raise Conflict("The forces of this battle are settled.")
        forces, labels = [*plan.forces], [*(plan.labels or [""] * len(plan.forces))]
        forces[seat], labels[seat] = force, _judged_alone(_fitting(table, plan), seat, force)
        unchosen = [other for other in plan.unchosen or [] if other != seat]
        update = {"forces": forces, "labels": labels, "unchosen": unchosen, "changed": True}
        table.table_state.plan = plan.model_copy(update=update)
    elif clashes(table, seat):
        give_up_choice(table, seat)
    table.seats[seat].name = name
    table.seats[seat].joined = True
    table.call_by_name()
    start_if_ready(table)


def think_again(table: Table, seat: int) -> None:
    """The seat is ready no longer, so the battle cannot start while it picks another force."""
    if table.table_state.plan is None:
        raise Conflict("The battle has started, so its forces are settled.")
    table.seats[seat].joined = False


def give_up_choice(table: Table, seat: int) -> None:
    """The seat's force becomes a suggestion, so that it cannot hold the battle up."""
    if (plan := table.table_state.plan) is not None:
        table.table_state.plan = plan.model_copy(update={"unchosen": sorted({*(plan.unchosen or []), seat})})


def start_if_ready(table: Table) -> None:
    plan = table.table_state.plan
    if plan is None or not all(seat.joined for seat in table.seats):
        return
    if plan.changed and plan.forces is not None:
        fitting = _fitting(table, plan)
        chosen, suggested = _split(plan.forces, plan.unchosen or [])
        with plan.content():
            try:
                table.rules = fitting.prepare(fitting.completed(chosen, suggested))
            except InputError:
                if not chosen:
                    raise
                _hold_up(table, plan, _clashing(fitting, chosen, table.rules.teams))
                return
    table.start()


def _clashing(fitting: Fitting, chosen: Forces, teams: list[int]) -> list[int]:
    """As few seats as must be told: those whose files have changed since, or else a side, or else all."""
    sides = [[seat for seat in chosen if teams[seat] == team] for team in sorted(set(teams))]
    for groups in ([[seat] for seat in chosen], sides):
        unfit = [group for group in groups if not fitting.allows({seat: chosen[seat] for seat in group})]
        if seats := [seat for group in unfit for seat in group]:
            return seats
    return list(chosen)


def _hold_up(table: Table, plan: Plan, clashing: list[int]) -> None:
    """Any of the people may give way, whoever was ready first. With only bots, the server chooses anew."""
    people = [seat for seat in clashing if table.seats[seat].human]
    table.table_state.plan = plan.model_copy(update={"clash": people})
    if not people:
        for seat in clashing:
            give_up_choice(table, seat)
        start_if_ready(table)
