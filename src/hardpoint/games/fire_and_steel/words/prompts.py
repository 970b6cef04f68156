"""What is being asked, and the lesson that goes with it."""

from typing import Any

from hardpoint.base.english import count, listed
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.actions import Fire
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.counters import WEAPON_NAMES
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, View
from hardpoint.games.fire_and_steel.play.movement import Movement, in_mid_flight, may_move
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity
from hardpoint.games.fire_and_steel.play.routes import flight_owed
from hardpoint.games.fire_and_steel.play.turn import ChooseMoveType, ChooseTransform
from hardpoint.geometry.hexes import label

DOING = {
    cite.INITIATIVE: "choose who moves first",
    cite.MOVE_TYPE: "declare a Move Type",
    cite.MOVEMENT: "move",
    cite.AIRFOIL: "move its Airfoils again",
    cite.OPPORTUNITY: "decide on Opportunity Fire",
    cite.FIRE: "declare fire",
    cite.RED: "use a red number",
    cite.TRANSFORM: "transform",
}


def prompt(view: View) -> str:
    decision = view.decision
    if decision is None:
        return "The battle is over."
    asked, rule = question(view.state, decision)
    if decision.seat == view.seat:
        return asked
    return f"Waiting for {view.state.scenario.names[decision.seat]} to {DOING[rule]}."


def question(state: State, decision: Decision[Any]) -> tuple[str, Rule]:
    if isinstance(decision, Movement):
        return _movement(state, decision.seat), cite.MOVEMENT if state.phase is MOVEMENT else cite.AIRFOIL
    if isinstance(decision, ChooseTarget):
        name = state.units[decision.unit].piece.name
        return f"{WEAPON_NAMES[decision.weapon]} step: choose a target for {name}.", cite.FIRE
    if isinstance(decision, Opportunity):
        return _opportunity(state, decision), cite.OPPORTUNITY
    if isinstance(decision, RedNumber):
        firer, target = state.units[decision.hit.firer], state.units[decision.hit.target]
        struck = f"{firer.piece.name}'s red {WEAPON_NAMES[decision.hit.weapon]} strikes {target.piece.name}"
        return f"{struck}, Armor {target.ratings.armor}. Choose its effect.", cite.RED
    if isinstance(decision, ChooseMoveType):
        when = "this turn" if state.phase is MOVEMENT else "now that it has transformed"
        return f"Choose how {state.units[decision.unit].piece.name} moves {when}.", cite.MOVE_TYPE
    if isinstance(decision, ChooseTransform):
        return "Bookkeeping: choose any units to flip to their other side.", cite.TRANSFORM
    return "You have Initiative. Will you move first or second?", cite.INITIATIVE


def _opportunity(state: State, decision: Opportunity) -> str:
    mover = state.units[decision.mover]
    name = mover.piece.name
    if (begun := decision.begun(state)) is not None:
        return f"{begun.unit.name} has more to fire. Choose {name} to go on, or hold."
    onward = f" on its way to {label(decision.ahead[-1])}" if decision.ahead else ""
    singly = any(isinstance(option, Fire) for option in decision.offered)
    asked = f"{name} enters {label(mover.hex)}{onward}. Choose a unit to fire, or hold."
    return asked + " Choose the enemy to fire one weapon at a time." * singly


def _movement(state: State, seat: int) -> str:
    if (flying := in_mid_flight(state)) is not None:
        owed = count(flight_owed(state, flying), "more hex", "more hexes")
        return f"{flying.piece.name} must fly at least {owed}."
    owing = [
        unit.piece.name for unit in state.sides[seat] if may_move(state, unit) and flight_owed(state, unit)
    ]
    if state.phase is not MOVEMENT:
        return f"Bookkeeping: fly {listed(owing)} again." if owing else "Fly on, or end your movement."
    return "Move your units: choose one, then a hex." + (f" {listed(owing)} must fly." if owing else "")
