"""The quantities that an Action card can test, or use as its X. Every one of them is public."""

from hardpoint.games.battlechrome.play.model.deck import Card, Clause
from hardpoint.games.battlechrome.play.model.table import Table


def measure(table: Table, name: str, seat: int, foe: int | None) -> int:
    """The quantity `name` for the pilot in `seat`, whose opponent in the matter is `foe`."""
    frame = table.frames[seat]
    attack = table.attack
    if name == "range":
        if attack is not None:
            return table.range(table.frames[attack.attacker].place, attack.place)
        assert foe is not None
        return table.range(frame.place, table.frames[foe].place)
    if name == "cover":
        if attack is None or attack.target is None:  # Terrain covers a Frame, and not itself
            return 0
        return max(0, -table.terrain[attack.place].cover_for[attack.weapon.slot])
    if name == "rate":
        return 0 if attack is None else attack.weapon.rate
    if name == "mass":
        return 0 if attack is None else attack.system.mass
    if name == "turn":
        return table.turn
    if name == "foe_cards":
        return 0 if attack is None else len([play for play in attack.plays if play.seat == foe])
    if name.startswith("foe_"):
        assert foe is not None
        frame = table.frames[foe]
    if name.endswith("moved"):
        return frame.moved
    if name.endswith("losses"):
        return len(frame.destroyed)
    if name.endswith("engaged"):
        return len(frame.engaged)
    if name.endswith("webbed"):
        return len(frame.webbed)
    if name.endswith("systems"):
        return len(frame.design.systems) - len(frame.destroyed)
    if name.endswith("control"):
        return frame.control()
    if name.endswith("strategic"):
        return table.terrain[frame.place].strategic
    return frame.integrity


def x_of(table: Table, card: Card, seat: int, foe: int | None) -> int:
    return 0 if card.x is None else measure(table, card.x, seat, foe)


def conditions_met(table: Table, card: Card, seat: int, foe: int | None) -> bool:
    return not (card.needs_foe and foe is None) and holds(table, card.body, seat, foe)


def holds(table: Table, clause: Clause, seat: int, foe: int | None) -> bool:
    if clause.weapons and (table.attack is None or table.attack.weapon.kind not in clause.weapons):
        return False
    for condition in clause.conditions:
        value = measure(table, condition.measure, seat, foe)
        if condition.low is not None and value < condition.low:
            return False
        if condition.high is not None and value > condition.high:
            return False
    return True
