"""The edges that a unit's commander may have. They are house rules, and each changes accuracy."""

from typing import Final

MARKSMAN: Final = 1
BRAWLER: Final = 2
JINKER: Final = 4
STALKER: Final = 8

LONG_SHOT: Final = 4  # the least range for a marksman, and the first that is too far for a brawler
JINKING_SPEED: Final = 3
SEEN_THROUGH: Final = 20  # the most cover that a stalker makes up for

BITS: Final = {"marksman": MARKSMAN, "brawler": BRAWLER, "jinker": JINKER, "stalker": STALKER}
EFFECTS: Final = {
    "marksman": f"Its fire gains 10 accuracy at {LONG_SHOT} hexes or more.",
    "brawler": f"Its fire gains 10 accuracy within {LONG_SHOT - 1} hexes.",
    "jinker": f"Fire at it loses 10 accuracy while its speed is {JINKING_SPEED} or more.",
    "stalker": f"Its fire wins back up to {SEEN_THROUGH} of the accuracy that terrain takes.",
}
