"""For the ace: the choices that it makes by its policy, and where it stops to judge."""

from typing import Any

from hardpoint.ai.policy import Policy, TrainedJudge
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.car_combat.play.actions import SetSpeed
from hardpoint.games.car_combat.play.model.state import Car, State
from hardpoint.games.car_combat.play.speed import ChooseSpeed
from hardpoint.games.car_combat.play.steering import Steer
from hardpoint.games.car_combat.play.turn import ActionPhase, BookKeeping
from hardpoint.games.car_combat.veteran.dogfight import Dogfight
from hardpoint.games.car_combat.veteran.outlook import outlook
from hardpoint.games.car_combat.veteran.poses import sane_moves


class CarCombatJudge(TrainedJudge[State]):
    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, ActionPhase | BookKeeping)

    def outlook(self, state: State, team: int) -> list[float]:
        return outlook(state, team)

    def decide(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], policy: Policy
    ) -> Action | None:
        """Only the driving: a search of the crew's actions gains nothing on the veteran's."""
        if state.progress or state.mission.coached:
            return None  # its networks know neither objectives nor the lesson's advice
        car = state.cars[seat]
        if isinstance(decision, ChooseSpeed):
            return _speed(state, car, options, policy)
        if not isinstance(decision, Steer):
            return None
        fight, moves = Dogfight(state, car), sane_moves(car, car.speed, coarse=False)
        return policy.choose("drive", fight.situation(), fight.rows(SetSpeed(car.speed), moves), list(moves))


def _speed(state: State, car: Car, options: list[Action], policy: Policy) -> Action:
    """A speed is as good as the best move that it allows."""
    fight = Dogfight(state, car)
    context = fight.situation()
    best: list[list[float]] = []
    for option in options:
        assert isinstance(option, SetSpeed)
        rows = fight.rows(option, sane_moves(car, option.speed, coarse=True))
        best.append(rows[policy.best("drive", context, rows)])
    return policy.choose("drive", context, best, options)
