"""Areas on a measured table, and putting something new on it."""

from collections.abc import Iterable
from math import cos, dist, sin

from hardpoint.base.json_types import Json
from hardpoint.plugin.scenario_editor.board import BoardEditor, Movable, Point
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.plugin.widgets.fields import OPEN, words_for
from hardpoint.plugin.widgets.parts import Tile
from hardpoint.scene.draw import LIGHT, document, placed
from hardpoint.scene.hex_shapes import tag

GOLDEN_ANGLE = 2.39996
TRIES = 60


def regions(editor: BoardEditor, design: Json) -> list[Movable]:
    things = []
    for number, (name, area) in enumerate(design["areas"].items()):
        length, width = area["length"] * editor.scale, (area["width"] or 0) * editor.scale
        pen = f'fill="{LIGHT}" fill-opacity=".2" stroke="{LIGHT}" stroke-width="3" stroke-dasharray="10 7"'
        oblong = f'<rect x="{-length / 2:g}" y="{-width / 2:g}" width="{length:g}" height="{width:g}" {pen}/>'
        angle = area["angle"] if width else None
        art = oblong if width else f'<circle r="{length / 2:g}" {pen}/>'
        rise = 0 if width else length / 4  # what a disc is about often stands at its centre
        art += placed(tag(name, 0, -rise, LIGHT, 22), angle=-(angle or 0))
        at = editor.on_board(*area["at"])
        things.append(Movable(("areas", name), name, at, art, length / 2, angle, place=f"areas.{number}"))
    return things


def free_spot(table: Point, taken: Iterable[Point]) -> list[float]:
    """The nearest to the middle that is clear of the others, or else the clearest."""
    others, room = list(taken), min(table) / 6
    spiral = [(0.42 * (n / TRIES) ** 0.5, GOLDEN_ANGLE * n) for n in range(TRIES)]
    spots = [(table[0] * (0.5 + out * cos(way)), table[1] * (0.5 + out * sin(way))) for out, way in spiral]
    x, y = max(spots, key=lambda spot: min([room, *(dist(spot, other) for other in others)]))
    return [round(x), round(y)]


def terrain_tile(design: Json, key: str, entry: Json, art: str, length: float) -> Tile:
    """It adds the entry to that list. `art` is about the origin."""
    add, side = Edit("add", (key,), entry, {OPEN: f"{key}.{len(design[key])}"}), 1.15 * length
    face = document(side, side, placed(art, side / 2, side / 2))
    return Tile(f"Add: {entry['kind']}", face, add, words_for(entry["kind"]))
