"""How a side stands against its strongest rival, as the numbers from which a network tells who will win."""

import math
from typing import Final

from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row
from hardpoint.content.objectives.aims import A_WIN, Task
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, RESERVE
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.games.frozen_thunder.play.turn import missions, victory
from hardpoint.games.frozen_thunder.veteran import aims, morale, worth
from hardpoint.games.frozen_thunder.veteran.exchange import Fighter, Figure, empty_field
from hardpoint.geometry.hexes import distance

FORCE: Final = columns(
    "points, value, armed, staying power, ammunition, firepower, strength, unseen, overshooting, "
    "harm to come, knock-outs to come, guns to fire"
)
AIMS: Final = columns("aims, area away, streak, ward's health, quarry's health")
OUTLOOK_COLUMNS: Final = [
    *each("own", FORCE + AIMS),
    *each("rival", FORCE + AIMS),
    *columns("lead, late lead, edge, early edge, time gone, lull, gap, size"),
    *columns("mission's points, mission unfinished, secret missions, hold the field, other rivals"),
]
FAR: Final = 30  # hexes


class Force:
    """One team's sums."""

    def __init__(self, state: State, team: int) -> None:
        self.team = team
        self.points = victory.combat_points(state, team)
        self.value = self.armed = self.unseen = self.firepower = self.loaded = self.overshooting = 0
        self.toughness = 0
        self.staying = self.ammunition = self.harm = self.knock_outs = 0.0

    def strength(self) -> float:
        """By the square law: what it can deal, times what it can take."""
        return math.sqrt(float(self.firepower * self.toughness))


def write_outlook(state: State, side: Side, row: Row) -> None:
    """Sums are shares of half of all the units' value, so that a battle of any size looks alike."""
    scenario, worth_in_all = state.scenario, 0
    for entry in state.entries:
        worth_in_all += entry.value
    scale = max(1.0, worth_in_all / 2.0)
    forces = [Force(state, team) for team in range(max(scenario.teams) + 1)]
    gap = _look_ahead(state, _count(state, forces), forces, side.team)
    own = rival = forces[side.team]
    for force in forces:
        if force is not own and (rival is own or force.points + force.value > rival.points + rival.value):
            rival = force
    both = max(1.0, own.strength() + rival.strength())
    for name, force in [("own", own), ("rival", rival)]:
        _write_force(row.under(name), force, scale, both, max(1, own.firepower + rival.firepower))
        if state.progress:
            _write_aims(row.under(name), state, force.team)
    bonus, gone = missions.bonus(state, side), state.round / scenario.round_limit
    lead, edge = (own.points + bonus - rival.points) / scale, (own.strength() - rival.strength()) / both
    row.fill("lead", [lead, lead / (abs(lead) + 0.1) * gone, edge, edge * (1.0 - gone), gone])
    row.put("lull", min(1.0, (state.round - state.last_damage) / scenario.quiet_limit))
    row.put("gap", gap / FAR)
    row.put("size", math.log(scale) / 5.0 - 1.0)
    row.put("mission's points", bonus / scale)
    row.mark("mission unfinished", morale.is_unfinished(state, side))
    row.mark("secret missions", any(scenario.missions))
    row.mark("hold the field", scenario.hold_the_field)
    row.put("other rivals", (len(forces) - 2) / 2)


def _count(state: State, forces: list[Force]) -> list[Fighter]:
    """Returns those that are in sight."""
    seen: list[Fighter] = []
    for unit in state.units:
        if unit.team == NOBODY or (unit.status is not ACTIVE and unit.status is not RESERVE):
            continue
        force, fighter, value = forces[unit.team], Fighter(state, unit), state.entries[unit.id].value
        force.value += value
        force.staying += math.sqrt(float(value * fighter.staying))
        if fighter.guns:
            force.armed += value
            force.toughness += fighter.staying
            force.ammunition += math.sqrt(value * worth.ammunition(state, unit))
        for gun in fighter.guns:
            force.firepower += gun.points
            force.loaded += gun.points if gun.ready <= PHASES else 0
        if unit.in_action() and not unit.hidden:
            seen.append(fighter)
        else:
            force.unseen += value
    return seen


def _look_ahead(state: State, seen: list[Fighter], forces: list[Force], team: int) -> int:
    """Each ends the round as ordered, or else holds its course, and fires at the nearest enemy.

    Returns the least distance between the team and an enemy.
    """
    field, gap = empty_field(state), FAR
    figures = [Figure(field, fighter, fighter.unit.order, PHASES) for fighter in seen]
    harms = [0.0] * len(state.units)
    for figure in figures:
        unit, nearest, least = figure.unit, figure, 0
        for other in figures:
            if other.unit.team != unit.team:
                away = distance(unit.hex, other.unit.hex)
                if nearest is figure or away < least:
                    nearest, least = other, away
        if nearest is not figure:
            harms[nearest.unit.id] += figure.harm_to(nearest)
            gap = min(gap, least) if unit.team == team else gap
    for figure in figures:
        unit = figure.unit
        force, value = forces[unit.team], state.entries[unit.id].value
        force.harm += value * min(harms[unit.id], 1.5)
        force.knock_outs += value * worth.knock_out(harms[unit.id])
        force.overshooting += value if worth.overshoots(state, unit) else 0
    return gap


def _write_force(row: Row, force: Force, scale: float, strength: float, firepower: int) -> None:
    """`strength` and `firepower` are both sides' together."""
    shares = [force.points / scale, force.value / scale, force.armed / scale, force.staying / scale]
    shares += [2.0 * force.ammunition / scale, force.firepower / firepower, force.strength() / strength]
    shares += [force.unseen / scale, force.overshooting / scale, 4.0 * force.harm / scale]
    row.fill("points", [*shares, 8.0 * force.knock_outs / scale, force.loaded / max(1, force.firepower)])


def _write_aims(row: Row, state: State, team: int) -> None:
    """An aim counts by its worth, and one that wins the battle counts fully."""
    objectives, total, away, ward, quarry = state.scenario.stakes.objectives, 0.0, 0.0, 0.0, 0.0
    plan = aims.plan_of(state, team)
    for aim in plan.aims:
        weight = math.sqrt(min(1.0, max(0, aim.worth) / A_WIN))
        total += weight
        if aim.task is Task.PROTECT:
            ward = max(ward, weight * _health(state, list(aim.units)))
        elif aim.task is Task.DESTROY:
            quarry = max(quarry, weight * _health(state, list(aim.units)))
        elif aim.task is not Task.AVOID and aim.task is not Task.SPARE:
            away = max(away, weight * _nearest(state, list(aim.units), plan.hexes(aim)) / 10)
    streak = 0
    for area, holder in objectives.streaks:
        if holder == team:
            streak = max(streak, objectives.streak(state.progress, area, team))
    row.fill("aims", [total / 2.0, away, streak / 3, ward, quarry])


def _health(state: State, numbers: list[int]) -> float:
    total = 0.0
    for number in numbers:
        if not missions.is_knocked_out(state.units[number]):
            total += worth.health(state.units[number])
    return total / max(1, len(numbers))


def _nearest(state: State, numbers: list[int], hexes: list[int]) -> int:
    least = FAR
    for number in numbers:
        unit = state.units[number]
        if unit.in_action() and not unit.hidden:
            here = unit.hex if unit.order is None or unit.order.end < 0 else unit.order.end
            for hex in hexes:
                least = min(least, distance(here, hex))
    return least
