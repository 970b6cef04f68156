"""Exact odds of an attack, from the damage table that play uses."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Annotated

import typer
from icepool import Die, d, highest

from hardpoint.base.errors import InputError
from hardpoint.base.progress import COUNTING, report
from hardpoint.games.frame_zero.play import damage_table as table
from hardpoint.games.frame_zero.play.model.systems import with_edge
from hardpoint.plugin.odds import Odds, distribution

HIGHEST_VALUE = 20
MOST_DICE = 12
ENDLESS = 2 * HIGHEST_VALUE  # more hits than any attack can make


class CoverKind(StrEnum):
    NONE = "none"
    TERRAIN = "terrain"
    FRAME = "frame"


ROWS = {
    CoverKind.NONE: table.Row.IN_THE_OPEN,
    CoverKind.TERRAIN: table.Row.BEHIND_TERRAIN,
    CoverKind.FRAME: table.Row.BEHIND_A_FRAME,
}
ROW_WORDS = {
    table.Row.MELEE: "Hand-to-hand ignores cover: each 4, 5 or 6 damages the target.",
    table.Row.IN_THE_OPEN: "In the open: each 5 or 6 damages the target.",
    table.Row.BEHIND_TERRAIN: "Behind terrain: each 6 damages the target, and each 4 or 5 the cover.",
    table.Row.BEHIND_A_FRAME: "Behind a frame: each 6 damages the target, and each 5 the covering frame.",
    table.Row.AT_COVER: "Cover has no defense: each 4, 5 or 6 knocks 6 bricks off it.",
}


@cache
def _landed(count: int, row: table.Row, cover_hits: int) -> Die[int]:
    """The damage from that many dice, of which none has missed."""
    report(COUNTING, count, ENDLESS)
    faces = list(table.DAMAGE_TABLE[row])
    weights: Counter[int] = Counter()
    for roll in combinations_with_replacement(faces, count):
        orders = factorial(count) // prod(factorial(roll.count(face)) for face in faces)
        weights[table.damage_through(list(roll), row, cover_hits)] += orders
    return Die(weights)


@cache
def _through(count: int, row: table.Row, cover_hits: int) -> Die[int]:
    lands: Die[int] = d(6).map(lambda face: int(face in table.DAMAGE_TABLE[row]))
    landing: Die[int] = count @ lands
    return landing.map(lambda landed: _landed(landed, row, cover_hits))


def damage(
    attack: Die[int], spot: Die[int], defense: Die[int], row: table.Row, cover_hits: int = ENDLESS
) -> dict[int, Fraction]:
    """Damage to the target, not capped by its systems."""
    counts: Die[int] = Die([(attack, spot, defense)]).map(table.damage_dice, star=True)
    return distribution(counts.map(lambda count: _through(count, row, cover_hits)))


def best_of(sides: list[int], raised: Sequence[int] = ()) -> Die[int]:
    """The best die of a pool, or 0 if it is empty. The `raised` dice are those that have an edge."""
    edged: list[Die[int]] = [Die([with_edge(face, size) for face in range(1, size + 1)]) for size in raised]
    return highest([Die([0]), *(d(size) for size in sides), *edged])


def read_dice(text: str, flag: str) -> Die[int]:
    written = text.strip().casefold()
    if re.fullmatch("[0-9]{1,2}", written) and int(written) <= HIGHEST_VALUE:
        return Die([int(written)])
    groups = [re.fullmatch(r"\s*([0-9]{0,2})d([0-9]{1,2})\s*", part) for part in written.split(",")]
    sides = [int(group[2]) for group in groups if group for _ in range(int(group[1] or 1))]
    if not all(groups) or not 1 <= len(sides) <= MOST_DICE or not all(2 <= n <= HIGHEST_VALUE for n in sides):
        raise InputError(
            f"{flag}: {text[:40]!r} should be a number from 0 to {HIGHEST_VALUE}, or a pool of up to "
            f"{MOST_DICE} dice such as 2d6,1d8"
        )
    return best_of(sides)


def odds_command(
    attack: Annotated[str, typer.Option(metavar="DICE", help="A number, or a pool such as 2d6,1d8.")],
    defense: Annotated[str, typer.Option(metavar="DICE", help="A number, or a pool.")],
    spot: Annotated[str, typer.Option(metavar="DICE", help="A spot that the attacker spends.")] = "0",
    melee: Annotated[bool, typer.Option("--melee", help="Hand-to-hand, which ignores cover.")] = False,
    cover: Annotated[CoverKind, typer.Option(case_sensitive=False, help="What covers it.")] = CoverKind.NONE,
    cover_hits: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The hits that the cover takes. Else it holds.")
    ] = None,
) -> Odds:
    """Damage to the target, not capped by its systems. Of each pool, the best die is used."""
    if cover_hits is not None and cover is CoverKind.NONE:
        raise InputError("--cover-hits needs --cover terrain or --cover frame")
    row = table.Row.MELEE if melee else ROWS[cover]
    values = (read_dice(attack, "--attack"), read_dice(spot, "--spot"), read_dice(defense, "--defense"))
    working = ["Damage dice: attack + spot − defense.", ROW_WORDS[row]]
    if cover_hits is not None and not melee:
        working.append(f"After {cover_hits} of those the cover is gone, and any further 5s blow through.")
    spotted = "" if spot.strip() == "0" else f" with spot {spot}"
    hits = ENDLESS if cover_hits is None else min(cover_hits, ENDLESS)
    return Odds(f"Attack {attack}{spotted} on defense {defense}", damage(*values, row, hits), working)
