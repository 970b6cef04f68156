"""A seat's view as numbers, for reinforcement learning."""

from zlib import crc32

from hardpoint.ai.observation import Numbers, Observation, columns, counted, each, prefixed
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play import actions
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import DOWN, LEFT, NOBODY, RIGHT, UP, Order, Task
from hardpoint.games.frozen_thunder.play.model.scenario import Mission, Scenario
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Status, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn import missions, victory
from hardpoint.games.frozen_thunder.veteran import worth
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hexes import column_of, distance, row_of

HEXES = 30  # to a unit of distance
MOST_PROPS = 9
ROWS_WHEN_ROLLED = 64  # the forces of a generated scenario are not known beforehand
WEATHER = columns("night, fog, storm, cold, vacuum, toxic, low_gravity, radiation, jamming")
POSE = [*columns("x, y, cover, to enemy"), *each("facing", range(1, 7))]


class FrozenThunderObservation(Observation[View]):
    decisions = columns(
        "Deploy, WriteOrders, Declare, Intercept, PickFire, Land, Amend, LastTurn, SetOff, TurnTurret, "
        "ShareThePower"
    )
    action_types = columns(
        "pass, deploy, minefield, order, erase, seal, strike, cancel-strikes, arm, fire, hold, ram, lay, "
        "launch, intercept, douse, drop, wait, land, coast, detonate, spare, turret, power"
    )
    situation_columns = (
        *columns("round, phase, quiet rounds, points, enemy points, strikes left, shots declared"),
        *WEATHER,
        *each("mission", map(missions.title, [None, *Mission])),
    )
    unit_columns = (
        *columns("own, enemy, hidden, carried, dug in, speed, height, turret, value, range, firepower"),
        *columns("weapons ready, points left, shields, controls, drives, burning"),
        *POSE,
        *map(str, Status),
        *each("moves as", [move_type.name for move_type in move_types.MOVE_TYPES]),
        *each("order", columns("given, x, y, speed")),
    )

    def __init__(self, scenario: Scenario, generated: bool) -> None:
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

    def situation(self, view: View, seat: int) -> Numbers:
        state, side = view.state, view.state.sides[seat]
        rivals = [victory.combat_points(state, team) for team in state.scenario.teams if team != side.team]
        return {
            "round": state.round / state.scenario.round_limit,
            "phase": state.phase / move_types.PHASES,
            "quiet rounds": (state.round - state.last_damage) / state.scenario.quiet_limit,
            "points": victory.combat_points(state, side.team) / 250,
            "enemy points": max(rivals, default=0) / 250,
            "strikes left": side.strikes_left / 5,
            "shots declared": len(side.shots) / 5,
            f"mission {missions.title(side.mission)}": 1,
            **{name: getattr(state.scenario.weather, name) for name in WEATHER},
        }

    def units(self, view: View, seat: int) -> list[Numbers]:
        return [_unit(view.state, seat, unit) for unit in _in_rows(view.state, seat)]

    def option(self, view: View, seat: int, action: Action) -> Numbers:
        state, found = view.state, _details(view.state, seat, action)
        for role, key in (("by", "unit"), ("on", "target")):
            if (number := getattr(action, key, NOBODY)) != NOBODY:
                row = _in_rows(state, seat).index(state.units[number])
                found |= {f"{role} unit {row}": 1} if row < self.unit_rows else {}
        return found


def _in_rows(state: State, seat: int) -> list[Unit]:
    return sorted(state.units, key=lambda unit: unit.seat != seat)


def _pose(state: State, seat: int, hex: int, facing: int | None = None) -> Numbers:
    if hex < 0:
        return {}
    gaps = [distance(hex, enemy.hex) for enemy in worth.enemies(state, state.sides[seat])]
    found = {"x": column_of(hex) / HEXES, "y": row_of(hex) / HEXES, "to enemy": min(gaps, default=0) / HEXES}
    found["cover"] = state.ground.cover[hex] / 40
    return found | ({f"facing {facing + 1}": 1} if facing is not None else {})


