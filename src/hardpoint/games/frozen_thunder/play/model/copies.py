"""Written by tools/write_copies.py from the fields that the classes declare. Do not edit it."""

from hardpoint.games.frozen_thunder.play.model.scenario import Minefield
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import Unit


def copy_minefield(old: Minefield) -> Minefield:
    new = Minefield(old.seat, old.team, old.trigger, old.sea, old.hex)
    new.hidden = old.hidden
    new.live_from = old.live_from
    new.layer = old.layer
    new.armed = old.armed
    new.cleared = old.cleared
    new.nuclear = old.nuclear
    new.zone = old.zone
    new.placed = old.placed
    return new


def conceal_minefield(old: Minefield, seat: int | None, *, in_sight: bool = False) -> Minefield:
    if seat is not None and old.seat == seat:
        return copy_minefield(old)
    new = Minefield(old.seat, old.team, old.trigger, old.sea)
    new.hidden = old.hidden
    new.live_from = old.live_from
    new.layer = old.layer
    new.cleared = old.cleared
    new.nuclear = old.nuclear
    new.zone = old.zone
    new.placed = old.placed
    if in_sight:
        new.hex = old.hex
    return new


def copy_side(old: Side) -> Side:
    new = Side(old.seat, old.team)
    new.units = old.units
    new.sealed = old.sealed
    new.strikes_left = old.strikes_left
    new.free_strikes = old.free_strikes
    new.razed = old.razed
    new.mission = old.mission
    new.spy = old.spy
    new.couriers = old.couriers
    new.entering = old.entering
    new.strikes = old.strikes
    new.queue = old.queue
    new.shots = old.shots
    new.declaring = old.declaring
    new.trips = old.trips
    new.spare_due = old.spare_due
    new.spare_open = old.spare_open
    new.waits = old.waits
    return new


def conceal_side(old: Side, seat: int | None) -> Side:
    if seat is not None and old.seat == seat:
        return copy_side(old)
    new = Side(old.seat, old.team)
    new.units = old.units
    new.sealed = old.sealed
    new.strikes_left = old.strikes_left
    new.free_strikes = old.free_strikes
    new.razed = old.razed
    new.spare_due = old.spare_due
    new.spare_open = old.spare_open
    return new


def copy_state(old: State) -> State:
    new = State(old.scenario, [copy_unit(one) for one in old.units], [copy_side(one) for one in old.sides])
    new.ground = old.ground
    new.entries = old.entries
    new.mustered = old.mustered
    new.over = old.over
    new.round = old.round
    new.phase = old.phase
    new.last_damage = old.last_damage
    new.progress = old.progress
    new.mines = old.mines
    new.fires = old.fires
    new.clouds = old.clouds
    new.smoke = old.smoke
    new.radiation = old.radiation
    new.doses = old.doses
    new.bearings = old.bearings
    new.salvo = old.salvo
    new.stopped = old.stopped
    new.allocated = old.allocated
    new.downed = old.downed
    new.painted = old.painted
    return new


def conceal_state(old: State, seat: int | None) -> State:
    new = State(old.scenario, [], [])
    new.ground = old.ground
    new.entries = old.entries
    new.mustered = old.mustered
    new.over = old.over
    new.round = old.round
    new.phase = old.phase
    new.last_damage = old.last_damage
    new.progress = old.progress
    new.fires = old.fires
    new.clouds = old.clouds
    new.smoke = old.smoke
    new.radiation = old.radiation
    new.doses = old.doses
    new.bearings = old.bearings
    new.salvo = old.salvo
    new.stopped = old.stopped
    new.allocated = old.allocated
    new.downed = old.downed
    new.painted = old.painted
    return new


def copy_unit(old: Unit) -> Unit:
    new = Unit(old.id, old.name, old.design, old.seat, old.team)
    new.status = old.status
    new.hex = old.hex
    new.facing = old.facing
    new.turret = old.turret
    new.speed = old.speed
    new.height = old.height
    new.straight = old.straight
    new.zone = old.zone
    new.hidden = old.hidden
    new.dug_in = old.dug_in
    new.arrives = old.arrives
    new.wakes = old.wakes
    new.carrier = old.carrier
    new.berth = old.berth
    new.wounds = old.wounds
    new.hits = old.hits
    new.charge = old.charge
    new.ammo = old.ammo
    new.ready = old.ready
    new.deflectors = old.deflectors
    new.burning = old.burning
    new.control = old.control
    new.drives = old.drives
    new.holed = old.holed
    new.limit = old.limit
    new.next_limit = old.next_limit
    new.faults = old.faults
    new.next_faults = old.next_faults
    new.used = old.used
    new.powered = old.powered
    new.saving = old.saving
    new.rammed = old.rammed
    new.met = old.met
    new.slowed = old.slowed
    new.swing = old.swing
    new.work = old.work
    new.work_target = old.work_target
    new.turned = old.turned
    new.scorched = old.scorched
    new.killer = old.killer
    new.order = old.order
    new.shown = old.shown
    return new


def conceal_unit(old: Unit, seat: int | None, *, in_sight: bool = False) -> Unit:
    if seat is not None and old.seat == seat:
        return copy_unit(old)
    new = Unit(old.id, old.name, old.design, old.seat, old.team)
    new.status = old.status
    new.hidden = old.hidden
    new.arrives = old.arrives
    new.wakes = old.wakes
    new.carrier = old.carrier
    new.berth = old.berth
    new.wounds = old.wounds
    new.hits = old.hits
    new.charge = old.charge
    new.ammo = old.ammo
    new.ready = old.ready
    new.burning = old.burning
    new.control = old.control
    new.drives = old.drives
    new.holed = old.holed
    new.limit = old.limit
    new.next_limit = old.next_limit
    new.faults = old.faults
    new.next_faults = old.next_faults
    new.used = old.used
    new.powered = old.powered
    new.saving = old.saving
    new.rammed = old.rammed
    new.met = old.met
    new.slowed = old.slowed
    new.killer = old.killer
    if in_sight:
        new.hex = old.hex
        new.facing = old.facing
        new.turret = old.turret
        new.speed = old.speed
        new.height = old.height
        new.straight = old.straight
        new.zone = old.zone
        new.dug_in = old.dug_in
        new.deflectors = old.deflectors
        new.work = old.work
        new.work_target = old.work_target
        new.turned = old.turned
        new.scorched = old.scorched
    return new
