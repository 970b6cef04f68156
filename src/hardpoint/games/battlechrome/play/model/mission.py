"""All that is settled before a Mission starts. Immutable, and shared by every copy of the battle."""

from enum import StrEnum
from typing import Final

from hardpoint.games.battlechrome.play.legality import Limits
from hardpoint.games.battlechrome.play.model.deck import Card, Terrain, Zone
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, System


class BoardShape(StrEnum):
    LINE = "line"  # six cards dealt in a row
    BRANCHES = "branches"  # three cards for each pilot, meeting in the middle
    CHOSEN = "chosen"  # six cards in a row, picked by the Defenders


BRANCHES: Final = BoardShape.BRANCHES
CHOSEN: Final = BoardShape.CHOSEN
LINE_LENGTH: Final = 6
BRANCH_LENGTH: Final = 3
CHOSEN_ZONES: Final = [Zone.BORDER, Zone.TRANSIT, Zone.CORE, Zone.CORE, Zone.TRANSIT, Zone.BORDER]


class Mission:
    """`designs` is empty when the Frames are built from a junk yard of `frames` and `systems`.

    Places on the board are numbered along the line, or branch by branch from each one's front card.
    """

    def __init__(
        self,
        *,
        names: list[str],
        teams: list[int],
        designs: list[Design],
        frames: list[FrameType],
        systems: list[System],
        cards: list[Card],
        terrain: list[Terrain],
        board: BoardShape,
        burning: bool,
        battery: bool,
        limits: list[Limits],
        turn_limit: int | None,
        defender: int | None,
    ) -> None:
        self.names = names
        self.teams = teams
        self.designs = designs
        self.frames = frames
        self.systems = systems
        self.cards = cards
        self.terrain = terrain
        self.board = board
        self.burning = burning
        self.battery = battery
        self.limits = limits  # by seat
        self.generation_prices = limits[0].generation_prices
        self.turn_limit = turn_limit
        self.defender = defender
        self.sides = max(teams) + 1
        self.places = BRANCH_LENGTH * len(teams) if board is BRANCHES else LINE_LENGTH
        self.ranges = [[_range(board, a, b) for b in range(self.places)] for a in range(self.places)]
        self.outward = [_nearest_first(ranges) for ranges in self.ranges]  # all places, from each
        self.deck = [card for card in cards for _ in range(card.copies)]
        self.windows = 0
        for card in cards:
            self.windows |= card.windows

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat, team in enumerate(self.teams) if team == side]


def _nearest_first(ranges: list[int]) -> list[int]:
    return sorted(range(len(ranges)), key=lambda place: ranges[place])


def _range(board: BoardShape, a: int, b: int) -> int:
    if board is not BRANCHES or a // BRANCH_LENGTH == b // BRANCH_LENGTH:
        return abs(a - b)
    return a % BRANCH_LENGTH + 1 + b % BRANCH_LENGTH
