"""For the ace: who is ahead, judged as a turn begins and again before its Combat Phase."""

from typing import Any, Final

from hardpoint.engine.actions import Action
from hardpoint.engine.judge import Judge
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.fire_and_steel.play import fire, gunnery
from hardpoint.games.fire_and_steel.play.actions import Move
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget, CombatPhase
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.movement import END, Movement
from hardpoint.games.fire_and_steel.play.scenario import NOBODY
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.games.fire_and_steel.play.state import IN_PLAY, INITIATIVE, MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.turn import ChooseOrder
from hardpoint.games.fire_and_steel.play.victory import holds_ground
from hardpoint.games.fire_and_steel.veteran.errands import CONVOY_WORTH, has_ground_mode, objective_worth
from hardpoint.games.fire_and_steel.veteran.estimates import duel, per_strike
from hardpoint.geometry.hexes import distance

WEIGHTS: Final = {
    "points": 0.00587,
    "points, late": 0.0252,
    "units": 0.000375,
    "steps": 0.0342,
    "webbed": -0.0118,
    "fire to come": 0.0572,
    "fire next turn": 0.0422,
    "fire after moving": -0.00656,
    "objectives": 0.00928,
    "objectives out of reach": 0.0199,
    "nearness": 0.00707,
    "shelter": -0.000173,
    "initiative": 0.269,
}
HEXES_TRIED: Final = 5
ONWARD_TRIED: Final = 3
OWN_VOLLEY: Final = 0.8  # the worth of a BattleFrame's fire as it moves, beside that in the Combat Phase


class ScenarioJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__(WEIGHTS, iterations=48, looks=1)
        self.be_wary(0.6, ["units", "steps", "webbed"], ["fire to come", "fire next turn"])

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, CombatPhase | ChooseOrder)

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """Of some hundreds of moves, those of the unit in hand that look best before anyone replies."""
        if isinstance(decision, ChooseTarget | RedNumber):
            return []  # the veteran works these out, and a few rolls cannot do better
        if not isinstance(decision, Movement):
            return options
        if not isinstance(usual, Move) and usual is not END:
            return []
        moves = _moves_of(options, usual.unit.index if isinstance(usual, Move) else NOBODY)
        best = self._likeliest(state, moves, HEXES_TRIED)
        if isinstance(usual, Move) and state.moving not in (NOBODY, usual.unit.index):
            # The veteran never moves a unit on, once it has stopped to fire.
            best = self._likeliest(state, _moves_of(options, state.moving), ONWARD_TRIED) + best
        aim = state.scenario.aims[seat]
        may_rest = not aim.deliver and not aim.capture  # one turn's look cannot see the time running out
        return [*best, END] if may_rest and options[0] is END else best

    def _likeliest(self, state: State, moves: list[Move], count: int) -> list[Action]:
        trial = state.copy()
        worths = [self._at_a_glance(trial, move) for move in moves]
        order = sorted(range(len(moves)), key=lambda at: -worths[at])
        return [moves[at] for at in order[:count]]

    def _at_a_glance(self, state: State, move: Move) -> float:
        unit = state.units[move.unit.index]
        start, unit.hex = unit.hex, move.to
        worth = self.lead(state, unit.seat, [0, 1])
        if unit.battleframe and not unit.fired and state.phase == MOVEMENT:
            coming = [0.0] * len(state.units)
            _aim(state, unit, coming)
            worth += OWN_VOLLEY * self.weights[self.names.index("fire to come")] * _toll(state, coming)
        unit.hex = start
        return worth

    def features(self, state: State, team: int) -> list[float]:
        sight = state.scenario.field.sight
        units = steps = webbed = reach = shelter = 0.0
        coming = _hits_marked(state, team)
        for unit in state.sides[team]:
            if unit.status != IN_PLAY:
                continue
            worth, dots = _worth(unit), unit.piece.counter.dots
            units += worth
            steps += worth * (dots - unit.damage) / dots
            webbed += worth * min(unit.web + unit.old_web, dots) / dots
            if unit.able:
                if not unit.reacted:
                    _aim(state, unit, coming)
                reach += _after_moving(state, unit)
                if not unit.airfoil:
                    shelter += worth * sight.shelter(unit.hex, unit.infantry)
        toll, pending = _toll(state, coming), state.phase == MOVEMENT
        points = float(state.points[team])
        late = points * max(state.turn / state.scenario.turns, _share_of_target(state))
        return [
            *[points, late, units, steps, webbed, toll if pending else 0.0, 0.0 if pending else toll, reach],
            *_objectives(state, team),
            *[shelter, float(state.phase == INITIATIVE and state.initiative == team)],
        ]


