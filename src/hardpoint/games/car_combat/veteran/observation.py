"""The table as numbers, for reinforcement learning."""

from __future__ import annotations

import math
from array import array
from typing import Final

from hardpoint.ai.objectives import OBJECTIVE_COLUMNS, write_objectives
from hardpoint.ai.observation import Observation, columns, each, turn_order
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.car_combat.play import actions
from hardpoint.games.car_combat.play.control import risk
from hardpoint.games.car_combat.play.crew import HOLD, Act
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import Card, Part
from hardpoint.games.car_combat.play.decks.copies import copy_vehicle
from hardpoint.games.car_combat.play.decks.using import ready
from hardpoint.games.car_combat.play.model.mission import Mission
from hardpoint.games.car_combat.play.model.state import Car, Marker, Pedestrian, State, Unit, View
from hardpoint.games.car_combat.play.shooting import PickCards, damage_to
from hardpoint.games.car_combat.play.sight import facing_towards
from hardpoint.games.car_combat.play.steering import course_of
from hardpoint.games.car_combat.play.travel import hazards_met
from hardpoint.games.car_combat.play.victory import condition
from hardpoint.games.car_combat.play.walking import Stroll
from hardpoint.games.car_combat.veteran.board import (
    BOARD_COLUMNS,
    CM,
    NAMED_BY,
    THINGS,
    Board,
    mark_named,
    put_pose,
)
from hardpoint.games.car_combat.veteran.worth import card_value, softness
from hardpoint.geometry.angles import direction
from hardpoint.geometry.courses import CLEAR, drive
from hardpoint.geometry.plane import Point, distance, relative
from hardpoint.geometry.shapes import Shape

SEATS: Final = 6  # the most that any scenario has
# After the vehicles come rows for pedestrians: the seat's own, its allies' and its enemies'.
ON_FOOT_FROM: Final = [SEATS, SEATS + 5, SEATS + 9, SEATS + 18]
NO_ROW: Final = -1
NEAREST: Final = 4  # hazards and obstacles that are told of
PARTS: Final = [*cards.CREW, *cards.GUNS, *cards.DISPENSERS, *cards.EQUIPMENT]
CARRIED: Final = frozenset(PARTS)


class Sketch:
    """The slow part of a vehicle's row, which holds until it is hit or uses something."""

    def __init__(self, car: Car, row: array[float]) -> None:
        self._vehicle = copy_vehicle(car.vehicle)
        self._out = car.out
        self.row = row

    def shows(self, car: Car) -> bool:
        was, now = self._vehicle, car.vehicle
        if self._out is not car.out or was.faults != now.faults:
            return False
        return was.ammo == now.ammo and was.states == now.states and was.decks == now.decks


