"""A frame's systems, and the dice that they give."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from mypy_extensions import mypyc_attr


class Band(StrEnum):
    """The three ranges."""

    HAND_TO_HAND = "hand-to-hand"
    DIRECT = "direct"
    ARTILLERY = "artillery"


class System(StrEnum):
    HAND_TO_HAND = "hand-to-hand"
    DIRECT = "direct"
    ARTILLERY = "artillery"
    DEFENSE = "defense"
    MOVEMENT = "movement"
    SPOTTING = "spotting"
    HAND_DIRECT = "hand-to-hand/direct"
    DIRECT_ARTILLERY = "direct/artillery"
    HAND_ARTILLERY = "hand-to-hand/artillery"
    ENVIRONMENTAL = "environmental"


class Use(StrEnum):
    """The four actions that a die can be assigned to."""

    DEFEND = "defense"
    MOVE = "move"
    ATTACK = "attack"
    SPOT = "spot"


class Colour(StrEnum):
    BLUE = "blue"
    GREEN = "green"
    RED = "red"
    YELLOW = "yellow"
    WHITE = "white"


HAND_TO_HAND: Final = Band.HAND_TO_HAND
DIRECT: Final = Band.DIRECT
ARTILLERY: Final = Band.ARTILLERY
DEFEND: Final = Use.DEFEND
MOVE: Final = Use.MOVE
ATTACK: Final = Use.ATTACK
SPOT: Final = Use.SPOT
BLUE: Final = Colour.BLUE
GREEN: Final = Colour.GREEN
RED: Final = Colour.RED
WHITE: Final = Colour.WHITE

BANDS: Final = list(Band)
SYSTEMS: Final = list(System)
USES: Final = list(Use)
SYSTEM_NAMES: Final = [system.value for system in SYSTEMS]

COLOUR_FOR: Final = {DEFEND: Colour.BLUE, MOVE: Colour.GREEN, ATTACK: Colour.RED, SPOT: Colour.YELLOW}
USE_OF: Final = {colour: use for use, colour in COLOUR_FOR.items()}
WEAPON_FOR: Final = {HAND_TO_HAND: System.HAND_TO_HAND, DIRECT: System.DIRECT, ARTILLERY: System.ARTILLERY}
SPLITS: Final = {
    System.HAND_DIRECT: [HAND_TO_HAND, DIRECT],
    System.DIRECT_ARTILLERY: [DIRECT, ARTILLERY],
    System.HAND_ARTILLERY: [HAND_TO_HAND, ARTILLERY],
}

# A campaign pilot's edges, which are house rules. Each adds 1 to the dice of its colour.
EDGE_FOR: Final = {
    Colour.RED: "Marksman",
    Colour.BLUE: "Wary",
    Colour.GREEN: "Sure-footed",
    Colour.YELLOW: "Sharp-eyed",
}

WHITE_DICE: Final = 2
MOST_SYSTEMS: Final = 4
MOST_OF_A_TYPE: Final = 2


@mypyc_attr(acyclic=True)
class Loadout:
    """The systems that a frame carries. Immutable."""

    def __init__(self, systems: list[System]) -> None:
        self.systems = systems
        self.kinds = [kind for kind in SYSTEMS if self.count(kind)]
        self.blue_d6 = self.count(System.DEFENSE)
        self.green_d6 = self.count(System.MOVEMENT)
        self.yellow_d6 = self.count(System.SPOTTING)
        self._close, self._direct, self._far = [self._count_reds(band) for band in BANDS]
        self.sprints = not self.armed_at(DIRECT) and not self.armed_at(ARTILLERY)
        self.stands_on_cover = self.green_d6 > 0
        self.crosses_cover = self.stands_on_cover or self.sprints
        self.shields = self.blue_d6 >= 2  # it is not damaged while it serves as cover
        self.sealed = self.count(System.ENVIRONMENTAL) > 0

    def count(self, system: System) -> int:
        return sum(carried is system for carried in self.systems)

    def splits(self, band: Band) -> int:
        return len([system for system in self.systems if system in SPLITS and band in SPLITS[system]])

    def _count_reds(self, band: Band) -> tuple[int, int]:
        weapons = self.count(WEAPON_FOR[band])
        return 2 * min(1, weapons) + self.splits(band), int(weapons >= 2)

    def reds(self, band: Band) -> tuple[int, int]:
        """Its d6s and d8s. Bots ask too often for a dictionary, which is slow with an enum as its key."""
        return self._close if band is HAND_TO_HAND else self._direct if band is DIRECT else self._far

    def without(self, system: System) -> Loadout:
        systems = self.systems.copy()
        systems.remove(system)
        return Loadout(systems)

    def armed_at(self, band: Band) -> bool:
        return self.reds(band)[0] > 0

    def names(self) -> list[str]:
        return [system.value for system in self.systems]


class Crew:
    """What a frame brings from a campaign: its pilot, and what is left of its systems and dice."""

    def __init__(
        self, model: str, pilot: str, edges: list[Colour], loadout: Loadout, whites: int, rockets: int
    ) -> None:
        self.model = model
        self.pilot = pilot
        self.edges = edges
        self.loadout = loadout
        self.whites = whites
        self.rockets = rockets


class Design:
    """A frame as it was built. It begins the battle with only the systems that are `fitted`."""

    def __init__(self, name: str, loadout: Loadout, rockets: int, crew: Crew | None = None) -> None:
        self.name = name
        self.loadout = loadout
        self.rockets = rockets
        self.crew = crew
        self.fitted = loadout if crew is None else crew.loadout

    def has_edge(self, colour: Colour) -> bool:
        return self.crew is not None and colour in self.crew.edges


@mypyc_attr(acyclic=True)
class Die:
    """One rolled die. Its `index` is its place in the pool."""

    def __init__(self, index: int, colour: Colour, sides: int, value: int) -> None:
        self.index = index
        self.colour = colour
        self.use = USE_OF.get(colour)  # a white has none of its own
        self.sides = sides
        self.value = value
        self.raised = False  # by an edge, which its value includes

    def label(self) -> str:
        return f"{self.colour} {self.value}"


def with_edge(face: int, sides: int) -> int:
    return min(sides, face + 1)


def red_dice(loadout: Loadout, band: Band, rockets: int = 0) -> list[tuple[Colour, int]]:
    d6s, d8s = loadout.reds(band)
    return [(Colour.RED, 6)] * d6s + [(Colour.RED, 8)] * (d8s + rockets)


def pool(
    loadout: Loadout, whites: int, band: Band | None = None, rockets: int = 0
) -> list[tuple[Colour, int]]:
    """The colour and sides of each die to roll. Red dice come only for the declared range, if any."""
    dice: list[tuple[Colour, int]] = [(WHITE, 6)] * whites
    for _ in range(loadout.blue_d6):
        dice.append((BLUE, 6))
    for _ in range(loadout.green_d6):
        dice.append((GREEN, 6))
    if loadout.sprints:
        dice.append((Colour.GREEN, 8))
    if band is not None:
        dice += red_dice(loadout, band, rockets)
    for _ in range(loadout.yellow_d6):
        dice.append((Colour.YELLOW, 6))
    return dice
