"""A frame's systems, and the dice that they give."""

from __future__ import annotations

from typing import Final

# The three weapon systems double as the three ranges.
HAND_TO_HAND: Final = 0
DIRECT: Final = 1
ARTILLERY: Final = 2
DEFENSE: Final = 3
MOVEMENT: Final = 4
SPOTTING: Final = 5
HAND_DIRECT: Final = 6
DIRECT_ARTILLERY: Final = 7
HAND_ARTILLERY: Final = 8
ENVIRONMENTAL: Final = 9

SYSTEM_NAMES: Final = [
    "hand-to-hand",
    "direct",
    "artillery",
    "defense",
    "movement",
    "spotting",
    "hand-to-hand/direct",
    "direct/artillery",
    "hand-to-hand/artillery",
    "environmental",
]
RANGE_NAMES: Final = SYSTEM_NAMES[:3]
SPLITS: Final = [HAND_DIRECT, DIRECT_ARTILLERY, HAND_ARTILLERY]

# The four actions. A coloured die has the number of the action that it serves.
DEFEND: Final = 0
MOVE: Final = 1
ATTACK: Final = 2
SPOT: Final = 3
WHITE: Final = 4

ACTION_NAMES: Final = ["defense", "move", "attack", "spot"]
COLOUR_NAMES: Final = ["blue", "green", "red", "yellow", "white"]

WHITE_DICE: Final = 2
MOST_SYSTEMS: Final = 4
MOST_OF_A_TYPE: Final = 2


class Loadout:
    """The systems that a frame carries. Immutable."""

    def __init__(self, systems: list[int]) -> None:
        self.systems = systems
        counts = [0] * len(SYSTEM_NAMES)
        for system in systems:
            counts[system] += 1
        self.counts = counts
        self.kinds = [kind for kind in range(len(counts)) if counts[kind]]
        self.splits = [  # at each range
            counts[HAND_DIRECT] + counts[HAND_ARTILLERY],
            counts[HAND_DIRECT] + counts[DIRECT_ARTILLERY],
            counts[DIRECT_ARTILLERY] + counts[HAND_ARTILLERY],
        ]
        self.sprints = not self.armed_at(DIRECT) and not self.armed_at(ARTILLERY)
        self.stands_on_cover = counts[MOVEMENT] > 0
        self.crosses_cover = self.stands_on_cover or self.sprints
        self.shields = counts[DEFENSE] >= 2  # it is not damaged while it serves as cover

    def without(self, system: int) -> Loadout:
        systems = self.systems.copy()
        systems.remove(system)
        return Loadout(systems)

    def armed_at(self, band: int) -> bool:
        return self.counts[band] + self.splits[band] > 0

    def red_d6(self, band: int) -> int:
        return (2 if self.counts[band] else 0) + self.splits[band]

    def red_d8(self, band: int) -> int:
        """A second weapon at one range adds a d8. Split weapons never do."""
        return 1 if self.counts[band] >= 2 else 0

    def names(self) -> list[str]:
        return [SYSTEM_NAMES[system] for system in self.systems]


class Design:
    """A frame as its company brings it."""

    def __init__(self, name: str, loadout: Loadout, rockets: int) -> None:
        self.name = name
        self.loadout = loadout
        self.rockets = rockets


class Die:
    """One rolled die. Its `index` is its place in the pool."""

    def __init__(self, index: int, colour: int, sides: int, value: int) -> None:
        self.index = index
        self.colour = colour
        self.sides = sides
        self.value = value

    def label(self) -> str:
        return f"{COLOUR_NAMES[self.colour]} {self.value}"


def pool(loadout: Loadout, whites: int, band: int, rockets: int) -> list[tuple[int, int]]:
    """The colour and sides of each die to roll. Red dice come only for the declared range, if any."""
    dice = [(WHITE, 6)] * whites + [(DEFEND, 6)] * loadout.counts[DEFENSE]
    dice += [(MOVE, 6)] * loadout.counts[MOVEMENT]
    if loadout.sprints:
        dice.append((MOVE, 8))
    if band >= 0:
        dice += [(ATTACK, 6)] * loadout.red_d6(band) + [(ATTACK, 8)] * (loadout.red_d8(band) + rockets)
    return dice + [(SPOT, 6)] * loadout.counts[SPOTTING]
