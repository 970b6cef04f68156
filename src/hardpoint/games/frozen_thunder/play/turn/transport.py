"""Squads in bays, drones in hangars, and loads in tow: getting on and getting off."""

from typing import Final

from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, LOW, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.terrain import WATER
from hardpoint.games.frozen_thunder.play.reporting import who

ROUNDS_INTO_A_BAY: Final = 4


def free_bay(
    design: Design, bays: list[int], cargo: int, squad: Design, riders: list[tuple[int, Design]]
) -> int | None:
    """One of `bays` for a squad. Marines and jump infantry in barracks each need a cargo bay too."""
    taken = [berth for berth, _ in riders]
    heavy = len([berth for berth, rider in riders if _needs_cargo(design, berth, rider)])
    for bay in bays:
        if bay in taken:
            taken.remove(bay)
        elif not _needs_cargo(design, bay, squad) or heavy < cargo:
            return bay
    return None


def _needs_cargo(design: Design, berth: int, squad: Design) -> bool:
    equipped = squad.move_type is move_types.MARINE or squad.move_type is move_types.JUMP
    return equipped and berth >= 0 and "barracks" in design.cells[berth].part.traits


def berth_for(state: State, carrier: Unit, rider: Unit) -> int | None:
    design = carrier.design
    aboard = [unit for unit in state.aboard(carrier) if unit.status is ACTIVE]
    if rider.design.move_type.foot:
        bays = [bay for bay in design.bays if carrier.works(bay)]
        riders = [(unit.berth, unit.design) for unit in aboard]
        return free_bay(design, bays, carrier.working(design.cargo), rider.design, riders)
    if rider.design.move_type is move_types.DRONE:
        round_end = move_types.PHASES * (state.round + 1)  # when it would land, however early this is asked
        for index, weapon in enumerate(design.weapons):
            cell = weapon.cells[0]
            if weapon.family == "hangar" and carrier.works(cell) and carrier.ready[index] <= round_end:
                held = len([unit for unit in aboard if unit.berth == cell])
                if held < design.cells[cell].part.holds and not design.cells[cell].part.external:
                    return cell
    return None


def grip_for(state: State, carrier: Unit, load: Unit, speed: int) -> int | None:
    """The quickest free grapple that works at this speed; for an object, failing that, a bay."""
    design = carrier.design
    taken = [unit.berth for unit in state.aboard(carrier)]
    best: int | None = None
    for cell in design.grapples:
        part = design.cells[cell].part
        usable = carrier.works(cell) and cell not in taken and speed <= part.speed
        if usable and (best is None or part.rounds < design.cells[best].part.rounds):
            best = cell
    if best is None and load.design.move_type is move_types.OBJECT and speed == 0:
        for cell in design.cargo + design.bays:
            if cell >= 0 and carrier.works(cell) and cell not in taken:
                return cell
    return best


def rounds_to_grip(carrier: Unit, cell: int) -> int:
    return carrier.design.cells[cell].part.rounds or ROUNDS_INTO_A_BAY


def can_tow(carrier: Unit, load: Unit) -> bool:
    """An object, or a smaller vehicle that is a friend's or cannot resist."""
    move_type = load.design.move_type
    if move_type is move_types.OBJECT:
        return True
    smaller = (
        move_type.vehicle and move_type is not move_types.AIRCRAFT and load.design.hull < carrier.design.hull
    )
    return smaller and (load.team == carrier.team or load.status is not ACTIVE)


def is_load(unit: Unit) -> bool:
    return not unit.design.move_type.foot and unit.design.move_type is not move_types.DRONE


def can_disembark(state: State, carrier: Unit, squad: Unit) -> bool:
    move_type = squad.design.move_type
    at_sea = (
        carrier.design.move_type.naval
        and state.ground.terrain[carrier.hex] is WATER
        and not state.ground.frozen
    )
    if (at_sea or carrier.height == SUBMERGED) and move_type is not move_types.MARINE:
        return False
    return state.ground.can_hold(move_type, carrier.hex)


def can_unload(state: State, carrier: Unit, squad: Unit) -> bool:
    """By order. A squad may still bail out of a bay that has been hit."""
    return carrier.works(squad.berth) and can_disembark(state, carrier, squad)


def embark(state: State, flow: Flow, carrier: Unit, rider: Unit, berth: int) -> None:
    flow.emit(_rule(rider), events.Boarded(*who(rider), *who(carrier)))
    rider.carrier = carrier.id
    rider.berth = berth
    rider.hex = NOWHERE
    rider.speed = 0
    rider.dug_in = False
    rider.order = None
    state.painted = {}


def set_down(state: State, flow: Flow, carrier: Unit, rider: Unit) -> None:
    rider.carrier = None
    rider.berth = 0
    rider.hex = carrier.hex
    rider.facing = carrier.facing
    rider.height = LOW
    rider.wakes = state.round + 1
    state.painted = {}
    flow.emit(_rule(rider), events.SetDown(*who(rider), *who(carrier)))


def _rule(rider: Unit) -> Rule:
    return cite.TOWING if is_load(rider) else cite.TRANSPORT if rider.design.move_type.foot else cite.DRONES
