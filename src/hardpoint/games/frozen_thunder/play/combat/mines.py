"""Minefields (4.8)."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import nukes
from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS, outcome_of
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import DamageDealt
from hardpoint.games.frozen_thunder.play.model.copies import copy_minefield
from hardpoint.games.frozen_thunder.play.model.parts import EXPLODE
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, LOW, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.ground import CITY, OFF_MAP, WATER, Ground
from hardpoint.games.frozen_thunder.play.turn import hiding
from hardpoint.geometry.hexes import label

DUMB: Final = "dumb"
SMART: Final = "smart"
COMMAND: Final = "command"
ACCURACY: Final = 80
AGAINST_GEAR: Final = 40
DAMAGE: Final = 6


def can_lie(ground: Ground, hex: int, sea: bool) -> bool:
    kind = ground.kind[hex]
    if kind == OFF_MAP:
        return False
    return kind == WATER or ground.is_shore(hex) if sea else kind != WATER and kind != CITY


def lay(state: State, flow: Flow, seat: int, hex: int, sea: bool) -> None:
    laid = can_lie(state.ground, hex, sea)
    if laid:
        field = Minefield(seat, state.sides[seat].team, SMART, sea, hex)
        field.live_from = state.round + 1
        state.mines = [*state.mines, field]
    events.tell(
        flow, "mines_laid", cite.MINES, {"seat": seat, "hex": label(hex), "sea": sea, "dud": not laid}
    )


def clear(state: State, flow: Flow, hex: int) -> None:
    for index in range(len(state.mines)):
        if state.mines[index].hex == hex:
            _clear(state, flow, index)


def _clear(state: State, flow: Flow, index: int) -> None:
    if not state.mines[index].cleared:
        hiding.reveal_mines(state, flow, index)
        _spend(state, index)
        events.tell(flow, "mines_cleared", cite.MINES, {"field": index, "hex": label(state.mines[index].hex)})


def _spend(state: State, index: int) -> None:
    field = copy_minefield(state.mines[index])
    field.cleared = True
    state.replace_mines(index, field)


def is_linked(state: State, team: int) -> bool:
    """Command mines need a command post to fire them."""
    return any(
        unit.team == team and unit.status == ACTIVE and unit.working(unit.design.posts)
        for unit in state.units
    )


def threatens(state: State, field: Minefield, unit: Unit, height: int) -> bool:
    """Whether a field would attack this unit if it came in at that height."""
    gait = unit.design.gait
    if field.cleared or state.round < field.live_from or (field.trigger != DUMB and field.team == unit.team):
        return False
    if field.trigger == COMMAND and not (field.armed and is_linked(state, field.team)):
        return False
    if gait is move_types.GRAV:
        return height == (SUBMERGED if field.sea else LOW)
    return gait.naval if field.sea else gait.ground and not gait.foot


def enter(state: State, flow: Flow, unit: Unit, height: int, face: int) -> None:
    """`face` is the one that leads into the hex."""
    gear = unit.working(unit.design.sweepers) > 0
    grav = unit.design.gait is move_types.GRAV
    for index in range(len(state.mines)):
        field = state.mines[index]
        if field.hex != unit.hex or not unit.on_map():
            continue
        if gear and grav and field.sea and height == LOW and unit.speed == 1:
            _clear(state, flow, index)  # with a towed sled
        elif threatens(state, field, unit, height):
            _attack(state, flow, index, unit, face, gear)
            if gear and not grav and unit.status == ACTIVE:
                _clear(state, flow, index)


def _attack(state: State, flow: Flow, index: int, unit: Unit, face: int, gear: bool) -> None:
    field = state.mines[index]
    hiding.reveal_mines(state, flow, index)
    accuracy = AGAINST_GEAR if gear else ACCURACY
    roll = flow.dice.roll(100, "mine attack")
    outcome = outcome_of(roll, accuracy)
    events.about(flow, "mine", cite.MINES, unit, {"accuracy": accuracy, "roll": roll, "hit": outcome != MISS})
    if outcome == MISS:
        return
    if field.nuclear:
        _spend(state, index)
        nukes.ground_burst(state, flow, field.hex, field.nuclear, field.seat, (unit.facing + face) % 6)
        return
    blow = DamageDealt(DAMAGE, EXPLODE, face)
    blow.direct = outcome == DIRECT_HIT
    blow.close = not gear
    casualties.suffer(state, flow, unit, blow, field.seat, "the mines", cite.MINES)
    casualties.settle(state, flow, unit)
