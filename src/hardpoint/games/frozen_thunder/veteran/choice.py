"""The veteran's answer to each kind of decision."""

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.games.frozen_thunder.play.actions import ArmMines, Douse, Enter, PlaceMines
from hardpoint.games.frozen_thunder.play.combat.declaration import Declare, fire_order
from hardpoint.games.frozen_thunder.play.damage.damage_control import PickFire
from hardpoint.games.frozen_thunder.play.model.orders import AT_WILL, Order
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.turn.command import WriteOrders
from hardpoint.games.frozen_thunder.veteran import answers, ordering, shooting


def choose(view: View, options: list[Action], dice: Dice) -> Action:
    state, side, decision, first = view.state, view.own(), view.decision, options[0]
    assert side is not None
    if isinstance(decision, Question):
        return answers.answer(state, side, decision, options)
    if isinstance(first, Order):
        listed = [option for option in options if isinstance(option, Order)]
        return ordering.order(state, side, state.units[first.unit], listed)
    if isinstance(first, Enter):
        return ordering.entry(state, side, state.units[first.unit], dice)
    if isinstance(first, PlaceMines):
        return ordering.minefield(state, side, first.field, dice)
    if isinstance(decision, WriteOrders):
        for option in options:
            if isinstance(option, ArmMines) and option.armed:
                return option
        strike = ordering.strike(state, side, options)
        return first if strike is None else strike
    if isinstance(decision, Declare) and side.queue:
        return shooting.declare(state, side, options, at_will=False)
    if isinstance(decision, PickFire):
        return _fire_to_fight(state.units[decision.unit], options)
    return first


def _fire_to_fight(unit: Unit, options: list[Action]) -> Action:
    """The one that is about to burn out and spread, beside whatever matters most."""
    design = unit.design
    ranked: list[tuple[int, int]] = []
    for place, option in enumerate(options):
        assert isinstance(option, Douse)
        cell = design.cells[option.cell]
        vital = len([near for near in cell.neighbours if near in design.controls or near in design.drives])
        ranked.append((cell.toughness - unit.hits[option.cell] - vital, place))
    return options[min(ranked)[1]]


def follow_fire_orders(view: View, options: list[Action]) -> Action | None:
    """The answer to an interrupt for a person who fires at will. None for a unit in ambush: ask."""
    side = view.own()
    if side is None or not isinstance(view.decision, Declare) or not side.queue:
        return options[0]
    if fire_order(view.state.units[side.queue[0]]) is not AT_WILL:
        return None
    return shooting.declare(view.state, side, options, at_will=True)
