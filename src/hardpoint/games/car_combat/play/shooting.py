"""Shots, from the trigger to the cards."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events, road
from hardpoint.games.car_combat.play.actions import PutBack
from hardpoint.games.car_combat.play.control import settle
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, Card, CardKind, Location, Part
from hardpoint.games.car_combat.play.decks.drawing import choices, draw_hand, left_over, strike_with
from hardpoint.games.car_combat.play.decks.flips import TO_HIT
from hardpoint.games.car_combat.play.decks.using import discharge, flips_to_hit, runs_away
from hardpoint.games.car_combat.play.hits import announce, burn, deal_damage, follow_up, kindle, new_hit
from hardpoint.games.car_combat.play.model.state import Car, Marker, Pedestrian, State, Unit
from hardpoint.games.car_combat.play.sight import bears, blocked, facing_towards
from hardpoint.geometry.angles import ahead
from hardpoint.geometry.plane import Point, between, distance
from hardpoint.geometry.shapes import circle, line
from hardpoint.geometry.sweep import slide_contact

SIDEARM: Final = Card(CardKind.SIDEARM, CENTER, damage=1, reach=12)
SITTING_DUCK: Final = 2
BLUR: Final = 9


def speed_modifier(speed: int) -> int:
    return 1 if abs(speed) <= SITTING_DUCK else -1 if speed >= BLUR else 0


def damage_at(gun: Card, speed: int) -> int:
    """A weapon's damage to a vehicle that is going at this speed."""
    return max(1, gun.damage + speed_modifier(speed))


def damage_to(gun: Card, target: Unit) -> int:
    return damage_at(gun, target.speed) if isinstance(target, Car) else gun.damage


def flips_needed(firer: Unit, gun: Card, person: Part | None) -> list[str]:
    if isinstance(firer, Car):
        return flips_to_hit(firer.vehicle, gun, person)
    return ["injured"] if isinstance(firer, Pedestrian) and firer.injured else []


def pull_trigger(state: State, flow: Flow, car: Car, gun: Part, at: Point) -> bool:
    """Spend the round and turn the turret. False if the breech bursts."""
    car.used |= 1 << gun.number
    if gun.in_turret:
        car.vehicle.turret_facing = facing_towards(car, at)
    breech = discharge(car.vehicle, flow.dice, gun, state.name_of(car), telling=flow.recording)
    if breech is not None:
        follow_up(state, flow, car, breech)
    return car.vehicle.intact(gun)


def _on_target(
    state: State, flow: Flow, firer: Unit, gun: Card, person: Part | None, target: Unit | None, at: Point
) -> bool:
    reasons = flips_needed(firer, gun, person)
    flips: list[bool] = []
    for reason in reasons:
        if False not in flips:
            shot_at = gun.name if target is None else f"{gun.name} at {state.name_of(target)}"
            flips.append(TO_HIT[reason].toss(flow.dice, state.name_of(firer), shot_at))
    if flow.recording:
        shot = events.Fired(
            firer.id,
            firer.name,
            by=firer.seat,
            weapon=gun.name,
            family=gun.kind,
            wild=person is None and isinstance(firer, Car),
            target=None if target is None else target.id,
            target_name=None if target is None else target.name,
            at=(round(at[0], 1), round(at[1], 1)),
            range=round(distance(firer.at, at), 1),
            reach=gun.reach,
            base=gun.damage,
            damage=0 if target is None else damage_to(gun, target),
            reasons=reasons,
            flips=flips,
        )
        flow.emit(cite.SHOOTING, shot)
    return False not in flips


def shoot(
    state: State, flow: Flow, firer: Unit, person: Part | None, gun: Card, target: Unit, *, aimed: bool
) -> None:
    if not _on_target(state, flow, firer, gun, person, target, target.at):
        return
    facing = facing_towards(target, firer.at) if isinstance(target, Car) else CENTER
    damage = damage_to(gun, target)
    if not aimed or not isinstance(target, Car):
        lights = _lights_fuel(state, gun, target)
        deal_damage(state, flow, target, facing, damage, gun.name, flame=gun.kind is cards.FLAME_THROWER)
        if lights:
            _light_fuel(state, flow, firer, gun, target)
        return
    announce(flow, target, facing, damage, gun.name)
    hand = draw_hand(target.vehicle, flow.dice, facing, damage + 1, damage)
    flow.emit(cite.CHOOSING, events.HandDrawn(firer.id, firer.name, [card.name for card in hand], damage))
    ways = choices(hand, damage)
    pick = PickCards(firer.seat, gun, target.id, facing, hand, ways)
    if len(ways) > 1:
        flow.push(pick)
    else:
        pick.resolve(state, flow, ways[0])


