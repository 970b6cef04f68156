"""What a guided battle says of a decision. Each lesson fits the guns, the cards and the moment at hand."""

from hardpoint.base.english import count
from hardpoint.engine.actions import Action
from hardpoint.games.car_combat.play.actions import Shoot, UsePart, Verb
from hardpoint.games.car_combat.play.crew import Act
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, LOCATIONS, Part
from hardpoint.games.car_combat.play.model.state import Car, State, View
from hardpoint.games.car_combat.play.shooting import PickCards, damage_to
from hardpoint.games.car_combat.play.sight import facing_towards
from hardpoint.games.car_combat.play.speed import ChooseSpeed
from hardpoint.games.car_combat.play.steering import Steer
from hardpoint.games.car_combat.words.goals import chained
from hardpoint.scene.model import Lesson

SPEED = Lesson(
    "Set your speed",
    "Click a number in the row of speeds. Each point moves you 2 cm, so click a high one to catch up.",
)
PACE = Lesson(
    "Speed is a weapon",
    "The faster car moves last and fires first, but it cannot turn as sharply: the angle under each speed is "
    "the sharpest safe turn. Click a speed that will not carry you past your target.",
)
STEER = Lesson(
    "Steer",
    "Your move ends on the coloured arc: click the part of it that heads you towards the enemy. Green is "
    "safe, yellow and red need a roll to keep control, and a cross is a crash.",
)
AIM = Lesson(
    "Aim with the car",
    "A gun covers only the side that it is on, unless it is in a turret. Click the arc where your move will "
    "end with a gun towards the enemy, and the enemy's guns pointing elsewhere.",
)
NO_SHOT = Lesson("No shot", "No gun of yours has an enemy in range, arc and sight. Click “Do nothing”.")
CHORES = {
    Verb.REPAIR: Lesson(
        "Make a repair", "Click the part marked “fix” to mend it. That takes this person's one action."
    ),
    Verb.DROP: Lesson(
        "Drop something",
        "You have no shot. Click a dispenser to leave its load on the road for a pursuer, or “Do nothing”.",
    ),
}
WALK = Lesson("On foot", "Click a spot in the ring to walk there, up to 8 cm. A sidearm reaches 12 cm.")
CHAIN = Lesson(
    "That was a damage chain",
    "Your Blow-through set off another draw, from the center deck, where the crew sit. The log shows which "
    "card set off which. Now click a speed that keeps you behind your target.",
)


def lesson(view: View, options: list[Action]) -> Lesson:
    state, decision = view.state, view.decision
    assert decision is not None
    car = state.cars[decision.seat]
    opened = [enemy for enemy in state.enemies_of(car.team) if state.mission.coached and chained(enemy)]
    if isinstance(decision, ChooseSpeed):
        return CHAIN if opened else SPEED if state.turn == 1 else PACE
    if isinstance(decision, Steer):
        return STEER if state.turn == 1 else AIM
    if isinstance(decision, PickCards):
        return _choosing(decision)
    if isinstance(decision, Act):
        shots = [option for option in options if isinstance(option, Shoot)]
        if shots:
            return _finishing(state, opened[0]) if opened else _firing(state, decision, shots)
        verbs = [option.verb for option in options if isinstance(option, UsePart)]
        return next((CHORES[verb] for verb in CHORES if verb in verbs), NO_SHOT)
    return WALK


def _firing(state: State, decision: Act, shots: list[Shoot]) -> Lesson:
    shot = max(shots, key=lambda it: (isinstance(state.unit(it.target), Car), it.gun.damage, it.aimed))
    target = state.unit(shot.target)
    click = f"Click {state.name_of(target)} and fire the {shot.gun.name}"
    if not isinstance(target, Car):
        return Lesson("Fire at a pedestrian", f"{click}. Each point of damage is a flip, and heads kills.")
    side = LOCATIONS[facing_towards(target, state.unit(decision.unit).at)]
    draws = (
        f"It draws {count(damage_to(shot.gun, target), 'card')} from the {side} deck, the side that faces you"
    )
    if shot.aimed:
        return Lesson(
            "Fire", f"{click}, with the computer. {draws}, and the computer adds one to choose from."
        )
    if shot.gun.kind is cards.FLAME_THROWER:
        return Lesson("Fire a flame thrower", f"{click}. {draws}, and adds a Fire card that burns on.")
    title = "One action each" if isinstance(shot.gun, Part) else "Fire a sidearm"
    return Lesson(title, f"Each person aboard has one action a turn. {click}. {draws}.")


def _choosing(decision: PickCards) -> Lesson:
    if not any(card.kind is cards.BLOW_THROUGH for card in decision.hand):
        return Lesson(
            "Choose the cards",
            "Click the card that would do the least harm, to put it back. Armor must stay.",
        )
    blank = any(card.kind is cards.NOTHING for card in decision.hand)
    spare = "“Nothing happens”" if blank else "another card"
    return Lesson(
        "Set off a chain",
        f"All but one of these cards will hit. Click {spare} to put it back, and keep Blow-through: it draws "
        "one more card, from the center. Then watch them turn over.",
    )


def _finishing(state: State, target: Car) -> Lesson:
    left, name = count(len(target.vehicle.decks[CENTER]), "card"), state.name_of(target)
    return Lesson(
        "Empty the center",
        f"Drawn cards stay out, and hits on an empty side go to the center. {name} has {left} there, and a "
        f"draw that finds none wrecks the car. Click {name} to fire: each person aboard has one action.",
    )
