"""All that stays the same through a battle: the map, the pieces and what each side is fighting for."""

from dataclasses import dataclass
from typing import Final

from hardpoint.content.objectives.hex_stakes import HexStakes
from hardpoint.games.fire_and_steel.play.model.counters import Counter
from hardpoint.games.fire_and_steel.play.move_costs import MoveCosts
from hardpoint.games.fire_and_steel.play.sight import Sight
from hardpoint.geometry.hex_map import HexMap

SEAT_LETTERS: Final = "AB"


class Field:
    """A map with what has been worked out about it, which every battle on that map shares."""

    def __init__(self, land: HexMap) -> None:
        self.land: Final = land
        self.move_costs: Final = MoveCosts(land)
        self.sight: Final = Sight(land)


@dataclass(eq=False)
class Crew:
    """What a unit brings from a campaign. Its `edges` are in words, since its counter has them built in."""

    name: str
    pilot: str
    damage: int
    edges: list[str]


NO_CREW: Final = Crew("", "", 0, [])


class Piece:
    """One unit as it is set up. `index` counts over both sides, and `number` from 1 within its own."""

    def __init__(
        self, index: int, seat: int, number: int, counter: Counter, start: int, convoy: bool, crew: Crew
    ) -> None:
        self.index: Final = index
        self.seat: Final = seat
        self.counter: Final = counter
        self.start: Final = start
        self.convoy: Final = convoy
        self.tag: Final = f"{SEAT_LETTERS[seat]}{number}"
        self.crew: Final = crew
        self.title: Final = crew.name or counter.name
        self.name: Final = f"{self.title} {self.tag}"


@dataclass(eq=False)
class Aim:
    """How one side can win, short of destroying the other. A 0 turns `points` or `deliver` off."""

    points: int
    capture: bool
    deliver: int
    exits: list[int]
    holds_out: bool


@dataclass(eq=False)
class Scenario:
    field: Field
    names: list[str]  # the seats', which a table may change to its people's
    side_names: list[str]  # as the scenario gives them
    pieces: list[Piece]
    aims: list[Aim]
    flags: list[int]
    objective_points: int
    turns: int
    attacker: int | None
    coached: bool
    stakes: HexStakes
