"""Overlays for one unit: where an order takes it, where it could go, and where it can fire."""

from hardpoint.games.frozen_thunder.play.combat import sight
from hardpoint.games.frozen_thunder.play.model.design import NEVER
from hardpoint.games.frozen_thunder.play.model.orders import Order
from hardpoint.games.frozen_thunder.play.model.parts import EXTREME
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, Unit
from hardpoint.games.frozen_thunder.play.movement import edges
from hardpoint.games.frozen_thunder.play.movement.course import Course, fastest, slowest
from hardpoint.games.frozen_thunder.play.movement.move_types import AIRCRAFT
from hardpoint.games.frozen_thunder.play.movement.routes import explore
from hardpoint.games.frozen_thunder.play.turn.plotting import Pose, trace
from hardpoint.games.frozen_thunder.scene.tokens import FAILING, ghost, paint_of
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hex_lines import shortest_walk
from hardpoint.geometry.hexes import STEPS, disc, distance
from hardpoint.scene.draw import INK, LIGHT, NIGHT, mix, text
from hardpoint.scene.hex_shapes import arrow, filled, hexagon, outline, region, spot, stroked, tag

ARC = "#ff5d6c"


def steps_of(unit: Unit, poses: list[Pose]) -> list[tuple[int, Pose]]:
    """Each hex entered, with the pose at the end of its phase."""
    steps, hex = [], unit.hex
    for pose in poses:
        steps += [(entered, pose) for entered in shortest_walk(hex, pose.hex)[1:]]
        hex = pose.hex
    return steps


def course_art(state: State, unit: Unit, order: Order, bold: bool, first: int = 1) -> str:
    """An arrow to a ghost. When `bold`, each hex shows the phase in which it is entered."""
    poses = trace(state, unit, order, first)
    if not poses:
        return ""
    steps, end = steps_of(unit, poses), poses[-1]
    walk = [unit.hex, *(hex for hex, _ in steps)]
    leaves = end.fate not in (edges.STAYS, edges.CRASHES)
    if leaves:
        walk.append(end.hex + STEPS[end.facing])
    colour = LIGHT if bold else mix(paint_of(unit.team), "#ffffff", 0.35)
    art = arrow(walk, colour, 7 if bold else 6)
    if not leaves and (steps or end.facing != unit.facing):
        art += ghost(unit, end.hex, end.facing, 0.8 if bold else 0.5)
    for hex, pose in steps:
        x, y = spot(hex)
        if pose.danger:
            art += stroked(hexagon(x, y, 0.88), FAILING, 4)
        if bold and (hex != end.hex or leaves):
            words = f"{pose.phase}{'▲' if pose.height == POPPED_UP else ''}"
            art += tag(words, x, y, FAILING if pose.danger else INK, 16)
    x, y = spot(end.hex)
    if first == 1 and (order.speed or unit.speed):
        art += tag(f"speed {order.speed}{' ▲' if end.height == POPPED_UP else ''}", x, y - 42, colour, 15)
    return art


def reach(state: State, unit: Unit) -> dict[int, int]:
    """Each hex in which it could end the round, with the lowest speed that gets it there."""
    speeds: dict[int, int] = {}
    for speed in range(slowest(state, unit), fastest(state, unit) + 1):
        for course in explore(Course(state, unit, speed), LOW):
            if course.fate is edges.STAYS:
                speeds.setdefault(course.hex, speed)
    return speeds


def reach_art(state: State, unit: Unit) -> str:
    speeds = reach(state, unit)
    spots = ((speed, *spot(hex)) for hex, speed in speeds.items() if hex != unit.hex)
    numbers = "".join(text(str(speed), x + 19, y + 26, 15, LIGHT, bold=True) for speed, x, y in spots)
    return region(speeds, LIGHT, 0.09) + numbers


def field_of_fire(state: State, unit: Unit) -> dict[int, int]:
    """For each hex, the working weapons that bear on a unit at ground level there."""
    ground = state.ground
    weapons = [weapon for weapon in unit.design.weapons if weapon.attacks and unit.working(weapon.cells)]
    furthest = max((weapon.reach for weapon in weapons), default=-1)
    if state.scenario.weather.storm:
        furthest = min(furthest, 1)
    counts = {}
    near = filter(ground.map.contains, disc(unit.hex, furthest)) if furthest < EXTREME else ground.map.hexes
    for hex in near:
        away = distance(unit.hex, hex)
        toward = bearing(unit.hex, hex) if away else sight.ANY_BEARING
        bearing_on = [each for each in weapons if away <= each.reach and sight.bears(unit, each, toward)]
        masked = bearing_on and ground.cover_between(unit.hex, hex, unit.height, LOW) is None
        if masked and unit.design.move_type is not AIRCRAFT:
            bearing_on = [weapon for weapon in bearing_on if weapon.indirect is not NEVER]
        if bearing_on:
            counts[hex] = len(bearing_on)
    return counts


def arcs_art(state: State, unit: Unit, tinted: bool = True) -> str:
    """The deeper the red, the more weapons bear."""
    counts = field_of_fire(state, unit)
    bands = sorted(set(counts.values()))
    art = ""
    for band in bands:
        edge = outline([hex for hex, count in counts.items() if count >= band])
        if tinted:
            art += filled(edge, ARC, round(0.12 + 0.14 / len(bands), 2))
        art += stroked(edge, NIGHT, 4, 0.25) + stroked(edge, ARC, 2.5, dashes="" if tinted else "9 6")
    return art
