"""Buying a legal and sensible force for a seat that brings none."""

from collections import Counter
from collections.abc import Sequence

from hardpoint.engine.dice import Dice
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.scenario_specs import Placement, ScenarioSpec
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.movement import move_types

TRIES = 12
GROUND_SHARE = 8  # one part in this many of a large budget
LARGE_BUDGET = 500


def suits(workshop: Workshop, key: str, scenario: ScenarioSpec) -> bool:
    """Whether a unit is allowed, and would be of use."""
    spec, design, weather = workshop.units[key], workshop.design(key), scenario.weather
    if spec.type in scenario.forbid or ("artillery" in spec.traits and "artillery" in scenario.forbid):
        return False
    if (weather.vacuum and design.combustion) or (design.move_type.foot and weather.radiation >= 2):
        return False
    if design.move_type.ground and weather.radiation >= 3 and not design.sealed:
        return False
    feeds = [feed for weapon in design.weapons if weapon.attacks for feed in weapon.feeds]
    return design.reloads is None and any(not (weather.vacuum and feed.ammo.needs_air) for feed in feeds)


def buy(
    workshop: Workshop, roster: Sequence[str], budget: int, scenario: ScenarioSpec, dice: Dice
) -> list[Placement]:
    """From a roster of one design, as many as the budget allows. From any other, the best of a few tries."""
    if len(roster) == 1:
        price = workshop.design(roster[0]).price()
        return [Placement(unit=roster[0], count=max(1, 100 * budget // price) if price else 1)]
    designs = [workshop.design(key) for key in roster if suits(workshop, key, scenario)]
    tries = [_one_force(designs, 100 * budget, dice) for _ in range(TRIES)]
    best = max(tries, key=lambda force: sum(design.price() for design in force))
    return [Placement(unit=key, count=count) for key, count in Counter(design.key for design in best).items()]


def _one_force(designs: list[Design], budget: int, dice: Dice) -> list[Design]:
    """A tank that can carry things, more tanks, a few ground vehicles, and squads for the bays."""
    force: list[Design] = []
    left = budget

    def add(choices: list[Design], keep: int = 0) -> bool:
        nonlocal left
        affordable = [design for design in choices if 0 < design.price() <= left - keep]
        if affordable:
            force.append(dice.pick(affordable, "purchase"))
            left -= force[-1].price()
        return bool(affordable)

    tanks = [design for design in designs if design.move_type is move_types.GRAV]
    vehicles = [design for design in designs if design.move_type.vehicle and design.move_type.ground]
    squads = [design for design in designs if design.move_type.foot]
    reserved = budget // GROUND_SHARE if budget >= 100 * LARGE_BUDGET and vehicles else 0
    add([design for design in tanks if design.bays or design.cargo or design.grapples], budget // 3)
    while add(tanks, reserved):
        pass
    for _ in range(sum(len(design.bays) for design in force) // 2):
        add(squads)
    while add(vehicles if reserved or not force else []) or add(tanks):
        pass
    while sum(design.move_type.foot for design in force) < sum(len(design.bays) for design in force) and add(
        squads
    ):
        pass
    return force
