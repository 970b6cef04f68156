"""For the adviser: what each hex offers one unit, as numbers."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.fire_and_steel.play import fire, movement
from hardpoint.games.fire_and_steel.play.model.counters import MELEE
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.move_costs import Reach
from hardpoint.games.fire_and_steel.play.objectives import holds_ground
from hardpoint.games.fire_and_steel.play.opportunity import is_watching
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.games.fire_and_steel.veteran import tasks
from hardpoint.games.fire_and_steel.veteran.errands import has_ground_mode
from hardpoint.games.fire_and_steel.veteran.estimates import duel
from hardpoint.games.fire_and_steel.veteran.outlook import OWN_VOLLEY, aim, hits_marked, strength, time_gone
from hardpoint.games.fire_and_steel.veteran.weighing import SHARE_OF_FIRE, Foe, Weighing, best_hex
from hardpoint.geometry.hexes import distance

FAR: Final = 12  # hexes
LONG: Final = 3.0  # turns
# The names of the numbers in `situation` and in `Prospect.numbers`, each with a large value for it.
SITUATION: Final = {
    **{"airfoil": 1.0, "flies": 1.0, "infantry": 1.0, "convoy": 1.0},
    **{"step worth": 30.0, "steps left": 4.0, "speed": 10.0, "silhouette": 6.0, "armor": 6.0},
    **{"moved": 1.0, "fired": 1.0, "moves first": 1.0, "first turn": 1.0, "time gone": 1.0},
    **{"lead in points": 100.0, "lead in strength": 100.0, "attacks": 1.0, "holds out": 1.0},
}
PROSPECT: Final = {
    **{"rule of thumb": 10.0, "fire on arriving": 10.0, "kata": 10.0, "spare speed": 5.0},
    **{"fire and run": 20.0, "stays": 1.0, "shelter": 2.0},
    **{"turns to goal": 1.0, "way to go": 10.0, "prize": 20.0, "apart": 4.0},
    **{"given": 10.0, "taken": 20.0, "drawn": 10.0, "taken unless they move": 20.0, "watched": 10.0},
    **{"charged": 20.0, "taken later": 20.0, "nearest enemy": 4.0},
    **{"taking": 20.0, "robbing": 20.0, "contesting": 20.0, "guarding": 20.0, "crowding": 1.0},
    **{"turns to take": 1.0, "turns to guard": 1.0, "flags in reach": 2.0},
}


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


@mypyc_attr(acyclic=True)
class Prospect:
    """One hex in which a unit could end its move. Fire is in points, and distance in hexes or turns."""

    def __init__(self, hex: int, stays: bool, spare: int, shelter: int) -> None:
        self.hex: Final = hex
        self.stays: Final = float(stays)
        self.spare: Final = float(spare)  # Speed
        self.shelter: Final = float(shelter)
        self.thumb = 0.0  # roughly what the veteran would make of it
        self.promise = 0.0  # and what a shortlist does
        self.en_route = 0.0  # a BattleFrame's fire on arriving
        self.kata = 0.0
        self.turns = 0.0  # to its goal,
        self.way = 0.0  # and what they cost
        self.prize = 0.0
        self.apart = 0.0  # from its friends
        self.given = 0.0  # in the Combat Phase, as are the next two
        self.taken = 0.0
        self.drawn = 0.0  # beyond what the enemy could do to its friends
        self.unsure = 0.0  # from those yet to move, if they stay
        self.watched = 0.0  # Opportunity Fire
        self.charged = 0.0  # by Kata
        self.later = 0.0  # once the enemy has closed in
        self.nearest = 0.0
        self.seen_by = 0.0
        self.taking = 0.0  # a flag, as are the rest
        self.robbing = 0.0
        self.contesting = 0.0
        self.guarding = 0.0
        self.crowding = 0.0
        self.to_take = LONG
        self.to_guard = LONG
        self.in_reach = 0.0

    def fire_and_run(self) -> float:
        return self.en_route * min(self.spare, 2.0)

    def numbers(self) -> list[float]:
        return [
            self.thumb, self.en_route, self.kata, self.spare,
            self.fire_and_run(), self.stays, self.shelter,
            self.turns, self.way, self.prize, self.apart,
            self.given, self.taken, self.drawn, self.unsure, self.watched,
            self.charged, self.later, self.nearest,
            self.taking, self.robbing, self.contesting, self.guarding, self.crowding,
            self.to_take, self.to_guard, self.in_reach,
        ]  # fmt: skip


@mypyc_attr(acyclic=True)
class Threat:
    """An enemy. Its `post` is where it will be in the Combat Phase: a guess, if it has yet to move."""

    def __init__(self, state: State, unit: Unit, foe: Foe, coming: float) -> None:
        enemy, sight = foe.unit, state.scenario.field.sight
        self.foe: Final = foe
        self.room: Final = max(0.2, foe.dots - 0.8 * coming)
        self.fires: Final = enemy.will_fight()
        self.to_move: Final = state.first == unit.seat and movement.may_move(state, enemy)
        self.volleys: Final = 2.0 if self.to_move and enemy.battleframe else 1.0
        self.post: Final = best_hex(state, enemy) if self.to_move else enemy.hex
        self.lines: Final = sight.vantage(self.post, foe.air, jump=False)
        self.shelter: Final = 0 if foe.air else sight.cover_in(self.post, infantry=enemy.infantry)
        self.watching: Final = state.phase is MOVEMENT and is_watching(enemy)
        self.speed: Final = enemy.ratings.speed
        self.closing: Final = self.speed * 3 // 4
        self.charge: Final[Reach | None] = (
            state.scenario.field.move_costs.reach(enemy.move_type, enemy.hex, self.speed)
            if enemy.battleframe and enemy.able and enemy.ratings.to_hit(MELEE)
            else None
        )
        self.kata: Final = 0.0 if self.charge is None else foe.taken.lasting(MELEE, 0, 0, 1)
        self.elsewhere: Final = _best_other_shot(state, enemy, self.post, unit)

    def gain(self, damage: float) -> float:
        return min(damage, self.room) * self.foe.worth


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


@mypyc_attr(acyclic=True)
class Flag:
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


@mypyc_attr(acyclic=True)
class Survey:
    def __init__(self, state: State, unit: Unit) -> None:
        coming = hits_marked(state, unit.seat)
        friends = [other for other in state.sides[unit.seat] if other.able and other is not unit]
        for friend in friends:
            if friend.piece.index < unit.piece.index and not friend.reacted:
                aim(state, friend, coming)
        self._friends: Final = [friend.hex for friend in friends]
        self._unit: Final = unit
        self._sight: Final = state.scenario.field.sight
        self.weighing: Final = Weighing(state, unit)
        self._threats: Final = [
            Threat(state, unit, foe, coming[foe.unit.piece.index]) for foe in self.weighing.foes
        ]
        self._flags: Final = [Flag(state, unit, at) for at in range(len(state.holders))]
        self._flag_worth: Final = tasks.objective_worth(state)
        self.worth: Final = tasks.step_worth(state, unit)
        self._moving: Final = state.phase is MOVEMENT
        self._speed: Final = float(max(1, unit.ratings.speed))
        arms = unit.ratings.arms
        self._unfired: Final = [
            at
            for at in range(len(arms))
            if arms[at].weapon is not MELEE and arms[at].weapon not in unit.fired
        ]

    def look(self, hex: int) -> Prospect:
        unit, weighing = self._unit, self.weighing
        task, number = weighing.task, self._sight.numbers[hex]
        spare = max(0, unit.speed_left() - weighing.within.cost(hex))
        shelter = 0 if unit.airfoil else self._sight.cover_in(hex, infantry=unit.infantry)
        found = Prospect(hex, hex == unit.hex, spare, shelter)
        if unit.battleframe and self._moving:
            self._fire_on_arriving(found, number, spare)
        self._exchange(found, number, shelter)
        self._ground(found)
        turns = float(tasks.travel(weighing.costs, hex, task.goal)) / self._speed
        found.turns, found.way = min(turns, LONG), task.pull * turns
        found.prize = weighing.prize(hex)
        found.apart = self._apart(hex)
        given = OWN_VOLLEY * (found.en_route + found.kata) + found.given * (1.0 if self._moving else 0.3)
        found.thumb = given - SHARE_OF_FIRE * found.taken - found.way + found.prize
        return found

    def _fire_on_arriving(self, found: Prospect, number: int, spare: int) -> None:
        """A BattleFrame's best use of the weapons that it has not fired, and of the Speed left for Kata."""
        hex, arms = found.hex, self._unit.ratings.arms
        for threat in self._threats:
            foe = threat.foe
            hexes, between = distance(hex, foe.hex), foe.lines.between(hex, number)
            damage = 0.0
            for at in self._unfired:
                arm = arms[at]
                if hexes >= arm.too_far:
                    continue
                if spare and fire.fires_in_powerjump(arm.weapon):
                    met = self._sight.cover(hex, foe.hex, foe.air, foe.unit.infantry, jump=True)
                    damage += 0.0 if met is None else foe.given.shot(at, hexes, met)
                elif between != BLOCKED:
                    damage += foe.given.shot(at, hexes, between + foe.shelter)
            found.en_route = max(found.en_route, threat.gain(damage))
            if hexes == 0:
                kata = spare * foe.given.lasting(MELEE, 0, foe.shelter, 1)
                found.kata = max(found.kata, threat.gain(kata))

    def _exchange(self, found: Prospect, number: int, own_shelter: int) -> None:
        """The fire that it would give and take there."""
        hex, worth, nearest = found.hex, self.worth, FAR
        for threat in self._threats:
            foe = threat.foe
            hexes, away = distance(hex, threat.post), distance(hex, foe.hex)
            shelter = 0 if foe.air else own_shelter
            nearest = min(nearest, hexes)
            between = threat.lines.between(hex, number)
            if between != BLOCKED:
                found.seen_by += 1.0
                found.given = max(found.given, threat.gain(foe.given.volley(hexes, between + threat.shelter)))
                if threat.fires:
                    damage = foe.taken.volley(hexes, between + shelter) * worth
                    found.taken += threat.volleys * damage
                    found.drawn += threat.volleys * max(0.0, damage - threat.elsewhere)
            if threat.to_move or threat.watching:
                between = foe.lines.between(hex, number)
                damage = 0.0 if between == BLOCKED else foe.taken.volley(away, between + shelter) * worth
                found.unsure += damage if threat.to_move else 0.0
                found.watched += damage if threat.watching else 0.0
            if threat.charge is not None and away <= threat.speed:
                found.charged += float(max(0, threat.speed + 1 - threat.charge.cost(hex))) * threat.kata
            found.later += foe.taken.volley(max(0, away - threat.closing), shelter)
        found.charged *= worth
        found.later *= worth
        found.nearest = float(nearest)

    def _apart(self, hex: int) -> float:
        total = 0
        for friend in self._friends:
            total += min(FAR, distance(hex, friend))
        return float(total) / float(max(1, len(self._friends)))

    def _ground(self, found: Prospect) -> None:
        """What standing there does for a flag, and how near it is to those that need somebody."""
        worth = self._flag_worth
        for flag in self._flags:
            if flag.hex == found.hex and not self._unit.airfoil:
                if flag.manned:
                    found.crowding = 1.0
                elif flag.ours:
                    found.guarding = worth * (1.0 if flag.occupied else 0.5 if flag.threatened else 0.0)
                elif flag.occupied:
                    found.contesting = worth
                else:
                    found.taking, found.robbing = worth, worth if flag.theirs else 0.0
            elif not flag.manned:
                turns = float(distance(found.hex, flag.hex)) / self._speed
                if flag.ours:
                    found.to_guard = min(found.to_guard, turns)
                else:
                    found.to_take = min(found.to_take, turns)
                    found.in_reach += 1.0 if turns <= 1.0 else 0.0
