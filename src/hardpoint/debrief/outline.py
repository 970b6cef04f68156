"""The points of a battle at which its chances are estimated, and what happened between them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from hardpoint.base.english import listed
from hardpoint.debrief.tallies import damage_in, read_all
from hardpoint.engine import concession
from hardpoint.engine.dice import Dice
from hardpoint.engine.log import LogEntry
from hardpoint.engine.record import Record
from hardpoint.engine.referee import Referee, seen_by, told
from hardpoint.engine.replay import reopen
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Flow
from hardpoint.plugin.registry import find_game

USUAL_POINTS = 12  # a battle of few rounds is also looked at within them
MOST_LINES = 3


class Place(NamedTuple):
    events: int  # how many came before it
    move: int
    checkpoint: int | None  # which of the move's, or None for the moment after the move


@dataclass(frozen=True)
class Point:
    place: Place
    round: int  # that it is in, or at the end of. 0 is the set-up
    ends_round: bool
    happened: dict[int, list[str]]  # since the point before, as it would explain a gain by each team


def outline(rules: Rules[Any, Any], record: Record) -> list[Point]:
    """The first point is just before the first round, and the last is the end of the battle."""
    log = [event for move in record.moves for event in move.events]
    ends = round_ends(rules, record)
    parts = max(1, USUAL_POINTS // (len(ends) - 1))
    points = [Point(ends[0], 0, True, {})]
    last = rules.restore(record.moves[-1].checkpoints[-1].state)
    for number, (start, end) in enumerate(pairwise(ends), 1):
        for place in [*_within(rules, record, start, end, parts), end]:
            happened = _happened(rules, last, log[points[-1].place.events : place.events])
            points.append(Point(place, number, place is end, happened))
    return points


def battle_at(rules: Rules[Any, Any], record: Record, place: Place, dice: Dice) -> Referee:
    """With no record, and with these dice to come. Call `advance` to play on from it."""
    if place.checkpoint is None:
        referee = reopen(rules, record, place.move).referee
        assert referee.decision is not None
        state, stack = referee.state, [*referee.flow.stack, referee.decision]
    else:
        state, stack = rules.restore(record.moves[place.move].checkpoints[place.checkpoint].state), []
    flow = Flow(dice, stack)
    flow.conceded = concession.conceded_in(record.moves[: place.move + 1])
    return Referee(rules, state, flow, None)


def round_ends(rules: Rules[Any, Any], record: Record) -> list[Place]:
    """The checkpoint before each round, and the last. A battle that ends in its set-up has one round."""
    checkpoints, before = [], 0
    for number, move in enumerate(record.moves):
        checkpoints += [Place(before + point.events, number, at) for at, point in enumerate(move.checkpoints)]
        before += len(move.events)
    *earlier, last = checkpoints
    log = [event for move in record.moves for event in move.events]
    kind = find_game(rules.game).tools.round_event
    starts = [at for at, event in enumerate(log) if (event.kind == kind if kind else _heads(rules, event))]
    if starts:
        ends = [max((it for it in earlier if it.events <= at), default=checkpoints[0]) for at in starts]
    else:
        ends = [] if kind else [place for place in earlier if place.move < last.move]
    return [*(ends or checkpoints[:1]), last]


def _heads(rules: Rules[Any, Any], entry: LogEntry) -> bool:
    return any(told(rules, event)["heading"] for event in seen_by(None, [entry]))


def _within(rules: Rules[Any, Any], record: Record, start: Place, end: Place, parts: int) -> Iterator[Place]:
    """Evenly spaced moves, if today's rules still lead to them."""
    moves = {start.move + (end.move - start.move) * part // parts for part in range(1, parts)}
    for move in sorted(moves - {start.move, end.move}):
        opened = reopen(rules, record, move)
        if opened.notice is None and opened.referee.decision is not None:
            yield Place(sum(len(each.events) for each in record.moves[: move + 1]), move, None)


def _happened(rules: Rules[Any, Any], state: Any, log: list[LogEntry]) -> dict[int, list[str]]:
    """For each team, the weightiest lines that did not go against it, in order, and the damage dealt."""
    public = [entry for entry in log if entry.seen_by(None) is not None]
    seen = seen_by(None, public)
    kinds = [*concession.EVENTS, *find_game(rules.game).tools.notable_events]
    notable = {at: _against(rules, state, entry) for at, entry in enumerate(public) if entry.kind in kinds}
    dealt: Counter[int] = Counter()
    for each in damage_in(rules, read_all(rules, log)):
        dealt[each.seat] += each.points
    shares = [f"{points} by {rules.names[seat]}" for seat, points in dealt.most_common() if points]
    happened = {}
    for team in set(rules.teams):
        telling = [at for at, against in notable.items() if team not in against]
        chosen = sorted(telling, key=lambda at: kinds.index(public[at].kind))[:MOST_LINES]
        if not chosen and not shares:
            chosen = [at for at in range(len(seen)) if at not in notable][-MOST_LINES:]
        lines = list(dict.fromkeys(told(rules, seen[at])["text"] for at in sorted(chosen)))
        happened[team] = [*lines, f"Damage dealt: {listed(shares)}."] if shares else lines
    return happened


def _against(rules: Rules[Any, Any], state: Any, entry: LogEntry) -> set[int]:
    """The teams for which an event is bad news."""
    tools = find_game(rules.game).tools
    if entry.kind not in (*tools.setbacks, *tools.gains):
        return set()
    seat = tools.seat_of(state, read_all(rules, [entry])[0])
    if seat is None:
        return set()
    own = {rules.teams[seat]}
    return own if entry.kind in tools.setbacks else set(rules.teams) - own
