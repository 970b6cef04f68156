"""The course of a battle: the muster, deployment, the rounds and the doomsday clock."""

from collections.abc import Sequence
from typing import Final

from hardpoint.content.objectives.judging import BY_OBJECTIVE
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.result import Result
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.actions import Plain
from hardpoint.games.frame_zero.play.model.field import FRAME_RADIUS, STATION_RADIUS
from hardpoint.games.frame_zero.play.model.state import Stage, State, Station
from hardpoint.games.frame_zero.play.model.terms import Terms
from hardpoint.games.frame_zero.play.objectives import judge_round
from hardpoint.games.frame_zero.play.order import CountUp, Offer, TacticalOrder, roll_initiative
from hardpoint.games.frame_zero.play.score import assets, rescore
from hardpoint.games.frame_zero.play.set_up.bid import BASE_POINTS, PickPartner, make_bid, value_assets
from hardpoint.games.frame_zero.play.set_up.deployment import deploy, take_position
from hardpoint.games.frame_zero.play.set_up.layout import lay_out, layout_number
from hardpoint.geometry.shapes import Shape, circle

RUN_CLOCK: Final = Plain("run-clock", "Run the clock down by 1")
LEAVE_CLOCK: Final = Pass("Leave the clock")

HIGHEST_SCORE: Final = "highest score"
MOST_ASSETS: Final = "most assets"
DRAW: Final = "draw"


def next_round(state: State, flow: Flow) -> None:
    if state.stage is Stage.MUSTER:
        flow.push(Reach(Stage.DEPLOYMENT if state.terms.position is None else Stage.BATTLE))
        _muster(state, flow)
    elif state.stage is Stage.DEPLOYMENT:
        flow.push(Reach(Stage.BATTLE))
        deploy(state, flow)
    else:
        _begin_round(state, flow)


class Reach(Step[State]):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def run(self, state: State, flow: Flow) -> None:
        state.stage = self.stage


def _kept_clear(terms: Terms) -> list[Shape]:
    """Where no terrain is scattered, since something is to stand there."""
    if terms.position is None:
        return [circle(terms.ground.fixed.centre, STATION_RADIUS)] if terms.demo else []
    stations = [at for held in terms.position.stations for at in held]
    return [circle(at, FRAME_RADIUS) for at in terms.position.frames + stations]


def _muster(state: State, flow: Flow) -> None:
    terms, ground = state.terms, state.terms.ground
    if ground.builds or ground.zones:
        number = ground.layout or layout_number(flow.dice)
        state.lay(lay_out(ground.fixed, ground.builds, ground.zones, _kept_clear(terms), number))
    flow.emit(cite.TERRAIN, events.TerrainLaid(ground.name, state.field.layout, len(state.field.pieces)))
    if terms.position is not None:
        value_assets(state, flow, cite.POSITION)
        take_position(state, flow, terms.position)
    elif terms.demo:
        state.stations = [Station(0, state.field.centre, None)]
        state.per_asset = [BASE_POINTS] * terms.players
        rescore(state)
        for seat in reversed(state.order):
            flow.push(PickPartner(seat))
    else:
        make_bid(state, flow, 0)


def _begin_round(state: State, flow: Flow) -> None:
    state.round += 1
    rescore(state)
    flow.emit(cite.TACTICAL_ORDER, events.RoundBegan(state.round, state.clock, state.scores))
    flow.push(EndRound())
    if not state.terms.initiative:
        flow.push(TacticalOrder())
        position = state.terms.position
        if state.round == 1 and position is not None and position.opener is not None:
            flow.push(Offer(position.opener, []))
        return
    if not (state.terms.keep_initiative and state.initiative):
        roll_initiative(state, flow)
    flow.push(CountUp(0))


class EndRound(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for frame in state.frames:
            frame.acted, frame.gave_ground, frame.defense, frame.spot = False, False, None, 0
        if state.progress and _won_by_objective(state, flow):
            return
        leader_first = sorted(state.order, key=lambda seat: -state.scores[seat])
        for seat in reversed(leader_first):
            flow.push(OfferClock(seat))
        _tick(state, flow, None)


def _won_by_objective(state: State, flow: Flow) -> bool:
    judged = judge_round(state, flow)
    winners = judged.winners
    if not judged.over:
        return False
    state.stage = Stage.OVER
    objective = state.terms.stakes.won_by(state.progress, winners)
    flow.emit(cite.OBJECTIVES, events.Ended(winners, state.scores, BY_OBJECTIVE, objective))
    flow.finish(Result(winners, state.scores.copy(), BY_OBJECTIVE))
    return True


class OfferClock(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        return [RUN_CLOCK, LEAVE_CLOCK]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Plain):
            _tick(state, flow, seat)
        else:
            flow.emit(cite.DOOMSDAY, events.ClockLeft(seat, state.clock))


def _tick(state: State, flow: Flow, seat: int | None) -> None:
    state.clock -= 1
    flow.emit(cite.DOOMSDAY, events.ClockRan(seat, state.clock))
    if state.clock == 0:
        state.stage = Stage.OVER
        result = verdict(state, flow.conceded)
        flow.emit(cite.DOOMSDAY, events.Ended(result.winners, result.scores, result.reason))
        flow.finish(result)


def verdict(state: State, conceded: Sequence[int] = ()) -> Result:
    """The result if doomsday came now."""
    scores = state.scores.copy()
    willing = [seat for seat in range(len(scores)) if seat not in conceded]
    highest = max([scores[seat] for seat in willing])
    leaders = [seat for seat in willing if scores[seat] == highest]
    if len(leaders) == 1:
        return Result(leaders, scores, HIGHEST_SCORE)
    most = max([assets(state, seat) for seat in leaders])
    leaders = [seat for seat in leaders if assets(state, seat) == most]
    return Result(leaders, scores, MOST_ASSETS) if len(leaders) == 1 else Result([], scores, DRAW)
