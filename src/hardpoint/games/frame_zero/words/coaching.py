"""A coached position's goals and lessons: spot the guard, shoot it, seize its station, run the clock.

They follow the table and not a script, so they still fit when the learner goes their own way.
"""

from typing import NamedTuple

from hardpoint.games.frame_zero.play.attack import OfferSpot
from hardpoint.games.frame_zero.play.measure import CLOSE, frame_gap, in_range, station_gap
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station, View
from hardpoint.games.frame_zero.play.model.systems import DIRECT, HAND_TO_HAND, MOVE
from hardpoint.games.frame_zero.play.order import Offer
from hardpoint.games.frame_zero.play.rounds import OfferClock, verdict
from hardpoint.games.frame_zero.play.turn import ChooseSpot, Designate, MoveOrAttack, SetDefense
from hardpoint.geometry.plane import Point
from hardpoint.scene.model import Lesson

LEARNER = 0
CHARGE = 6  # units: a gap that a move will usually close to arm's length


class Plan(NamedTuple):
    """The station to take, who guards it, and the learner's frames that can still help this round."""

    station: Station | None
    guard: Frame | None
    spotter: Frame | None
    gunner: Frame | None


def _plan(view: View) -> Plan | None:
    state, position = view.state, view.state.terms.position
    if position is None or not position.coached or view.seat != LEARNER:
        return None
    station = next((station for station in state.stations if station.owner != LEARNER), None)
    guards = [f for f in state.enemies(LEARNER) if station and station_gap(station, f.at) <= CLOSE]
    declaring = view.decision.frame if isinstance(view.decision, Designate) else None
    own = [frame for frame in state.company(LEARNER) if frame.active]
    fresh = [frame for frame in own if not frame.acted or frame.index == declaring]
    spotters = [f for f in own if f.loadout.yellow_d6 and (f in fresh or f.turn)]
    gunners = [
        f for f in own if f.loadout.armed_at(DIRECT) and (f in fresh or (f.turn and f.turn.pending_aim()))
    ]
    return Plan(station, *(next(iter(frames), None) for frames in (guards, spotters, gunners)))


def _can_charge(frame: Frame, guard: Frame) -> bool:
    return frame.loadout.armed_at(HAND_TO_HAND) and frame_gap(frame.at, guard.at) <= CHARGE


def coached_places(view: View) -> list[Point]:
    """Where all that the goal can name is: the learner's frames, the station and its guard."""
    plan = _plan(view)
    if plan is None or plan.station is None:
        return []
    frames = [*view.state.company(LEARNER), plan.guard]
    return [plan.station.at, *(frame.at for frame in frames if frame and frame.active)]


def coached_goal(view: View) -> str:
    plan = _plan(view)
    if plan is None or plan.station is None:
        return ""
    station, guard, spotter, gunner = plan.station.label(), plan.guard, plan.spotter, plan.gunner
    if guard is None:
        return f"Seize {station}: end a move inside its ring."
    if isinstance(view.decision, OfferSpot):
        return f"Spend the spot on {guard.name}."
    if spotter and (spotter.turn.pending_aim() if spotter.turn else _can_charge(spotter, guard)):
        return f"Strike {guard.name} hand-to-hand with {spotter.name}, and take {station}."
    if gunner and spotter and not guard.spot and getattr(view.decision, "frame", None) != gunner.index:
        turn = spotter.turn
        if turn and (turn.aim or not turn.is_open(MOVE) or station_gap(plan.station, spotter.at) <= CLOSE):
            return f"Spot {guard.name} with {spotter.name}, to help {gunner.name}'s shot."
        return f"Move {spotter.name} toward {station}, and spot {guard.name}."
    if gunner:
        return f"Shoot {guard.name} with {gunner.name}{', using the spot' * bool(guard.spot)}."
    return f"Close in on {station}. It is yours once {guard.name} is gone."


