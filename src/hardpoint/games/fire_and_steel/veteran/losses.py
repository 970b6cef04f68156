"""What fire that is still to come will cost each side, in points."""

from hardpoint.games.fire_and_steel.play import fire
from hardpoint.games.fire_and_steel.play.model.state import IN_PLAY, State, Unit
from hardpoint.games.fire_and_steel.veteran.estimates import duel, marker_damage
from hardpoint.games.fire_and_steel.veteran.tasks import CONVOY_WORTH
from hardpoint.geometry.hexes import distance


def worth_of(unit: Unit) -> float:
    return CONVOY_WORTH if unit.piece.convoy else unit.piece.counter.cost + 5.0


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
