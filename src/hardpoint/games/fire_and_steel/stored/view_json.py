"""A view as JSON. Both seats and any spectator see the same battle."""

from functools import lru_cache

from hardpoint.base.json_types import Json
from hardpoint.games.fire_and_steel.play.model.counters import Weapon
from hardpoint.games.fire_and_steel.play.model.scenario import Crew, Field
from hardpoint.games.fire_and_steel.play.model.state import State, Unit, View
from hardpoint.games.fire_and_steel.play.objectives import survey
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity
from hardpoint.geometry.hexes import label


def view_json(view: View) -> Json:
    state = view.state
    scenario = state.scenario
    ahead = view.decision.ahead if isinstance(view.decision, Opportunity) else []
    return {
        "seat": view.seat,
        "turn": state.turn,
        "turn_limit": scenario.turns,
        "phase": state.phase.value,
        "attacker": scenario.attacker,
        "initiative": state.initiative,
        "moves_first": state.first,
        "moving": _tag(state, state.moving),
        "route_ahead": [label(hex) for hex in ahead],
        "map": _map(scenario.field),
        "objectives": [
            {"hex": label(hex), "holder": seat}
            for hex, seat in zip(scenario.flags, state.holders, strict=True)
        ],
        **({"stakes": scenario.stakes.view_json(state.progress, survey(state))} if state.progress else {}),
        "sides": [
            {
                "name": name,
                "points": points,
                "points_to_win": aim.points or None,
                "wins_by_capture": aim.capture,
                "must_deliver": aim.deliver,
                "exits": [label(hex) for hex in aim.exits],
                "holds_out": aim.holds_out,
            }
            for name, points, aim in zip(scenario.side_names, state.points, scenario.aims, strict=True)
        ],
        "units": [_unit(state, unit) for unit in state.units],
        "declared": [
            {"unit": shot.unit.tag, "weapon": shot.weapon.value, "target": shot.target.tag}
            for shot in state.declared
        ],
        "hits": [
            {
                "by": _tag(state, hit.firer),
                "on": _tag(state, hit.target),
                "weapon": hit.weapon.value,
                "red": hit.red,
                "cover": hit.cover,
            }
            for hit in state.hits
        ],
    }


def _tag(state: State, index: int | None) -> str | None:
    return None if index is None else state.units[index].piece.tag


def _map(field: Field) -> Json:
    grids = {name: [list(row) for row in grid] for name, grid in _grids(field).items()}
    return {"name": field.land.name, "first_hex": label(field.land.hexes[0]), **grids}


@lru_cache(maxsize=8)
def _grids(field: Field) -> dict[str, list[list[object]]]:
    """Each is a list of rows. Hex sides are bits, clockwise from north."""
    land = field.land
    rows = [[land.at(column, row) for column in range(land.columns)] for row in range(land.rows)]
    return {
        "terrain": [[land.terrain[hex] for hex in row] for row in rows],
        "levels": [[land.level[hex] for hex in row] for row in rows],
        "roads": [[field.move_costs.roads[hex] for hex in row] for row in rows],
        "streams": [[field.move_costs.streams[hex] for hex in row] for row in rows],
        "crestlines": [[field.sight.crests[hex] for hex in row] for row in rows],
    }


def _crew(crew: Crew) -> Json:
    return {"name": crew.name, "pilot": crew.pilot, "damage": crew.damage, "edges": crew.edges.copy()}


def _unit(state: State, unit: Unit) -> Json:
    counter, ratings = unit.piece.counter, unit.ratings
    return {
        "id": unit.piece.tag,
        "name": counter.name,
        **({"crew": _crew(unit.piece.crew)} if unit.piece.crew.name else {}),
        "seat": unit.seat,
        "cost": counter.cost,
        "battleframe": counter.battleframe,
        "truck": counter.truck,
        "convoy": unit.piece.convoy,
        "status": unit.status.value,
        "hex": label(unit.hex),
        "mode": unit.mode().name,
        "move_type": unit.move_type.value,
        "steps": counter.dots,
        "damage": unit.damage,
        "webbed": {"this_turn": unit.web, "last_turn": unit.old_web},
        "webbed_in_movement": unit.early_web,
        "can_act": unit.able,
        "riding": _tag(state, unit.truck),
        "speed": ratings.speed,
        "silhouette": ratings.silhouette,
        "armor": ratings.armor,
        "to_hit": {weapon.value: ratings.to_hit(weapon) for weapon in Weapon},
        "red": [arm.weapon.value for arm in ratings.arms if arm.red],
        "began_in": label(unit.origin),
        "speed_spent": unit.spent,
        "moved": unit.moved,
        "finished": unit.done,
        "fired_on_the_move": [weapon.value for weapon in Weapon if weapon in unit.fired],
        "opportunity_fired": unit.reacted,
    }
