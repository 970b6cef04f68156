"""Written by tools/write_copies.py from the fields that the classes declare. Do not edit it."""

from hardpoint.games.battlechrome.play.model.state import Pilot, State
from hardpoint.games.battlechrome.play.model.table import Attack, Frame, Table


def copy_pilot(old: Pilot) -> Pilot:
    return Pilot(old.frame, old.hand.copy(), old.online.copy(), old.offline.copy())


def conceal_pilot(old: Pilot, seat: int | None) -> Pilot:
    if seat is not None and old.seat == seat:
        return copy_pilot(old)
    return Pilot(old.frame, [], [], [])


def copy_state(old: State) -> State:
    return State(copy_table(old.table), [copy_pilot(one) for one in old.pilots], old.deck.copy())


def conceal_state(old: State, seat: int | None) -> State:
    return State(copy_table(old.table), [conceal_pilot(one, seat) for one in old.pilots], [])


def copy_frame(old: Frame) -> Frame:
    new = Frame(old.seat, old.side, old.design)
    new.status = old.status
    new.active = old.active
    new.number = old.number
    new.start = old.start
    new.place = old.place
    new.home = old.home
    new.passive = old.passive.copy()
    new.engaged = old.engaged.copy()
    new.webbed = old.webbed.copy()
    new.destroyed = old.destroyed.copy()
    new.destroyed_by = old.destroyed_by.copy()
    new.wrecked_by = old.wrecked_by
    new.blown_apart = old.blown_apart
    new.integrity = old.integrity
    new.lasting = old.lasting
    new.played = old.played
    new.disputed = old.disputed
    new.moved = old.moved
    new.control_change = old.control_change
    new.effects = old.effects.copy()
    return new


def conceal_frame(old: Frame, seat: int | None) -> Frame:
    return copy_frame(old)


def copy_attack(old: Attack) -> Attack:
    new = Attack(old.attacker, old.system, old.target, old.place)
    new.defences = old.defences.copy()
    new.plays = old.plays.copy()
    new.changes = old.changes
    new.point_blank = old.point_blank
    new.rolls = old.rolls
    new.blocks = old.blocks
    return new


def conceal_attack(old: Attack, seat: int | None) -> Attack:
    return copy_attack(old)


def copy_table(old: Table) -> Table:
    new = Table(old.mission, [copy_frame(one) for one in old.frames])
    new.turn = old.turn
    new.last_damage = old.last_damage
    new.phase = old.phase
    new.defender = old.defender
    new.terrain = old.terrain.copy()
    new.burn = old.burn.copy()
    new.unturned = old.unturned.copy()
    new.turned = old.turned.copy()
    new.sequence = old.sequence.copy()
    new.discards = old.discards.copy()
    new.progress = old.progress
    new.earned = old.earned
    new.junk = [one.copy() for one in old.junk]
    new.attack = None if old.attack is None else copy_attack(old.attack)
    return new


def conceal_table(old: Table, seat: int | None) -> Table:
    return copy_table(old)
