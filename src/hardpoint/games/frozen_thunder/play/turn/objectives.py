"""A scenario's objectives, in this game's terms. They read only what every side knows."""

from hardpoint.content.objectives.judging import Judgement, judge
from hardpoint.content.objectives.model import Fate, Survey
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, DEPARTED, RESERVE, Unit
from hardpoint.games.frozen_thunder.play.movement.move_types import AIRCRAFT
from hardpoint.games.frozen_thunder.play.turn import missions


def members(state: State) -> list[Unit]:
    """What a secret mission brings has no part in them."""
    return state.units[: len(state.scenario.stakes.objectives.members)]


def _fate(unit: Unit) -> Fate:
    if unit.status is ACTIVE:
        return Fate.PRESENT
    return (
        Fate.WAITING if unit.status is RESERVE else Fate.LOST if missions.is_knocked_out(unit) else Fate.GONE
    )


def fates(state: State) -> list[Fate]:
    return [_fate(unit) for unit in members(state)]


def _seen_in(state: State, unit: Unit) -> int:
    """A passenger is where its carrier is, and a hidden unit is nowhere."""
    if unit.status is not ACTIVE or unit.hidden:
        return NOWHERE
    return unit.hex if unit.carrier is None else _seen_in(state, state.units[unit.carrier])


def can_hold(unit: Unit) -> bool:
    return unit.is_combatant() and unit.carrier is None and unit.design.move_type is not AIRCRAFT


def survey(state: State, scores: list[int] | None = None, out: list[int] | None = None) -> Survey:
    units = members(state)
    inside = state.scenario.stakes.inside([_seen_in(state, unit) for unit in units])
    idle = {unit.id for unit in units if not can_hold(unit)}
    return Survey(state.round, fates(state), inside, scores or [], idle, out or [])


def judge_round(state: State, flow: Flow, scores: list[int]) -> Judgement:
    """`scores` are the teams'."""
    stakes = state.scenario.stakes
    _let_units_leave(state, flow)
    out = [team for team in range(len(scores)) if _is_beaten(state, flow, team)]
    judgement = judge(stakes.objectives, state.progress, survey(state, scores, out), flow)
    state.progress = judgement.progress
    for number, _ in judgement.arrivals:
        for unit in [state.units[number], *state.aboard(state.units[number])]:
            unit.arrives = state.round + 1
    return judgement


def _let_units_leave(state: State, flow: Flow) -> None:
    """An aircraft cannot stop in a hex, so it leaves by flying off the map."""
    stakes, units = state.scenario.stakes, members(state)
    leaving = stakes.leaving(state.progress, fates(state), [_seen_in(state, unit) for unit in units])
    for number in sorted(stakes.leavers(state.progress)):
        unit = units[number]
        overflew = unit.status is RESERVE and unit.wakes > 0 and unit.design.move_type is AIRCRAFT
        if overflew or (number in leaving and unit.status is ACTIVE):
            casualties.remove(state, flow, unit, DEPARTED, cite.LEAVING)


def _is_beaten(state: State, flow: Flow, team: int) -> bool:
    """A side that has left the map is not, since leaving may be its objective."""
    if all(side.seat in flow.conceded for side in state.sides if side.team == team):
        return True
    left = any(unit.team == team and _fate(unit) is Fate.GONE for unit in state.units)
    return not left and missions.is_gone(state, team)
