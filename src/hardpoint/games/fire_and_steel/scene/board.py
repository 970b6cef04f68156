"""The map with its counters and markers."""

from math import atan2, ceil, degrees, sqrt

from hardpoint.base.english import count
from hardpoint.content.objectives.hex_pieces import area_pieces
from hardpoint.games.fire_and_steel.art import markers
from hardpoint.games.fire_and_steel.art.counter import OUTLINES, face
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPE_NAMES
from hardpoint.games.fire_and_steel.play.model.state import (
    DELIVERED,
    DESTROYED,
    IN_PLAY,
    MOVEMENT,
    WAITING,
    State,
    Unit,
    View,
)
from hardpoint.games.fire_and_steel.play.movement import Movement, may_move
from hardpoint.games.fire_and_steel.play.objectives import survey
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity
from hardpoint.games.fire_and_steel.play.turn import ChooseMoveType
from hardpoint.games.fire_and_steel.scene.overlays import line_of_fire
from hardpoint.games.fire_and_steel.words.describe import counter_in_words, crew_lines, kind_of
from hardpoint.games.fire_and_steel.words.places import place as place_of
from hardpoint.scene.draw import halo, placed
from hardpoint.scene.hex_art import SUMMER, map_art
from hardpoint.scene.hex_shapes import arrow, board_size, region, spot
from hardpoint.scene.model import Board, Piece
from hardpoint.scene.teams import COLOURS

ALONE = 0.59  # the scale of a counter that has its hex to itself
STACK_WIDTH = 84

AWAY = {
    DESTROYED: "Destroyed",
    DELIVERED: "Through the exit",
    WAITING: "Waiting for an objective to bring it on",
}

Spot = tuple[float, float, float]  # x, y and scale


def board(view: View) -> Board:
    state = view.state
    land = state.scenario.field.land
    spots = lay_out(state)
    pieces = [Piece("map", map_art(land, SUMMER)), Piece("markers", _markers(state))]
    pieces += area_pieces(state.scenario.stakes, state.progress, survey(state), state.scenario.names, land)
    for unit, (x, y, scale) in spots.items():
        tag, name, art, told = unit.piece.tag, unit.piece.name, _art(view, unit), notes(state, unit)
        pieces.append(Piece(tag, art, x, y, 0, scale, name, told, inspects=True, team=unit.seat))
    pieces.append(Piece("intentions", _intentions(view, spots)))
    for unit, (x, y, scale) in spots.items():  # on top of all, and at one size however small the counter
        if hits := state.hits_on(unit):
            pieces.append(Piece(f"hits-{unit.piece.tag}", markers.hit_markers(hits), x, y - 50 * scale - 10))
    return Board(*board_size(land), pieces)


def lay_out(state: State) -> dict[Unit, Spot]:
    """Counters that share a hex shrink to lie side by side. A passenger sits on its Truck's corner."""
    stacks: dict[int, list[Unit]] = {}
    for unit in state.units:
        if unit.exposed:
            stacks.setdefault(unit.hex, []).append(unit)
    spots = {}
    for hex, stack in stacks.items():
        x, y = spot(hex)
        across = ceil(sqrt(len(stack)))
        down = ceil(len(stack) / across)
        pitch = STACK_WIDTH / across
        for place, unit in enumerate(stack):
            row, column = divmod(place, across)
            dx = (column - (min(across, len(stack) - row * across) - 1) / 2) * pitch
            spots[unit] = (x + dx, y + (row - (down - 1) / 2) * pitch, min(ALONE, pitch / 102))
    for unit in state.units:
        if unit.truck is not None:
            x, y, scale = spots[state.units[unit.truck]]
            spots[unit] = (x + 44 * scale, y - 48 * scale, scale * 0.6)
    return spots


def unit_face(unit: Unit) -> str:
    piece = unit.piece
    return face(piece.counter, unit.side, unit.seat, unit.damage, unit.web + unit.old_web, piece.tag)


