"""Each side's chance to win: veterans play the battle out, and the judge steadies a small sample."""

import math
from dataclasses import dataclass
from typing import Any

from hardpoint.ai.judge import Judge
from hardpoint.bots.judges import judge_for
from hardpoint.debrief.effort import Meter
from hardpoint.debrief.outline import Place, Point, battle_at
from hardpoint.engine.dice import Dice, seeded
from hardpoint.engine.record import Record
from hardpoint.engine.referee import Referee
from hardpoint.engine.result import Result
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Flow
from hardpoint.plugin.registry import find_game

SECONDS = 14.0  # for all of a battle's points
MOST_ROLLOUTS = 120
OVERRUN = 4.0  # a rollout is cut short, and judged, when its point has cost this many times its share
# How many rollouts the forecast is worth: at the first point, where it is only the judge's, and later.
FIRST_WEIGHT = 4.0
WEIGHT = 14.0
DOUBT = 2.0  # the forecast is held within so many standard errors of the rollouts
NEVER_SURE = 0.02

Shares = list[float]  # by side, in the order of `sides_of`


@dataclass(frozen=True)
class Sample:
    rollouts: int
    won: Shares  # the mean of the rollouts
    judged: Shares  # the mean of the judge's first verdict in each


def sides_of(rules: Rules[Any, Any]) -> list[int]:
    return sorted(set(rules.teams))


def shares_of(rules: Rules[Any, Any], result: Result) -> Shares:
    """A draw is shared equally among all the sides."""
    sides = sides_of(rules)
    winning = {rules.teams[seat] for seat in result.winners} or set(sides)
    return _scaled([float(side in winning) for side in sides])


def allowances(points: list[Point], effort: float = 1.0) -> list[float]:
    """In seconds, for each point but the last. Rollouts from the earlier ones have further to go."""
    weights = [1.25 - at / len(points) for at in range(len(points) - 1)]
    return [effort * SECONDS * weight / sum(weights) for weight in weights]


def sample(rules: Rules[Any, Any], record: Record, place: Place, seconds: float) -> Sample:
    game = find_game(rules.game)
    return roll_outs(rules, record, place, Meter(game, record, game.tools.pace.playing), seconds)


def roll_outs(rules: Rules[Any, Any], record: Record, place: Place, meter: Meter, seconds: float) -> Sample:
    """Nothing after `place` bears on how they go: the dice are new."""
    judge = judge_for(rules)
    dice = seeded(place.events, f"chances {record.seed}")
    start = battle_at(rules, record, place, dice)
    outcomes: list[tuple[Shares, Shares]] = []
    while not outcomes or (meter.spent < seconds and len(outcomes) < MOST_ROLLOUTS):
        outcomes.append(_roll_out(start, dice, judge, meter, OVERRUN * seconds))
    won, judged = zip(*outcomes, strict=True)
    return Sample(len(outcomes), _mean(won), _mean(judged))


def blend(samples: list[Sample]) -> list[Shares]:
    """Each estimate draws on its own sample and the earlier ones, and never on a later one.

    The forecast for a point is the last estimate, moved as far as the judge has changed its mind since.
    """
    estimates: list[Shares] = []
    for at, now in enumerate(samples):
        forecast, weight = now.judged, FIRST_WEIGHT
        if at > 0:
            odds = zip(estimates[-1], now.judged, samples[at - 1].judged, strict=True)
            forecast = _scaled([_unsure(last) * _unsure(new) / _unsure(old) for last, new, old in odds])
            weight = WEIGHT
        totals = [
            now.rollouts * won + weight * _near(expected, won, now.rollouts)
            for won, expected in zip(now.won, forecast, strict=True)
        ]
        estimates.append(_scaled(totals))
    return estimates


def _roll_out(
    start: Referee, dice: Dice, judge: Judge[Any], meter: Meter, limit: float
) -> tuple[Shares, Shares]:
    """How it ends, and the judge's first verdict on the way. Each stands in if the other is not reached."""
    rules, sides = start.rules, sides_of(start.rules)
    state, flow = rules.copy(start.state), Flow(dice, start.flow.stack.copy())
    flow.conceded = start.flow.conceded
    willing = [seat for seat in range(len(rules.names)) if seat not in flow.conceded]
    contending = [float(any(rules.teams[seat] == side for seat in willing)) for side in sides]
    first: Shares | None = None
    meter.spend()
    while flow.result is None:
        if not flow.stack:
            rules.next_round(state, flow)
            continue
        step = flow.stack.pop()
        spent = meter.spent > limit
        if (first is None or spent) and judge.looks_before(step):
            verdicts = [(1 + judge.verdict(state, side, sides)) / 2 for side in sides]
            verdict = _scaled([one * other for one, other in zip(verdicts, contending, strict=True)])
            first = first or verdict
            if spent:
                return verdict, first
        if isinstance(step, Decision):
            seat = step.waiting(state)[0]
            options = step.options(state, seat)
            action = (
                options[0] if len(options) == 1 else meter(rules.glance(state, seat, step), options, dice)
            )
            step.apply(state, flow, seat, action)
        else:
            step.run(state, flow)
    winning = {rules.teams[seat] for seat in flow.result.winners if seat in willing}
    won = _scaled([float(side in winning) for side in sides] if winning else contending)
    return won, first or won


def _near(forecast: float, won: float, rollouts: int) -> float:
    """The nearest number to the forecast within the rollouts' Wilson interval."""
    pad = DOUBT**2 / rollouts
    middle = (won + pad / 2) / (1 + pad)
    reach = math.sqrt(pad * max(0.0, won * (1 - won)) + pad**2 / 4) / (1 + pad)
    return min(middle + reach, max(middle - reach, forecast))


def _unsure(chance: float) -> float:
    return min(1 - NEVER_SURE, max(NEVER_SURE, chance))


def _mean(rows: tuple[Shares, ...]) -> Shares:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def _scaled(numbers: list[float]) -> Shares:
    total = sum(numbers)
    return [number / total if total else 1 / len(numbers) for number in numbers]
