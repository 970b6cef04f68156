"""Measurements drawn over the table: range rings, paths, the reach of a move, and lines of fire."""

from functools import lru_cache

from hardpoint.games.frame_zero.art import frames
from hardpoint.games.frame_zero.art.bricks import BLUE, GREEN, OUTLINE, RED, UNIT, lighter
from hardpoint.games.frame_zero.art.dice import SHIELD, sign
from hardpoint.games.frame_zero.play.measure import Footing
from hardpoint.games.frame_zero.play.model.field import FRAME_RADIUS, Field
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.geometry.angles import bearing
from hardpoint.geometry.plane import Point, distance, path_length, towards
from hardpoint.scene.draw import INK, LIGHT, box, placed, text, text_width, window

MARGIN = 16  # board pixels round the field
GO = lighter(GREEN, 0.35)  # where something may go


def on_board(at: Point) -> Point:
    return (round(MARGIN + at[0] * UNIT, 1), round(MARGIN + at[1] * UNIT, 1))


def on_field(point: Point) -> Point:
    return ((point[0] - MARGIN) / UNIT, (point[1] - MARGIN) / UNIT)


def round_about(points: list[Point], room: float = 2.5) -> tuple[float, float, float, float]:
    """The part of the board that shows them all, with `room` units to spare."""
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs) + 2 * room, max(ys) - min(ys) + 2 * room
    return (*on_board((min(xs) - room, min(ys) - room)), width * UNIT, height * UNIT)


def clipped(field: Field, art: str) -> str:
    across = field.size * UNIT
    if field.is_round:
        name, edge = f"edge-{across:.0f}", discs([field.centre], field.size / 2)
        return f'<clipPath id="{name}"><path d="{edge}"/></clipPath><g clip-path="url(#{name})">{art}</g>'
    return placed(window(art, MARGIN, MARGIN, across, across), MARGIN, MARGIN)


def polyline(points: list[Point]) -> str:
    return "M" + "L".join("{:g} {:g}".format(*on_board(at)) for at in points)


def discs(centres: list[Point], radius: float) -> str:
    """One path, so that where they overlap the fill is no darker."""
    size = round(radius * UNIT, 1)
    arc = f"a{size:g} {size:g} 0 1 0"
    return "".join(
        f"M{x - size:g} {y:g}{arc} {2 * size:g} 0{arc} {-2 * size:g} 0" for x, y in map(on_board, centres)
    )


def shaded(outline: str, colour: str, opacity: float) -> str:
    return f'<path d="{outline}" fill="{colour}" fill-opacity="{opacity:g}"/>' if outline else ""


def stroked(outline: str, colour: str, width: float = 2.5, dashes: str = "", opacity: float = 1) -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width:g}" stroke-linecap="round" '
        f'stroke-linejoin="round" stroke-opacity="{opacity:g}"{dashed}/>'
    )


def tag(words: str, at: Point, colour: str = INK) -> str:
    width = text_width(words, 16, bold=True) + 12
    plate = box(-width / 2, -12, width, 24, OUTLINE, 8, opacity=0.85)
    return placed(plate + text(words, 0, 5.5, 16, colour, bold=True), *on_board(at))


@lru_cache(maxsize=16)
def range_rings(field: Field, at: Point) -> str:
    """A base that touches a ring is within it."""
    red, outer = lighter(RED, 0.25), field.ruler + FRAME_RADIUS
    art = stroked(discs([at], 1 + FRAME_RADIUS), red, 2, "4 6")
    art += stroked(discs([at], outer), red, 2.5, "14 9", 0.85)
    goal = field.centre if distance(at, field.centre) > 0.1 else (at[0], 0.0)
    return clipped(field, art + tag(f"direct range: {field.ruler:g}", towards(at, goal, outer), red))


def ghost(frame: Frame, at: Point, facing: float) -> str:
    model = frames.miniature(frame.loadout, frame.rockets, frame.seat, facing)
    base = stroked(discs([at], FRAME_RADIUS), LIGHT, 3)
    return base + placed(f'<g opacity=".8">{model}</g>', *on_board(at))


def ruler_along(frame: Frame, path: list[Point]) -> str:
    """The ruler, bent round the path with a stripe for each unit, and the frame at its end."""
    line, length = polyline(path), path_length(path)
    stripes = f'stroke="{OUTLINE}" stroke-width="6" stroke-dasharray="{UNIT} {UNIT}" stroke-opacity=".55"'
    art = stroked(line, OUTLINE, 13) + stroked(line, LIGHT, 9) + f'<path d="{line}" fill="none" {stripes}/>'
    goal = path[-1]
    art += ghost(frame, goal, bearing(path[-2], goal))
    return art + tag(f"{length:.1f}", (goal[0], goal[1] + 1), LIGHT)


def _shield(at: Point, toward: Point, colour: str) -> str:
    return sign(SHIELD, INK, *on_board(towards(at, toward, 1.05)), radius=13, fill=colour)


def lines_of_fire(state: State, frame: Frame, at: Point) -> str:
    """A line to each enemy, with a shield at whichever end would be in cover from the other."""
    footing, lines, shields = Footing(state, at, frame), "", ""
    for enemy in state.enemies(frame.seat):
        covered = bool(footing.cover_from(enemy.at, enemy))
        line = polyline([towards(at, enemy.at, 0.6), towards(enemy.at, at, 0.6)])
        if covered:
            lines += stroked(line, lighter(BLUE), 2, "3 8")
            shields += _shield(at, enemy.at, BLUE)
        else:
            lines += stroked(line, lighter(RED), 2, opacity=0.7)
        if Footing(state, enemy.at, enemy).cover_from(at, frame):
            shields += _shield(enemy.at, at, RED)
    return lines + shields
