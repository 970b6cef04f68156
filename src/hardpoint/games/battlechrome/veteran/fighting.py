"""The Combat Phase: which Attack to make, and what to do about Damage."""

from typing import Final

from mypy_extensions import mypyc_attr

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
from hardpoint.games.battlechrome.veteran.errands import Errand, errand_of
from hardpoint.games.battlechrome.veteran.estimate import FAINT_HOPE, Appraisal, Gun, nearest_foe

CARD: Final = 0.6  # what any card is worth as a point of the Frame's life, beside what it does
STILL_TO_USE: Final = 1.4  # an Online card is also lost for this turn


def choose_attack(table: Table, pilot: Pilot, options: list[Action]) -> Action:
    best: Action = HOLD_FIRE
    best_value, errand = 0.0, errand_of(table, pilot.frame)
    for option in options:
        if isinstance(option, UseSystem):
            return option
        value = attack_value(table, pilot, option, errand)
        if value > best_value:
            best, best_value = option, value
    return best


def attack_value(table: Table, pilot: Pilot, option: Action, errand: Errand) -> float:
    """Nothing, if it is no Attack."""
    if isinstance(option, AttackFrame):
        return _on_frame(table, pilot, option) * errand.weight(table.frames[option.target])
    if isinstance(option, AttackTerrain):
        return objective.burn_value(table, pilot.frame, option.system, pilot.frame.place, option.place)
    return 0.0


def _on_frame(table: Table, pilot: Pilot, option: AttackFrame) -> float:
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
    return value * (1 + 1 / float(2 + gun.left))


def choose_pile(view: View, hit: Hit, options: list[Action]) -> Action:
    piles = Piles(view, hit.by, hit.victim)
    friendly = view.own is not None and view.own.frame.side == piles.victim.side  # a card has turned on us
    best, best_value = options[0], -1.0
    for option in options:
        assert isinstance(option, StrikePile)
        value = piles.value(option.pile, hit.points)
        if friendly:
            value = 1 / value
        if value > best_value:
            best, best_value = option, value
    return best


@mypyc_attr(acyclic=True)
class Piles:
    """The piles of the Frame in the seat `victim`, with a guess at those that are face down."""

    def __init__(self, view: View, by: int, victim: int) -> None:
        table = view.table
        frame = table.frames[victim]
        self.victim = frame
        self.appraisal = Appraisal(frame, table.frames[by])
        self._online = view.online_sizes[victim]
        self._face_down = _useful_first(table, frame)

    def guess(self, pile: Pile) -> list[System]:
        if pile is ONLINE:
            return self._face_down[: self._online]
        return self._face_down[self._online :] if pile is OFFLINE else face_up(self.victim, pile)

    def value(self, pile: Pile, points: int) -> float:
        """The owner gives up the cheapest cards, so those are what a pile is worth."""
        worths = [self.appraisal.worth(system) for system in self.guess(pile)]
        worths.sort()
        value = 0.0
        for at in range(min(points, len(worths))):
            value += CARD + worths[at] * (STILL_TO_USE if pile is ONLINE else 1.0)
        return value


def _useful_first(table: Table, frame: Frame) -> list[System]:
    distance = table.range(frame.place, nearest_foe(table, frame).place)
    useful, idle = [], []
    for system in face_down(frame):
        if system.defence is not None or (system.weapon is not None and system.weapon.reaches(distance, 0)):
            useful.append(system)
        else:
            idle.append(system)
    useful.extend(idle)
    return useful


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