class CarCombatObservation(Observation[View]):
    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._board = Board(mission)
        self._sketches: dict[int, Sketch] = {}
        self.decisions = columns("ChooseSpeed, Stroll, Steer, Act, PickCards")
        self.action_types = columns(
            "pass, speed, drive, special, walk, fire, drop, torch, repair, refuel, wheel, dismount, put-back"
        )
        self.unit_columns = (
            *columns(
                "in the fight, enemy, acting, on foot, x, y, ahead, right, nose x, nose y, speed, moved"
            ),
            *columns("condition, fires, top speed, length, width, injured, off the table, hauler"),
            *[name for kind in ("cards", "armor", "guns") for name in each(kind, cards.LOCATIONS)],
            *each("has", PARTS),
            *each("ammunition", cards.GUNS),
            *faults.OF_VEHICLE,
            *NAMED_BY,
        )
        self.unit_rows = ON_FOOT_FROM[-1]
        situation = [*columns("turn, finish, table width, table height, points"), *each("acting", cards.CREW)]
        for kind in ("hazard", "smoke", "fuel", "obstacle"):
            for number in range(NEAREST):
                situation += each(f"{kind} {number}", columns("ahead, right, size"))
        self.situation_columns = [*situation, *OBJECTIVE_COLUMNS]
        self.board_columns = BOARD_COLUMNS
        self.board_shape = (THINGS,)
        self.option_columns = [
            *columns("speed, nitro, turn, risk, crashes, hazards, x, y, nose x, nose y"),
            *columns("enemy ahead, enemy right, damage, range, softness, computer, harm, part number"),
            "unlisted target",
            *each("maneuver", [actions.SWERVE, actions.SLIDE, actions.BOOTLEG]),
            *each("card", [*PARTS, *cards.PLAIN_KINDS]),
            *each("side", cards.LOCATIONS),
            *each("on unit", range(self.unit_rows)),
        ]

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        state, own, decision = view.state, view.state.cars[seat], view.decision
        mission, nose = state.mission, direction(own.heading)
        situation.put("turn", state.turn / mission.turn_limit)
        situation.put("finish", mission.finish / CM)
        situation.put("table width", mission.table[0] / CM)
        situation.put("table height", mission.table[1] / CM)
        if state.progress:
            situation.put("points", state.points(own.team) / 100)
            write_objectives(situation, mission.stakes.objectives, state.progress, own.team)
        if isinstance(decision, Act) and decision.person is not None:
            situation.under("acting").mark(decision.person.kind)
        _markers(situation, "hazard 0 ahead", own.at, nose, state.hazards)
        _markers(situation, "smoke 0 ahead", own.at, nose, state.smoke)
        _markers(situation, "fuel 0 ahead", own.at, nose, state.fuel)
        obstacles = Nearest(own.at, nose)
        for obstacle in mission.obstacles:
            obstacles.offer(obstacle.shape.nearest(own.at), obstacle.length)
        obstacles.write(situation, "obstacle 0 ahead")
        acting = decision.unit if isinstance(decision, (Act, Stroll)) else -1
        for car in state.cars:
            row = units.row(turn_order(seat, car.id, len(state.cars)))
            self._car(row, car)
            _unit(row, car, own, nose, acting)
        for one in state.pedestrians:
            number = _row_on_foot(state, own, one)
            if number != NO_ROW:
                row = units.row(number)
                put_pose(row, one.at, direction(0.0))
                row.mark("on foot")
                row.mark("injured", one.injured)
                _unit(row, one, own, nose, acting)

    def _car(self, row: Row, car: Car) -> None:
        sketch = self._sketches.get(car.id)
        if sketch is not None and sketch.shows(car):
            row.restore(sketch.row)
        else:
            _vehicle(row, car)
            row.mark("hauler", car.id == 0 and self._mission.finish > 0.0)
            mark_named(row, self._mission.stakes.objectives, car.id, "")
            self._sketches[car.id] = Sketch(car, row.saved())
        put_pose(row, car.at, direction(car.heading))
        row.put("speed", car.speed / 10)
        row.mark("moved", car.moved)

    def write_board(self, view: View, seat: int, board: Rows) -> None:
        self._board.write(view.state, board)

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        state, own = view.state, view.state.cars[seat]
        solids = state.solids(seat)
        for number, action in enumerate(options):
            if isinstance(action, actions.Drive):
                _drive(rows.row(number), state, own, action, solids)
            else:
                _option(rows.row(number), view, own, action)

    def type_of(self, action: Action) -> str:
        if isinstance(action, actions.SetSpeed):
            return "speed"
        if isinstance(action, actions.Drive):
            return "drive" if action.special is None else "special"
        if isinstance(action, actions.Shoot):
            return "fire"
        if isinstance(action, actions.Walk):
            return "walk"
        return "pass" if action is HOLD else super().type_of(action)


def _row_on_foot(state: State, own: Car, one: Pedestrian) -> int:
    """In the order in which they took to the road, while their group's rows last."""
    group = _group(own, one)
    number = ON_FOOT_FROM[group]
    for other in state.pedestrians:
        if other is one:
            break
        if _group(own, other) == group:
            number += 1
    return number if number < ON_FOOT_FROM[group + 1] else NO_ROW


def _group(own: Car, one: Pedestrian) -> int:
    return 0 if one.seat == own.seat else 1 if one.team == own.team else 2


