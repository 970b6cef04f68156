"""The words on the cards, made from their effects so that the two cannot disagree."""

from hardpoint.base.english import count, listed
from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome.content.card_specs import COLOUR_WINDOWS
from hardpoint.games.battlechrome.play.model.deck import WINDOWS, Amount, Card, Condition, Terrain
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
    "recovery": "at Recovery",
}
MEASURES = {
    "range": "the Range",
    "cover": "the target's cover",
    "rate": "the Rate of Fire",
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
# {signed} and {n} are the amount, {s} a plural, and {whose} the one that it falls on.
EFFECTS = {
    "accuracy": "{signed} Accuracy",
    "edge": "Accuracy shifts {n} your way",
    "damage": "{signed} Damage a hit",
    "shots": "{signed} shot{s}",
    "reach": "Ranges stretch by {n}",
    "pierce": "Ignore {n} Armor",
    "expose": "Ignore the target's Terrain",
    "cancel": "The Attack fails",
    "counter": "Cancel the foe's last {cards} on this Attack",
    "speed": "{whose}{signed} Speed this turn",
    "control": "{whose}{signed} Control this turn",
    "silhouette": "{whose}{signed} Silhouette this turn",
    "draw": "{whose}Draw {n}",
    "discard": "{whose}Discard {n} at random",
    "harm": "{whose}{n} Damage, past all Armor",
    "web": "{whose}{n} Web",
    "repair": "{whose}Repair {n} System{s}",
    "unweb": "{whose}Free {n} System{s}",
    "reload": "{whose}{n} Engaged System{s} back Online",
    "first": "{whose}Act first this turn",
    "last": "{whose}Act last this turn",
}


def _plain(amount: Amount) -> str:
    return str(amount.plain) if not amount.per_x else "X" if amount.per_x > 0 else "−X"


def card_effect(card: Card) -> str:
    return " ".join(f"{_effect(card, effect, amount)}." for effect, amount in card.effects)


def _effect(card: Card, effect: str, amount: Amount) -> str:
    n, whose = _plain(amount), "Foe: " if card.hostile else ""
    s, cards = ("", "card") if n == "1" else ("s", f"{n} cards")
    with_sign = {"X": "+X", "−X": n}.get(n, signed(amount.plain))
    return EFFECTS[effect].format(n=n, signed=with_sign, s=s, cards=cards, whose=whose)


def card_moments(card: Card) -> str:
    return listed([MOMENTS[name] for name, bit in WINDOWS.items() if card.windows & bit], "or")


def _condition(condition: Condition) -> str:
    low, high = condition.low, condition.high
    if plain := PLAIN_CONDITIONS.get((condition.measure, low, high)):
        return plain
    bounds = f"{high} or less" if low is None else f"{low}+" if high is None else f"{low}–{high}"
    return f"{MEASURES[condition.measure].removeprefix('the ')} {bounds}"


def card_needs(card: Card) -> str:
    needs = [_condition(condition) for condition in card.conditions]
    if set(card.weapons) == set(DAMAGE_KINDS):
        needs.append("not a web")
    elif card.weapons:
        needs.append(f"a {listed(card.weapons, 'or')} Attack")
    return "; ".join(needs)


def card_small_print(card: Card, every_moment: bool = False) -> str:
    """When it can be played, and what can stop it. A red, blue or purple card's colour says when."""
    parts = []
    if card.x is not None:
        parts.append(f"X is {MEASURES[card.x]}.")
    if card.you_save is not None:
        parts.append(f"Works if you save versus {_plain(card.you_save)}.")
    if card.foe_saves is not None:
        parts.append(f"The foe may save versus {_plain(card.foe_saves)}.")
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
