"""A battle in the terms that all games share: who did what to whom, where, and who was ahead."""

from collections import Counter
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from hardpoint.engine.actions import Action
from hardpoint.geometry import hexes
from hardpoint.geometry.plane import Point

R = TypeVar("R")
S = TypeVar("S")

WEAPONS, CARDS, OPTIONS = "Weapons", "Cards", "Options"


class Party(NamedTuple):
    """A unit, by its name in the log. A neutral has no seat, and a seat that acts as a player no name."""

    seat: int | None = None
    name: str | None = None


NO_ONE = Party()


class Fact(NamedTuple):
    """The `actor` does it to the `target`. Each point of the target's `damage` is in one fact only."""

    actor: Party = NO_ONE
    target: Party = NO_ONE
    weapon: str | None = None
    damage: int | None = None


class Option(NamedTuple):
    """Something that a player may do without. A weapon has the name that facts give it."""

    group: str
    name: str


class Doing(StrEnum):
    MOVE = "move"
    FIGHT = "fight"
    DIE = "die"


class Chronicle(Generic[R, S]):
    """Reads one battle while it is played. R is the game's rules, and S its state, with all its secrets.

    `state` is always as the latest action left it. Points are those of the scene's board.
    """

    scenery: tuple[str, ...] = ()  # how the ids begin of the scene's pieces that lie under a heat map
    grain = 40.0  # the radius of a heat map's hexes. These are those of a hex map
    few_cells = False  # whether each is large enough to hold its figure
    relative = False  # whether each unit's points are given as though it had begun where the first seat's did
    map_note = ""  # what a reader of the heat maps must know
    score_unit = "points"  # what `scores` counts

    def __init__(self, rules: R, state: S) -> None:
        self.rules = rules
        self.state = state
        self.marks: Counter[tuple[Doing, int, Point]] = Counter()  # by seat and cell
        self.attacks: Counter[tuple[int, str]] = Counter()  # by seat and weapon
        self.latest_blows: dict[Party, Fact] = {}  # by target

    def fact(self, event: Any) -> Fact:
        """Asked once for each event, in order. It also calls `mark` and `attack`."""
        raise NotImplementedError

    def scores(self) -> list[int] | None:
        """By seat. In a game that keeps no score, whoever has dealt the most damage leads."""
        return None

    def option(self, action: Action) -> Option | None:
        """None for what is routine, such as a move."""
        return None

    def options(self, action: Action) -> list[Option]:
        """For a game in which one action may use several."""
        return [] if (option := self.option(action)) is None else [option]

    def cell(self, point: Point) -> Point:
        """The middle of the heat map's cell that holds the point."""
        x, y = hexes.centre(hexes.hex_at(*point, self.grain), self.grain)
        return round(x, 1), round(y, 1)

    def cell_outline(self) -> str:
        """Path data, round the origin."""
        from hardpoint.scene.hex_shapes import RADIUS, hexagon  # a simulation draws nothing

        return hexagon(scale=self.grain / RADIUS)

    def read(self, event: Any) -> Fact:
        fact = self.fact(event)
        if fact.damage:
            self.latest_blows[fact.target] = fact
        return fact

    def mark(self, doing: Doing, unit: Party, *points: Point) -> None:
        if unit.seat is not None:
            self.marks.update((doing, unit.seat, cell) for cell in dict.fromkeys(map(self.cell, points)))

    def attack(self, fact: Fact, *origin: Point) -> Fact:
        """Counts one use of the fact's weapon."""
        self.mark(Doing.FIGHT, fact.actor, *origin)
        if fact.actor.seat is not None and fact.weapon is not None:
            self.attacks[fact.actor.seat, fact.weapon] += 1
        return fact

    def harmed(self, target: Party) -> Fact:
        """What comes of damage is the doing of whoever last damaged the target."""
        return self.latest_blows.get(target, Fact(target=target))._replace(damage=None)

    def fallen(self, target: Party, *place: Point) -> Fact:
        self.mark(Doing.DIE, target, *place)
        return self.harmed(target)
