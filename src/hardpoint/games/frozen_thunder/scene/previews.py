"""What an action would do, and what there is to know about a unit."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from hardpoint.base.english import count, listed
from hardpoint.engine.actions import Action
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.frozen_thunder.art.dat import WIDTH, Marks, template
from hardpoint.games.frozen_thunder.art.looks import sprite
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.actions import (
    Allocate,
    Answer,
    Enter,
    Fire,
    Lay,
    PlaceMines,
    Ram,
    Ride,
    Strike,
)
from hardpoint.games.frozen_thunder.play.combat import interception, mines, strikes
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, Order
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import LOW, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import edges, ramming
from hardpoint.games.frozen_thunder.play.turn import deployment
from hardpoint.games.frozen_thunder.play.turn.command import WriteOrders, takes_orders
from hardpoint.games.frozen_thunder.play.turn.plotting import Pose, trace
from hardpoint.games.frozen_thunder.scene import notes, paths, tokens
from hardpoint.games.frozen_thunder.scene.board import as_entered, standing
from hardpoint.games.frozen_thunder.scene.defending import threat_name
from hardpoint.games.frozen_thunder.tools.odds import fire_odds
from hardpoint.games.frozen_thunder.words import places
from hardpoint.games.frozen_thunder.words.labels import label
from hardpoint.geometry.hexes import disc, distance
from hardpoint.scene.draw import LIGHT, placed, tinted
from hardpoint.scene.hex_shapes import coordinates, region, spot, stroked
from hardpoint.scene.model import Card, Preview

FATES = {
    edges.ESCAPES: "It flees the battle, and the enemy scores half its cost.",
    edges.IS_LOST: "It leaves by the enemy's edge, and counts as destroyed.",
    edges.COMPLETES: "It leaves the map for your mission.",
    edges.RETURNS: "It leaves the map, and can come back next round.",
    edges.CRASHES: "It crashes.",
}
LIKELY_SCATTER = 4  # hexes to either side, which hold seven flyers in ten


def preview(view: View, action: Action) -> Preview:
    return replace(_outcome(view, action), title=label(view, action))


def _outcome(view: View, action: Action) -> Preview:
    state = view.state
    if isinstance(action, Order):
        return _order(state, state.units[action.unit], action)
    if isinstance(action, Fire):
        return _fire(state, state.units[action.unit], action)
    if isinstance(action, Enter) and not isinstance(action, Ride):
        return _entry(state, state.units[action.unit], action)
    if isinstance(action, Strike):
        return _strike(view, action)
    if isinstance(action, Allocate):
        return _defence(view, action)
    if isinstance(action, Ram):
        unit, target = state.units[action.unit], state.units[action.target]
        lines = [
            f"Hits on {ramming.hits_on(unit, target)} or less on a d10, for {ramming.damage_of(unit)} damage."
        ]
        return Preview("", [*lines, "The rammer is damaged too, and is slowed or stopped."])
    if isinstance(action, Lay) and state.units[action.unit].design.weapons[action.weapon].is_artillery():
        return Preview("", [cite.BARRAGE.text], region([action.hex], LIGHT, 0.35))
    if isinstance(action, Answer) and action.kind == "land":
        return Preview("", overlay=region([action.value], LIGHT, 0.35))
    if isinstance(action, Lay | PlaceMines):
        return Preview("", overlay=region([action.hex], LIGHT, 0.35))
    return Preview("")


def inspect(view: View, piece: str) -> Preview | None:
    """Its template and arcs. While it takes orders, its reach, and its arcs from where it will end."""
    state = view.state
    unit = next((unit for unit in standing(view) if tokens.hull_id(unit.id) == piece), None)
    if unit is None:
        return None
    ordering = isinstance(view.decision, WriteOrders) and view.deciding() and unit.seat == view.seat
    if ordering and takes_orders(state, unit) and not unit.design.move_type.fixed:
        there = (
            unit if unit.order is None else _at_the_end(unit, unit.order, trace(state, unit, unit.order)[-1])
        )
        overlay = paths.reach_art(state, unit) + paths.arcs_art(state, there, tinted=False)
    else:
        overlay = paths.arcs_art(state, unit) if unit.in_action() else ""
    lines = notes.armament(state, unit) or ["Unarmed."]
    marks = Marks(unit.hits, unit.turret, unit.burning)
    return Preview(_ground(state, unit.hex).capitalize(), lines, overlay, picture=_picture(unit, marks))


def _picture(unit: Unit, marks: Marks) -> Card | None:
    if not unit.design.cells:
        return None
    art, height = template(unit.design, marks)
    return Card("template", art, WIDTH, height, unit.name)


def _ground(state: State, hex: int) -> str:
    level = state.ground.level[hex]
    return f"in {places.terrain(state.ground, hex)}{f' at height {level}' if level else ''}"


def _at_the_end(unit: Unit, order: Order, end: Pose) -> Unit:
    there = copy_unit(unit)
    there.hex, there.facing, there.height = end.hex, end.facing, end.height
    there.turret = (unit.turret + sum(order.turret)) % 6
    return there


def _percent(chance: Fraction | float) -> str:
    return "under 1%" if 0 < chance < 0.005 else f"{float(chance):.0%}"


def _order(state: State, unit: Unit, order: Order) -> Preview:
    poses = trace(state, unit, order)
    end, steps = poses[-1], paths.steps_of(unit, poses)
    there = _at_the_end(unit, order, end)
    speed = (
        f"From speed {unit.speed} to {order.speed}" if order.speed != unit.speed else f"Speed {order.speed}"
    )
    facing = f", facing {places.COMPASS[end.facing]}" if unit.design.move_type.vehicle else ""
    lines = [FATES.get(end.fate) or f"{speed}. Ends {_ground(state, end.hex)}{facing}."]
    if any(pose.height != unit.height for pose in poses):
        endings = ("It dives.", "It ends at ground level.", "It pops up, and so has no cover.")
        hops = end.height == unit.height == LOW
        lines.append("It pops up on the way, and comes down again." if hops else endings[end.height + 1])
    if dangers := [pose for pose in poses if pose.danger]:
        safe = Fraction(1)
        for pose in dangers:
            safe *= Fraction(max(0, 10 - pose.danger), 10)
        where = count(len(dangers), "hex", "hexes")
        lines.append(f"Danger in {where}, edged in red: {_percent(1 - safe)} chance of a mishap.")
    for field in state.mines:
        if any(hex == field.hex and mines.threatens(state, field, unit, pose.height) for hex, pose in steps):
            lines.append(f"Runs into the minefield in {places.seen_from(state.ground, unit.hex, field.hex)}.")
    if order.track is not None:
        lines.append(f"The turret tracks {state.units[order.track].name}.")
    elif order.turret:
        lines.append(f"The turret ends pointing {places.COMPASS[(there.facing + there.turret) % 6]}.")
    overlay = paths.course_art(state, unit, order, bold=True)
    if not order.leaves:
        overlay = paths.arcs_art(state, there) + overlay
    return Preview("", lines, overlay)


def _fire(state: State, unit: Unit, fire: Fire) -> Preview:
    target = state.units[fire.target]
    shots, odds = fire_odds(state, fire)
    kinds = Counter((shot.points, shot.profile, arithmetic(shot.terms)) for shot in shots)
    lines = [
        f"{count(number, 'shot')} of {points} {profile} damage. Accuracy: {sums}."
        for (points, profile, sums), number in kinds.items()
    ]
    if target.design.cells:
        faces = listed(list(dict.fromkeys(FACES[shot.face] for shot in shots)))
        lines.insert(0, f"Range {distance(unit.hex, target.hex)}, on its {faces}.")
    if fire.sweep:
        lines.append(
            f"It sweeps to the {'higher' if fire.sweep > 0 else 'lower'} lanes, with no roll for that."
        )
    if soak := shields.strength(target, shots[0].face):
        lines.append(f"Its shields take the first {count(soak, 'point')}, and burn out as they do.")
    soaked = soak >= sum(shot.points for shot in shots) and not odds.cripple and max(odds.damage) == 0
    if soaked:
        lines.append("Nothing gets through yet, but it wears them down for the next volley.")
    else:
        lines.append(f"Chance to knock it out: {_percent(odds.cripple)}{'' if odds.exact else ' (sampled)'}.")
    if any(odds.cells):
        lines.append("Each cell shows its chance in 100 of being hit.")
    heat = {cell: float(chance) for cell, chance in enumerate(odds.cells)}
    picture = _picture(target, Marks(target.hits, target.turret, face=shots[0].face, heat=heat))
    thread = f"M{coordinates([spot(unit.hex), spot(target.hex)])}"
    overlay = paths.arcs_art(state, unit, tinted=False) + stroked(thread, LIGHT, 4)
    return Preview("", lines, overlay, {} if soaked else odds.damage, "Damage", picture)


def _entry(state: State, unit: Unit, entry: Enter) -> Preview:
    there = as_entered(state, unit, entry)
    if deployment.hides_in(state, unit, entry.hex):
        strays, line = [entry.hex], "It starts exactly here, hidden."
    elif unit.design.move_type.fixed:
        strays, line = [entry.hex], "It starts exactly here."
    elif unit.design.move_type.flies:
        zone = deployment.zone_of(state, there)
        strays = [zone.scattered(entry.hex, by) for by in range(-LIKELY_SCATTER, LIKELY_SCATTER + 1)]
        line = "It may arrive up to 9 hexes to either side. Seven times in ten it is within the marked hexes."
    else:
        strays, line = disc(entry.hex, 1), "Half the time it arrives in a neighbouring hex."
    overlay = region([hex for hex in strays if state.ground.map.contains(hex)], LIGHT, 0.25, dashed=True)
    overlay += tokens.ghost(unit, entry.hex, there.facing, 0.9)
    return Preview("", [line], overlay)


def _strike(view: View, strike: Strike) -> Preview:
    state = view.state
    target = None if strike.target == NOBODY else state.units[strike.target]
    chance = strikes.accuracy(state, state.sides[view.seat], target)
    hex = strike.hex if target is None else target.hex
    lines = ["It lands on phase 12.", f"Accuracy, as things stand: {arithmetic(chance.terms)}."]
    overlay = placed(tinted(sprite("markers/strike"), LIGHT), *spot(hex))
    if target is None:
        effect = "cuts a path through land mines" if strike.clears else "harms friend and foe alike"
        lines.append(f"A miss drifts one hex. It {effect}.")
        overlay += region(disc(hex, 1), LIGHT, 0.12, dashed=True)
    return Preview("", lines, overlay)


def _defence(view: View, allocation: Allocate) -> Preview:
    state = view.state
    guns = Counter(place for _, place in allocation.pairs)
    lines: Counter[str] = Counter()
    for place, threat in enumerate(interception.threats(state, view.seat)):
        stopped = 1 - Fraction(10 - threat.stopped_on, 10) ** (
            guns[place] + interception.allied_batteries(state, threat)
        )
        batteries = count(guns[place], "battery", "batteries")
        lines[f"{threat_name(state, threat)}: {batteries}, stopped {_percent(stopped)}"] += 1
    return Preview("", [f"{number} × {line}" for line, number in lines.items()])
