"""The words on the cards, made from their effects so that the two cannot disagree."""

import re

from hardpoint.base.english import count, listed
from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome.content.card_specs import COLOUR_WINDOWS
from hardpoint.games.battlechrome.play.model.deck import (
    ATTACK_EFFECTS,
    RATINGS,
    WINDOWS,
    Amount,
    Card,
    Clause,
    Condition,
    Terrain,
)
from hardpoint.games.battlechrome.play.model.parts import (
    DAMAGE_KINDS,
    WEAPON_KINDS,
    ByKind,
    System,
    Weapon,
    WeaponKind,
)

MOMENTS = {
    "initiative": "at Initiative",
    "move": "before you move",
    "moved": "after a foe moves",
    "combat": "at your chance to Attack",
    "attacking": "when Attacking",
    "defending": "when Attacked",
    "hit": "after you hit",
    "was_hit": "after you are hit",
    "recovery": "at Recovery",
}
MEASURES = {
    "range": "the Range",
    "cover": "the target's cover",
    "rate": "the Rate of Fire",
    "mass": "the weapon's Mass",
    "turn": "the turn",
    "systems": "your Systems left",
    "control": "your Control left",
    "strategic": "your Terrain's Strategic value",
    "foe_systems": "the foe's Systems left",
    "foe_control": "the foe's Control left",
    "foe_strategic": "the Strategic value of the foe's Terrain",
    "moved": "how far you moved",
    "losses": "your Destroyed Systems",
    "engaged": "your Engaged Systems",
    "webbed": "your Webbed Systems",
    "integrity": "your Integrity",
    "foe_moved": "how far the foe moved",
    "foe_losses": "the foe's Destroyed Systems",
    "foe_engaged": "the foe's Engaged Systems",
    "foe_webbed": "the foe's Webbed Systems",
    "foe_integrity": "the foe's Integrity",
    "foe_cards": "the foe's cards on this Attack",
}
PLAIN_CONDITIONS = {
    ("moved", None, 0): "you stood still",
    ("moved", 1, None): "you moved",
    ("foe_moved", 1, None): "the foe moved",
    ("rate", None, 1): "a single-shot weapon",
    ("cover", 1, None): "the target is in cover",
    ("losses", 1, None): "you have lost a System",
    ("webbed", 1, None): "you are Webbed",
    ("engaged", 1, None): "you have Engaged a System",
    ("foe_cards", 1, None): "the foe has played a card",
}
# {signed} and {n} are the amount, {s} a plural, and {cards} so many cards.
EFFECTS = {
    "accuracy": "{signed} Accuracy",
    "edge": "Accuracy shifts {n} your way",
    "damage": "{signed} Damage a hit",
    "webbing": "{signed} Web a hit",
    "reroll": "Re-roll {n} miss{es}",
    "reroll_hits": "Roll {n} hit{s} again",
    "shots": "{signed} shot{s}",
    "reach": "Ranges stretch by {n}",
    "pierce": "Ignore {n} Armor",
    "expose": "Ignore the target's Terrain",
    "cancel": "The Attack fails",
    "counter": "Cancel the foe's last {cards} on this Attack",
    "speed": "{signed} Speed",
    "control": "{signed} Control",
    "silhouette": "{signed} Silhouette",
    "armor": "{signed} Armor",
    "push": "Pushed back {n} card{s}",
    "pull": "Pulled in {n} card{s}",
    "move": "Move up to {n} card{s}",
    "points": "{signed} Victory point{s}",
    "draw": "Draw {n}",
    "discard": "Discard {n} at random",
    "harm": "{n} Damage, past all Armor",
    "web": "{n} Web",
    "repair": "Repair {n} System{s}",
    "unweb": "Free {n} System{s}",
    "reload": "{n} Engaged System{s} back Online",
    "first": "Act first this turn",
    "last": "Act last this turn",
}
WHOM = {
    "you": "",
    "foe": "Foe: ",
    "allies": "Your side: ",
    "foes": "Each foe: ",
    "everyone": "Everyone: ",
    "here": "All on your Terrain: ",
    "there": "All on the foe's Terrain: ",
}


def _plain(amount: Amount) -> str:
    return str(amount.plain) if not amount.per_x else "X" if amount.per_x > 0 else "−X"


