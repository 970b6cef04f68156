"""The odds of a shot that is on the table."""

from icepool import Die

from hardpoint.games.fire_and_steel.play import fire, gunnery
from hardpoint.games.fire_and_steel.play.model.counters import Weapon
from hardpoint.games.fire_and_steel.play.model.state import State, Unit
from hardpoint.games.fire_and_steel.tools.odds import Shot, damage_done
from hardpoint.geometry.hexes import distance


def shot_at(state: State, unit: Unit, weapon: Weapon, target: Unit, *, jump: bool = False) -> Shot:
    """A red number is taken in whichever way does more."""
    red = unit.ratings.is_red(weapon)
    return Shot(
        weapon,
        unit.ratings.to_hit(weapon),
        distance(unit.hex, target.hex),
        target.ratings.silhouette,
        target.ratings.armor,
        fire.cover(state, unit, target, jump=jump) or 0,
        battleframe=target.battleframe,
        two_dice=fire.rolls_two_dice(state, unit),
        red=red,
        pierce=red and gunnery.best_to_pierce(target.ratings.armor, weapon, target.dots_left()),
        earlier=state.hits_on(target),
    )


def chance_of(damage: Die[int], at_least: int = 1) -> str:
    ways = sum(quantity for outcome, quantity in damage.items() if outcome >= at_least)
    chance = ways / damage.denominator()
    return "<1%" if 0 < chance < 0.005 else f"{chance:.0%}"


def badge(shot: Shot) -> str:
    return chance_of(damage_done(shot))
