"""The Combat Phase: which Attack to make, and what to do about Damage."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play.actions import AttackFrame, AttackTerrain, StrikePile, UseSystem
from hardpoint.games.battlechrome.play.combat import HOLD_FIRE, may_reach
from hardpoint.games.battlechrome.play.damage import Hit
from hardpoint.games.battlechrome.play.model.deck import ATTACKING
from hardpoint.games.battlechrome.play.model.parts import System
from hardpoint.games.battlechrome.play.model.state import OFFLINE, ONLINE, Pile, Pilot, face_up
from hardpoint.games.battlechrome.play.model.table import Attack, Frame, Table
from hardpoint.games.battlechrome.play.model.view import View, face_down
from hardpoint.games.battlechrome.veteran import objective
from hardpoint.games.battlechrome.veteran.errands import errand_of
from hardpoint.games.battlechrome.veteran.estimate import FAINT_HOPE, Appraisal, Gun, nearest_foe

CARD: Final = 0.6  # what any card is worth as a point of the Frame's life, beside what it does
STILL_TO_USE: Final = 1.4  # an Online card is also lost for this turn


def choose_attack(table: Table, pilot: Pilot, options: list[Action]) -> Action:
    frame = pilot.frame
    best: Action = HOLD_FIRE
    best_value, errand = 0.0, errand_of(table, frame)
    for option in options:
        value = 0.0
        if isinstance(option, AttackFrame):
            value = _attack_value(table, pilot, option) * errand.weight(table.frames[option.target])
        elif isinstance(option, AttackTerrain):
            value = objective.burn_value(table, frame, option.system, frame.place, option.place)
        elif isinstance(option, UseSystem):
            return option
        if value > best_value:
            best, best_value = option, value
    return best


def _attack_value(table: Table, pilot: Pilot, option: AttackFrame) -> float:
    frame, foe, weapon = pilot.frame, table.frames[option.target], option.system.weapon
    assert weapon is not None
    gun = Gun(option.system, weapon, frame, foe)
    here, there = table.terrain[frame.place], table.terrain[foe.place]
    value = gun.value(table.range(frame.place, foe.place), here, there)
    if value == 0 and may_reach(table, pilot, Attack(frame.seat, option.system, foe.seat, foe.place)):
        value = gun.value(weapon.ranges[-1], here, there) / 2
    if value <= FAINT_HOPE and not any(card.windows & ATTACKING for card in pilot.hand):
        return 0.0
    if weapon.webs and foe.passive:
        value *= 3  # first, so that what follows may find the Armor gone
    return value * (1 + 1 / (2 + gun.left))


def choose_pile(view: View, hit: Hit, options: list[Action]) -> Action:
    """The owner gives up the cheapest cards, so those are what a pile is worth."""
    table = view.table
    victim = table.frames[hit.victim]
    appraisal = Appraisal(victim, table.frames[hit.by])
    best, best_value = options[0], -1.0
    for option in options:
        assert isinstance(option, StrikePile)
        worths = sorted([appraisal.worth(system) for system in _guess_pile(view, victim, option.pile)])
        value = 0.0
        for worth in worths[: hit.points]:
            value += CARD + worth * (STILL_TO_USE if option.pile is ONLINE else 1.0)
        if view.own is not None and view.own.frame.side == victim.side:  # a card has turned on its own side
            value = 1 / value
        if value > best_value:
            best, best_value = option, value
    return best


def _guess_pile(view: View, frame: Frame, pile: Pile) -> list[System]:
    if pile not in (ONLINE, OFFLINE):
        return face_up(frame, pile)
    distance = view.table.range(frame.place, nearest_foe(view.table, frame).place)
    useful, idle = [], []
    for system in face_down(frame):
        if system.defence is not None or (system.weapon is not None and distance in system.weapon.ranges):
            useful.append(system)
        else:
            idle.append(system)
    online = view.online_sizes[frame.seat]
    return (useful + idle)[:online] if pile is ONLINE else (useful + idle)[online:]


def choose_system(table: Table, frame: Frame, options: list[Action], keeping: bool) -> Action:
    """The most valuable System if it is `keeping` it, and the least if it must give one up."""
    appraisal = Appraisal(frame, nearest_foe(table, frame))
    best, best_value = options[0], -1e9
    for option in options:
        assert isinstance(option, UseSystem)
        value = appraisal.worth(option.system) * (1 if keeping else -1)
        if value > best_value:
            best, best_value = option, value
    return best
