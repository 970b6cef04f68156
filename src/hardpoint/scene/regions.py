"""Drawing the areas of a measured table. Only their labels take the pointer, so the ground stays usable."""

from dataclasses import dataclass

from hardpoint.geometry.plane import Point
from hardpoint.geometry.shapes import Shape, circle, rectangle
from hardpoint.scene.draw import LIGHT, NIGHT, box, only_on, placed, text, text_width
from hardpoint.scene.teams import COLOURS, emblem

LETTERS = 16
WIDEST_LABEL = 220
# For a unit that an objective names. Its foot is at the origin.
FLAG = "".join(
    f'<path d="M0 0V-24L17-18L0-11" fill="{LIGHT}" stroke="{ink}" stroke-width="{pen}" '
    'stroke-linejoin="round"/>'
    for ink, pen in ((NIGHT, 5), (LIGHT, 2))
)


@dataclass(frozen=True)
class Drawing:
    """The table's corner is `margin` in from the board's, and its unit of length is `scale` long."""

    scale: float
    margin: float

    def region(self, name: str, shape: Shape, team: int | None, width: float, height: float) -> str:
        """In the colour of the team that holds it, and cut off at the edge of a table of that size."""
        colour, outline = LIGHT if team is None else COLOURS[team], self._outline(shape)
        left, top = self._on_board((0, 0))
        frame = f"{left:g} {top:g} {width * self.scale:g} {height * self.scale:g}"
        size = f'x="{left:g}" y="{top:g}" width="{width * self.scale:g}" height="{height * self.scale:g}"'
        art = f'<svg {size} viewBox="{frame}">{_ground(outline, outline, colour)}</svg>'
        highest = min(y for _, y in shape.corners)
        tops = [x for x, y in shape.corners if y < highest + 0.01]
        x, y = self._on_board((sum(tops) / len(tops), shape.top))
        half = _label_width(name, team) / 2
        x = min(max(x, left + half), left + width * self.scale - half)
        return art + placed(_label(name, team, colour), round(x, 1), max(y, top + 12))

    def verge(self, name: str, width: float, height: float, is_round: bool, depth: float) -> str:
        """A strip all round the edge."""
        centre = (width / 2, height / 2)
        outer, inner = (
            self._outline(
                circle(centre, width / 2 - less)
                if is_round
                else rectangle(centre, width - 2 * less, height - 2 * less)
            )
            for less in (0, depth)
        )
        label = placed(_label(name, None, LIGHT), *self._on_board((centre[0], depth / 2)))
        return _ground(outer + inner, inner, LIGHT) + label

    def _on_board(self, at: Point) -> Point:
        return round(at[0] * self.scale + self.margin, 1), round(at[1] * self.scale + self.margin, 1)

    def _outline(self, shape: Shape) -> str:
        if len(shape.corners) > 1:
            return "M" + "L".join("{:g} {:g}".format(*self._on_board(at)) for at in shape.corners) + "Z"
        (x, y), radius = self._on_board(shape.centre), round(shape.radius * self.scale, 1)
        arc = f"a{radius:g} {radius:g} 0 1 0"
        return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def _ground(filled: str, edge: str, colour: str) -> str:
    """The dark line under the dashes is what shows on paper."""
    return (
        f'<g pointer-events="none" fill="none">'
        f'<path d="{filled}" fill="{colour}" fill-opacity=".14" fill-rule="evenodd"/>'
        f'<path d="{edge}" stroke="{NIGHT}" stroke-width="6" stroke-opacity=".6"/>'
        f'<path d="{edge}" stroke="{colour}" stroke-width="3" stroke-dasharray="14 8"/></g>'
    )


def _label_width(name: str, team: int | None) -> float:
    return min(WIDEST_LABEL, text_width(name, LETTERS, bold=True)) + (16 if team is None else 36)


def _label(name: str, team: int | None, colour: str) -> str:
    wide = _label_width(name, team)
    art = box(-wide / 2, -12, wide, 24, NIGHT, 8, opacity=0.88, stroke=colour, stroke_width=1.5)
    art += "" if team is None else emblem(team, 15 - wide / 2, 0, 8)
    art += text(name, 0 if team is None else 10, 5.5, LETTERS, colour, bold=True, room=WIDEST_LABEL)
    return only_on("fine", art) + only_on("coarse", placed(art, scale=1.8))
