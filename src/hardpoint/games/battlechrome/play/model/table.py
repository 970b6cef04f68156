"""Everything that lies face up."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.fields import Fixed, Public, Shared, Stateful, Transient
from hardpoint.games.battlechrome.play.model.deck import Card, Terrain
from hardpoint.games.battlechrome.play.model.mission import Mission
from hardpoint.games.battlechrome.play.model.parts import (
    Design,
    Part,
    System,
    Weapon,
    integrity_with,
    take_all,
)


class Phase(StrEnum):
    BRIEFING = "briefing"
    INITIATIVE = "initiative"
    MOVEMENT = "movement"
    COMBAT = "combat"
    RECOVERY = "recovery"
    OVER = "over"


class Status(StrEnum):
    ACTIVE = "active"
    WAITING = "waiting"  # to arrive as a reinforcement
    ESCAPED = "escaped"
    DESTROYED = "destroyed"


class Bonus(StrEnum):
    """What Point Blank Range adds to."""

    ACCURACY = "accuracy"
    DAMAGE = "damage"


ACTIVE: Final = Status.ACTIVE
BRIEFING: Final = Phase.BRIEFING
INITIATIVE_PHASE: Final = Phase.INITIATIVE
MOVEMENT_PHASE: Final = Phase.MOVEMENT
COMBAT_PHASE: Final = Phase.COMBAT
RECOVERY_PHASE: Final = Phase.RECOVERY
ACCURACY: Final = Bonus.ACCURACY
DAMAGE: Final = Bonus.DAMAGE

STALEMATE_TURNS: Final = 100  # house: with no turn limit, so many turns without Damage end the Mission

Block = tuple[int, int]  # one of an Attack's defences, and the hit that it reduces


@mypyc_attr(acyclic=True)
class Play:
    """One playing of an Action card, with the foe in the matter and the value that its X had."""

    def __init__(self, card: Card, seat: int, foe: int | None, x: int) -> None:
        self.card = card
        self.seat = seat
        self.foe = foe
        self.x = x


Lasting = tuple[
    Card, int, str, int, int
]  # with the seat that played it, the effect, its amount and last turn
Change = tuple[Play, str, int]  # to an Attack: an effect and its amount

# Most battles never use these fields, so their empty values are shared.
NOTHING_LASTS: Final[list[Lasting]] = []
NO_CARDS: Final[list[Card]] = []
NO_CHANGES: Final[list[Change]] = []
NO_ROLLS: Final[list[int]] = []
NO_BLOCKS: Final[list[Block]] = []


class Frame(Stateful):
    """A BattleFrame on the table, with its face-up piles."""

    def __init__(self, seat: int, side: int, design: Design) -> None:
        self.seat: Fixed[int] = seat
        self.side: Fixed[int] = side
        self.design: Fixed[Design] = design
        self.status: Public[Status] = ACTIVE
        self.active: Public[Transient[bool]] = True
        self.number: Public[int] = 0  # its Initiative number
        self.start: Public[int | None] = None  # where it began. Until it has, `place` means nothing
        self.place: Public[int] = 0
        self.home: Public[int | None] = None  # its side's end of the board
        self.passive: Public[list[System]] = []
        self.engaged: Public[list[System]] = []
        self.webbed: Public[list[System]] = []
        self.destroyed: Public[list[System]] = []
        self.destroyed_by: Public[list[int]] = []  # the side that destroyed each of those
        self.wrecked_by: Public[int | None] = None  # the side that destroyed the Frame card
        self.blown_apart: Public[bool] = False  # only in a campaign
        self.integrity: Public[Transient[int]] = design.frame.integrity
        self.lasting: Public[Shared[list[Lasting]]] = NOTHING_LASTS  # into later turns
        # These last for one turn.
        self.played: Public[Transient[int]] = 0  # Action cards
        self.disputed: Public[Transient[Shared[list[Card]]]] = NO_CARDS
        self.moved: Public[Transient[int]] = 0
        self.control_change: Public[Transient[int]] = 0  # from Speed and Terrain, less all that was spent
        self.effects: Public[Transient[list[tuple[str, str, int]]]] = []  # card, rating, amount

    def set_status(self, status: Status) -> None:
        self.status = status
        self.active = status is ACTIVE

    def set_down(self, place: int) -> None:
        self.start = self.place = place

    @property
    def placed(self) -> bool:
        return self.start is not None

    def refit(self) -> None:
        """Work out Integrity again. Called whenever the Passive pile changes."""
        self.integrity = integrity_with(self.design.frame, self.passive)

    def surviving(self) -> list[System]:
        systems = self.design.systems.copy()
        take_all(systems, self.destroyed)
        return systems

    def threatens(self, other: Frame) -> bool:
        return self.active and self.side != other.side

    def can_use(self, system: System) -> bool:
        return system.mass <= self.integrity

    def bonus(self, rating: str) -> int:
        """What Action cards add this turn to a rating, or to each of its Attacks."""
        total = 0
        for _, affected, amount in self.effects:
            if affected == rating:
                total += amount
        return total

    def control(self) -> int:
        """The Control that it has left to spend this turn."""
        return max(0, self.design.frame.control + self.bonus("control") + self.control_change)


@mypyc_attr(acyclic=True)
class Attack(Stateful):
    """The Attack under way. Its `target` is a seat, or None when it is aimed at the Terrain at `place`."""

    def __init__(self, attacker: int, system: System, target: int | None, place: int) -> None:
        assert system.weapon is not None
        self.attacker: Fixed[int] = attacker
        self.system: Fixed[System] = system
        self.weapon: Fixed[Weapon] = system.weapon
        self.target: Fixed[int | None] = target
        self.place: Public[int] = place
        self.defences: Public[list[System]] = []
        self.plays: Public[list[Play]] = []
        self.changes: Public[Shared[list[Change]]] = NO_CHANGES
        self.point_blank: Public[Bonus | None] = None
        self.rolls: Public[Shared[list[int]]] = NO_ROLLS  # To Hit
        self.blocks: Public[Shared[list[Block]]] = NO_BLOCKS

    def played_by(self, seat: int, effect: str, amount: int) -> tuple[str, int]:
        """An edge is Accuracy in that seat's favour."""
        if effect == "edge":
            return "accuracy", amount if seat == self.attacker else -amount
        return effect, amount

    def alter(self, play: Play, effect: str, amount: int) -> None:
        effect, amount = self.played_by(play.seat, effect, amount)
        if not any(other is play for other in self.plays):
            self.plays.append(play)
        self.changes = [*self.changes, (play, effect, amount)]

    def counter(self, seat: int, count: int) -> list[Play]:
        """Take the latest cards of `seat`'s opponent out of effect."""
        countered = [play for play in self.plays if play.seat != seat][-count:]
        self.plays = [play for play in self.plays if play not in countered]
        self.changes = [change for change in self.changes if change[0] not in countered]
        return countered


