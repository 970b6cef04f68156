"""For a learner: what a frame is, and what comes of a place, a shot or a defense."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.ai.observation import columns
from hardpoint.ai.rows import Row
from hardpoint.engine.dice import seeded
from hardpoint.engine.steps import Flow
from hardpoint.games.frame_zero.play.measure import Footing, frame_gap, is_at, station_gap
from hardpoint.games.frame_zero.play.model.copies import copy_state
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, DIRECT, HAND_TO_HAND, Band
from hardpoint.games.frame_zero.play.score import check_stations
from hardpoint.games.frame_zero.veteran import estimate
from hardpoint.games.frame_zero.veteran.deploying import nearest_enemy, nearest_friend, shelter
from hardpoint.games.frame_zero.veteran.outlook import strongest_rival
from hardpoint.games.frame_zero.veteran.position import Survey
from hardpoint.games.frame_zero.veteran.shots import Shot
from hardpoint.games.frame_zero.veteran.standing import Race, firepower, haste
from hardpoint.geometry.plane import Point

FRAME_COLUMNS: Final = columns(
    "hits left, blues, stride, melee, direct, artillery, spotting, rockets, spotted"
)
CHANGE_COLUMNS: Final = columns(
    "gain, winning, takes now, takes later, takes guarded, loses now, loses later, loses guarded"
)
SITE_COLUMNS: Final = columns(
    "cover, near enemy, near friend, near own station, near other station, guarding"
)
FIGHT_COLUMNS: Final = columns("stations, objectives, hope, danger, danger now, peril")
SHOT_COLUMNS: Final = columns(
    "shot, kill, hand-to-hand, target covered, target defense, target spot, target hits left, target arms, "
    "target guards, target raids, target matters, draws in"
)
UNHEARD: Final = Flow(seeded(0), [])  # it keeps no record, and stations change hands without dice


def squashed(value: float) -> float:
    """Much the same while it is small, and never beyond 3."""
    return 3.0 * value / (3.0 + abs(value))


def nearness(gap: float) -> float:
    return 5.0 / (5.0 + max(0.0, gap))


def write_frame(row: Row, frame: Frame) -> None:
    loadout = frame.loadout
    row.put("hits left", frame.hits_left() / 6.0)
    row.put("blues", loadout.blue_d6 / 2.0)
    row.put("stride", (estimate.likely_stride(frame) - 3.5) / 2.0)
    row.put("melee", (estimate.likely_attack(frame, HAND_TO_HAND, 0) - 3.5) / 2.0)
    row.put("direct", estimate.likely_attack(frame, DIRECT, 0) / 5.0)
    row.put("artillery", estimate.likely_attack(frame, ARTILLERY, 0) / 5.0)
    row.put("spotting", loadout.yellow_d6 / 2.0)
    row.put("rockets", frame.rockets / 2.0)
    row.put("spotted", frame.spot / 6.0)


def with_frame_at(state: State, frame: Frame, at: Point) -> State:
    after = copy_state(state)
    after.frames[frame.index].put(at)
    check_stations(after, UNHEARD)
    return after


@mypyc_attr(acyclic=True)
class Contest:
    """The score and the race for the stations as they stand, to compare with what an option leaves."""

    def __init__(self, state: State, seat: int) -> None:
        rival = strongest_rival(state, seat)
        self.seat = seat
        self.rival = rival
        self.lead = state.scores[seat] - state.scores[rival]
        self.scale = haste(state) / 3.0
        self.own = Race(state, seat)
        self.theirs = Race(state, rival)

    def write_change(self, row: Row, after: State) -> None:
        scale, own, theirs = self.scale, Race(after, self.seat), Race(after, self.rival)
        lead = after.scores[self.seat] - after.scores[self.rival]
        row.put("gain", 0.5 * scale * (lead - self.lead))
        row.mark("winning", lead > 0)
        row.put("takes now", scale * (own.now - self.own.now))
        row.put("takes later", scale * (_later(own) - _later(self.own)))
        row.put("takes guarded", scale * (_guarded(own) - _guarded(self.own)))
        row.put("loses now", scale * (theirs.now - self.theirs.now))
        row.put("loses later", scale * (_later(theirs) - _later(self.theirs)))
        row.put("loses guarded", scale * (_guarded(theirs) - _guarded(self.theirs)))


def _later(race: Race) -> float:
    return race.later + 0.5 * race.sooner


def _guarded(race: Race) -> float:
    return race.in_reach + 0.3 * race.weakly_guarded


def write_site(row: Row, state: State, seat: int, own: Frame | None, at: Point) -> None:
    ours = theirs = math.inf
    guarding = 0.0
    for station in state.stations:
        if station.owner == seat:
            ours = min(ours, station_gap(station, at))
            guarding += 0.5 if is_at(station, at) else 0.0
        else:
            theirs = min(theirs, station_gap(station, at))
    friend = nearest_friend(state, seat, at, own)
    row.put("cover", shelter(state, seat, at, own))
    row.put("near enemy", nearness(nearest_enemy(state, seat, at)))
    row.put("near friend", nearness(friend) if friend else 0.0)
    row.put("near own station", nearness(ours))
    row.put("near other station", nearness(theirs))
    row.put("guarding", guarding)


def write_place(row: Row, survey: Survey, at: Point) -> None:
    """The terms that the veteran adds up."""
    state, frame = survey.state, survey.frame
    footing, now, total = Footing(state, at, frame), 0.0, 0.0
    for foe in survey.foes:
        enemy = foe.frame
        threat = foe.threat.across(frame_gap(at, enemy.at), footing.is_covered(enemy.at, enemy))
        total += threat
        now += 0.0 if enemy.acted else threat
    write_site(row, state, frame.seat, frame, at)
    row.put("stations", survey.stations(at) / 8.0)
    if survey.errand is not None:
        row.put("objectives", squashed((survey.objectives(at) - survey.objectives(frame.at)) / 6.0))
    row.put("hope", squashed(survey.hope(at) / 2.0))
    row.put("danger", squashed(total / 4.0))
    row.put("danger now", squashed(now / 3.0))
    row.put("peril", _share(total / max(0.1, estimate.hit_worth(state, frame)), frame))


def _share(damage: float, frame: Frame) -> float:
    """Of the damage that would destroy it."""
    return min(1.5, damage / max(1, frame.hits_left()))


def write_shot(row: Row, state: State, shot: Shot, band: Band, attack: float, at: Point) -> None:
    target, covered = shot.target, shot.is_covered(band, at)
    damage, raids = shot.damage(band, attack, covered), 0.0
    for station in state.stations:
        if station.owner == shot.frame.seat:
            raids = max(raids, nearness(station_gap(station, target.at)))
    row.put("shot", squashed(damage * shot.hit / 1.5))
    row.put("kill", _share(damage, target))
    row.mark("hand-to-hand", band is HAND_TO_HAND)
    row.mark("target covered", covered)
    row.put("target defense", estimate.likely_defense(target) / 6.0)
    row.put("target spot", target.spot / 6.0)
    row.put("target hits left", target.hits_left() / 6.0)
    row.put("target arms", firepower(target) / 5.0)
    row.mark("target guards", shot.guards)
    row.put("target raids", raids)
    row.put("target matters", (shot.weight - 1.0) / 2.0)
    row.mark("draws in", not target.acted)
