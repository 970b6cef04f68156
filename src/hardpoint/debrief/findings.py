"""The whole debrief, put together from parts that can be worked out separately."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.debrief import chances, tallies
from hardpoint.debrief.advice import Advice, advise
from hardpoint.debrief.chances import Sample, Shares
from hardpoint.debrief.outline import Point, outline
from hardpoint.engine.record import Record
from hardpoint.engine.result import Result
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game

NOT_OVER = "A battle has no debrief until it is over."
TURNING_POINTS = 3
LEAST_SWING = 0.1


class GraphPoint(TypedDict):
    """`chances` are by seat, and null until they are estimated. Round 0 is the set-up."""

    move: int
    round: int
    ends_round: bool
    chances: list[float] | None
    rollouts: int


class TurningPoint(TypedDict):
    """The chance of `seat`'s side rose from `before` to `after`, between two moves."""

    round: int
    from_move: int
    move: int
    seat: int
    before: float
    after: float
    happened: list[str]


class Findings(TypedDict):
    round_name: str  # as the game's log has it
    graph: list[GraphPoint]
    turning_points: list[TurningPoint]
    luck: list[tallies.SeatLuck]
    damage: list[tallies.SeatDamage]
    damage_unit: str
    advice: list[Advice]


@dataclass(frozen=True)
class Survey:
    """All that can be read from the record without playing."""

    teams: list[int]
    round_name: str
    points: list[Point]
    ending: Shares
    luck: list[tallies.SeatLuck]
    damage: list[tallies.SeatDamage]
    damage_unit: str


def result_of(record: Record) -> Result | None:
    checkpoints = record.moves[-1].checkpoints
    return checkpoints[-1].result if checkpoints else None


def survey(rules: Rules[Any, Any], record: Record) -> Survey:
    result = result_of(record)
    if result is None:
        raise InputError(NOT_OVER)
    luck, damage = tallies.luck_by_seat(rules, record), tallies.damage_by_seat(rules, record)
    ending, tools = chances.shares_of(rules, result), find_game(rules.game).tools
    round_name = "Turn" if tools.round_event == "turn" else "Round"
    return Survey(rules.teams, round_name, outline(rules, record), ending, luck, damage, tools.damage_unit)


def assemble(surveyed: Survey, samples: list[Sample], advice: list[Advice]) -> Findings:
    """From the samples of the first so many points. The turning points wait for them all."""
    sides, points = sorted(set(surveyed.teams)), surveyed.points
    estimates = {**dict(enumerate(chances.blend(samples))), len(points) - 1: surveyed.ending}
    by_seat = {
        at: [round(shares[sides.index(team)], 4) for team in surveyed.teams]
        for at, shares in estimates.items()
    }
    graph: list[GraphPoint] = [
        {
            "move": point.place.move,
            "round": point.round,
            "ends_round": point.ends_round,
            "chances": by_seat.get(at),
            "rollouts": samples[at].rollouts if at < len(samples) else 0,
        }
        for at, point in enumerate(points)
    ]
    return {
        "round_name": surveyed.round_name,
        "graph": graph,
        "turning_points": _turning_points(surveyed, by_seat) if len(by_seat) == len(points) else [],
        "luck": surveyed.luck,
        "damage": surveyed.damage,
        "damage_unit": surveyed.damage_unit,
        "advice": advice,
    }


def debrief(rules: Rules[Any, Any], record: Record, seats: list[int], effort: float = 1.0) -> Findings:
    """All at once, with advice for these `seats`, which share one seat's effort."""
    surveyed = survey(rules, record)
    shares = zip(surveyed.points, chances.allowances(surveyed.points, effort), strict=False)
    samples = [chances.sample(rules, record, point.place, seconds) for point, seconds in shares]
    return assemble(surveyed, samples, [advise(rules, record, seat, effort / len(seats)) for seat in seats])


def by_round(findings: Findings) -> list[list[float]]:
    """Each seat's chance at the end of each round."""
    return [point["chances"] for point in findings["graph"][1:] if point["ends_round"] and point["chances"]]


def _turning_points(surveyed: Survey, by_seat: dict[int, list[float]]) -> list[TurningPoint]:
    """The largest swings, in the order in which they came."""
    swings: list[TurningPoint] = []
    for at, (earlier, point) in enumerate(pairwise(surveyed.points)):
        before, after = by_seat[at], by_seat[at + 1]
        gains = [new - old for old, new in zip(before, after, strict=True)]
        seat = gains.index(max(gains))
        happened = point.happened[surveyed.teams[seat]]
        if gains[seat] >= LEAST_SWING and happened:
            swings.append(
                {
                    "round": point.round,
                    "from_move": earlier.place.move,
                    "move": point.place.move,
                    "seat": seat,
                    "before": before[seat],
                    "after": after[seat],
                    "happened": happened,
                }
            )
    largest = sorted(swings, key=lambda swing: swing["before"] - swing["after"])[:TURNING_POINTS]
    return [swing for swing in swings if swing in largest]
