"""What a guided battle says about each kind of decision."""

from typing import Any

from hardpoint.engine.steps import Decision
from hardpoint.games.battlechrome.play import (
    briefing,
    cards,
    combat,
    damage,
    haggling,
    junk_yard,
    movement,
    to_hit,
    turn,
)
from hardpoint.scene.model import Lesson

DEFENDING = Lesson(
    "Under fire",
    "Click an Online Shield or Sepia to Engage it, or a blue or purple card to play it. Each works on this "
    "Attack only, and a System is Engaged once a turn. Brace when you have done enough.",
)
NUMBERS = Lesson(
    "Initiative numbers",
    "Each turn a Terrain card is turned over, and the order of the numbers on it is the order of play. No "
    "number is better than another.",
)
SETTING_UP = Lesson(
    "Setting up",
    "Click a lit Terrain card. The Defenders set up first, anywhere; then the Aggressors pick the end at "
    "which they come in.",
)
TRADING = Lesson(
    "The junk yard",
    "You will build a BattleFrame from the cards that you were dealt. Before that, you may haggle: pick "
    "a pilot, click any of your cards and any of theirs, and make the offer.",
)
BUILDING = Lesson(
    "Building",
    "Pick a Frame, then Systems for its Hardpoints. A System whose Mass is over your Integrity cannot be "
    "used, but it can still soak up a point of Damage.",
)
LESSONS: dict[type[Decision[Any]], Lesson] = {
    movement.MoveFrame: Lesson(
        "Movement",
        "Range is counted in Terrain cards, and each weapon works only at its own Ranges. Hover over a lit "
        "card to see which of yours would reach from there, then click it. Unused Speed adds Control.",
    ),
    movement.PlaceOnline: Lesson(
        "Going Online",
        "Only Online Systems work this turn, and each costs one Control. Click weapons (orange) that will be "
        "in Range and defences (blue). Your opponent sees how many, not which.",
    ),
    combat.ChooseAttack: Lesson(
        "Attacking",
        "Click an Online weapon, then its target. The badge is the chance that something gets through. "
        "Pilots take turns, one Attack each, until all hold fire.",
    ),
    combat.Respond: Lesson(
        "Cards on your Attack",
        "A die hits if it shows the number or less. Red and purple cards improve this Attack: hover over one "
        "for the new odds. You draw only two cards a turn, so spend them where they count.",
    ),
    combat.ChooseBonus: Lesson(
        "Point Blank", "On the same Terrain card, each Attack takes a bonus. Hover over each for its odds."
    ),
    to_hit.ChooseBlock: Lesson(
        "Shields against a burst",
        "A Shield reduces only so many hits, and you pick which. It is usually best to stop as much as you "
        "can, and to stop a hit altogether.",
    ),
    turn.ChooseDraw: Lesson(
        "Recovery",
        "You may draw up to two Action cards, to a hand of six. There is seldom a reason to draw fewer.",
    ),
    damage.ChoosePile: Lesson(
        "Dealing Damage",
        "Each point takes one System from the pile that you click, and its owner picks which. Online Systems "
        "have not been used yet, and Passive ones are Armor. Points beyond the size of the pile are lost.",
    ),
    damage.ChooseLoss: Lesson(
        "Taking Damage",
        "Click the System that you can best do without. When all of them are Destroyed, the next point of "
        "Damage destroys your Frame.",
    ),
    cards.PlayInWindow: Lesson(
        "Green and gold cards",
        "These are played at the moments that they name. You are asked only when you hold one that fits; "
        "the Menu can change that.",
    ),
    cards.ChooseRestored: Lesson(
        "Restoring a System", "Click the lit System that your card should bring back."
    ),
    briefing.ChooseFirst: NUMBERS,
    briefing.ChooseNumber: NUMBERS,
    briefing.ChooseTerrain: Lesson(
        "Laying the Terrain",
        "As the Defender you choose the ground, from left to right. Hover over a card to read its rules.",
    ),
    briefing.ChooseStart: SETTING_UP,
    briefing.ChooseBorder: SETTING_UP,
    haggling.MakeOffer: TRADING,
    haggling.DraftOffer: TRADING,
    haggling.AnswerOffer: TRADING,
    junk_yard.ChooseFrame: BUILDING,
    junk_yard.ChooseSystem: BUILDING,
}


def lesson(decision: Decision[Any]) -> Lesson:
    defending = isinstance(decision, combat.Respond) and not decision.attacking
    return DEFENDING if defending else LESSONS[type(decision)]
