"""For a learner: how a company stands against its strongest rival."""

from typing import Final

from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row
from hardpoint.content.objectives.aims import Aim, Task, aims_of
from hardpoint.content.objectives.stakes import tests_in
from hardpoint.games.frame_zero.play.model.state import Stage, State
from hardpoint.games.frame_zero.play.objectives import fates
from hardpoint.games.frame_zero.play.score import assets
from hardpoint.games.frame_zero.veteran.estimate import likely_stride
from hardpoint.games.frame_zero.veteran.standing import FEATURES, features, share_acted

SIZES: Final = list(FEATURES.values())
OWN: Final = each("own", FEATURES)
AHEAD: Final = each("ahead in", FEATURES)
SIDE: Final = columns("assets, per asset, can win, wins in time, streak, near goal, at goal, charge, prey")
OUTLOOK_COLUMNS: Final = [
    *OWN,
    *AHEAD,
    *columns("lead, winning, losing, clock, acted, deploying, defender, other rivals"),
    *each("clock at", range(1, 5)),
    *each("we", SIDE),
    *each("they", SIDE),
]
MOST_KEPT: Final = 500


def strongest_rival(state: State, seat: int) -> int:
    rival = -1
    for other in range(state.terms.players):
        if other != seat and (rival < 0 or state.scores[other] > state.scores[rival]):
            rival = other
    return rival


class Outlook:
    """For the battles of one set-up."""

    def __init__(self) -> None:
        self._missions: dict[object, Mission] = {}

    def write(self, state: State, seat: int, row: Row) -> None:
        rival = strongest_rival(state, seat)
        own, theirs = features(state, seat), features(state, rival)
        for at, (size, difference) in enumerate(SIZES):
            row.put(OWN[at], own[at] / size)
            row.put(AHEAD[at], (own[at] - theirs[at]) / difference)
        lead = state.scores[seat] - state.scores[rival]
        row.put("lead", lead / 20.0)
        row.mark("winning", lead > 0)
        row.mark("losing", lead < 0)
        row.put("clock", state.clock / 10.0)
        row.under("clock at").mark(state.clock, 1 <= state.clock <= 4)
        row.put("acted", share_acted(state))
        row.mark("deploying", state.stage is not Stage.BATTLE)
        row.mark("defender", state.defender == seat)
        row.put("other rivals", (state.terms.players - 2) / 3.0)
        self._side(state, seat, row.under("we"))
        self._side(state, rival, row.under("they"))

    def _side(self, state: State, seat: int, row: Row) -> None:
        row.put("assets", assets(state, seat) / 7.0)
        row.put("per asset", (state.per_asset[seat] - 5) / 2.0)
        if not state.progress:
            return
        key: object = seat, tuple(state.progress), tuple(fates(state))
        mission = self._missions.get(key)
        if mission is None:
            if len(self._missions) == MOST_KEPT:
                self._missions.clear()
            mission = self._missions[key] = Mission(state, seat)
        mission.write(state, row)


class Mission:
    """What the objectives ask of a company, until their progress or a frame's fate changes."""

    def __init__(self, state: State, seat: int) -> None:
        objectives, progress = state.terms.stakes.objectives, state.progress
        aims = aims_of(objectives, progress, fates(state), seat)
        wins = [it for it in objectives.pending(progress) if it.wins and it.team == seat]
        rounds = [test.number for it in wins for test in tests_in(it.when) if test.test == "round"]
        streaks = [
            objectives.streak(progress, area, team) for area, team in objectives.streaks if team == seat
        ]
        going = [aim for aim in aims if aim.task in (Task.REACH, Task.HOLD, Task.LEAVE)]
        self.can_win = len(wins) > 0
        self.deadline = min(rounds) if rounds else 0
        self.streak = max(streaks) if streaks else 0
        self.errand: Aim | None = going[0] if going else None
        self.charges = [unit for aim in aims if aim.task is Task.PROTECT for unit in aim.units]
        self.prey = [unit for aim in aims if aim.task is Task.DESTROY for unit in aim.units]

    def write(self, state: State, row: Row) -> None:
        row.mark("can win", self.can_win)
        if self.deadline:
            row.put("wins in time", 1.0 / (1.0 + max(0, self.deadline - state.round)))
        row.put("streak", self.streak / 2.0)
        row.put("charge", _frailty(state, self.charges))
        row.put("prey", _frailty(state, self.prey))
        if self.errand is None:
            return
        stakes, area = state.terms.stakes, self.errand.area
        near = there = 0.0
        for unit in self.errand.units:
            frame = state.frames[unit]
            gap = stakes.regions[area].shape.distance_to(frame.at) if area else stakes.to_exit(frame.at)
            near = max(near, 1.0 - min(1.0, gap / (6.0 * likely_stride(frame))))
            there += 0.5 if gap == 0.0 else 0.0
        row.put("near goal", near)
        row.put("at goal", there)


def _frailty(state: State, units: list[int]) -> float:
    most = 0.0
    for unit in units:
        most = max(most, 1.0 - state.frames[unit].hits_left() / 7.0)
    return most
