"""The pictures for the home page and the set-up screen."""

from collections.abc import Sequence

from hardpoint.content.hex_maps import build_map
from hardpoint.games.frozen_thunder.art.dat import HURT, WIDTH, Marks, template
from hardpoint.games.frozen_thunder.art.looks import figure
from hardpoint.games.frozen_thunder.content.catalogue import FrozenThunderCatalogue
from hardpoint.games.frozen_thunder.content.maps import KEY
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.draw import INK, NIGHT, box, document, placed, tinted, window
from hardpoint.scene.hex_art import WINTER, landscape
from hardpoint.scene.hex_art.strokes import disc
from hardpoint.scene.hex_shapes import filled, stroked
from hardpoint.scene.teams import COLOURS

MOST_SHOWN = 9


def _machine(
    design: Design, team: int, x: float, y: float, scale: float, angle: float, turret: float = 0
) -> str:
    machine = figure(design)
    shadow = filled(disc(x + 4 * scale, y + 6 * scale, machine.radius * scale * 0.75), NIGHT, 0.3)
    body = tinted(machine.hull + placed(machine.turret, angle=turret), COLOURS[team])
    return shadow + placed(body, round(x), round(y), scale, angle)


def portrait(designs: Sequence[Design], team: int) -> str:
    """The dearest units of a force, in ranks."""
    shown = sorted(designs, key=lambda design: -design.cost)[:MOST_SHOWN]
    across = 1 if len(shown) <= 1 else 2 if len(shown) <= 4 else 3
    step = 200 / across
    ranks = -(-len(shown) // across)
    art = ""
    for place, design in enumerate(shown):
        rank, file = divmod(place, across)
        beside = min(across, len(shown) - rank * across)
        x, y = 100 + step * (file - (beside - 1) / 2), 100 + step * (rank - (ranks - 1) / 2)
        art += _machine(design, team, x, y, step / 84, 0)
    return document(200, 200, art)


def roster_card(unit: Unit, team: int) -> str:
    """The machine, and beside it its template or its pool of points, as they stand."""
    design = unit.design
    art = box(0, 0, 300, 200, "#121a26", 8)
    if design.cells:
        cells, height = template(design, Marks(unit.hits))
        scale = min(210 / WIDTH, 196 / height)
        art += placed(cells, round(195 - WIDTH * scale / 2), round(100 - height * scale / 2), scale)
        return document(300, 200, art + _machine(design, team, 50, 100, 40 / figure(design).radius, 0))
    step = min(22, 260 / design.points)
    pips = [disc(150 + step * (n - (design.points - 1) / 2), 178, step / 3) for n in range(design.points)]
    art += filled("".join(pips[: unit.wounds]), HURT) + filled("".join(pips[unit.wounds :]), INK)
    return document(300, 200, art + _machine(design, team, 150, 84, 62 / figure(design).radius, 0))


def cover(designs: Sequence[Design]) -> str:
    """Two heavy grav tanks trade fire over the river, while lighter ones close in."""
    tanks = sorted((design for design in designs if design.move_type.name == "grav"), key=lambda d: -d.cost)
    art = window(landscape(_riverside(), WINTER), 45, 60, 900, 300) + box(
        0, 0, 900, 300, "#0b1030", opacity=0.22
    )
    beam = "M262 152L668 122"
    art += stroked(beam, "#ff4d6d", 13, 0.3) + stroked(beam, "#ff8fa3", 5) + stroked(beam, "#fff", 2)
    for bend, x, y in ((-40, 400, 95), (50, 350, 218)):
        art += stroked(f"M690 140Q540 {140 + 2 * bend} {x} {y}", "#e6eef5", 4, 0.5) + filled(
            disc(x, y, 4), "#ffc861"
        )
    art += _machine(tanks[0], 0, 185, 158, 2.7, 86) + _machine(tanks[len(tanks) // 2], 0, 62, 252, 1.5, 70)
    art += _machine(tanks[1], 1, 730, 122, 2.6, 262) + _machine(tanks[-2], 1, 835, 240, 1.6, 285)
    flash = ((30, "#ff8a2e", 0.35), (18, "#ffc861", 0.85), (9, "#fff", 1.0))
    return document(
        900, 300, art + "".join(filled(disc(660, 123, r), paint, alpha) for r, paint, alpha in flash)
    )


def _riverside() -> HexMap:
    """A strip of the stock map, so that the page need not carry the whole."""
    whole = build_map(FrozenThunderCatalogue.stock().maps["last-stand"], KEY)
    strip = HexMap("Cover", 17, 7, "clear")
    shift = whole.at(12, 11) - strip.at(0, 0)
    for hex in strip.hexes:
        strip.terrain[hex], strip.level[hex] = whole.terrain[hex + shift], whole.level[hex + shift]
    for kind in whole.routes:
        for walk in whole.courses(kind):
            strip.add_route(kind, [hex - shift for hex in walk if strip.contains(hex - shift)])
    return strip
