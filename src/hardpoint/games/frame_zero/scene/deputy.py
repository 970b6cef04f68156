"""What the veteran does for a player under the standing order of that name."""

from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play.actions import Discard
from hardpoint.games.frame_zero.play.attack import ChooseCover
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.damage_table import damage_dice
from hardpoint.games.frame_zero.play.model.state import View
from hardpoint.games.frame_zero.play.rounds import OfferClock
from hardpoint.games.frame_zero.play.turn import TurnStep
from hardpoint.plugin.table import Deputy


def _answers(view: View) -> bool:
    decision = view.decision
    if isinstance(decision, TurnStep):
        return decision.incoming is not None
    if isinstance(decision, OfferClock):
        return view.state.clock > 1  # it never ends the battle
    return isinstance(decision, ChooseLoss | ChooseCover)


def _danger(view: View) -> str:
    state, decision = view.state, view.decision
    if isinstance(decision, ChooseLoss):
        frame, most = state.frames[decision.frame], 1 + decision.to_come
    elif isinstance(decision, ChooseCover):
        frame, most = state.frames[decision.attack.aim.target], decision.attack.dice(state)
    elif isinstance(decision, TurnStep) and decision.incoming is not None:
        frame = state.frames[decision.frame]
        most = damage_dice(decision.incoming.value, frame.spot, 0)
    else:
        return ""
    left = len(frame.loadout.systems) + frame.whites
    return "" if most < left else f"{frame.name} faces up to {most} damage, and {left} would destroy it."


def _keepable(view: View) -> list[str]:
    own = [frame for frame in view.state.frames if frame.seat == view.seat and frame.active]
    return [system.value for frame in own for system in frame.loadout.kinds]


def _spends(action: Action) -> str | None:
    return action.system.value if isinstance(action, Discard) and action.system is not None else None


DEPUTY = Deputy[View](
    duties="declares and defends for a frame that is drawn in, takes cover and damage, and runs or leaves "
    "the clock until its last tick.",
    answers=_answers,
    danger=_danger,
    keepable=_keepable,
    spends=_spends,
)
