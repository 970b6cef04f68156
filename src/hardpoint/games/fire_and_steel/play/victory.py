"""Flags, convoys and the ways that a battle ends. All of it is house content."""

from typing import Final

from hardpoint.content.objectives.judging import BY_OBJECTIVE
from hardpoint.engine.result import TURN_LIMIT, Result
from hardpoint.engine.steps import Flow
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events
from hardpoint.games.fire_and_steel.play.model.state import (
    DELIVERED,
    DESTROYED,
    IN_PLAY,
    Phase,
    State,
    Status,
    Unit,
)
from hardpoint.games.fire_and_steel.play.objectives import holds_ground, judge_turn, take_off_the_map
from hardpoint.geometry.hexes import label

WIPED_OUT: Final = "destroyed"
ON_POINTS: Final = "points"
CAPTURED: Final = "captured"
CONVOY_THROUGH: Final = "convoy through"
CONVOY_STOPPED: Final = "convoy stopped"
HELD_OUT: Final = "held out"


def convoy_count(state: State, seat: int, status: Status) -> int:
    return len([unit for unit in state.sides[seat] if unit.piece.convoy and unit.status is status])


def check_survivors(state: State, flow: Flow) -> None:
    """A side loses at once with no unit left, or with too few of its convoy. Both may."""
    standing = [seat for seat in range(2) if _has_units(state, seat)]
    if len(standing) < 2:
        _finish(state, flow, standing, WIPED_OUT)
        return
    hopeful = [seat for seat in range(2) if _can_deliver(state, seat)]
    if len(hopeful) < 2:
        _finish(state, flow, hopeful, CONVOY_STOPPED)


def _has_units(state: State, seat: int) -> bool:
    return any(unit.status is IN_PLAY for unit in state.sides[seat])


def _can_deliver(state: State, seat: int) -> bool:
    needed = state.scenario.aims[seat].deliver
    if needed == 0:
        return True
    return (
        len([unit for unit in state.sides[seat] if unit.piece.convoy and unit.status is not DESTROYED])
        >= needed
    )


def score_turn(state: State, flow: Flow) -> None:
    scenario = state.scenario
    _take_flags(state, flow)
    for seat in range(2):
        held = state.holders.count(seat)
        earned = held * scenario.objective_points
        state.points[seat] += earned
        if earned:
            flow.emit(cite.OBJECTIVES, events.Scored(seat, held, earned, state.points[seat]))
        for unit in state.sides[seat]:
            if unit.piece.convoy and unit.able and unit.hex in scenario.aims[seat].exits:
                _deliver(state, flow, unit)
    if state.progress:
        judgement = judge_turn(state, flow)
        if judgement.over:
            _finish(state, flow, judgement.winners, BY_OBJECTIVE)
            return
    met = [_aim_met(state, 0), _aim_met(state, 1)]
    if met[0] and met[1]:
        leaders = _leaders(state)
        _finish(state, flow, leaders, met[leaders[0] if leaders else 0])
    elif met[0] or met[1]:
        _finish(state, flow, [0 if met[0] else 1], met[0] or met[1])
    elif state.turn >= scenario.turns:
        holding = [seat for seat in range(2) if scenario.aims[seat].holds_out]
        _finish(state, flow, holding or _leaders(state), HELD_OUT if holding else TURN_LIMIT)
    else:
        check_survivors(state, flow)


def _take_flags(state: State, flow: Flow) -> None:
    for number, hex in enumerate(state.scenario.flags):
        there = [False, False]
        for unit in state.units:
            if unit.hex == hex and holds_ground(unit):
                there[unit.seat] = True
        seat = 0 if there[0] else 1
        if there[0] != there[1] and state.holders[number] != seat:
            state.holders[number] = seat
            flow.emit(cite.OBJECTIVES, events.ObjectiveTaken(seat, label(hex)))


def _deliver(state: State, flow: Flow, unit: Unit) -> None:
    take_off_the_map(state, unit)
    state.points[unit.seat] += unit.piece.counter.cost
    flow.emit(cite.CONVOY, events.Delivered(unit.seat, unit.piece.tag, unit.piece.counter.cost))


def _aim_met(state: State, seat: int) -> str:
    aim = state.scenario.aims[seat]
    if aim.deliver and convoy_count(state, seat, DELIVERED) >= aim.deliver:
        return CONVOY_THROUGH
    if aim.capture and state.holders.count(seat) == len(state.holders):
        return CAPTURED
    return ON_POINTS if aim.points and state.points[seat] >= aim.points else ""


def _leaders(state: State) -> list[int]:
    return [seat for seat in range(2) if state.points[seat] > state.points[1 - seat]]


def _finish(state: State, flow: Flow, winners: list[int], reason: str) -> None:
    state.phase = Phase.OVER
    won_by = state.scenario.stakes.won_by(state.progress, winners) if reason == BY_OBJECTIVE else ""
    flow.emit(cite.VICTORY, events.Ended(winners, state.points, reason, won_by))
    flow.finish(Result(winners, state.points.copy(), reason))
