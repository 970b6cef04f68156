"""The decisions at which the ace would have played otherwise. It is shown only what the seat knew."""

import math
import statistics
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from typing_extensions import TypedDict

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.bots.judges import judge_for
from hardpoint.bots.rollout import Rollouts
from hardpoint.bots.search import Budget, Search
from hardpoint.debrief.effort import Meter, OutOfEffort, size_of
from hardpoint.debrief.outline import round_ends
from hardpoint.engine.actions import Action
from hardpoint.engine.concession import conceded_by
from hardpoint.engine.dice import MASK, seeded
from hardpoint.engine.record import Record
from hardpoint.engine.referee import Referee
from hardpoint.engine.replay import follow
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game

SECONDS = 12.0  # for one seat
LOOKING = 0.65  # of that, for a first look at the decisions. The rest is for a second look at the likeliest
OVERRUN = 1.5  # in a huge battle, even a look that has begun is given up at this many times the seconds
HELD = 1_500_000  # of imagined battles at once, in characters of their checkpoints
FIRST_WORLDS = 4
MOST_WORLDS = 48
FINALISTS = 6
FINALISTS_A_ROUND = 2
SHOWN = 3  # each from a different round
SURE = 1.5  # standard errors by which the ace's choice must be ahead
LEAST_GAIN = 0.01
# From so much gain. It is shown in words, since the judge's scale need not be the graph's.
VERDICTS = [(0.15, "Much better"), (0.05, "Clearly better"), (LEAST_GAIN, "A little better")]


class Better(TypedDict):
    """`move` is the record's move that was played, and `gain` what the judge thinks the ace's is worth."""

    move: int
    round: int
    asked: str
    played: str
    better: str
    action: Json
    gain: float
    verdict: str


class Advice(TypedDict):
    """Of the seat's `decisions`, there was time for so many to be `examined`."""

    seat: int
    decisions: int
    examined: int
    better: list[Better]


@dataclass(frozen=True)
class Doubt:
    """A decision, in a battle imagined from the seat's view."""

    move: int
    round: int
    imagined: Referee
    seat: int
    played: Action


class Coach:
    def __init__(self, rules: Rules[Any, Any], meter: Meter) -> None:
        self._game = find_game(rules.game)
        self._judge = judge_for(rules)
        self._meter = meter

    def first_look(self, doubt: Doubt, iterations: int = 0) -> tuple[Action, float] | None:
        """The ace's choice and a rough gain, unless that is what was played."""
        choice = self._choice(doubt, iterations)
        if _same(choice, doubt.played):
            return None
        return choice, statistics.fmean(self._gains(doubt, choice, "first look", FIRST_WORLDS, math.inf))

    def second_look(self, doubt: Doubt, choice: Action, seconds: float) -> Better | None:
        """In new worlds, so that a choice which was picked for its good luck gains nothing by it."""
        gains = self._gains(doubt, choice, "second look", MOST_WORLDS, self._meter.spent + seconds)
        gain, error = statistics.fmean(gains), statistics.stdev(gains) / math.sqrt(len(gains))
        if gain < max(LEAST_GAIN, SURE * error):
            return None
        view, label = doubt.imagined.view(doubt.seat), self._game.table.label
        return {
            "move": doubt.move,
            "round": doubt.round,
            "asked": doubt.imagined.rules.prompt(view),
            "played": label(view, doubt.played),
            "better": label(view, choice),
            "action": choice.to_json(),
            "gain": round(gain, 3),
            "verdict": next(words for least, words in VERDICTS if gain >= least),
        }

    def _choice(self, doubt: Doubt, iterations: int) -> Action:
        search = Search(self._judge, self._meter, Budget(iterations), seeded(0, "the ace's choice"))
        choice = search.best(doubt.imagined, doubt.seat)
        self._meter.spend(1 + search.rollouts)
        return choice

    def _gains(self, doubt: Doubt, choice: Action, use: str, worlds: int, limit: float) -> list[float]:
        rollouts, dice = Rollouts(doubt.imagined, doubt.seat, self._judge, self._meter), seeded(0, use)
        gains: list[float] = []
        while len(gains) < FIRST_WORLDS or (len(gains) < worlds and self._meter.spent < limit):
            seed = dice.roll(MASK, "a world")
            for mirrored in (False, True):
                played, other = rollouts.worths([doubt.played, choice], seed, mirrored, 0.0)
                gains.append((other - played) / 2)  # a worth runs from -1 to 1
                self._meter.spend(2)
        return gains


