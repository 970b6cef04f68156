"""The table from above."""

from functools import lru_cache

from hardpoint.content.objectives.measured_pieces import area_pieces
from hardpoint.games.car_combat.art import ground
from hardpoint.games.car_combat.art.ground import KERB
from hardpoint.games.car_combat.art.shapes import SCALE, slab
from hardpoint.games.car_combat.art.vehicles import pedestrian_art, vehicle_art
from hardpoint.games.car_combat.play.model.mission import Mission
from hardpoint.games.car_combat.play.model.state import Car, Marker, MarkerKind, Pedestrian, State, View
from hardpoint.games.car_combat.play.objectives import survey
from hardpoint.games.car_combat.play.steering import Steer
from hardpoint.games.car_combat.words.card_text import troubles
from hardpoint.games.car_combat.words.narration import OUT
from hardpoint.geometry.plane import Point, distance
from hardpoint.scene.draw import NIGHT, halo, placed, text, text_width
from hardpoint.scene.model import Board, Piece
from hardpoint.scene.regions import FLAG, Drawing
from hardpoint.scene.teams import COLOURS

MARKER_NOTES = {
    MarkerKind.MINE: "It hits the side that touches it, for {damage} damage.",
    MarkerKind.MINE_PILE: "It hits the side that touches it twice, for {damage} damage each time.",
    MarkerKind.SPIKES: "Flip: on heads the tires burst and control is lost. On tails, no harm.",
    MarkerKind.OIL: "Control is lost if a D6 shows half the speed or less.",
    MarkerKind.PUDDLE: "Any flame lights it, with a flame hit on all who touch it.",
}


def on_board(point: Point) -> Point:
    return (round(point[0] * SCALE + KERB, 1), round(point[1] * SCALE + KERB, 1))


def on_table(point: Point) -> Point:
    return ((point[0] - KERB) / SCALE, (point[1] - KERB) / SCALE)


def laid(art: str) -> str:
    """Art that was drawn from the table's corner, moved to the board's."""
    return placed(art, KERB, KERB)


def piece_id(unit: int) -> str:
    return f"unit-{unit}"


def tag_id(unit: int) -> str:
    return f"tag-{unit}"


@lru_cache(maxsize=8)
def _scenery(mission: Mission) -> str:
    obstacles = "".join(ground.obstacle_art(obstacle, n) for n, obstacle in enumerate(mission.obstacles))
    return ground.surface(mission.ground, mission.table, mission.finish) + obstacles


def board(view: View) -> Board:
    state = view.state
    pieces = [Piece("ground", _scenery(state.mission), KERB, KERB)]
    if (stakes := state.mission.stakes).regions or state.progress:
        sides = state.mission.side_names()
        pieces += area_pieces(stakes, state.progress, survey(state, []), sides, Drawing(SCALE, KERB))
    if drops := [spill.at for spill in state.fuel if spill.kind is MarkerKind.TRAIL]:
        pieces.append(Piece("trails", ground.trail_art(drops), KERB, KERB))
    pieces += _markers([spill for spill in state.fuel if spill.kind is MarkerKind.PUDDLE] + state.hazards)
    pieces += [_pedestrian(state, one) for one in state.pedestrians if one.out]
    pieces += [_tag(state, car) for car in state.cars if car.speed or not car.out]
    steering = view.seat if isinstance(view.decision, Steer) and view.decision.seat == view.seat else None
    pieces += [_car(state, car, car.id == steering) for car in state.cars if not car.away()]
    pieces += [_pedestrian(state, one) for one in state.pedestrians if not one.out]
    pieces += _markers(state.smoke)
    width, height = state.mission.table
    return Board(width * SCALE + 2 * KERB, height * SCALE + 2 * KERB, pieces)


def _markers(markers: list[Marker]) -> list[Piece]:
    """Smoke has no name, so that what lies under it can be clicked."""
    pieces: dict[str, Piece] = {}
    for marker in markers:
        x, y = on_board(marker.at)
        id = f"{marker.kind.replace(' ', '-')}-{x:.0f}-{y:.0f}-{marker.radius:.0f}"
        note = MARKER_NOTES.get(marker.kind, "").format(damage=marker.damage)
        art = ground.marker_art(marker.kind, marker.radius)
        name = marker.kind.capitalize() if note else ""
        pieces[id] = Piece(id, art, x, y, round(7 * x + 3 * y) % 360, name=name, notes=[note] if note else [])
    return list(pieces.values())


def _car(state: State, car: Car, steering: bool) -> Piece:
    """While it is steered, its ghost shows the weapon arcs instead."""
    length, width = car.design.length * SCALE + 14, car.design.width * SCALE + 14
    outline = f'<rect x="{-length / 2:g}" y="{-width / 2:g}" width="{length:g}" height="{width:g}" rx="12"/>'
    grip = slab(0, 0, length + 10, width + 20, "#000", 12, opacity=0)  # more for a finger to take hold of
    art = grip + vehicle_art(car.design, car.vehicle, car.team, bool(car.out)) + halo(outline)
    notes = [f"Out: {OUT[car.out]}."] if car.out else [f"Speed {car.speed}", *troubles(car.vehicle)]
    notes += [f"It rolls on at speed {car.speed}."] if car.out and car.speed else []
    notes += _objectives(state, car)
    id, (x, y), team = piece_id(car.id), on_board(car.at), None if car.out else car.team
    inspects = not (car.out or steering)
    return Piece(
        id, art, x, y, car.heading, name=state.name_of(car), notes=notes, inspects=inspects, team=team
    )


def _objectives(state: State, car: Car) -> list[str]:
    if car.out or not state.progress:
        return []
    return state.mission.stakes.unit_notes(state.progress, car.seat, state.mission.side_names())


def _pedestrian(state: State, one: Pedestrian) -> Piece:
    art = pedestrian_art(one.team, bool(one.out)) + halo('<circle r="17"/>')
    notes = ["Dead" if one.out else "Injured" if one.injured else "Unhurt"]
    return Piece(
        piece_id(one.id), art, *on_board(one.at), name=state.name_of(one), notes=notes, inspects=not one.out
    )


def _tag(state: State, car: Car) -> Piece:
    """The name and the speed, which stay level as the vehicle turns, on the side with more room."""
    words = f"{state.name_of(car)} · {'reverse' if car.speed < 0 else 'speed'} {abs(car.speed)}"
    wide = min(190, text_width(words, 15, bold=True) + 10)
    below = (max(car.shape.bottom - car.at[1], car.design.width) * SCALE + 20) * _roomier_side(state, car)
    art = slab(0, below, wide, 21, NIGHT, 8, opacity=0.72)
    art += text(words, 0, below + 5, 15, COLOURS[car.team], bold=True, room=180)
    art += placed(FLAG, round(wide / 2 + 4, 1), round(below + 10, 1)) if _objectives(state, car) else ""
    return Piece(tag_id(car.id), art, *on_board(car.at))


def _roomier_side(state: State, car: Car) -> int:
    """-1 for above, and 1 for below."""

    def room(side: int) -> float:
        spot = (car.at[0], car.at[1] + 5 * side)
        others = [distance(spot, other.at) for other in state.cars if other is not car]
        return min(14, 5 * spot[1], 5 * (state.mission.table[1] - spot[1]), *others)

    return max((-1, 1), key=room)