def coached_lesson(view: View) -> Lesson | None:
    plan, state, decision = _plan(view), view.state, view.decision
    if plan is None:
        return None
    match decision:
        case Offer():
            return _whose_turn(state, plan)
        case Designate():
            return _target(state.frames[decision.frame], plan)
        case SetDefense():
            return Lesson(
                "One die for each action",
                "Blue defends, green moves, red attacks, yellow spots, and a white can stand in for any. "
                "Good ones are laid out for you. Click Defend to fix your defense for the round.",
            )
        case MoveOrAttack():
            return _move_or_attack(state, state.frames[decision.frame], plan)
        case ChooseSpot() if plan.gunner and plan.guard:
            text = (
                f"When {plan.gunner.name} attacks it this round, your spot die's number is added to the shot."
            )
            return Lesson("Spot for a friend", f"Click {plan.guard.name} to spot it. {text}")
        case OfferSpot():
            text = "You roll attack + spot − defense damage dice, so each point of the spot is one more die."
            return Lesson("The spot pays off", f"{text} Click Spend the spot.")
        case OfferClock() if verdict(state).winners == [LEARNER]:
            return Lesson(
                "Bring on doomsday", "At 0 the highest score wins, and you lead. Click Run the clock."
            )
        case OfferClock():
            text = (
                "Doomsday drops by 1 as each round ends, and each player may drop it 1 more, as a leader "
                "will. At 0 the highest score wins, and you are not ahead yet. Click Leave the clock."
            )
            return Lesson("Play for time", text)
    return None


def _whose_turn(state: State, plan: Plan) -> Lesson | None:
    station, guard, spotter, gunner = plan
    if station and guard is None:
        text = f"Nobody guards {station.label()} now. Click the frame that is nearest to it."
        return Lesson("The way is open", text)
    if guard and gunner and guard.spot:
        text = f"The yellow die beside {guard.name} is your spot, and lasts only this round."
        return Lesson("Now the gun", f"{text} Click {gunner.name}.")
    if guard and spotter and _can_charge(spotter, guard):
        text = f"{guard.name} still guards the station, but {spotter.name} is now near enough to strike it."
        return Lesson("Close in", f"{text} Click {spotter.name}.")
    if station and guard and gunner and spotter:
        text = (
            f"Frames and stations score, and {station.label()} would put you ahead. {guard.name} guards it."
        )
        return Lesson(
            "Eyes first", f"{text} Click {spotter.name}, which will mark the guard for {gunner.name}."
        )
    return None


def _target(frame: Frame, plan: Plan) -> Lesson | None:
    if plan.guard and frame is plan.gunner:
        text = "A rocket adds a red d8, once. Fire one or two now."
        return Lesson("Name your target", f"Click {plan.guard.name} and choose direct range. {text}")
    if plan.guard and _can_charge(frame, plan.guard):
        text = "A blow reaches only 1 unit, but its damage dice hit on 4 or more, where a shot needs 5."
        return Lesson("Hand-to-hand", f"{text} Click {plan.guard.name} to name it as the target.")
    if plan.guard is None or not frame.loadout.armed_at(DIRECT):
        text = "A turn begins by naming a target, but this frame has other work. Click Roll with no target."
        return Lesson("Roll the dice", text)
    return None


def _move_or_attack(state: State, frame: Frame, plan: Plan) -> Lesson | None:
    turn = frame.in_turn()
    if (aim := turn.pending_aim()) is not None:
        if plan.guard is None or aim.at_cover or aim.target != plan.guard.index:
            return None
        if not in_range(state, aim, frame.at):
            text = f"Click a green place within {aim.band} range of {plan.guard.name}."
            return Lesson("Get in range", f"{text} One inside the station's ring is best. Then attack.")
        later = " You can still move afterwards." * turn.is_open(MOVE)
        text = "The more you beat its defense by, the more damage dice you roll."
        return Lesson("Attack", f"Click {plan.guard.name} to attack it. {text}{later}")
    if plan.station is None:
        return None
    station = plan.station.label()
    if plan.guard is None:
        text = f"Click inside the ring round {station}, or as near to it as the green reaches."
        return Lesson("Seize the station", f"{text} Stop there, and its points go from your rival to you.")
    text = f"The green shows how far your move die takes you. Click in it, as near to {station} as you can."
    return Lesson("Advance", text)
