"""The damage allocation template, nose up, with a numbered scale for each pair of opposite faces."""

from collections.abc import Mapping, Sequence
from math import cos, pi, sin, sqrt

from hardpoint.games.frozen_thunder.play.model.design import Cell
from hardpoint.games.frozen_thunder.play.model.template import MIDDLE_LANE, lane_of
from hardpoint.geometry.hexes import q_of, r_of
from hardpoint.scene.paper.hex_ink import CORNERS
from hardpoint.scene.paper.page import BLACK, DARK, GREY, RULE, WHITE, Box, Page, Point, disc, polyline

SCALED_FACES = (0, 2, 4)  # a third of a turn apart, so that their scales cannot meet
# In cell radii, out from the furthest cell
NUMBERS, NAME = 1.7, 2.9
ARMOUR_TINT = 0.15


def hexagon(centre: Point, radius: float) -> str:
    return polyline((centre[0] + x * radius, centre[1] + y * radius) for x, y in CORNERS[:6]) + "Z"


def _middle(spot: int) -> Point:
    return 1.5 * q_of(spot), sqrt(3) * (r_of(spot) + q_of(spot) / 2)


class Scale:
    """The lanes as a shot at one face meets them."""

    def __init__(self, spots: Sequence[int], face: int) -> None:
        self.face = face
        self.inward = -sin(face * pi / 3), cos(face * pi / 3)
        self.across = cos(face % 3 * pi / 3), sin(face % 3 * pi / 3)
        self.depths: dict[int, float] = {}  # of each lane's first cell
        for spot in spots:
            (x, y), lane = _middle(spot), lane_of(q_of(spot), r_of(spot), face)
            depth = x * self.inward[0] + y * self.inward[1]
            self.depths[lane] = min(depth, self.depths.get(lane, depth))
        self.edge = min(self.depths.values())
        self.name_at = self.point(
            (min(self.depths) + max(self.depths)) / 2, self.edge - NAME - 0.4 * bool(face)
        )

    def point(self, lane: float, depth: float) -> Point:
        offset = 1.5 * (lane - MIDDLE_LANE)
        (ax, ay), (ix, iy) = self.across, self.inward
        return ax * offset + ix * depth, ay * offset + iy * depth


class Layer:
    """A hull or a turret. Its measures are in cell radii until it is drawn."""

    def __init__(self, spots: Sequence[int]) -> None:
        self.spots = spots
        self.scales = [Scale(spots, face) for face in SCALED_FACES]
        points = [_middle(spot) for spot in spots]
        for scale in self.scales:
            points += [scale.name_at, *(scale.point(lane, scale.edge - NUMBERS) for lane in scale.depths)]
        xs, ys = zip(*points, strict=True)
        self.bounds = Box(min(xs) - 1.4, min(ys) - 0.7, max(xs) - min(xs) + 2.8, max(ys) - min(ys) + 1.7)

    def draw(self, page: Page, box: Box, radius: float, cells: Mapping[int, tuple[Cell, str, int]]) -> None:
        """`cells` gives a spot's cell, its number in the tables and its damage. Other spots stay blank."""
        x0, y0 = (goal - middle * radius for goal, middle in zip(box.centre, self.bounds.centre, strict=True))

        def place(point: Point) -> Point:
            return x0 + point[0] * radius, y0 + point[1] * radius

        size = min(10.0, radius * 1.9)
        guides = ""
        for scale in self.scales:
            for lane, depth in sorted(scale.depths.items()):
                page.write(
                    str(lane), place(scale.point(lane, scale.edge - NUMBERS)), size, "middle", bold=True
                )
                ends = scale.edge - NUMBERS + 0.52, depth - sqrt(3) / 2
                guides += polyline(place(scale.point(lane, end)) for end in ends)
            x, y = place(scale.name_at)
            page.frame(
                Box(x - radius, y - radius * 0.45, 2 * radius, radius * 0.9), None, fill=DARK, radius=1
            )
            page.write(
                f"{scale.face % 3 + 1} · {scale.face % 3 + 4}", (x, y), size, "middle", bold=True, ink=WHITE
            )
        page.path(guides, GREY, 0.15)
        blank = [spot for spot in self.spots if spot not in cells]
        page.path("".join(hexagon(place(_middle(spot)), radius) for spot in blank), GREY, 0.15)
        _cells(page, {place(_middle(spot)): entry for spot, entry in cells.items()}, radius)
        if blank:
            page.path(disc(x0, y0, radius * 0.12), None, fill=RULE)


def _cells(page: Page, cells: Mapping[Point, tuple[Cell, str, int]], radius: float) -> None:
    armour = outside = others = empty = struck = ""
    for (x, y), (cell, number, hits) in cells.items():
        part = cell.part
        if part.solid:
            armour += hexagon((x, y), radius)
        elif part.external:
            outside += hexagon((x, y), radius * 0.94)
        else:
            others += hexagon((x, y), radius)
        page.write(number, (x, y - radius * 0.58), radius * 1.05, "middle")
        code = Box(x - radius * 0.8, y - radius * 0.38, radius * 1.6, radius * 0.66)
        page.fit(part.code, code, radius * 1.55, "middle", bold=not part.solid)
        count = 0 if part.resistant else cell.toughness
        across = count if count <= 3 else (count + 1) // 2
        step = radius * min(0.36 if count <= 3 else 0.29, 1.05 / max(1, across))
        for pip in range(count):
            row, column = divmod(pip, across)
            down = radius * (0.5 if count <= 3 else 0.39) + row * step
            circle = disc(x + step * (column - (across - 1) / 2), y + down, step * 0.42)
            struck, empty = (struck + circle, empty) if pip < hits else (struck, empty + circle)
    page.path(armour, BLACK, 0.25, fill=ARMOUR_TINT)
    page.path(others, BLACK, 0.25)
    page.path(outside, BLACK, 0.25, dash="0.8 0.5")
    page.path(empty, BLACK, 0.12, fill=WHITE)
    page.path(struck, BLACK, 0.12, fill=BLACK)