def _moves_of(options: list[Action], unit: int) -> list[Move]:
    """One unit's, or everyone's if it is NOBODY. A convoy is left to the veteran."""
    return [
        option
        for option in options
        if isinstance(option, Move) and not option.unit.convoy and unit in (NOBODY, option.unit.index)
    ]


def _worth(unit: Unit) -> float:
    return CONVOY_WORTH if unit.piece.convoy else unit.piece.counter.cost + 5.0


def _share_of_target(state: State) -> float:
    target = max(state.scenario.aims[0].points, state.scenario.aims[1].points)
    return min(1.0, max(state.points) / target) if target else 0.0


def _loss(unit: Unit, damage: float) -> float:
    """What this much Damage, on average, takes from a unit. The nearer its end, the more is wasted."""
    dots = unit.piece.counter.dots
    left = dots - unit.damage
    share = damage / left
    share = share - share * share / 4.0 if share < 2.0 else 1.0
    return _worth(unit) * share * (left / dots + 0.3 + 0.7 * share) / 2.0


def _toll(state: State, coming: list[float]) -> float:
    total = 0.0
    for unit in state.units:
        if coming[unit.piece.index] > 0.0 and unit.status == IN_PLAY:
            total += _loss(unit, coming[unit.piece.index])
    return total


def _hits_marked(state: State, team: int) -> list[float]:
    """The Damage to expect on each unit from this side's Hit markers."""
    coming, earlier = [0.0] * len(state.units), [0] * len(state.units)
    for hit in state.hits:
        target = state.units[hit.target]
        if target.seat != team:
            met = gunnery.silhouette(
                target.ratings.silhouette, target.battleframe, hit.cover, earlier[hit.target], hit.weapon
            )
            strike = per_strike(target.ratings.armor, hit.weapon, hit.red)
            coming[hit.target] += strike * gunnery.faces_beating(met) / gunnery.DIE
            earlier[hit.target] += 1
    return coming


def _aim(state: State, unit: Unit, coming: list[float]) -> None:
    """Add the unit's volley to what is `coming` to the target that it would hurt most."""
    best, harm, most = NOBODY, 0.0, 0.0
    for enemy in state.sides[1 - unit.seat]:
        cover = fire.cover(state, unit, enemy, False) if enemy.exposed else BLOCKED
        if cover != BLOCKED:
            index, volley = enemy.piece.index, duel(unit, enemy).volley(distance(unit.hex, enemy.hex), cover)
            gain = _loss(enemy, coming[index] + volley) - _loss(enemy, coming[index])
            if gain > most:
                best, harm, most = index, volley, gain
    if best != NOBODY:
        coming[best] += harm


def _after_moving(state: State, unit: Unit) -> float:
    """The best volley that a move could bring it, wherever the lines of sight may run."""
    most = 0.0
    for enemy in state.sides[1 - unit.seat]:
        if enemy.exposed:
            hexes = max(0, distance(unit.hex, enemy.hex) - unit.ratings.speed * 3 // 4)
            cover = state.scenario.field.sight.shelter(enemy.hex, enemy.infantry)
            volley = duel(unit, enemy).volley(hexes, cover)
            most = max(most, _loss(enemy, volley * (1.0 + OWN_VOLLEY if unit.battleframe else 1.0)))
    return most


def _objectives(state: State, team: int) -> list[float]:
    """Those that it will hold at the turn's end, those of them that are safe, and how near it is to all."""
    held = safe = near = 0.0
    for number, hex in enumerate(state.scenario.objectives):
        own, theirs = _turns_to(state, team, hex), _turns_to(state, 1 - team, hex)
        if own == 0.0 < theirs or (state.holders[number] == team and not theirs == 0.0 < own):
            held += 1.0
            safe += min(1.0, max(0.0, theirs - 0.7))
        near += 1.0 / (1.0 + own)
    worth = objective_worth(state)
    return [worth * held, worth * safe, worth * near]


def _turns_to(state: State, team: int, hex: int) -> float:
    least = 9.0
    for unit in state.sides[team]:
        if unit.hex == hex and holds_ground(unit):
            return 0.0
        if unit.able and has_ground_mode(unit):
            turns = (distance(unit.hex, hex) + 0.5) / max(1, unit.ratings.speed)
            least = min(least, turns + 1.0 if unit.airfoil else turns)
    return least
