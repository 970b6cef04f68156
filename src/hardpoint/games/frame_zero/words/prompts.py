"""What is being asked, and why an action that does not answer it is refused."""

from typing import Any

from hardpoint.base.english import count
from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.attack import ChooseCover, OfferSpot
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.giving_ground import stations_at
from hardpoint.games.frame_zero.play.measure import in_range
from hardpoint.games.frame_zero.play.model.state import Frame, State, View
from hardpoint.games.frame_zero.play.model.systems import MOVE
from hardpoint.games.frame_zero.play.order import GoOrWait, Offer
from hardpoint.games.frame_zero.play.rounds import OfferClock
from hardpoint.games.frame_zero.play.set_up import placing
from hardpoint.games.frame_zero.play.set_up.bid import BreakTie, PickPartner
from hardpoint.games.frame_zero.play.set_up.deployment import Place
from hardpoint.games.frame_zero.play.set_up.placing import Placing
from hardpoint.games.frame_zero.play.terrain import ChooseBricks
from hardpoint.games.frame_zero.play.turn import ChooseSpot, Designate, MoveOrAttack, SetDefense, TurnStep
from hardpoint.games.frame_zero.words.places import piece_name, without_numbers

PLACING = {
    Placing.HOME_STATION: "You defend. Place a station, within {} units of any that you have placed.",
    Placing.GARRISON: "Place a frame inside your perimeter.",
    Placing.POINT: "Place your point frame: {} units from a defender, outside the perimeter, in the open.",
    Placing.ATTACKER: "Place a frame outside the perimeter, and over {} units from the defenders.",
    Placing.FIELD_STATION: "Place one of your stations, anywhere.",
    Placing.RESERVE: "Place a frame: inside your perimeter, or outside it in cover.",
    Placing.DEMO_FIRST: "Place a frame 5 to 6 units from the station.",
    Placing.DEMO_SECOND: "Place your other frame, 5 units or more from the station.",
}
RULES: dict[type, Rule] = {
    BreakTie: cite.TIED_BID,
    PickPartner: cite.DEMO,
    Offer: cite.TACTICAL_ORDER,
    GoOrWait: cite.INITIATIVE,
    Designate: cite.DECLARING,
    SetDefense: cite.DEFENSE,
    MoveOrAttack: cite.ATTACKING,
    ChooseSpot: cite.SPOTTING,
    OfferSpot: cite.SPOTTING,
    ChooseCover: cite.CHOOSING_COVER,
    ChooseBricks: cite.TERRAIN,
    ChooseLoss: cite.DAMAGE,
    OfferClock: cite.DOOMSDAY,
}


def prompt(view: View) -> str:
    if view.decision is None:
        return "The battle is over."
    if view.deciding():
        return _question(view.state, view.decision)
    index = getattr(view.decision, "frame", None)
    frame = "" if index is None else f" ({view.state.frames[index].name})"
    return f"Waiting for {view.state.terms.names[view.decision.seat]}{frame}."


def _question(state: State, decision: Decision[Any]) -> str:
    match decision:
        case BreakTie():
            size = len(state.company(decision.seat))
            ways = ["add"] * (size < state.terms.most) + ["remove"] * (size > state.terms.fewest)
            defer = ", or make another player choose" if decision.others else ""
            return f"The bid is tied. {' or '.join(ways).capitalize()} a frame{defer}."
        case PickPartner():
            return "Pick a second frame to go with your Soldier."
        case Place(waived=True):
            return "There is no room by the rule, so place it anywhere."
        case Place():
            return PLACING[decision.step].format(f"{state.field.ruler:g}")
        case Offer():
            return "Activate a frame, or pass." if decision.lower else "Activate a frame."
        case GoOrWait():
            return f"{state.frames[decision.frame].name}'s lower number is up. Go now, or wait."
        case TurnStep():
            return _turn_question(state, state.frames[decision.frame], decision)
        case OfferSpot():
            attack, target = decision.attack, state.frames[decision.attack.aim.target]
            odds = f"Attack {attack.value} against defense {attack.defense(state)}"
            return f"{odds}. Add the spot of {target.spot} on {target.name}?"
        case ChooseCover():
            return f"Choose the cover that {state.frames[decision.attack.aim.target].name} hides behind."
        case ChooseLoss():
            more = f", with {count(decision.to_come, 'more hit')} to come" if decision.to_come else ""
            frame = state.frames[decision.frame]
            if decision.retreats:
                return f"{frame.name} is hit{more}. Click what it loses, or give ground and lose nothing."
            why = " It has given ground already." if frame.gave_ground else " It has no room to give ground."
            why = why if stations_at(state, frame.at) else ""
            return f"{frame.name} is hit{more}.{why} Choose what it loses."
        case ChooseBricks():
            name = piece_name(state.field, state.field.pieces[decision.piece])
            return f"You hit the {name}. Which bricks go? Click it for every way."
    return f"The doomsday clock is at {state.clock}. Run it down by 1 more?"


def _turn_question(state: State, frame: Frame, decision: TurnStep) -> str:
    attack, alarm = decision.incoming, ""
    if attack is not None:
        alarm = f"{state.frames[attack.attacker].name} attacks you with a {attack.value}! "
    if isinstance(decision, Designate):
        return f"{alarm}Name a target for {frame.name}, or none, and roll."
    if isinstance(decision, SetDefense):
        return f"{alarm}Place {frame.name}'s dice, and fix its defense."
    if isinstance(decision, ChooseSpot):
        return f"Spot an enemy with {frame.name}."
    turn = frame.in_turn()
    if (aim := turn.pending_aim()) is None:
        return f"Move {frame.name}."
    target = without_numbers(state.field, state.target_name(aim))
    if not turn.is_open(MOVE):
        return f"Attack {target}, or abort."
    if in_range(state, aim, frame.at):
        return "Move and attack, in either order."
    return f"Move {frame.name} to {aim.band} range of {target}, or lose the attack."


def refusal(view: View, data: Json) -> IllegalAction:
    decision = view.decision
    assert decision is not None
    rule = placing.RULES[decision.step] if isinstance(decision, Place) else RULES[type(decision)]
    if data["type"] == "jettison":
        cause = "That cannot be jettisoned now." if view.state.terms.jettison else "Jettison is switched off."
        return cite.JETTISON.refuse(cause)
    if data["type"] == "pass" and isinstance(decision, Offer) and not decision.lower:
        return rule.refuse("You cannot pass, since nobody below you has a frame to activate.")
    if data["type"] == "activate" and isinstance(decision, Offer):
        for frame in view.state.frames:
            if frame.index == data.get("frame") and frame.seat == decision.seat and len(data) == 2:
                absent = "is not on the table" if frame.whites else "is destroyed"
                return rule.refuse(f"{frame.name} {'has had its turn' if frame.active else absent}.")
    if data["type"] == "lose" and isinstance(decision, ChooseLoss):
        return rule.refuse(f"{view.state.frames[decision.frame].name} cannot lose that now.")
    return rule.refuse(f"That is not one of the choices. {_question(view.state, decision)}")
