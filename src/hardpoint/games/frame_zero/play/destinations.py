"""The moves that are listed for bots: a few sensible ones, out of the continuum that the rules allow."""

import math
from typing import Final

from hardpoint.content.objectives.measured_orders import orders_for, place_in
from hardpoint.content.objectives.stakes import EXIT
from hardpoint.games.frame_zero.play.actions import Move
from hardpoint.games.frame_zero.play.measure import CLOSE, aimed_at, behind, gap_to, in_range, station_gap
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


def swung(centre: Point, toward: Point, radius: float, swing: Point) -> Point:
    """On a circle round `centre`, turned from the side that faces `toward` by a cosine and sine."""
    near = towards(centre, toward, radius)
    dx, dy = near[0] - centre[0], near[1] - centre[1]
    return (centre[0] + dx * swing[0] - dy * swing[1], centre[1] + dx * swing[1] + dy * swing[0])


def nearest_frame(frames: list[Frame], at: Point) -> Frame | None:
    found: Frame | None = None
    least = math.inf
    for frame in frames:
        if distance(frame.at, at) < least:
            found, least = frame, distance(frame.at, at)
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


class Destinations:
    def __init__(self, state: State, frame: Frame) -> None:
        self.state = state
        self.frame = frame
        self.turn = frame.in_turn()
        self.dice = self.turn.usable(MOVE)
        self.reach = float(self.dice[0].value)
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
        stride = self._strides()[-1]
        for x, y in COMPASS:
            self._add([at, snapped((at[0] + x * stride, at[1] + y * stride))], "", unchecked=True)
        return self.moves

    def _strides(self) -> list[float]:
        """The farthest that it can go, and then how far without spending a white, if that is less."""
        greens = [float(die.value) for die in self.dice if die.colour is not WHITE]
        return [self.reach, greens[0]] if greens and greens[0] < self.reach else [self.reach]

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
        for goal in (other, own):
            if goal is not None:
                self._head_for(towards(goal.at, at, 1.2), "toward a station")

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
        goal = snapped(wanted)
        if distance(self.frame.at, goal) > self.reach or self.mover.stop_fault(goal):
            return False
        path = self.mover.way(self.frame.at, goal, self.reach, COARSE)
        return path is not None and self._add(path, purpose)

    def _head_for(self, goal: Point, purpose: str, detour: float = 4.0) -> None:
        at = self.frame.at
        whole = self.mover.way(at, goal, distance(at, goal) + detour, COARSE)
        if whole is None:
            return
        for stride in self._strides():
            length = min(stride - self.mover.climb_cost(goal), path_length(whole))
            while length > 0.5:
                if self._add([snapped(point) for point in cut_short(whole, length)], purpose, unchecked=True):
                    break
                length -= 0.7

    def _add(self, path: list[Point], purpose: str, *, unchecked: bool = False) -> bool:
        """True if the goal, or a place much like it, is now listed."""
        mover, goal = self.mover, path[-1]
        if unchecked and (mover.stop_fault(goal) or mover.blocked(path)):
            return False
        die = cheapest(self.dice, mover.cost(path))
        if die is None:
            return False
        if distance(self.frame.at, goal) > 0.05 and not self._listed(goal, DISTINCT if unchecked else 0.01):
            self.moves.append(Move(die, path, purpose))
        return True

    def _listed(self, goal: Point, within: float) -> bool:
        return any(distance(move.path[-1], goal) < within for move in self.moves)
