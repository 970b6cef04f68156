"""What to click for each option, and what a refused click would have meant."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome.play import (
    actions,
    card_effects,
    combat,
    damage,
    haggling,
    junk_yard,
    manual_cards,
    movement,
)
from hardpoint.games.battlechrome.play.gunnery import aim
from hardpoint.games.battlechrome.play.model.deck import MOST_TURNS
from hardpoint.games.battlechrome.play.model.state import Pile, Pilot
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.scene import ids
from hardpoint.games.battlechrome.scene.board import stands
from hardpoint.games.battlechrome.scene.panels import HAND, JUNK, TO_LAY, Panels
from hardpoint.games.battlechrome.tools.odds import through
from hardpoint.games.battlechrome.words.labels import is_wasted, label
from hardpoint.scene.model import Choice, Form, Slot

PILE_OF_VERB = {
    "online": Pile.OFFLINE,
    "passive": Pile.OFFLINE,
    "hold": Pile.PASSIVE,
    "unweb": Pile.WEBBED,
    "defend": Pile.ONLINE,
    "repair": Pile.DESTROYED,
    "reload": Pile.ENGAGED,
}
ADJUSTMENT_NAMES = {
    "harm": "Damage", "web": "Web", "repair": "Repair Systems", "unweb": "Free Webbed Systems",
    "move": "Move", "push": "Push back", "pull": "Pull in", "draw": "Draw cards", "discard": "Discard cards",
    "accuracy": "To Hit modifier", "damage": "Damage of each hit", "points": "Victory points",
}  # fmt: skip


def forms(view: View) -> list[Form]:
    """A manual card's adjustments."""
    decision, table = view.decision, view.table
    if not isinstance(decision, manual_cards.ListAdjustments) or not view.deciding():
        return []
    if len(decision.listed) >= manual_cards.MOST_ADJUSTMENTS:
        return []
    seats = [frame.seat for frame in table.frames if frame.active]
    amounts = [n for n in range(-manual_cards.LARGEST, manual_cards.LARGEST + 1) if n]
    likely = decision.play.foe if decision.play.foe in seats else decision.seat
    slots = [
        Slot("What", [(ADJUSTMENT_NAMES.get(it, it.title()), it) for it in manual_cards.ADJUSTMENTS]),
        Slot("Frame", [(table.mission.names[seat], seat) for seat in seats], seats.index(likely)),
        Slot("Amount", [(signed(n), n) for n in amounts], amounts.index(1)),
        Slot("Lasts", [(f"{n} turns" if n > 1 else "Just now", n) for n in range(1, MOST_TURNS + 1)]),
    ]
    return [Form("Add an adjustment", {"type": "adjust"}, "adjustment", slots)]


def choices(view: View, options: list[Action], panels: Panels) -> list[Choice]:
    if view.own is None or not options:
        return []
    legal = [
        replace(choice, label=label(view, option))
        for option in options
        for choice in _ways(view, view.own, option, options, panels)
    ]
    taken = {choice.clicks[0] for choice in legal if choice.clicks}
    allowed = [option.to_json() for option in options]
    refused = [
        Choice(action, "Not now", [id], "refused")
        for id, action in _tempting(view, view.own, panels)
        if id not in taken and action not in allowed  # a twin in another pile can make the action legal
    ]
    return legal + refused


