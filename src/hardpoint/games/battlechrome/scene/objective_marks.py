"""Objectives on the board: a ribbon on each card of an area, and a pennant on each Frame that one names."""

from hardpoint.base.english import capitalised
from hardpoint.content.objectives.judging import holder
from hardpoint.games.battlechrome.play.model.survey import survey
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.words.narration import side_name
from hardpoint.scene.draw import NIGHT, box, markup, text
from hardpoint.scene.teams import emblem

MINT = "#8af5d4"  # not gold, which is for what can be clicked
RIBBON = 26
MOST_RIBBONS = 2  # on one card. Its tip names every area


def _sides(table: Table) -> list[str]:
    return [side_name(table.mission, side) for side in range(table.mission.sides)]


def area_marks(table: Table, place: int, width: float, height: float) -> tuple[str, list[str]]:
    """The art for a Terrain card, and the lines for its tip."""
    mission, objectives = table.mission, table.mission.objectives
    names = [name for name in mission.areas if place in table.area(name)]
    if not names:
        return "", []
    outline = f'<rect x="4" y="4" width="{width - 8}" height="{height - 8}" rx="4" fill="none" '
    parts, notes = [f'{outline}stroke="{MINT}" stroke-width="3" stroke-dasharray="12 7"/>'], []
    standing = survey(table, table.turn, [])
    for row, name in enumerate(names):
        side = holder(objectives, standing, name) if objectives else None
        about = mission.stakes.area_notes(table.progress, standing, name, _sides(table)) if objectives else []
        notes += [f"It is in the area “{name}”.", *about]
        if row < MOST_RIBBONS:
            top = 46 + row * (RIBBON + 3)
            parts += [
                box(8, top, width - 40, RIBBON, NIGHT, 5, opacity=0.88, stroke=MINT, stroke_width=1.5),
                text(
                    capitalised(name),
                    16,
                    top + 19,
                    18,
                    MINT,
                    anchor="start",
                    bold=True,
                    room=width - 78,
                ),
                "" if side is None else emblem(side, width - 46, top + RIBBON / 2, 8),
            ]
    return markup(*parts), notes


def frame_marks(table: Table, frame: Frame, tall: float) -> tuple[str, list[str]]:
    """For a Frame that an objective singles out from the rest of its side, or wants gone."""
    mission = table.mission
    notes = mission.stakes.unit_notes(table.progress, frame.seat, _sides(table)) if mission.objectives else []
    pennant = (
        f'<path d="M0 {-tall - 2:g}v-34l26 9-22 9v16z" fill="{MINT}" stroke="{NIGHT}" stroke-width="2"/>'
    )
    return pennant if notes else "", notes


def ribbons_height(table: Table, place: int) -> int:
    return min(MOST_RIBBONS, sum(place in table.area(name) for name in table.mission.areas)) * (RIBBON + 3)