class PickCards(Decision[State]):
    """The attacker's choice in "draw x, choose y". The hand lies face up, out of its decks."""

    def __init__(
        self, seat: int, gun: Card, target: int, facing: Location, hand: list[Card], ways: list[list[Card]]
    ) -> None:
        super().__init__(seat)
        self.gun = gun
        self.target = target
        self.facing = facing
        self.hand = hand
        self.ways = ways

    def options(self, state: State, seat: int) -> list[Action]:
        return [PutBack(left_over(self.hand, chosen)[0], chosen) for chosen in self.ways]

    def usual(self, state: State, seat: int, options: list[Action]) -> Action | None:
        """Among nothing but plates, the center's goes back, which leaves the side bare."""
        return options[0] if self._only_plates() else None

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        return self.options(state, self.seat)[0] if self._only_plates() else None

    def _only_plates(self) -> bool:
        return all(card.is_armor for card in self.hand)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, PutBack)
        self.resolve(state, flow, action.chosen)
        settle(state, flow)

    def resolve(self, state: State, flow: Flow, chosen: list[Card]) -> None:
        target = state.cars[self.target]
        flame = self.gun.kind is cards.FLAME_THROWER
        lights = _lights_fuel(state, self.gun, target)
        hit = strike_with(new_hit(state, flow, target), self.facing, self.hand, chosen, flame=flame)
        follow_up(state, flow, target, hit)
        if lights:
            _light_fuel(state, flow, state.cars[self.seat], self.gun, target)


def _lights_fuel(state: State, gun: Card, target: Unit) -> bool:
    """Asked before the hit, since a missile needs a target that is in the fuel already."""
    if gun.kind is cards.MISSILE:
        return road.fuel_touching(state, target.shape, 0.0, target.at) is not None
    return gun.kind is cards.FLAME_THROWER


def _light_fuel(state: State, flow: Flow, firer: Unit, gun: Card, target: Unit) -> None:
    """A flame lights the fuel on its way, and a flame or a missile the fuel that its target touches."""
    if state.fuel:
        if gun.kind is cards.FLAME_THROWER:
            _flame_along(state, flow, firer, target.at)
        kindle(state, flow, target.shape, 0.0, firer.at)


def _flame_along(state: State, flow: Flow, firer: Unit, end: Point) -> None:
    """The jet starts just clear of the firer's body."""
    clear = 1.0 - firer.shape.distance_to(end) / distance(firer.at, end) + 0.1
    muzzle = between(firer.at, end, min(1.0, clear))
    kindle(state, flow, line(muzzle, end), 0.0, muzzle)


def fuel_to_torch(state: State, car: Car, gun: Part) -> Marker | None:
    """The nearest spill that this flame thrower can reach."""
    best: Marker | None = None
    for spill in state.fuel:
        away = distance(car.at, spill.at)
        if away > gun.reach or (best is not None and away >= distance(car.at, best.at)):
            continue
        covered = not car.shape.contains(spill.at) and bears(car, gun, facing_towards(car, spill.at))
        if covered and not blocked(state, car.at, spill.at, car, None):
            best = spill
    return best


def torch(state: State, flow: Flow, car: Car, person: Part, gun: Part) -> None:
    spill = fuel_to_torch(state, car, gun)
    assert spill is not None
    if pull_trigger(state, flow, car, gun, spill.at) and _on_target(
        state, flow, car, gun, person, None, spill.at
    ):
        burn(state, flow, spill)


def fire_wild(state: State, flow: Flow, car: Car) -> None:
    """A gun that is stuck on fires straight out from its facing, at whoever is there, friend or foe."""
    for gun in car.vehicle.layout.guns:
        if not runs_away(car.vehicle, gun):
            continue
        facing = car.vehicle.turret_facing if gun.in_turret else gun.location
        end, victim = _line_of_fire(state, car, ahead(car.at, car.heading + 90.0 * facing, float(gun.reach)))
        car.vehicle.last_weapon = gun
        if victim is not None:
            shoot(state, flow, car, None, gun, victim, aimed=False)
        elif _on_target(state, flow, car, gun, None, None, end) and gun.kind is cards.FLAME_THROWER:
            _flame_along(state, flow, car, end)


def _line_of_fire(state: State, car: Car, end: Point) -> tuple[Point, Unit | None]:
    """Where a stream of fire stops, and who stops it."""
    bullet = circle(car.at, 0.0)
    dx, dy = end[0] - car.at[0], end[1] - car.at[1]
    first = 1.0
    victim: Unit | None = None
    for solid in state.solids(car.id):
        first = min(first, slide_contact(bullet, dx, dy, solid))
    for unit in state.fighters():
        when = slide_contact(bullet, dx, dy, unit.shape)
        if unit is not car and 0.0 < when <= first:
            first, victim = when, unit
    return between(car.at, end, first), victim
