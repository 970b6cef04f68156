"""The state of a battle. Nothing in this game is secret, so a seat's view is a copy of all of it."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.fields import Fixed, Public, Shared, Stateful, Transient
from hardpoint.engine.rules import OpenView
from hardpoint.games.fire_and_steel.play.actions import Fire, Moves
from hardpoint.games.fire_and_steel.play.model.counters import (
    AIRFOIL,
    FOOT,
    HOVER,
    Mode,
    MoveType,
    Ratings,
    Weapon,
)
from hardpoint.games.fire_and_steel.play.model.scenario import Piece, Scenario


class Status(StrEnum):
    IN_PLAY = "in play"
    DESTROYED = "destroyed"
    DELIVERED = "delivered"  # off the map, with the convoy or for an objective
    WAITING = "waiting"  # for an objective to bring it on


class Phase(StrEnum):
    SET_UP = "set-up"
    INITIATIVE = "initiative"
    MOVEMENT = "movement"
    COMBAT = "combat"
    BOOKKEEPING = "bookkeeping"
    OVER = "over"


IN_PLAY: Final = Status.IN_PLAY
DESTROYED: Final = Status.DESTROYED
DELIVERED: Final = Status.DELIVERED
WAITING: Final = Status.WAITING
INITIATIVE: Final = Phase.INITIATIVE
MOVEMENT: Final = Phase.MOVEMENT
COMBAT: Final = Phase.COMBAT
BOOKKEEPING: Final = Phase.BOOKKEEPING
NONE_FIRED: Final[list[Weapon]] = []


@mypyc_attr(acyclic=True)
class Unit(Stateful):
    def __init__(self, piece: Piece) -> None:
        self.piece: Final[Fixed[Piece]] = piece
        self.seat: Final = piece.seat
        self.battleframe: Final = piece.counter.battleframe
        self.hex: Public[int] = piece.start
        self.status: Public[Status] = IN_PLAY
        self.side: Public[int] = 0  # of the counter
        self.damage: Public[int] = 0
        self.web: Public[int] = 0  # Death Web damage from this turn, on a BattleFrame
        self.old_web: Public[int] = 0  # and from the turn before
        self.early_web: Public[int] = 0  # the part of those that came in an Opportunity Fire step
        self.truck: Public[int | None] = None  # that it rides on
        # These follow from the above: see `refit` and `use`.
        self.ratings: Public[Transient[Ratings]] = piece.counter.modes[0].steps[0]
        self.exposed: Public[Transient[bool]] = True  # it can be fired at
        self.able: Public[Transient[bool]] = True  # it can move and fire
        self.move_type: Public[MoveType] = piece.counter.modes[0].move_types[0]
        self.airfoil: Public[Transient[bool]] = self.move_type is AIRFOIL
        self.infantry: Public[Transient[bool]] = self.move_type is FOOT
        # This turn's, or in Bookkeeping, this second move's.
        self.origin: Public[Transient[int]] = piece.start
        self.spent: Public[Transient[int]] = 0
        self.moved: Public[Transient[bool]] = False
        self.done: Public[Transient[bool]] = False
        self.on_roads: Public[Transient[bool]] = True
        self.fired: Public[Transient[Shared[list[Weapon]]]] = NONE_FIRED  # by a BattleFrame as it moved
        self.jumped_at: Public[Transient[int | None]] = None  # the hex that its Powerjump is to fire at
        self.reacted: Public[Transient[bool]] = False  # it is no BattleFrame, and took Opportunity Fire
        # Rolled in this combat step, and suffered at its end.
        self.pending: Public[Transient[int]] = 0
        self.pending_web: Public[Transient[int]] = 0

    def mode(self) -> Mode:
        return self.piece.counter.modes[self.side]

    def refit(self) -> None:
        """Take up the step that its damage calls for. Webbed out of its last step, it cannot act."""
        dots = self.piece.counter.dots
        lost = self.damage + self.web + self.old_web
        self.ratings = self.mode().steps[min(lost, dots - 1)]
        self.exposed = self.status is IN_PLAY and self.truck is None
        self.able = self.exposed and lost < dots

    def use(self, move_type: MoveType) -> None:
        self.move_type = move_type
        self.airfoil = move_type is AIRFOIL
        self.infantry = move_type is FOOT

    def flies(self) -> bool:
        return self.airfoil or self.move_type is HOVER

    def speed_left(self) -> int:
        """One less than none after the Wheeled road bonus."""
        return self.ratings.speed - self.spent

    def will_fight(self) -> bool:
        """Whether it can fire in the coming Combat Phase, by when last turn's Death Webs wear off."""
        return self.exposed and not self.reacted and self.damage + self.web < self.piece.counter.dots

    def dots_left(self) -> int:
        """Counting the Damage that has been rolled in this step."""
        return self.piece.counter.dots - self.damage - self.pending

    def ready(self) -> None:
        """Start a fresh move from where it stands."""
        self.origin = self.hex
        self.spent = 0
        self.fired = NONE_FIRED
        self.moved = self.done = False
        self.on_roads = True
        self.jumped_at = None


@mypyc_attr(acyclic=True)
class Hit:
    """A Hit marker. It keeps the cover that the target had when the shot was fired."""

    def __init__(self, firer: int, target: int, weapon: Weapon, red: bool, cover: int) -> None:
        self.firer: Final = firer
        self.target: Final = target
        self.weapon: Final = weapon
        self.red: Final = red
        self.cover: Final = cover


class State(Stateful):
    def __init__(self, scenario: Scenario, moves: Moves, units: list[Unit]) -> None:
        self.scenario: Final[Fixed[Scenario]] = scenario
        self.moves: Final[Fixed[Moves]] = moves
        self.units: Final[Public[list[Unit]]] = units
        self.sides: Final[list[list[Unit]]] = [[], []]
        for unit in units:
            self.sides[unit.seat].append(unit)
        self.turn: Public[int] = 0
        self.phase: Public[Phase] = Phase.SET_UP
        self.initiative: Public[Transient[int | None]] = None
        self.first: Public[Transient[int | None]] = None  # the seat that moves first this turn
        self.moving: Public[Transient[int | None]] = None  # the unit that is part of the way through its move
        self.declared: Public[Transient[list[Fire]]] = []
        self.hits: Public[Transient[list[Hit]]] = []
        self.points: Public[list[int]] = [0, 0]
        self.holders: Public[list[int | None]] = []  # the seat that holds each flag
        self.progress: Public[Shared[list[int]]] = []  # of the objectives, and empty if there are none

    def hits_on(self, unit: Unit) -> int:
        return sum(hit.target == unit.piece.index for hit in self.hits)

    def passenger(self, truck: Unit) -> Unit | None:
        if truck.piece.counter.truck:
            for unit in self.sides[truck.seat]:
                if unit.truck == truck.piece.index:
                    return unit
        return None


View = OpenView[State]


def initial_state(scenario: Scenario, moves: Moves) -> State:
    state = State(scenario, moves, [Unit(piece) for piece in scenario.pieces])
    for unit in state.units:
        if unit.piece.crew.damage:
            unit.damage = unit.piece.crew.damage
            unit.refit()
    # Flags that one side must capture start in the other's hands.
    holder = 1 if scenario.aims[0].capture else 0 if scenario.aims[1].capture else None
    both = scenario.aims[0].capture and scenario.aims[1].capture
    state.holders = [None if both else holder] * len(scenario.flags)
    if objectives := scenario.stakes.objectives:
        state.progress = objectives.start()
        for index in objectives.reserves():
            state.units[index].status = WAITING
            state.units[index].refit()
    return state
