"""Action cards and defences. Cards are judged by their effects, so a user's own are played too."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play.actions import MoveTo, PlayCard, TakeOption, UseSystem
from hardpoint.games.battlechrome.play.card_effects import pushed_to, restorable, subjects
from hardpoint.games.battlechrome.play.gunnery import DIE, POINT_BLANK_ACCURACY, Changes, Shot, aim, aim_with
from hardpoint.games.battlechrome.play.hits import usual_hits
from hardpoint.games.battlechrome.play.measures import holds, x_of
from hardpoint.games.battlechrome.play.model.copies import copy_attack, copy_table
from hardpoint.games.battlechrome.play.model.deck import ATTACK_EFFECTS, Card, Clause
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT, Pilot
from hardpoint.games.battlechrome.play.model.table import Attack, Frame, Play, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.play.turn import CARDS_DRAWN
from hardpoint.games.battlechrome.veteran import estimate
from hardpoint.games.battlechrome.veteran.moving import control_wanted, footing

KEEP_CARD: Final = 0.15  # the least gain for which a card is spent
KEEP_DEFENCE: Final = 0.08
MANY_SHOTS: Final = 30  # beyond which the usual number of hits stands for all the others
LATER: Final = 0.6  # the weight of each later turn for which an effect lasts
# What one point of an effect is worth to the Frame that it falls on.
EFFECT_WORTH: Final = {
    "draw": 0.2, "discard": -0.2, "harm": -1.0, "web": -estimate.WEB_POINT, "silhouette": -0.2,
    "repair": 1.2, "unweb": estimate.WEB_POINT, "reload": 0.7, "first": 0.05, "last": 0.15,
    "speed": 0.2, "control": 0.2, "armor": 0.8, "points": 0.3,
    # These count only where they last. On one Attack they are worked out.
    "accuracy": 0.2, "edge": 0.2, "damage": 0.8, "webbing": 0.2, "shots": 0.8, "reach": 0.3, "pierce": 0.4,
    "expose": 0.2, "reroll": 0.4, "reroll_hits": -0.4, "cancel": -1.5,
}  # fmt: skip


def expected(table: Table, attack: Attack) -> float:
    """What the Attack should do as it stands, with the better Point Blank bonus if one is to come."""
    return _expected(table, aim(table, attack, named=False))


def _expected(table: Table, shot: Shot) -> float:
    if shot.range > 0 or shot.attack.point_blank is not None:
        return _outcome(table, shot, 0)
    accurate, damaging = with_each_bonus(table, shot)
    return max(accurate, damaging)


def with_each_bonus(table: Table, shot: Shot) -> tuple[float, float]:
    """The Shot is spent."""
    accurate = _outcome(table, shot, POINT_BLANK_ACCURACY)
    if shot.attack.weapon.webs:
        return accurate, 0.0  # Web is not Damage
    shot.suppose_damage_bonus()
    return accurate, _outcome(table, shot, 0)


def _outcome(table: Table, shot: Shot, more_accuracy: int) -> float:
    if shot.fails() or shot.past_armor.total <= 0:
        return 0.0
    attack, hit = shot.attack, estimate.chance(shot.to_hit.total + more_accuracy)
    if shot.has_rerolls:
        hit = _with_rerolls(shot, hit)
    left = 99 if attack.target is None else estimate.systems_left(table.frames[attack.target])
    if attack.weapon.webs:
        return shot.shots * hit * min(shot.past_armor.total, left) * estimate.WEB_POINT
    if not attack.defences:
        return shot.shots * hit * estimate.hit_worth(shot.past_armor.total, left)
    total = 0.0
    hits = usual_hits(shot, math.ceil(shot.shots * hit))
    for earlier in range(hits.count):
        likely = min(1.0, shot.shots * hit - earlier)  # roughly the chance of more hits than `earlier`
        damage = hits.damage(earlier).total
        worth = estimate.hit_worth(damage, left)
        for _, versus, stopped in hits.saves(earlier):
            worth -= (
                versus / DIE * (estimate.hit_worth(damage, left) - estimate.hit_worth(damage - stopped, left))
            )
        total += likely * max(0.0, worth)
    return total


def _with_rerolls(shot: Shot, hit: float) -> float:
    """The share of its shots that hit in the end."""
    if shot.shots > MANY_SHOTS:
        of_hits, of_misses = shot.rerolls(round(shot.shots * hit))
        return hit + ((of_hits + of_misses) * hit - of_hits) / shot.shots
    total = 0.0
    for hits in range(shot.shots + 1):
        of_hits, of_misses = shot.rerolls(hits)
        chance = math.comb(shot.shots, hits) * math.pow(hit, hits) * math.pow(1 - hit, shot.shots - hits)
        total += chance * (hits - of_hits + (of_hits + of_misses) * hit)
    return total / shot.shots


def card_price(pilot: Pilot) -> float:
    """A card that Recovery will replace costs nothing, and a dead one is best got rid of."""
    return -0.01 if len(pilot.hand) > HAND_LIMIT - CARDS_DRAWN else KEEP_CARD


def best_card(view: View, pilot: Pilot, options: list[Action], foe: int | None) -> Action | None:
    """The card to play outside an Attack, if any is worth its price."""
    table, best, best_gain = view.table, None, card_price(pilot)
    for option in options:
        if isinstance(option, PlayCard) and _is_playable(view, option.card):
            card, against = option.card, foe if option.foe is None else option.foe
            play = Play(card, pilot.seat, against, x_of(table, card, pilot.seat, against))
            gain = _Valuer(table, pilot, play, 0.0).with_saves(card.body)
            if gain > best_gain:
                best, best_gain = option, gain
    return best


def best_option(table: Table, pilot: Pilot, play: Play, options: list[Action]) -> Action:
    valuer = _Valuer(table, pilot, play, 0.0 if table.attack is None else expected(table, table.attack))
    gains = [valuer.step(option.clause) for option in options if isinstance(option, TakeOption)]
    return options[gains.index(max(gains))]


def best_place(table: Table, frame: Frame, options: list[Action]) -> Action:
    gains = [_shift_gain(table, frame, option.place) for option in options if isinstance(option, MoveTo)]
    return options[gains.index(max(gains))]


def _is_playable(view: View, card: Card) -> bool:
    """With a deck full of cards that draw, playing on through a reshuffle would get nowhere."""
    if card.manual:
        return False
    return view.deck_size >= HAND_LIMIT or not card.draws


def _works(clause: Clause, x: int) -> float:
    odds = 1.0 if clause.you_save is None else min(max(clause.you_save.at(x), 0), DIE) / DIE
    return odds if clause.foe_saves is None else odds * (1 - min(max(clause.foe_saves.at(x), 0), DIE) / DIE)


@mypyc_attr(acyclic=True)
class _Valuer:
    """What the parts of a card are worth to its player. Each is judged by itself, on the table as it is.

    `before` is what the Attack under way should do without the card.
    """

    def __init__(self, table: Table, pilot: Pilot, play: Play, before: float) -> None:
        self.table = table
        self.pilot = pilot
        self.play = play
        self.before = before

    def step(self, clause: Clause) -> float:
        if holds(self.table, clause, self.play.seat, self.play.foe):
            return self.with_saves(clause)
        return self._all(clause.otherwise)

    def with_saves(self, clause: Clause) -> float:
        odds = _works(clause, self.play.x)
        gain = odds * self._body(clause)
        return gain + (1 - odds) * self._all(clause.otherwise) if clause.otherwise else gain

    def _all(self, steps: list[Clause]) -> float:
        return float(sum([self.step(step) for step in steps]))

    def _body(self, clause: Clause) -> float:
        if clause.choice:
            table, seat, foe = self.table, self.play.seat, self.play.foe
            offered = [step for step in clause.steps if step.otherwise or holds(table, step, seat, foe)]
            return max([self.step(step) for step in offered]) if offered else 0.0
        if clause.steps:
            return self._all(clause.steps)
        gain = 0.0
        if clause.on_frames:
            for frame in subjects(self.table, self.play, clause.whom):
                worth = self._to_frame(clause, frame)
                gain += worth if frame.side == self.pilot.frame.side else -worth
        return gain + self._to_attack(clause)

    def _to_attack(self, clause: Clause) -> float:
        table, attack, play = self.table, self.table.attack, self.play
        if attack is None or not (clause.alters_attack or clause.counters):
            return 0.0
        if clause.counters:
            after = expected(table, _countered(attack, play, clause))
        else:
            changes = Changes(attack, table.frames[attack.attacker])
            for written, amount in clause.effects:
                effect, points = attack.played_by(play.seat, written, amount.at(play.x))
                changes.add(effect, points)
            after = _expected(table, aim_with(table, changes))
        return after - self.before if attack.attacker == play.seat else self.before - after

    def _to_frame(self, clause: Clause, frame: Frame) -> float:
        gain = 0.0
        for effect, amount in clause.on_frames:
            points = amount.at(self.play.x)
            gain += self._now(frame, effect, points)
            if clause.turns > 1:
                gain += LATER * (clause.turns - 1) * EFFECT_WORTH.get(effect, 0.0) * points
        return gain

    def _now(self, frame: Frame, effect: str, points: int) -> float:
        table = self.table
        if effect in ("speed", "control"):
            short = frame is not self.pilot.frame or control_wanted(self.pilot) > frame.control()
            return points * (EFFECT_WORTH[effect] if short else 0.0)
        if effect in ("repair", "unweb", "reload"):
            return EFFECT_WORTH[effect] * min(max(0, points), len(restorable(frame, effect)))
        if effect in ("push", "pull"):
            return _shift_gain(
                table, frame, pushed_to(table, self.play, frame, points, away=effect == "push")
            )
        if effect == "move":
            near = [to for to, far in enumerate(table.mission.ranges[frame.place]) if far <= max(0, points)]
            return max([_shift_gain(table, frame, place) for place in near])
        in_a_fight = effect in ("silhouette", "armor") or effect in ATTACK_EFFECTS
        return EFFECT_WORTH.get(effect, 0.0) * points if not in_a_fight or _under_fire(table, frame) else 0.0


def _countered(attack: Attack, play: Play, clause: Clause) -> Attack:
    trial = copy_attack(attack)
    for effect, amount in clause.effects:
        if effect == "counter" and amount.at(play.x) > 0:
            trial.counter(play.seat, amount.at(play.x))
        elif clause.alters_attack and effect in ATTACK_EFFECTS:
            trial.alter(play, effect, amount.at(play.x))
    return trial


def _shift_gain(table: Table, frame: Frame, place: int) -> float:
    """To the Frame that is moved, with what that does to an Attack under way."""
    gain = footing(table, frame, place) - footing(table, frame, frame.place)
    if table.attack is not None:
        after = copy_table(table)
        after.relocate(after.frames[frame.seat], place)
        assert after.attack is not None
        change = expected(after, after.attack) - expected(table, table.attack)
        gain += change if table.frames[table.attack.attacker].side == frame.side else -change
    return gain


def _under_fire(table: Table, frame: Frame) -> bool:
    return table.range(frame.place, estimate.nearest_foe(table, frame).place) <= 3


def respond(view: View, pilot: Pilot, options: list[Action]) -> Action:
    """Play whatever shifts the Attack furthest for its price."""
    attack = view.table.attack
    assert attack is not None
    before = expected(view.table, attack)
    best, best_gain = options[0], 0.0
    for option in options:
        if isinstance(option, UseSystem) and option.verb == "passive":
            return option
        if is_response(view, option):
            gain = less_its_price(view, pilot, option, shift_by(view.table, pilot, option, before))
            if gain > best_gain:
                best, best_gain = option, gain
    return best


def is_response(view: View, option: Action) -> bool:
    """A defence, or a card that a bot can play."""
    return isinstance(option, UseSystem) or (isinstance(option, PlayCard) and _is_playable(view, option.card))


def shift_by(table: Table, pilot: Pilot, response: Action, before: float) -> float:
    """What it gains the pilot, if the Attack under way should do `before` without it."""
    attack = table.attack
    assert attack is not None
    if isinstance(response, UseSystem):
        trial = copy_attack(attack)
        trial.defences.append(response.system)
        return before - expected(table, trial)
    assert isinstance(response, PlayCard)
    card, foe = response.card, attack.target if attack.attacker == pilot.seat else attack.attacker
    play = Play(card, pilot.seat, foe, x_of(table, card, pilot.seat, foe))
    return _Valuer(table, pilot, play, before).with_saves(card.body)


def less_its_price(view: View, pilot: Pilot, response: Action, gain: float) -> float:
    attack = view.table.attack
    if isinstance(response, UseSystem) and attack is not None:
        more_to_come = view.online_sizes[attack.attacker] > 0 or len(view.table.frames) > 2
        # Of two that would do, the lighter.
        return gain - (KEEP_DEFENCE if more_to_come else 0.001) - 0.01 * response.system.mass
    # A card that does nothing now may do something later in the turn, unless that is unlikely.
    return gain - (card_price(pilot) if gain > 0 or _stuck(view, pilot) else KEEP_CARD)


def _stuck(view: View, pilot: Pilot) -> bool:
    return len(pilot.hand) == HAND_LIMIT or view.online_sizes[pilot.seat] == 0
