"""Who can fire at whom, and rolling To Hit."""

from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Flow
from hardpoint.games.fire_and_steel.play import events, gunnery
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, MISSILE, WEAPON_NAMES, WEB
from hardpoint.games.fire_and_steel.play.model.state import Hit, State, Unit
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.geometry.hexes import distance


def cover(state: State, firer: Unit, target: Unit, jump: bool) -> int:
    """What terrain adds to the target's Silhouette, or BLOCKED."""
    air = firer.airfoil or target.airfoil
    return state.scenario.field.sight.cover(firer.hex, target.hex, air, jump, target.infantry)


def bears(firer: Unit, weapon: int, target: Unit, hexes: int) -> bool:
    """Whether a weapon could score a Hit at this range, given a line of sight."""
    return hexes <= firer.ratings.ranges[weapon] and (weapon != MELEE or firer.flies() or not target.flies())


def can_fire(state: State, firer: Unit, weapon: int, target: Unit, jump: bool) -> bool:
    return (
        target.exposed
        and (not jump or fires_in_powerjump(weapon))
        and bears(firer, weapon, target, distance(firer.hex, target.hex))
        and cover(state, firer, target, jump) != BLOCKED
    )


def fires_in_powerjump(weapon: int) -> bool:
    return weapon in (WEB, MISSILE)


def powerjump_helps(state: State, firer: Unit, target: Unit) -> bool:
    """A Powerjump is made over a hex that blocks the line or gives the target cover."""
    jumping = cover(state, firer, target, True)
    return jumping != BLOCKED and jumping != cover(state, firer, target, False)


def shoot(state: State, flow: Flow, firer: Unit, weapon: int, target: Unit, jump: bool, rule: Rule) -> None:
    """Roll until a Miss, or until no roll could Hit. Each Hit's roll comes off the To Hit number."""
    hexes = distance(firer.hex, target.hex)
    penalty = gunnery.range_penalty(weapon, hexes)
    shelter = cover(state, firer, target, jump)
    to_hit = firer.ratings.to_hit[weapon]
    purpose = f"{firer.piece.name}: {WEAPON_NAMES[weapon]} To Hit" if flow.recording else "To Hit"
    rolls: list[events.Attempt] = []
    while gunnery.can_hit(to_hit, penalty):
        dice = [flow.dice.roll(gunnery.DIE, purpose)]
        if firer.reacted:
            dice.append(flow.dice.roll(gunnery.DIE, purpose))
        roll = max(dice) + penalty
        if flow.recording:
            rolls.append((dice, to_hit, gunnery.hits(roll, to_hit)))
        if not gunnery.hits(roll, to_hit):
            break
        to_hit -= roll
        state.hits.append(
            Hit(firer.piece.index, target.piece.index, weapon, firer.ratings.red[weapon], shelter)
        )
    if flow.recording:
        events.shot(flow, rule, firer, weapon, target, penalty, shelter, rolls)