def _art(view: View, unit: Unit) -> str:
    state, decision = view.state, view.decision
    art = unit_face(unit)
    if _subject(view) == unit.piece.index:
        art = markers.spotlight(unit.seat) + art
    if not unit.able and unit.exposed:
        art += markers.web()
    moving = isinstance(decision, Movement) and decision.seat == unit.seat and state.phase is MOVEMENT
    if unit.reacted or (moving and unit.exposed and not may_move(state, unit)):
        art += markers.spent(unit.seat)
    if _at_stake(state, unit):
        art += markers.STAR
    return art + halo(f'<path d="{OUTLINES[unit.seat]}" transform="scale(1.08)" stroke-width="7"/>')


def _subject(view: View) -> int | None:
    """The unit that the present question is about."""
    decision = view.decision
    if isinstance(decision, ChooseTarget | ChooseMoveType):
        return decision.unit
    if isinstance(decision, RedNumber):
        return decision.hit.target
    return view.state.moving


def notes(state: State, unit: Unit) -> list[str]:
    counter = unit.piece.counter
    if unit.status is not IN_PLAY:
        return [AWAY[unit.status]]
    where = place_of(state.scenario.field.land, unit.hex)
    lines = [
        f"{kind_of(counter, unit.mode())} in {where}, worth {count(counter.cost, 'point')}",
        *counter_in_words(unit),
        *crew_lines(unit.piece),
    ]
    early, late, hits = unit.early_web, unit.web + unit.old_web - unit.early_web, state.hits_on(unit)
    other_side = counter.modes[unit.side - 1].name
    conditions = [
        (len(counter.modes) > 1, f"Arrows: transforms from {unit.mode().name} to {other_side}"),
        (len(unit.mode().move_types) > 1, f"Moving as {MOVE_TYPE_NAMES[unit.move_type]} this turn"),
        (early > 0, f"Webbed out of {count(early, 'step')} until Opportunity Fire is next resolved"),
        (late > 0, f"Webbed out of {count(late, 'step')} until the next Death Web step ends"),
        (unit.truck is not None, f"Riding {state.units[unit.truck or 0].piece.name}"),
        (unit.piece.convoy, "Part of the convoy"),
        (unit.reacted, "Has conducted Opportunity Fire, and is done for the turn"),
        (hits > 0, f"Red burst: {count(hits, 'Hit')} waiting to be resolved"),
    ]
    return lines + [line for holds, line in conditions if holds] + _at_stake(state, unit)


def _at_stake(state: State, unit: Unit) -> list[str]:
    notes = state.scenario.stakes.unit_notes(state.progress, unit.piece.index, state.scenario.names)
    return [f"★ {note}" for note in notes]


def _markers(state: State) -> str:
    scenario = state.scenario
    width, height = board_size(scenario.field.land)
    parts = []
    for seat, aim in enumerate(scenario.aims):
        parts.append(region(aim.exits, COLOURS[seat], 0.14, dashed=True))
        for hex in aim.exits:
            x, y = spot(hex)
            outward = round(degrees(atan2(y / height - 0.5, x / width - 0.5)) / 90) * 90
            parts.append(placed(markers.exit_sign(seat), x, y, 1, outward))
    parts += [placed(markers.WRECK, *spot(unit.hex)) for unit in state.units if unit.status is DESTROYED]
    for hex, holder in zip(scenario.flags, state.holders, strict=True):
        parts.append(placed(markers.objective(holder), *spot(hex)))
    return "".join(parts)


def _intentions(view: View, spots: dict[Unit, Spot]) -> str:
    """Fire that has been declared, and the rest of a route that is waiting on Opportunity Fire."""
    units = view.state.units
    parts = []
    for shot in view.state.declared:
        start, end = spots[units[shot.unit.index]], spots[units[shot.target.index]]
        parts.append(line_of_fire(start[:2], end[:2], COLOURS[shot.unit.seat]))
    if isinstance(view.decision, Opportunity):
        mover = units[view.decision.mover]
        parts.append(arrow([mover.hex, *view.decision.ahead], COLOURS[mover.seat], 4, dashed=True))
    return "".join(parts)
