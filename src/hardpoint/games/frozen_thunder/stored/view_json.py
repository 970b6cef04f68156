"""A seat's view, ready for JSON."""

from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.play.combat import interception
from hardpoint.games.frozen_thunder.play.combat.command_mines import SetOff
from hardpoint.games.frozen_thunder.play.combat.declaration import Declare
from hardpoint.games.frozen_thunder.play.combat.interception import Intercept
from hardpoint.games.frozen_thunder.play.combat.shields_or_weapon import ShareThePower
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.damage.damage_control import PickFire
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield
from hardpoint.games.frozen_thunder.play.model.state import Shot, Side, State
from hardpoint.games.frozen_thunder.play.model.unit import FAULTS, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement.positions import TurnTurret
from hardpoint.games.frozen_thunder.play.turn import missions, objectives, victory
from hardpoint.games.frozen_thunder.play.turn.amending import Amend, LastTurn
from hardpoint.games.frozen_thunder.play.turn.arrival import Land
from hardpoint.games.frozen_thunder.play.turn.command import WriteOrders
from hardpoint.games.frozen_thunder.play.turn.deployment import Deploy
from hardpoint.geometry.hexes import label

CONDITIONS = ["night", "fog", "storm", "cold", "vacuum", "toxic", "low_gravity", "jamming"]


STAGES: dict[type, str] = {
    Deploy: "deploy",
    Land: "landing",
    WriteOrders: "orders",
    Amend: "amending",
    LastTurn: "coasting",
    SetOff: "mines",
    TurnTurret: "turret",
    Declare: "fire",
    Intercept: "intercept",
    ShareThePower: "power",
    PickFire: "firefighting",
}


def stage_of(view: View) -> str:
    return "over" if view.decision is None else STAGES[type(view.decision)]


def _label(hex: int) -> str | None:
    return None if hex == NOWHERE else label(hex)


def _number(value: int) -> int | None:
    return None if value == NOBODY else value


def view_json(view: View) -> Json:
    state, own = view.state, view.own()
    stakes = state.scenario.stakes
    weather, chart = state.scenario.weather, state.ground.map
    return {
        "seat": _number(view.seat),
        "stage": stage_of(view),
        "round": state.round,
        "phase": state.phase,
        "map": {"name": chart.name, "columns": chart.columns, "rows": chart.rows},
        "weather": {
            **{name: getattr(weather, name) for name in CONDITIONS},
            "radiation": weather.radiation,
            "wind": None if weather.wind is None else weather.wind + 1,
        },
        "sides": [_side(state, side) for side in state.sides],
        "units": [_unit(state, unit) for unit in state.units],
        "minefields": [_field(field, view.seat) for field in state.mines],
        "fires": [label(hex) for hex in state.fires],
        "smoke": [label(hex) for hex in state.smoke],
        "radiation": {label(hex): level for hex, level in sorted(state.radiation.items())},
        "scars": {label(hex): kind.value for hex, kind in sorted(state.ground.scars.items())},
        "cuts": [label(hex) for hex in state.ground.cuts],
        "salvo": [_shot(shot) for shot in state.salvo],
        **({"stakes": stakes.view_json(state.progress, objectives.survey(state))} if state.progress else {}),
        "own": None if own is None else _own(view, own),
    }


def _side(state: State, side: Side) -> Json:
    return {
        "name": state.scenario.names[side.seat],
        "team": side.team,
        "points": victory.combat_points(state, side.team),
        "strikes": side.strikes_left,
        "done": side.sealed,
    }


def _own(view: View, side: Side) -> Json:
    threats = interception.threats(view.state, side.seat) if stage_of(view) == "intercept" else []
    return {
        "mission": missions.title(side.mission) if side.mission else None,
        "spy": side.spy,
        "flagships": [unit.id for unit in missions.marked(view.state, side)],
        "couriers": side.couriers.copy(),
        "entering": [entry.to_json() for _, entry in sorted(side.entering.items())],
        "strikes": [strike.to_json() for strike in side.strikes],
        "may_fire": side.queue.copy(),
        "declared": [_shot(shot) for shot in side.shots],
        "threats": [
            {"name": each.name, "unit": each.unit, "stopped_on": each.stopped_on} for each in threats
        ],
    }


def _unit(state: State, unit: Unit) -> Json:
    design = unit.design
    return {
        "id": unit.id,
        "name": unit.name,
        "design": design.name,
        "type": design.move_type.name,
        "cost": design.cost,
        "seat": _number(unit.seat),
        "status": unit.status.value,
        "hidden": unit.hidden,
        "hex": _label(unit.hex),
        "facing": unit.facing + 1,
        "turret": (unit.facing + unit.turret) % 6 + 1 if design.turret_layer else None,
        "speed": unit.speed,
        "height": unit.height,
        "straight": unit.straight,
        "dug_in": unit.dug_in,
        "carrier": unit.carrier,
        "points_left": unit.points_left(),
        "hits": unit.hits.copy(),
        "burning": unit.burning.copy(),
        "control": unit.control,
        "drives": unit.drives,
        "shields": [shields.strength(unit, face) for face in range(6)],
        "faults": [name for bit, name in enumerate(FAULTS) if unit.faults >> bit & 1],
        "weapons": [
            {
                "name": weapon.name,
                "working": unit.working(weapon.cells),
                "ready": ready <= state.tick() + (state.phase == 0),
            }
            for weapon, ready in zip(design.weapons, unit.ready, strict=True)
        ],
        "ammo": unit.ammo.copy(),
        "order": None if unit.order is None else unit.order.to_json(),
    }


def _field(field: Minefield, seat: int) -> Json:
    return {
        "seat": field.seat,
        "hex": _label(field.hex),
        "trigger": field.trigger.value,
        "sea": field.sea,
        "hidden": field.hidden,
        "cleared": field.cleared,
        "armed": field.armed if field.seat == seat else None,
    }


def _shot(shot: Shot) -> Json:
    return {
        "type": shot.kind.value,
        "unit": shot.unit,
        "weapon": _number(shot.weapon),
        "target": _number(shot.target),
        "hex": _label(shot.hex),
        "points": shot.points,
        "accuracy": shot.accuracy,
    }