def advise(rules: Rules[Any, Any], record: Record, seat: int, effort: float = 1.0) -> Advice:
    game, seconds = find_game(rules.game), effort * SECONDS
    meter = Meter(game, record, game.tools.pace.searching, limit=OVERRUN * seconds)
    coach, (decisions, doubts) = Coach(rules, meter), doubts_of(rules, record, seat)
    looks: list[tuple[float, Doubt, Action]] = []
    found: list[Better] = []
    examined: set[int] = set()
    with suppress(OutOfEffort):
        for doubt, iterations in _agenda(_scattered(doubts)):
            if meter.spent > LOOKING * seconds:
                break
            look = coach.first_look(doubt, iterations)
            examined.add(doubt.move)
            if look is not None and look[1] > 0:
                looks.append((look[1], doubt, look[0]))
        finalists = _finalists(looks)
        for doubt, choice in finalists:
            better = coach.second_look(doubt, choice, (1 - LOOKING) * seconds / len(finalists))
            found += [] if better is None else [better]
    by_round = {better["round"]: better for better in sorted(found, key=lambda better: better["gain"])}
    best = sorted(by_round.values(), key=lambda better: -better["gain"])[:SHOWN]
    return {"seat": seat, "decisions": decisions, "examined": len(examined), "better": best}


def _finalists(looks: list[tuple[float, Doubt, Action]]) -> list[tuple[Doubt, Action]]:
    """The likeliest, and few from any one round, whose decisions tend to repeat one mistake."""
    chosen: dict[int, tuple[Doubt, Action]] = {}
    for _, doubt, choice in sorted(looks, key=lambda look: -look[0]):
        if sum(other.round == doubt.round for other, _ in chosen.values()) < FINALISTS_A_ROUND:
            chosen.setdefault(doubt.move, (doubt, choice))
    return list(chosen.values())[:FINALISTS]


def _agenda(doubts: list[Doubt]) -> Iterator[tuple[Doubt, int]]:
    """Each decision against the ace's first thought, which is cheap, and then against its whole search."""
    yield from ((doubt, 1) for doubt in doubts)
    yield from ((doubt, 0) for doubt in doubts)


def doubts_of(rules: Rules[Any, Any], record: Record, seat: int) -> tuple[int, list[Doubt]]:
    """How many choices the seat made itself, where today's rules still lead to them, and those choices.

    Each holds a whole battle, so of a huge one only an even sample is kept.
    """
    starts = [place.move for place in round_ends(rules, record)[:-1]]
    room, stride, count = max(FINALISTS, HELD // size_of(record)), 1, 0
    doubts: list[Doubt] = []
    for number, (move, before) in enumerate(zip(record.moves[1:], follow(rules, record, 0), strict=False), 1):
        if seat in conceded_by(move):
            break
        if move.seat != seat or move.automatic or len(before.options(seat)) < 2:
            continue
        if count % stride == 0:
            with suppress(IllegalAction):
                doubts.append(doubt_at(before, seat, move.action, number, bisect_left(starts, number)))
        count += 1
        if len(doubts) > room:
            doubts, stride = doubts[::2], 2 * stride
    return count, doubts


def doubt_at(battle: Referee, seat: int, played: object, move: int, rounds: int) -> Doubt:
    """From here on the real battle is seen no more."""
    imagined = battle.imagine(seat, 0)
    return Doubt(move, rounds, imagined, seat, imagined.check(seat, played))


def _scattered(doubts: list[Doubt]) -> list[Doubt]:
    """In an order of which any beginning is spread over the whole battle."""
    golden = (math.sqrt(5) - 1) / 2
    return [doubts[at] for at in sorted(range(len(doubts)), key=lambda at: (at + 1) * golden % 1)]


def _same(one: Action, other: Action) -> bool:
    return one.to_json() == other.to_json()
