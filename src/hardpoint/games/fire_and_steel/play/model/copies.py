"""Written by tools/write_copies.py from the fields that the classes declare. Do not edit it."""

from hardpoint.games.fire_and_steel.play.model.state import State, Unit


def copy_unit(old: Unit) -> Unit:
    new = Unit(old.piece)
    new.hex = old.hex
    new.status = old.status
    new.side = old.side
    new.damage = old.damage
    new.web = old.web
    new.old_web = old.old_web
    new.early_web = old.early_web
    new.truck = old.truck
    new.ratings = old.ratings
    new.exposed = old.exposed
    new.able = old.able
    new.move_type = old.move_type
    new.airfoil = old.airfoil
    new.infantry = old.infantry
    new.origin = old.origin
    new.spent = old.spent
    new.moved = old.moved
    new.done = old.done
    new.on_roads = old.on_roads
    new.fired = old.fired
    new.jumped_at = old.jumped_at
    new.reacted = old.reacted
    new.pending = old.pending
    new.pending_web = old.pending_web
    return new


def conceal_unit(old: Unit, seat: int | None) -> Unit:
    return copy_unit(old)


def copy_state(old: State) -> State:
    new = State(old.scenario, old.moves, [copy_unit(one) for one in old.units])
    new.turn = old.turn
    new.phase = old.phase
    new.initiative = old.initiative
    new.first = old.first
    new.moving = old.moving
    new.declared = old.declared.copy()
    new.hits = old.hits.copy()
    new.points = old.points.copy()
    new.holders = old.holders.copy()
    new.progress = old.progress
    return new


def conceal_state(old: State, seat: int | None) -> State:
    return copy_state(old)
