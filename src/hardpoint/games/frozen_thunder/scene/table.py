"""The scene, and the action that a click on the map stands for."""

from collections.abc import Sequence
from dataclasses import replace

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.combat.declaration import Declare
from hardpoint.games.frozen_thunder.play.damage.damage_control import PickFire
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.turn.command import WriteOrders
from hardpoint.games.frozen_thunder.play.turn.deployment import Deploy
from hardpoint.games.frozen_thunder.scene import defending, deploying, firing, ordering, questions, roster
from hardpoint.games.frozen_thunder.scene.board import board
from hardpoint.games.frozen_thunder.scene.offers import Offer, allowed
from hardpoint.games.frozen_thunder.words import labels, lessons, places
from hardpoint.geometry.hexes import STEPS, distance, label
from hardpoint.scene.hex_shapes import RADIUS, Point, hex_under, spot
from hardpoint.scene.model import Scene

NEAR = 12  # hexes
ELBOW_ROOM = 10 * RADIUS
LEAST_SHOWN = 22 * RADIUS


def scene(view: View, options: list[Action]) -> Scene:
    offer = _worded(view, options, _offer(view, options))
    return Scene(
        board(view, bool(options)),
        [*roster.panels(view), *roster.briefing(view), *offer.tray("")],
        roster.tracks(view),
        offer.choices,
        "map",
        offer.chore,
        offer.pointers,
        lessons.lesson(view) or offer.lesson if options else None,
        _focus(view),
        offer.forms,
        lessons.goal(view),
        view.state.scenario.stakes.briefing_for(None if view.own() is None else view.team),
    )


def _offer(view: View, options: list[Action]) -> Offer:
    side, decision = view.own(), view.decision
    if side is None or not options:
        return Offer()
    if isinstance(decision, Deploy):
        return deploying.offer(view, side, decision.emplacing)
    if isinstance(decision, WriteOrders):
        return ordering.offer(view, side)
    if isinstance(decision, Declare):
        found = firing.declare(view, side, options)
        # The options have only a few of the hexes that a weapon can be used on. The map offers them all.
        found.choices = [each for each in found.choices if each.action["type"] != "lay"]
        return found
    if isinstance(decision, PickFire):
        return firing.fight_fire(view.state.units[decision.unit], options)
    if isinstance(decision, Question):
        return questions.offer(view, options)
    return defending.offer(view, options)


def _worded(view: View, options: list[Action], offer: Offer) -> Offer:
    """Some actions' own labels have a hex's number, a cell's, or an ammunition's id."""
    names = {}
    for place, choice in enumerate(offer.choices):
        data = choice.action
        if data["type"] not in ("arm", "douse") and "ammo" not in data:
            continue
        action = allowed(view, data) or next((each for each in options if each.to_json() == data), None)
        if action is not None and choice.label == action.label():
            names[choice.label] = labels.label(view, action)
            offer.choices[place] = replace(choice, label=names[choice.label])
    offer.rows = [
        replace(row, cards=[replace(card, name=names.get(card.name, card.name)) for card in row.cards])
        for row in offer.rows
    ]
    return offer


def _focus(view: View) -> tuple[float, float, float, float] | None:
    """A seat's own units, the ground ahead of them, and the enemies that are near. It holds for a round.

    In a lesson it is just the learner's unit and the enemy that the goal names.
    """
    state, side = view.state, view.own()
    if state.round == 0:
        if side is None:
            return None
        zones = [*state.scenario.zones[side.seat], *(state.entries[number].zone for number in side.units)]
        hexes = [hex for zone in dict.fromkeys(zones) if zone for hex in zone.hexes]
        hexes += [unit.hex for unit in state.units if unit.seat == side.seat and unit.on_map()]
    elif state.phase and not state.over:
        return None
    elif duel := lessons.duel_of(view):
        return _round_about([unit.hex for unit in duel], 4 * RADIUS, 14 * RADIUS)
    else:
        units = [unit for unit in state.units if unit.on_map()]
        own = [unit for unit in units if unit.team == view.team and unit.in_action()] or units
        hexes = [unit.hex for unit in units if any(distance(unit.hex, each.hex) <= NEAR for each in own)]
        ahead = (unit.hex + STEPS[unit.facing] * min(unit.speed + 2, NEAR) for unit in own)
        hexes += map(state.ground.map.nearest, ahead)
    return _round_about(hexes, ELBOW_ROOM, LEAST_SHOWN) if hexes else None


def _round_about(hexes: list[int], room: float, least: float) -> tuple[float, float, float, float]:
    xs, ys = zip(*map(spot, hexes), strict=True)
    width, height = (max(max(each) - min(each) + room, least) for each in (xs, ys))
    return (min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2, width, height


def draft(view: View, pointer: str, points: Sequence[Point]) -> Json:
    """It is tried here, so that a refusal can give its hexes in words."""
    assert view.decision is not None
    data: Json = {}
    try:
        data = _meant(view, pointer, points)
        view.decision.accept(view.state, view.seat, data)
    except IllegalAction as refusal:
        unit = view.state.units[data["unit"]] if "unit" in data else None
        raise IllegalAction(places.without_numbers(view.state, str(refusal), unit)) from None
    return data


def _meant(view: View, pointer: str, points: Sequence[Point]) -> Json:
    """A pointer's id is its use, and then whatever that use applies to."""
    state, side = view.state, view.own()
    assert side is not None
    use, subject, *more = pointer.split(" ")
    hexes = [hex_under(point) for point in points]
    hex = hexes[-1]
    on_map = state.ground.map.contains
    if not all(map(on_map, hexes[:-1])) or not (on_map(hex) or use in ("move", "face", "turret", "deflect")):
        raise IllegalAction("That is off the map.")
    if use == "answer":
        return questions.draft(view, hex)
    if use == "field":
        return {"type": "minefield", "field": int(subject), "hex": label(hex)}
    if use == "strike":
        return ordering.draft_strike(state, side, subject, hex)
    unit = state.units[int(subject)]
    if use == "deploy":
        return deploying.draft(view, side, unit, hex)
    if use in ("lay", "clear"):
        lay = {"type": "lay", "unit": unit.id, "weapon": int(more[0]), "hex": label(hex), "ammo": more[1]}
        return lay | {"clear": True} if use == "clear" else lay
    if use == "face":
        return ordering.draft_facing(state, unit, hex)
    if use == "turret":
        return ordering.draft_turret(state, unit, hex)
    if use == "deflect":
        return ordering.draft_deflectors(state, unit, hexes)
    return ordering.draft_move(state, unit, hexes)
