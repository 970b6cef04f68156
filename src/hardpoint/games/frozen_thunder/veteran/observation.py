"""A seat's view as numbers, for reinforcement learning."""

from __future__ import annotations

from array import array
from typing import Final
from zlib import crc32

from hardpoint.ai.objectives import OBJECTIVE_COLUMNS, write_objectives
from hardpoint.ai.observation import Observation, columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.content.objectives.model import Condition
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play import actions
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import (
    DOWN,
    LEFT,
    NOBODY,
    NOTHING,
    NOWHERE,
    RIGHT,
    UP,
    Order,
    Task,
)
from hardpoint.games.frozen_thunder.play.model.scenario import Mission
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import RESERVE, Status, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn import missions, victory
from hardpoint.games.frozen_thunder.veteran import worth
from hardpoint.games.frozen_thunder.veteran.board import BOARD_COLUMNS, COLUMNS, FULL_COVER, ROWS, write_board
from hardpoint.games.frozen_thunder.veteran.steering import off_the_nose
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hexes import distance, row_of

HEXES: Final = 30  # to a unit of distance
UNIT_ROWS: Final = 48
OWN_ROWS: Final = 24
FACINGS: Final = each("facing", range(1, 7))
MISSIONS: Final = each("mission", map(missions.title, [None, *Mission]))
POSE: Final = [*columns("x, y, cover, to enemy"), *FACINGS]


class Line:
    """A unit's row. What only damage or firing changes is kept, with the lists that it came from."""

    def __init__(self, row: int) -> None:
        self.row = row
        self.kept: array[float] | None = None
        self.status = RESERVE
        self.wounds = 0
        self.hits = NOTHING
        self.ammo = NOTHING

    def holds(self, unit: Unit) -> bool:
        same_lists = self.hits is unit.hits and self.ammo is unit.ammo
        return same_lists and self.status is unit.status and self.wounds == unit.wounds

    def keep(self, unit: Unit, row: Row) -> None:
        self.kept = row.saved()
        self.status, self.wounds, self.hits, self.ammo = unit.status, unit.wounds, unit.hits, unit.ammo


class Roster:
    """Each unit's row, for one seat. Its own have the first half, and enemies lead the second."""

    def __init__(self, state: State, seat: int) -> None:
        self.scenario = state.scenario
        self.entries = state.entries
        self.lines = [Line(UNIT_ROWS + unit.id) for unit in state.units]  # unless there is room
        team, counts = state.sides[seat].team, [0] * (len(state.sides) + 1)
        ranked: list[tuple[bool, bool, int, int]] = []
        for unit in state.units:  # several seats take turns, and drones come last
            counts[unit.seat] += 1
            drone = unit.design.move_type is move_types.DRONE
            ranked.append((unit.team in (team, NOBODY), drone, counts[unit.seat], unit.id))
        numbers = [each[3] for each in sorted(ranked)]
        own = [number for number in numbers if state.units[number].seat == seat]
        others = [number for number in numbers if state.units[number].seat != seat]
        for row, number in enumerate(own[:OWN_ROWS]):
            self.lines[number].row = row
        for row, number in enumerate(others[: UNIT_ROWS - OWN_ROWS]):
            self.lines[number].row = OWN_ROWS + row
        self.named_by_own: set[int] = set()
        self.named_by_enemy: set[int] = set()
        for objective in state.scenario.stakes.objectives.listed:
            _gather(objective.when, self.named_by_own if objective.team == team else self.named_by_enemy)


def _gather(condition: Condition, units: set[int]) -> None:
    units.update(condition.units)
    for part in condition.parts:
        _gather(part, units)


