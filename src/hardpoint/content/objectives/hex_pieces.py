"""Objectives as they show on a hex map. Only an area's label takes the pointer, so its hexes stay usable."""

from collections.abc import Sequence

from hardpoint.base.english import capitalised
from hardpoint.content.objectives.hex_stakes import HexStakes
from hardpoint.content.objectives.judging import holder
from hardpoint.content.objectives.model import Survey
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.draw import LIGHT, NIGHT, text_width
from hardpoint.scene.hex_shapes import APOTHEM, Point, board_size, filled, outline, spot, stroked, tag
from hardpoint.scene.model import Piece
from hardpoint.scene.teams import COLOURS

LONGEST_LABEL = 24  # letters
WAY_OUT = "A starred unit that an objective wants gone leaves the map if it ends a {} here."


def titled(stakes: HexStakes, sides: Sequence[str]) -> list[tuple[str, list[int]]]:
    """The areas in order, and then each way out that is none of them."""
    areas = [(capitalised(name), area) for name, area in stakes.areas.items()]
    exits = zip(sides, stakes.exits, strict=False)
    return areas + [
        (f"Exit for {side}", way) for side, way in exits if way and way not in stakes.areas.values()
    ]


def area_pieces(
    stakes: HexStakes, progress: Sequence[int], survey: Survey, sides: Sequence[str], ground: HexMap
) -> list[Piece]:
    """Each is in the colour of the team that holds it. `sides` are the teams' names."""
    names, pieces = list(stakes.areas), []
    size = min(30, max(16, 0.8 * ground.columns, 1.3 * ground.rows))  # a large map is seen from further off
    for number, (title, area) in enumerate(titled(stakes, sides)):
        team, notes = None, []
        if number < len(names):
            team = holder(stakes.objectives, survey, names[number])
            notes = stakes.area_notes(progress, survey, names[number], sides)
        notes += [WAY_OUT.format(stakes.objectives.round_word)] * (area in stakes.exits)
        colour, edge = LIGHT if team is None else COLOURS[team], outline(area)
        art = filled(edge, colour, 0.18) + stroked(edge, NIGHT, 8, 0.65) + stroked(edge, colour, 4, 1, "14 8")
        words = title if len(title) <= LONGEST_LABEL else f"{title[: LONGEST_LABEL - 1]}…"
        at = _over(area, ground, text_width(words, size, bold=True) / 2 + size / 2, size * 0.7)
        pieces.append(Piece(f"area-{number}", f'<g pointer-events="none">{art}</g>'))
        pieces.append(
            Piece(f"area-name-{number}", tag(words, 0, 0, colour, size), *at, name=title, notes=notes)
        )
    return pieces


def _over(area: list[int], ground: HexMap, across: float, down: float) -> Point:
    """On the middle of its top edge, but moved in from the map's until all of the label shows."""
    spots, (width, _) = list(map(spot, area)), board_size(ground)
    middle, top = sum(x for x, _ in spots) / len(spots), min(y for _, y in spots)
    x, y = min((at for at in spots if at[1] <= top + APOTHEM + 1), key=lambda at: abs(at[0] - middle))
    return round(min(max(x, across), width - across), 1), round(max(y - APOTHEM - down / 2, down), 1)
