"""Telling when a battle can go no further."""

from hardpoint.games.car_combat.play import road
from hardpoint.games.car_combat.play.crew import shots_of, usable
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.book_keeping import engine_smokes
from hardpoint.games.car_combat.play.decks.using import quick_repair, runs_away
from hardpoint.games.car_combat.play.model.copies import copy_state
from hardpoint.games.car_combat.play.model.state import Car, MarkerKind, State
from hardpoint.games.car_combat.play.sight import beside
from hardpoint.geometry.plane import distance


def deadlocked(state: State) -> bool:
    """True if no vehicle will move again, and nobody has a shot, even after repairs and the smoke clears."""
    for car in state.cars:
        if car.speed != 0 or (car.out is None and car.vehicle.can_drive()):
            return False
    mended = _mended(state)
    for car in mended.cars:
        vehicle = car.vehicle
        if not car.away() and [gun for gun in vehicle.layout.guns if runs_away(vehicle, gun)]:
            return False
        guns = [gun for gun in vehicle.layout.guns if vehicle.firers() and usable(car, gun)]
        if car.out is None and shots_of(mended, car, guns):
            return False
    return not [one for one in mended.pedestrians if one.out is None and shots_of(mended, one, [])]


def can_stir(state: State) -> bool:
    """True if someone could yet break a deadlock, on foot or by lighting fuel."""
    walkers = [it for it in state.fighters() if not isinstance(it, Car) or len(it.vehicle.aboard()) > 1]
    return bool(walkers or state.fuel)


def _mended(state: State) -> State:
    """A copy with every quick repair made, and only the smoke that will be laid again each turn."""
    mended = copy_state(state)
    gap = road.RADIUS[MarkerKind.SMOKE] + road.DROP_GAP
    sources = [state.on_table(beside(car, cards.REAR, gap), 0.0) for car in state.cars if _always_smokes(car)]
    mended.smoke = [cloud for cloud in state.smoke if [at for at in sources if distance(at, cloud.at) < 0.1]]
    for car in mended.cars:
        car.used = 0
        for part in car.vehicle.layout.parts:
            if car.out is None:
                quick_repair(car.vehicle, part)
                car.vehicle.states[part.number] &= ~faults.RELOADING
    return mended


def _always_smokes(car: Car) -> bool:
    vehicle = car.vehicle
    burns = vehicle.fires > 0 and (car.out is not None or not vehicle.intact(vehicle.layout.extinguisher))
    return burns or engine_smokes(vehicle)
