"""What the bar says, and why an action of the wrong kind is refused."""

from hardpoint.base.english import count, listed
from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.combat import interception
from hardpoint.games.frozen_thunder.play.combat.declaration import Declare
from hardpoint.games.frozen_thunder.play.damage.damage_control import PickFire
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE
from hardpoint.games.frozen_thunder.play.model.state import Side
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.turn import command, deployment
from hardpoint.games.frozen_thunder.stored.view_json import stage_of

MOST_NAMED = 2
DOING = {
    "deploy": "deploy",
    "orders": "write orders",
    "fire": "declare fire",
    "intercept": "allocate point defence",
    "firefighting": "fight a fire",
}
TAKES = {
    "deploy": (cite.DEPLOYMENT, "deploy, minefield, erase or seal"),
    "orders": (cite.ORDERS, "order, erase, strike, cancel-strikes, arm or seal"),
    "fire": (cite.COMBAT, "fire, ram, lay, launch, hold or pass"),
    "intercept": (cite.POINT_DEFENCE, "intercept or pass"),
    "firefighting": (cite.FIRES, "douse, with a burning cell"),
}


def prompt(view: View) -> str:
    state, decision, side = view.state, view.decision, view.own()
    if decision is None:
        return "The battle is over."
    when = f"Round {state.round}, phase {state.phase}" if state.phase else f"Round {state.round}"
    lead = f"{when}: " if state.round else ""
    if side is None or not view.deciding():
        names = [state.scenario.names[seat] for seat in decision.waiting(state)]
        text = f"waiting for {listed(names)} to {DOING[stage_of(view)]}."
    else:
        text = _asked(view, side)
    return lead + text if lead else text[0].upper() + text[1:]


def _asked(view: View, side: Side) -> str:
    state, decision = view.state, view.decision
    if isinstance(decision, deployment.Deploy):
        for unit in deployment.to_write(state, side, decision.emplacing):
            if unit.id not in side.entering:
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
        return (
            f"declare fire for {state.units[side.queue[0]].name}."
            if side.queue
            else "nothing of yours can fire."
        )
    if isinstance(decision, PickFire):
        return f"pick the fire to fight aboard {state.units[decision.unit].name}."
    return f"allocate point defence against {count(len(interception.threats(state, side.seat)), 'threat')}."


def refusal(view: View, data: Json) -> IllegalAction:
    stage = stage_of(view)
    rule, kinds = TAKES[stage]
    return rule.refuse(
        f"That cannot be done now. It is time to {DOING[stage]}, with an action of type {kinds}."
    )
