"""Fires aboard (4.6, 4.7): at the end of a round they are fought, then burn, then spread."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.actions import Douse
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import Report, condition, hurt
from hardpoint.games.frozen_thunder.play.damage.criticals import ignite
from hardpoint.games.frozen_thunder.play.model.orders import NOTHING
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.reporting import damage_fields, who

PUT_OUT: Final = 5  # on a d10
SPREADS: Final = 5  # on a d100


def attempts(state: State, unit: Unit) -> int:
    """One for each working Engineering space, and each active repair drone in its hex."""
    count = unit.working(unit.design.firefighters)
    for other in state.units:
        is_drone = other.design.firefighters and not other.design.cells
        if is_drone and other.team == unit.team and other.hex == unit.hex and other.in_action():
            count += other.wakes <= state.round
    return count


class FightFires(Step[State]):
    def __init__(self, unit: int, left: int) -> None:
        self.unit = unit
        self.left = left

    def run(self, state: State, flow: Flow) -> None:
        unit = state.units[self.unit]
        airless = unit.height == SUBMERGED or state.scenario.weather.vacuum
        unit.burning = NOTHING if airless else [cell for cell in unit.burning if unit.survives(cell)]
        if not unit.burning:
            return
        if self.left == 0:
            _burn(state, flow, unit)
            return
        flow.push(FightFires(self.unit, self.left - 1))
        if len(unit.burning) > 1 and unit.seat >= 0:
            flow.push(PickFire(unit.seat, unit.id))
        else:
            _douse(flow, unit, unit.burning[0])


class PickFire(Decision[State]):
    def __init__(self, seat: int, unit: int) -> None:
        super().__init__(seat)
        self.unit = unit

    def options(self, state: State, seat: int) -> list[Action]:
        unit = state.units[self.unit]
        options: list[Action] = []
        for index in unit.burning:
            cell = unit.design.cells[index]
            where = f"{'turret ' if cell.turret else ''}{cell.q},{cell.r}"
            text = f"{unit.name}: fight the fire in the {condition(unit, index)} {cell.part.name} at {where}"
            options.append(Douse(index, text))
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Douse)
        _douse(flow, state.units[self.unit], action.cell)


def _douse(flow: Flow, unit: Unit, cell: int) -> None:
    part = unit.design.cells[cell].part.name
    announce.needs(flow.dice, unit, f"fights the fire in its {part}", PUT_OUT, "puts it out")
    roll = flow.dice.roll(10, "firefighting")
    if roll <= PUT_OUT:
        unit.burning = [other for other in unit.burning if other != cell]
    flow.emit(cite.FIRES, events.FireFought(*who(unit), cell, part, roll, out=roll <= PUT_OUT))


def _burn(state: State, flow: Flow, unit: Unit) -> None:
    report = Report()
    for cell in unit.burning:
        hurt(unit, cell, 1, report)
    burnt_out = [cell for cell in unit.burning if not unit.survives(cell)]
    unit.burning = [cell for cell in unit.burning if unit.survives(cell)]
    before = len(unit.burning)
    for cell in burnt_out:
        for neighbour in unit.design.cells[cell].neighbours:
            if unit.survives(neighbour):
                doing = f"has a fire beside its {unit.design.cells[neighbour].part.name}"
                announce.needs(flow.dice, unit, doing, SPREADS, "spreads it there")
                if flow.dice.roll(100, "fire spreading aboard") <= SPREADS:
                    ignite(unit, neighbour)
    state.last_damage = state.round
    spread = len(unit.burning) - before
    flow.emit(cite.FIRES, events.Burned(*who(unit), **damage_fields(unit, report), spread=spread))
    casualties.settle(state, flow, unit)
