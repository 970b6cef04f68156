"""Where each damage die lands. Play, the odds and the sheets all read this table."""

from enum import StrEnum
from typing import Final


class Row(StrEnum):
    MELEE = "hand-to-hand"
    IN_THE_OPEN = "open"
    BEHIND_TERRAIN = "terrain"
    BEHIND_A_FRAME = "frame"
    AT_COVER = "cover"  # the target is itself a piece of cover
    FALLING = "fall"


class Hit(StrEnum):
    COVER = "cover"
    TARGET = "target"


DAMAGE_TABLE: Final = {
    Row.MELEE: {4: Hit.TARGET, 5: Hit.TARGET, 6: Hit.TARGET},
    Row.IN_THE_OPEN: {5: Hit.TARGET, 6: Hit.TARGET},
    Row.BEHIND_TERRAIN: {4: Hit.COVER, 5: Hit.COVER, 6: Hit.TARGET},
    Row.BEHIND_A_FRAME: {5: Hit.COVER, 6: Hit.TARGET},
    Row.AT_COVER: {4: Hit.TARGET, 5: Hit.TARGET, 6: Hit.TARGET},
    Row.FALLING: {4: Hit.TARGET, 5: Hit.TARGET, 6: Hit.TARGET},
}


def damage_dice(attack: int, spot: int, defense: int) -> int:
    return max(0, attack + spot - defense)


def lands_on(face: int, row: Row) -> Hit | None:
    return DAMAGE_TABLE[row].get(face)


def damage_through(faces: list[int], row: Row, cover_hits: int) -> int:
    """Damage to the target, lowest die first, from behind cover that is gone after `cover_hits`."""
    damage = 0
    for face in sorted(faces):
        gone = cover_hits <= 0 and row in (Row.BEHIND_TERRAIN, Row.BEHIND_A_FRAME)
        landed = lands_on(face, Row.IN_THE_OPEN if gone else row)
        if landed is Hit.COVER:
            cover_hits -= 1
        elif landed is Hit.TARGET:
            damage += 1
    return damage