class FrozenThunderObservation(Observation[View]):
    def __init__(self) -> None:
        self.decisions = columns(
            "Deploy, WriteOrders, Declare, Intercept, PickFire, Land, Amend, LastTurn, SetOff, TurnTurret, "
            "ShareThePower"
        )
        self.action_types = columns(
            "pass, deploy, minefield, order, erase, seal, strike, cancel-strikes, arm, fire, hold, ram, lay, "
            "launch, intercept, douse, drop, wait, land, coast, detonate, spare, turret, power"
        )
        self.situation_columns = (
            *columns("round, phase, quiet rounds, points, enemy points, strikes left, shots declared"),
            *columns("night, fog, storm, cold, vacuum, toxic, low_gravity, radiation, jamming"),
            *MISSIONS,
            *OBJECTIVE_COLUMNS,
        )
        self.unit_columns = (
            *columns("own, enemy, hidden, carried, dug in, speed, height, turret, value, range, firepower"),
            *columns("weapons ready, points left, shields, controls, drives, burning"),
            *columns("in own objective, in enemy objective"),
            *POSE,
            *map(str, Status),
            *each("moves as", [move_type.name for move_type in move_types.MOVE_TYPES]),
            *each("order", columns("given, x, y, speed")),
        )
        self.unit_rows = UNIT_ROWS
        self.board_shape = (ROWS, COLUMNS)
        self.board_columns = BOARD_COLUMNS
        self.option_columns = [
            *POSE,
            *columns("speed, lefts, rights, climbs, descends, leaves, enemy off the nose, deflecting"),
            *columns("weapons, points, accuracy, range, nuclear, batteries, number, yes, variant"),
            *columns("by unit, on unit"),
            *each("task", Task),
        ]
        self._rosters: dict[int, Roster] = {}  # by seat

    def _roster(self, state: State, seat: int) -> Roster:
        roster = self._rosters.get(seat)
        if roster is None or roster.scenario is not state.scenario or roster.entries != state.entries:
            roster = self._rosters[seat] = Roster(state, seat)
        return roster

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        state, enemies, roster = view.state, _enemy_hexes(view.state, seat), self._roster(view.state, seat)
        _situation(situation, state, seat)
        for unit in state.units:
            line = roster.lines[unit.id]
            if line.row < units.count:
                row, kept = units.row(line.row), line.kept
                if kept is not None and line.holds(unit):
                    row.restore(kept)
                else:
                    _condition(row, state, seat, roster, unit)
                    line.keep(unit, row)
                _stance(row, state, enemies, unit)

    def write_board(self, view: View, seat: int, board: Rows) -> None:
        write_board(view.state, view.state.sides[seat], board)

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        state, enemies = view.state, _enemy_hexes(view.state, seat)
        lines = self._roster(state, seat).lines
        for number, action in enumerate(options):
            row, by, on = rows.row(number), NOBODY, NOBODY
            if isinstance(action, Order):
                _order(row, state, enemies, action)
                by, on = action.unit, action.target
            elif isinstance(action, actions.OfUnit):
                by = action.unit
            elif not isinstance(action, actions.Seal):
                _details(row, state, enemies, action)
                by, on = getattr(action, "unit", NOBODY), getattr(action, "target", NOBODY)
            if by != NOBODY:
                row.put("by unit", (lines[by].row + 1) / UNIT_ROWS)
            if on != NOBODY:
                row.put("on unit", (lines[on].row + 1) / UNIT_ROWS)

    def type_of(self, action: Action) -> str:
        if isinstance(action, Order):
            return "order"
        if isinstance(action, actions.OfUnit):
            return action.verb
        if isinstance(action, actions.Seal):
            return "seal"
        if isinstance(action, actions.Fire):
            return "fire"
        return "deploy" if isinstance(action, actions.Enter) else super().type_of(action)


def _enemy_hexes(state: State, seat: int) -> list[int]:
    return [enemy.hex for enemy in worth.enemies(state, state.sides[seat])]


def _nearest(hex: int, enemies: list[int], but: int = NOWHERE) -> int:
    nearest, least = NOWHERE, 0
    for enemy in enemies:
        gap = distance(hex, enemy)
        if enemy != but and (nearest == NOWHERE or gap < least):
            nearest, least = enemy, gap
    return nearest


def _situation(row: Row, state: State, seat: int) -> None:
    side, scenario, weather, rivals = state.sides[seat], state.scenario, state.scenario.weather, 0
    for other in state.sides:
        if other.team != side.team:
            rivals = max(rivals, victory.combat_points(state, other.team))
    row.put("round", state.round / scenario.round_limit)
    row.put("phase", state.phase / move_types.PHASES)
    row.put("quiet rounds", (state.round - state.last_damage) / scenario.quiet_limit)
    row.put("points", victory.combat_points(state, side.team) / 250)
    row.put("enemy points", rivals / 250)
    row.put("strikes left", side.strikes_left / 5)
    row.put("shots declared", len(side.shots) / 5)
    row.mark(MISSIONS[0 if side.mission is None else side.mission.value])
    row.mark("night", weather.night)
    row.mark("fog", weather.fog)
    row.mark("storm", weather.storm)
    row.mark("cold", weather.cold)
    row.mark("vacuum", weather.vacuum)
    row.mark("toxic", weather.toxic)
    row.mark("low_gravity", weather.low_gravity)
    row.mark("jamming", weather.jamming)
    row.put("radiation", float(weather.radiation))
    if state.progress:
        write_objectives(row, scenario.stakes.objectives, state.progress, side.team)


def _pose(row: Row, state: State, enemies: list[int], hex: int, facing: int | None = None) -> None:
    if hex < 0:
        return
    row.put("x", state.ground.map.column_of(hex) / HEXES)
    row.put("y", row_of(hex) / HEXES)
    if enemies:
        row.put("to enemy", distance(hex, _nearest(hex, enemies)) / HEXES)
    row.put("cover", state.ground.cover[hex] / FULL_COVER)
    if facing is not None:
        row.mark(FACINGS[facing])


def _condition(row: Row, state: State, seat: int, roster: Roster, unit: Unit) -> None:
    design = unit.design
    row.mark(unit.status)
    row.under("moves as").mark(design.move_type.name)
    row.mark("own", unit.seat == seat)
    row.mark("enemy", unit.team != state.sides[seat].team and unit.team != NOBODY)
    row.mark("in own objective", unit.id in roster.named_by_own)
    row.mark("in enemy objective", unit.id in roster.named_by_enemy)
    row.put("value", state.entries[unit.id].value / 100)
    row.put("range", min(design.reach, 2 * HEXES) / HEXES)
    row.put("firepower", worth.firepower(state, unit) / 20)
    row.put("points left", unit.points_left() / 50)
    row.put("controls", unit.working(design.controls) / max(1, len(design.controls)))
    row.put("drives", unit.working(design.drives) / max(1, len(design.drives)))


