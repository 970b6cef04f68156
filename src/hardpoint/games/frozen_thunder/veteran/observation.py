"""A seat's view as numbers, for reinforcement learning."""

from typing import Final
from zlib import crc32

from hardpoint.ai.observation import Observation, columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play import actions
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import (
    DOWN,
    LEFT,
    NOBODY,
    NOWHERE,
    RIGHT,
    UP,
    Order,
    Task,
)
from hardpoint.games.frozen_thunder.play.model.scenario import Mission, Scenario
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Status, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn import missions, victory
from hardpoint.games.frozen_thunder.veteran import worth
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hexes import column_of, distance, row_of

HEXES: Final = 30  # to a unit of distance
MOST_PROPS: Final = 9
ROWS_WHEN_ROLLED: Final = 64  # the forces of a generated scenario are not known beforehand
WEATHER: Final = columns("night, fog, storm, cold, vacuum, toxic, low_gravity, radiation, jamming")
POSE: Final = [*columns("x, y, cover, to enemy"), *each("facing", range(1, 7))]


class FrozenThunderObservation(Observation[View]):
    def __init__(self, scenario: Scenario, generated: bool) -> None:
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
            *WEATHER,
            *each("mission", map(missions.title, [None, *Mission])),
        )
        self.unit_columns = (
            *columns("own, enemy, hidden, carried, dug in, speed, height, turret, value, range, firepower"),
            *columns("weapons ready, points left, shields, controls, drives, burning"),
            *POSE,
            *map(str, Status),
            *each("moves as", [move_type.name for move_type in move_types.MOVE_TYPES]),
            *each("order", columns("given, x, y, speed")),
        )
        props = MOST_PROPS if any(scenario.missions) else 0
        self.unit_rows = ROWS_WHEN_ROLLED if generated else len(scenario.entries) + props
        self.option_columns = [
            *POSE,
            *columns("speed, lefts, rights, climbs, descends, leaves, enemy off the nose"),
            *columns("weapons, points, accuracy, range, nuclear, batteries, number, yes, variant"),
            *each("task", Task),
            *each("deflecting", range(1, 7)),
            *each("by unit", range(self.unit_rows)),
            *each("on unit", range(self.unit_rows)),
        ]

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        state, enemies = view.state, _enemy_hexes(view.state, seat)
        _situation(situation, state, seat)
        for at, number in enumerate(_rows_of(state, seat)):
            if number < units.count:
                _unit(units.row(number), state, seat, enemies, state.units[at])

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        state, enemies, numbers = view.state, _enemy_hexes(view.state, seat), _rows_of(view.state, seat)
        for number, action in enumerate(options):
            row = rows.row(number)
            if isinstance(action, Order):
                _order(row, state, enemies, action)
                by, on = action.unit, action.target
            else:
                _details(row, state, enemies, action)
                by, on = getattr(action, "unit", NOBODY), getattr(action, "target", NOBODY)
            if by != NOBODY and numbers[by] < self.unit_rows:
                row.under("by unit").mark(numbers[by])
            if on != NOBODY and numbers[on] < self.unit_rows:
                row.under("on unit").mark(numbers[on])

    def type_of(self, action: Action) -> str:
        if isinstance(action, Order):
            return "order"
        return "deploy" if isinstance(action, actions.Enter) else super().type_of(action)


def _rows_of(state: State, seat: int) -> list[int]:
    """Each unit's row: the seat's own come first."""
    own, other, rows = 0, sum(unit.seat == seat for unit in state.units), []
    for unit in state.units:
        if unit.seat == seat:
            rows.append(own)
            own += 1
        else:
            rows.append(other)
            other += 1
    return rows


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
    side, scenario = state.sides[seat], state.scenario
    rivals = [victory.combat_points(state, team) for team in scenario.teams if team != side.team]
    row.put("round", state.round / scenario.round_limit)
    row.put("phase", state.phase / move_types.PHASES)
    row.put("quiet rounds", (state.round - state.last_damage) / scenario.quiet_limit)
    row.put("points", victory.combat_points(state, side.team) / 250)
    row.put("enemy points", max(rivals) / 250 if rivals else 0.0)
    row.put("strikes left", side.strikes_left / 5)
    row.put("shots declared", len(side.shots) / 5)
    row.under("mission").mark(missions.title(side.mission))
    for name in WEATHER:
        level: int = getattr(scenario.weather, name)
        row.put(name, level)


