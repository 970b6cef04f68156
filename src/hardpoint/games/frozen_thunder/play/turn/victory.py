"""Victory points and the end of the battle (6.0, 7.1, 7.2)."""

from typing import Final

from hardpoint.content.objectives.judging import BY_OBJECTIVE
from hardpoint.engine.result import TURN_LIMIT, Result
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, DEPARTED, DESTROYED, ESCAPED, EXITED
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn import missions, objectives

KNOCKED_OUT: Final = "knocked out"
WITHDREW: Final = "withdrew"


def combat_points(state: State, team: int) -> int:
    """All but those of a secret mission.

    With more than two sides, a unit counts for the last enemy to hit it, or for all if none did.
    """
    halves = 0
    for unit in state.units:
        if unit.team == team or (unit.team == NOBODY and unit.killer != team):
            continue
        if unit.status is ESCAPED:
            halves += state.entries[unit.id].value
        elif missions.is_knocked_out(unit) and unit.killer in (None, team):
            halves += 2 * state.entries[unit.id].value
    return (halves + 1) // 2 + (state.scenario.stakes.earned(state.progress, team) if state.progress else 0)


def scores(state: State) -> list[int]:
    return [combat_points(state, side.team) + missions.bonus(state, side) for side in state.sides]


def standing_seats(state: State) -> list[int]:
    if not state.mustered:
        return list(range(len(state.scenario.teams)))
    fighting = {unit.seat for unit in state.units if missions.keeps_its_side_in(unit)}
    return [side.seat for side in state.sides if side.seat in fighting]


def check(state: State, flow: Flow) -> None:
    teams = sorted(set(state.scenario.teams))
    if state.progress:
        judgement = objectives.judge_round(state, flow, [combat_points(state, team) for team in teams])
        if judgement.over:
            _finish(state, flow, BY_OBJECTIVE, judgement.winners)
            return
    standing = [team for team in teams if not missions.is_gone(state, team)]
    if len(standing) < len(teams):
        for unit in state.units:
            orphan = (
                unit.design.move_type is move_types.DRONE
                and unit.status is ACTIVE
                and unit.team not in standing
            )
            if orphan:
                casualties.remove(state, flow, unit, DESTROYED, cite.DRONES)
    scenario = state.scenario
    if len(standing) <= 1:
        left = [
            unit
            for unit in state.units
            if unit.status in (ESCAPED, EXITED, DEPARTED) and unit.team not in standing
        ]
        _finish(state, flow, WITHDREW if left else KNOCKED_OUT, standing)
    elif state.round >= scenario.round_limit or _is_too_quiet(state):
        _finish(state, flow, TURN_LIMIT, standing)


def _is_too_quiet(state: State) -> bool:
    """A lull ends no battle in which an objective is still to be met."""
    scenario = state.scenario
    quiet = state.round - state.last_damage >= scenario.quiet_limit
    return quiet and not scenario.stakes.objectives.pending(state.progress)


def _finish(state: State, flow: Flow, reason: str, standing: list[int]) -> None:
    """If it ends by an objective, the teams that are `standing` are those that have won."""
    points = scores(state)
    willing = [side for side in state.sides if side.seat not in flow.conceded]
    most = max([points[side.seat] for side in willing])
    leaders = sorted({side.team for side in willing if points[side.seat] == most})
    if reason == BY_OBJECTIVE or (state.scenario.hold_the_field and len(standing) == 1):
        leaders = standing
    winners = [side.seat for side in willing if leaders == [side.team]]
    state.over = True
    bonuses = [(side.mission or 0, missions.bonus(state, side)) for side in state.sides]
    rule = cite.TIME_LIMIT if reason == TURN_LIMIT else cite.VICTORY
    won_by = state.scenario.stakes.won_by(state.progress, leaders) if reason == BY_OBJECTIVE else ""
    flow.emit(rule, events.BattleEnded(reason, winners, points, bonuses, standing_seats(state), won_by))
    flow.finish(Result(winners, points, reason))
