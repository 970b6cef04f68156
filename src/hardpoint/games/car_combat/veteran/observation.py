"""The table as numbers, for reinforcement learning."""

import math
from typing import Final

from hardpoint.ai.observation import Observation, columns, each, turn_order
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.car_combat.play import actions
from hardpoint.games.car_combat.play.control import risk
from hardpoint.games.car_combat.play.crew import Act
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import Card, Part
from hardpoint.games.car_combat.play.decks.using import ready
from hardpoint.games.car_combat.play.model.mission import Mission
from hardpoint.games.car_combat.play.model.state import Car, Marker, State, Unit, View
from hardpoint.games.car_combat.play.shooting import damage_to
from hardpoint.games.car_combat.play.sight import facing_towards
from hardpoint.games.car_combat.play.steering import course_of
from hardpoint.games.car_combat.play.travel import clear_run, hazards_met
from hardpoint.games.car_combat.play.victory import condition
from hardpoint.games.car_combat.play.walking import Stroll
from hardpoint.games.car_combat.veteran.worth import card_value, softness
from hardpoint.geometry.angles import direction
from hardpoint.geometry.courses import CLEAR
from hardpoint.geometry.plane import Point, distance

CM: Final = 100  # to a unit of distance
NEAREST: Final = 4  # hazards and obstacles that are told of
OFFSET: Final = columns("ahead, right")
PARTS: Final = [*cards.CREW, *cards.GUNS, *cards.DISPENSERS, *cards.EQUIPMENT]
CARRIED: Final = frozenset(PARTS)


class CarCombatObservation(Observation[View]):
    def __init__(self, mission: Mission) -> None:
        self.decisions = columns("ChooseSpeed, Stroll, Steer, Act, PickCards")
        self.action_types = columns(
            "pass, speed, drive, special, walk, fire, drop, torch, repair, refuel, wheel, dismount, put-back"
        )
        self.unit_columns = (
            *columns(
                "in the fight, enemy, acting, on foot, x, y, ahead, right, nose x, nose y, speed, moved"
            ),
            *columns("condition, fires, top speed"),
            *[name for kind in ("cards", "armor", "guns") for name in each(kind, cards.LOCATIONS)],
            *each("has", PARTS),
            *each("ammunition", cards.GUNS),
            *faults.OF_VEHICLE,
        )
        crews = sum(len(design.layout.crew) for design in mission.designs)
        self.unit_rows = len(mission.designs) + len(mission.gunmen) + crews
        self.situation_columns = ["turn", "finish", *each("acting", cards.CREW)]
        for kind in ("hazard", "smoke", "fuel", "obstacle"):
            for number in range(NEAREST):
                self.situation_columns += each(f"{kind} {number}", [*OFFSET, "size"])
        self.option_columns = [
            *columns("speed, nitro, turn, risk, crashes, hazards, x, y, nose x, nose y"),
            *columns("enemy ahead, enemy right, damage, range, softness, computer, harm, part number"),
            *each("maneuver", [actions.SWERVE, actions.SLIDE, actions.BOOTLEG]),
            *each("card", [*PARTS, *cards.PLAIN_KINDS]),
            *each("side", cards.LOCATIONS),
            *each("on unit", range(self.unit_rows)),
        ]

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        state, own, decision = view.state, view.state.cars[seat], view.decision
        nose = direction(own.heading)
        situation.put("turn", state.turn / state.mission.turn_limit)
        situation.put("finish", state.mission.finish / CM)
        if isinstance(decision, Act) and decision.person is not None:
            situation.under("acting").mark(decision.person.kind)
        _markers(situation.under("hazard"), own.at, nose, state.hazards)
        _markers(situation.under("smoke"), own.at, nose, state.smoke)
        _markers(situation.under("fuel"), own.at, nose, state.fuel)
        obstacles = [(it.shape.nearest(own.at), it.length) for it in state.mission.obstacles]
        _nearest(situation.under("obstacle"), own.at, nose, obstacles)
        acting = decision.unit if isinstance(decision, (Act, Stroll)) else None
        for number in range(min(len(state.cars) + len(state.pedestrians), units.count)):
            unit, row = state.unit(number), units.row(_row_of(state, seat, number))
            row.mark("in the fight", unit.out is None)
            row.mark("enemy", unit.team != own.team)
            row.mark("acting", unit.id == acting)
            _offset(row, own.at, nose, unit.at)
            if isinstance(unit, Car):
                _car(row, unit)
            else:
                _pose(row, unit.at, direction(0.0))
                row.mark("on foot")

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        for number, action in enumerate(options):
            _option(rows.row(number), view, seat, action)

    def type_of(self, action: Action) -> str:
        if isinstance(action, actions.SetSpeed):
            return "speed"
        return "walk" if isinstance(action, actions.Walk) else super().type_of(action)


def _row_of(state: State, seat: int, unit: int) -> int:
    return turn_order(seat, unit, len(state.cars)) if unit < len(state.cars) else unit


