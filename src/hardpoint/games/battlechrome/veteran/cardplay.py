"""Action cards and defences. Cards are judged by their effects, so a user's own are played too."""

import math
from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play.actions import PlayCard, UseSystem
from hardpoint.games.battlechrome.play.cards import restorable
from hardpoint.games.battlechrome.play.gunnery import DIE, Shot, aim
from hardpoint.games.battlechrome.play.hits import usual_hits
from hardpoint.games.battlechrome.play.measures import x_of
from hardpoint.games.battlechrome.play.model.copies import copy_attack
from hardpoint.games.battlechrome.play.model.deck import Card
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT, Pilot
from hardpoint.games.battlechrome.play.model.table import ACCURACY, DAMAGE, Attack, Frame, Play, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.play.turn import CARDS_DRAWN
from hardpoint.games.battlechrome.veteran import estimate
from hardpoint.games.battlechrome.veteran.moving import control_wanted

KEEP_CARD: Final = 0.15  # the least gain for which a card is spent
KEEP_DEFENCE: Final = 0.08
# What one point of an effect is worth to the Frame that it falls on.
EFFECT_WORTH: Final = {
    "draw": 0.2, "discard": -0.2, "harm": -1.0, "web": -estimate.WEB_POINT, "silhouette": -0.2,
    "repair": 1.2, "unweb": estimate.WEB_POINT, "reload": 0.7, "first": 0.05, "last": 0.15,
}  # fmt: skip


def expected(table: Table, attack: Attack) -> float:
    """What the Attack should do as it stands, with the better Point Blank bonus if one is to come."""
    if attack.point_blank or table.frames[attack.attacker].place != attack.place:
        return _outcome(table, aim(table, attack))
    accurate, damaging = with_each_bonus(table, attack)
    return max(accurate, damaging)


def with_each_bonus(table: Table, attack: Attack) -> tuple[float, float]:
    trial = copy_attack(attack)
    trial.point_blank = ACCURACY
    accurate = _outcome(table, aim(table, trial))
    if attack.weapon.webs:
        return accurate, 0.0  # Web is not Damage
    trial.point_blank = DAMAGE
    return accurate, _outcome(table, aim(table, trial))


def _outcome(table: Table, shot: Shot) -> float:
    if shot.fails():
        return 0.0
    attack, hit = shot.attack, estimate.chance(shot.to_hit.total)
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


def card_price(pilot: Pilot) -> float:
    """A card that Recovery will replace costs nothing, and a dead one is best got rid of."""
    return -0.01 if len(pilot.hand) > HAND_LIMIT - CARDS_DRAWN else KEEP_CARD


def best_card(view: View, pilot: Pilot, options: list[Action], foe: int | None) -> Action | None:
    """The card to play outside an Attack, if any is worth its price."""
    table, best, best_gain = view.table, None, card_price(pilot)
    for option in options:
        if isinstance(option, PlayCard) and not _reshuffles(view, option.card):
            against = foe if option.foe is None else option.foe
            x = x_of(table, option.card, pilot.seat, against)
            gain = _works(option.card, x) * _lasting_gain(table, pilot, option.card, against, x)
            if gain > best_gain:
                best, best_gain = option, gain
    return best


def _reshuffles(view: View, card: Card) -> bool:
    """With a deck full of cards that draw, playing on through a reshuffle might never stop."""
    return view.deck_size < HAND_LIMIT and any(effect == "draw" for effect, _ in card.effects)


def _works(card: Card, x: int) -> float:
    odds = 1.0 if card.you_save is None else min(max(card.you_save.at(x), 0), DIE) / DIE
    return odds if card.foe_saves is None else odds * (1 - min(max(card.foe_saves.at(x), 0), DIE) / DIE)


def _lasting_gain(table: Table, pilot: Pilot, card: Card, foe: int | None, x: int) -> float:
    """What a card does apart from the Attack under way."""
    subject = table.frames[foe] if card.hostile and foe is not None else pilot.frame
    gain = 0.0
    for effect, amount in card.effects:
        points = amount.at(x)
        if effect in ("speed", "control"):
            short = card.hostile or control_wanted(pilot) > subject.control()
            gain += points * (0.2 if short else 0.0)
        elif effect in ("repair", "unweb", "reload"):
            gain += EFFECT_WORTH[effect] * min(max(0, points), len(restorable(subject, effect)))
        elif effect != "silhouette" or _under_fire(table, subject):
            gain += EFFECT_WORTH.get(effect, 0.0) * points
    return -gain if card.hostile else gain


def _under_fire(table: Table, frame: Frame) -> bool:
    return table.range(frame.place, estimate.nearest_foe(table, frame).place) <= 3


def respond(view: View, pilot: Pilot, options: list[Action]) -> Action:
    """Play whatever shifts the Attack furthest for its price."""
    table, attack = view.table, view.table.attack
    assert attack is not None
    attacking = attack.attacker == pilot.seat
    foe = attack.target if attacking else attack.attacker
    way = 1 if attacking else -1
    before = expected(table, attack)
    best, best_gain = options[0], 0.0
    for option in options:
        if isinstance(option, UseSystem):
            if option.verb == "passive":
                return option
            trial = copy_attack(attack)
            trial.defences.append(option.system)
            more_to_come = view.online_sizes[attack.attacker] > 0 or len(table.frames) > 2
            gain = before - expected(table, trial) - (KEEP_DEFENCE if more_to_come else 0.001)
            gain -= 0.01 * option.system.mass  # of two that would do, the lighter
        elif isinstance(option, PlayCard) and not _reshuffles(view, option.card):
            card = option.card
            x = x_of(table, card, pilot.seat, foe)
            gain = _lasting_gain(table, pilot, card, foe, x)
            if card.alters_attack or attack.plays:  # it may counter one of those
                trial = copy_attack(attack)
                _add_card(trial, card, pilot.seat, x)
                gain += way * (expected(table, trial) - before)
            # A card that does nothing now may do something later in the turn, unless that is unlikely.
            price = card_price(pilot) if gain > 0 or _stuck(view, pilot) else KEEP_CARD
            gain = gain * _works(card, x) - price
        else:
            continue
        if gain > best_gain:
            best, best_gain = option, gain
    return best


def _stuck(view: View, pilot: Pilot) -> bool:
    return len(pilot.hand) == HAND_LIMIT or view.online_sizes[pilot.seat] == 0


def _add_card(attack: Attack, card: Card, seat: int, x: int) -> None:
    for effect, amount in card.effects:
        if effect == "counter" and amount.at(x) > 0:
            attack.counter(seat, amount.at(x))
    attack.plays.append(Play(card, seat, x))
