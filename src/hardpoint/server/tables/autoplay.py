"""Whatever happens without a person: forced moves, standing orders, bots and chores."""

import time
from collections.abc import Callable, Container

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.bots.players import BOT_NAMES, bot
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.battle import Battle
from hardpoint.server.access import limits
from hardpoint.server.campaigns import withdrawals
from hardpoint.server.tables import conceding, deputy
from hardpoint.server.tables.table import ALWAYS, ANSWER, NEVER, VETERAN, Table
from hardpoint.server.thinking.questions import Question, position_of

QUICK = ("random", "novice", "veteran")  # the others are too slow to play under a lock: see `question`

Chooser = Callable[[Table, int], Action | None]  # a quick bot's choice, or None if it must wait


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


def is_due(table: Table, absent: Container[int] = ()) -> bool:
    """True if something can happen without a person, and without the bots of the `absent` seats."""
    return any(
        (not table.seats[seat].human and seat not in absent)
        or table.seats[seat].chore
        or _unasked(table, seat) is not None
        or deputy.stands_in(table, seat)
        for seat in table.deciding
    )


def waits_for_quick_bot(table: Table) -> bool:
    return any(table.seats[seat].player in QUICK for seat in table.deciding)


def choice_of(table: Table, seat: int, name: str) -> Action:
    """The same position always gets the same choice, so undo cannot fish for another."""
    return bot(name, _seed(table, seat)).choose(Battle(table.under_way()), seat)


def own_choice(table: Table, seat: int) -> Action:
    return choice_of(table, seat, table.seats[seat].player)


def _seed(table: Table, seat: int) -> int:
    """Where all write their orders at once, a bot's do not depend on whether a person was quicker."""
    moves, decision, seats = table.record.moves, table.under_way().decision, table.seats
    racing = not seats[seat].human and decision is not None and decision.is_simultaneous()
    meanwhile = moves[table.table_state.settled or len(moves) :] if racing else []
    peoples = sum(move.seat is not None and seats[move.seat].human for move in meanwhile)
    return table.table_state.seed + len(moves) - peoples


def question(table: Table, absent: Container[int] = ()) -> Question | None:
    """The decision, if there is one, that waits for a bot to think."""
    for seat in table.deciding:
        held = table.seats[seat]
        if not (held.human or held.player in QUICK or seat in absent) and _unasked(table, seat) is None:
            seed, position = _seed(table, seat), position_of(table.under_way())
            return Question(table.id, seat, held.player, held.version, seed, position, _bluffs(table, seat))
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
        if asked.player not in BOT_NAMES:
            _note_fault(table, seat)
    play_for_bot(table, seat, checked)


def _note_fault(table: Table, seat: int) -> None:
    held = table.seats[seat]
    held.faults += 1
    table.remarks.append(f"The {held.player} bot failed, so the veteran made that choice.")
    if held.faults >= limits.OWN_BOT_FAULTS:
        table.hand_over(seat, conceding.SUCCESSOR)


def play_for_bot(table: Table, seat: int, action: Action, forced: bool = False) -> None:
    """Its pass at an interrupt counts as a standing order's does. Whether it had a choice may be a secret."""
    decision = table.under_way().decision
    assert decision is not None
    passes = decision.is_interrupt() and isinstance(action, Pass)
    table.play(seat, action, automatic=passes or (forced and not decision.is_secret()))


def _step(table: Table, choose: Chooser) -> bool:
    for seat in table.deciding:
        seat_state = table.seats[seat]
        if (action := _unasked(table, seat)) is not None:
            if seat_state.human:
                table.play(seat, action, automatic=True)
            else:
                play_for_bot(table, seat, action, forced=True)
            return True
        if deputy.stands_in(table, seat):
            deputy.answer(table, seat, _seed(table, seat))
            return True
        if seat_state.human and seat_state.chore:
            _go_on_with_chore(table, seat)
            return True
        if seat_state.player in QUICK and (action := choose(table, seat)) is not None:
            play_for_bot(table, seat, action)
            return True
    return False


def play_on(table: Table, seconds: float, choose: Chooser = own_choice) -> None:
    """Go on until a person is needed, a bot must think, or the time is up."""
    deadline = time.monotonic() + seconds
    while True:
        withdrawals.settle(table)
        if not _step(table, choose) or time.monotonic() >= deadline:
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
