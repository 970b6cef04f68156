"""The summary that ends a round. It is made from a seat's view of the record's checkpoints."""

from collections import Counter
from collections.abc import Iterator

from hardpoint.base.english import listed
from hardpoint.base.errors import InputError
from hardpoint.engine.concession import interrupts
from hardpoint.engine.record import Checkpoint
from hardpoint.engine.referee import seen_by
from hardpoint.scene.digest import Tally
from hardpoint.scene.effects import SeatSummary, Summary
from hardpoint.server.tables.table import Table

SECONDS, QUIET_SECONDS = 1.2, 0.3


def summaries(table: Table, seat: int | None, number: int) -> Iterator[tuple[int, Summary]]:
    """Those of one move, each with how many of the events that the seat sees come before it."""
    moves = table.record.moves
    move = moves[number]
    if table.game.table.tally is None or not move.checkpoints or interrupts(move):
        return
    earlier = next((each.checkpoints[-1] for each in reversed(moves[:number]) if each.checkpoints), None)
    before = _tally(table, seat, earlier)
    for checkpoint in move.checkpoints:
        now = _tally(table, seat, checkpoint)
        if before is not None and now is not None and now.title not in ("", before.title):
            place = len(seen_by(seat, move.events[: checkpoint.events]))
            # The verdict keeps the last word.
            yield max(0, place - (checkpoint.result is not None)), _summary(table, before, now)
        before = now


def _tally(table: Table, seat: int | None, checkpoint: Checkpoint | None) -> Tally | None:
    tally, rules = table.game.table.tally, table.rules
    if checkpoint is None or tally is None:
        return None
    try:
        return tally(rules.view(rules.restore(checkpoint.state), seat, None))
    except InputError:  # a battle opens from its last checkpoint, however damaged an older one is
        return None


def _summary(table: Table, before: Tally, now: Tally) -> Summary:
    seats = [
        SeatSummary(
            name,
            team,
            now.scores[seat] if now.scores else None,
            now.scores[seat] - before.scores[seat] if now.scores and before.scores else 0,
            list((Counter(now.lost[seat]) - Counter(before.lost[seat])).elements()),
        )
        for seat, (name, team) in enumerate(zip(table.rules.names, table.rules.teams, strict=True))
    ]
    eventful = any(each.gain or each.lost for each in seats)
    return Summary(f"{now.title} is over", seats, SECONDS if eventful else QUIET_SECONDS)


def in_words(summary: Summary) -> str:
    losses = [f"{each.name} lost {listed(each.lost)}." for each in summary.seats if each.lost]
    scores = [
        f"{each.name} {each.score}" + (f" ({each.gain:+})".replace("-", "−") if each.gain else "")
        for each in summary.seats
        if each.score is not None
    ]
    score = [f"Score: {', '.join(scores)}."] if scores else []
    return " ".join([f"{summary.title}.", *(losses or ["No losses."]), *score])