def _stance(row: Row, state: State, enemies: list[int], unit: Unit) -> None:
    row.mark("hidden", unit.hidden)
    row.mark("carried", unit.carrier is not None)
    if not unit.on_map():
        return
    _pose(row, state, enemies, unit.hex, unit.facing)
    row.mark("dug in", unit.dug_in)
    row.put("speed", unit.speed / 12)
    row.put("height", float(unit.height))
    row.put("turret", (unit.turret if unit.turret <= 3 else unit.turret - 6) / 3)
    row.put("shields", shields.strength(unit, 0) / 20)
    row.put("burning", float(len(unit.burning)))
    row.put("weapons ready", len(gunnery.loaded(state, unit)) / 4)
    order = unit.order
    if order is not None:
        row.mark("order given")
        row.put("order speed", order.speed / 12)
        if order.end >= 0:
            row.put("order x", state.ground.map.column_of(order.end) / HEXES)
            row.put("order y", row_of(order.end) / HEXES)


def _details(row: Row, state: State, enemies: list[int], action: Action) -> None:
    if isinstance(action, actions.Fire):
        _fire(row, state, action)
    elif isinstance(action, actions.Ride):
        row.put("number", action.carrier / 10)
    elif isinstance(action, actions.Answer) and action.kind == "land":
        _pose(row, state, enemies, action.value)
    elif isinstance(action, actions.Answer):
        row.put("number", action.value / 10)
    elif isinstance(action, actions.Drop):
        row.put("number", action.load / 10)
    elif isinstance(action, actions.Enter):
        _pose(row, state, enemies, action.hex)
        row.put("speed", action.speed / 12)
    elif isinstance(action, actions.PlaceMines):
        _pose(row, state, enemies, action.hex)
    elif isinstance(action, actions.ArmMines):
        _pose(row, state, enemies, action.hex)
        row.mark("yes", action.armed)
        row.put("number", action.field / 10)
    elif isinstance(action, actions.Strike):
        _pose(row, state, enemies, action.hex)
        _variant(row, action.munition)
        row.mark("yes", action.clears)
    elif isinstance(action, actions.Lay):
        _pose(row, state, enemies, action.hex)
        _variant(row, action.ammo)
        row.put("number", action.weapon / 10)
        row.mark("yes", action.clears)
    elif isinstance(action, actions.Launch):
        row.put("number", action.drone / 10)
    elif isinstance(action, actions.Allocate):
        row.put("batteries", len(action.pairs) / 3)
        _variant(row, str(action.pairs))
    elif isinstance(action, actions.Douse):
        row.put("number", action.cell / 10)


def _variant(row: Row, name: str) -> None:
    """A number from 0 to 1 that only tells apart kinds of ammunition and the like. Catalogues can add any."""
    row.put("variant", crc32(name.encode()) / 2**32)


def _order(row: Row, state: State, enemies: list[int], order: Order) -> None:
    _pose(row, state, enemies, order.end, order.facing)
    row.put("speed", order.speed / 12)
    row.mark("leaves", order.leaves)
    lefts = rights = climbs = descends = 0
    for packed in order.plot.marks:
        manoeuvre = packed & 15
        if manoeuvre >= LEFT:
            lefts, rights = lefts + int(manoeuvre == LEFT), rights + int(manoeuvre == RIGHT)
            climbs, descends = climbs + int(manoeuvre == UP), descends + int(manoeuvre == DOWN)
    row.put("lefts", float(lefts))
    row.put("rights", float(rights))
    row.put("climbs", float(climbs))
    row.put("descends", float(descends))
    facing = order.facing
    if order.end >= 0 and facing is not None:
        nearest = _nearest(order.end, enemies, but=order.end)
        if nearest != NOWHERE:
            row.put("enemy off the nose", off_the_nose(bearing(order.end, nearest), facing) / 12)
    if order.deflectors:
        row.put("deflecting", (order.deflectors[0] + 1) / 6)
    if order.task is not None:
        row.under("task").mark(order.task)


def _fire(row: Row, state: State, fire: actions.Fire) -> None:
    unit = state.units[fire.unit]
    shots = gunnery.declare(state, copy_unit(unit), fire, explained=False)
    points = accuracy = nuclear = 0
    for shot in shots:
        points, accuracy = (
            points + shot.points * min(max(shot.accuracy, 0), 100),
            max(accuracy, shot.accuracy),
        )
        nuclear += 0 if shot.feed is None else shot.feed.ammo.nuclear
    if fire.ammo:
        _variant(row, fire.ammo + (fire.profile or ""))
    row.put("weapons", len(fire.weapons) / 4)
    row.put("number", fire.weapons[0] / 10)
    row.put("points", points / 1000)
    row.put("accuracy", accuracy / 100)
    row.put("range", distance(unit.hex, state.units[fire.target].hex) / HEXES)
    row.mark("nuclear", nuclear > 0)
