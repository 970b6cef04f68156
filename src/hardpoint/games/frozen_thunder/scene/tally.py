"""Losses and score, for the summary of a round."""

from hardpoint.games.frozen_thunder.play.model.unit import ESCAPED
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.turn import missions, victory
from hardpoint.scene.digest import Tally


def tally(view: View) -> Tally:
    """Missions are secret, so they count only once the battle is over."""
    state = view.state
    seats = range(len(state.scenario.teams))
    lost: list[list[str]] = [[] for _ in seats]
    for unit in state.units:
        if unit.seat in seats and unit.status is ESCAPED:
            lost[unit.seat].append(f"{unit.name} (fled)")
        elif unit.seat in seats and missions.is_knocked_out(unit):
            lost[unit.seat].append(unit.name)
    open_points = [victory.combat_points(state, team) for team in state.scenario.teams]
    scores = victory.scores(state) if state.over else open_points
    return Tally(f"Round {state.round}" if state.round else "", scores, lost)
