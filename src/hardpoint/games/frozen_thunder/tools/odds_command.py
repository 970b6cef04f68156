"""`hardpoint odds frozen-thunder`: one unit's fire at another, over open ground."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

import typer

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.frozen_thunder.content.carried import cell_key
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.play.actions import Fire
from hardpoint.games.frozen_thunder.play.combat import gunnery, sight
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.scenario import Entry, Scenario, Support
from hardpoint.games.frozen_thunder.play.model.state import Shot, State, meeting
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.turn import muster
from hardpoint.games.frozen_thunder.tools.odds import THOROUGH, volley_odds
from hardpoint.geometry.hex_map import HexMap
from hardpoint.plugin.odds import Odds

FURTHEST = 98


class Cover(StrEnum):
    CLEAR = "clear"
    WOODS = "light-woods"
    CITY = "city"


def odds_command(
    attacker: Annotated[str, typer.Option(help="A stock id, or a unit file.")],
    target: Annotated[str, typer.Option(help="A stock id, or a unit file.")],
    distance: Annotated[int, typer.Option("--range", min=0, max=FURTHEST, help="In hexes.")],
    face: Annotated[
        int, typer.Option(min=1, max=6, help="The target's face: 1 is its front, then clockwise.")
    ] = 1,
    weapon: Annotated[
        list[str] | None,
        typer.Option(help="A weapon, which is taken to bear. By default, all that bear ahead."),
    ] = None,
    ammo: Annotated[str, typer.Option(help="The ammunition to fire, if not the strongest.")] = "",
    terrain: Annotated[Cover, typer.Option(case_sensitive=False, help="Of the target's hex.")] = Cover.CLEAR,
    stationary: Annotated[bool, typer.Option("--stationary", help="The target is at speed 0.")] = False,
) -> Odds:
    """The points that reach components, the chance to cripple, and each cell's chance of being hit."""
    state = firing_range(_design(attacker), _design(target), distance, face - 1, terrain.value)
    shooter, victim = state.units
    victim.speed = 0 if stationary else victim.top_speed()
    shots, lines = _shots(state, _chosen(shooter, weapon or []), bool(weapon), folded(ammo))
    title = f"{shooter.name} on {victim.name}'s {FACES[face - 1]} at range {distance}"
    if not shots:
        return Odds(
            title, {0: Fraction(1)}, [*lines, "No weapon can fire."], chances={"cripple": Fraction(0)}
        )
    odds = volley_odds(state, shots, THOROUGH)
    if victim.design.batteries and any(gunnery.intercepted_on(shot) for shot in shots):
        lines.append("The target spreads its point defence over the missiles.")
    if odds.samples:
        lines.append(
            f"Too many outcomes to count: {odds.samples} volleys were sampled. Fewer weapons give exact odds."
        )
    cells = {
        f"hit on {cell.part.name} at {cell_key(cell)}": chance
        for cell, chance in zip(victim.design.cells, odds.cells, strict=True)
    }
    return Odds(title, odds.damage, lines, exact=odds.exact, chances={"cripple": odds.cripple, **cells})


def _design(source: str) -> Design:
    return catalogue().design(source)


def firing_range(attacker: Design, target: Design, distance: int, face: int, terrain: str = "clear") -> State:
    """The attacker faces north at the target, which shows it that face."""
    chart = HexMap("Range", 1, distance + 1, "clear")
    chart.terrain[chart.at(0, 0)] = terrain
    scenario = Scenario(
        "Range", ["Attacker", "Target"], [0, 1], Ground(chart, frozen=False, scars={}, cuts=[])
    )
    scenario.entries = [Entry(attacker, attacker.name, 0), Entry(target, target.name, 1)]
    scenario.support = [Support(0, 0, [], [])] * 2
    state = muster.initial_state(scenario)
    state.round = state.phase = 1
    state.bearings = {meeting(0, 1): 0, meeting(1, 0): 3}
    for unit, row in zip(state.units, (distance, 0), strict=True):
        unit.status, unit.hex = ACTIVE, chart.at(0, row)
    state.units[1].facing = (3 - face) % 6
    return state


def _chosen(unit: Unit, names: list[str]) -> list[int]:
    """A name is a weapon's own, its label, or its component's. Each use takes the next of that name.

    A weapon that is called exactly that comes before one that is only of that kind.
    """
    design = unit.design
    armed = [index for index, weapon in enumerate(design.weapons) if weapon.attacks]
    chosen: list[int] = []
    for name in names:
        matches = [index for index in armed if folded(name) in _names(design, index)]
        if not matches:
            raise unknown(
                "weapon", name, [design.weapons[index].name for index in armed] or ["(it has none)"]
            )
        if not (unused := [index for index in matches if index not in chosen]):
            raise InputError(f"{unit.name} has no further {name}: each weapon fires once")
        chosen.append(min(unused, key=lambda index: folded(design.weapons[index].name) != folded(name)))
    return chosen or armed


def _names(design: Design, index: int) -> list[str]:
    weapon = design.weapons[index]
    names = [weapon.name, weapon.name.rstrip(" 0123456789"), weapon.family]
    if design.cells:
        cell = design.cells[weapon.cells[0]]
        names += [cell.label, cell.part.name, cell.part.code]
    return [folded(name) for name in names if name]


def _shots(state: State, chosen: list[int], turned: bool, ammo: str) -> tuple[list[Shot], list[str]]:
    shooter, victim = state.units
    loaded = [feed.ammo.key for index in chosen for feed in shooter.design.weapons[index].feeds]
    if ammo and ammo not in loaded:
        raise unknown("ammunition", ammo, loaded)
    shots: list[Shot] = []
    lines: list[str] = []
    short = shooter.is_stretched()
    for index in gunnery.strongest_first(state, shooter, chosen) if short else chosen:
        weapon = shooter.design.weapons[index]
        shooter.facing = -weapon.direction % 6 if turned else 0
        aim = gunnery.Aim(state, shooter, victim)
        fire = Fire(shooter.id, shooter.name, victim.id, victim.name, [index])
        fire.ammo = ammo if any(feed.ammo.key == ammo for feed in weapon.feeds) else ""
        fire.face = (3 - victim.facing) % 6
        feed = gunnery.feed_for(state, shooter, weapon, fire.ammo, aim.range)
        if aim.range > (reach := weapon.reach if feed is None else feed.range):
            lines.append(f"{weapon.name}: out of range, which is {reach}")
        elif not sight.bears(shooter, weapon, 0):
            lines.append(f"{weapon.name}: does not bear")
        elif feed is None or not aim.can_hit(weapon, feed):
            lines.append(f"{weapon.name}: has no shot")
        elif not gunnery.is_ready(state, shooter, index):
            lines.append(f"{weapon.name}: {'has no power or control to spare' if short else 'has no shot'}")
        else:
            volley = gunnery.declare(state, shooter, fire, explained=True)
            shots += volley
            for shot, times in Counter(volley).items():
                what = f"{f'{times} × ' if times > 1 else ''}{shot.points}-point {shot.profile}"
                lines.append(f"{weapon.name}: {what}, accuracy {arithmetic(shot.terms)}")
    return shots, lines
