"""Scattering terrain from a seed, over whatever the battlefield fixes in place."""

from typing import Final

from hardpoint.engine.dice import Dice, seeded
from hardpoint.games.frame_zero.play.model.field import Build, Field, Piece, Zone, ZoneKind
from hardpoint.geometry.plane import Point, snapped
from hardpoint.geometry.shapes import Shape

LAYOUTS: Final = 9999
TRIES: Final = 30
LANE: Final = 1.4  # between scattered pieces, so that any frame can walk anywhere
EDGE: Final = 1.2


def layout_number(dice: Dice) -> int:
    """A layout that follows from the battle's seed. It is no roll: players with real dice are not asked."""
    a, b, c, count = dice.words()
    return seeded(count, f"layout {a} {b} {c}").roll(LAYOUTS, "layout")


def lay_out(
    fixed: Field, builds: list[Build], zones: list[ZoneKind], clear: list[Shape], number: int
) -> Field:
    """Each of `builds` and `zones` goes wherever it first fits, off the `clear` ground, or is left out."""
    dice = seeded(number, "layout")
    pieces = fixed.pieces.copy()
    taken = clear + [piece.shape for piece in pieces] + [zone.shape for zone in fixed.zones]
    marked = fixed.zones.copy()
    for kind in zones:
        for _ in range(TRIES):
            zone = Zone(kind, _anywhere(fixed, dice), 2.5 + dice.roll(4, "size") / 2.0, 0.0, 0.0)
            if _fits(fixed, zone.shape, taken):
                marked.append(zone)
                taken.append(zone.shape)
                break
    for build in builds:
        for _ in range(TRIES):
            at, angle = _anywhere(fixed, dice), 15.0 * (dice.roll(12, "angle") - 1)
            if not fixed.holds(at, EDGE) or any(other.near(at, LANE) for other in taken):
                continue  # not even its centre fits
            piece = Piece(len(pieces), build, at, angle)
            if _fits(fixed, piece.shape, taken):
                pieces.append(piece)
                taken.append(piece.shape)
                break
    return Field(fixed.size, fixed.is_round, int(fixed.ruler), number, pieces, marked)


def _anywhere(field: Field, dice: Dice) -> Point:
    tenths = int(field.size * 10.0)
    return snapped((dice.roll(tenths, "x") / 10.0, dice.roll(tenths, "y") / 10.0))


def _fits(field: Field, shape: Shape, taken: list[Shape]) -> bool:
    return field.holds_shape(shape, EDGE) and not any(shape.within(other, LANE) for other in taken)
