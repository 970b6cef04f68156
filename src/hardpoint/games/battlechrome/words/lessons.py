"""What a guided battle teaches at each decision. In a fight, that depends on the weapon at hand."""

from typing import Any

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision
from hardpoint.games.battlechrome.play import (
    actions,
    briefing,
    card_effects,
    cards,
    combat,
    damage,
    haggling,
    junk_yard,
    manual_cards,
    movement,
    to_hit,
    turn,
)
from hardpoint.games.battlechrome.play.model.table import Attack, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.words.labels import is_wasted
from hardpoint.scene.model import Lesson

WEBBED = Lesson(
    "Caught in a Web",
    "A Webbed System does nothing until you free it. Click it to do so, for 2 Control. It then goes Offline, "
    "and can be put Online again.",
)
DEATH_WEB = Lesson(
    "The Death Web",
    "A Death Web does no Damage, but it tangles Systems so that they stop working, even Armor. Click it, "
    "then click the enemy Frame. The badge is its chance to hit.",
)
BURST = Lesson(
    "A burst of shots",
    "A weapon with several shots rolls a die for each. Armor reduces every hit, so small ones need the Armor "
    "out of the way. Click the weapon, then click the enemy Frame.",
)
DUEL = Lesson(
    "A card duel",
    "Your enemy has answered with a card, and the number that you need has changed. Click a lit card to "
    "answer back, or click Fire. The dice roll once you both pass.",
)
UNDER_WEB = Lesson(
    "Under a Death Web",
    "Neither Armor nor a Shield stops Web, so your one hope is that it misses. Click a lit card or defence "
    "to lower its chance, then click Brace.",
)
SHIELDING = Lesson(
    "Under fire",
    "Click a lit defence in your Online pile to Engage it: it works on this Attack only, once a turn. A blue "
    "or purple card can help too. Click Brace when you have done enough.",
)
DODGING = Lesson(
    "Cards against an Attack",
    "The attacker hits by rolling the number or less, and blue and purple cards can lower it. Click a lit "
    "card to play it, or click Brace to take the shot as it stands.",
)
DEALING_WEB = Lesson(
    "Dealing Web",
    "Each point of Web tangles one System in the pile that you click, until its pilot pays 2 Control to free "
    "it. Armor lies in the Passive pile: Web that, and your next hits get through.",
)
TAKING_WEB = Lesson(
    "Taking Web",
    "Click the System that you can best do without for now. It is not lost: you can free it in your next "
    "Movement, for 2 Control.",
)
NUMBERS = Lesson(
    "Initiative numbers",
    "Each turn a Terrain card is turned over, and the order of the numbers on it is the order of play. No "
    "number is better than another, so click any.",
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
    "Click a Frame, then Systems for its Hardpoints. A System whose Mass is over your Integrity cannot be "
    "used, but it can still soak up a point of Damage.",
)
LESSONS: dict[type[Decision[Any]], Lesson] = {
    movement.MoveFrame: Lesson(
        "Movement",
        "Range is the number of steps from your Terrain card to the enemy's, and each weapon works only at "
        "its own Ranges. Hover over a Terrain card to read its effects, and click a lit one to move there.",
    ),
    movement.PlaceOnline: Lesson(
        "Going Online",
        "Your Systems rest Offline, and work only if you put them Online this turn, for 1 Control each. "
        "Click the weapons (orange) that will be in Range, and a defence (blue).",
    ),
    combat.ChooseAttack: Lesson(
        "Attacking",
        "Click an Online weapon, then its target. The badge is the chance that something gets through. "
        "Pilots take turns, one Attack each, until all hold fire.",
    ),
    combat.Respond: Lesson(
        "Cards on your Attack",
        "You hit by rolling the number or less on a ten-sided die. Click a lit card in your hand to improve "
        "the Attack, or click Fire. The enemy may answer with a card too.",
    ),
    combat.ChooseBonus: Lesson(
        "Point Blank",
        "On the same Terrain card, each Attack takes a bonus. Click Accuracy if you might miss, or Damage to "
        "get through Armor.",
    ),
    to_hit.ChooseBlock: Lesson(
        "Shields against a burst",
        "A Shield reduces only so many hits: click the one that it should. It is usually best to stop a hit "
        "altogether.",
    ),
    turn.ChooseDraw: Lesson(
        "Recovery",
        "The turn is over: you draw Action cards, to a hand of six, and your Systems go back Offline. Click "
        "the button that draws the most.",
    ),
    damage.ChoosePile: Lesson(
        "Dealing Damage",
        "Click one of the enemy's piles: each point destroys a System in it, and spare points are lost. When "
        "no System is left, one more hit destroys the Frame.",
    ),
    damage.ChooseLoss: Lesson(
        "Taking Damage",
        "Click the System that you can best do without. When all of them are Destroyed, the next point of "
        "Damage destroys your Frame.",
    ),
    cards.PlayInWindow: Lesson(
        "Green and gold cards",
        "These are played at the moments that they name, and this is one. Click a lit card to play it, or "
        "keep it for later.",
    ),
    cards.ChooseOption: Lesson(
        "A card with a choice", "Your card does one of several things. Click the one."
    ),
    card_effects.ChoosePlace: Lesson(
        "Moving by a card", "Click a lit Terrain card to go there. This move costs and gives no Control."
    ),
    manual_cards.ListAdjustments: Lesson(
        "A manual card",
        "The table cannot read this card, so you say what it does. Add an adjustment for each thing, and "
        "then put the list to the other players.",
    ),
    manual_cards.JudgeAdjustments: Lesson(
        "Another's manual card",
        "Check the adjustments against the card's text. If you dispute them, nothing happens, and the card "
        "waits in its player's hand until the next turn.",
    ),
    card_effects.ChooseRestored: Lesson(
        "Restoring a System", "Click the lit System that your card should bring back."
    ),
    briefing.ChooseFirst: NUMBERS,
    briefing.ChooseNumber: NUMBERS,
    briefing.ChooseTerrain: Lesson(
        "Laying the Terrain",
        "As the Defender you choose the ground, from left to right. Click a card to lay it next.",
    ),
    briefing.ChooseStart: SETTING_UP,
    briefing.ChooseBorder: SETTING_UP,
    haggling.MakeOffer: TRADING,
    haggling.DraftOffer: TRADING,
    haggling.AnswerOffer: TRADING,
    junk_yard.ChooseFrame: BUILDING,
    junk_yard.ChooseSystem: BUILDING,
}