def _spot(row: Row, hex: int) -> None:
    if hex >= 0:
        row.put("x", column_of(hex) / HEXES)
        row.put("y", row_of(hex) / HEXES)


def _pose(row: Row, state: State, enemies: list[int], hex: int, facing: int | None = None) -> None:
    if hex < 0:
        return
    _spot(row, hex)
    if enemies:
        row.put("to enemy", distance(hex, _nearest(hex, enemies)) / HEXES)
    row.put("cover", state.ground.cover[hex] / 40)
    if facing is not None:
        row.under("facing").mark(facing + 1)


def _unit(row: Row, state: State, seat: int, enemies: list[int], unit: Unit) -> None:
    design = unit.design
    _pose(row, state, enemies, unit.hex, unit.facing)
    row.mark(unit.status)
    row.under("moves as").mark(design.move_type.name)
    row.mark("own", unit.seat == seat)
    row.mark("enemy", unit.team not in (state.sides[seat].team, NOBODY))
    row.mark("hidden", unit.hidden)
    row.mark("carried", unit.carrier is not None)
    row.mark("dug in", unit.dug_in)
    row.put("speed", unit.speed / 12)
    row.put("height", unit.height)
    row.put("turret", ((unit.turret + 2) % 6 - 2) / 3)
    row.put("value", state.entries[unit.id].value / 100)
    row.put("range", min(design.reach, 2 * HEXES) / HEXES)
    row.put("firepower", sum(points for _, points in worth.battery(state, unit)) / 20)
    row.put("weapons ready", len(gunnery.loaded(state, unit)) / 4)
    row.put("points left", unit.points_left() / 50)
    row.put("shields", shields.strength(unit, 0) / 20)
    row.put("controls", unit.control / max(1, len(design.controls)))
    row.put("drives", unit.drives / max(1, len(design.drives)))
    row.put("burning", len(unit.burning))
    if unit.order is not None:
        order = row.under("order")
        order.mark("given")
        order.put("speed", unit.order.speed / 12)
        _spot(order, unit.order.end)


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
    row.put("lefts", order.plot.count(LEFT))
    row.put("rights", order.plot.count(RIGHT))
    row.put("climbs", order.plot.count(UP))
    row.put("descends", order.plot.count(DOWN))
    if order.end >= 0 and order.facing is not None:
        nearest = _nearest(order.end, enemies, but=order.end)
        if nearest != NOWHERE:
            turn = (bearing(order.end, nearest) - 4 * order.facing) % 24
            row.put("enemy off the nose", min(turn, 24 - turn) / 12)
    for face in order.deflectors:
        row.under("deflecting").count(face + 1)
    if order.task is not None:
        row.under("task").mark(order.task)


def _fire(row: Row, state: State, fire: actions.Fire) -> None:
    unit = state.units[fire.unit]
    shots = gunnery.declare(state, copy_unit(unit), fire, explained=False)
    _variant(row, fire.ammo + (fire.profile or ""))
    row.put("weapons", len(fire.weapons) / 4)
    row.put("number", fire.weapons[0] / 10)
    row.put("points", sum(shot.points * min(max(shot.accuracy, 0), 100) for shot in shots) / 1000)
    row.put("accuracy", max([shot.accuracy for shot in shots], default=0) / 100)
    row.put("range", distance(unit.hex, state.units[fire.target].hex) / HEXES)
    row.mark("nuclear", any(shot.feed is not None and shot.feed.ammo.nuclear > 0 for shot in shots))
