"""Objectives on the board: a ribbon on each card of an area, and a pennant on each Frame that one names."""

from hardpoint.base.english import count
from hardpoint.content.objectives.judging import holder
from hardpoint.content.objectives.model import Condition, Objective
from hardpoint.content.objectives.words import terms
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.objectives import survey
from hardpoint.games.battlechrome.words.narration import side_name
from hardpoint.scene.draw import NIGHT, box, markup, text
from hardpoint.scene.teams import emblem

GOLD = "#ffd45e"
RIBBON = 26
MOST_RIBBONS = 2  # on one card. Its tip names every area


def _tests(condition: Condition) -> list[Condition]:
    return [condition, *[test for part in condition.parts for test in _tests(part)]]


def _told(table: Table, objectives: list[Objective]) -> list[str]:
    """Once for an entry that is every side's. One that only gives a message stays a surprise."""
    mission, lines = table.mission, []
    for it in objectives:
        if it.wins or it.points or it.arrivals:
            shared = sum(other.entry == it.entry for other in objectives) > 1
            whose = "Each side" if shared else side_name(mission, it.team)
            lines.append(f"{whose}: {terms(mission.objectives, it)}")
    return list(dict.fromkeys(lines))


def area_marks(table: Table, place: int, width: float, height: float) -> tuple[str, list[str]]:
    """The art for a Terrain card, and the lines for its tip."""
    mission, objectives = table.mission, table.mission.objectives
    names = [name for name in mission.areas if place in table.area(name)]
    if not names:
        return "", []
    outline = f'<rect x="4" y="4" width="{width - 8}" height="{height - 8}" rx="4" fill="none" '
    parts, notes = [f'{outline}stroke="{GOLD}" stroke-width="3" stroke-dasharray="12 7"/>'], []
    for row, name in enumerate(names):
        side = holder(objectives, survey(table, table.turn, []), name) if objectives else None
        held = "Nobody holds it." if side is None else f"Held by {side_name(mission, side)}."
        if side is not None and (name, side) in objectives.streaks:
            held += (
                f" That is {count(objectives.streak(table.progress, name, side), 'turn')} in a row so far."
            )
        pending = objectives.pending(table.progress)
        about = [it for it in pending if name in (it.at, *[test.area for test in _tests(it.when)])]
        notes += [f"Area: {name}. {held}", *_told(table, about)]
        if row < MOST_RIBBONS:
            top = 46 + row * (RIBBON + 3)
            parts += [
                box(8, top, width - 40, RIBBON, NIGHT, 5, opacity=0.88, stroke=GOLD, stroke_width=1.5),
                text(name, 16, top + 19, 18, GOLD, anchor="start", bold=True, room=width - 78),
                "" if side is None else emblem(side, width - 46, top + RIBBON / 2, 8),
            ]
    return markup(*parts), notes


def frame_marks(table: Table, frame: Frame, tall: float) -> tuple[str, list[str]]:
    """For a Frame that an objective singles out from the rest of its side."""
    side = table.mission.seats_of(frame.side)

    def singled_out(test: Condition) -> bool:
        return frame.seat in test.units and not set(side) <= set(test.units)

    pending = table.mission.objectives.pending(table.progress)
    notes = _told(table, [it for it in pending if any(map(singled_out, _tests(it.when)))])
    pennant = (
        f'<path d="M0 {-tall - 2:g}v-34l26 9-22 9v16z" fill="{GOLD}" stroke="{NIGHT}" stroke-width="2"/>'
    )
    return pennant if notes else "", notes