def lesson(view: View, options: list[Action]) -> Lesson:
    table, decision = view.table, view.decision
    assert decision is not None
    match decision:
        case movement.PlaceOnline() if any(option.verb == "unweb" for option in _uses(options)):
            return WEBBED
        case combat.ChooseAttack() if fitting := _for_weapons(table, decision.seat, options):
            return fitting
        case combat.Respond(attacking=False) if table.attack is not None:
            return _for_target(table, table.attack, options)
        case combat.Respond() if table.attack and any(p.seat != decision.seat for p in table.attack.plays):
            return DUEL
        case damage.ChoosePile(hit=hit) if hit.web:
            return DEALING_WEB
        case damage.ChooseLoss(hit=hit) if hit.web:
            return TAKING_WEB
    return LESSONS[type(decision)]


def _uses(options: list[Action]) -> list[actions.UseSystem]:
    return [option for option in options if isinstance(option, actions.UseSystem)]


def _for_weapons(table: Table, seat: int, options: list[Action]) -> Lesson | None:
    attacks = filter(None, (combat.attack_for(table, seat, option) for option in options))
    here = table.frames[seat].place
    ready = [attack.weapon for attack in attacks if table.range(here, attack.place) in attack.weapon.ranges]
    if any(weapon.webs for weapon in ready):
        return DEATH_WEB
    return BURST if any(weapon.rate > 1 for weapon in ready) else None


def _for_target(table: Table, attack: Attack, options: list[Action]) -> Lesson:
    if attack.weapon.webs:
        return UNDER_WEB
    helpful = any(option.verb == "defend" and not is_wasted(table, option) for option in _uses(options))
    return SHIELDING if helpful else DODGING