def _unit(row: Row, unit: Unit, own: Car, nose: Point, acting: int) -> None:
    ahead, right = relative(own.at, nose, unit.at)
    row.mark("in the fight", unit.out is None)
    row.mark("enemy", unit.team != own.team)
    row.mark("acting", unit.id == acting)
    row.put("ahead", ahead / CM)
    row.put("right", right / CM)


class Spot:
    def __init__(self, at: Point, size: float, gap: float) -> None:
        self.at = at
        self.size = size
        self.gap = gap


class Nearest:
    """The few nearest of the things that it is offered."""

    def __init__(self, start: Point, nose: Point) -> None:
        self._start = start
        self._nose = nose
        self._spots: list[Spot] = []

    def offer(self, at: Point, size: float) -> None:
        gap, spots = distance(self._start, at), self._spots
        place = len(spots)
        while place and spots[place - 1].gap > gap:
            place -= 1
        if place < NEAREST:
            spots.insert(place, Spot(at, size, gap))
            if len(spots) > NEAREST:
                spots.pop()

    def write(self, row: Row, first: str) -> None:
        values: list[float] = []
        for spot in self._spots:
            ahead, right = relative(self._start, self._nose, spot.at)
            values += [ahead / CM, right / CM, spot.size / 10.0]
        row.fill(first, values)


def _markers(row: Row, first: str, start: Point, nose: Point, markers: list[Marker]) -> None:
    if markers:
        nearest = Nearest(start, nose)
        for marker in markers:
            nearest.offer(marker.at, marker.radius)
        nearest.write(row, first)


def _vehicle(row: Row, car: Car) -> None:
    vehicle, layout = car.vehicle, car.design.layout
    row.put("top speed", car.design.top_speed / 10)
    row.put("length", car.design.length / 10.0)
    row.put("width", car.design.width / 10.0)
    row.put("condition", condition(car) / 100)
    row.put("fires", vehicle.fires)
    row.mark("injured", vehicle.any_part_has(faults.INJURED))
    row.mark("off the table", car.away())
    if vehicle.faults:
        for fault in faults.named(vehicle.faults, faults.OF_VEHICLE):
            row.mark(fault)
    row.fill("cards front", [len(deck) / 10 for deck in vehicle.decks])
    row.fill("armor front", [len([card for card in deck if card.is_armor]) / 10 for deck in vehicle.decks])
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


def _option(row: Row, view: View, own: Car, action: Action) -> None:
    state, decision = view.state, view.decision
    if isinstance(action, actions.SetSpeed):
        row.put("speed", action.speed / 10)
        row.mark("nitro", action.nitro)
    elif isinstance(action, actions.Walk):
        _place(row, state, own, action.to, direction(0.0))
    elif isinstance(action, actions.Shoot) and isinstance(decision, Act):
        target = state.unit(action.target)
        _shot(row, state.unit(decision.unit), target, action)
        if isinstance(target, Pedestrian):
            number = _row_on_foot(state, own, target)
        else:
            number = turn_order(own.seat, target.id, len(state.cars))
        if number == NO_ROW:
            row.put("unlisted target", target.id / 10)
        else:
            row.under("on unit").mark(number)
    elif isinstance(action, actions.UsePart):
        _card(row, action.part)
    elif isinstance(action, actions.PutBack) and isinstance(decision, PickCards):
        _card(row, action.card)
        row.put("harm", card_value(state.cars[decision.target].vehicle, action.card) / 4)


def _place(row: Row, state: State, own: Car, at: Point, nose: Point) -> None:
    nearest, least = at, math.inf
    for car in state.cars:
        if car.team != own.team and car.out is None and (gap := distance(at, car.at)) < least:
            nearest, least = car.at, gap
    ahead, right = relative(at, nose, nearest)
    put_pose(row, at, nose)
    row.put("enemy ahead", ahead / CM)
    row.put("enemy right", right / CM)


def _drive(row: Row, state: State, own: Car, move: actions.Drive, solids: list[Shape]) -> None:
    course = course_of(own, own.speed, move)
    end, met = drive(course, own.design.length, own.design.width, solids, state.mission.table)
    _place(row, state, own, course.point(end), direction(course.facing(end)))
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
