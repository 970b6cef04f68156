"""Who can fire at whom, and rolling To Hit."""

from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Flow
from hardpoint.games.fire_and_steel.play import announcing, events, gunnery
from hardpoint.games.fire_and_steel.play.model.counters import (
    MELEE,
    MISSILE,
    WEAPON_NAMES,
    WEB,
    Armament,
    Weapon,
)
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, Hit, State, Unit
from hardpoint.geometry.hexes import distance


def cover(state: State, firer: Unit, target: Unit, *, jump: bool = False) -> int | None:
    """What terrain adds to the target's Silhouette. None if there is no line of sight."""
    air = firer.airfoil or target.airfoil
    return state.scenario.field.sight.cover(firer.hex, target.hex, air, target.infantry, jump=jump)


def bears(firer: Unit, arm: Armament, target: Unit, hexes: int) -> bool:
    """Whether a weapon could score a Hit at this range, given a line of sight."""
    return hexes < arm.too_far and (arm.weapon is not MELEE or firer.flies() or not target.flies())


def can_fire(state: State, firer: Unit, arm: Armament, target: Unit) -> bool:
    return (
        target.exposed
        and bears(firer, arm, target, distance(firer.hex, target.hex))
        and cover(state, firer, target) is not None
    )


def fires_in_powerjump(weapon: Weapon) -> bool:
    return weapon is WEB or weapon is MISSILE


def powerjump_helps(state: State, firer: Unit, target: Unit) -> bool:
    """A Powerjump is made over a hex that blocks the line or gives the target cover."""
    jumping = cover(state, firer, target, jump=True)
    return jumping is not None and jumping != cover(state, firer, target)


def rolls_two_dice(state: State, firer: Unit) -> bool:
    return state.phase is MOVEMENT and not firer.battleframe


def shoot(
    state: State, flow: Flow, rule: Rule, firer: Unit, weapon: Weapon, target: Unit, *, jump: bool = False
) -> None:
    """Roll until a Miss, or until no roll could Hit. Each Hit's roll comes off the To Hit number."""
    hexes, covered = distance(firer.hex, target.hex), cover(state, firer, target, jump=jump) or 0
    penalty = gunnery.range_penalty(weapon, hexes)
    to_hit, red = firer.ratings.to_hit(weapon), firer.ratings.is_red(weapon)
    purpose = f"{firer.piece.name}: {WEAPON_NAMES[weapon]} To Hit" if flow.recording else "To Hit"
    rolls: list[events.ToHitRoll] = []
    while gunnery.can_hit(to_hit, penalty):
        two_dice = rolls_two_dice(state, firer)
        if flow.dice.real:
            announcing.to_hit(flow.dice, rule, firer, weapon, target, to_hit - penalty, two_dice=two_dice)
        dice = [flow.dice.roll(gunnery.DIE, purpose)]
        if two_dice:
            dice.append(flow.dice.roll(gunnery.DIE, purpose))
        roll = max(dice[0], dice[-1]) + penalty
        if flow.recording:
            rolls.append(events.ToHitRoll(dice, to_hit, gunnery.hits(roll, to_hit)))
        if not gunnery.hits(roll, to_hit):
            break
        to_hit -= roll
        state.hits.append(Hit(firer.piece.index, target.piece.index, weapon, red, covered))
    if flow.recording:
        by, at, hits = firer.piece.tag, target.piece.tag, len([one for one in rolls if one.hit])
        fired = events.Fired(firer.seat, by, at, weapon, red, hexes, penalty, covered, rolls, hits)
        fired.edges = firer.ratings.edges_in(weapon.value)
        flow.emit(rule, fired)
