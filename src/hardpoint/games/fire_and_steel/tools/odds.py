"""Exact odds of an attack, from the same arithmetic that play uses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from typing import Annotated

import typer
from icepool import Die, d

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.making import make_counter, problems
from hardpoint.games.fire_and_steel.play import gunnery
from hardpoint.games.fire_and_steel.play.model.counters import (
    WEAPON_NAMES,
    Counter,
    Mode,
    MoveType,
    Ratings,
    Weapon,
)
from hardpoint.plugin.odds import Odds, distribution

MOST = 30  # for a rating typed as a flag


class RedFlag(StrEnum):
    ARMOR = "armor"
    DAMAGE = "damage"


@dataclass(frozen=True)
class Shot:
    """One weapon's fire at one target. `earlier` Hits are already waiting on that target."""

    weapon: Weapon
    to_hit: int
    range: int
    silhouette: int
    armor: int
    cover: int = 0
    battleframe: bool = False
    two_dice: bool = False
    red: bool = False
    pierce: bool = False
    earlier: int = 0


@cache
def _hits(to_hit: int, penalty: int, two_dice: bool) -> Die[int]:
    die: Die[int] = d(gunnery.DIE).highest(2) if two_dice else d(gunnery.DIE)
    rolled: Die[int] = (die + penalty).map(
        lambda roll: 1 + _hits(to_hit - roll, penalty, two_dice) if gunnery.hits(roll, to_hit) else 0
    )
    return rolled.simplify()


def hits_scored(shot: Shot) -> Die[int]:
    if not gunnery.in_range(shot.weapon, shot.range):
        return Die([0])
    return _hits(shot.to_hit, gunnery.range_penalty(shot.weapon, shot.range), shot.two_dice)


def _silhouette(shot: Shot, number: int) -> int:
    earlier = shot.earlier + number
    return gunnery.silhouette(shot.silhouette, shot.battleframe, shot.cover, earlier, shot.weapon)


@lru_cache(maxsize=2048)
def _damage_of(shot: Shot, hits: int) -> Die[int]:
    if hits == 0:
        return Die([0])
    armor = gunnery.armor(shot.armor, shot.weapon, pierce=shot.pierce)
    worth = gunnery.damage(red=shot.red, pierce=shot.pierce)
    strike: Die[int] = d(gunnery.DIE).map(lambda roll: worth if gunnery.beats(roll, armor) else 0)
    rating = _silhouette(shot, hits - 1)
    last: Die[int] = d(gunnery.DIE).map(lambda roll: strike if gunnery.beats(roll, rating) else 0)
    return _damage_of(shot, hits - 1) + last


@lru_cache(maxsize=512)
def damage_done(shot: Shot) -> Die[int]:
    """Not capped by the target's steps."""
    return hits_scored(shot).map(lambda hits: _damage_of(shot, hits))


def volley_done(shots: Sequence[Shot], earlier: int = 0) -> Die[int]:
    """Several weapons at one target in one step, where each one's Hits wear the Silhouette for the next."""
    if not shots:
        return Die([0])
    first = replace(shots[0], earlier=shots[0].earlier + earlier)
    return hits_scored(first).map(
        lambda hits: _damage_of(first, hits) + volley_done(shots[1:], earlier + hits)
    )


def working(shot: Shot) -> list[str]:
    if not gunnery.in_range(shot.weapon, shot.range):
        return [f"Range {shot.range} is too far for {WEAPON_NAMES[shot.weapon]}."]
    penalty = gunnery.range_penalty(shot.weapon, shot.range)
    added = f", adding {penalty} to each roll for range" if penalty else ""
    lines = [f"To Hit {shot.to_hit}{added}{', on the higher of two dice' if shot.two_dice else ''}"]
    met = [str(_silhouette(shot, number)) for number in range(min(4, hits_scored(shot).max_outcome()))]
    if met:
        causes = [f"{shot.silhouette} printed"] + [f"+{shot.cover} cover"] * bool(shot.cover)
        causes += [f"−{shot.earlier} for waiting Hits"] * bool(shot.earlier)
        causes += ["halved"] * (shot.weapon is Weapon.MELEE)
        lines.append(f"Hits meet Silhouette {', '.join(met)} ({', '.join(causes)})")
    armor = gunnery.armor(shot.armor, shot.weapon, pierce=shot.pierce)
    lines.append("A Death Web ignores Armor" if shot.weapon is Weapon.WEB else f"Strikes meet Armor {armor}")
    if shot.red:
        lines.append(f"Red number, taken as {'two off the Armor' if shot.pierce else 'two Damage'}")
    if shot.weapon is Weapon.WEB and shot.battleframe:
        lines.append("A BattleFrame recovers after the same step of the next turn")
    return lines


