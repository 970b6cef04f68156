"""How a battle stands, and what the fire still to come will cost each side, as numbers."""

from typing import Final

from hardpoint.games.fire_and_steel.play import fire
from hardpoint.games.fire_and_steel.play.model.state import (
    DELIVERED,
    IN_PLAY,
    INITIATIVE,
    MOVEMENT,
    State,
    Unit,
)
from hardpoint.games.fire_and_steel.play.objectives import holds_ground
from hardpoint.games.fire_and_steel.play.victory import convoy_count
from hardpoint.games.fire_and_steel.veteran import tasks
from hardpoint.games.fire_and_steel.veteran.errands import has_ground_mode
from hardpoint.games.fire_and_steel.veteran.estimates import duel, marker_damage
from hardpoint.geometry.hexes import distance

OWN_VOLLEY: Final = 0.8  # the worth of a BattleFrame's fire as it moves, beside that in the Combat Phase
NEVER: Final = 9.0  # turns
# The names of the numbers in `outlook`, each with a large value for it. SIDE comes twice, and then CLOCK.
SIDE: Final = {
    **{"units": 100.0, "strength": 100.0, "frames": 100.0, "holders": 6.0, "webbed": 30.0, "shelter": 100.0},
    **{"hits marked": 20.0, "fire to come": 20.0, "fire in place": 20.0, "fire after moving": 50.0},
    **{"flags held": 50.0, "flags safe": 50.0, "flags near": 50.0},
    **{"points": 200.0, "late points": 200.0, "enough points": 1.0, "captures": 1.0, "captured": 1.0},
    **{"convoy": 1.0, "trucks to spare": 2.0, "convoy's turns to spare": 4.0},
}
CLOCK: Final = {"moving": 1.0, "beginning": 1.0, "initiative": 1.0, "first turn": 1.0, "time gone": 1.0}


def outlook(state: State, team: int) -> list[float]:
    moving, beginning = state.phase is MOVEMENT, state.phase is INITIATIVE
    return [
        *_side(state, team),
        *_side(state, 1 - team),
        float(moving),
        float(beginning),
        0.0 if not beginning else 1.0 if state.initiative == team else -1.0,
        float(state.turn <= 1),
        time_gone(state),
    ]


def time_gone(state: State) -> float:
    """From 0 to 1, by the turns or by the points, whichever is running out."""
    target = max(state.scenario.aims[0].points, state.scenario.aims[1].points)
    return min(1.0, max(state.turn / state.scenario.turns, max(state.points) / target if target else 0.0))


def strength(state: State, team: int) -> float:
    total = 0.0
    for unit in state.sides[team]:
        if unit.status is IN_PLAY:
            total += worth_of(unit) * (1.0 - unit.damage / unit.piece.counter.dots)
    return total


def turns_to(state: State, team: int, hex: int) -> float:
    least = NEVER
    for unit in state.sides[team]:
        if unit.hex == hex and holds_ground(unit):
            return 0.0
        if unit.able and has_ground_mode(unit):
            turns = (distance(unit.hex, hex) + 0.5) / max(1, unit.ratings.speed)
            least = min(least, turns + 1.0 if unit.airfoil else turns)
    return least


def _side(state: State, team: int) -> list[float]:
    sight = state.scenario.field.sight
    units = frames = holders = webbed = reach = shelter = 0.0
    coming = hits_marked(state, team)
    marked = total_loss(state, coming)
    for unit in state.sides[team]:
        if unit.status is not IN_PLAY:
            continue
        worth, dots = worth_of(unit), unit.piece.counter.dots
        units += worth
        frames += worth * (dots - unit.damage) / dots if unit.battleframe else 0.0
        holders += float(has_ground_mode(unit))
        webbed += worth * min(unit.web + unit.old_web, dots) / dots
        if unit.able:
            if not unit.reacted:
                aim(state, unit, coming)
            reach += _after_moving(state, unit)
            if not unit.airfoil:
                shelter += worth * sight.cover_in(unit.hex, infantry=unit.infantry)
    fire, pending = total_loss(state, coming), state.phase is MOVEMENT
    return [
        *[units, strength(state, team), frames, min(holders, 6.0), webbed, shelter],
        *[marked, fire if pending else 0.0, 0.0 if pending else fire, reach],
        *_mission(state, team),
    ]


