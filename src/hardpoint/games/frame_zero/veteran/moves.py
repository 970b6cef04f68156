"""The veteran's move, and whether it attacks before or after it."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play.actions import Move, Strike
from hardpoint.games.frame_zero.play.measure import in_range
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import ATTACK, MOVE, SPOT, Die
from hardpoint.games.frame_zero.play.turn import STAY
from hardpoint.games.frame_zero.veteran.position import Survey
from hardpoint.games.frame_zero.veteran.shots import shot_at, shot_worth
from hardpoint.games.frame_zero.veteran.turn import SPOT_PIP
from hardpoint.geometry.plane import Point, distance

SHUFFLE: Final = 0.6  # units: a shorter move has to gain something, such as cover, a station or a shot
SHUFFLE_PRICE: Final = 0.35


@mypyc_attr(acyclic=True)
class Plan:
    """The rest of a turn, which begins with the action `first`. It ends `at` a place, by the move's `die`."""

    def __init__(self, first: Action, at: Point, die: Die | None) -> None:
        self.first = first
        self.at = at
        self.die = die
        self.attack = 0
        self.fires_from = at
        self.shot = 0.0
        self.value = 0.0


@mypyc_attr(acyclic=True)
class Planner:
    """Weighs each move with the attack from its end, against attacking first and then moving."""

    def __init__(self, state: State, frame: Frame, options: list[Action]) -> None:
        turn = frame.in_turn()
        aim = turn.pending_aim()
        shot = shot_at(state, frame, aim)
        strikes = [option for option in options if isinstance(option, Strike)]
        self.state = state
        self.frame = frame
        self.turn = turn
        self.aim = aim
        self.shot = shot
        self.survey = Survey(state, frame)
        self.strikes = strikes
        self.worths = [shot_worth(shot, turn.declared(), float(it.die.value), frame.at) for it in strikes]

    def plan(self, move: Move | None, to_beat: float = -math.inf) -> Plan | None:
        """The best with that move, or with none, if it is worth more than `to_beat`."""
        survey, at = self.survey, self.frame.at if move is None else move.goal
        plan = Plan(STAY, at, None) if move is None else Plan(move, at, move.die)
        self._add_attack(plan)
        value = plan.shot + survey.stations(at) + survey.objectives(at) + survey.hope(at)
        value += SPOT_PIP * 0.5 * self.turn.best(SPOT, plan.die)
        if move is not None and distance(move.start, at) < SHUFFLE:
            value -= SHUFFLE_PRICE
        if value <= to_beat or value - survey.least_danger(at) <= to_beat:
            return None
        plan.value = value - survey.danger(at)
        return plan if plan.value > to_beat else None

    def _add_attack(self, plan: Plan) -> None:
        aim = self.aim
        if aim is None:
            return
        if in_range(self.state, aim, plan.at) and (attack := self.turn.best(ATTACK, plan.die)):
            plan.attack, plan.shot = attack, shot_worth(self.shot, aim, float(attack), plan.at)
        for number, strike in enumerate(self.strikes):
            if strike.die is not plan.die:
                if self.worths[number] + 0.001 > plan.shot:
                    plan.first, plan.fires_from = strike, self.frame.at
                    plan.attack, plan.shot = strike.die.value, self.worths[number] + 0.001
                return


def move_or_attack(state: State, frame: Frame, options: list[Action]) -> Action:
    if not frame.in_turn().is_open(MOVE):
        return options[0]  # the best attack
    planner = Planner(state, frame, options)
    best = planner.plan(None)
    assert best is not None
    for option in options:
        if isinstance(option, Move) and (better := planner.plan(option, best.value)) is not None:
            best = better
    return best.first
