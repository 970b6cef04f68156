"""How a seat wins, and in a coached battle the next step towards it."""

from collections.abc import Sequence

from hardpoint.base.english import count
from hardpoint.content.objectives.words import goal as objective_goal
from hardpoint.games.car_combat.play.crew import Act
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, LOCATIONS, SIDES, Card, Location
from hardpoint.games.car_combat.play.decks.vehicle import Out
from hardpoint.games.car_combat.play.model.state import Car, State, View
from hardpoint.games.car_combat.play.shooting import PickCards
from hardpoint.games.car_combat.play.sight import facing_towards
from hardpoint.games.car_combat.words.refusals import why_no_shot
from hardpoint.geometry.plane import distance


def goal(view: View) -> str:
    state = view.state
    if view.seat is None or view.decision is None:
        return ""
    car, hauler = state.cars[view.seat], state.cars[0]
    enemies, limit = state.enemies_of(car.team), state.mission.turn_limit
    if asked := objective_goal(state.mission.stakes.objectives, state.progress, car.team):
        return f"Your vehicle waits to arrive. {asked}" if car.out is Out.WAITING else asked
    if state.mission.finish:
        if car.team != hauler.team:
            return f"Stop {state.name_of(hauler)}, or keep it from the line until turn {limit} ends."
        who = "Drive" if car is hauler else f"Get {state.name_of(hauler)}"
        return f"{who} over the line in the east by turn {limit}."
    if not enemies:
        return "Stay in the fight until this turn ends."
    if len(enemies) != 1:
        return f"Put all {len(enemies)} enemy vehicles out of the fight."
    if state.mission.coached and not car.out:
        return _next_step(view, car, enemies[0])
    return (
        f"Put {state.name_of(enemies[0])} out of the fight: kill the crew, or shoot through the center deck."
    )


def _next_step(view: View, car: Car, enemy: Car) -> str:
    state, name = view.state, view.state.name_of(enemy)
    side = weakest_side(enemy)
    if isinstance(view.decision, PickCards) and view.deciding():
        if not chained(enemy, view.decision.hand):
            return "Step 2 of 3: keep a Blow-through, to set off a damage chain."
        return f"Step 3 of 3: finish {name}. Keep the cards that do the most harm."
    if chained(enemy):
        blows = count(len(enemy.vehicle.decks[CENTER]) + 1, "more center draw")
        return f"Step 3 of 3: finish {name} with {blows}, or by killing the crew."
    firing = isinstance(view.decision, Act) and facing_towards(enemy, car.at) is side
    if firing and _has_shot(state, car, enemy):
        return f"Step 2 of 3: fire into {name}'s {LOCATIONS[side]}, to set off a damage chain."
    reach = max((gun.reach for gun in car.design.layout.guns), default=0)
    away = distance(car.at, enemy.at)
    if away > reach > 0:
        return f"Step 1 of 3: chase {name}, {away:.0f} cm away. Your guns reach {reach} cm."
    return f"Step 1 of 3: line up a shot at {name}'s {LOCATIONS[side]}, which has the least armor."


def _has_shot(state: State, car: Car, enemy: Car) -> bool:
    return any(not why_no_shot(state, car, gun, enemy) for gun in car.design.layout.guns)


def weakest_side(car: Car) -> Location:
    return min(SIDES, key=lambda side: sum(card.is_armor for card in car.vehicle.decks[side]))


def chained(car: Car, in_hand: Sequence[Card] = ()) -> bool:
    """True once a Blow-through has gone from one of its sides, as it does when it takes effect."""
    held, built = car.vehicle.decks, car.design.layout.decks
    blow_throughs = {side: cards.plain(cards.BLOW_THROUGH, side) for side in SIDES}
    return any(
        held[side].count(card) + in_hand.count(card) < built[side].count(card)
        for side, card in blow_throughs.items()
    )
