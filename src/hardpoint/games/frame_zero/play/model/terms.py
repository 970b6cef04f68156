"""What the players agree before a battle. Immutable, and shared by every copy of it."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from hardpoint.content.objectives.measured import Stakes
from hardpoint.games.frame_zero.play.model.field import Build, Field, ZoneKind
from hardpoint.games.frame_zero.play.model.systems import Design
from hardpoint.geometry.plane import Point

MOST_PLAYERS: Final = 5
MOST_FRAMES: Final = 8  # in one company
STATIONS: Final = {2: 3, 3: 2, 4: 2, 5: 1}  # for each player, by the number of players
COMPANY_SIZES: Final = {
    "skirmish": {2: (4, 6), 3: (3, 5), 4: (3, 4), 5: (3, 4)},
    "battle": {2: (5, 8), 3: (4, 7), 4: (4, 6), 5: (3, 5)},
}


class Ground(NamedTuple):
    """A battlefield before the layout: what is `fixed`, and what is still to scatter."""

    name: str
    look: str
    fixed: Field
    builds: list[Build]
    zones: list[ZoneKind]
    layout: int | None  # None takes one from the battle's seed


class Position(NamedTuple):
    """Where everything stands in a battle that starts deployed."""

    frames: list[Point]  # by each frame's index
    stations: list[list[Point]]  # by seat
    opener: int | None
    coached: bool


@dataclass(eq=False, kw_only=True)
class Terms:
    names: list[str]  # the very list that `Rules.rename` changes
    companies: list[list[Design]]
    recruits: list[Design]  # the stock loadouts that a company may add
    ground: Ground
    size: str
    clock: int
    ties_by_lot: bool
    demo: bool
    position: Position | None
    climbing: bool
    initiative: bool
    keep_initiative: bool
    dropping_whites: bool
    jettison: bool
    stakes: Stakes

    def __post_init__(self) -> None:
        self.force_names = self.names.copy()  # for whatever is stored
        self.players = len(self.names)
        self.fewest, self.most = COMPANY_SIZES[self.size][self.players]
        self.in_campaign = self.companies[0][0].crew is not None
        if self.in_campaign:
            self.fewest, self.most = 1, MOST_FRAMES
        self.stations = STATIONS[self.players]
        self.waiting = self.stakes.objectives.reserves()  # the frames that are not deployed
