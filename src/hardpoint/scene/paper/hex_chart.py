"""A whole hex map, small, with a scenario's zones and marks on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.paper.hex_ink import CORNERS, Patch
from hardpoint.scene.paper.lettering import width_of
from hardpoint.scene.paper.page import BLACK, DARK, WHITE, Box, Page, polyline

BORDER = 4.0  # for the numbers of rows and columns
SIGNS_FROM = 3.0  # the least radius of a hex that can show its terrain's sign
LABEL, WIDEST_LABEL = 4.0, 50.0


@dataclass(frozen=True)
class HexChart:
    """Areas are outlined boldly and zones with dashes, each with its name. A mark is a word in one hex."""

    ground: HexMap
    areas: Sequence[tuple[str, Sequence[int]]]
    zones: Sequence[tuple[str, Sequence[int]]]
    marks: Sequence[tuple[str, int]]

    def __call__(self, page: Page, room: Box) -> Box:
        ground = self.ground
        width, height = 1.5 * ground.columns + 0.5, sqrt(3) * (ground.rows + 0.5)
        radius = min((room.width - 2 * BORDER) / width, (room.height - BORDER) / height, 9)
        box = Box(room.centre[0] - width * radius / 2, room.y + BORDER, width * radius, height * radius)
        patch = Patch(page, ground, ground.hexes, (box.x - 1.5 * radius * ground.first_column, box.y), radius)
        if radius >= SIGNS_FROM:
            patch.draw()
        else:
            patch.sketch()
            page.frame(box, DARK, 0.15)
        _number(patch, box)
        self._outline(patch)
        self._name(patch, box, self._mark(patch))
        return box

    def overprint(self, patch: Patch, within: Box) -> None:
        """Its areas and zones on one page of a full-size map, if that is the same map."""
        ours, theirs = self.ground, patch.ground
        if (ours.name, ours.terrain, ours.level) == (theirs.name, theirs.terrain, theirs.level):
            self._outline(patch)
            self._name(patch, within, [])

    def _outline(self, patch: Patch) -> None:
        for outlined, pen, dash in ((self.zones, 0.5, "1.6 1"), (self.areas, 0.9, "")):
            for _, members in outlined:
                edge = _edge(patch, set(members))
                patch.page.path(edge, WHITE, pen + 0.7)
                patch.page.path(edge, BLACK, pen, dash=dash)

    def _name(self, patch: Patch, within: Box, taken: list[Box]) -> None:
        for name, members in (*self.areas, *self.zones):
            if shown := sorted(set(members).intersection(patch.members)):
                _label(patch, name, shown, within, taken)

    def _mark(self, patch: Patch) -> list[Box]:
        words: dict[int, list[str]] = {}
        for word, hex in self.marks:
            words.setdefault(hex, []).append(word)
        taken, side = [], patch.radius * 1.3
        for hex, shared in words.items():
            x, y = patch.place(hex)
            taken.append(box := Box(x - side / 2, y - side / 2, side, side))
            patch.page.frame(box, BLACK, 0.3, WHITE, side / 8)
            patch.page.fit(" ".join(shared), box.inset(side / 16), min(10, side * 1.5), "middle", bold=True)
        return taken


def _number(patch: Patch, box: Box) -> None:
    """The two halves of a hex's label, along the top and the left."""
    ground, every = patch.ground, 1 if patch.radius > 2.2 else 5
    for column in range(every - 1, ground.columns, every):
        hex = ground.at(column, 0)
        patch.page.write(hexes.label(hex)[:2], (patch.place(hex)[0], box.y - 2), 6, "middle", ink=DARK)
    for row in range(every - 1, ground.rows, every):
        hex = ground.at(0, row)
        patch.page.write(hexes.label(hex)[2:], (box.x - 1, patch.place(hex)[1]), 6, "end", ink=DARK)


def _edge(patch: Patch, area: set[int]) -> str:
    sides = [
        (hex, side)
        for hex in patch.members
        if hex in area
        for side in range(6)
        if hexes.neighbour(hex, side) not in area
    ]
    return "".join(
        polyline(patch.place(hex, corner) for corner in CORNERS[side : side + 2]) for hex, side in sides
    )


def _label(patch: Patch, name: str, members: Sequence[int], within: Box, taken: list[Box]) -> None:
    """Over the middle of its top edge, or else beside the nearest of its hexes that has room."""
    width = min(WIDEST_LABEL, within.width, width_of(name, 8, bold=True) + 2.5)
    places = [patch.place(hex) for hex in members]
    middle, top = sum(x for x, _ in places) / len(places), min(y for _, y in places)
    places.sort(key=lambda at: abs(at[0] - middle) + 3 * (at[1] - top))
    reach = patch.radius * sqrt(3) / 2
    for x, y in places:
        for down in (-reach - LABEL, reach, -reach - 2 * LABEL, reach + LABEL):
            left = min(max(x - width / 2, within.x), within.right - width)
            box = Box(left, min(max(y + down, within.y), within.bottom - LABEL), width, LABEL)
            if not any(map(box.meets, taken)):
                taken.append(box)
                patch.page.frame(box, None, fill=BLACK, radius=1)
                patch.page.fit(name, box.inset(1, 0), 8, "middle", bold=True, ink=WHITE)
                return
