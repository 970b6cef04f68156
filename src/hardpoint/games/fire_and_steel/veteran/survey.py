"""For the ace: what each hex offers one unit, as numbers."""

from typing import Final

from hardpoint.games.fire_and_steel.play import fire, movement, routes
from hardpoint.games.fire_and_steel.play.model.counters import MELEE
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.move_costs import Reach
from hardpoint.games.fire_and_steel.play.objectives import holds_ground
from hardpoint.games.fire_and_steel.play.opportunity import is_watching
from hardpoint.games.fire_and_steel.veteran import tasks
from hardpoint.games.fire_and_steel.veteran.errands import has_ground_mode
from hardpoint.games.fire_and_steel.veteran.estimates import duel
from hardpoint.games.fire_and_steel.veteran.outlook import OWN_VOLLEY, aim, hits_marked, strength, time_gone
from hardpoint.games.fire_and_steel.veteran.weighing import SHARE_OF_FIRE, best_hex
from hardpoint.geometry.hexes import distance

FAR: Final = 12  # hexes
LONG: Final = 3.0  # turns


def situation(state: State, unit: Unit) -> list[float]:
    """What is the same wherever it goes."""
    seat, wanted = unit.seat, state.scenario.aims[unit.seat]
    return [
        *[float(unit.airfoil), float(unit.flies()), float(unit.infantry), float(unit.piece.convoy)],
        *[
            tasks.step_worth(state, unit),
            float(unit.piece.counter.dots - unit.damage),
            float(unit.ratings.speed),
        ],
        *[float(unit.ratings.silhouette), float(unit.ratings.armor)],
        *[float(unit.moved), float(len(unit.fired) > 0)],
        *[float(state.first == seat), float(state.turn <= 1), time_gone(state)],
        float(state.points[seat] - state.points[1 - seat]),
        strength(state, seat) - strength(state, 1 - seat),
        *[float(wanted.capture or wanted.deliver > 0), float(wanted.holds_out)],
    ]


class Threat:
    """An enemy. Its `post` is where it will be in the Combat Phase: a guess, if it has yet to move."""

    def __init__(self, state: State, unit: Unit, enemy: Unit, coming: float) -> None:
        self.unit: Final = enemy
        self.given: Final = duel(unit, enemy)
        self.taken: Final = duel(enemy, unit)
        self.worth: Final = tasks.step_worth(state, enemy)
        self.room: Final = max(0.2, enemy.piece.counter.dots - enemy.damage - 0.8 * coming)
        self.fires: Final = enemy.will_fight()
        self.to_move: Final = state.first == unit.seat and movement.may_move(state, enemy)
        self.post: Final = best_hex(state, enemy) if self.to_move else enemy.hex
        self.watching: Final = state.phase is MOVEMENT and is_watching(enemy)
        self.charge: Final[Reach | None] = (
            state.scenario.field.move_costs.reach(enemy.move_type, enemy.hex, enemy.ratings.speed)
            if enemy.battleframe and enemy.able and enemy.ratings.to_hit(MELEE)
            else None
        )
        self.kata: Final = self.taken.lasting(MELEE, 0, 0, 1)
        self.elsewhere: Final = _best_other_shot(state, enemy, self.post, unit)

    def gain(self, damage: float) -> float:
        return min(damage, self.room) * self.worth


def _best_other_shot(state: State, enemy: Unit, post: int, unit: Unit) -> float:
    most = 0.0
    for friend in state.sides[unit.seat]:
        if friend.exposed and friend is not unit:
            air = enemy.airfoil or friend.airfoil
            cover = state.scenario.field.sight.cover(post, friend.hex, air, friend.infantry)
            if cover is not None:
                volley = duel(enemy, friend).volley(distance(post, friend.hex), cover)
                most = max(most, volley * tasks.step_worth(state, friend))
    return most


class Objective:
    """As it would stand without this unit."""

    def __init__(self, state: State, unit: Unit, number: int) -> None:
        self.hex: Final = state.scenario.flags[number]
        self.ours: Final = state.holders[number] == unit.seat
        self.theirs: Final = state.holders[number] not in (unit.seat, None)
        self.manned = self.occupied = self.threatened = False
        for other in state.units:
            if other is unit:
                continue
            there = other.hex == self.hex and holds_ground(other)
            if other.seat == unit.seat:
                self.manned |= there and (other.moved or other.piece.index < unit.piece.index)
            elif other.able and has_ground_mode(other):
                self.occupied |= there
                self.threatened |= distance(other.hex, self.hex) <= other.ratings.speed