def _unit(state: State, seat: int, unit: Unit) -> Numbers:
    design, order = unit.design, unit.order
    found = {
        **_pose(state, seat, unit.hex, unit.facing),
        unit.status.value: 1,
        f"moves as {design.move_type.name}": 1,
        "own": unit.seat == seat,
        "enemy": unit.team not in (state.sides[seat].team, NOBODY),
        "hidden": unit.hidden,
        "carried": unit.carrier is not None,
        "dug in": unit.dug_in,
        "speed": unit.speed / 12,
        "height": unit.height,
        "turret": ((unit.turret + 2) % 6 - 2) / 3,
        "value": state.entries[unit.id].value / 100,
        "range": min(design.reach, 2 * HEXES) / HEXES,
        "firepower": sum(points for _, points in worth.battery(state, unit)) / 20,
        "weapons ready": len(gunnery.loaded(state, unit)) / 4,
        "points left": unit.points_left() / 50,
        "shields": shields.strength(unit, 0) / 20,
        "controls": unit.control / max(1, len(design.controls)),
        "drives": unit.drives / max(1, len(design.drives)),
        "burning": len(unit.burning),
    }
    if order is not None:
        end = {name: value for name, value in _pose(state, seat, order.end).items() if name in ("x", "y")}
        found |= prefixed("order", {"given": 1, "speed": order.speed / 12, **end})
    return found


def _details(state: State, seat: int, action: Action) -> Numbers:
    match action:
        case Order():
            return _order(state, seat, action)
        case actions.Fire():
            return _fire(state, action)
        case actions.Ride():
            return {"number": action.carrier / 10}
        case actions.Answer(kind="land"):
            return _pose(state, seat, action.value)
        case actions.Answer():
            return {"number": action.value / 10}
        case actions.Drop():
            return {"number": action.load / 10}
        case actions.Enter():
            return _pose(state, seat, action.hex) | {"speed": action.speed / 12}
        case actions.PlaceMines():
            return _pose(state, seat, action.hex)
        case actions.ArmMines():
            return _pose(state, seat, action.hex) | {"yes": action.armed, "number": action.field / 10}
        case actions.Strike():
            return _pose(state, seat, action.hex) | _variant(action.munition) | {"yes": action.clears}
        case actions.Lay():
            details = {"number": action.weapon / 10, "yes": action.clears}
            return _pose(state, seat, action.hex) | _variant(action.ammo) | details
        case actions.Launch():
            return {"number": action.drone / 10}
        case actions.Allocate():
            return {"batteries": len(action.pairs) / 3} | _variant(str(action.pairs))
        case actions.Douse():
            return {"number": action.cell / 10}
    return {}


def _variant(name: str) -> Numbers:
    """A number from 0 to 1 that only tells apart kinds of ammunition and the like. Catalogues can add any."""
    return {"variant": crc32(name.encode()) / 2**32}


def _order(state: State, seat: int, order: Order) -> Numbers:
    found = _pose(state, seat, order.end, order.facing) | {"speed": order.speed / 12, "leaves": order.leaves}
    for name, manoeuvre in (("lefts", LEFT), ("rights", RIGHT), ("climbs", UP), ("descends", DOWN)):
        found[name] = order.plot.count(manoeuvre)
    enemies = [enemy.hex for enemy in worth.enemies(state, state.sides[seat]) if enemy.hex != order.end]
    if enemies and order.end >= 0 and order.facing is not None:
        turn = (
            bearing(order.end, min(enemies, key=lambda hex: distance(order.end, hex))) - 4 * order.facing
        ) % 24
        found["enemy off the nose"] = min(turn, 24 - turn) / 12
    found |= counted("deflecting", [face + 1 for face in order.deflectors])
    return found | ({f"task {order.task}": 1} if order.task else {})


def _fire(state: State, fire: actions.Fire) -> Numbers:
    unit = state.units[fire.unit]
    shots = gunnery.declare(state, copy_unit(unit), fire, explained=False)
    return {
        **_variant(fire.ammo + (fire.profile or "")),
        "weapons": len(fire.weapons) / 4,
        "number": fire.weapons[0] / 10,
        "points": sum(shot.points * min(max(shot.accuracy, 0), 100) for shot in shots) / 1000,
        "accuracy": max((shot.accuracy for shot in shots), default=0) / 100,
        "range": distance(unit.hex, state.units[fire.target].hex) / HEXES,
        "nuclear": any(shot.feed is not None and shot.feed.ammo.nuclear > 0 for shot in shots),
    }
