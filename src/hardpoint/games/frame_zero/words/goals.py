"""What a seat should do next to win."""

from hardpoint.content.objectives.words import goal as objective_goal
from hardpoint.games.frame_zero.play.model.state import Stage, View
from hardpoint.games.frame_zero.play.rounds import verdict
from hardpoint.games.frame_zero.words.coaching import coached_goal


def goal(view: View) -> str:
    state, seat = view.state, view.seat
    if seat is None or state.stage is Stage.OVER:
        return ""
    if asked := objective_goal(state.terms.stakes.objectives, state.progress, seat):
        return asked
    if state.stage is not Stage.BATTLE:
        return "Have the highest score when the doomsday clock reaches 0."
    if verdict(state).winners == [seat]:
        return "You lead: keep what you hold, and run the doomsday clock down to 0."
    return coached_goal(view) or "Take the lead before doomsday: seize stations and destroy frames."
