"""The map with everything on it."""

from functools import lru_cache

from hardpoint.content.objectives.hex_pieces import area_pieces
from hardpoint.games.frozen_thunder.art.looks import sprite
from hardpoint.games.frozen_thunder.play.actions import Enter, Ride
from hardpoint.games.frozen_thunder.play.combat.command_mines import SetOff, live_trips
from hardpoint.games.frozen_thunder.play.damage.damage_control import PickFire
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, Side, State
from hardpoint.games.frozen_thunder.play.model.unit import DESTROYED, SURRENDERED, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.movement.terrain import CRATER
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.turn import missions, objectives
from hardpoint.games.frozen_thunder.play.turn.arrival import facing_on_arrival
from hardpoint.games.frozen_thunder.play.turn.command import WriteOrders, takes_orders
from hardpoint.games.frozen_thunder.play.turn.deployment import Deploy, zone_nearest
from hardpoint.games.frozen_thunder.play.turn.zones import Zone
from hardpoint.games.frozen_thunder.scene import notes, paths, tokens
from hardpoint.scene.draw import LIGHT, NIGHT, halo, placed, text_width, tinted
from hardpoint.scene.hex_art import WINTER, map_art
from hardpoint.scene.hex_art.land import craters
from hardpoint.scene.hex_art.strokes import blob
from hardpoint.scene.hex_shapes import (
    board_size,
    coordinates,
    filled,
    hexagon,
    outline,
    region,
    spot,
    stroked,
    tag,
)
from hardpoint.scene.model import Board, Piece

SIGN = 34  # the size of a zone's words


def field_id(index: int) -> str:
    return f"field-{index}"


def board(view: View, asked: bool) -> Board:
    """Plans and declarations are drawn when the seat is `asked` something, and kept out of the playback."""
    state = view.state
    weather = state.scenario.weather
    veil = ("#0b1030", 0.42) if weather.night else ("#dfe7ee", 0.2) if weather.fog or weather.storm else None
    pieces = [
        Piece("map", map_art(state.ground.map, WINTER)),
        Piece("scars", _scars(state.ground, veil)),
        Piece("zones", _zones(view)),
        *_areas(state),
        Piece("hazards", _hazards(state)),
        *(wreck(unit, unit.hex) for unit in state.units if _is_wreck(unit)),
        *(minefield(index, field) for index, field in enumerate(state.mines) if _shows(field)),
        *_plans(view, asked),
        Piece("asked", _in_question(view) if asked else ""),
        *_units(view),
        Piece("fire", _fire(view) if asked else ""),
    ]
    return Board(*board_size(state.ground.map), [piece for piece in pieces if piece.art])


def standing(view: View) -> list[Unit]:
    """The units on the map, and those whose entry this seat has written down."""
    state, side = view.state, view.own()
    units = [unit for unit in state.units if unit.on_map()]
    for number, entry in side.entering.items() if side else ():
        if not isinstance(entry, Ride):
            units.append(as_entered(state, state.units[number], entry))
    return units


def as_entered(state: State, unit: Unit, entry: Enter) -> Unit:
    there = copy_unit(unit)
    there.hex, there.speed, there.hidden = entry.hex, entry.speed, True
    there.zone = zone_nearest(state, unit.seat, entry.hex)
    there.facing = facing_on_arrival(state, there)
    return there


def _units(view: View) -> list[Piece]:
    state = view.state
    ordering = isinstance(view.decision, WriteOrders) and view.deciding()
    marked = flagships(view)
    stacks: dict[int, list[Unit]] = {}
    for unit in standing(view):
        stacks.setdefault(unit.hex, []).append(unit)
    bodies, tags = [], []
    for hex, stack in sorted(stacks.items()):
        for unit, (at, scale) in zip(stack, tokens.berths(hex, len(stack)), strict=True):
            wanting = ordering and unit.seat == view.seat and unit.order is None and takes_orders(state, unit)
            told = notes.describe(state, unit) + notes.markings(unit)
            told += ["★ marks the flagship, which is your mission."] * (unit in marked)
            at_stake = state.scenario.stakes.unit_notes(state.progress, unit.id, state.scenario.team_names())
            told += [f"★ {note}" for note in at_stake]
            told += ["The yellow ? means that it has no order yet."] * wanting
            *body, label_piece = tokens.token(
                unit, at, scale, told, wanting, starred=unit in marked or bool(at_stake)
            )
            bodies.append((unit.id, body))
            tags.append((unit.id, [label_piece]))
    # A steady order, since a piece that changes its place in the list loses its animation.
    return [piece for group in (bodies, tags) for _, each in sorted(group) for piece in each]


