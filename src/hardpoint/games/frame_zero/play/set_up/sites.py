"""The places that are listed for bots at each step of deployment."""

from typing import Final

from hardpoint.games.frame_zero.play.destinations import COMPASS, nearest_frame
from hardpoint.games.frame_zero.play.measure import behind
from hardpoint.games.frame_zero.play.model.state import State
from hardpoint.games.frame_zero.play.set_up import placing
from hardpoint.games.frame_zero.play.set_up.placing import RING, Placing, Room, footing_fault, step_fault
from hardpoint.geometry.plane import Point, distance, snapped, towards

MOST_SITES: Final = 12
APART: Final = 1.0
THIRDS: Final = RING[::3] + RING[1::3] + RING[2::3]
DIAGONALS: Final = [(0.7, 0.7), (-0.7, 0.7), (-0.7, -0.7), (0.7, -0.7)]


def sites(state: State, step: Placing, seat: int) -> list[Point]:
    """Sensible places; or on a crowded table, whatever a search of all of it finds."""
    found = _sift(state, step, _suggestions(state, step, seat)) or _sift(state, step, _lattice(state))
    if not found and (narrow := Room(state, step).anywhere()) is not None:
        found.append(narrow)
    return found


def any_sites(state: State, step: Placing) -> list[Point]:
    """For when a step's conditions cannot be met: open ground, or failing that anywhere."""
    lattice = _lattice(state)
    found = _sift(state, step, lattice, waived=True)
    return found or [at for at in lattice if not footing_fault(state, step, at, mounts=True)][:1]


def _sift(state: State, step: Placing, places: list[Point], *, waived: bool = False) -> list[Point]:
    found: list[Point] = []
    for place in places:
        at = snapped(place)
        if any(distance(at, other) < APART for other in found) or footing_fault(state, step, at):
            continue
        if waived or not step_fault(state, step, at):
            found.append(at)
            if len(found) == MOST_SITES:
                break
    return found


def _lattice(state: State) -> list[Point]:
    halves = int(state.field.size * 2.0)
    return [(x / 2.0, y / 2.0) for y in range(1, halves) for x in range(1, halves)]


def _round(centres: list[Point], radius: float, directions: list[Point]) -> list[Point]:
    return [(at[0] + x * radius, at[1] + y * radius) for x, y in directions for at in centres]


def _nearest_first(places: list[Point], to: Point) -> list[Point]:
    gaps = [distance(place, to) for place in places]
    return [places[at] for at in sorted(range(len(places)), key=gaps.__getitem__)]


def _suggestions(state: State, step: Placing, seat: int) -> list[Point]:
    field, home = state.field, placing.home_stations(state)
    own = [frame.at for frame in state.frames if frame.active and frame.seat == seat]
    if step is Placing.HOME_STATION:
        if home:
            return _round(home[-1:], 2.2, COMPASS) + _round(home[-1:], 0.7 * field.ruler, COMPASS)
        return [*_round([field.centre], 0.33 * field.size, RING[::4]), field.centre]
    if step is Placing.POINT:
        frames = placing.defenders(state)
        return [placing.on_point_ring(state, frame.at, heading) for heading in THIRDS for frame in frames]
    if step is Placing.FIELD_STATION:
        corners = _round([field.centre], field.size * (0.45 if field.is_round else 0.64), DIAGONALS)
        return corners + [towards(at, home[0], -1.5) for at in own] + _round(own, 1.6, COMPASS[::3])
    if step is Placing.ATTACKER:
        shelters = _nearest_first([behind(piece, home[0]) for piece in state.standing], home[0])
        posts = home + [frame.at for frame in placing.defenders(state)]
        sheltered: list[Point] = []
        for at in shelters:
            if len(sheltered) < 5 and not step_fault(state, step, at):
                sheltered.append(at)
        return sheltered + _nearest_first(_round(posts, field.ruler + 1.1, RING[::4]), home[0])
    if step in (Placing.DEMO_FIRST, Placing.DEMO_SECOND):
        shelters = _nearest_first([behind(piece, home[0]) for piece in state.standing], home[0])
        return shelters[:6] + _round(home, 6.0, RING[::3])
    return _defensive_posts(state, seat, home)


def _defensive_posts(state: State, seat: int, home: list[Point]) -> list[Point]:
    """Beside each station, and then in cover."""
    enemies = state.enemies(seat)
    shelters: list[Point] = []
    for piece in state.standing:
        enemy = nearest_frame(enemies, piece.at)
        shelters.append(behind(piece, state.field.centre if enemy is None else enemy.at))
    others = [station.at for station in state.stations[len(home) :]]
    raids = [at for at in shelters if any(distance(at, station) < 4.0 for station in others)]
    return _round(home, 1.3, COMPASS[::3]) + raids[:2] + _nearest_first(shelters, home[0])
