"""The state of a battle. Nothing in this game is secret, so a seat's view is a copy of all of it."""

from __future__ import annotations

from typing import Any, Final

from hardpoint.engine.steps import Decision
from hardpoint.games.fire_and_steel.play.actions import Fire, Moves
from hardpoint.games.fire_and_steel.play.counters import AIRFOIL, FOOT, HOVER, Mode, Ratings
from hardpoint.games.fire_and_steel.play.scenario import NOBODY, Piece, Scenario

IN_PLAY: Final = "in play"
DESTROYED: Final = "destroyed"
DELIVERED: Final = "delivered"

SET_UP: Final = "set-up"
INITIATIVE: Final = "initiative"
MOVEMENT: Final = "movement"
COMBAT: Final = "combat"
BOOKKEEPING: Final = "bookkeeping"
OVER: Final = "over"


class Unit:
    def __init__(self, piece: Piece) -> None:
        self.piece: Final = piece
        self.seat: Final = piece.seat
        self.battleframe: Final = piece.counter.battleframe
        self.hex = piece.start
        self.status = IN_PLAY
        self.side = 0  # of the counter
        self.damage = 0
        self.web = 0  # Death Web damage from this turn, on a BattleFrame
        self.old_web = 0  # and from the turn before
        self.truck = NOBODY  # that it rides on
        # These follow from the above: see `refit` and `use`.
        self.ratings: Ratings = piece.counter.modes[0].steps[0]
        self.exposed = True  # it can be fired at
        self.able = True  # it can move and fire
        self.move_type = piece.counter.modes[0].move_types[0]
        self.airfoil = self.move_type == AIRFOIL
        self.infantry = self.move_type == FOOT
        # This turn's, or in Bookkeeping, this second move's.
        self.origin = piece.start
        self.spent = 0
        self.moved = False
        self.done = False
        self.on_roads = True
        self.fired = 0  # a bit for each weapon that a BattleFrame has fired as it moved
        self.jumped_at = NOBODY  # the hex that it is making a Powerjump to fire at
        self.reacted = False  # it is no BattleFrame, and has conducted Opportunity Fire
        # Rolled in this combat step, and suffered at its end.
        self.pending = 0
        self.pending_web = 0

    def copy(self) -> Unit:
        twin = Unit(self.piece)
        twin.hex, twin.status, twin.side, twin.truck = self.hex, self.status, self.side, self.truck
        twin.damage, twin.web, twin.old_web = self.damage, self.web, self.old_web
        twin.ratings, twin.exposed, twin.able = self.ratings, self.exposed, self.able
        twin.move_type, twin.airfoil, twin.infantry = self.move_type, self.airfoil, self.infantry
        twin.origin, twin.spent, twin.moved, twin.done = self.origin, self.spent, self.moved, self.done
        twin.on_roads, twin.fired, twin.jumped_at = self.on_roads, self.fired, self.jumped_at
        twin.reacted, twin.pending, twin.pending_web = self.reacted, self.pending, self.pending_web
        return twin

    def mode(self) -> Mode:
        return self.piece.counter.modes[self.side]

    def refit(self) -> None:
        """Take up the step that its damage calls for. Webbed out of its last step, it cannot act."""
        dots = self.piece.counter.dots
        lost = self.damage + self.web + self.old_web
        self.ratings = self.mode().steps[min(lost, dots - 1)]
        self.exposed = self.status == IN_PLAY and self.truck == NOBODY
        self.able = self.exposed and lost < dots

    def use(self, move_type: str) -> None:
        self.move_type = move_type
        self.airfoil = move_type == AIRFOIL
        self.infantry = move_type == FOOT

    def flies(self) -> bool:
        return self.airfoil or self.move_type == HOVER

    def speed_left(self) -> int:
        """One less than none after the Wheeled road bonus."""
        return self.ratings.speed - self.spent

    def ready(self) -> None:
        """Start a fresh move from where it stands."""
        self.origin = self.hex
        self.spent = self.fired = 0
        self.moved = self.done = False
        self.on_roads = True
        self.jumped_at = NOBODY


class Hit:
    """A Hit marker. It keeps the cover that the target had when the shot was fired."""

    def __init__(self, firer: int, target: int, weapon: int, red: bool, cover: int) -> None:
        self.firer: Final = firer
        self.target: Final = target
        self.weapon: Final = weapon
        self.red: Final = red
        self.cover: Final = cover


class State:
    def __init__(self, scenario: Scenario, moves: Moves, units: list[Unit]) -> None:
        self.scenario: Final = scenario
        self.moves: Final = moves
        self.units: Final = units
        self.sides: Final[list[list[Unit]]] = [[], []]
        for unit in units:
            self.sides[unit.seat].append(unit)
        self.turn = 0
        self.phase = SET_UP
        self.initiative = NOBODY
        self.first = NOBODY  # the seat that moves first this turn
        self.moving = NOBODY  # the unit that is part of the way through its move
        self.declared: list[Fire] = []
        self.hits: list[Hit] = []
        self.points = [0, 0]
        self.holders: list[int] = []  # the seat that holds each objective

    def copy(self) -> State:
        twin = State(self.scenario, self.moves, [unit.copy() for unit in self.units])
        twin.turn, twin.phase, twin.moving = self.turn, self.phase, self.moving
        twin.initiative, twin.first = self.initiative, self.first
        twin.declared, twin.hits = self.declared.copy(), self.hits.copy()
        twin.points, twin.holders = self.points.copy(), self.holders.copy()
        return twin

    def passenger(self, truck: Unit) -> Unit | None:
        if truck.piece.counter.truck:
            for unit in self.sides[truck.seat]:
                if unit.truck == truck.piece.index:
                    return unit
        return None


class View:
    def __init__(self, state: State, seat: int | None, decision: Decision[Any] | None) -> None:
        self.state: Final = state.copy()
        self.seat: Final = seat
        self.decision: Final = decision


def initial_state(scenario: Scenario, moves: Moves) -> State:
    state = State(scenario, moves, [Unit(piece) for piece in scenario.pieces])
    # Objectives that one side must capture start in the other's hands.
    holder = 1 if scenario.aims[0].capture else 0 if scenario.aims[1].capture else NOBODY
    both = scenario.aims[0].capture and scenario.aims[1].capture
    state.holders = [NOBODY if both else holder] * len(scenario.objectives)
    return state
