"""Drawing a hit's cards and resolving them, one small step at a time."""

from itertools import combinations
from typing import Final

from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.calls import roll_for
from hardpoint.games.car_combat.play.decks.cards import CENTER, Card, CardKind, Location, Part
from hardpoint.games.car_combat.play.decks.hit import ORDINARY, Batch, Effect, Hit, Manner, past_armor
from hardpoint.games.car_combat.play.decks.tables import TABLES, apply_row
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle

HARMLESS: Final = (cards.NOTHING, cards.ARMOR, cards.BLOW_THROUGH)
DRAW_FROM: Final = [f"a card from the {location} deck" for location in cards.LOCATIONS]
ROLL_FOR: Final = {kind: f"the {kind} card" for kind in cards.WITH_TABLES}


def strike(hit: Hit, location: Location, damage: int, *, flame: bool) -> Hit:
    """A whole hit: a card for each point of damage, and all that follows."""
    hit.begin()
    hit.batches.append(Batch(location, damage, [], ORDINARY, location if flame else None))
    finish(hit)
    return hit


def draw_hand(vehicle: Vehicle, dice: Dice, location: Location, count: int, needed: int) -> list[Card]:
    """The x of "draw x, choose y". Only the y cards that are `needed` can gut a vehicle by being missing."""
    hand: list[Card] = []
    for _ in range(count):
        card = _draw_card(vehicle, dice, location, ORDINARY)
        if card is not None:
            hand.append(card)
    if len(hand) < needed and not _of_kind(hand, cards.REACTIVE):
        vehicle.faults |= faults.GUTTED
    return hand


def _of_kind(hand: list[Card], kind: CardKind) -> list[Card]:
    return [card for card in hand if card.kind is kind]


def choices(hand: list[Card], keep: int) -> list[list[Card]]:
    """The different ways to choose `keep` cards of a hand. Armor must be chosen, and Reactive armor first."""
    reactive = _of_kind(hand, cards.REACTIVE)
    forced = reactive + _of_kind(hand, cards.ARMOR)
    free = [card for card in hand if not card.is_armor]
    if reactive or len(hand) <= keep:
        return [(forced + free)[:keep]]
    if len(forced) >= keep:  # plates of two decks are still a choice
        forced, free = [], forced
    ways: dict[str, list[Card]] = {}
    for chosen in combinations(free, keep - len(forced)):
        ways.setdefault(repr(sorted([repr(card) for card in chosen])), forced + list(chosen))
    return list(ways.values())


def left_over(hand: list[Card], chosen: list[Card]) -> list[Card]:
    rest = hand.copy()
    for card in chosen:
        rest.remove(card)
    return rest


def strike_with(hit: Hit, location: Location, hand: list[Card], chosen: list[Card], *, flame: bool) -> Hit:
    """The rest of a "draw x, choose y" hit."""
    for card in left_over(hand, chosen):
        hit.tell(card, note="unchosen")
        hit.put_back(card)
    hit.begin()
    _all_drawn(hit, Batch(location, 0, chosen, ORDINARY, location if flame else None))
    finish(hit)
    return hit


def finish(hit: Hit) -> None:
    """Cards go back only after the whole hit, so every chain of draws ends."""
    while hit.batches or hit.infernos:
        step(hit)
    for card in hit.going_back:
        hit.vehicle.add(card)
    hit.going_back.clear()
    hit.set_off_by = ""


