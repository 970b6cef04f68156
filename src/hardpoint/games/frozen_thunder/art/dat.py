"""The damage allocation template, nose up: its cells, the lanes across it, a shot, or a heat map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import cos, pi, sin, sqrt

from hardpoint.games.frozen_thunder.art.looks import cell_looks
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.template import (
    CENTRE,
    FIRST_LANE,
    LAST_LANE,
    MIDDLE_LANE,
    lane_of,
)
from hardpoint.geometry.hexes import q_of, r_of, rotated
from hardpoint.scene.draw import INK, LIGHT, MUTED, NIGHT, box, placed, text
from hardpoint.scene.hex_art.strokes import disc
from hardpoint.scene.hex_shapes import RADIUS, Point, coordinates, filled, hexagon, stroked, tag

CELL = 15.0
LANE = 1.5 * CELL
WIDTH = 300.0
TALLEST = 250.0
HURT = "#ff5d4d"
WEAPON = "#f2a08c"
COLOURS = {
    "armour": "#93a0b0",
    "rock": "#9b9187",
    "control": "#f3d677",
    "drive": "#7fd0e8",
    "power": "#7fd0e8",
    "shield": "#a8b4f7",
    "point-defense": "#9ddc9a",
    "magazine": "#e9bd8a",
    "bay": "#c6d0b4",
    "cargo": "#c6d0b4",
    "sensor": "#d9dee6",
    "other": "#d9dee6",
}
HEAT = ("#39465a", "#6b4a86", "#b04a78", "#ea6a4c", "#ffb454", "#fff0a8")


@dataclass(frozen=True)
class Marks:
    """What is drawn over a design. With a `face`, the lanes from that side are numbered."""

    hits: Sequence[int]
    turret: int = 0
    burning: Sequence[int] = ()
    face: int | None = None
    lanes: Sequence[int] = ()  # that a shot came down
    struck: Mapping[int, int] = field(default_factory=dict)  # the points that it put on each cell
    heat: Mapping[int, float] | None = None  # each cell's chance of being hit


def template(design: Design, marks: Marks) -> tuple[str, float]:
    """Art that is `WIDTH` wide, and its height. The turret lies beside the hull, turned as it stands."""
    layers = _layers(design, marks)
    width = sum(layer.width for layer in layers)
    height = max(layer.height for layer in layers)
    scale = min((WIDTH - 12) / width, TALLEST / height, 1.2)
    foot = height * scale + (24 if len(layers) > 1 else 12)
    art = box(0, 0, WIDTH, foot, "#121a26", 8)
    left = (WIDTH - width * scale) / 2
    for layer in layers:
        x, y = left - layer.left * scale, 6 + ((height - layer.height) / 2 - layer.top) * scale
        art += placed(layer.art(), round(x, 1), round(y, 1), scale)
        if len(layers) > 1:
            name = "TURRET" if layer.turret else "HULL"
            art += text(name, left + layer.width * scale / 2, foot - 6, 9, MUTED, bold=True)
        left += layer.width * scale
    return art, round(foot)


@lru_cache(maxsize=512)
def thumbnail(design: Design, hits: tuple[int, ...], width: float, height: float) -> str:
    """The cells alone, in a box of that size."""
    layers = _layers(design, Marks(hits))
    across = sum(layer.width for layer in layers)
    scale = min(width / across, height / max(layer.height for layer in layers), 0.45)
    art, left = "", (width - across * scale) / 2
    for layer in layers:
        shapes: dict[str, str] = {}
        for index, (x, y) in layer.middles.items():
            cell = design.cells[index]
            colour = COLOURS.get(cell_looks(design)[index], WEAPON)
            if hits[index] >= cell.toughness or (hits[index] and not cell.part.solid):
                colour = "#05070b" if hits[index] >= cell.toughness else "#a3362e"
            shapes[colour] = shapes.get(colour, "") + hexagon(x, y, (CELL - 1.5) / RADIUS)
        cells = "".join(filled(data, colour) for colour, data in shapes.items())
        top = (height - layer.height * scale) / 2 - layer.top * scale
        art += placed(cells, round(left - layer.left * scale, 1), round(top, 1), scale)
        left += layer.width * scale
    return art


def _layers(design: Design, marks: Marks) -> list["_Layer"]:
    hull = _Layer(design, marks, turret=False)
    return [hull, _Layer(design, marks, turret=True)] if design.turret_layer else [hull]


class _Layer:
    def __init__(self, design: Design, marks: Marks, turret: bool) -> None:
        self.design, self.marks, self.turret = design, marks, turret
        self.face = face = marks.face or 0
        self.inward = (-sin(face * pi / 3), cos(face * pi / 3))
        self.across = (cos(face % 3 * pi / 3), sin(face % 3 * pi / 3))
        self.middles: dict[int, Point] = {}
        self.lane_of: dict[int, int] = {}
        for spot, index in (design.turret_layer if turret else design.hull_layer).items():
            turned = rotated(spot, CENTRE, marks.turret if turret else 0)
            q, r = q_of(turned), r_of(turned)
            self.middles[index] = (LANE * q, sqrt(3) * CELL * (r + q / 2))
            self.lane_of[index] = lane_of(q, r, face)
        self.shot = self._lanes_shot()
        lanes = [*self.lane_of.values(), *self.shot]
        self.lanes = range(0) if marks.face is None else range(min(lanes), max(lanes) + 1)
        depths = [self._depth(index) for index in self.middles]
        self.entry, self.exit = min(depths) - CELL * (3.2 if marks.lanes else 2), max(depths) + CELL * 0.3
        ends = [self._point(lane, depth) for lane in self.lanes for depth in (self.entry, self.exit)]
        xs, ys = zip(*self.middles.values(), *ends, strict=True)
        self.left, self.top = min(xs) - CELL - 4, min(ys) - CELL
        self.width, self.height = max(xs) + CELL + 4 - self.left, max(ys) + CELL - self.top

    def _lanes_shot(self) -> list[int]:
        """A lane is shown on the layer that it struck, and on the hull if it struck nothing."""
        marks, design = self.marks, self.design
        mine = {self.lane_of[index] for index in marks.struck if index in self.lane_of}
        turret_lanes = design.turret_lanes(self.face, marks.turret)
        return [
            lane
            for lane in dict.fromkeys(marks.lanes)
            if FIRST_LANE <= lane <= LAST_LANE
            and (
                lane in mine or not (self.turret or any(cell in marks.struck for cell in turret_lanes[lane]))
            )
        ]

    def _depth(self, index: int) -> float:
        x, y = self.middles[index]
        return x * self.inward[0] + y * self.inward[1]

    def _point(self, lane: int, depth: float) -> Point:
        offset = (lane - MIDDLE_LANE) * LANE
        return self.across[0] * offset + self.inward[0] * depth, self.across[1] * offset + self.inward[
            1
        ] * depth

    def art(self) -> str:
        cells = "".join(self._cell(index, x, y) for index, (x, y) in self.middles.items())
        return self._scale() + cells + self._shot()

    def _scale(self) -> str:
        art = ""
        for lane in self.lanes:
            x, y = self._point(lane, self.entry)
            line = coordinates([self._point(lane, self.entry + 10), self._point(lane, self.exit)])
            art += stroked(f"M{line}", MUTED, 1, 0.25)
            art += text(
                str(lane), x, y + 4, 12, LIGHT if lane in self.shot else MUTED, bold=lane in self.shot
            )
        return art

    def _cell(self, index: int, x: float, y: float) -> str:
        cell, hits, heat = self.design.cells[index], self.marks.hits[index], self.marks.heat
        shape = hexagon(x, y, (CELL - (3 if cell.part.external else 0.8)) / RADIUS)
        if hits >= cell.toughness:
            return (
                filled(shape, "#05070b") + stroked(shape, "#56302f", 1) + text("×", x, y + 5, 15, "#8c4540")
            )
        if heat is not None:
            chance = heat.get(index, 0.0)
            warmth = round(chance / max(heat.values()) * (len(HEAT) - 1.5) + 0.51) if chance else 0
            ink = NIGHT if warmth >= 3 else INK
            share = "" if not chance else "<1" if chance < 0.005 else f"{chance * 100:.0f}"
            words = text(cell.part.code, x, y - 3, 7, ink, room=15) + text(
                share, x, y + 8, 11, ink, bold=True
            )
            return filled(shape, HEAT[warmth]) + words
        colour = COLOURS.get(cell_looks(self.design)[index], WEAPON)
        out = hits > 0 and not cell.part.solid
        art = filled(shape, colour, 0.3 / hits if out else 1) + (stroked(shape, HURT, 1.2) if out else "")
        art += text(cell.part.code, x, y + 2, 10, INK if out else NIGHT, bold=True, room=21)
        if hits or (cell.part.solid and not cell.part.resistant):
            step = min(4.5, 16 / cell.toughness)
            pips = [
                disc(x + step * (pip - (cell.toughness - 1) / 2), y + 7, 1.5) for pip in range(cell.toughness)
            ]
            art += filled("".join(pips[:hits]), HURT) + filled(
                "".join(pips[hits:]), INK if out else NIGHT, 0.6
            )
        if index in self.marks.burning:
            art += f'<g class="pulse">{stroked(shape, "#ff9a2e", 3.5)}</g>'
        return art

    def _shot(self) -> str:
        art = ""
        struck = {index: points for index, points in self.marks.struck.items() if index in self.middles}
        for lane in self.shot:
            reached = [self._depth(index) for index in struck if self.lane_of[index] == lane]
            end = max(reached) - CELL * 0.5 if reached else self.exit
            line = coordinates([self._point(lane, self.entry + 9), self._point(lane, end)])
            pen = f'stroke="{LIGHT}" stroke-width="4"' if reached else f'stroke="{MUTED}" stroke-width="2.5"'
            art += (
                f'<path class="trace" pathLength="1" d="M{line}" fill="none" stroke-linecap="round" {pen}/>'
            )
        for index, points in struck.items():
            x, y = self.middles[index]
            art += f'<g class="pulse">{stroked(hexagon(x, y, CELL / RADIUS), LIGHT, 2.5)}</g>'
            art += tag(f"−{points}" if points else "0", x + 9, y - 11, LIGHT, 8)
        return art