def _offset(row: Row, start: Point, nose: Point, at: Point) -> None:
    dx, dy = (at[0] - start[0]) / CM, (at[1] - start[1]) / CM
    row.put("ahead", dx * nose[0] + dy * nose[1])
    row.put("right", dy * nose[0] - dx * nose[1])


def _pose(row: Row, at: Point, nose: Point) -> None:
    row.put("x", at[0] / CM)
    row.put("y", at[1] / CM)
    row.put("nose x", nose[0])
    row.put("nose y", nose[1])


def _markers(row: Row, start: Point, nose: Point, markers: list[Marker]) -> None:
    if markers:
        _nearest(row, start, nose, [(marker.at, marker.radius) for marker in markers])


def _nearest(row: Row, start: Point, nose: Point, things: list[tuple[Point, float]]) -> None:
    """Each thing is a place and a size."""
    gaps = [distance(start, at) for at, _ in things]
    for number in range(min(NEAREST, len(things))):
        nearest = 0
        for other in range(1, len(gaps)):
            if gaps[other] < gaps[nearest]:
                nearest = other
        gaps[nearest] = math.inf
        at, size = things[nearest]
        told = row.under(number)
        _offset(told, start, nose, at)
        told.put("size", size / 10)


def _car(row: Row, car: Car) -> None:
    vehicle, layout = car.vehicle, car.design.layout
    _pose(row, car.at, direction(car.heading))
    row.put("speed", car.speed / 10)
    row.put("top speed", car.design.top_speed / 10)
    row.mark("moved", car.moved)
    row.put("condition", condition(car) / 100)
    row.put("fires", vehicle.fires)
    if vehicle.faults:
        for fault in faults.named(vehicle.faults, faults.OF_VEHICLE):
            row.mark(fault)
    sizes, armor = row.under("cards"), row.under("armor")
    for side, deck in zip(cards.LOCATIONS, vehicle.decks):  # noqa: B905 (`strict` is slow when compiled)
        sizes.put(side, len(deck) / 10)
        armor.put(side, sum(card.is_armor for card in deck) / 10)
    has, guns, ammunition = row.under("has"), row.under("guns"), row.under("ammunition")
    for part in layout.parts:
        if vehicle.intact(part) and part.kind in CARRIED:
            has.count(part.kind)
    for gun in layout.guns:
        if ready(vehicle, gun):
            guns.count(cards.LOCATIONS[gun.location])
    for kind in cards.GUNS:
        rounds = 0
        for gun in layout.guns:
            if gun.kind is kind:
                rounds += vehicle.ammo[gun.number]
        ammunition.put(kind, rounds / 10)


def _option(row: Row, view: View, seat: int, action: Action) -> None:
    state, own, decision = view.state, view.state.cars[seat], view.decision
    if isinstance(action, actions.SetSpeed):
        row.put("speed", action.speed / 10)
        row.mark("nitro", action.nitro)
    elif isinstance(action, actions.Drive):
        _drive(row, state, own, action)
    elif isinstance(action, actions.Walk):
        _place(row, state, own, action.to, 0.0)
    elif isinstance(action, actions.Shoot) and isinstance(decision, Act):
        _shot(row, state.unit(decision.unit), state.unit(action.target), action)
        row.under("on unit").mark(_row_of(state, seat, action.target))
    elif isinstance(action, actions.UsePart):
        _card(row, action.part)
    elif isinstance(action, actions.PutBack):
        _card(row, action.card)
        target = state.cars[getattr(decision, "target", seat)]
        row.put("harm", card_value(target.vehicle, action.card) / 4)


def _place(row: Row, state: State, own: Car, at: Point, heading: float) -> None:
    nose, nearest, least = direction(heading), at, math.inf
    for enemy in state.enemies_of(own.team):
        if (gap := distance(at, enemy.at)) < least:
            nearest, least = enemy.at, gap
    _pose(row, at, nose)
    _offset(row.under("enemy"), at, nose, nearest)


def _drive(row: Row, state: State, own: Car, move: actions.Drive) -> None:
    course = course_of(own, own.speed, move)
    end, met = clear_run(state, own, course)
    _place(row, state, own, course.point(end), course.facing(end))
    if move.special is not None:
        row.under("maneuver").mark(move.special)
    row.put("turn", move.turn / 90)
    row.put("risk", risk(own, own.speed, move))
    row.mark("crashes", met != CLEAR)
    if state.hazards:
        row.put("hazards", len(hazards_met(state, own, course, end)))


def _card(row: Row, card: Card) -> None:
    """A sidearm is no card of any deck."""
    if card.kind in CARRIED or card.kind in cards.PLAIN_KINDS:
        row.under("card").mark(card.kind)
        row.under("side").mark(cards.LOCATIONS[card.location])
        row.put("part number", (card.number if isinstance(card, Part) else -1) / 10)


def _shot(row: Row, firer: Unit, target: Unit, shot: actions.Shoot) -> None:
    _card(row, shot.gun)
    row.put("range", distance(firer.at, target.at) / CM)
    row.mark("computer", shot.aimed)
    if isinstance(target, Car):
        row.put("damage", damage_to(shot.gun, target) / 5)
        row.put("softness", softness(target.vehicle, facing_towards(target, firer.at)))
