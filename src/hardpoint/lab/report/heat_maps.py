"""Where units move, fight and die, drawn over the board."""

from collections import Counter
from math import sqrt

from hardpoint.base.english import percent
from hardpoint.engine.referee import Referee
from hardpoint.lab.report.markup import Markup, card, joined, tag
from hardpoint.lab.report.plots import titled
from hardpoint.lab.report.replays import Gallery
from hardpoint.lab.simulation import Simulation
from hardpoint.lab.watching.watcher import chronicle_of
from hardpoint.plugin.chronicle import Doing
from hardpoint.plugin.registry import find_game
from hardpoint.scene.draw import FONT, INK, NIGHT, box, placed, text
from hardpoint.scene.hex_shapes import Point

TITLES = {Doing.MOVE: "Where they move", Doing.FIGHT: "Where they attack from", Doing.DIE: "Where they fall"}
NOUNS = {Doing.MOVE: "visit", Doing.FIGHT: "attack", Doing.DIE: "loss"}
# From seldom to often, each with its opacity. It grows lighter all the way, so it reads without colour too.
RAMP = [
    ("#5b3a9e", 0.5), ("#8a3a9e", 0.66), ("#bf3f8a", 0.78), ("#ea5a63", 0.86), ("#fb8a45", 0.9),
    ("#ffc247", 0.93), ("#fff3a8", 0.95),
]  # fmt: skip
FEWEST_FOR_OFTEN = 10  # so that a lone mark is not drawn as a hot spot
STRIP = 2.2  # a board so many times as wide as it is high has its maps one above another


class HeatMaps:
    """`example` is a finished battle, which lends its board."""

    def __init__(self, simulation: Simulation, example: Referee, gallery: Gallery) -> None:
        self._simulation, self._chronicle = simulation, chronicle_of(example)
        self._board = board = find_game(example.rules.game).table.scene(example.view(None), []).board
        scenery = [piece for piece in board.pieces if piece.id.startswith(self._chronicle.scenery)]
        ground = "".join(placed(gallery.use(it.art), it.x, it.y, it.scale, it.angle) for it in scenery)
        self._ground = gallery.use(ground + box(0, 0, board.width, board.height, NIGHT, opacity=0.5))
        self._cell = gallery.use(f'<path d="{self._chronicle.cell_outline()}"/>')
        self._strip = board.width >= STRIP * board.height

    def card(self) -> Markup:
        simulation, relative = self._simulation, self._chronicle.relative
        marks = simulation.overview.by_side if relative else simulation.overview.by_seat
        names = simulation.side_names() if relative else simulation.matchup.seat_names()
        groups = [
            tag("div", tag("h3", name), tag("div", *(self._map(doing, marks[doing, at]) for doing in Doing)))
            for at, name in enumerate(names)
        ]
        note = "Each map is scaled to its own busiest place."
        if simulation.matchup.forces_move and not relative:
            note += " The entrants take turns in each seat, so each map holds them all."
        layout = "div.heat.sides" if self._strip else "div.heat.rows"
        note = f"{note} {self._chronicle.map_note}".strip()
        return card("The battle on the board", note, tag(layout, *groups), _key(), wide=True)

    def _map(self, doing: Doing, marks: Counter[Point]) -> Markup:
        total, most = marks.total(), max(FEWEST_FOR_OFTEN, *marks.values(), 0)
        shades: list[list[str]] = [[] for _ in RAMP]
        figures, few = [], self._chronicle.few_cells
        for (x, y), times in sorted(marks.items()):
            cell = self._cell.replace("/>", f' x="{x:g}" y="{y:g}"/>')
            heat = times / most if few else sqrt(times / most)  # or a few cells would outshine the rest
            shade = min(len(RAMP) - 1, int(heat * len(RAMP)))
            shades[shade].append(titled(f"{times:,} of {total:,}", cell) if few else cell)
            if few:
                share = f"{times / total:.0%}" if times / total >= 0.01 else percent(times / total)
                size = self._board.width / 30
                figures.append(text(share, x, y + size / 3, size, NIGHT if shade > 2 else INK, bold=True))
        layers = (
            f'<g fill="{colour}" fill-opacity="{1 if few else opacity}">{"".join(cells)}</g>'
            for (colour, opacity), cells in zip(RAMP, shades, strict=True)
        )
        art = Markup(self._ground + "".join(layers) + "".join(figures))
        window = f"0 0 {self._board.width:g} {self._board.height:g}"
        picture = tag(
            "svg.board", art, viewBox=window, font_family=FONT, role="img", aria_label=TITLES[doing]
        )
        noun = NOUNS[doing] + ("" if total == 1 else "es" if doing is Doing.DIE else "s")
        return tag("figure", tag("figcaption", TITLES[doing], tag("small", f"{total:,} {noun}")), picture)


def _key() -> Markup:
    shades = "".join(box(20 * at, 0, 20, 10, colour) for at, (colour, _) in enumerate(RAMP))
    ramp = tag("svg.ramp", Markup(shades), viewBox=f"0 0 {20 * len(RAMP)} 10", aria_hidden="true")
    return tag("p.key", joined([tag("span", "Seldom"), ramp, tag("span", "Often")]))
