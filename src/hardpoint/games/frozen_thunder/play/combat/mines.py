"""Minefields (4.8)."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import nukes
from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS, outcome_of
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack
from hardpoint.games.frozen_thunder.play.model.copies import copy_minefield
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.parts import EXPLODE
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield, Trigger
from hardpoint.games.frozen_thunder.play.model.state import State, Trip
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, LOW, SUBMERGED, Unit, changed
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.movement.terrain import CITY, OFF_MAP, WATER
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.games.frozen_thunder.play.turn import hiding
from hardpoint.geometry.hexes import label

ACCURACY: Final = 80
AGAINST_GEAR: Final = 40
DAMAGE: Final = 6


def can_lie(ground: Ground, hex: int, sea: bool) -> bool:
    terrain = ground.terrain[hex]
    if terrain is OFF_MAP:
        return False
    return terrain is WATER or ground.is_shore(hex) if sea else terrain is not WATER and terrain is not CITY


def lay(state: State, flow: Flow, seat: int, hex: int, sea: bool, layer: int = NOBODY) -> None:
    laid = can_lie(state.ground, hex, sea)
    if laid:
        field = Minefield(seat, state.sides[seat].team, Trigger.SMART, sea, hex)
        field.live_from, field.layer = state.round + 1, layer
        state.mines = [*state.mines, field]
    flow.emit(cite.MINES, events.MinesLaid(seat, label(hex), sea, dud=not laid))


def arm_those_left_behind(state: State) -> None:
    """What a mine layer drops is safe until it leaves the hex (8.1)."""
    for index, field in enumerate(state.mines):
        if field.layer != NOBODY and not any(
            unit.id == field.layer and unit.hex == field.hex and unit.on_map() for unit in state.units
        ):
            armed = copy_minefield(field)
            armed.layer = NOBODY
            state.replace_mines(index, armed)


def cut_path(state: State, flow: Flow, hex: int) -> None:
    """Shells and bombs clear land mines only."""
    for index in range(len(state.mines)):
        if state.mines[index].hex == hex and not state.mines[index].sea:
            _clear(state, flow, index)


def sweep(state: State, flow: Flow, unit: Unit) -> None:
    """A sweeper sets off the mines in its hex, but takes its own side's back aboard if it has room (8.1)."""
    for index in range(len(state.mines)):
        field = state.mines[index]
        if field.hex != unit.hex or field.cleared:
            continue
        store = _room_for(unit, field)
        if store is None:
            _clear(state, flow, index)
        else:
            hiding.reveal(state, flow, unit)
            hiding.reveal_mines(state, flow, index)
            _spend(state, index)
            unit.ammo = changed(unit.ammo, store, unit.ammo[store] + 1)
            flow.emit(cite.MINES, events.MinesRecovered(*who(unit), index))


def _room_for(unit: Unit, field: Minefield) -> int | None:
    if field.team == unit.team and not field.nuclear:
        for index, store in enumerate(unit.design.stores):
            fits = store.ammo.family == "mine" and store.ammo.sea == field.sea
            if fits and unit.works(store.cell) and unit.ammo[index] < store.count:
                return index
    return None


def _clear(state: State, flow: Flow, index: int) -> None:
    if not state.mines[index].cleared:
        hiding.reveal_mines(state, flow, index)
        _spend(state, index)
        flow.emit(cite.MINES, events.MinesCleared(index, label(state.mines[index].hex)))


def _spend(state: State, index: int) -> None:
    field = copy_minefield(state.mines[index])
    field.cleared = True
    state.replace_mines(index, field)


def is_linked(state: State, team: int) -> bool:
    """Command mines need a command post to fire them."""
    return any(
        unit.team == team and unit.status is ACTIVE and unit.working(unit.design.posts)
        for unit in state.units
    )


def threatens(state: State, field: Minefield, unit: Unit, height: int) -> bool:
    """Whether a field would attack this unit if it came in at that height."""
    return field.armed and could_attack(state, field, unit, height)


def could_attack(state: State, field: Minefield, unit: Unit, height: int) -> bool:
    """Whatever its secret orders are."""
    move_type = unit.design.move_type
    if (
        field.cleared
        or state.round < field.live_from
        or field.layer != NOBODY
        or (field.trigger is not Trigger.DUMB and field.team == unit.team)
    ):
        return False
    if field.trigger is Trigger.COMMAND and not is_linked(state, field.team):
        return False
    if move_type is move_types.GRAV:
        return height == (SUBMERGED if field.sea else LOW)
    return move_type.naval if field.sea else move_type.ground and not move_type.foot


def enter(state: State, flow: Flow, unit: Unit, height: int, face: int) -> None:
    """`face` is the one that leads into the hex."""
    gear = unit.working(unit.design.sweepers) > 0
    grav = unit.design.move_type is move_types.GRAV
    for index in range(len(state.mines)):
        field = state.mines[index]
        if field.hex != unit.hex or not unit.on_map():
            continue
        if gear and grav and field.sea and height == LOW and unit.speed == 1:
            _clear(state, flow, index)  # with a towed sled
        elif threatens(state, field, unit, height):
            if field.trigger is Trigger.COMMAND:
                owner = state.sides[field.seat]
                owner.trips = [*owner.trips, Trip(index, unit.id, face)]
            else:
                set_off(state, flow, index, unit, face)


def set_off(state: State, flow: Flow, index: int, unit: Unit, face: int) -> None:
    """A plough that lives through it has cut a path."""
    gear = unit.working(unit.design.sweepers) > 0
    _attack(state, flow, index, unit, face, gear)
    if gear and unit.design.move_type is not move_types.GRAV and unit.status is ACTIVE:
        _clear(state, flow, index)


def _attack(state: State, flow: Flow, index: int, unit: Unit, face: int, gear: bool) -> None:
    field = state.mines[index]
    hiding.reveal_mines(state, flow, index)
    accuracy = AGAINST_GEAR if gear else ACCURACY
    announce.needs(flow.dice, unit, "runs into a minefield", accuracy, "is a hit on it")
    roll = flow.dice.roll(100, "mine attack")
    outcome = outcome_of(roll, accuracy)
    flow.emit(cite.MINES, events.MinesAttacked(*who(unit), accuracy, roll, hit=outcome is not MISS))
    if outcome is MISS:
        return
    if field.nuclear:
        _spend(state, index)
        nukes.ground_burst(state, flow, field.hex, field.nuclear, field.seat, (unit.facing + face) % 6)
        return
    attack = Attack(DAMAGE, EXPLODE, face)
    attack.direct = outcome is DIRECT_HIT
    attack.close = not gear
    casualties.suffer(state, flow, unit, attack, field.seat, "the mines", cite.MINES)
    casualties.settle(state, flow, unit)