def _after_moving(state: State, unit: Unit) -> float:
    """The best volley that a move could bring it, wherever the lines of sight may run."""
    most = 0.0
    for enemy in state.sides[1 - unit.seat]:
        if enemy.exposed:
            hexes = max(0, distance(unit.hex, enemy.hex) - unit.ratings.speed * 3 // 4)
            cover = state.scenario.field.sight.cover_in(enemy.hex, infantry=enemy.infantry)
            volley = duel(unit, enemy).volley(hexes, cover)
            most = max(most, loss(enemy, volley * (1.0 + OWN_VOLLEY if unit.battleframe else 1.0)))
    return most


def _mission(state: State, team: int) -> list[float]:
    """The objectives that it will hold at the turn's end, its points, and its convoy."""
    scenario = state.scenario
    held = safe = near = 0.0
    for number, hex in enumerate(scenario.flags):
        own, theirs = turns_to(state, team, hex), turns_to(state, 1 - team, hex)
        if own == 0.0 < theirs or (state.holders[number] == team and not theirs == 0.0 < own):
            held += 1.0
            safe += min(1.0, max(0.0, theirs - 0.7))
        near += 1.0 / (1.0 + own)
    wanted, worth = scenario.aims[team], tasks.objective_worth(state)
    points = state.points[team] + held * scenario.objective_points if wanted.points else 0.0
    return [
        *[worth * held, worth * safe, worth * near],
        *[points, points * time_gone(state), float(0 < wanted.points <= points)],
        *[float(wanted.capture), held / len(scenario.flags) if wanted.capture else 0.0],
        *_convoy(state, team),
    ]


def _convoy(state: State, team: int) -> list[float]:
    """Whether it has one, the Trucks that it can spare, and the turns that it can."""
    wanted = state.scenario.aims[team]
    if not wanted.deliver:
        return [0.0, 0.0, 0.0]
    owed = wanted.deliver - convoy_count(state, team, DELIVERED)
    turns = [
        distance(unit.hex, tasks.nearest(unit.hex, wanted.exits)) / max(1, unit.ratings.speed)
        for unit in state.sides[team]
        if unit.piece.convoy and unit.status is IN_PLAY
    ]
    needed = min(NEVER, sorted(turns)[owed - 1]) if 0 < owed <= len(turns) else 0.0
    return [1.0, float(len(turns) - owed), state.scenario.turns - state.turn - needed]


def worth_of(unit: Unit) -> float:
    return tasks.CONVOY_WORTH if unit.piece.convoy else unit.piece.counter.cost + 5.0


def loss(unit: Unit, damage: float) -> float:
    """What this much Damage, on average, takes from a unit. The nearer its end, the more is wasted."""
    dots = unit.piece.counter.dots
    left = dots - unit.damage
    share = damage / left
    share = share - share * share / 4.0 if share < 2.0 else 1.0
    return worth_of(unit) * share * (left / dots + 0.3 + 0.7 * share) / 2.0


def total_loss(state: State, coming: list[float]) -> float:
    total = 0.0
    for unit in state.units:
        if coming[unit.piece.index] > 0.0 and unit.status is IN_PLAY:
            total += loss(unit, coming[unit.piece.index])
    return total


def hits_marked(state: State, team: int) -> list[float]:
    """The Damage to expect on each unit from this side's Hit markers."""
    coming, earlier = [0.0] * len(state.units), [0] * len(state.units)
    for hit in state.hits:
        target = state.units[hit.target]
        if target.seat != team:
            coming[hit.target] += marker_damage(hit, target, earlier[hit.target])
            earlier[hit.target] += 1
    return coming


def aim(state: State, unit: Unit, coming: list[float]) -> None:
    """Add the unit's volley to what is `coming` to the target that it would hurt most."""
    best, damage, most = None, 0.0, 0.0
    for enemy in state.sides[1 - unit.seat]:
        cover = fire.cover(state, unit, enemy) if enemy.exposed else None
        if cover is not None:
            index, volley = enemy.piece.index, duel(unit, enemy).volley(distance(unit.hex, enemy.hex), cover)
            gain = loss(enemy, coming[index] + volley) - loss(enemy, coming[index])
            if gain > most:
                best, damage, most = index, volley, gain
    if best is not None:
        coming[best] += damage
