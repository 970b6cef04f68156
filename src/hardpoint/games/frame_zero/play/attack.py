"""Resolving an attack, once its target has a defense: the spot, the cover and the damage dice."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play import damage_table as table
from hardpoint.games.frame_zero.play.actions import Numbered, Plain
from hardpoint.games.frame_zero.play.damage import Damage, wear_away
from hardpoint.games.frame_zero.play.events import aim_json, tell_of
from hardpoint.games.frame_zero.play.measure import Cover, cover_of
from hardpoint.games.frame_zero.play.model.state import NONE, Aim, State
from hardpoint.games.frame_zero.play.model.systems import HAND_TO_HAND

USE_SPOT: Final = Plain("use-spot", "Spend the spot")
LEAVE_SPOT: Final = Pass("Leave the spot")


class Attack:
    """An attack whose die is assigned. Immutable."""

    def __init__(self, attacker: int, aim: Aim, value: int, spot: int) -> None:
        self.attacker = attacker
        self.aim = aim
        self.value = value
        self.spot = spot

    def defense(self, state: State) -> int:
        return 0 if self.aim.target == NONE else max(0, state.frames[self.aim.target].defense)

    def dice(self, state: State) -> int:
        return table.damage_dice(self.value, self.spot, self.defense(state))

    def covers(self, state: State) -> list[Cover]:
        """Hand-to-hand ignores cover, and cover has none of its own."""
        if self.aim.target == NONE or self.aim.band == HAND_TO_HAND:
            return []
        return cover_of(state, state.frames[self.aim.target], state.frames[self.attacker])


def table_row(aim: Aim, cover: Cover | None) -> int:
    if aim.target == NONE:
        return table.AT_COVER
    if aim.band == HAND_TO_HAND:
        return table.MELEE
    if cover is None:
        return table.IN_THE_OPEN
    return table.BEHIND_A_FRAME if cover.piece == NONE else table.BEHIND_TERRAIN


class Resolve(Step[State]):
    def __init__(self, attack: Attack) -> None:
        self.attack = attack

    def run(self, state: State, flow: Flow) -> None:
        attack = self.attack
        if attack.aim.target != NONE and state.frames[attack.aim.target].spot:
            flow.push(OfferSpot(state.frames[attack.attacker].seat, attack))
        else:
            _take_cover(state, flow, attack)


class OfferSpot(Decision[State]):
    """Whoever placed it, and after the target's defense is known."""

    def __init__(self, seat: int, attack: Attack) -> None:
        super().__init__(seat)
        self.attack = attack

    def options(self, state: State, seat: int) -> list[Action]:
        return [USE_SPOT, LEAVE_SPOT]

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


class ChooseCover(Decision[State]):
    def __init__(self, seat: int, attack: Attack, covers: list[Cover]) -> None:
        super().__init__(seat)
        self.attack = attack
        self.covers = covers

    def options(self, state: State, seat: int) -> list[Action]:
        options: list[Action] = []
        for cover in self.covers:
            key, number = ("frame", cover.frame) if cover.piece == NONE else ("cover", cover.piece)
            options.append(Numbered("take-cover", key, number, "Take cover behind {}", cover.label(state)))
        return options

    def chosen(self, action: Action) -> Cover:
        assert isinstance(action, Numbered)
        by_frame = action.key == "frame"
        return next(
            cover for cover in self.covers if (cover.frame if by_frame else cover.piece) == action.number
        )

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        _roll_damage(state, flow, self.attack, self.chosen(action))


def _roll_damage(state: State, flow: Flow, attack: Attack, cover: Cover | None) -> None:
    faces = sorted([flow.dice.roll(6, "damage") for _ in range(attack.dice(state))])
    state.gave_ground = []
    if flow.recording:
        data: Json = {
            **aim_json(state, attack.aim),
            "attack": attack.value,
            "spot": attack.spot,
            "defense": attack.defense(state),
            "row": table.ROW_NAMES[table_row(attack.aim, cover)],
            "cover": None if cover is None else cover.label(state),
            "faces": faces,
        }
        tell_of(flow, "damage", cite.DAMAGE_DICE, state.frames[attack.attacker], data)
    hits = [face for face in faces if face >= 4]
    if hits:
        flow.push(DamageDie(attack, cover, hits))


class DamageDie(Step[State]):
    """The lowest of the dice left. Cover that has been razed, destroyed or moved aside stops no more."""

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
        if landed == table.TARGET:
            if aim.target != NONE:
                flow.push(Damage(aim.target, len(rest)))
            elif state.bricks[aim.piece]:
                wear_away(state, flow, state.field.pieces[aim.piece])
        elif landed == table.COVER and cover is not None:
            if cover.piece != NONE:
                wear_away(state, flow, state.field.pieces[cover.piece])
            elif not _shields(state, cover.frame):
                flow.push(Damage(cover.frame, rest.count(5)))
            elif flow.recording:
                tell_of(flow, "shielded", cite.DAMAGE_DICE, state.frames[cover.frame], {})


def _still_covers(state: State, attack: Attack, cover: Cover) -> bool:
    return any(cover.same(other) for other in attack.covers(state))


def _shields(state: State, index: int) -> bool:
    """A frame keeps the use of a lost system until its turn ends."""
    frame = state.frames[index]
    return (frame.loadout if frame.turn is None else frame.turn.loadout).shields
