"""All that is settled before a Mission starts. Immutable, and shared by every copy of the battle."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from hardpoint.content.objectives.model import Objectives
from hardpoint.content.objectives.stakes import BaseStakes
from hardpoint.games.battlechrome.play.legality import Limits
from hardpoint.games.battlechrome.play.model.deck import Card, Terrain, Zone
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, System
from hardpoint.games.battlechrome.play.model.service import Service


class BoardShape(StrEnum):
    LINE = "line"  # six cards dealt in a row
    BRANCHES = "branches"  # three cards for each pilot, meeting in the middle
    CHOSEN = "chosen"  # six cards in a row, picked by the Defenders


BRANCHES: Final = BoardShape.BRANCHES
CHOSEN: Final = BoardShape.CHOSEN
LINE_LENGTH: Final = 6
BRANCH_LENGTH: Final = 3
CHOSEN_ZONES: Final = [Zone.BORDER, Zone.TRANSIT, Zone.CORE, Zone.CORE, Zone.TRANSIT, Zone.BORDER]


@dataclass(eq=False, kw_only=True)
class Opening:
    """A position that takes the place of the Mission Briefing."""

    terrain: list[Terrain]
    places: list[int]  # by seat
    hands: list[list[Card]]
    initiative: Terrain | None  # turned up in the first turn
    coached: bool


@dataclass(eq=False)
class Area:
    """Some of the board: these places, and wherever these cards come to lie."""

    places: list[int]
    terrain: list[Terrain]


@dataclass(eq=False, kw_only=True)
class Mission:
    """`designs` is empty when the Frames are built from a junk yard of `frames` and `systems`.

    Places on the board are numbered along the line, or branch by branch from each one's front card.
    """

    names: list[str]  # the seats', which `Rules.rename` may change
    teams: list[int]
    designs: list[Design]
    frames: list[FrameType]
    systems: list[System]
    cards: list[Card]
    terrain: list[Terrain]
    board: BoardShape
    burning: bool
    battery: bool
    limits: list[Limits]  # by seat
    turn_limit: int | None
    minutes: int | None
    defender: int | None
    opening: Opening | None
    briefing: str
    areas: dict[str, Area]
    objectives: Objectives  # their units are the seats
    left_out: list[str]  # manual cards, in a battle with bots
    service: list[Service]  # by seat, and empty outside a campaign
    side_names: list[str]  # likewise, by side

    def __post_init__(self) -> None:
        self.generation_prices = self.limits[0].generation_prices
        self.force_names = self.names.copy()
        self.sides = max(self.teams) + 1
        line = LINE_LENGTH if self.opening is None else len(self.opening.terrain)
        self.places = BRANCH_LENGTH * len(self.teams) if self.board is BRANCHES else line
        self.ranges = [[_range(self.board, a, b) for b in range(self.places)] for a in range(self.places)]
        self.outward = [_nearest_first(ranges) for ranges in self.ranges]  # all places, from each
        self.deck = [card for card in self.cards for _ in range(card.copies)]
        self.stakes = BaseStakes(self.objectives, briefing=self.briefing)
        self.has_objectives = bool(self.objectives)
        self.no_progress: list[int] = self.objectives.start()
        self.no_points = [0] * self.sides
        self.named_terrain = [
            card for card in self.terrain if any(card in area.terrain for area in self.areas.values())
        ]
        self.windows = 0
        for card in self.cards:
            self.windows |= card.windows

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat, team in enumerate(self.teams) if team == side]


def _nearest_first(ranges: list[int]) -> list[int]:
    return sorted(range(len(ranges)), key=lambda place: ranges[place])


def _range(board: BoardShape, a: int, b: int) -> int:
    if board is not BRANCHES or a // BRANCH_LENGTH == b // BRANCH_LENGTH:
        return abs(a - b)
    return a % BRANCH_LENGTH + 1 + b % BRANCH_LENGTH
