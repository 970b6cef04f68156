"""A vehicle as a driver sizes it up."""

from typing import Final

from hardpoint.games.car_combat.play.decks.cards import SIDES
from hardpoint.games.car_combat.play.model.state import Car, State
from hardpoint.games.car_combat.play.shooting import SIDEARM, damage_at, speed_modifier
from hardpoint.games.car_combat.play.sight import arc_of
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED
from hardpoint.games.car_combat.veteran.worth import punch, softness, working_guns
from hardpoint.geometry.angles import ahead, direction
from hardpoint.geometry.plane import Point

BEST_SIDE: Final = 4  # in a list of volleys, after those of the four facings
NO_FIRE: Final = [0.0] * 5


class Band:
    """The ranges up to `reach`, and the volleys there for each speed modifier, once they are known."""

    def __init__(self, reach: float) -> None:
        self.reach = reach
        self.volleys: list[list[float] | None] = [None, None, None]


class Fighter:
    """A vehicle's guns and sides, and where it is likely to be when the shooting starts."""

    def __init__(self, state: State, car: Car) -> None:
        self.car = car
        self.guns = working_guns(car.vehicle)
        self.gunners = len(car.vehicle.firers())
        self.people = len(car.vehicle.aboard())
        self.soft = [softness(car.vehicle, facing) for facing in SIDES]
        self.prize = 1.0  # to the driver who is weighing it up
        self.settled = True
        self.nose = direction(car.heading)
        self.at = car.at
        self.speed = car.speed
        reaches = sorted([gun.reach for gun in self.guns])
        self.favourite_range = 0.6 * reaches[0] if reaches else 7.0
        self._bands = [Band(float(reach)) for reach in sorted([SIDEARM.reach, *reaches])]
        if not car.moved:
            self.set_off(state, car.speed)

    def set_off(self, state: State, speed: int) -> None:
        """Suppose that it has set this speed, and has yet to move."""
        car = self.car
        self.speed, self.settled = speed, speed == 0
        self.at, self.nose = car.at, direction(car.heading)
        if speed:
            self.at = state.on_table(ahead(car.at, car.heading, CM_PER_SPEED * speed * 0.85), 8.0)

    def arrive(self, at: Point, nose: Point, speed: int) -> None:
        self.at, self.nose, self.speed, self.settled = at, nose, speed, True

    def volley(self, facing: int, away: float, target_speed: int) -> float:
        """The damage that it could do to something on this side of it."""
        return self.volleys(away, target_speed)[facing]

    def volleys(self, away: float, target_speed: int) -> list[float]:
        """From each facing, and then from the `BEST_SIDE`."""
        for band in self._bands:
            if away <= band.reach:
                modifier = speed_modifier(target_speed) + 1
                known = band.volleys[modifier]
                if known is None:
                    known = band.volleys[modifier] = self._work_out_volleys(band.reach, target_speed)
                return known
        return NO_FIRE

    def _work_out_volleys(self, away: float, target_speed: int) -> list[float]:
        totals, firing = NO_FIRE.copy(), [0, 0, 0, 0]
        for gun in self.guns:
            if away <= gun.reach:
                arc, damage = arc_of(self.car, gun), punch(self.car.vehicle, gun, target_speed)
                for side in range(4):
                    if firing[side] < self.gunners and (arc is None or arc is SIDES[side]):
                        totals[side] += damage
                        firing[side] += 1
        for side in range(4):
            if away <= SIDEARM.reach:
                totals[side] += (self.people - firing[side]) * damage_at(SIDEARM, target_speed)
            totals[BEST_SIDE] = max(totals[BEST_SIDE], totals[side])
        return totals