def card_effect(card: Card) -> str:
    return " ".join(card.text.split()) or _body(card.body)


def card_notes(card: Card) -> list[str]:
    """All that there is to know. A card's own text may be wrong, so what it really does comes too."""
    really = [f"In play: {_body(card.body)}"] if card.text.strip() and not card.manual else []
    return [card_effect(card), *really, card_small_print(card, every_moment=True)]


def _body(clause: Clause) -> str:
    """What it does, once its conditions and saves are passed."""
    if clause.effects:
        return " ".join(f"{_effect(clause, effect, amount)}." for effect, amount in clause.effects)
    steps = [_inner(step) for step in clause.steps]
    return f"Choose one: {' Or: '.join(steps)}" if clause.choice else " Then: ".join(steps)


def _inner(step: Clause) -> str:
    return f"({step_text(step)})" if step.steps or len(step.otherwise) > 1 else step_text(step)


def saves_needed(step: Clause) -> list[str]:
    ifs = []
    if step.you_save is not None:
        ifs.append(f"you save versus {_plain(step.you_save)}")
    if step.foe_saves is not None:
        ifs.append(f"the foe fails to save versus {_plain(step.foe_saves)}")
    return ifs


def told_of(name: str, words: str) -> str:
    """A card speaks to its player. The log, which all read, names that player instead."""
    verbs = {" save": " saves", " have": " has", " are": " is", "r": "'s", None: ""}
    return re.sub(r"\b[Yy]ou(r| save| have| are)?\b", lambda found: name + verbs[found[1]], words)


def step_text(step: Clause) -> str:
    ifs = ([_needs(step)] if _needs(step) else []) + saves_needed(step)
    return " ".join(filter(None, [f"If {' and '.join(ifs)}:" if ifs else "", _body(step), _otherwise(step)]))


def _otherwise(clause: Clause) -> str:
    return f"Otherwise: {' Then: '.join(map(_inner, clause.otherwise))}" if clause.otherwise else ""


def effect_text(effect: str, amount: Amount) -> str:
    n = _plain(amount)
    s, es, cards = ("", "", "card") if n in ("1", "-1") else ("s", "es", f"{n} cards")
    with_sign = {"X": "+X", "−X": n}.get(n, signed(amount.plain))
    return EFFECTS[effect].format(n=n, signed=with_sign, s=s, es=es, cards=cards)


def duration(effect: str, turns: int) -> str:
    """To follow the effect's words."""
    span = f" for {turns} turns" if turns > 1 else " this turn"
    if effect in RATINGS:
        return span
    if effect in ATTACK_EFFECTS:
        return f" in each Attack made{span}" if turns else ""
    return f", each turn{span}" if turns > 1 else ""


def _effect(clause: Clause, effect: str, amount: Amount) -> str:
    on_attack = not clause.turns and effect in (*ATTACK_EFFECTS, "counter")
    whose = "" if on_attack else WHOM[clause.whom]
    return f"{whose}{effect_text(effect, amount)}{duration(effect, clause.turns)}"


def adjustment_text(names: list[str], effect: str, seat: int, amount: int, turns: int) -> str:
    words = told_of(names[seat], effect_text(effect, Amount(amount, 0)))
    return f"{names[seat]}: {words}{duration(effect, turns if turns > 1 else 0)}"


def card_moments(card: Card) -> str:
    return listed([MOMENTS[name] for name, bit in WINDOWS.items() if card.windows & bit], "or")


def _condition(condition: Condition) -> str:
    low, high = condition.low, condition.high
    if plain := PLAIN_CONDITIONS.get((condition.measure, low, high)):
        return plain
    bounds = f"{high} or less" if low is None else f"{low}+" if high is None else f"{low}–{high}"
    return f"{MEASURES[condition.measure].removeprefix('the ')} {bounds}"


def card_needs(card: Card) -> str:
    return _needs(card.body)


def _needs(clause: Clause) -> str:
    needs = [_condition(condition) for condition in clause.conditions]
    if set(clause.weapons) == set(DAMAGE_KINDS):
        needs.append("not a web")
    elif clause.weapons:
        needs.append(f"a {listed(clause.weapons, 'or')} Attack")
    return "; ".join(needs)