def _ways(view: View, own: Pilot, option: Action, options: list[Action], panels: Panels) -> list[Choice]:
    table, decision, cards = view.table, view.decision, panels.cards
    match option:
        case actions.MoveTo(place=place) if isinstance(decision, card_effects.ChoosePlace):
            there = [ids.frame(it.seat) for it in table.frames if stands(it) and it.place == place]
            ways = [Choice.of(option, id, manner="quiet") for id in there]
            stay = [] if option.distance else [Choice.of(option, manner="main")]
            return [Choice.of(option, ids.place(place)), *ways, *stay]
        case actions.MoveTo(place=place):
            gained = movement.control_gained(table, option, movement.speed(table, own.frame).total)
            ways = [Choice.of(option, ids.place(place), badge=f"{signed(gained)} Control" if gained else "")]
            if option.distance == 0:
                ways.append(Choice.of(option, ids.frame(own.seat), manner="quiet"))
                coached = table.mission.opening is not None and table.mission.opening.coached
                ways.append(Choice.of(option, manner="lit" if coached else "main"))
            others = [f for f in table.frames if stands(f) and f.place == place and f.seat != own.seat]
            return ways + [Choice.of(option, ids.frame(frame.seat), manner="quiet") for frame in others]
        case actions.Escape():
            return [Choice.of(option, ids.EXIT, manner="quiet")]
        case actions.UseSystem(verb=verb, system=system):
            pile = decision.pile if isinstance(decision, damage.ChooseLoss) else PILE_OF_VERB[verb]
            found = cards[own.seat, pile, system.name]
            unwise = verb == "hold" or is_wasted(table, option)
            return [Choice.of(option, id, manner="quiet" if unwise else "lit") for id in found]
        case actions.AttackFrame() | actions.AttackTerrain():
            return list(_attacks(view, own, option, panels))
        case actions.PlayCard(card=card, foe=foe):
            aimed = [ids.frame(foe)] if foe is not None and len(table.foes_of(own.frame)) > 1 else []
            return [Choice.of(option, id, *aimed) for id in cards[own.seat, HAND, card.name]]
        case actions.StrikePile(pile=pile):
            assert isinstance(decision, damage.ChoosePile)
            return [Choice.of(option, ids.pile(decision.hit.victim, pile))]
        case actions.LayTerrain(terrain=terrain):
            return [Choice.of(option, id) for id in cards[own.seat, TO_LAY, terrain.name]]
        case actions.Deploy(place=place):
            return [Choice.of(option, ids.place(place))]
        case actions.Buy(part=part):
            return [Choice.of(option, id) for id in cards[own.seat, JUNK, part.name]]
        case actions.AddToOffer(part=part):
            assert isinstance(decision, haggling.DraftOffer)
            owner = own.seat if option.giving else decision.trade.partner
            return [Choice.of(option, id) for id in cards[owner, JUNK, part.name]]
        case actions.Trade():
            return [Choice.of(option, manner="main")]
        case actions.BlockHit(hit=hit):
            button = [Choice.of(option, manner="main")] if option is options[0] else []
            return [Choice.of(option, ids.hit(hit)), *button]
        case actions.Draw():
            return [Choice.of(option, manner="main" if option is options[0] else "lit")]
        case actions.NameFirst(seat=seat) if stands(table.frames[seat]):
            return [Choice.of(option), Choice.of(option, ids.frame(seat))]
    # Enter should not throw away a turn, an Attack or an offer.
    hasty = option is haggling.DROP or (
        isinstance(decision, combat.ChooseAttack) and any(_in_reach(view, own, other) for other in options)
    )
    if isinstance(decision, manual_cards.ListAdjustments):
        hasty = not decision.listed
    if option is movement.DONE and not own.online:
        hasty = any(isinstance(other, actions.UseSystem) and other.verb == "online" for other in options)
    return [Choice.of(option, manner="main" if isinstance(option, Pass) and not hasty else "lit")]


def _in_reach(view: View, own: Pilot, option: Action) -> bool:
    attack = combat.attack_for(view.table, own.seat, option)
    return attack is not None and combat.may_reach(view.table, own, attack)


def _attacks(view: View, own: Pilot, option: Action, panels: Panels) -> Iterator[Choice]:
    attack = combat.attack_for(view.table, own.seat, option)
    assert attack is not None
    chance = 1 - through(aim(view.table, attack)).get(0, Fraction(0))
    target = ids.place(attack.place) if attack.target is None else ids.frame(attack.target)
    for weapon in panels.cards[own.seat, Pile.ONLINE, attack.system.name]:
        if _in_reach(view, own, option):
            yield Choice.of(option, weapon, target, badge=f"{float(chance):.0%}")
        else:
            yield Choice.of(option, weapon, target, manner="quiet")


def _tempting(view: View, own: Pilot, panels: Panels) -> Iterator[tuple[str, Json]]:
    """Things that a player may well click now, each with the action that the click would stand for."""
    decision, table = view.decision, view.table
    foes = table.foes_of(own.frame)
    for (seat, pile, name), found in panels.cards.items():
        action: Json | None = None
        if seat != own.seat:
            continue
        if pile == HAND:
            action = {"type": "card", "card": name}
        elif pile == JUNK and isinstance(decision, junk_yard.ChooseSystem):
            action = {"type": "buy", "part": name}
        elif isinstance(decision, damage.ChooseLoss):
            action = {"type": "lose", "system": name}
        elif isinstance(decision, combat.ChooseAttack) and foes:
            action = {"type": "attack", "weapon": name, "target": foes[0].seat}
        elif isinstance(decision, combat.Respond) and not decision.attacking:
            action = {"type": "defend", "system": name}
        elif isinstance(decision, movement.MoveFrame | movement.PlaceOnline) and pile in (
            Pile.OFFLINE,
            Pile.WEBBED,
        ):
            action = {"type": "online" if pile is Pile.OFFLINE else "unweb", "system": name}
        if action is not None:
            yield from ((id, action) for id in found)
    if isinstance(decision, movement.MoveFrame):
        yield ids.EXIT, {"type": "escape"}
        for place in range(len(table.terrain)):
            yield ids.place(place), {"type": "move", "place": place}
