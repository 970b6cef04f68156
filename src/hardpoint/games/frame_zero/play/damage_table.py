"""Where each damage die lands. Play, the odds and the veteran all read this table."""

from typing import Final

MELEE: Final = 0
IN_THE_OPEN: Final = 1
BEHIND_TERRAIN: Final = 2
BEHIND_A_FRAME: Final = 3
AT_COVER: Final = 4  # the target is itself a piece of cover
FALLING: Final = 5

ROW_NAMES: Final = ["hand-to-hand", "open", "terrain", "frame", "cover", "fall"]

MISS: Final = 0
COVER: Final = 1
TARGET: Final = 2


def damage_dice(attack: int, spot: int, defense: int) -> int:
    return max(0, attack + spot - defense)


def lands_on(face: int, row: int) -> int:
    if row == BEHIND_TERRAIN and 4 <= face <= 5:
        return COVER
    if row == BEHIND_A_FRAME and face == 5:
        return COVER
    least = 4 if row in (MELEE, AT_COVER, FALLING) else 5
    return TARGET if face >= least else MISS


def damage_through(faces: list[int], row: int, cover_hits: int) -> int:
    """Damage to the target, lowest die first, from behind cover that is gone after `cover_hits`."""
    damage = 0
    for face in sorted(faces):
        gone = cover_hits <= 0 and row in (BEHIND_TERRAIN, BEHIND_A_FRAME)
        landed = lands_on(face, IN_THE_OPEN if gone else row)
        if landed == COVER:
            cover_hits -= 1
        elif landed == TARGET:
            damage += 1
    return damage