def card_small_print(card: Card, every_moment: bool = False) -> str:
    """When it can be played, and what can stop it. A red, blue or purple card's colour says when."""
    parts = []
    if card.x is not None:
        parts.append(f"X is {MEASURES[card.x]}.")
    if card.body.you_save is not None:
        parts.append(f"Works if you save versus {_plain(card.body.you_save)}.")
    if card.body.foe_saves is not None:
        parts.append(f"The foe may save versus {_plain(card.body.foe_saves)}.")
    if card.body.otherwise:
        parts.append(_otherwise(card.body))
    if card.manual:
        parts.append("Applied by hand.")
    if needs := card_needs(card):
        parts.append(f"Only if: {needs}.")
    if every_moment or card.colour not in COLOUR_WINDOWS:
        parts.append(f"Play {card_moments(card)}.")
    return " ".join(parts)


def ranges(weapon: Weapon) -> str:
    first, last = weapon.ranges[0], weapon.ranges[-1]
    if last > first and len(weapon.ranges) == last - first + 1:
        return f"{first}–{last}"
    return ", ".join(map(str, weapon.ranges))


def weapon_effect(weapon: Weapon) -> str:
    """In the few words that fit a small card."""
    rating = "Integrity" if weapon.damage is None else weapon.damage
    if weapon.rate > 1:
        return f"{weapon.rate} shots of {rating}{' Web' if weapon.webs else ''}"
    return f"{rating} {'Web' if weapon.webs else 'Damage'}"


def _grouped(amounts: ByKind, kinds: list[WeaponKind]) -> list[tuple[int, str]]:
    """Each amount with the weapons that it is for, or "" if it is for all."""
    groups: dict[int, list[str]] = {}
    for kind, amount in amounts.items():
        groups.setdefault(amount, []).append(kind)

    def named(group: list[str]) -> str:
        left_out = [kind for kind in kinds if kind not in group]
        if len(left_out) == 1 and len(groups) == 1:
            return f"all but {left_out[0]}"
        return listed(group) if left_out else ""

    return [(amount, named(group)) for amount, group in sorted(groups.items(), key=lambda item: len(item[1]))]


def _stops(amounts: ByKind) -> str:
    stopped = [
        f"{n} from {kinds}" if kinds else f"{n} Damage" for n, kinds in _grouped(amounts, DAMAGE_KINDS)
    ]
    return f"Stops {', and '.join(stopped)}"


def system_rules(system: System) -> list[str]:
    lines = []
    if weapon := system.weapon:
        rating = "your Integrity in" if weapon.damage is None else weapon.damage
        shots = f", {weapon.rate} shots" if weapon.rate > 1 else ""
        effect = "Web" if weapon.webs else "Damage"
        lines.append(f"Range {ranges(weapon)}, Accuracy {weapon.accuracy}, {rating} {effect}{shots}")
    if defence := system.defence:
        if defence.silhouette:
            lines.append(f"{signed(defence.silhouette)} Silhouette for one Attack")
        if defence.stops:
            hits = "each hit" if not defence.hits else count(defence.hits, "hit")
            save = f", on a save versus {defence.save}" if defence.save else ""
            lines.append(f"{_stops(defence.stops)} on {hits}{save}")
    if passive := system.passive:
        if passive.armor:
            lines.append(f"{_stops(passive.armor)} on every hit")
        ratings = {"Silhouette": passive.silhouette, "Speed": passive.speed, "Integrity": passive.integrity}
        lines += [f"{signed(amount)} {rating}" for rating, amount in ratings.items() if amount]
        if passive.boost:
            lines.append(f"{passive.boost} more Speed for 1 Control")
    return lines


def terrain_rules(terrain: Terrain) -> list[str]:
    lines = [
        f"{signed(amount)} to be hit{f' by {kinds}' if kinds else ''}"
        for amount, kinds in _grouped(terrain.cover, WEAPON_KINDS)
    ]
    if terrain.absorbs:
        lines.append(_stops(terrain.absorbs))
    ratings = {
        "Accuracy from here": terrain.vantage,
        "Speed from here": terrain.speed,
        "Control here": terrain.control,
        "card at Recovery": terrain.draw,
    }
    return lines + [f"{signed(amount)} {rating}" for rating, amount in ratings.items() if amount]