class Table(Stateful):
    def __init__(self, mission: Mission, frames: list[Frame]) -> None:
        self.mission: Fixed[Mission] = mission
        self.frames: Public[list[Frame]] = frames
        self.turn: Public[int] = 0
        self.last_damage: Public[int] = 0  # the last turn with any, kept only where there is no turn limit
        self.phase: Public[Phase] = BRIEFING
        self.defender: Public[int | None] = None  # a side
        self.terrain: Public[list[Terrain]] = []  # by place
        self.burn: Public[list[int]] = []  # the Damage that each has taken
        self.unturned: Public[list[Terrain]] = []  # the Initiative pile
        self.turned: Public[list[Terrain]] = []
        self.sequence: Public[list[int]] = []  # seats, in this turn's order
        self.discards: Public[list[Card]] = []
        self.progress: Public[Shared[list[int]]] = mission.no_progress  # with the scenario's objectives
        self.earned: Public[Shared[list[int]]] = mission.no_points  # by side, from objectives and cards
        self.junk: Public[Transient[list[list[Part]]]] = []  # by seat, until the Frames are built
        self.attack: Public[Transient[Attack | None]] = None

    def range(self, a: int, b: int) -> int:
        return self.mission.ranges[a][b]

    def area(self, name: str) -> list[int]:
        """Its places. A card that it names is missing until that is laid."""
        area = self.mission.areas[name]
        laid = [place for place, terrain in enumerate(self.terrain) if terrain in area.terrain]
        return sorted({*area.places, *laid})

    def earn(self, side: int, points: int) -> None:
        self.earned = [total + points * (other == side) for other, total in enumerate(self.earned)]

    def relocate(self, frame: Frame, place: int) -> None:
        """An Attack on it follows it."""
        frame.place = place
        if self.attack is not None and self.attack.target == frame.seat:
            self.attack.place = place

    def note_damage(self) -> None:
        if self.mission.turn_limit is None:
            self.last_damage = self.turn

    def last_turn(self) -> int:
        limit = self.mission.turn_limit
        return self.last_damage + STALEMATE_TURNS if limit is None else limit

    def is_burned(self, place: int) -> bool:
        return self.burn[place] >= self.terrain[place].burned

    def target_of(self, attack: Attack) -> Frame | None:
        return None if attack.target is None else self.frames[attack.target]

    def foes_of(self, frame: Frame) -> list[Frame]:
        return [other for other in self.frames if other.threatens(frame)]
