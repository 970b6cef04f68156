"""What the players agree before a battle. Immutable, and shared by every copy of it."""

from typing import Final, NamedTuple

from hardpoint.games.frame_zero.play.model.field import Build, Field, ZoneKind
from hardpoint.games.frame_zero.play.model.systems import Design

MOST_PLAYERS: Final = 5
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


class Terms:
    def __init__(
        self,
        *,
        names: list[str],
        companies: list[list[Design]],
        recruits: list[Design],
        ground: Ground,
        size: str,
        clock: int,
        ties_by_lot: bool,
        demo: bool,
        climbing: bool,
        initiative: bool,
        keep_initiative: bool,
        dropping_whites: bool,
        jettison: bool,
    ) -> None:
        self.names = names
        self.players = len(names)
        self.companies = companies
        self.recruits = recruits  # the stock loadouts that a company may add
        self.ground = ground
        self.fewest, self.most = COMPANY_SIZES[size][self.players]
        self.stations = STATIONS[self.players]
        self.clock = clock
        self.ties_by_lot = ties_by_lot
        self.demo = demo
        self.climbing = climbing
        self.initiative = initiative
        self.keep_initiative = keep_initiative
        self.dropping_whites = dropping_whites
        self.jettison = jettison