Rating = Annotated[int | None, typer.Option(min=0, max=MOST, help="In place of the unit's own.")]
UnitFlag = Annotated[str | None, typer.Option(help="A stock id, or a unit file.")]
ModeFlag = Annotated[str | None, typer.Option(help="The side of the counter, if not its first.")]
DamageFlag = Annotated[int, typer.Option(min=0, help="Steps that the unit has already lost.")]


def odds_command(
    to_hit: Rating = None,
    silhouette: Rating = None,
    armor: Rating = None,
    cover: Annotated[int, typer.Option(min=0, max=MOST, help="What terrain adds to the Silhouette.")] = 0,
    battleframe: Annotated[bool, typer.Option("--battleframe", help="The target is a BattleFrame.")] = False,
    weapon: Annotated[Weapon, typer.Option(case_sensitive=False)] = Weapon.LASER,
    distance: Annotated[int, typer.Option("--range", min=0, max=200, help="In hexes.")] = 0,
    red: Annotated[
        RedFlag | None, typer.Option(case_sensitive=False, help="The number is red, and is used this way.")
    ] = None,
    opportunity: Annotated[
        bool, typer.Option("--opportunity", help="Opportunity Fire: two dice, unless a BattleFrame fires.")
    ] = False,
    attacker: UnitFlag = None,
    attacker_mode: ModeFlag = None,
    attacker_damage: DamageFlag = 0,
    target: UnitFlag = None,
    target_mode: ModeFlag = None,
    target_damage: DamageFlag = 0,
) -> Odds:
    """The Damage that one weapon does, not capped by the target's steps."""
    firer = _unit("attacker", attacker, attacker_mode, attacker_damage)
    victim = _unit("target", target, target_mode, target_damage)
    is_red = red is not None
    if firer is not None and to_hit is None:
        to_hit, is_red = firer.to_hit(weapon), is_red or firer.ratings.is_red(weapon)
    if victim is not None:
        silhouette = victim.ratings.silhouette if silhouette is None else silhouette
        armor = victim.ratings.armor if armor is None else armor
    if to_hit is None:
        raise InputError("give --to-hit, or an --attacker")
    if silhouette is None or (armor is None and weapon is not Weapon.WEB):
        raise InputError("give --silhouette and --armor, or a --target")
    title = WEAPON_NAMES[weapon] + (f" from {firer.counter.name}" if firer else "")
    title += (f" on {victim.counter.name}" if victim else "") + (f" at range {distance}" if distance else "")
    notes = []
    if cover and any(unit and unit.mode.move_types[0] is MoveType.AIRFOIL for unit in (firer, victim)):
        cover, notes = 0, ["No cover counts to or from an Airfoil."]
    if weapon is Weapon.MELEE and firer and victim and victim.flies() and not firer.flies():
        to_hit, notes = 0, ["Only a unit with Flight can make a Melee attack on another."]
    best = is_red and gunnery.best_to_pierce(armor or 0, weapon, gunnery.RED_BONUS)
    shot = Shot(
        weapon,
        to_hit,
        distance,
        silhouette,
        armor or 0,
        cover,
        battleframe=battleframe or (victim is not None and victim.counter.battleframe),
        two_dice=opportunity and not (firer is not None and firer.counter.battleframe),
        red=is_red,
        pierce=best if red is None else red == RedFlag.ARMOR and weapon is not Weapon.WEB,
    )
    others = {"hits": distribution(hits_scored(shot))}
    return Odds(title, distribution(damage_done(shot)), notes + working(shot), others)


@dataclass(frozen=True)
class _Named:
    counter: Counter
    mode: Mode
    ratings: Ratings

    def flies(self) -> bool:
        return self.mode.move_types[0] in (MoveType.HOVER, MoveType.AIRFOIL)

    def to_hit(self, weapon: Weapon) -> int:
        if not self.ratings.to_hit(weapon):
            armed = [arm.weapon for arm in self.ratings.arms]
            hint = f"Choose a --weapon from: {', '.join(armed)}." if armed else "It is unarmed."
            raise InputError(f"{self.counter.name} has no {WEAPON_NAMES[weapon]}. {hint}")
        return self.ratings.to_hit(weapon)


def _unit(flag: str, source: str | None, mode: str | None, damage: int) -> _Named | None:
    if source is None:
        if mode is not None or damage:
            raise InputError(f"--{flag}-mode and --{flag}-damage describe the unit named by --{flag}")
        return None
    spec = catalogue().counter(source)
    if found := problems(spec):
        raise InputError(f"{source}: {found[0]}")
    counter = make_counter(spec)
    modes = {folded(side.name): side for side in counter.modes}
    if mode is not None and folded(mode) not in modes:
        raise unknown("mode", mode, [side.name for side in counter.modes])
    if damage >= counter.dots:
        raise InputError(f"--{flag}-damage: {damage} would destroy {counter.name}")
    side = counter.modes[0] if mode is None else modes[folded(mode)]
    return _Named(counter, side, side.steps[damage])
