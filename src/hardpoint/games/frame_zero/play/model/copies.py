"""Written by tools/write_copies.py from the fields that the classes declare. Do not edit it."""

from hardpoint.games.frame_zero.play.model.state import Frame, State, Turn


def copy_turn(old: Turn) -> Turn:
    new = Turn(old.loadout, old.aim, old.dice)
    new.used = old.used.copy()
    new.spent = old.spent
    new.placed = old.placed
    return new


def conceal_turn(old: Turn, seat: int | None) -> Turn:
    return copy_turn(old)


def copy_frame(old: Frame) -> Frame:
    new = Frame(old.index, old.seat, old.tag, old.name, old.design)
    new.loadout = old.loadout
    new.whites = old.whites
    new.rockets = old.rockets
    new.placed = old.placed
    new.gone = old.gone
    new.active = old.active
    new.shape = old.shape
    new.at = old.at
    new.facing = old.facing
    new.acted = old.acted
    new.defense = old.defense
    new.spot = old.spot
    new.gave_ground = old.gave_ground
    new.turn = None if old.turn is None else copy_turn(old.turn)
    return new


def conceal_frame(old: Frame, seat: int | None) -> Frame:
    return copy_frame(old)


def copy_state(old: State) -> State:
    new = State(old.terms, old.field, [copy_frame(one) for one in old.frames])
    new.stage = old.stage
    new.round = old.round
    new.clock = old.clock
    new.defender = old.defender
    new.bricks = old.bricks
    new.standing = old.standing
    new.stations = old.stations
    new.in_hand = old.in_hand
    new.per_asset = old.per_asset
    new.scores = old.scores
    new.order = old.order
    new.initiative = old.initiative
    new.retreated = old.retreated
    new.progress = old.progress
    return new


def conceal_state(old: State, seat: int | None) -> State:
    return copy_state(old)
