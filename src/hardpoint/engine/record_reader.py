"""Reading a record's JSON form, and refusing one that is damaged or too new."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import Field, NonNegativeInt, PositiveInt

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored, validate
from hardpoint.engine.concession import FORFEIT
from hardpoint.engine.log import LogEntry
from hardpoint.engine.record import FORMAT, VERSION, Checkpoint, Move, Record
from hardpoint.engine.referee import seen_by, told
from hardpoint.engine.result import Result
from hardpoint.engine.rules import Rules

M = TypeVar("M", bound=Stored)
Word = Annotated[int, Field(ge=0, lt=2**32)]

UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


class _Result(Stored):
    winners: list[NonNegativeInt]
    scores: list[int]
    reason: str


class _Checkpoint(Stored):
    rolls: NonNegativeInt
    events: NonNegativeInt
    dice: tuple[Word, Word, Word, Word]
    state: Json
    result: _Result | None

    def build(self) -> Checkpoint:
        ended = None if self.result is None else Result(**dict(self.result))
        return Checkpoint(self.rolls, self.events, self.dice, self.state, ended)


class _Event(Stored):
    kind: str
    rule: str
    data: Json
    secret: Json = {}
    knowers: list[int] = []
    hidden: bool = False
    reveals: bool = False


class _Move(Stored):
    seat: NonNegativeInt | None
    action: Json | None
    automatic: bool = False
    edition: PositiveInt = 1
    rolls: list[tuple[str, int, int]] = []
    events: list[_Event] = []
    checkpoints: list[_Checkpoint] = []

    def build(self) -> Move:
        move = Move(self.seat, self.action, self.automatic, self.edition)
        move.rolls = self.rolls
        move.events = [LogEntry(**dict(event)) for event in self.events]
        move.checkpoints = [checkpoint.build() for checkpoint in self.checkpoints]
        return move


class _Record(Stored):
    format: str
    version: int
    game: str
    seed: int
    setup: Json
    set_aside: list[Json]
    moves: list[_Move] = Field(min_length=1)


def check_version(version: object, newest: int, what: str) -> None:
    if not isinstance(version, int) or version < 1:
        raise InputError(f"damaged record: the {what} has no version number")
    if version > newest:
        raise InputError(
            f"is too new: its {what} has version {version}, and this Hardpoint reads up to {newest}. "
            "Upgrade Hardpoint to open it."
        )


def read_checkpoint(model: type[M], data: Json, newest: int) -> M:
    check_version(data.get("version"), newest, "checkpoint")
    return validate(model, data, "damaged record: checkpoint")


def read_record(
    data: Json, where: str, rules_for: Callable[[str, Json], Rules[Any, Any]]
) -> tuple[Rules[Any, Any], Record]:
    """The rules and the record. `rules_for` rebuilds the rules from a game's id and a stored set-up."""
    try:
        if data.get("format") != FORMAT:
            raise InputError("is not a Hardpoint record")
        check_version(data.get("version"), VERSION, "record format")
        stored = validate(_Record, data, "damaged record")
        rules = rules_for(stored.game, stored.setup)
        record = Record(stored.seed, [move.build() for move in stored.moves], stored.set_aside)
        check_version(max(move.edition for move in record.moves), rules.edition, "game")
        for number in range(len(record.moves)):
            if (fault := _fault(rules, record.moves, number)) is not None:
                raise InputError(f"damaged record: move {number}: {fault}")
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
    except UNREADABLE as error:  # damage that the game's own checks did not foresee
        raise InputError(f"{where}: damaged record: its set-up or a checkpoint makes no sense") from error
    return rules, record


def _fault(rules: Rules[Any, Any], moves: list[Move], number: int) -> str | None:
    move = moves[number]
    seats = len(rules.names)
    if number == 0 and not move.checkpoints:
        return "the opening has no checkpoint"
    if number > 0 and (move.seat is None or move.seat >= seats or move.action is None):
        return "it lacks its seat or its action"
    if move.action is not None and move.action.get("type") == FORFEIT:
        late = move.action.get("seats")
        if (
            not isinstance(late, list)
            or not late
            or any(type(s) is not int or not 0 <= s < seats for s in late)
        ):
            return "a forfeit does not list its seats"
    if any(not 1 <= value <= sides for _, sides, value in move.rolls):
        return "a die shows a number that it does not have"
    for checkpoint in move.checkpoints:
        if checkpoint.rolls > len(move.rolls) or checkpoint.events > len(move.events):
            return "a checkpoint lies past its end"
        if (result := checkpoint.result) is not None:
            if checkpoint is not move.checkpoints[-1] or move is not moves[-1]:
                return "play goes on after the result"
            if len(result.scores) != seats or any(winner >= seats for winner in result.winners):
                return "the result does not fit the seats"
        if broken := rules.audit(rules.restore(checkpoint.state)):
            return broken[0]
    for event in move.events:
        try:
            for seat in (None, *event.knowers[:1]):
                for seen in seen_by(seat, [event]):
                    told(rules, seen)
        except UNREADABLE:
            return f"its {event.kind!r} event cannot be read"
    return None
