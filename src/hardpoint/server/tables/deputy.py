"""The standing order "veteran", which answers for a person in the others' turns.

Whether the person is asked rests only on what a spectator can see, so a pause tells nothing of their hand.
"""

from collections import Counter
from collections.abc import Sequence

from typing_extensions import TypedDict

from hardpoint.base.english import listed
from hardpoint.base.errors import unknown
from hardpoint.engine.actions import Pass
from hardpoint.engine.dice import seeded
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.table import StandingOrder
from hardpoint.server.tables.table import ALWAYS, VETERAN, Table
from hardpoint.server.tables.table_state import Fences

MOST_LISTED = 200


class Orders(TypedDict):
    """A seat's own standing order and its fences, and what has come of them since its last move."""

    order: str
    usual: bool
    keep: list[str]
    ask_if_lost: bool
    ask_while_here: bool
    keepable: list[str]
    answered: list[str]
    passed: int
    stopped: str


def orders_in(game: AnyGame) -> Sequence[StandingOrder]:
    own = game.table.standing_orders or [StandingOrder(ALWAYS, "Always ask")]
    return [*own, StandingOrder(VETERAN, "Let the veteran answer")]


def foresees_losses(game: AnyGame) -> bool:
    return game.table.deputy.danger is not None or game.table.tally is not None


def _is_here(table: Table, seat: int) -> bool:
    """True if no other person has moved since this one did, so that asking them hands nothing over."""
    moves, decision = table.record.moves, table.under_way().decision
    if decision is not None and decision.is_simultaneous():  # what the others write meanwhile is secret
        moves = moves[: table.table_state.settled]
    for move in reversed(moves):
        if move.seat is not None and not move.automatic and table.seats[move.seat].human:
            return move.seat == seat
    return False


def _is_its_duty(table: Table, seat: int) -> bool:
    if table.order_of(seat) != VETERAN or seat not in table.deciding:
        return False
    referee, deputy = table.under_way(), table.game.table.deputy
    decision = referee.decision
    assert decision is not None
    detail = isinstance(decision, deputy.details)
    if (detail or table.seats[seat].fences.ask_while_here) and _is_here(table, seat):
        return False
    return detail or decision.is_interrupt() or deputy.answers(referee.view(None))


def _surprise(table: Table, seat: int) -> str:
    seat_state, danger = table.seats[seat], table.game.table.deputy.danger
    if not seat_state.fences.ask_if_lost:
        return ""
    if danger is not None and (warning := danger(table.under_way().view(None))):
        return warning
    lost = list((Counter(table.lost_by(seat)) - Counter(seat_state.absence.lost)).elements())
    return f"You have lost {listed(lost)} since your last move." if lost else ""


def stands_in(table: Table, seat: int) -> bool:
    return _is_its_duty(table, seat) and not _surprise(table, seat)


def answer(table: Table, seat: int, seed: int) -> None:
    """What is kept goes only when every option would spend some of it. To ask then would show as much."""
    seat_state, shown = table.seats[seat], table.game.table
    view, options = table.under_way().view(seat), table.options(seat)
    allowed = [it for it in options if shown.deputy.spends(it) not in seat_state.fences.keep] or options
    action = allowed[0] if len(allowed) == 1 else shown.deputy.ordered(view, allowed)
    action = action or table.game.bots.veteran(view, allowed, seeded(seed, "bot"))
    absence = seat_state.absence
    if isinstance(action, Pass):
        seat_state.absence = absence.model_copy(update={"passed": absence.passed + 1})
    else:
        answered = [*absence.answered, shown.label(view, action)][-MOST_LISTED:]
        seat_state.absence = absence.model_copy(update={"answered": answered})
    table.play_in_name_of(seat, action)


def _keepable(table: Table, seat: int) -> list[str]:
    held = () if table.referee is None else table.game.table.deputy.keepable(table.referee.view(seat))
    return list(dict.fromkeys([*held, *table.seats[seat].fences.keep]))


def give_order(table: Table, seat: int, order: str) -> None:
    known = [each.id for each in orders_in(table.game)]
    if order not in (*known, ALWAYS):
        raise unknown("standing order", order, known)
    table.seats[seat].order = order


def fence(table: Table, seat: int, fences: Fences) -> None:
    keepable, seat_state = _keepable(table, seat), table.seats[seat]
    for name in fences.keep:
        if name not in keepable:
            raise unknown("thing to keep", name, keepable)
    seat_state.fences, before = fences, seat_state.fences
    if fences.ask_if_lost and not before.ask_if_lost:  # earlier losses are no surprise
        seat_state.absence = seat_state.absence.model_copy(update={"lost": table.lost_by(seat)})


def orders_of(table: Table, seat: int) -> Orders:
    seat_state = table.seats[seat]
    fences, absence = seat_state.fences, seat_state.absence
    return {
        "order": table.order_of(seat),
        "usual": seat_state.usual,
        "keep": fences.keep,
        "ask_if_lost": fences.ask_if_lost,
        "ask_while_here": fences.ask_while_here,
        "keepable": _keepable(table, seat),
        "answered": absence.answered,
        "passed": absence.passed,
        "stopped": _surprise(table, seat) if _is_its_duty(table, seat) else "",
    }
