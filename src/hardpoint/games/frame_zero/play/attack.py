"""Resolving an attack, once its target has a defense: the spot, the cover and the damage dice."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Question, Step
from hardpoint.games.frame_zero.play import announcing, events
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play import damage_table as table
from hardpoint.games.frame_zero.play.actions import Numbered, Plain
from hardpoint.games.frame_zero.play.damage import Damage
from hardpoint.games.frame_zero.play.events import aim_json
from hardpoint.games.frame_zero.play.measure import Cover, cover_of
from hardpoint.games.frame_zero.play.model.state import Aim, State
from hardpoint.games.frame_zero.play.model.systems import HAND_TO_HAND
from hardpoint.games.frame_zero.play.terrain import hit_structure

USE_SPOT: Final = Plain("use-spot", "Spend the spot")
LEAVE_SPOT: Final = Pass("Leave the spot")


@mypyc_attr(acyclic=True)
class Attack:
    """An attack whose die is assigned. Immutable."""

    def __init__(self, attacker: int, aim: Aim, value: int, spot: int) -> None:
        self.attacker = attacker
        self.aim = aim
        self.value = value
        self.spot = spot

    def defense(self, state: State) -> int:
        return 0 if self.aim.at_cover else state.frames[self.aim.target].defense or 0

    def dice(self, state: State) -> int:
        return table.damage_dice(self.value, self.spot, self.defense(state))

    def covers(self, state: State) -> list[Cover]:
        """Hand-to-hand ignores cover, and cover has none of its own."""
        if self.aim.at_cover or self.aim.band is HAND_TO_HAND:
            return []
        return cover_of(state, state.frames[self.aim.target], state.frames[self.attacker])


def table_row(aim: Aim, cover: Cover | None) -> table.Row:
    if aim.at_cover:
        return table.Row.AT_COVER
    if aim.band is HAND_TO_HAND:
        return table.Row.MELEE
    if cover is None:
        return table.Row.IN_THE_OPEN
    return table.Row.BEHIND_A_FRAME if cover.is_frame else table.Row.BEHIND_TERRAIN


class Resolve(Step[State]):
    def __init__(self, attack: Attack) -> None:
        self.attack = attack

    def run(self, state: State, flow: Flow) -> None:
        attack = self.attack
        if not attack.aim.at_cover and state.frames[attack.aim.target].spot:
            flow.push(OfferSpot(state.frames[attack.attacker].seat, attack))
        else:
            _take_cover(state, flow, attack)


class OfferSpot(Question[State]):
    """Whoever placed it, and after the target's defense is known."""

    def __init__(self, seat: int, attack: Attack) -> None:
        super().__init__(seat, [USE_SPOT, LEAVE_SPOT])
        self.attack = attack

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        attack = self.attack
        if isinstance(action, Plain):
            target = state.frames[attack.aim.target]
            attack = Attack(attack.attacker, attack.aim, attack.value, target.spot)
            target.spot = 0
        _take_cover(state, flow, attack)


def _take_cover(state: State, flow: Flow, attack: Attack) -> None:
    covers = attack.covers(state)
    if len(covers) > 1 and attack.dice(state):
        flow.push(ChooseCover(state.frames[attack.aim.target].seat, attack, covers))
    else:
        _roll_damage(state, flow, attack, covers[0] if covers else None)


def _key(cover: Cover) -> str:
    return "frame" if cover.is_frame else "cover"


class ChooseCover(Decision[State]):
    def __init__(self, seat: int, attack: Attack, covers: list[Cover]) -> None:
        super().__init__(seat)
        self.attack = attack
        self.covers = covers

    def options(self, state: State, seat: int) -> list[Action]:
        return [
            Numbered("take-cover", _key(cover), cover.index, "Take cover behind {}", cover.label(state))
            for cover in self.covers
        ]

    def chosen(self, action: Action) -> Cover:
        assert isinstance(action, Numbered)
        return next(
            cover for cover in self.covers if (_key(cover), cover.index) == (action.key, action.number)
        )

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        _roll_damage(state, flow, self.attack, self.chosen(action))


def _roll_damage(state: State, flow: Flow, attack: Attack, cover: Cover | None) -> None:
    if flow.dice.real:
        names = state.frames[attack.attacker].name, state.target_name(attack.aim)
        announcing.damage(flow.dice, *names, table_row(attack.aim, cover), attack.dice(state))
    faces = sorted([flow.dice.roll(6, "damage") for _ in range(attack.dice(state))])
    state.retreated = []
    if flow.recording:
        who, terms = state.frames[attack.attacker].who(), (attack.value, attack.spot, attack.defense(state))
        row, label = table_row(attack.aim, cover), None if cover is None else cover.label(state)
        event = events.DamageRolled(*who, *terms, row, label, faces, **aim_json(state, attack.aim))
        flow.emit(cite.DAMAGE_DICE, event)
    hits = [face for face in faces if face >= 4]
    if hits:
        flow.push(DamageDie(attack, cover, hits))


class DamageDie(Step[State]):
    """The lowest of the dice left. Cover that has been razed, cut away, destroyed or moved stops no more."""

    def __init__(self, attack: Attack, cover: Cover | None, faces: list[int]) -> None:
        self.attack = attack
        self.cover = cover
        self.faces = faces

    def run(self, state: State, flow: Flow) -> None:
        aim, cover, rest = self.attack.aim, self.cover, self.faces[1:]
        if cover is not None and not _still_covers(state, self.attack, cover):
            cover = None
        if rest:
            flow.push(DamageDie(self.attack, cover, rest))
        landed = table.lands_on(self.faces[0], table_row(aim, cover))
        if landed is table.Hit.TARGET:
            if not aim.at_cover:
                flow.push(Damage(aim.target, len(rest)))
            else:
                hit_structure(state, flow, aim.target, self.attack.attacker, None)
        elif landed is table.Hit.COVER and cover is not None:
            if not cover.is_frame:
                hit_structure(state, flow, cover.index, self.attack.attacker, aim.target)
            elif not state.frames[cover.index].abilities().shields:
                flow.push(Damage(cover.index, rest.count(5)))
            else:
                flow.emit(cite.DAMAGE_DICE, events.Shielded(*state.frames[cover.index].who()))


def _still_covers(state: State, attack: Attack, cover: Cover) -> bool:
    return any(
        other.index == cover.index and other.is_frame == cover.is_frame for other in attack.covers(state)
    )
