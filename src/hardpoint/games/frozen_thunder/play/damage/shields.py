"""Flicker shields, deflectors and all-round shields, which meet an attack in that order."""

from typing import Final

from hardpoint.games.frozen_thunder.play.combat.rolls import Rolls
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack, Report
from hardpoint.games.frozen_thunder.play.model.template import FRONT
from hardpoint.games.frozen_thunder.play.model.unit import NO_SHIELDS, SHIELDS, Unit, changed

FLICKER_EACH: Final = 5
FLICKER_MOST: Final = 60


def are_up(unit: Unit) -> bool:
    if unit.saving and unit.at_half_power():
        return False
    return not unit.faults & NO_SHIELDS and not unit.is_mission_killed() and unit.can_power(SHIELDS)


def could_be_raised(unit: Unit) -> bool:
    """If they were given the power."""
    return not unit.faults & NO_SHIELDS and unit.working(unit.design.generators + unit.design.flickers) > 0


def flicker_chance(unit: Unit) -> int:
    return min(FLICKER_EACH * unit.working(unit.design.flickers), FLICKER_MOST)


def covers(unit: Unit, generator: int, face: int | None) -> bool:
    if not unit.works(unit.design.generators[generator]):
        return False
    if generator >= unit.design.deflectors:
        return True
    return face == (unit.deflectors[generator] if unit.deflectors else FRONT)


def strength(unit: Unit, face: int | None) -> int:
    """The points that would be absorbed on a face. With no face, only all-round shields count."""
    points = 0
    if unit.charge and are_up(unit):
        for generator in range(len(unit.charge)):
            if covers(unit, generator, face):
                points += (unit.charge[generator] + 1) // 2
    return points


def absorb(unit: Unit, attack: Attack, rolls: Rolls, report: Report) -> int:
    """The points that get through."""
    points = attack.points
    if not are_up(unit):
        return points
    chance = flicker_chance(unit)
    if chance:
        unit.draw_power(SHIELDS)
        if rolls.at_most(chance, 100, "flicker shield"):
            report.flickered = True
            return 0
    for generator in range(len(unit.charge)):
        if points > 0 and covers(unit, generator, attack.face):
            unit.draw_power(SHIELDS)
            points -= _drain(unit, generator, points, attack.family, report)
    report.absorbed = attack.points - points
    return points


def _drain(unit: Unit, generator: int, points: int, family: str, report: Report) -> int:
    cell = unit.design.generators[generator]
    halves_a_point = 1 if family and unit.design.cells[cell].tuned == family else 2
    charge = unit.charge[generator]
    absorbed = min(points, (charge + halves_a_point - 1) // halves_a_point)
    unit.charge = changed(unit.charge, generator, max(0, charge - absorbed * halves_a_point))
    if unit.charge[generator] == 0:
        unit.hits = changed(unit.hits, cell, 1)
        report.burnt_out.append(cell)
    return absorbed
