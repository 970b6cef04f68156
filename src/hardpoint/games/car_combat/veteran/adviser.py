"""What a learner is told about speeds and arcs. The veteran aims and walks as well as a search can."""

import math
from array import array
from typing import Final

from hardpoint.ai.advice import Adviser
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.car_combat.play.actions import Drive, SetSpeed
from hardpoint.games.car_combat.play.model.state import Car, State, View
from hardpoint.games.car_combat.veteran.dogfight import MOVE, SITUATION, Dogfight, one
from hardpoint.games.car_combat.veteran.driving import Driver
from hardpoint.games.car_combat.veteran.fighter import Fighter
from hardpoint.games.car_combat.veteran.outlook import FAR, OUTLOOK, Scales, flags, nearest_enemy
from hardpoint.games.car_combat.veteran.outlook import outlook as standing
from hardpoint.games.car_combat.veteran.poses import Pose, sane_moves
from hardpoint.games.car_combat.veteran.prospects import PROSPECTS, prospects
from hardpoint.geometry.plane import relative

SLOTS: Final = 176  # enough for every coarse move of any stock vehicle
FLOOR: Final = -4.0  # of a scaled number
CEILING: Final = 4.0
ORDERS: Final[Scales] = {
    **flags("caution, on an errand, contested, precious, foe worth, has quarry"),
    "way to go": 40.0, "present speed": 10.0,
}  # fmt: skip
TERMS: Final[Scales] = {
    "veteran's score": 5.0, "attack": 5.0, "threat": 5.0, "approach": 3.0, "toll": 1.0, "duty": 10.0,
    "faster": 5.0, "turn": 90.0, "special": 1.0,
    "gained": 20.0, "in place": 1.0, "trespasses": 1.0, "haul": 20.0, "nose east": 1.0,
    "quarry range": 40.0, "quarry ahead": 1.0, "east of quarry": 30.0,
}  # fmt: skip


class Scaled:
    """A run of columns."""

    def __init__(self, scales: Scales) -> None:
        self._first = next(iter(scales))
        self._scales = list(scales.values())

    def write(self, row: Row, values: list[float]) -> None:
        """It changes the list."""
        assert len(values) == len(self._scales)
        for at in range(len(values)):
            value = values[at]
            if value != 0.0:
                values[at] = max(FLOOR, min(CEILING, value / self._scales[at]))
        row.rows(row.columns.place(self._first), row.columns, 1).restore(array("f", values))


class CarCombatAdviser(Adviser[View]):
    def __init__(self) -> None:
        self.slots = SLOTS
        self.outlook_columns = [*OUTLOOK, *PROSPECTS]
        self.context_columns = [*SITUATION, *ORDERS]
        self.option_columns = [*MOVE, *TERMS]
        self._outlook = Scaled({**OUTLOOK, **PROSPECTS})
        self._context = Scaled({**SITUATION, **ORDERS})
        self._option = Scaled({**MOVE, **TERMS})

    def write_outlook(self, view: View, seat: int, outlook: Row) -> None:
        team = view.state.cars[seat].team
        self._outlook.write(outlook, standing(view.state, team) + prospects(view.state, team))

    def advise(
        self, view: View, seat: int, options: list[Action], usual: Action, context: Row, rows: Rows
    ) -> list[Action]:
        """A speed has a row for each coarse move that it allows."""
        state, car = view.state, view.state.cars[seat]
        if not isinstance(usual, (SetSpeed, Drive)) or not state.enemies_of(car.team):
            return []
        fight, terms = Dogfight(state, car), Terms(state, car)
        self._context.write(context, fight.situation() + terms.orders())
        listed: list[Action] = []
        found: list[list[float]] = []
        tolls: list[float] = []
        if isinstance(usual, Drive):
            moves = sane_moves(car, car.speed, coarse=False)
            if not [move for move in moves if move is usual]:
                moves = [*moves, usual]
            listed += moves
            found += fight.rows(SetSpeed(car.speed), moves)
            tolls += [0.0] * len(moves)
        else:
            speeds = [option for option in options if isinstance(option, SetSpeed)]
            allowed = [sane_moves(car, option.speed, coarse=True) for option in speeds]
            most = rows.count if sum([len(it) for it in allowed]) <= rows.count else rows.count // len(speeds)
            for at, setting in enumerate(speeds):
                moves = allowed[at][:most]
                listed += [setting] * len(moves)
                found += fight.rows(setting, moves)
                tolls += [terms.driver.toll(setting)] * len(moves)
        for at, pose in enumerate(fight.poses):
            found[at] += terms.of(pose, tolls[at])
        _less_the_best(found, 0)
        _less_the_best(found, len(MOVE))
        for at, values in enumerate(found):
            self._option.write(rows.row(at), values)
        return listed


def _less_the_best(rows: list[list[float]], column: int) -> None:
    best = -math.inf
    for row in rows:
        best = max(best, row[column])
    for row in rows:
        row[column] -= best


class Terms:
    """What the veteran weighs, which counts every enemy, and what a move does for a convoy or an errand."""

    def __init__(self, state: State, car: Car) -> None:
        self.driver: Final = Driver(state, car, (0.0, 0.0))
        self._car: Final = car
        self._convoy: Final = state.mission.finish > 0.0
        self._gap: Final = 0.0 if self.driver.errand is None else self.driver.errand.gap(car.at)
        self._quarry: Fighter | None = None  # an enemy that is worth more than the others
        for enemy in self.driver.enemies:
            if enemy.prize > 1.0 and self._quarry is None:
                self._quarry = enemy

    def orders(self) -> list[float]:
        driver, errand = self.driver, self.driver.errand
        foe = driver.fighter_of(nearest_enemy(driver.state, self._car))
        return [
            driver.caution, one(errand is not None and errand.way is not None),
            one(errand is not None and errand.orders.contested),
            one(errand is not None and errand.orders.precious),
            foe.prize, one(self._quarry is not None), min(FAR, self._gap), float(self._car.speed),
        ]  # fmt: skip

    def of(self, pose: Pose, toll: float) -> list[float]:
        driver, errand, car, quarry = self.driver, self.driver.errand, self._car, self._quarry
        score = driver.standing(pose.at, pose.nose, pose.speed) - pose.cost - pose.cornered() - toll
        gained = there = trespasses = haul = east = away = ahead = lead = 0.0
        if errand is not None:
            gap = errand.gap(pose.at)
            gained, there = self._gap - gap, one(gap == 0.0 and errand.stops)
            trespasses = one(errand.trespasses(pose.at))
        if self._convoy:
            haul, east = pose.at[0] - car.at[0], pose.nose[0]
        if quarry is not None:
            forward, right = relative(pose.at, pose.nose, quarry.at)
            away = math.sqrt(forward * forward + right * right)
            ahead, lead = forward / (away + 0.01), (pose.at[0] - quarry.at[0]) * one(self._convoy)
        special = pose.move.special is not None
        return [
            score, driver.attack, driver.threat, driver.approach, toll, driver.duty,
            float(pose.speed - car.speed), 0.0 if special else float(abs(pose.move.turn)), one(special),
            gained, there, trespasses, haul, east, min(FAR, away), ahead, lead,
        ]  # fmt: skip
