"""What a hex is worth to a unit: the fire that it gives and takes there, and what it does for its task."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.fire_and_steel.play import routes
from hardpoint.games.fire_and_steel.play.model.counters import MELEE
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.games.fire_and_steel.veteran.errands import shunned
from hardpoint.games.fire_and_steel.veteran.estimates import duel
from hardpoint.games.fire_and_steel.veteran.tasks import costs_to, step_worth, task_of, travel
from hardpoint.geometry.hexes import distance

SHARE_OF_FIRE: Final = 0.25  # of each enemy that can see a unit, since it has other targets too
TRESPASS: Final = 1000.0  # the cost of ending where an objective says not to
SHELTER: Final = 0.04  # of a unit's caution, for each point of cover
ROUNDING: Final = 1e-6


@mypyc_attr(acyclic=True)
class Foe:
    """An enemy that can be fired at, as one unit meets it."""

    def __init__(self, state: State, unit: Unit, enemy: Unit) -> None:
        sight = state.scenario.field.sight
        self.unit: Final = enemy
        self.hex: Final = enemy.hex
        self.air: Final = unit.airfoil or enemy.airfoil
        self.lines: Final = sight.vantage(enemy.hex, self.air, jump=False)
        self.shelter: Final = 0 if self.air else sight.cover_in(enemy.hex, infantry=enemy.infantry)
        self.given: Final = duel(unit, enemy)
        self.taken: Final = duel(enemy, unit)
        self.worth: Final = step_worth(state, enemy)
        self.dots: Final = float(enemy.piece.counter.dots - enemy.damage)
        self.volleys: Final = float(enemy.will_fight()) + float(enemy.able and enemy.battleframe)


def foes_of(state: State, unit: Unit) -> list[Foe]:
    return [Foe(state, unit, enemy) for enemy in state.sides[1 - unit.seat] if enemy.exposed]


@mypyc_attr(acyclic=True)
class Weighing:
    def __init__(self, state: State, unit: Unit) -> None:
        self._unit: Final = unit
        self._sight: Final = state.scenario.field.sight
        self.foes: Final = foes_of(state, unit)
        self._moving: Final = state.phase is MOVEMENT
        self.task: Final = task_of(state, unit)
        self.costs: Final = costs_to(state, unit.move_type, self.task.goal)
        self.within: Final = routes.reach(state, unit)
        self._pull: Final = self.task.pull / max(1, unit.ratings.speed)
        self._forbidden: Final = shunned(state, unit) if state.progress else None
        self._caution: Final = SHARE_OF_FIRE * step_worth(state, unit)
        # After an Airfoil's second move there is no more firing this turn.
        self._volleys: Final = (
            0.3 if not self._moving else 1.8 if unit.battleframe and not unit.fired else 1.0
        )

    def best(self, hexes: list[int]) -> int:
        """The first of the best. The furthest are tried first, since they tend to rule the others out."""
        best, most, ceiling = self._unit.hex, -1e9, self._most_given() + ROUNDING
        for hex in reversed(hexes):
            shelter = self._sight.cover_in(hex, infantry=self._unit.infantry)
            way, ground = self._way(hex), self._ground(hex, shelter)
            if ceiling - way + ground >= most:
                score = self._score(hex, shelter, way, ground)
                if score >= most:
                    best, most = hex, score
        return best

    def score(self, hex: int) -> float:
        shelter = self._sight.cover_in(hex, infantry=self._unit.infantry)
        return self._score(hex, shelter, self._way(hex), self._ground(hex, shelter))

    def prize(self, hex: int) -> float:
        """An Airfoil's first move must leave room for the second, which is of at least half its Speed."""
        task, speed = self.task, self._unit.ratings.speed
        if self._unit.airfoil and not task.aloft:
            return 0.0
        if self._unit.airfoil and self._moving:
            there = any((speed + 1) // 2 <= distance(hex, goal) <= speed for goal in task.hexes)
            return task.prize if there else 0.0
        return task.prize if task.covers(hex) else 0.0

    def trespasses(self, hex: int) -> bool:
        return self._forbidden is not None and hex in self._forbidden

    def _way(self, hex: int) -> float:
        return self._pull * float(travel(self.costs, hex, self.task.goal))

    def _ground(self, hex: int, shelter: int) -> float:
        return (0.0 if self._unit.airfoil else SHELTER * self._caution * float(shelter)) + self.prize(hex)

    def _score(self, hex: int, shelter: int, way: float, ground: float) -> float:
        number = self._sight.numbers[hex]
        given, taken = 0.0, 0.0
        for foe in self.foes:
            between = foe.lines.between(hex, number)
            if between != BLOCKED:
                hexes = distance(hex, foe.hex)
                spare = self._unit.speed_left() - self.within.cost(hex) if hexes == 0 else 0
                given = max(given, self._given(foe, hexes, between + foe.shelter, spare))
                taken += foe.volleys * foe.taken.volley(hexes, between if foe.air else between + shelter)
        score = given - self._caution * taken - way + ground
        return score - TRESPASS if self.trespasses(hex) else score

    def _given(self, foe: Foe, hexes: int, cover: int, spare: int) -> float:
        damage = self._volleys * foe.given.volley(hexes, cover)
        if hexes == 0 and self._unit.battleframe and self._moving:
            # As it moves, its Melee attacks are those that Kata pays for.
            damage -= (self._volleys - 1.0) * foe.given.lasting(MELEE, 0, cover, 0)
            damage += max(0, spare) * foe.given.lasting(MELEE, 0, cover, 1)
        return min(damage, foe.dots) * foe.worth

    def _most_given(self) -> float:
        """No hex offers more than the nearest would with a clear line. A road may add one to the move."""
        left, most = max(0, self._unit.speed_left()), 0.0
        for foe in self.foes:
            away = distance(self._unit.hex, foe.hex)
            most = max(most, self._given(foe, max(0, away - left - 1), foe.shelter, left - away))
        return most


def best_hex(state: State, unit: Unit) -> int:
    return Weighing(state, unit).best(routes.ends(state, unit))
