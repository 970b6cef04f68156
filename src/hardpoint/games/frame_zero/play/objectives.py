"""A scenario's objectives. A unit is a frame, and a side is a company."""

from typing import Final

from hardpoint.content.objectives.judging import Judgement, judge
from hardpoint.content.objectives.model import Fate, Survey
from hardpoint.engine.steps import Flow
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.model.field import BODY
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.moving import ground_fault
from hardpoint.games.frame_zero.play.score import check_stations, rescore
from hardpoint.geometry.angles import bearing
from hardpoint.geometry.plane import Point

PLACES_APART: Final = 0.5  # units between those that are tried


def fate_of(frame: Frame) -> Fate:
    if frame.active:
        return Fate.PRESENT
    return Fate.GONE if frame.gone else Fate.LOST if frame.placed else Fate.WAITING


def fates(state: State) -> list[Fate]:
    return [fate_of(frame) for frame in state.frames]


def places(state: State) -> list[Point]:
    return [frame.at for frame in state.frames]


def survey(state: State, conceded: list[int]) -> Survey:
    return state.terms.stakes.survey(state.round, fates(state), places(state), state.scores, conceded)


def judge_round(state: State, flow: Flow) -> Judgement:
    stakes = state.terms.stakes
    for index in stakes.leaving(state.progress, fates(state), places(state)):
        frame = state.frames[index]
        frame.leave()
        flow.emit(cite.LEAVING, events.Departed(*frame.who()))
    check_stations(state, flow)
    judged = judge(stakes.objectives, state.progress, survey(state, flow.conceded), flow)
    state.progress = judged.progress
    rescore(state)
    for index, area in judged.arrivals:
        _arrive(state, flow, state.frames[index], area)
    return judged


def _arrive(state: State, flow: Flow, frame: Frame, area: str) -> None:
    """On a table with no open ground at all, it goes on waiting."""
    stakes = state.terms.stakes
    region = stakes.regions[area]
    at = region.room(lambda to: not ground_fault(state, to, BODY), region.at, PLACES_APART, stakes.table)
    if at is not None:
        frame.put(at)
        frame.facing = int(bearing(at, state.field.centre))
        state.initiative = []  # even one that is kept has no place for this frame
        flow.emit(cite.OBJECTIVES, events.FramePlaced(*frame.who(), at))
        check_stations(state, flow)
