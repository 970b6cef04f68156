"""Units on the map. Each is three pieces: a hull, a turret that turns on it, and an upright tag."""

from functools import lru_cache
from math import cos, sin, tau

from hardpoint.games.frozen_thunder.art.looks import figure, sprite
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.unit import CRIPPLED, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.scene.draw import INK, NIGHT, box, halo, placed, text, text_width, tinted
from hardpoint.scene.effects import Pose
from hardpoint.scene.hex_art.strokes import disc
from hardpoint.scene.hex_shapes import Point, filled, spot, stroked
from hardpoint.scene.model import Piece
from hardpoint.scene.teams import COLOURS, emblem

NEUTRAL, KNOCKED_OUT = "#c9c2a8", "#626a76"
SOUND, WORN, FAILING = "#7ddc6a", "#f5cf47", "#ff5d4d"
SHIELD = "#a8b4f7"
SMALLEST_TAG = 0.7  # in a crowded hex the units shrink further, but their call signs must stay readable


def hull_id(unit: int) -> str:
    return f"unit-{unit}"


def piece_ids(unit: int) -> list[str]:
    return [hull_id(unit), f"turret-{unit}", f"tag-{unit}"]


def paint_of(team: int) -> str:
    return NEUTRAL if team == NOBODY else COLOURS[team]


def faces_anywhere(design: Design) -> bool:
    """Whether its picture turns. A base's facing matters to its template, but not a building's."""
    return bool(design.cells) or not design.move_type.fixed


def poses(design: Design, at: Point, facing: int, turret: int) -> list[Pose]:
    """For each of `piece_ids`."""
    angle = 60 * facing if faces_anywhere(design) else 0
    return [(*at, angle), (*at, angle + 60 * turret), (*at, 0)]


def berths(hex: int, count: int) -> list[tuple[Point, float]]:
    """A place and a scale for each of the units that share a hex."""
    x, y = spot(hex)
    if count == 1:
        return [((x, y), 1.0)]
    scale = max(0.4, 0.9 - 0.09 * count)
    angles = (tau * (place / count + 0.58) for place in range(count))
    return [((round(x + 21 * cos(angle)), round(y + 21 * sin(angle))), scale) for angle in angles]


def whole(design: Design, team: int, turret: int = 0) -> str:
    """Hull and turret as one picture."""
    machine = figure(design)
    return tinted(machine.hull + placed(machine.turret, angle=60 * turret), paint_of(team))


def ghost(unit: Unit, hex: int, facing: int, opacity: float = 0.55) -> str:
    angle = 60 * facing if faces_anywhere(unit.design) else 0
    art = placed(whole(unit.design, unit.team, unit.turret), *spot(hex), 1, angle)
    return f'<g opacity="{opacity:g}">{art}</g>'


def soundness(unit: Unit) -> float:
    design = unit.design
    return unit.points_left() / max(1, design.points + sum(cell.toughness for cell in design.cells))


def meter(x: float, y: float, width: float, height: float, share: float) -> str:
    colour = SOUND if share > 0.85 else WORN if share > 0.55 else FAILING
    return box(x, y, width, height, "#3a4658", 1) + box(x, y, width * share, height, colour, 1)


def token(
    unit: Unit, at: Point, scale: float, notes: list[str], wanting: bool = False, starred: bool = False
) -> list[Piece]:
    """A unit that is `wanting` still needs its order. One that is `starred` is a mission's target."""
    design = unit.design
    paint = KNOCKED_OUT if unit.status is CRIPPLED else paint_of(unit.team)
    faint = unit.hidden or unit.height == SUBMERGED
    shielded = shields.strength(unit, face=None) > 0
    deflected = tuple(face for face in range(6) if design.deflectors and _deflects(unit, face))
    aloft = unit.is_aloft()
    size = round(scale * (1.15 if unit.height == POPPED_UP else 1), 2)
    hull, turret, tag = zip(piece_ids(unit.id), poses(design, at, unit.facing, unit.turret), strict=True)
    art = _hull(design, paint, faint, aloft, unit.dug_in, shielded, deflected)
    team = unit.team if unit.in_action() and unit.team != NOBODY else None
    pieces = [Piece(hull[0], art, *hull[1], size, unit.name, notes, inspects=True, team=team)]
    if turret_art := figure(design).turret:
        pieces.append(Piece(turret[0], _faded(tinted(turret_art, paint), faint), *turret[1], size))
    return [*pieces, Piece(tag[0], _tag(unit, wanting, starred), *tag[1], max(scale, SMALLEST_TAG))]


def _deflects(unit: Unit, face: int) -> bool:
    return shields.strength(unit, face) > shields.strength(unit, face=None)


def _faded(art: str, faint: bool) -> str:
    return f'<g opacity=".55">{art}</g>' if faint else art


@lru_cache(maxsize=512)
def _hull(
    design: Design,
    paint: str,
    faint: bool,
    aloft: bool,
    dug_in: bool,
    shielded: bool,
    deflected: tuple[int, ...],
) -> str:
    machine = figure(design)
    radius = round(machine.radius) + 2
    ring = disc(0, 0, radius)
    art = filled(ring, NIGHT, 0.01)  # so that a click between a squad's soldiers still lands
    if aloft or design.move_type is move_types.GRAV:
        art += filled(disc(0, 14 if aloft else 3, radius * 0.8), NIGHT, 0.3)
    if dug_in:
        art += sprite("markers/dug-in")
    art += _faded(tinted(machine.hull, paint), faint)
    if faint:
        art += stroked(ring, paint, 2, dashes="5 5")
    elif shielded:
        art += stroked(ring, SHIELD, 1.5, 0.8)
    for face in deflected:
        arc = f"M{-radius * 0.45:.0f} {-radius * 0.89:.0f}a{radius} {radius} 0 0 1 {radius * 0.9:.0f} 0"
        art += placed(stroked(arc, SHIELD, 4), angle=60 * face)
    return art + halo(f'<circle r="{radius + 3}"/>')


def call_sign(name: str) -> str:
    """A name's last word, if that is a short mark such as A2."""
    last = name.split()[-1]
    return last if len(last) <= 3 else name[:3]


def _tag(unit: Unit, wanting: bool, starred: bool) -> str:
    sign = call_sign(unit.name)
    marks = {POPPED_UP: " ▲", SUBMERGED: " ▼"}.get(unit.height, "") + " ★" * starred
    width = text_width(sign + marks, 13, bold=True) + 25
    left, top = -width / 2, min(figure(unit.design).radius, 34) - 6
    art = box(left, top, width, 19, NIGHT, 5, opacity=0.88)
    if unit.team != NOBODY:
        art += emblem(unit.team, left + 9.5, top + 9, 7)
    art += text(sign + marks, left + 19, top + 13.5, 13, INK, anchor="start", bold=True)
    if (share := soundness(unit)) < 1:
        art += meter(left + 2, top + 17, width - 4, 4, share)
    art = f'<g class="sign">{art}</g>'
    if unit.burning:
        art += placed(sprite("markers/fire"), 22, -20, 0.45)
    if wanting:
        art += filled(disc(-25, -25, 10), WORN) + text("?", -25, -19.5, 15, NIGHT, bold=True)
    return art
