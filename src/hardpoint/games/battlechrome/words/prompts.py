"""What a pilot is being asked, the rule that the question comes from, and the lesson that goes with it."""

from typing import Any

from hardpoint.base.english import count
from hardpoint.engine.log import Rule
from hardpoint.engine.modifiers import number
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
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import written
from hardpoint.games.battlechrome.play.gunnery import POINT_BLANK_ACCURACY, Shot, aim
from hardpoint.games.battlechrome.play.legality import money, price
from hardpoint.games.battlechrome.play.model.deck import INITIATIVE
from hardpoint.games.battlechrome.play.model.mission import CHOSEN_ZONES
from hardpoint.games.battlechrome.play.model.table import Phase, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.words.narration import bundle
from hardpoint.scene.model import Lesson

RESTORING = {"repair": "repair", "unweb": "free from the Web", "reload": "put back Online"}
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


def prompt(view: View) -> str:
    decision = view.decision
    if decision is None:
        return "The Mission is over." if view.table.phase is Phase.OVER else ""
    if view.deciding():
        return question(view.table, decision)[0]
    return f"Waiting for {view.table.mission.names[decision.seat]}."


def question(table: Table, decision: Decision[Any]) -> tuple[str, Rule]:
    names, frame = table.mission.names, table.frames[decision.seat]
    match decision:
        case movement.MoveFrame():
            speed = movement.speed(table, frame).total
            return f"Move up to {count(speed, 'card')}, or stay. Unused Speed becomes Control.", cite.MOVEMENT
        case movement.PlaceOnline():
            return f"Put Systems Online for this turn: {frame.control()} Control left.", cite.ONLINE
        case combat.ChooseAttack():
            return "Attack: pick a weapon, then its target. Or hold fire.", cite.COMBAT
        case combat.Respond():
            return _in_exchange(table, decision), cite.CARDS
        case combat.ChooseBonus():
            return "Point Blank: take Accuracy or Damage.", cite.POINT_BLANK
        case to_hit.ChooseBlock(shield=shield):
            hits = to_hit.hits_under_way(table)
            weapon, guard = hits.shot.attack.system.name, hits.defences[shield].name
            scored = count(hits.count, "hit")
            return f"{weapon} scores {scored}. Pick one for {guard} to reduce.", cite.DEFENCE
        case turn.ChooseDraw(most=most):
            return f"Recovery: draw up to {count(most, 'card')}.", cite.RECOVERY
        case damage.ChoosePile(hit=hit):
            points = f"{hit.points} {'Web' if hit.web else 'Damage'}"
            return f"{points}: pick which of {names[hit.victim]}'s piles it strikes.", hit.rule
        case damage.ChooseLoss(hit=hit):
            fate = "be Webbed" if hit.web else "lose"
            return f"Pick {count(decision.left, f'{decision.pile.title()} System')} to {fate}.", hit.rule
        case cards.PlayInWindow(window=window):
            if window.foe is not None:
                return f"{names[window.foe]} has moved. Play a card?", cite.CARDS
            return f"{'Initiative' if window.window == INITIATIVE else 'Recovery'}: play a card?", cite.CARDS
        case cards.ChooseRestored():
            return f"Pick a System to {RESTORING[decision.verb]}.", cite.CARDS
    return _in_briefing(table, decision)


def _chance(shot: Shot, point_blank: bool) -> str:
    """With the whole number, so that a player can tell whether a card would change anything."""
    needs, spare = shot.to_hit.total, shot.spare_accuracy()
    if shot.fails():
        return "fails as it stands"
    if point_blank:  # its bonus is taken after the last card
        whole = needs + spare
        return f"needs {number(whole)} or less, or {number(whole + POINT_BLANK_ACCURACY)} with Point Blank"
    if needs < 1:
        return f"needs {number(needs)} or less, so it cannot hit without +{1 - needs}"
    capped = f" (its number is {needs + spare}, but a ten misses)" if spare else ""
    return f"hits on {needs} or less{capped}"


def _in_exchange(table: Table, decision: combat.Respond) -> str:
    attack = table.attack
    assert attack is not None
    chance = _chance(aim(table, attack), table.frames[attack.attacker].place == attack.place)
    names = table.mission.names
    if decision.attacking:
        target = table.terrain[attack.place].name if attack.target is None else names[attack.target]
        return f"Your {attack.system.name} on {target} {chance}. Play a card, or fire."
    weapon = f"{names[attack.attacker]}'s {attack.system.name}"
    return f"{weapon} {chance}. Engage a defence, play a card, or brace."


def _in_briefing(table: Table, decision: Decision[Any]) -> tuple[str, Rule]:
    match decision:
        case briefing.ChooseFirst():
            return "Your side defends. Pick the Frame that gets Initiative number 1.", cite.SIDES
        case briefing.ChooseNumber():
            return "Pick your Initiative number.", cite.ARENA
        case briefing.ChooseTerrain():
            laid = len(table.terrain)
            return f"Lay Terrain card {laid + 1} of 6: a {CHOSEN_ZONES[laid].title()} card.", cite.ASSAULT
        case briefing.ChooseStart():
            return "Set up on any Terrain card.", cite.ASSAULT
        case briefing.ChooseBorder():
            return "Pick the Border at which your side comes in.", cite.ASSAULT
        case haggling.MakeOffer():
            return "Haggle with another pilot, or finish.", cite.JUNK_YARD
        case haggling.DraftOffer(trade=trade):
            terms = f"{bundle(written(trade.give))} for {bundle(written(trade.take))}"
            partner = table.mission.names[trade.partner]
            return f"Pick cards of yours and of {partner}'s. So far you offer {terms}.", cite.JUNK_YARD
        case haggling.AnswerOffer(trade=trade):
            offerer, yours = table.mission.names[decision.offerer], "your " if trade.take else ""
            terms = f"{bundle(written(trade.give))} for {yours}{bundle(written(trade.take))}"
            return f"{offerer} offers {terms}.", cite.JUNK_YARD
        case junk_yard.ChooseFrame():
            return "Pick the Frame to build on.", cite.DESIGN
    design, limits = table.frames[decision.seat].design, table.mission.limits[decision.seat]
    left = count(design.frame.hardpoints - len(design.systems), "Hardpoint")
    if limits.budget is not None:
        left += f" and ${money(limits.budget - price(design, limits.generation_prices))}M"
    return f"Buy Systems: {left} left.", cite.DESIGN


def lesson(decision: Decision[Any]) -> Lesson:
    defending = isinstance(decision, combat.Respond) and not decision.attacking
    return DEFENDING if defending else LESSONS[type(decision)]