def step(hit: Hit) -> None:
    """Draw one card, resolve one, or begin an inferno's hit."""
    if not hit.batches:
        location = hit.infernos.pop(0)
        hit.begin()
        hit.flame(location)
        return
    batch = hit.batches.pop()
    hit.set_off_by = batch.set_off_by
    if batch.to_draw:
        decks = hit.vehicle.decks
        if not (decks[batch.location] or decks[CENTER] or batch.manner is Manner.GUNNERS_ONLY):
            hit.vehicle.faults |= faults.GUTTED
        card = _draw_card(hit.vehicle, hit.dice, batch.location, batch.manner)
        batch = batch.holding(batch.to_draw - 1, batch.drawn if card is None else [*batch.drawn, card])
        if batch.to_draw:
            hit.batches.append(batch)
        else:
            _all_drawn(hit, batch)
    elif batch.drawn:
        if len(batch.drawn) > 1 or batch.ignites is not None:
            hit.batches.append(batch.holding(0, batch.drawn[1:]))
        resolve(hit, batch.drawn[0], batch.manner)
    elif batch.ignites is not None and hit.start_fire(batch.ignites):
        hit.tell(cards.plain(cards.FIRE, batch.ignites), note="added")


def _draw_card(vehicle: Vehicle, dice: Dice, location: Location, manner: Manner) -> Card | None:
    if not vehicle.decks[location]:
        location = CENTER
    deck = vehicle.decks[location]
    if past_armor(manner):  # re-drawing until it is not armor comes to the same as drawing among the rest
        deck = [card for card in deck if not card.is_armor]
    return vehicle.take(dice.pick(deck, DRAW_FROM[location])) if deck else None


def _all_drawn(hit: Hit, batch: Batch) -> None:
    if batch.manner is Manner.GUNNERS_ONLY:
        for card in batch.drawn:
            if card.kind is not cards.GUNNER:
                ignore(hit, card)
        batch = batch.holding(0, _of_kind(batch.drawn, cards.GUNNER))
    for card in batch.drawn:
        if card.kind is cards.REACTIVE:
            hit.batches.append(batch.holding(0, left_over(batch.drawn, [card])))
            _cancel(hit, card)
            return
    spreading = batch.manner is Manner.SPREADING or batch.manner is Manner.SPREADING_INSIDE
    if spreading and _of_kind(batch.drawn, cards.BLOW_THROUGH):
        batch = Batch(batch.location, 0, batch.drawn, batch.manner, CENTER, batch.set_off_by)
    if len(batch.drawn) > 1:  # in the order drawn, but whatever can call for more draws comes last
        simple = [card for card in batch.drawn if not card.draws_more]
        batch = batch.holding(0, simple + [card for card in batch.drawn if card.draws_more])
    hit.batches.append(batch)


def ignore(hit: Hit, card: Card) -> None:
    """It goes back at once, so that no later draw misses it."""
    hit.vehicle.add(card)
    hit.tell(card, note="ignored")
    if hit.telling:
        hit.lines[-1].returned = True


def _cancel(hit: Hit, reactive: Card) -> None:
    """Reactive armor cancels the whole hit, whatever it has done so far, and only it is spent."""
    hit.undo()
    hit.tell(reactive)
    hit.cause(Effect.SHRAPNEL, reactive.location)
    while hit.batches:
        batch = hit.batches.pop()
        hit.set_off_by = batch.set_off_by
        for card in batch.drawn:
            hit.tell(card, note="cancelled")
            hit.put_back(card)


def resolve(hit: Hit, card: Card, manner: Manner) -> None:
    hit.resolved.append(card)
    if card.kind is cards.BLOW_THROUGH and card.location is CENTER:
        hit.tell(card, note="no further")
    elif already_gone(hit.vehicle, card):
        hit.tell(card, note="already gone")
    else:
        roll = roll_for(hit.dice, 6, ROLL_FOR[card.kind], hit.who, card.name) if card.has_table else 0
        hit.tell(card, roll)
        hit.manner = manner
        if card.kind not in HARMLESS:
            hit.effective += 1
        apply_row(hit, card, TABLES[card.kind][roll - 1 if roll else 0])


def already_gone(vehicle: Vehicle, card: Card) -> bool:
    if isinstance(card, Part):
        return not vehicle.intact(card)
    return card.kind in (cards.ENGINE, cards.RADIATOR) and vehicle.has(faults.ENGINE_DESTROYED)
