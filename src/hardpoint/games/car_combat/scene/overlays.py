"""What is drawn over the table on hover: reach, paths and weapon arcs."""

from hardpoint.games.car_combat.art.shapes import SCALE, disc, path, stroke, through
from hardpoint.games.car_combat.art.vehicles import vehicle_art
from hardpoint.games.car_combat.play.actions import Drive
from hardpoint.games.car_combat.play.control import risk
from hardpoint.games.car_combat.play.decks.cards import Card, Location
from hardpoint.games.car_combat.play.decks.using import ready
from hardpoint.games.car_combat.play.model.state import Car, State
from hardpoint.games.car_combat.play.sight import arc_of
from hardpoint.games.car_combat.play.steering import course_of, turns_every
from hardpoint.games.car_combat.play.travel import clear_run
from hardpoint.games.car_combat.scene.board import laid
from hardpoint.geometry.angles import ahead
from hardpoint.geometry.courses import CLEAR, Course
from hardpoint.geometry.plane import Point, between
from hardpoint.geometry.shapes import circle
from hardpoint.geometry.sweep import slide_contact
from hardpoint.scene.draw import NIGHT, placed, text
from hardpoint.scene.teams import COLOURS

SAFE, CHANCY, RASH = "#6fdc8c", "#f5c542", "#ff5d52"
RAY_EVERY = 3  # degrees
CROSS = "M-5 -5L5 5M5 -5L-5 5"


def risk_colour(chance: float) -> str:
    return SAFE if chance == 0 else CHANCY if chance < 0.4 else RASH


def _line(course: Course, end: float = 1.0) -> list[Point]:
    return [course.point(end * step / 10) for step in range(11)]


def reach(state: State, car: Car, speed: int) -> str:
    """All that it can steer to, with the far edge coloured by the risk. Crosses mark arcs that crash."""
    if speed == 0:
        return ""
    turns = turns_every(5, car, speed)
    courses = [course_of(car, speed, Drive(turn)) for turn in turns]
    ends = [course.point(1.0) for course in courses]
    outline = through(_line(courses[0]) + ends + _line(courses[-1])[::-1], closed=True)
    art = path(outline, "#fff", "#fff", 2, 0.13)
    for index in range(1, len(turns)):
        harder = max(turns[index - 1 : index + 1], key=abs)
        art += stroke(through(ends[index - 1 : index + 1]), risk_colour(risk(car, speed, Drive(harder))), 6)
    cross = stroke(CROSS, NIGHT, 6) + stroke(CROSS, RASH, 3)
    for turn, course, (x, y) in zip(turns, courses, ends, strict=True):
        if turn % 10 == 0 and clear_run(state, car, course)[1] != CLEAR:
            art += placed(cross, round(x * SCALE), round(y * SCALE))
    return laid(art)


def route(car: Car, course: Course, end: float, colour: str) -> str:
    """The tracks, and the vehicle's ghost where they end."""
    (x, y), line = course.point(end), through(_line(course, end))
    art = vehicle_art(car.design, car.vehicle, car.team)
    ghost = placed(art, x * SCALE, y * SCALE, angle=course.facing(end))
    tracks = stroke(line, colour, car.design.width * SCALE, 0.2) + stroke(line, colour, 3, dash="9 7")
    return laid(f'{tracks}<g opacity="0.75">{ghost}</g>')


def arcs(
    state: State, car: Car, at: Point, heading: float, guns: list[Card] | None = None, *, named: bool = True
) -> str:
    """Where its guns would reach from this spot, less what is hidden behind anything solid."""
    groups: dict[tuple[Location | None, int], list[str]] = {}
    for gun in guns or [gun for gun in car.design.layout.guns if ready(car.vehicle, gun)]:
        groups.setdefault((arc_of(car, gun), gun.reach), []).append(gun.name)
    art = labels = ""
    for number, ((facing, length), names) in enumerate(groups.items()):
        middle, half = (heading, 180) if facing is None else (heading + 90 * facing, 45)
        rim = [_ray(state, car, at, middle + turn, length) for turn in range(-half, half + 1, RAY_EVERY)]
        outline = through(rim if facing is None else [at, *rim], closed=True)
        art += path(outline, COLOURS[car.team], opacity=0.1) + stroke(outline, COLOURS[car.team], 1.5, 0.6)
        x, y = state.on_table(ahead(at, middle + (14 if number % 2 else -14), length - 3.0), 8.0)
        words = f"{', '.join(names)} · {length} cm"
        labels += text(words, x * SCALE, y * SCALE, 15, "#fff", bold=True, room=220)
    return laid(art + (labels if named else ""))


def _ray(state: State, car: Car, start: Point, heading: float, length: float) -> Point:
    end = ahead(start, heading, float(length))
    dx, dy = end[0] - start[0], end[1] - start[1]
    dot = circle(start, 0.0)
    first = min([1.0, *(slide_contact(dot, dx, dy, solid) for solid in state.solids(car.id))])
    for run, begins, edge in zip((dx, dy), start, state.mission.table, strict=True):
        if run:
            first = min(first, (edge - begins if run > 0 else -begins) / run)
    return between(start, end, first)


def ring(at: Point, radius: float, colour: str) -> str:
    x, y, size = at[0] * SCALE, at[1] * SCALE, radius * SCALE
    return laid(disc(x, y, size, colour, opacity=0.12) + disc(x, y, size, "none", colour, 2, 0.7))


def sight_line(start: Point, end: Point) -> str:
    return laid(stroke(through([start, end]), RASH, 3, dash="10 6"))
