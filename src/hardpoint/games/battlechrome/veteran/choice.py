"""The veteran's answer to each kind of decision, from one seat's view."""

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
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
from hardpoint.games.battlechrome.play.actions import Deploy, LayTerrain
from hardpoint.games.battlechrome.play.gunnery import aim
from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.state import Pilot
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.veteran import cardplay, fighting, moving, salvage
from hardpoint.games.battlechrome.veteran.errands import errand_of


def choose(view: View, options: list[Action], dice: Dice) -> Action:
    table, pilot, decision = view.table, view.own, view.decision
    assert pilot is not None
    if isinstance(decision, combat.Respond):
        return cardplay.respond(view, pilot, options)
    if isinstance(decision, movement.PlaceOnline):
        return moving.choose_online(table, pilot, options)
    if isinstance(decision, combat.ChooseAttack):
        card = cardplay.best_card(view, pilot, options, None)
        return fighting.choose_attack(table, pilot, options) if card is None else card
    if isinstance(decision, movement.MoveFrame):
        card = cardplay.best_card(view, pilot, options, None)
        return moving.choose_move(table, pilot, options, dice) if card is None else card
    if isinstance(decision, cards.PlayInWindow):
        card = cardplay.best_card(view, pilot, options, decision.window.foe)
        return options[0] if card is None else card
    if isinstance(decision, (turn.ChooseDraw, to_hit.ChooseBlock)):
        return options[0]  # the usual answer
    if isinstance(decision, damage.ChoosePile):
        return fighting.choose_pile(view, decision.hit, options)
    if isinstance(decision, (damage.ChooseLoss, card_effects.ChooseRestored)):
        keeping = isinstance(decision, card_effects.ChooseRestored)
        return fighting.choose_system(table, pilot.frame, options, keeping)
    if isinstance(decision, combat.ChooseBonus):
        assert table.attack is not None
        accurate, damaging = cardplay.with_each_bonus(table, aim(table, table.attack, named=False))
        return options[0 if accurate >= damaging else 1]
    if isinstance(decision, cards.ChooseOption):
        return cardplay.best_option(table, pilot, decision.play, options)
    if isinstance(decision, card_effects.ChoosePlace):
        return cardplay.best_place(table, pilot.frame, options)
    if isinstance(decision, (manual_cards.ListAdjustments, manual_cards.JudgeAdjustments)):
        return options[0]  # it cannot read, so it adds nothing and accepts
    return _in_briefing(view, pilot, options, dice)


def _in_briefing(view: View, pilot: Pilot, options: list[Action], dice: Dice) -> Action:
    table, decision = view.table, view.decision
    if isinstance(decision, briefing.ChooseTerrain):
        return choose_terrain(table, options, dice)
    if isinstance(decision, briefing.ChooseStart | briefing.ChooseBorder):
        return choose_start(table, pilot.frame, options)
    if isinstance(decision, haggling.MakeOffer):
        return salvage.choose_partner(table, decision, options)
    if isinstance(decision, haggling.DraftOffer):
        return salvage.draft(table, decision, options)
    if isinstance(decision, haggling.AnswerOffer):
        return salvage.answer(table, decision, options)
    if isinstance(decision, junk_yard.ChooseFrame):
        return salvage.choose_frame(table, pilot.seat, options)
    if isinstance(decision, junk_yard.ChooseSystem):
        return salvage.choose_system(table, pilot.seat, options)
    return dice.pick(options, "jitter")  # one Initiative number is as good as another


def _shelter(terrain: Terrain) -> float:
    return terrain.vantage - sum(terrain.cover.values()) / 5 + sum(terrain.absorbs.values()) * 0.7


def choose_terrain(table: Table, options: list[Action], dice: Dice) -> Action:
    """Ground to fight from, or in The Battery ground that is slow to burn, with some variety."""
    values = []
    for option in options:
        assert isinstance(option, LayTerrain)
        toughness = option.terrain.burned * (1 + option.terrain.armor) / 4
        value = toughness if table.mission.battery else _shelter(option.terrain)
        values.append(value + dice.roll(10, "jitter") * 0.3)
    return options[values.index(max(values))]


def choose_start(table: Table, frame: Frame, options: list[Action]) -> Action:
    """A Defender cannot know which way the enemy will come, so it favours the middle."""
    middle = (table.mission.places - 1) / 2
    values, errand = [], errand_of(table, frame)
    for option in options:
        assert isinstance(option, Deploy)
        value = _shelter(option.terrain) + errand.worth_of(table, option.place)
        if frame.side == table.defender:
            value -= abs(option.place - middle) * (3 if table.mission.battery else 1)
        elif table.mission.battery:
            value += 2 * min([table.range(option.place, foe.place) for foe in table.foes_of(frame)])
        values.append(value)
    return options[values.index(max(values))]
