"""One layer of the template, nose up, with the lanes from the front and the chosen weapon's arc."""

from math import sqrt

from hardpoint.games.frozen_thunder.content.assembly import GROUPED
from hardpoint.games.frozen_thunder.play.model.template import MIDDLE_LANE
from hardpoint.games.frozen_thunder.tools.designer.brushes import ARCS, CELL, cell_art, is_aimed
from hardpoint.games.frozen_thunder.tools.designer.drawing_board import DrawingBoard, Spot, template
from hardpoint.geometry.hexes import axial
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.plugin.widgets.parts import Canvas, Cell
from hardpoint.scene.draw import INK, LIGHT, MUTED, placed, text
from hardpoint.scene.hex_art.strokes import disc
from hardpoint.scene.hex_shapes import RADIUS, Point, filled, hexagon, outline, stroked
from hardpoint.scene.hex_shapes import spot as board_point

OUTLINE = hexagon(0, 0, CELL / RADIUS)
LANE, ROW = 1.5 * CELL, sqrt(3) * CELL
ARC_REACH = 5 * CELL
ARC_SHAPES = {
    "fixed": f"M-5 0V{-ARC_REACH}H5V0z",
    "standard": f"M0 0L{-0.866 * ARC_REACH:.1f} {-ARC_REACH / 2}A{ARC_REACH} {ARC_REACH} 0 0 1 "
    f"{0.866 * ARC_REACH:.1f} {-ARC_REACH / 2}z",
    "all-round": disc(0, 0, ARC_REACH),
}


def middle(spot: Spot) -> Point:
    return round(LANE * spot.q, 1), round(ROW * (spot.r + spot.q / 2), 1)


def canvas(
    board: DrawingBoard, layer: str, reach: int, chosen: Spot | None, prefix: str, paint: Edit, erase: Edit
) -> Canvas:
    """Cells that a file has put off the template are shown too, so that they can be erased."""
    spots = dict.fromkeys([*template(layer, reach), *(spot for spot in board.words if spot.layer == layer)])
    cells = [_cell(board, spot, prefix) for spot in spots]
    right = max(abs(cell.x) for cell in cells) + CELL + 4
    foot = max(abs(cell.y) for cell in cells) + CELL
    lanes = "".join(
        text(str(MIDDLE_LANE + q), LANE * q, ROW * (abs(q) / 2 - reach) - CELL - 2, 8, MUTED)
        for q in range(-reach, reach + 1)
    )
    nose = text("▲ FRONT", -right + 6, -foot - 3, 6 + reach / 2, MUTED, anchor="start", bold=True)
    other = [middle(spot) for spot in board.words if spot.layer != layer]
    shadow = "".join(hexagon(x, y, CELL / RADIUS) for x, y in other)
    under = lanes + nose + filled(disc(0, 0, 2), MUTED)
    over = _groups(board, layer)
    if other and layer == "turret":
        under += filled(shadow, INK, 0.1)
    if chosen is not None and chosen.layer == layer:
        over += _arc(board, chosen) + _rim(board.fellows(chosen), LIGHT, 7)
    box = (-right, -foot - 16, 2 * right, 2 * foot + 18)
    return Canvas(f"The {layer}", box, OUTLINE, cells, paint, erase, under, over)


def _cell(board: DrawingBoard, spot: Spot, prefix: str) -> Cell:
    if spot not in board.words:
        return Cell(f"{prefix}{spot}", *middle(spot), f"{spot.q},{spot.r}: empty")
    part, fitting = board.part(spot), board.fitting(spot)
    arc = fitting.get("arc", 1) if is_aimed(part) else 0
    name = fitting.get("name", part.name) + (f", pointing {ARCS[str(arc)].lower()}" if arc else "")
    art = cell_art(part.code, part.role, "external" in part.traits, arc)
    return Cell(f"{prefix}{spot}", *middle(spot), f"{spot.q},{spot.r}: {name}", art)


def _rim(spots: list[Spot], colour: str, width: float) -> str:
    x, y = board_point(axial(0, 0))
    line = stroked(outline([axial(spot.q, spot.r) for spot in spots]), colour, width)
    return placed(placed(line, -x, -y), scale=CELL / RADIUS)


def _groups(board: DrawingBoard, layer: str) -> str:
    """Cells that fire as one weapon are ringed together."""
    groups: dict[str, list[Spot]] = {}
    for spot, word in board.words.items():
        if spot.layer == layer and word in board.fittings and board.part(spot).family in GROUPED:
            groups.setdefault(word, []).append(spot)
    return "".join(_rim(spots, INK, 3) for spots in groups.values() if len(spots) > 1)


def _arc(board: DrawingBoard, spot: Spot) -> str:
    part = board.part(spot)
    if part.family in ("", "hangar"):
        return ""
    face = board.fitting(spot).get("arc", 4 if part.family == "mine" else 1)
    shape = ARC_SHAPES[part.mount]
    return placed(filled(shape, LIGHT, 0.2) + stroked(shape, LIGHT, 1), *middle(spot), angle=60 * (face - 1))
