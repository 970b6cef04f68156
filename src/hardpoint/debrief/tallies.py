"""Luck and damage, added up from a battle's events."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from typing_extensions import TypedDict

from hardpoint.engine import concession
from hardpoint.engine.log import LogEntry
from hardpoint.engine.record import Record
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.tools import Trial, UnitDamage

# From so many standard deviations above the expectation.
VERDICTS = [(2.0, "Very lucky"), (0.8, "Lucky"), (-0.8, "Fair dice"), (-2.0, "Unlucky")]


class Rolls(TypedDict):
    what: str
    rolls: int
    got: int
    expected: float


class SeatLuck(TypedDict):
    """`deviations` is how far all of its rolls together fell above their expectation."""

    verdict: str
    deviations: float
    kinds: list[Rolls]


class Dealt(TypedDict):
    name: str
    points: int


class SeatDamage(TypedDict):
    total: int
    units: list[Dealt]
    weapons: list[Dealt]


def read_all(rules: Rules[Any, Any], log: Iterable[LogEntry]) -> list[Any]:
    """The game's own events, secrets and all."""
    return [
        rules.read_event({**event.data, **event.secret, "kind": event.kind, "rule": event.rule})
        for event in log
        if event.kind not in concession.EVENTS
    ]


def damage_in(rules: Rules[Any, Any], events: Sequence[Any]) -> list[UnitDamage]:
    tools = find_game(rules.game).tools
    if tools.unit_damage is not None:
        return list(tools.unit_damage(events))
    dealt = () if tools.damage_log is None else tools.damage_log(events)
    return [UnitDamage(seat, "", weapon, points) for seat, weapon, points in dealt]


def trials_in(rules: Rules[Any, Any], record: Record) -> list[Trial]:
    """Those that could have gone either way."""
    luck = find_game(rules.game).tools.luck
    if luck is None:
        return []
    state = rules.restore(record.moves[-1].checkpoints[-1].state)
    return [trial for trial in luck(state, _events(rules, record)) if trial.variance > 0]


def luck_by_seat(rules: Rules[Any, Any], record: Record) -> list[SeatLuck]:
    """Empty if the game does not say."""
    if not find_game(rules.game).tools.has("luck"):
        return []
    trials = trials_in(rules, record)
    return [_luck([trial for trial in trials if trial.seat == seat]) for seat in range(len(rules.names))]


def damage_by_seat(rules: Rules[Any, Any], record: Record) -> list[SeatDamage]:
    """Empty if the game does not say."""
    tools = find_game(rules.game).tools
    if not tools.has("unit_damage") and not tools.has("damage_log"):
        return []
    unit_damage = damage_in(rules, _events(rules, record))
    found: list[SeatDamage] = []
    for seat, name in enumerate(rules.names):
        units: Counter[str] = Counter()
        weapons: Counter[str] = Counter()
        for each in unit_damage:
            if each.seat == seat:
                units[tools.unit_name(rules, each.unit) if each.unit else name] += each.points
                weapons[each.weapon] += each.points
        found.append({"total": units.total(), "units": _ranked(units), "weapons": _ranked(weapons)})
    return found


def _events(rules: Rules[Any, Any], record: Record) -> list[Any]:
    return read_all(rules, (event for move in record.moves for event in move.events))


def _ranked(points: Counter[str]) -> list[Dealt]:
    return [{"name": name, "points": dealt} for name, dealt in points.most_common()]


def _luck(trials: list[Trial]) -> SeatLuck:
    """Each kind of roll is measured by its own spread, so that pips do not outweigh hits."""
    kinds: list[Rolls] = []
    surplus = 0.0
    for what in sorted({trial.what for trial in trials}):
        same = [trial for trial in trials if trial.what == what]
        got, expected = sum(trial.got for trial in same), sum(trial.expected for trial in same)
        kinds.append({"what": what, "rolls": len(same), "got": got, "expected": round(expected, 2)})
        surplus += (got - expected) / math.sqrt(sum(trial.variance for trial in same) / len(same))
    if not trials:
        return {"verdict": "No rolls to count", "deviations": 0.0, "kinds": []}
    deviations = surplus / math.sqrt(len(trials))
    verdict = next((words for least, words in VERDICTS if deviations >= least), "Very unlucky")
    return {"verdict": verdict, "deviations": round(deviations, 2), "kinds": kinds}
