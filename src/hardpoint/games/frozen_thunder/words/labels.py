"""An action in a player's words. `Action.label`, which has hex numbers, is for programs."""

import re

from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.actions import (
    Answer,
    ArmMines,
    Douse,
    Enter,
    Fire,
    Lay,
    PlaceMines,
    Ride,
    Strike,
)
from hardpoint.games.frozen_thunder.play.damage.component_damage import condition
from hardpoint.games.frozen_thunder.play.damage.damage_control import PickFire
from hardpoint.games.frozen_thunder.play.model.orders import AMBUSH, DOING, DOWN, HOLD, UP, Order
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement.terrain import CLEAR
from hardpoint.games.frozen_thunder.words import places
from hardpoint.geometry.bearings import way
from hardpoint.geometry.hexes import DIRECTIONS


def label(view: View, action: Action) -> str:
    state = view.state
    match action:
        case Order():
            return _order(state, state.units[action.unit], action)
        case Enter() if not isinstance(action, Ride):
            speed = f", at speed {action.speed}" if action.speed else ""
            where = places.on_map(state.ground, action.hex)
            return f"{action.name}: {'hide' if action.hides else 'deploy'} in {where}{speed}"
        case PlaceMines():
            return f"Lay minefield {action.field + 1} in {places.place(state, action.hex)}"
        case ArmMines():
            told = "ask me when an enemy enters" if action.armed else "hold fire"
            return f"Minefield {action.field + 1}: {told}"
        case Strike():
            what = (
                "Clear mines from" if action.clears else f"Call a strike with {munition(action.munition)} on"
            )
            return f"{what} {action.name or places.place(state, action.hex)}"
        case Fire():
            return _fire(state.units[action.unit], action)
        case Lay():
            where = places.seen_from(state.ground, state.units[action.unit].hex, action.hex)
            return f"{action.name}: {action.what} into {where}{', to clear mines' * action.clears}"
        case Answer():
            return _answer(state, state.units[action.unit], action)
        case Douse() if isinstance(view.decision, PickFire):
            unit = state.units[view.decision.unit]
            cell = unit.design.cells[action.cell]
            part = f"{condition(unit, action.cell)} {cell.part.name}{' in the turret' * cell.turret}"
            return f"{unit.name}: fight the fire in its {part}"
    return action.label()


def munition(kind: str) -> str:
    return kind if kind in ("smoke", "mines") else f"{kind.replace('-', ' ')} bombs"


def _order(state: State, unit: Unit, order: Order) -> str:
    verb = "fly" if unit.design.move_type.flies else "move"
    if order.leaves:
        words = [f"leave from {places.area(state.ground.map, order.end)} at speed {order.speed}"]
    elif order.end != unit.hex:
        into = (
            ""
            if state.ground.terrain[order.end] is CLEAR
            else f"to {places.terrain(state.ground, order.end)} "
        )
        words = [f"{verb} {into}{way(unit.hex, order.end)} at speed {order.speed}"]
    else:
        words = [f"circle back to its hex at speed {order.speed}" if order.speed else "stay where it is"]
    if order.facing is not None and order.facing != unit.facing and unit.design.move_type.vehicle:
        words.append(f"turning to face {places.COMPASS[order.facing]}")
    if climb := order.plot.count(UP) - order.plot.count(DOWN):
        words.append("climbing" if climb > 0 else "descending")
    if order.deflectors:
        words.append(f"shielding its {' and '.join(FACES[face] for face in sorted(set(order.deflectors)))}")
    if order.saves_power:
        words.append("with shields off")
    if order.task:
        words.append(f"{DOING[order.task]} {order.target_name}".strip())
    words += ["holding fire"] * (order.fire is HOLD) + ["asking before it fires"] * (order.fire is AMBUSH)
    return f"{unit.name}: {', '.join(words)}"


def _fire(unit: Unit, fire: Fire) -> str:
    names = {
        feed.ammo.key: feed.ammo.name for index in fire.weapons for feed in unit.design.weapons[index].feeds
    }
    how = ", ".join(word for word in (names.get(fire.ammo), (fire.profile or "").replace("-", " ")) if word)
    what = fire.what or f"{len(fire.weapons)} weapons"
    if len(fire.weapons) == 1:
        what = unit.design.weapons[fire.weapons[0]].name
    return f"{unit.name}: fire {what} at {fire.target_name}{f' ({how})' if how else ''}"


def _answer(state: State, unit: Unit, answer: Answer) -> str:
    if answer.kind == "land":
        there = places.seen_from(state.ground, unit.hex, answer.value)
        return f"{unit.name}: arrive {'where it is shown' if answer.value == unit.hex else f'in {there}'}"
    if answer.kind == "detonate":
        return f"Set off minefield {answer.to_json()['field'] + 1} under {unit.name}"
    if answer.kind in ("coast", "turret"):
        doing = answer.label().removeprefix(unit.name)
        return unit.name + re.sub(
            r"\b[NS][EW]?\b", lambda way: places.COMPASS[DIRECTIONS.index(way[0])], doing
        )
    return answer.label()