def _in_question(view: View) -> str:
    """A ring round the unit that a small question is about."""
    decision, side = view.decision, view.own()
    if isinstance(decision, SetOff) and side is not None and (trips := live_trips(view.state, side)):
        unit = view.state.units[trips[0].unit]
    elif isinstance(decision, PickFire | Question) and not isinstance(decision, SetOff):
        unit = view.state.units[decision.unit]
    else:
        return ""
    if unit.hex == NOWHERE:
        return ""
    ring = hexagon(*spot(unit.hex), 1.2)
    return f'<g class="pulse">{stroked(ring, NIGHT, 11, 0.6)}{stroked(ring, LIGHT, 6)}</g>'


def flagships(view: View) -> list[Unit]:
    side = view.own()
    return [] if side is None else missions.marked(view.state, side)


def _is_wreck(unit: Unit) -> bool:
    leaves_one = unit.design.move_type.vehicle or unit.design.move_type.fixed
    return unit.status in (DESTROYED, SURRENDERED) and unit.hex != NOWHERE and leaves_one


def wreck(unit: Unit, hex: int) -> Piece:
    scale = 1.3 if unit.design.cells or unit.design.move_type is move_types.BUILDING else 0.85
    return Piece(f"wreck-{unit.id}", sprite("markers/wreck"), *spot(hex), 47 * unit.id % 360, scale)


def _shows(field: Minefield) -> bool:
    return field.hex != NOWHERE and not field.cleared


def minefield(index: int, field: Minefield) -> Piece:
    paint = tokens.paint_of(field.team)
    shape = hexagon(scale=0.9)
    art = filled(shape, paint, 0.15) + stroked(shape, paint, 2, dashes="6 5" if field.hidden else "")
    art += tinted(sprite("markers/mines"), paint if field.armed else tokens.KNOCKED_OUT)
    told = [f"{'Sea' if field.sea else 'Land'} mines with a {field.trigger} trigger."]
    told += ["The enemy cannot see them."] * field.hidden + ["Told to hold their fire."] * (not field.armed)
    return Piece(
        field_id(index), art + halo(f'<path d="{shape}"/>'), *spot(field.hex), name="Minefield", notes=told
    )


@lru_cache(maxsize=16)
def _scars(ground: Ground, veil: tuple[str, float] | None) -> str:
    chart = ground.map
    lakes = blob([hex for hex, kind in ground.scars.items() if kind != CRATER])
    art = filled(outline(list(ground.scars)), "#4a4c52") + filled(lakes, WINTER.water[1])
    art += craters([hex for hex, kind in ground.scars.items() if kind == CRATER])
    if ground.frozen:
        art += filled(blob([hex for hex in chart.hexes if chart.terrain[hex] == "water"]), "#b9dcec", 0.75)
    for hex in ground.cuts:
        if hex not in ground.scars:
            art += stroked(f"M{coordinates([spot(hex)])}m-13-13l26 26m0-26l-26 26", NIGHT, 9)
    return art + (filled(outline(chart.hexes), *veil) if veil else "")


def _areas(state: State) -> list[Piece]:
    scenario, survey = state.scenario, objectives.survey(state)
    return area_pieces(scenario.stakes, state.progress, survey, scenario.team_names(), state.ground.map)


def _zones(view: View) -> str:
    state, side = view.state, view.own()
    scenario = state.scenario
    art = ""
    if isinstance(view.decision, Deploy) and state.round == 0:
        for team, zones in zip(scenario.teams, scenario.zones, strict=True):
            art += "".join(region(zone.hexes, tokens.paint_of(team), 0.12, dashed=True) for zone in zones)
    for zone, words in _exits(state, side) if side else ():
        art += region(zone.hexes, tokens.SOUND, 0.1, dashed=True) + _sign(state, zone, words)
    return art


