"""Exact odds of an Attack, from the same arithmetic that play uses."""

from fractions import Fraction
from typing import Annotated

import typer
from icepool import Die, d

from hardpoint.base.errors import InputError, unknown
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.play.gunnery import DIE, OPEN_GROUND, Changes, Shot, saves_on
from hardpoint.games.battlechrome.play.hits import Hits, usual_hits
from hardpoint.games.battlechrome.play.model.parts import System, names
from hardpoint.games.battlechrome.play.model.state import Pilot
from hardpoint.games.battlechrome.play.model.table import ACCURACY, Attack, Bonus, Frame
from hardpoint.plugin.odds import Odds, distribution


def through(shot: Shot) -> dict[int, Fraction]:
    """The points of Damage, or of Web, that get through, before any are lost to the size of a pile."""
    if shot.fails():
        return {0: Fraction(1)}
    totals = [_all_hits(usual_hits(shot, count)) for count in range(shot.shots + 1)]
    one: Die[int] = d(DIE).map(lambda roll: int(shot.hits_on(roll)))
    hits: Die[int] = shot.shots @ one
    if shot.has_rerolls:
        hits = hits.map(lambda count: count - shot.rerolls(count)[0] + sum(shot.rerolls(count)) @ one)
    return distribution(hits.map(lambda count: totals[count]))


def _all_hits(hits: Hits) -> Die[int]:
    total: Die[int] = Die([0])
    for hit in range(hits.count):
        damage: Die[int] = Die([hits.damage(hit).total])
        for _, versus, stopped in hits.saves(hit):
            damage -= Die([stopped if saves_on(roll, versus) else 0 for roll in range(1, DIE + 1)])
        total += damage.map(lambda points: max(0, points))
    return total


def odds_command(
    attacker: Annotated[str, typer.Option(help="A stock id, or a unit file.")],
    weapon: Annotated[str, typer.Option(help="One of the attacker's weapons.")],
    target: Annotated[str, typer.Option(help="A stock id, or a unit file.")],
    distance: Annotated[int, typer.Option("--range", min=0, help="In Terrain cards.")],
    defense: Annotated[list[str] | None, typer.Option(help="A defence that the target Engages.")] = None,
    point_blank: Annotated[
        Bonus | None, typer.Option(case_sensitive=False, help="The bonus to take at Range 0.")
    ] = None,
) -> Odds:
    """The Damage that gets through, with Passive Systems in play and no Terrain or Action cards."""
    shooter, victim = _ready(attacker, 0), _ready(target, 1)
    armed = [system for system in shooter.offline if system.weapon is not None]
    attack = Attack(0, _take(shooter, armed, weapon, "weapon"), 1, distance)
    guards = [system for system in victim.offline if system.defence is not None]
    attack.defences = [_take(victim, guards, name, "defence") for name in defense or []]
    if point_blank is not None:
        if distance != 0:
            raise InputError("--point-blank is a bonus for --range 0 only")
        attack.point_blank = ACCURACY if attack.weapon.webs else point_blank
    shot = Shot(Changes(attack, shooter.frame, named=True), victim.frame, distance, OPEN_GROUND, OPEN_GROUND)
    by, on = shooter.frame.design.name, victim.frame.design.name
    title = f"{by}'s {attack.system.name} on {on} at Range {distance}"
    lines = working(shot)
    if distance == 0 and point_blank is None:
        lines.append("No Point Blank bonus is counted: choose one with --point-blank.")
    if attack.weapon.webs:
        return Odds(title, {0: Fraction(1)}, lines, others={"web": through(shot)})
    return Odds(title, through(shot), lines)


def working(shot: Shot) -> list[str]:
    if shot.fails():
        too_far = f"Range {shot.range} is not one of its Ranges."
        return ["The Attack is cancelled." if shot.cancelled else too_far]
    shots = f", with {shot.shots} shots" if shot.shots > 1 else ""
    shots += ", and re-rolls" if shot.has_rerolls else ""
    first = arithmetic(usual_hits(shot, 1).damage(0).terms)
    return [
        f"To Hit: {arithmetic(shot.to_hit.terms)}{shots}",
        f"{'A lone' if shot.shots > 1 else 'A'} hit: {first}",
    ]


def _ready(unit: str, seat: int) -> Pilot:
    design = catalogue().design(unit)
    pilot = Pilot(Frame(seat, seat, design), [], [], design.systems.copy())
    pilot.deploy_passives()
    return pilot


def _take(pilot: Pilot, unused: list[System], name: str, what: str) -> System:
    """Take the named System out of `unused`, so that each card is Engaged only once."""
    frame = pilot.frame
    try:
        wanted = catalogue().system(name).name
    except InputError:
        raise unknown(what, name, names(unused) or names(frame.design.systems)) from None
    for system in unused:
        if system.name == wanted:
            if not frame.can_use(system):
                raise InputError(
                    f"{wanted} has Mass {system.mass}, over the Integrity of {frame.design.name}"
                )
            unused.remove(system)
            return system
    left = ", ".join(names(unused)) or "none"
    raise InputError(f"{frame.design.name} has no {wanted} left to Engage as a {what}. It has: {left}")
