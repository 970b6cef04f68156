"""Everything that lies face up. Whatever is put here is shown to every seat."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.battlechrome.play.deck import Card, Terrain
from hardpoint.games.battlechrome.play.mission import Mission
from hardpoint.games.battlechrome.play.parts import Design, Part, System, Weapon

NOWHERE: Final = -1
NOBODY: Final = -1

ACTIVE: Final = "active"
ESCAPED: Final = "escaped"
DESTROYED: Final = "destroyed"

ACCURACY: Final = "accuracy"
DAMAGE: Final = "damage"


class Frame:
    """A BattleFrame on the table, with its face-up piles."""

    def __init__(self, seat: int, side: int, design: Design) -> None:
        self.seat = seat
        self.side = side
        self.design = design
        self.status = ACTIVE
        self.active = True
        self.number = 0  # its Initiative number
        self.place = NOWHERE
        self.home = NOWHERE
        self.passive: list[System] = []
        self.engaged: list[System] = []
        self.webbed: list[System] = []
        self.destroyed: list[System] = []
        self.destroyed_by: list[int] = []  # the side that destroyed each of those
        self.wrecked_by = NOBODY  # the side that destroyed the Frame card
        self.integrity = design.frame.integrity
        # These last for one turn.
        self.moved = 0
        self.control_change = 0  # gained from Speed and Terrain, less all that was spent
        self.effects: list[tuple[str, str, int]] = []  # card, rating, amount

    def copy(self) -> Frame:
        twin = Frame(self.seat, self.side, self.design)
        twin.status = self.status
        twin.active = self.active
        twin.number = self.number
        twin.place = self.place
        twin.home = self.home
        twin.passive = self.passive.copy()
        twin.engaged = self.engaged.copy()
        twin.webbed = self.webbed.copy()
        twin.destroyed = self.destroyed.copy()
        twin.destroyed_by = self.destroyed_by.copy()
        twin.wrecked_by = self.wrecked_by
        twin.integrity = self.integrity
        twin.moved = self.moved
        twin.control_change = self.control_change
        twin.effects = self.effects.copy()
        return twin

    def set_status(self, status: str) -> None:
        self.status = status
        self.active = status == ACTIVE

    def refit(self) -> None:
        """Work out Integrity again. Called whenever the Passive pile changes."""
        self.integrity = self.design.frame.integrity
        for system in self.passive:
            if system.passive is not None:
                self.integrity += system.passive.integrity

    def can_use(self, system: System) -> bool:
        return system.mass <= self.integrity

    def bonus(self, rating: str) -> int:
        """What Action cards add to "speed", "control" or "silhouette" this turn."""
        total = 0
        for _, affected, amount in self.effects:
            if affected == rating:
                total += amount
        return total

    def control(self) -> int:
        """The Control that it has left to spend this turn."""
        return max(0, self.design.frame.control + self.bonus("control") + self.control_change)


@mypyc_attr(acyclic=True)
class Play:
    """An Action card in effect on an Attack, with the value that its X had."""

    def __init__(self, card: Card, seat: int, x: int) -> None:
        self.card = card
        self.seat = seat
        self.x = x


@mypyc_attr(acyclic=True)
class Attack:
    """The Attack under way. Its `target` is a seat, or NOBODY when it is aimed at the Terrain at `place`."""

    def __init__(self, attacker: int, system: System, target: int, place: int) -> None:
        assert system.weapon is not None
        self.attacker = attacker
        self.system = system
        self.weapon: Weapon = system.weapon
        self.target = target
        self.place = place
        self.defences: list[System] = []
        self.plays: list[Play] = []
        self.point_blank = ""  # ACCURACY or DAMAGE, once chosen

    def copy(self) -> Attack:
        twin = Attack(self.attacker, self.system, self.target, self.place)
        twin.defences = self.defences.copy()
        twin.plays = self.plays.copy()
        twin.point_blank = self.point_blank
        return twin


class Table:
    def __init__(self, mission: Mission, frames: list[Frame]) -> None:
        self.mission = mission
        self.frames = frames
        self.turn = 0
        self.phase = "briefing"
        self.defender = NOBODY  # a side
        self.terrain: list[Terrain] = []  # by place
        self.burn: list[int] = []  # the Damage that each has taken
        self.unturned: list[Terrain] = []  # the Initiative pile
        self.turned: list[Terrain] = []
        self.sequence: list[int] = []  # seats, in this turn's order
        self.discards: list[Card] = []
        self.junk: list[list[Part]] = []  # by seat, until the Frames are built
        self.attack: Attack | None = None

    def copy(self) -> Table:
        twin = Table(self.mission, [frame.copy() for frame in self.frames])
        twin.turn = self.turn
        twin.phase = self.phase
        twin.defender = self.defender
        twin.terrain = self.terrain.copy()
        twin.burn = self.burn.copy()
        twin.unturned = self.unturned.copy()
        twin.turned = self.turned.copy()
        twin.sequence = self.sequence.copy()
        twin.discards = self.discards.copy()
        twin.junk = [parts.copy() for parts in self.junk]
        twin.attack = None if self.attack is None else self.attack.copy()
        return twin

    def range(self, a: int, b: int) -> int:
        return self.mission.ranges[a][b]

    def is_burned(self, place: int) -> bool:
        return self.burn[place] >= self.terrain[place].burned

    def foes_of(self, frame: Frame) -> list[Frame]:
        return [other for other in self.frames if other.active and other.side != frame.side]

    def place_name(self, place: int) -> str:
        """Its number tells apart two cards of one name, which a large Arena can have."""
        return f"{self.terrain[place].name} ({place + 1})"
