"""Bringing units onto the map (1.5): scatter, and the owner's choice of the nearest legal hex."""

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.actions import Answer, Ride
from hardpoint.games.frozen_thunder.play.model.copies import copy_minefield
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.reporting import dice_since, rolls_so_far, who
from hardpoint.games.frozen_thunder.play.turn import hiding
from hardpoint.games.frozen_thunder.play.turn.deployment import (
    Deploy,
    fields_to_place,
    hides_in,
    is_due,
    nearest_room,
    speed_range,
    to_write,
    zone_nearest,
    zone_of,
)
from hardpoint.geometry.hex_arcs import direction_toward
from hardpoint.geometry.hexes import STEPS, label, turns_between


class Call(Step[State]):
    """Ask for entry hexes, if any are wanted."""

    def __init__(self, emplacing: bool) -> None:
        self.emplacing = emplacing

    def run(self, state: State, flow: Flow) -> None:
        for side in state.sides:
            side.sealed = not (
                to_write(state, side, self.emplacing) or fields_to_place(state, side.seat, self.emplacing)
            )
        flow.push(Arrive(self.emplacing))
        if state.unsealed():
            flow.push(Deploy(self.emplacing))


class Arrive(Step[State]):
    def __init__(self, emplacing: bool) -> None:
        self.emplacing = emplacing

    def run(self, state: State, flow: Flow) -> None:
        for side in state.sides:
            for ride in side.entering.values():
                if isinstance(ride, Ride):
                    state.units[ride.unit].carrier, state.units[ride.unit].berth = ride.carrier, ride.berth
        arrivals = [unit for unit in state.units if is_due(state, unit, self.emplacing)]
        choices = [Land(unit.seat, unit.id, _arrive(state, flow, unit)) for unit in arrivals]
        for side in state.sides:
            side.entering = {}
            for index in fields_to_place(state, side.seat, self.emplacing):
                field = copy_minefield(state.mines[index])
                field.placed = True
                state.replace_mines(index, field)
        flow.push(LookAbout([unit.id for unit in arrivals]))
        for choice in reversed(choices):
            if len(choice.hexes) > 1:
                flow.push(choice)


class Land(Question):
    """A unit has scattered to where it cannot be, and these hexes are as near. It stands in the first."""

    def __init__(self, seat: int, unit: int, hexes: list[int]) -> None:
        super().__init__(seat, unit)
        self.hexes = hexes

    def options(self, state: State, seat: int) -> list[Action]:
        unit = state.units[self.unit]
        return [
            Answer("land", unit.id, hex, f"{unit.name}: arrive in {label(hex)}", {"hex": label(hex)})
            for hex in self.hexes
        ]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Answer)
        unit = state.units[self.unit]
        if action.value != unit.hex:
            unit.hex = action.value
            unit.facing = facing_on_arrival(state, unit)
            flow.emit(cite.DEPLOYMENT, events.Shifted(*who(unit)))


class LookAbout(Step[State]):
    def __init__(self, arrivals: list[int]) -> None:
        self.arrivals = arrivals

    def run(self, state: State, flow: Flow) -> None:
        for number in self.arrivals:
            if not state.units[number].hidden:
                hiding.stumble_on(state, flow, state.units[number])
        state.painted = {}


def _arrive(state: State, flow: Flow, unit: Unit) -> list[int]:
    """Returns the hexes among which its owner may choose."""
    entry = state.entries[unit.id]
    written = None if unit.seat == NOBODY else state.sides[unit.seat].entering.get(unit.id)
    first = rolls_so_far(flow)
    aimed = entry.at if written is None else written.hex
    unit.speed = speed_range(state, unit)[0] if written is None else written.speed
    unit.zone = 0 if unit.seat == NOBODY else zone_nearest(state, unit.seat, aimed)
    unit.hidden = hides_in(state, unit, aimed)
    unit.dug_in = entry.dug_in and (unit.hidden or not entry.need_not_hide)
    hexes = [aimed]
    if written is not None and not unit.hidden and not unit.design.move_type.fixed:
        hexes = nearest_room(state, unit, _scatter(state, flow, unit, aimed), aimed)
    unit.hex = hexes[0]
    unit.facing = facing_on_arrival(state, unit)
    unit.straight = 4
    unit.wakes = state.round + 1
    for each in [unit, *state.aboard(unit)]:
        each.status = ACTIVE
    dice = dice_since(flow, first)
    if unit.hidden:
        hiding_place = events.DeployedInHiding(
            unit.seat, *who(unit), label(aimed), unit.facing + 1, unit.speed, dice
        )
        flow.emit(cite.DEPLOYMENT, hiding_place, knowers=[unit.seat], hidden=True)
    else:
        event = events.Deployed(*who(unit), label(aimed), unit.facing + 1, unit.speed, dice)
        flow.emit(cite.DEPLOYMENT, event, reveals=True)
    return hexes


def _scatter(state: State, flow: Flow, unit: Unit, hex: int) -> int:
    dice = flow.dice
    if unit.design.move_type.flies:
        announce.flyer_scatters(dice, unit)
        total = dice.roll(10, "scatter, first die") + dice.roll(10, "scatter, second die")
        return zone_of(state, unit).scattered(hex, total - 11)
    announce.needs(dice, unit, "may scatter as it arrives", 5, "is on the spot")
    if dice.roll(10, "scatter") <= 5:
        return hex
    announce.direction(dice, unit, "scatters by a hex")
    return hex + STEPS[dice.roll(6, "direction of scatter") - 1]


def facing_on_arrival(state: State, unit: Unit) -> int:
    given = state.entries[unit.id].facing
    return _facing(state, unit) if given is None else given


def _facing(state: State, unit: Unit) -> int:
    """Toward the middle of the map; from the middle, toward the enemy; on rails, along them."""
    scenario = state.scenario
    goal = scenario.centre
    if unit.seat != NOBODY and zone_of(state, unit).central:
        goal = scenario.enemy_zones(unit.seat)[0].anchor
    wanted = 0 if goal == unit.hex else direction_toward(unit.hex, goal)
    if unit.design.move_type is not move_types.TRAIN:
        return wanted
    rails = [side for side in range(6) if state.ground.rails[unit.hex] >> side & 1] or [wanted]
    return min([(abs(turns_between(wanted, side)), side) for side in rails])[1]
