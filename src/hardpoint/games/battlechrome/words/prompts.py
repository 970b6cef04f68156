"""What a pilot is being asked, and the rule that the question comes from."""

from typing import Any

from hardpoint.base.english import count
from hardpoint.engine.log import Rule
from hardpoint.engine.modifiers import number
from hardpoint.engine.steps import Decision
from hardpoint.games.battlechrome.play import (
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
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import TakeOption, written
from hardpoint.games.battlechrome.play.gunnery import POINT_BLANK_ACCURACY, Shot, aim
from hardpoint.games.battlechrome.play.hits import usual_hits
from hardpoint.games.battlechrome.play.legality import money, price
from hardpoint.games.battlechrome.play.model.deck import HIT, INITIATIVE, WAS_HIT
from hardpoint.games.battlechrome.play.model.mission import CHOSEN_ZONES
from hardpoint.games.battlechrome.play.model.table import Phase, Table
from hardpoint.games.battlechrome.play.model.view import View, face_down
from hardpoint.games.battlechrome.words.card_text import card_effect, step_text
from hardpoint.games.battlechrome.words.narration import adjustments, bundle

RESTORING = {"repair": "repair", "unweb": "free from the Web", "reload": "put back Online"}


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
            return (
                f"Move up to {count(speed, 'Terrain card')}, or stay. Unused Speed becomes Control.",
                cite.MOVEMENT,
            )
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
                news = {HIT: "You have hit {}.", WAS_HIT: "{} has hit you."}.get(
                    window.window, "{} has moved."
                )
                return f"{news.format(names[window.foe])} Play a card?", cite.CARDS
            return f"{'Initiative' if window.window == INITIATIVE else 'Recovery'}: play a card?", cite.CARDS
        case cards.ChooseOption(play=play):
            steps = [it for it in decision.offered if isinstance(it, TakeOption)]
            each = " ".join(f"{it.number}) {step_text(it.clause)}" for it in steps)
            return f"{play.card.name}: choose one. {each}", cite.CARDS
        case card_effects.ChoosePlace(card=card, most=most):
            return f"{card}: move up to {count(most, 'Terrain card')}, or stay.", cite.CARDS
        case manual_cards.ListAdjustments(play=play, listed=listed):
            terms = adjustments(table.mission, [adjust.terms() for adjust in listed])
            so_far = f"So far: {terms}" if listed else "Add each adjustment that it makes."
            return f"{play.card.name}: “{card_effect(play.card)}” {so_far}", cite.MANUAL
        case manual_cards.JudgeAdjustments(play=play, listed=listed):
            terms = adjustments(table.mission, [adjust.terms() for adjust in listed])
            played = f"{names[play.seat]} plays {play.card.name}: “{card_effect(play.card)}”"
            return f"{played} {terms} Is that right?", cite.MANUAL
        case card_effects.ChooseRestored():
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
    hits = usual_hits(shot, shot.shots)
    stopped = (
        "" if any(hits.damage(hit).total for hit in range(hits.count)) else ", for no Damage as it stands"
    )
    return f"hits on {needs} or less{capped}{stopped}"


def _in_exchange(table: Table, decision: combat.Respond) -> str:
    attack = table.attack
    assert attack is not None
    chance = _chance(aim(table, attack), table.frames[attack.attacker].place == attack.place)
    names = table.mission.names
    if decision.attacking:
        target = table.terrain[attack.place].name if attack.target is None else names[attack.target]
        return f"Your {attack.system.name} on {target} {chance}. Play a card, or fire."
    weapon = f"{names[attack.attacker]}'s {attack.system.name}"
    guards = [system.defence for system in face_down(table.frames[decision.seat])]
    if any(guard and guard.helps_against(attack.weapon) for guard in guards):
        return f"{weapon} {chance}. Engage a defence, play a card, or brace."
    return f"{weapon} {chance}. Play a card, or brace."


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