class Survey:
    def __init__(self, state: State, unit: Unit) -> None:
        coming = hits_marked(state, unit.seat)
        self._friends: Final = [other for other in state.sides[unit.seat] if other.able and other is not unit]
        for friend in self._friends:
            if friend.piece.index < unit.piece.index and not friend.reacted:
                aim(state, friend, coming)
        self._unit: Final = unit
        self._sight: Final = state.scenario.field.sight
        self._threats: Final = [
            Threat(state, unit, enemy, coming[enemy.piece.index])
            for enemy in state.sides[1 - unit.seat]
            if enemy.exposed
        ]
        self._objectives: Final = [Objective(state, unit, at) for at in range(len(state.holders))]
        self._objective_worth: Final = tasks.objective_worth(state)
        self._task: Final = tasks.task_of(state, unit)
        self._costs: Final = tasks.costs_to(state, unit.move_type, self._task.goal)
        self._within: Final = routes.reach(state, unit)
        self._worth: Final = tasks.step_worth(state, unit)
        self._moving: Final = state.phase is MOVEMENT
        self._speed: Final = max(1, unit.ratings.speed)

    def row(self, hex: int) -> list[float]:
        unit, task = self._unit, self._task
        spare = max(0, unit.speed_left() - self._within.cost(hex))
        en_route, kata = (
            self._fire_on_arriving(hex, spare) if unit.battleframe and self._moving else (0.0, 0.0)
        )
        exchange = self._exchange(hex)
        turns = tasks.travel(self._costs, hex, task.goal) / self._speed
        prize = task.prize if hex in task.hexes and not unit.airfoil else 0.0
        shelter = 0.0 if unit.airfoil else float(self._sight.cover_in(hex, infantry=unit.infantry))
        given = OWN_VOLLEY * (en_route + kata) + exchange[0] * (1.0 if self._moving else 0.3)
        return [
            given - SHARE_OF_FIRE * exchange[1] - task.pull * turns + prize,
            *[en_route, kata, float(spare), en_route * min(spare, 2), float(hex == unit.hex), shelter],
            *[min(turns, LONG), task.pull * turns, prize, self._apart(hex)],
            *exchange,
            *self._ground(hex),
        ]

    def _fire_on_arriving(self, hex: int, spare: int) -> tuple[float, float]:
        """A BattleFrame's best use of the weapons that it has not fired, and of the Speed left for Kata."""
        unit = self._unit
        best = kata = 0.0
        for threat in self._threats:
            enemy = threat.unit
            air, hexes = unit.airfoil or enemy.airfoil, distance(hex, enemy.hex)
            cover = self._sight.cover(hex, enemy.hex, air, enemy.infantry)
            jumping = self._sight.cover(hex, enemy.hex, air, enemy.infantry, jump=True) if spare else cover
            damage = 0.0
            for arm in unit.ratings.arms:
                met = jumping if fire.fires_in_powerjump(arm.weapon) else cover
                is_free = arm.weapon is not MELEE and arm.weapon not in unit.fired
                if is_free and met is not None and hexes < arm.too_far:
                    damage += threat.given.lasting(arm.weapon, hexes, met, 0)
            best = max(best, threat.gain(damage))
            if hexes == 0:
                kata = max(kata, threat.gain(spare * threat.given.lasting(MELEE, 0, cover or 0, 1)))
        return (best, kata)

    def _exchange(self, hex: int) -> list[float]:
        """The fire that it would give and take there. The first two are the Combat Phase's."""
        unit, sight = self._unit, self._sight
        given = taken = drawn = unsure = watched = charged = later = 0.0
        nearest = FAR
        for threat in self._threats:
            enemy = threat.unit
            air, hexes = unit.airfoil or enemy.airfoil, distance(hex, threat.post)
            nearest = min(nearest, hexes)
            cover = sight.cover(hex, threat.post, air, enemy.infantry)
            if cover is not None:
                given = max(given, threat.gain(threat.given.volley(hexes, cover)))
                if threat.fires:
                    damage = self._volley_from(threat, threat.post, hex)
                    volleys = 2.0 if threat.to_move and enemy.battleframe else 1.0
                    taken += volleys * damage
                    drawn += volleys * max(0.0, damage - threat.elsewhere)
            if threat.to_move or threat.watching:
                damage = self._volley_from(threat, enemy.hex, hex)
                unsure += damage if threat.to_move else 0.0
                watched += damage if threat.watching else 0.0
            if threat.charge is not None:
                charged += max(0, enemy.ratings.speed + 1 - threat.charge.cost(hex)) * threat.kata
            closed = max(0, distance(hex, enemy.hex) - enemy.ratings.speed * 3 // 4)
            later += threat.taken.volley(closed, 0 if air else sight.cover_in(hex, infantry=unit.infantry))
        charged, later = charged * self._worth, later * self._worth
        return [given, taken, drawn, unsure, watched, charged, later, float(nearest)]

    def _volley_from(self, threat: Threat, post: int, hex: int) -> float:
        unit = self._unit
        cover = self._sight.cover(post, hex, unit.airfoil or threat.unit.airfoil, unit.infantry)
        return 0.0 if cover is None else threat.taken.volley(distance(post, hex), cover) * self._worth

    def _apart(self, hex: int) -> float:
        total = 0
        for friend in self._friends:
            total += min(FAR, distance(hex, friend.hex))
        return total / max(1, len(self._friends))

    def _ground(self, hex: int) -> list[float]:
        """What standing there does for an objective, and how near it is to those that need somebody."""
        taking = robbing = contesting = guarding = crowding = in_reach = 0.0
        to_take = to_guard = LONG
        for objective in self._objectives:
            if objective.hex == hex and not self._unit.airfoil:
                if objective.manned:
                    crowding = 1.0
                elif objective.ours:
                    guarding = 1.0 if objective.occupied else 0.5 if objective.threatened else 0.0
                elif objective.occupied:
                    contesting = 1.0
                else:
                    taking, robbing = 1.0, float(objective.theirs)
            elif not objective.manned:
                turns = distance(hex, objective.hex) / self._speed
                if objective.ours:
                    to_guard = min(to_guard, turns)
                else:
                    to_take = min(to_take, turns)
                    in_reach += float(turns <= 1.0)
        worth = self._objective_worth
        return [
            *[worth * taking, worth * robbing, worth * contesting, worth * guarding, crowding],
            *[to_take, to_guard, in_reach],
        ]
