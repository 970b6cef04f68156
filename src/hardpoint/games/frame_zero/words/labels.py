"""Actions as a player reads them. `Action.label` gives coordinates, for programs."""

from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import actions as act
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.model.state import View
from hardpoint.games.frame_zero.play.turn import MoveOrAttack
from hardpoint.games.frame_zero.words.places import heading, way, whereabouts, without_numbers


def label(view: View, action: Action) -> str:
    state, decision = view.state, view.decision
    if isinstance(action, act.Deploy):
        return f"Place {action.name} {whereabouts(state, action.at)}"
    if isinstance(action, act.Move) and isinstance(decision, MoveOrAttack):
        goal = whereabouts(state, action.path[-1], decision.frame)
        return f"Move {way(action.path)} with the {action.die.label()}, to stand {goal}"
    if isinstance(action, act.GiveGround) and isinstance(decision, ChooseLoss):
        return f"Give ground: step {heading(state.frames[decision.frame].at, action.to)} and lose nothing"
    return without_numbers(state.field, action.label())
