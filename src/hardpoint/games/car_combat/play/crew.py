"""The crew's actions: one each, every turn."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Question, Step
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events, road, shooting
from hardpoint.games.car_combat.play.actions import GET_OUT, REFUEL, TAKE_WHEEL, Errand, Shoot, UsePart, Verb
from hardpoint.games.car_combat.play.control import settle
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import Card, Part
from hardpoint.games.car_combat.play.decks.using import discharge, quick_repair, ready, refuel, repairable
from hardpoint.games.car_combat.play.hits import dismount
from hardpoint.games.car_combat.play.model.state import Car, MarkerKind, State, Unit
from hardpoint.games.car_combat.play.shooting import SIDEARM, PickCards, fuel_to_torch, pull_trigger, shoot
from hardpoint.games.car_combat.play.sight import bears, can_aim_at, facing_towards
from hardpoint.geometry.plane import distance

JUMP_SPEED: Final = 3  # nobody gets out of anything faster
HOLD: Final = Pass("Do nothing")
DROPS: Final = {
    cards.MINE: MarkerKind.MINE,
    cards.SPIKES: MarkerKind.SPIKES,
    cards.OIL_DISPENSER: MarkerKind.OIL,
    cards.SMOKE_GENERATOR: MarkerKind.SMOKE,
}


def usable(car: Car, part: Part) -> bool:
    return ready(car.vehicle, part) and not car.used >> part.number & 1


def computer_free(car: Car) -> bool:
    computer = car.vehicle.layout.computer
    return computer is not None and car.vehicle.intact(computer) and not car.used >> computer.number & 1


def crew_options(state: State, car: Car, person: Part) -> list[Action]:
    """Passengers work no mounted gun."""
    vehicle = car.vehicle
    layout = vehicle.layout
    guns = [] if person.kind is cards.PASSENGER else [gun for gun in layout.guns if usable(car, gun)]
    options = shots_of(state, car, guns)
    if state.fuel:
        for gun in guns:
            if gun.kind is cards.FLAME_THROWER and fuel_to_torch(state, car, gun) is not None:
                options.append(UsePart(Verb.TORCH, gun))
    for part in layout.dispensers:
        if usable(car, part):
            options.append(UsePart(Verb.DROP, part))
    for part in layout.parts:
        if vehicle.states[part.number] and repairable(vehicle, part):
            options.append(UsePart(Verb.REPAIR, part))
    if vehicle.can_refuel():
        options.append(REFUEL)
    if person is not vehicle.at_wheel:
        if not vehicle.intact(vehicle.at_wheel):
            options.append(TAKE_WHEEL)
        elif abs(car.speed) <= JUMP_SPEED:
            options.append(GET_OUT)
    return options


def shots_of(state: State, firer: Unit, guns: list[Part]) -> list[Action]:
    shots: list[Action] = []
    for target in state.fighters():
        if target.team == firer.team:
            continue
        away = distance(firer.at, target.at)
        able: list[Card] = []
        if guns and isinstance(firer, Car):
            facing = facing_towards(firer, target.at)
            able = [gun for gun in guns if away <= gun.reach and bears(firer, gun, facing)]
        if away <= SIDEARM.reach:
            able.append(SIDEARM)
        if able and can_aim_at(state, firer, target):
            aimed = isinstance(firer, Car) and isinstance(target, Car) and computer_free(firer)
            for gun in able:
                shots.append(Shoot(gun, target.id, target.name))
                if aimed and gun is not SIDEARM:
                    shots.append(Shoot(gun, target.id, target.name, aimed=True))
    return shots


class Act(Question[State]):
    """The action of one `person` of a vehicle, or of a pedestrian."""

    def __init__(self, seat: int, unit: int, person: Part | None, offered: list[Action]) -> None:
        super().__init__(seat, offered)
        self.unit = unit
        self.person = person

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        unit = state.unit(self.unit)
        if isinstance(action, Shoot):
            _fire(state, flow, unit, self.person, action)
        elif isinstance(action, UsePart) and self.person is not None:
            _use(state, flow, state.cars[seat], self.person, action)
        elif isinstance(action, Errand) and self.person is not None:
            _run_errand(state, flow, state.cars[seat], self.person, action)
        else:
            self._decline(flow)
            return
        state.deadlocked = False
        if not flow.stack or not isinstance(flow.stack[-1], PickCards):
            settle(state, flow)

    def _decline(self, flow: Flow) -> None:
        """Someone with no shot who drops and repairs nothing speaks for the rest of the crew."""
        following = flow.stack[-1]
        if self.unit == self.seat and isinstance(following, CrewTurn) and _only_chores(self.offered):
            flow.stack[-1] = CrewTurn(self.seat, following.next, declined=True)


def _only_chores(options: list[Action]) -> bool:
    """True if it makes no difference who does any of these."""
    for option in options:
        if option is not HOLD and not (isinstance(option, UsePart) and option.verb is not Verb.TORCH):
            return False
    return True


def _fire(state: State, flow: Flow, firer: Unit, person: Part | None, shot: Shoot) -> None:
    target = state.unit(shot.target)
    if isinstance(firer, Car) and isinstance(shot.gun, Part):
        if shot.aimed and firer.vehicle.layout.computer is not None:
            firer.used |= 1 << firer.vehicle.layout.computer.number
        if not pull_trigger(state, flow, firer, shot.gun, target.at):
            return
    shoot(state, flow, firer, person, shot.gun, target, aimed=shot.aimed)


def _use(state: State, flow: Flow, car: Car, person: Part, action: UsePart) -> None:
    part = action.part
    if action.verb is Verb.TORCH:
        shooting.torch(state, flow, car, person, part)
    elif action.verb is Verb.DROP:
        car.used |= 1 << part.number
        discharge(car.vehicle, flow.dice, part, state.name_of(car))
        road.drop(state, flow, car, DROPS[part.kind], part.location, part.damage)
    else:
        fixed = faults.named(repairable(car.vehicle, part), faults.OF_PART)
        flow.emit(cite.REPAIRS, events.Repaired(car.id, car.name, person.name, part.name, fixed))
        quick_repair(car.vehicle, part)


def _run_errand(state: State, flow: Flow, car: Car, person: Part, errand: Errand) -> None:
    if errand is GET_OUT:
        dismount(state, flow, car, person)
    elif errand is REFUEL:
        refuel(car.vehicle)
        flow.emit(cite.REPAIRS, events.Refuelled(car.id, car.name, person.name))
    else:
        car.vehicle.at_wheel = person
        flow.emit(cite.REPAIRS, events.TookWheel(car.id, car.name, person.name))


class CrewTurn(Step[State]):
    """Stuck guns fire, and then the crew act in order, from the `next` of them who has something to do."""

    def __init__(self, seat: int, next: int = 0, *, declined: bool = False) -> None:
        self.seat = seat
        self.next = next
        self.declined = declined

    def run(self, state: State, flow: Flow) -> None:
        car = state.cars[self.seat]
        if self.next == 0 and car.vehicle.any_part_has(faults.STUCK_ON) and not car.away():
            shooting.fire_wild(state, flow, car)
            settle(state, flow)
        crew = car.vehicle.layout.crew
        for index in range(self.next, len(crew)):
            if not car.out and car.vehicle.intact(crew[index]):
                options = crew_options(state, car, crew[index])
                if options and not (self.declined and _only_chores(options)):
                    options.append(HOLD)
                    flow.push(CrewTurn(self.seat, index + 1))
                    flow.push(Act(self.seat, self.seat, crew[index], options))
                    return


class PedestrianTurn(Step[State]):
    def __init__(self, unit: int) -> None:
        self.unit = unit

    def run(self, state: State, flow: Flow) -> None:
        one = state.pedestrian(self.unit)
        options = [] if one.out else shots_of(state, one, [])
        if options:
            flow.push(Act(one.seat, one.id, None, [*options, HOLD]))
