"""Objectives in words: for the goal, the briefing and the log. "You" is the side whose objective it is."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hardpoint.base.english import capitalised, count, listed
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.content.objectives.model import Condition, Objective, Objectives
from hardpoint.engine.log import Narration

MOST_IN_A_GOAL = 2


def _points(points: int) -> str:
    return f"{'gain' if points > 0 else 'lose'} {count(abs(points), 'point')}"


def _place(area: str) -> str:
    """An id's hyphens stand for spaces, except in a point of the compass."""
    is_id = re.fullmatch(r"[a-z0-9-]+", area)
    return re.sub(r"(?<!north)(?<!south)-|-(?!east|west)", " ", area) if is_id else area


def _spoken(condition: Condition) -> Condition:
    return replace(condition, area=_place(condition.area), parts=tuple(map(_spoken, condition.parts)))


def _clause(condition: Condition, round_word: str, negated: bool = False, nested: bool = False) -> str:
    test, number, who, area = condition.test, condition.number, condition.who, condition.area
    if test == "not":
        return _clause(condition.parts[0], round_word, not negated, nested)
    if condition.parts:
        joint = " and " if (test == "all") != negated else " or "
        joined = joint.join(_clause(part, round_word, negated, True) for part in condition.parts)
        return f"({joined})" if nested and len(condition.parts) > 1 else joined
    if test == "round":
        return f"it is before {round_word} {number}" if negated else f"{round_word} {number} has ended"
    if test == "score":
        has = "have" if who == "you" else "has"
        return f"{who} {has} {'fewer than' if negated else 'at least'} {number} points"
    if test == "held":
        if number == 1:
            hold = ("do not hold", "does not hold") if negated else ("hold", "holds")
            return f"{who} {hold[who != 'you']} the {area}"
        held = f"{'have' if who == 'you' else 'has'} {'not ' if negated else ''}held"
        return f"{who} {held} the {area} for {number} {round_word}s in a row"
    one = number == 1
    if negated and len(condition.units) > 1:
        share, _, whose = who.partition(" ")
        who = f"{'none' if one else 'not all' if share == 'all' else f'fewer than {share}'} {whose}"
    no = "not " if negated and len(condition.units) == 1 else ""
    if test == "gone":
        return f"{who} {'has' if one else 'have'} {no}left the table"
    return f"{who} {'is' if one else 'are'} {no}{'destroyed' if test == 'lost' else f'in the {area}'}"


def terms(objectives: Objectives, objective: Objective) -> str:
    """Such as "Win when you have held the bridge for 2 rounds in a row."."""
    arriving = listed([objectives.members[unit].names[0] for unit in objective.arrivals])
    gains = [
        *["win"] * objective.wins,
        *[_points(objective.points)] * bool(objective.points),
        *[f"bring on {arriving} at the {_place(objective.at)}"] * bool(objective.arrivals),
    ]
    when = f"each {objectives.round_word} that" if objective.repeats and not objective.wins else "when"
    return capitalised(f"{listed(gains)} {when} {_clause(_spoken(objective.when), objectives.round_word)}.")


def title(objectives: Objectives, objective: Objective) -> str:
    """Its name, or else its condition."""
    clause = _clause(objective.when, objectives.round_word)
    return objective.name or " ".join(
        {"you": "they", "your": "their"}.get(word, word) for word in clause.split()
    )


def briefing(objectives: Objectives, team: int) -> list[str]:
    """A line for each of a side's objectives. One that only gives a message is left as a surprise.

    A side with nothing of its own to gain is told what to prevent.
    """
    told = [it for it in objectives.listed if it.team == team and (it.wins or it.points or it.arrivals)]
    lines = [f"{it.name}: {terms(objectives, it)}" if it.name else terms(objectives, it) for it in told]
    gains = [it for it in objectives.listed if it.wins or it.points > 0]
    if all(it.team != team for it in gains):
        lines += dict.fromkeys(_to_stop(objectives, it) for it in gains)
    return lines


def _to_stop(objectives: Objectives, objective: Objective) -> str:
    return f"Stop the enemy's objective: {title(objectives, objective)}."


def goal(objectives: Objectives, progress: Sequence[int], team: int) -> str:
    """What matters most of what the side has still to do, or else to prevent. Empty if there is nothing."""
    pending = [it for it in objectives.pending(progress) if it.wins or it.points > 0]
    pending.sort(key=lambda it: (not it.wins, -it.points))
    if own := [terms(objectives, it) for it in pending if it.team == team]:
        return " ".join(own[:MOST_IN_A_GOAL])
    return _to_stop(objectives, pending[0]) if pending else ""


def narrate_objective(event: ObjectiveMet, side: str) -> Narration:
    """`side` is what the table calls the event's team."""
    points = f" ({event.points:+} point{'' if abs(event.points) == 1 else 's'})" if event.points else ""
    sentences = [
        event.name and f"Objective for {side}: {event.name}{points}.",
        f"Reinforcements for {side}: {listed(event.arrivals)}." if event.arrivals else "",
        event.message,
    ]
    return Narration(" ".join(filter(None, sentences)) or f"No reinforcements are left for {side}.")
