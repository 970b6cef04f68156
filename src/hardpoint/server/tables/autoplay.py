"""Whatever happens without a person: forced moves, standing orders, bots and chores."""

import time
from dataclasses import replace

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.bots.players import bot
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.battle import Battle
from hardpoint.server.access import limits
from hardpoint.server.campaigns import withdrawals
from hardpoint.server.tables import deputy
from hardpoint.server.tables.bot_workers import Question, question_of
from hardpoint.server.tables.table import ALWAYS, ANSWER, NEVER, VETERAN, Table

THINKS = "ace"  # too slow to play under a table's lock: see `question`


def _bluffs(table: Table, seat: int) -> bool:
    """True if the seat is asked even with nothing to choose, so that being asked gives nothing away."""
    decision = table.under_way().decision
    if decision is None or not decision.is_secret():
        return False
    if table.seats[seat].human:
        return table.hides_its_hand(seat)
    return table.between_people


def _unasked(table: Table, seat: int) -> Action | None:
    """What the seat does without being asked, if anything."""
    referee = table.under_way()
    decision, options, order = referee.decision, referee.options(seat), table.order_of(seat)
    assert decision is not None
    if _bluffs(table, seat):
        return None
    if len(options) == 1 and not (table.seats[seat].human and decision.takes_unlisted()):
        return options[0]
    if table.seats[seat].usual and (usual := decision.usual(referee.state, seat, options)):
        return usual
    passing = next((option for option in options if isinstance(option, Pass)), None)
    if passing is not None and not decision.holds_answer(referee.state, seat, options):
        return passing
    if not decision.is_interrupt() or order in (ALWAYS, ANSWER, VETERAN):
        return None
    return passing if order == NEVER else table.game.table.under_order(order, referee.view(seat), options)


def is_due(table: Table) -> bool:
    """True if something can happen without a person."""
    return any(
        not table.seats[seat].human
        or table.seats[seat].chore
        or _unasked(table, seat) is not None
        or deputy.stands_in(table, seat)
        for seat in table.deciding
    )


def choice_of(table: Table, seat: int, name: str) -> Action:
    """The same position always gets the same choice, so undo cannot fish for another."""
    return bot(name, _seed(table)).choose(Battle(table.under_way()), seat)


def _seed(table: Table) -> int:
    return table.table_state.seed + len(table.record.moves)


def question(table: Table) -> Question | None:
    """The decision, if there is one, that waits for a bot to think."""
    for seat in table.deciding:
        seat_state = table.seats[seat]
        if seat_state.player == THINKS and _unasked(table, seat) is None:
            asked = question_of(table.rules, table.record, seat, seat_state.version, _seed(table))
            return replace(asked, unhurried=_bluffs(table, seat))
    return None


def take_answer(table: Table, asked: Question, action: Json | None) -> None:
    """Nothing is played if the seat's decision has changed meanwhile. With no `action`, the veteran's is."""
    seat = asked.seat
    if table.seats[seat].version != asked.version or not table.options(seat):
        return
    try:
        checked = table.check(seat, action)
    except IllegalAction:
        checked = choice_of(table, seat, "veteran")
    play_for_bot(table, seat, checked)


def play_for_bot(table: Table, seat: int, action: Action, forced: bool = False) -> None:
    """Its pass at an interrupt counts as a standing order's does. Whether it had a choice may be a secret."""
    decision = table.under_way().decision
    assert decision is not None
    passes = decision.is_interrupt() and isinstance(action, Pass)
    table.play(seat, action, automatic=passes or (forced and not decision.is_secret()))


def _step(table: Table) -> bool:
    for seat in table.deciding:
        seat_state = table.seats[seat]
        if (action := _unasked(table, seat)) is not None:
            if seat_state.human:
                table.play(seat, action, automatic=True)
            else:
                play_for_bot(table, seat, action, forced=True)
            return True
        if deputy.stands_in(table, seat):
            deputy.answer(table, seat, _seed(table))
            return True
        if seat_state.human and seat_state.chore:
            _go_on_with_chore(table, seat)
            return True
        if not seat_state.human and seat_state.player != THINKS:
            play_for_bot(table, seat, choice_of(table, seat, seat_state.player))
            return True
    return False


def play_on(table: Table, seconds: float) -> None:
    """Go on until a person is needed, a bot must think, or the time is up."""
    deadline = time.monotonic() + seconds
    while True:
        withdrawals.settle(table)
        if not _step(table) or time.monotonic() >= deadline:
            return withdrawals.settle(table)


def _chore_offered(table: Table, seat: int) -> str:
    options = table.options(seat)
    return table.game.table.scene(table.under_way().view(seat), options).chore if options else ""


def do_chore(table: Table, seat: int) -> None:
    """The veteran acts for the seat until it is asked something else, or the round ends. Undo takes it all.

    The seat keeps the chore meanwhile, since it may have to wait for a real die, the ace or another person.
    """
    seat_state = table.seats[seat]
    seat_state.chore, seat_state.chore_began = _chore_offered(table, seat), len(table.record.moves)
    if not seat_state.chore:
        raise IllegalAction("There is no chore to finish now.")
    table.play(seat, choice_of(table, seat, "veteran"))
    play_on(table, limits.CHORE_SECONDS)


def _go_on_with_chore(table: Table, seat: int) -> None:
    seat_state = table.seats[seat]
    new_round = any(move.checkpoints for move in table.record.moves[seat_state.chore_began :])
    if new_round or _chore_offered(table, seat) != seat_state.chore:
        seat_state.chore = ""
    else:
        table.play(seat, choice_of(table, seat, "veteran"), automatic=True)
