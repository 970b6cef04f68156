"""The odds of a volley, found by running the rules' own damage over every way that the dice can fall."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from icepool import Die, d

from hardpoint.base.progress import COUNTING, SAMPLING, report
from hardpoint.engine.dice import seeded
from hardpoint.games.frozen_thunder.play.actions import Fire
from hardpoint.games.frozen_thunder.play.combat import gunnery, interception
from hardpoint.games.frozen_thunder.play.combat.resolution import attack_of
from hardpoint.games.frozen_thunder.play.combat.rolls import MISS, Rolls, ToHit, band_of, outcome_of
from hardpoint.games.frozen_thunder.play.damage.resolution import strike
from hardpoint.games.frozen_thunder.play.model.copies import copy_state, copy_unit
from hardpoint.games.frozen_thunder.play.model.parts import AIR_BURST
from hardpoint.games.frozen_thunder.play.model.state import Shot, State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.plugin.odds import distribution

QUICK = 1500  # runs of the damage rules: what a preview can afford
THOROUGH = 200_000
HOPELESS = 2  # times the runs that are left. A volley that looks to need more is sampled at once
TO_HIT = list(ToHit)

Faces = tuple[tuple[int, int], ...]  # each outcome with its weight


@dataclass(frozen=True)
class VolleyOdds:
    damage: dict[int, Fraction]  # the points that reach components
    cripple: Fraction  # or destroy
    cells: list[Fraction]  # each cell's chance of being hit
    samples: int  # none, if it is exact

    @property
    def exact(self) -> bool:
        return not self.samples


class _Damage(NamedTuple):
    """All that one shot passes on to the next."""

    points: int
    struck: int  # a bit for each cell
    wounds: int
    hits: tuple[int, ...]
    charge: tuple[int, ...]
    ammo: tuple[int, ...]


def _faces(die: Die[int]) -> Faces:
    return tuple((outcome, weight) for outcome, weight in die.items() if weight)


@cache
def _to_hit(accuracy: int) -> Faces:
    return _faces(d(100).map(lambda roll: TO_HIT.index(outcome_of(roll, accuracy))).simplify())


@cache
def _at_most(most: int, sides: int) -> Faces:
    return _faces(d(sides).map(lambda roll: int(roll <= most)).simplify())


@cache
def _lanes(close: bool) -> Faces:
    return _faces(2 @ d(6) + 4 if close else 2 @ d(10))


@cache
def _rows(tops: tuple[int, ...]) -> Faces:
    return _faces(d(100).map(lambda roll: band_of(roll, list(tops))).simplify())


class _EveryWay(Rolls):
    """Gives one way for the throws to fall each time it is used, until it has given them all."""

    def __init__(self) -> None:
        super().__init__(seeded(0, "unused"))
        self.path: list[list[int]] = []  # for each throw, the face taken and how many it has
        self.depth = 0
        self.weight = self.out_of = 1

    def ways(self) -> Iterator[None]:
        while True:
            self.depth, self.weight, self.out_of = 0, 1, 1
            yield
            while self.path and self.path[-1][0] + 1 == self.path[-1][1]:
                self.path.pop()
            if not self.path:
                return
            self.path[-1][0] += 1

    def throw(self, faces: Faces) -> int:
        if self.depth == len(self.path):
            self.path.append([0, len(faces)])
        outcome, weight = faces[self.path[self.depth][0]]
        self.depth += 1
        self.weight *= weight
        self.out_of *= sum(each for _, each in faces)
        return outcome

    def to_hit(self, accuracy: int) -> ToHit:
        return TO_HIT[self.throw(_to_hit(accuracy))]

    def at_most(self, most: int, sides: int, purpose: str) -> bool:
        return self.throw(_at_most(most, sides)) == 1

    def lane(self, close: bool) -> int:
        return self.throw(_lanes(close))

    def lane_among(self, lanes: list[int], close: bool) -> int:
        return self.throw(tuple(face for face in _lanes(close) if face[0] in lanes))

    def row(self, tops: list[int], purpose: str) -> int:
        return self.throw(_rows(tuple(tops)))

    def pick(self, cells: list[int], purpose: str) -> int:
        return self.throw(tuple((cell, 1) for cell in cells))


class _TooMany(Exception):
    pass


class _Volley:
    def __init__(self, state: State, shots: Sequence[Shot], effort: int) -> None:
        self.state = state
        self.shots = shots
        self.target = state.units[shots[0].target]
        self.effort = effort
        self.left = effort
        self.batteries = _point_defence(state, shots)
        target = self.target
        self.start = _Damage(
            0, 0, target.wounds, tuple(target.hits), tuple(target.charge), tuple(target.ammo)
        )

    def unit(self, damage: _Damage) -> Unit:
        unit = copy_unit(self.target)
        unit.wounds, unit.charge, unit.ammo = damage.wounds, list(damage.charge), list(damage.ammo)
        unit.set_hits(list(damage.hits))
        return unit

    def fire(self, damage: _Damage, place: int, rolls: Rolls) -> _Damage:
        shot = self.shots[place]
        for _ in range(self.batteries[place]):
            if rolls.at_most(gunnery.intercepted_on(shot), 10, "point defence"):
                return damage
        outcome = rolls.to_hit(shot.accuracy)
        if outcome is MISS or shot.profile is AIR_BURST:
            return damage
        unit = self.unit(damage)
        done = strike(unit, attack_of(self.state.units[shot.unit], shot, outcome), rolls)
        struck = damage.struck | sum({1 << cell for cell, _ in done.cells})
        return _Damage(
            damage.points + done.points(),
            struck,
            unit.wounds,
            tuple(unit.hits),
            tuple(unit.charge),
            tuple(unit.ammo),
        )

    def after(self, damage: _Damage, place: int) -> Counter[_Damage]:
        rolls = _EveryWay()
        ways = []
        for _ in rolls.ways():
            self.left -= 1
            if self.left < 0:
                raise _TooMany
            if not self.left % 64:
                report(COUNTING, self.effort - self.left, self.effort)
            ways.append((self.fire(damage, place, rolls), rolls.weight, rolls.out_of))
        whole = lcm(*{out_of for _, _, out_of in ways})
        weights: Counter[_Damage] = Counter()
        for outcome, weight, out_of in ways:
            weights[outcome] += weight * whole // out_of
        return weights

    def ways_at_first(self, place: int) -> int:
        """How many ways a shot can go if it is the first. Counting them is not charged for."""
        left = self.left
        self.after(self.start, place)
        ways, self.left = left - self.left, left
        return ways

    def exactly(self) -> tuple[Die[int], list[_Damage]]:
        """A die whose outcomes are places in a list of damages."""
        places = {self.start: 0}
        die: Die[int] = Die([0])
        least = [self.ways_at_first(shot) for shot in range(len(self.shots))]
        for shot in range(len(self.shots)):
            damages, later = list(places), sum(least[shot + 1 :])
            branches: list[Die[int]] = []
            for place in die:
                weights = self.after(damages[place], shot)
                branches.append(
                    Die({places.setdefault(damage, len(places)): n for damage, n in weights.items()})
                )
                # Later shots may miss, so each damage so far is still there for every one of them.
                if len(places) * later > HOPELESS * self.left:
                    raise _TooMany
            die = Die(branches, times=die.quantities())
        return die, list(places)

    def sampled(self, samples: int) -> tuple[Die[int], list[_Damage]]:
        rolls = Rolls(seeded(0, "odds"))
        counts: Counter[_Damage] = Counter()
        for done in range(samples):
            report(SAMPLING, done, samples)
            damage = self.start
            for place in range(len(self.shots)):
                damage = self.fire(damage, place, rolls)
            counts[damage] += 1
        return Die(dict(enumerate(counts.values()))), list(counts)

    def knocks_out(self, damage: _Damage) -> bool:
        unit = self.unit(damage)
        return unit.is_wrecked() or unit.is_mission_killed()


def _point_defence(state: State, shots: Sequence[Shot]) -> list[int]:
    """The batteries on each shot, if the defenders spread them."""
    counts = [0] * len(shots)
    trial = copy_state(state)
    trial.salvo, trial.stopped = list(shots), []
    for side in state.sides:
        threats = interception.threats(trial, side.seat)
        for _, place in interception.share_out(trial, side.seat, spread=True):
            if threats[place].shot >= 0:
                counts[threats[place].shot] += 1
    return counts


def volley_odds(state: State, shots: Sequence[Shot], effort: int = QUICK) -> VolleyOdds:
    """For shots at one target. Where there are more than `effort` ways to work through, it samples."""
    volley, samples = _Volley(state, shots, effort), 0
    try:
        die, damages = volley.exactly()
    except _TooMany:
        samples = max(200, min(20_000, effort // len(shots) // 100 * 100))
        die, damages = volley.sampled(samples)
    struck: Counter[int] = Counter()
    knocked_out = 0
    for place, weight in die.items():
        struck[damages[place].struck] += weight
        knocked_out += weight * volley.knocks_out(damages[place])
    whole = die.denominator()
    return VolleyOdds(
        damage=distribution(die.map(lambda place: damages[place].points)),
        cripple=Fraction(knocked_out, whole),
        cells=[
            Fraction(sum(weight for cells, weight in struck.items() if cells >> cell & 1), whole)
            for cell in range(len(volley.target.hits))
        ],
        samples=samples,
    )


def fire_odds(state: State, fire: Fire, effort: int = QUICK) -> tuple[list[Shot], VolleyOdds]:
    """The shots of a legal declaration, with their accuracy's terms, and their odds. Nothing is spent."""
    shots = gunnery.declare(state, copy_unit(state.units[fire.unit]), fire, explained=True)
    return shots, volley_odds(state, shots, effort)
