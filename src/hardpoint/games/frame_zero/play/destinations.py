"""The moves that are listed for bots: a few sensible ones, out of the continuum that the rules allow."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.content.objectives.measured_orders import orders_for, place_in
from hardpoint.content.objectives.stakes import EXIT
from hardpoint.games.frame_zero.play.actions import Move
from hardpoint.games.frame_zero.play.measure import (
    CLOSE,
    aimed_at,
    behind,
    far_apart,
    gap_to,
    in_range,
    station_gap,
)
from hardpoint.games.frame_zero.play.model.field import BODY, FRAME_RADIUS, SLACK
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, HAND_TO_HAND, MOVE, WHITE, Die
from hardpoint.games.frame_zero.play.moving import Mover, ground_fault
from hardpoint.games.frame_zero.play.objectives import PLACES_APART, fates, places
from hardpoint.geometry.angles import direction
from hardpoint.geometry.plane import Point, cut_short, distance, path_length, snapped, towards
from hardpoint.geometry.routes import COARSE

COMPASS: Final = [direction(60.0 * sixth) for sixth in range(6)]
SWINGS: Final = [direction(degrees) for degrees in (0.0, 55.0, -55.0, 110.0, -110.0, 180.0)]
AT_A_STATION: Final = 1.75  # from its centre
DISTINCT: Final = 0.35  # goals nearer together than this count as one
MOST_SHELTERS: Final = 4
LONG_DETOUR: Final = 14.0
STRAIGHT: Final[list[Point]] = []  # no bends


def swung(centre: Point, toward: Point, radius: float, swing: Point) -> Point:
    """On a circle round `centre`, turned from the side that faces `toward` by a cosine and sine."""
    near = towards(centre, toward, radius)
    dx, dy = near[0] - centre[0], near[1] - centre[1]
    return (centre[0] + dx * swing[0] - dy * swing[1], centre[1] + dx * swing[1] + dy * swing[0])


def nearest_frame(frames: list[Frame], at: Point) -> Frame | None:
    found: Frame | None = None
    least = math.inf
    for frame in frames:
        apart = distance(frame.at, at)
        if apart < least:
            found, least = frame, apart
    return found


def cheapest(dice: list[Die], cost: float) -> Die | None:
    """A green die if one will do, since whites have other uses, or else the lowest white that will."""
    found: Die | None = None
    for die in dice:  # best first
        if cost <= die.value + SLACK:
            if die.colour is not WHITE:
                return die
            found = die
    return found


@mypyc_attr(acyclic=True)
class Destinations:
    def __init__(self, state: State, frame: Frame) -> None:
        self.state = state
        self.frame = frame
        self.turn = frame.in_turn()
        self.dice = self.turn.usable(MOVE)
        self.reach = float(self.dice[0].value)
        self.thrifty = self.reach  # how far it can go without spending a white, if it can at all
        for die in self.dice:
            if die.colour is not WHITE:
                self.thrifty = float(die.value)
                break
        self.mover = Mover(state, frame, self.turn.loadout, self.reach)
        self.moves: list[Move] = []

    def all(self) -> list[Move]:
        at = self.frame.at
        enemy = nearest_frame(self.state.enemies(self.frame.seat), at)
        self._stations()
        if self.state.progress:
            self._objectives()
        aim = self.turn.pending_aim()
        if aim is not None and not in_range(self.state, aim, at):
            self._into_range(aim)
        if enemy is not None:
            self._shelters(enemy)
            self._head_for(towards(enemy.at, at, 1.8), "toward the enemy")
        for x, y in COMPASS:
            self._step(snapped((at[0] + x * self.thrifty, at[1] + y * self.thrifty)), "")
        return self.moves

    def _stations(self) -> None:
        """Each station in reach, and a step toward the nearest of its own and of the others'."""
        at = self.frame.at
        own: Station | None = None
        other: Station | None = None
        for station in self.state.stations:
            gap = station_gap(station, at)
            if gap <= self.reach + CLOSE and self._reach_round(station.at, AT_A_STATION, "by a station"):
                continue
            if station.owner == self.frame.seat:
                if gap > CLOSE and (own is None or gap < station_gap(own, at)):
                    own = station
            elif other is None or gap < station_gap(other, at):
                other = station
        if other is not None:
            self._head_for(towards(other.at, at, 1.2), "toward a station")
        if own is not None:
            self._head_for(towards(own.at, at, 1.2), "toward a station")

    def _objectives(self) -> None:
        """Into or toward each area that objectives name, the exit, and each enemy that they single out."""
        state, at, stakes = self.state, self.frame.at, self.state.terms.stakes
        leaves = self.frame.index in stakes.leavers(state.progress)
        for area in list(stakes.objectives.areas) + [""] * leaves:
            goal = place_in(stakes, area, at, lambda to: not ground_fault(state, to, BODY), PLACES_APART)
            if not self._go(goal, f"into the {area or EXIT}"):
                self._head_for(goal, f"toward the {area or EXIT}", LONG_DETOUR)
        for index in orders_for(stakes, state.progress, fates(state), places(state), self.frame.index).prey:
            prey = state.frames[index]
            self._head_for(towards(prey.at, at, 1.8), f"toward {prey.name}", LONG_DETOUR)

    def _into_range(self, aim: Aim) -> None:
        at = self.frame.at
        target = aimed_at(self.state, aim)
        edge, gap, ruler = target.nearest(at), gap_to(target, at), self.state.field.ruler
        if aim.band is HAND_TO_HAND:
            wanted = 0.9
        elif aim.band is ARTILLERY:
            wanted = ruler + 0.1
        else:
            wanted = ruler - 0.1 if gap > ruler else 1.2
        goal = towards(edge, at, wanted + FRAME_RADIUS)
        if not self._go(goal, "into range"):
            self._reach_round(target.centre, distance(target.centre, goal), "into range")

    def _shelters(self, enemy: Frame) -> None:
        found = 0
        for piece in self.mover.pieces:
            if found < MOST_SHELTERS and self._go(behind(piece, enemy.at), "into cover"):
                found += 1
            if self.mover.climbs(piece):
                self._go(piece.at, "up a structure")

    def _reach_round(self, centre: Point, radius: float, purpose: str) -> bool:
        return any(self._go(swung(centre, self.frame.at, radius, swing), purpose) for swing in SWINGS)

    def _go(self, wanted: Point, purpose: str) -> bool:
        """The whole way, or not at all."""
        at, mover = self.frame.at, self.mover
        if far_apart(at, wanted, self.reach + SLACK):
            return False
        goal = snapped(wanted)
        length = distance(at, goal)
        if length > self.reach or mover.stop_fault(goal):
            return False
        if mover.goes_straight(goal):
            return self._add(STRAIGHT, goal, length, purpose, 0.01)
        path = mover.way(at, goal, self.reach, COARSE)
        return path is not None and self._add(path[1:-1], goal, path_length(path), purpose, 0.01)

    def _head_for(self, goal: Point, purpose: str, detour: float = 4.0) -> None:
        """As far as it can go, and then as far as it can without spending a white."""
        at, mover = self.frame.at, self.mover
        way: list[Point] | None = None
        if not mover.goes_straight(goal):
            way = mover.way(at, goal, distance(at, goal) + detour, COARSE)
            if way is None:
                return
        self._advance(goal, way, self.reach, purpose)
        if self.thrifty < self.reach:
            self._advance(goal, way, self.thrifty, purpose)

    def _advance(self, goal: Point, way: list[Point] | None, stride: float, purpose: str) -> None:
        """With no `way` it goes straight."""
        at = self.frame.at
        whole = distance(at, goal) if way is None else path_length(way)
        length = min(stride - self.mover.climb_cost(goal), whole)
        while length > 0.5:
            if way is None:
                added = self._step(snapped(towards(at, goal, length) if length < whole else goal), purpose)
            else:
                added = self._follow([snapped(point) for point in cut_short(way, length)], purpose)
            if added:
                return
            length -= 0.7

    def _step(self, goal: Point, purpose: str) -> bool:
        if self.mover.stop_fault(goal) or not self.mover.goes_straight(goal):
            return False
        return self._add(STRAIGHT, goal, distance(self.frame.at, goal), purpose, DISTINCT)

    def _follow(self, path: list[Point], purpose: str) -> bool:
        if self.mover.stop_fault(path[-1]) or self.mover.blocked(path):
            return False
        return self._add(path[1:-1], path[-1], path_length(path), purpose, DISTINCT)

    def _add(self, bends: list[Point], goal: Point, length: float, purpose: str, apart: float) -> bool:
        """True if the goal, or a place that is not so far `apart` from it, is now listed."""
        die = cheapest(self.dice, length + self.mover.climb_cost(goal))
        if die is None:
            return False
        for move in self.moves:
            if not far_apart(move.goal, goal, apart) and distance(move.goal, goal) < apart:
                return True
        if distance(self.frame.at, goal) > 0.05:
            self.moves.append(Move(die, self.frame.at, bends, goal, purpose))
        return True
