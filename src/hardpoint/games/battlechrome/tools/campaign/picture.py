"""A roster card's picture: the Frame as it now stands, beside a tile for each of its Systems."""

import math

from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.play.model.parts import Design, System
from hardpoint.games.battlechrome.scene import faces, figures
from hardpoint.scene import draw

WIDTH, HEIGHT = 300, 200
RACK_LEFT, RACK_WIDTH, RACK_HEIGHT = 192, 104, 188
LOST = "#ff5d5d"
CROSS = f'<path d="M16 16L64 64M64 16L16 64" stroke="{LOST}" stroke-width="7" stroke-linecap="round"/>'


def roster_picture(left: Design, missing: list[System], wrecked: bool, team: int) -> str:
    tall = figures.height(left.frame)
    body = figures.wreck(left, team) if wrecked else figures.figure(left.frame, left.systems, team)
    # Sorted without regard to loss, so that a tile stays where it is as it is repaired.
    tiles = [(system, False) for system in left.systems] + [(system, True) for system in missing]
    tiles.sort(key=lambda tile: (not tile[0].weapon, not tile[0].defence, tile[0].name))
    columns = max(2, math.ceil(math.sqrt(len(tiles) * RACK_WIDTH / RACK_HEIGHT)))
    rows = max(1, math.ceil(len(tiles) / columns))
    size = min(RACK_WIDTH / columns, RACK_HEIGHT / rows)
    top = (HEIGHT - rows * size) / 2
    rack = [
        draw.placed(_tile(*tile), RACK_LEFT + at % columns * size, top + at // columns * size, size / 80)
        for at, tile in enumerate(tiles)
    ]
    standing = draw.placed(body, 84, 190, (130 + tall / 6) / tall)
    return draw.document(WIDTH, HEIGHT, draw.markup(standing, *rack))


def _tile(system: System, lost: bool) -> str:
    """It is 80 square."""
    colour = faces.system_colour(system)
    return draw.markup(
        draw.box(4, 4, 72, 72, faces.FACE, 9, stroke=LOST if lost else colour, stroke_width=3),
        draw.placed(draw.tinted(art.icon(system.art, system.picture), colour), 12, 12, 56 / 64),
        draw.box(6, 6, 68, 68, draw.NIGHT, 7, opacity=0.65) + CROSS if lost else "",
    )
