"""Telling people who roll real dice whose each one is, what it is for, and what it needs."""

from hardpoint.engine.dice import Dice
from hardpoint.engine.log import Rule
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.gunnery import DIE
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPON_NAMES, Weapon
from hardpoint.games.fire_and_steel.play.model.state import State, Unit


def initiative(dice: Dice, state: State, *, again: bool) -> None:
    names, attacker = state.scenario.names, state.scenario.attacker
    rolling = "After a tie, both sides roll again" if again else "Both sides roll"
    bonus = "" if attacker is None else f", with 1 added for {names[attacker]} as the Attacker"
    why = f"{rolling} for turn {state.turn}'s Initiative: the higher wins{bonus}."
    dice.announce(why, [(name, DIE) for name in names])


def to_hit(
    dice: Dice, rule: Rule, firer: Unit, weapon: Weapon, target: Unit, under: int, *, two_dice: bool
) -> None:
    if weapon is MELEE:
        attack = f"attacks {target.piece.name} {'by Kata' if rule is cite.KATA else 'in Melee'}"
    else:
        attack = f"fires its {WEAPON_NAMES[weapon]} at {target.piece.name}"
    needed = "any roll" if under > DIE else "only a 1" if under == 2 else f"{under - 1} or less"
    both = ", on the higher die" if two_dice else ""
    dice.announce(f"{firer.piece.name} {attack}: {needed} Hits{both}.", [("", DIE)] * (2 if two_dice else 1))


def against(dice: Dice, firer: Unit, weapon: Weapon, target: Unit, what: str, rating: int) -> None:
    """`what` is the rating's name: Silhouette or Armor."""
    needed = f"only a {DIE}" if rating + 1 == DIE else f"{rating + 1} or more"
    effect = "does Damage" if what == "Armor" else "strikes"
    hit = f"{firer.piece.name}'s {WEAPON_NAMES[weapon]} Hit"
    dice.announce(f"{hit} meets {target.piece.name}'s {what}: {needed} {effect}.")
