"""The events of a battle. Callers ask `flow.recording` first, so that nothing is built for nobody."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.log import LogEntry, Rule
from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.decks.hit import Line
from hardpoint.games.car_combat.play.model.state import Unit
from hardpoint.geometry.courses import Course

ROUTE_STEPS: Final = 6


def emit(flow: Flow, kind: str, rule: Rule, unit: Unit, data: Json) -> None:
    flow.emit_entry(LogEntry(kind, rule.name, {"unit": unit.id, "who": unit.name, **data}))


def emit_plain(flow: Flow, kind: str, rule: Rule, data: Json) -> None:
    flow.emit_entry(LogEntry(kind, rule.name, data))


def lines(flow: Flow, unit: Unit, told: list[Line]) -> None:
    for line in told:
        if line.chore:
            emit(
                flow,
                "chore",
                cite.CARDS if line.chore == "breech" else cite.BOOK_KEEPING,
                unit,
                line.to_json(),
            )
        else:
            emit(flow, "card", cite.CARDS, unit, line.to_json())


def route(course: Course, start: float, end: float) -> list[list[float]]:
    """Poses along a stretch of a course, for the animation. Their angles run on without wrapping."""
    poses: list[list[float]] = []
    for step in range(1, ROUTE_STEPS + 1):
        fraction = start + (end - start) * step / ROUTE_STEPS
        x, y = course.point(fraction)
        angle = course.heading + (course.turn + course.slew) * fraction
        poses.append([round(x, 1), round(y, 1), round(angle, 1)])
    return poses
