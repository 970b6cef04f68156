"""What the bar says, and why an action of the wrong kind is refused."""

from typing import NamedTuple

from hardpoint.base.english import capitalised, count, listed
from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.log import Rule
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.combat import interception
from hardpoint.games.frozen_thunder.play.combat.command_mines import SetOff
from hardpoint.games.frozen_thunder.play.combat.declaration import Declare, has_only_spare
from hardpoint.games.frozen_thunder.play.combat.shields_or_weapon import ShareThePower, incoming
from hardpoint.games.frozen_thunder.play.damage.damage_control import PickFire
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE
from hardpoint.games.frozen_thunder.play.model.state import RAM, Side, State
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement.ramming import damage_of
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.turn import command, deployment
from hardpoint.games.frozen_thunder.stored.view_json import stage_of

MOST_NAMED = 2


class Stage(NamedTuple):
    doing: str
    rule: Rule
    takes: str  # the types of action
    asks: str = ""  # of the unit in question


STAGES = {
    "deploy": Stage("deploy", cite.DEPLOYMENT, "deploy, minefield, erase or seal"),
    "landing": Stage(
        "place a scattered unit", cite.DEPLOYMENT, "land", "{} scattered to where it cannot be. Pick its hex."
    ),
    "orders": Stage("write orders", cite.ORDERS, "order, erase, strike, cancel-strikes, arm or seal"),
    "amending": Stage(
        "amend an order",
        cite.COMBAT,
        "order or pass",
        "{} has been slowed. Keep its path, or click a new end.",
    ),
    "coasting": Stage("steer a ship", cite.DRIVES, "coast", "{} has lost its drives, and has one last turn."),
    "mines": Stage("watch the minefields", cite.MINES, "detonate, spare or pass"),
    "turret": Stage("turn a turret", cite.SAME_HEX, "turret", "{} has an enemy in its hex. Aim its turret."),
    "fire": Stage("declare fire", cite.COMBAT, "fire, ram, lay, launch, drop, hold, wait or pass"),
    "intercept": Stage("allocate point defence", cite.POINT_DEFENCE, "intercept or pass"),
    "power": Stage("share out power", cite.CONTROL, "power"),
    "firefighting": Stage(
        "fight a fire", cite.FIRES, "douse, with a burning cell", "pick the fire to fight aboard {}."
    ),
}


def prompt(view: View) -> str:
    state, decision, side = view.state, view.decision, view.own()
    if decision is None:
        return "The battle is over."
    when = f"Round {state.round}, phase {state.phase}" if state.phase else f"Round {state.round}"
    lead = f"{when}: " if state.round else ""
    if side is None or not view.deciding():
        names = [state.scenario.names[seat] for seat in decision.waiting(state)]
        text = f"waiting for {listed(names)} to {STAGES[stage_of(view)].doing}."
    else:
        text = _asked(view, side)
    return lead + text if lead else capitalised(text)


def _asked(view: View, side: Side) -> str:
    state, decision = view.state, view.decision
    if isinstance(decision, deployment.Deploy):
        for unit in deployment.to_write(state, side, decision.emplacing):
            if unit.id not in side.entering:
                if state.entries[unit.id].need_not_hide:
                    return f"hide {unit.name} on the enemy's side of the map, or deploy it in your zone."
                return f"pick a hex of your zone for {unit.name}."
        for index in deployment.fields_to_place(state, side.seat, decision.emplacing):
            if state.mines[index].hex == NOWHERE:
                return f"pick a hex for minefield {index + 1}."
        return "all is placed. Change what you like, then finish deploying."
    if isinstance(decision, command.WriteOrders):
        # It names no one unit as next, since the last one ordered stays selected for its adjustments.
        units = (state.units[number] for number in side.units)
        left = [unit.name for unit in units if unit.order is None and command.takes_orders(state, unit)]
        if not left:
            return "all units have orders. Change any, then seal them."
        whom = listed(left) if len(left) <= MOST_NAMED else count(len(left), "unit")
        return f"click a unit, then where it goes. {whom} {'has' if len(left) == 1 else 'have'} no orders."
    if isinstance(decision, Declare):
        if not side.queue:
            return "nothing of yours can fire."
        name = state.units[side.queue[0]].name
        if has_only_spare(state, side):
            return f"{name} has no live target. Its other uses are in the tray and the bar."
        if len(side.queue) > 1:
            return f"declare fire for the unit that you select. With none selected, {name} is next in line."
        return f"declare fire for {name}."
    if isinstance(decision, SetOff):
        return "an enemy is in your minefield." if side.trips else "no enemy is in your minefields."
    if isinstance(decision, ShareThePower):
        return f"{_incoming(state, decision.unit)}, which has power for its shields or one weapon."
    if isinstance(decision, PickFire | Question):
        return STAGES[stage_of(view)].asks.format(state.units[decision.unit].name)
    return f"allocate point defence against {count(len(interception.threats(state, side.seat)), 'threat')}."


def _incoming(state: State, target: int) -> str:
    shots = incoming(state, state.units[target])
    whom = dict.fromkeys(
        state.units[shot.target if shot.unit == target else shot.unit].name for shot in shots
    )
    points = sum(damage_of(state.units[shot.unit]) if shot.kind is RAM else shot.points for shot in shots)
    return f"{listed(list(whom))} may do {count(points, 'point')} to {state.units[target].name}"


def refusal(view: View, data: Json) -> IllegalAction:
    doing, rule, takes, _ = STAGES[stage_of(view)]
    return rule.refuse(f"That cannot be done now. It is time to {doing}, with an action of type {takes}.")