def _sign(state: State, zone: Zone, words: str) -> str:
    """In the middle of a zone, but moved in from the map's edge until all of it shows."""
    width, height = board_size(state.ground.map)
    x, y = spot(zone.hexes[len(zone.hexes) // 2])
    across = text_width(words, SIGN, bold=True) / 2 + SIGN
    return tag(
        words, min(max(x, across), width - across), min(max(y, SIGN), height - SIGN), tokens.SOUND, SIGN
    )


def _exits(state: State, side: Side) -> list[tuple[Zone, str]]:
    """Where the way out depends on the corner that a unit began in, each names its units."""
    starts = range(len(state.scenario.zones[side.seat]))
    each = [missions.exit_zones(state.scenario, side.seat, side.mission, start) for start in starts]
    if len({tuple(zone.anchor for zone in zones) for zones in each}) == 1:
        return [(zone, "Mission exit") for zone in each[0]]
    units = [state.units[number] for number in side.units]
    runners = [unit for unit in units if unit.in_action() and missions.has_errand(state, side, unit)]
    found = []
    for start, zones in zip(starts, each, strict=True):
        signs = " ".join(tokens.call_sign(unit.name) for unit in runners if unit.zone == start)
        found += [
            (zone, f"Exit for {signs}" if 0 < len(signs) < 16 else "Exit from the far corner")
            for zone in zones
        ]
    return found


def _hazards(state: State) -> str:
    chart = state.ground.map
    art = ""
    for level in sorted(set(state.radiation.values())):
        zone = [hex for hex, found in state.radiation.items() if found >= level and chart.contains(hex)]
        art += region(zone, "#d7e83c", 0.16)
    smoke = [hex for hex in state.smoke if chart.contains(hex)]
    art += "".join(placed(sprite("markers/smoke"), *spot(hex), angle=hex * 53 % 360) for hex in smoke)
    art += "".join(placed(sprite("markers/fire"), *spot(hex)) for hex in state.fires)
    for hex, level in state.radiation.items():
        if chart.contains(hex):
            x, y = spot(hex)
            art += placed(sprite("markers/radiation"), x - 8, y - 20, 0.8) + tag(
                str(level), x + 10, y - 20, size=11
            )
    return art


def _plans(view: View, asked: bool) -> list[Piece]:
    """This seat's own orders, until they are carried out, and the strikes that it has called."""
    state, side = view.state, view.own()
    if side is None:
        return []
    courses = []  # a piece for each, so that a new order does not have all the others drawn again
    for unit in (state.units[number] for number in side.units):
        if unit.order is not None and unit.in_action() and (state.phase == 0 or asked):
            order = unit.order.replotted(unit.speed, unit.order.plot) if state.phase else unit.order
            course = paths.course_art(state, unit, order, bold=False, first=state.phase + 1)
            courses.append(Piece(f"plan-{unit.id}", course))
    art = ""
    for strike in side.strikes:
        hex = strike.hex if strike.target == NOBODY else state.units[strike.target].hex
        if hex != NOWHERE:
            x, y = spot(hex)
            art += placed(tinted(sprite("markers/strike"), LIGHT), x, y) + tag(
                strike.munition.replace("-", " "), x, y - 44, LIGHT
            )
    return [*courses, Piece("strikes-called", art)]


def _fire(view: View) -> str:
    """What this seat has declared so far, and what is in the air."""
    state, side = view.state, view.own()
    flying = [shot for place, shot in enumerate(state.salvo) if place not in state.stopped]
    lines: dict[tuple[int, int], int] = {}
    for shot in [*flying, *(side.shots if side else ())]:
        if shot.kind is ATTACK:
            lines[shot.unit, shot.hex] = lines.get((shot.unit, shot.hex), 0) + 1
    art = ""
    for (number, hex), shots in lines.items():
        unit = state.units[number]
        if unit.hex != NOWHERE:
            (x0, y0), (x1, y1), paint = spot(unit.hex), spot(hex), tokens.paint_of(unit.team)
            art += stroked(f"M{coordinates([(x0, y0), (x1, y1)])}", paint, 3, dashes="4 7")
            art += tag(f"×{shots}", x0 + (x1 - x0) * 0.65, y0 + (y1 - y0) * 0.65, paint)
    return art
