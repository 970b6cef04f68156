"""Opening a record at any move: the last checkpoint, plus the actions since."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from hardpoint.base.errors import IllegalAction
from hardpoint.engine.concession import conceded_by
from hardpoint.engine.dice import Dice, Roll, Words
from hardpoint.engine.record import Checkpoint, Move, Record
from hardpoint.engine.referee import Referee
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Flow


class _OtherDice(Exception):
    def __init__(self) -> None:
        super().__init__("It now calls for other dice.")


class _RecordedDice(Dice):
    """Gives a move's stored rolls, and only for the purposes that they were made for."""

    def __init__(self, words: Words, rolls: list[Roll]) -> None:
        super().__init__(words)
        self.left = rolls[::-1]

    def face(self, sides: int, purpose: str) -> int:
        if not self.left or self.left[-1][:2] != (purpose, sides):
            raise _OtherDice
        super().face(sides, purpose)
        return self.left.pop()[2]


@dataclass(frozen=True)
class Opened:
    referee: Referee
    notice: str | None = None  # set if a corrected rule made it open earlier than asked


def reopen(rules: Rules[Any, Any], record: Record, last: int | None = None) -> Opened:
    """The battle just after move `last`, by default the record's last. The record is left as it is."""
    moves = record.moves if last is None else record.moves[: last + 1]
    first = max(number for number, move in enumerate(moves) if move.checkpoints)
    referee = _at_checkpoint(rules, record, first)
    if referee.flow.result is not None:
        ended = Record(record.seed, moves.copy(), record.set_aside)
        return Opened(Referee(rules, _final_state(ended, referee), referee.flow, ended))
    number = first
    try:
        dice = _RecordedDice(referee.flow.dice.words(), moves[first].rolls[_latest(moves[first]).rolls :])
        with _under(moves[first].edition, referee):
            _run_on(referee, moves[first], dice)
        _all_used(referee, dice)
        for number in range(first + 1, len(moves)):
            _play_again(referee, moves[number])
    except (IllegalAction, _OtherDice) as cause:
        return _open_before(rules, record, moves, number, first, str(cause))
    return Opened(referee)


def _final_state(record: Record, stored: Referee) -> object:
    """A battle can end within a round, and a checkpoint holds only what outlasts one.

    So the last round is played again. The `stored` state stands if today's rules end anywhere else.
    """
    rules, (*moves, last) = stored.rules, record.moves
    if not any(move.checkpoints for move in moves):
        return stored.state
    if not conceded_by(last):  # which changes nothing in the state
        moves.append(Move(last.seat, last.action, last.automatic, last.edition))
        moves[-1].rolls = last.rolls
    state = reopen(rules, Record(record.seed, moves, [])).referee.state
    return state if rules.dump(state) == rules.dump(stored.state) else stored.state


def at_last_checkpoint(rules: Rules[Any, Any], record: Record, last: int) -> Referee:
    """The stored state nearest before move `last`, with no rule run on it. It can be shown, not played."""
    return _at_checkpoint(rules, record, max(n for n in range(last + 1) if record.moves[n].checkpoints))


def show_at(rules: Rules[Any, Any], record: Record, last: int) -> Referee:
    """The battle just after move `last`, or its nearest checkpoint if today's rules do not lead there."""
    opened = reopen(rules, record, last)
    return opened.referee if opened.notice is None else at_last_checkpoint(rules, record, last)


def follow(rules: Rules[Any, Any], record: Record, first: int) -> Iterator[Referee]:
    """The battle after each move from `first` on. Look at each before asking for the next."""
    referee = show_at(rules, record, first)
    yield referee
    yield from follow_on(referee, record, first + 1)


def follow_on(referee: Referee, record: Record, first: int) -> Iterator[Referee]:
    """The same, with a referee that stands just before move `first`. It is played on."""
    rules = referee.rules
    for number in range(first, len(record.moves)):
        try:
            _play_again(referee, record.moves[number])
        except (IllegalAction, _OtherDice):
            referee = show_at(rules, record, number)
        if any(point.result not in (None, referee.flow.result) for point in record.moves[number].checkpoints):
            referee = show_at(rules, record, number)  # a stored result stands
        yield referee


def _play_again(referee: Referee, move: Move) -> None:
    referee.flow.dice = dice = _RecordedDice(referee.flow.dice.words(), move.rolls)
    with _under(move.edition, referee):
        referee.repeat(move)
    _all_used(referee, dice)


@contextmanager
def _under(edition: int, referee: Referee) -> Iterator[None]:
    referee.edition = edition
    try:
        yield
    finally:
        referee.edition = referee.rules.edition


def _open_before(
    rules: Rules[Any, Any], record: Record, moves: list[Move], failed: int, first: int, cause: str
) -> Opened:
    if failed > first:
        referee = reopen(rules, record, failed - 1).referee
    else:  # the round began differently, so begin it again with live dice
        referee = _at_checkpoint(rules, record, first)
        _run_on(referee, moves[first], referee.flow.dice)
    assert referee.record is not None
    kept = {"from_move": failed, "cause": cause, "moves": [move.to_json() for move in moves[failed:]]}
    referee.record.set_aside = [*record.set_aside, kept]
    return Opened(
        referee,
        f"Today's rules do not play move {failed} as it was recorded. {cause} The battle opens just before "
        f"it, and the record keeps the {len(moves) - failed} moves from there on.",
    )


def _latest(move: Move) -> Checkpoint:
    return move.checkpoints[-1]


def _at_checkpoint(rules: Rules[Any, Any], record: Record, number: int) -> Referee:
    checkpoint = _latest(record.moves[number])
    flow = Flow(Dice(checkpoint.dice), [], checkpoint.result)
    earlier = Record(record.seed, record.moves[:number], record.set_aside)
    return Referee(rules, rules.restore(checkpoint.state), flow, earlier)


def _run_on(referee: Referee, move: Move, dice: Dice) -> None:
    """Finish the move in which the checkpoint was taken."""
    assert referee.record is not None
    checkpoint = _latest(move)
    begun = Move(move.seat, move.action, move.automatic, referee.edition)
    begun.rolls = move.rolls[: checkpoint.rolls]
    begun.events = move.events[: checkpoint.events]
    begun.checkpoints = move.checkpoints[:-1]  # advancing takes the last one again
    referee.flow.dice = dice
    referee.open_move(begun)
    referee.advance()


def _all_used(referee: Referee, dice: _RecordedDice) -> None:
    if dice.left:
        raise _OtherDice
    referee.flow.dice = Dice(dice.words())
