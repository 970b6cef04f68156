"""What the objectives ask of a side's units, for a bot to steer by."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from hardpoint.content.objectives.model import Condition, Fate, Objectives

A_WIN = 1000  # in points
AN_ARRIVAL = 10
ROUNDS_AHEAD = 3  # for which an objective that repeats is counted


class Task(StrEnum):
    REACH = "reach"  # the area, and stay there
    HOLD = "hold"  # likewise, with a unit that can hold it, and drive the enemy out
    AVOID = "avoid"  # the area
    LEAVE = "leave"  # the table
    PROTECT = "protect"
    DESTROY = "destroy"  # these are the only two whose `units` are the enemy's
    SPARE = "spare"


@dataclass(frozen=True)
class Aim:
    """`count` of the `units` are enough."""

    task: Task
    units: tuple[int, ...]
    count: int
    area: str
    worth: int


def aims_of(objectives: Objectives, progress: Sequence[int], fates: Sequence[Fate], team: int) -> list[Aim]:
    """For its own objectives and against the enemy's, the weightiest first, of units on the table."""
    aims: dict[tuple[Task, tuple[int, ...], str], Aim] = {}
    for objective in objectives.pending(progress):
        points = objective.points * (ROUNDS_AHEAD if objective.repeats else 1)
        worth = A_WIN if objective.wins else points + AN_ARRIVAL * len(objective.arrivals)
        own = objective.team == team
        for aim in _aims(objectives, objective.when, fates, team, (worth > 0) == own, abs(worth) + own):
            key = aim.task, aim.units, aim.area
            if worth and aim.units and aim.count > 0 and (key not in aims or aim.worth > aims[key].worth):
                aims[key] = aim
    return sorted(aims.values(), key=lambda aim: -aim.worth)


def _aims(
    objectives: Objectives, condition: Condition, fates: Sequence[Fate], team: int, wanted: bool, worth: int
) -> Iterator[Aim]:
    test, area = condition.test, condition.area
    for part in condition.parts:
        yield from _aims(objectives, part, fates, team, wanted != (test == "not"), worth)
    if condition.parts or test in ("round", "score"):
        return
    own = team in condition.teams
    present = [unit for unit, fate in enumerate(fates) if fate is Fate.PRESENT]
    force = tuple(unit for unit in present if objectives.members[unit].team == team)
    units = tuple(unit for unit in condition.units if unit in present and (unit in force) == own)
    count = condition.number - sum(fates[unit] == test for unit in condition.units)
    if test == "held":
        if wanted == own:
            yield Aim(Task.HOLD, force, 1, area, worth)
        elif own:
            yield Aim(Task.AVOID, force, len(force), area, worth)
    elif test == "lost":
        if wanted != own:
            yield Aim(Task.DESTROY if wanted else Task.PROTECT, units, count, "", worth)
        elif not own:
            yield Aim(Task.SPARE, units, count, "", worth)
    elif own and wanted:
        yield Aim(Task.LEAVE if test == "gone" else Task.REACH, units, count, area, worth)
    elif own and test == "in":
        yield Aim(Task.AVOID, units, count, area, worth)
    elif not own and not wanted:
        yield Aim(Task.DESTROY, units, count, "", worth)


def errands(aims: Sequence[Aim], distance: Callable[[int, Aim], float | None]) -> dict[int, Aim]:
    """Where units should go. Each aim gets the nearest that it needs, and then each area one to spare.

    `distance` is None for a unit that cannot do it. Units that are left out fight as usual.
    """
    going = [aim for aim in aims if aim.task in (Task.REACH, Task.HOLD, Task.LEAVE)]
    going.sort(key=lambda aim: (-aim.worth, len(aim.units)))
    spare = [(aim, 1) for aim in going if aim.task is not Task.LEAVE]
    sent: dict[int, Aim] = {}
    for aim, count in [(aim, aim.count) for aim in going] + spare:
        ways = [
            (far, unit) for unit in aim.units if unit not in sent and (far := distance(unit, aim)) is not None
        ]
        sent |= {unit: aim for _, unit in sorted(ways)[:count]}
    return sent
