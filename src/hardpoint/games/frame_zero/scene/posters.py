"""Pictures for the home page and the set-up screen."""

from functools import cache

from hardpoint.games.frame_zero.art import dice, frames
from hardpoint.games.frame_zero.art.bricks import GUNMETAL, STEEL, block, darker, disc, plate
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.play.model.systems import Colour, Design
from hardpoint.scene.draw import box, document, mirrored, mix, placed
from hardpoint.scene.teams import COLOURS, emblem


def portrait(company: list[Design], team: int) -> str:
    """The company in two ranks."""
    art = ""
    for rank, scale, y in ((company[1::2], 0.85, 112), (company[::2], 1.0, 160)):
        for number, design in enumerate(rank):
            place = 2 * number + (scale < 1)
            x = 48 + 184 * (place / (len(company) - 1) if company[1:] else 0.5)
            model = frames.model(frames.parts_of(design.loadout), design.rockets, team)
            art += placed(model, round(x), y, scale * (0.8 if len(company) > 6 else 1))
    return document(280, 170, art)


def _wall(x: float, y: float, courses: list[int], paint: str) -> str:
    art = ""
    for row, length in enumerate(courses):
        for n in range(length):
            colour = mix(paint, GUNMETAL, (n * 7 + row * 3) % 4 / 10)
            art += block(x + 26 * n + 13 * (row % 2), y - 13 * (row + 1), 26, 13, colour)
    return art


@cache
def cover() -> str:
    art = "".join(box(0, 24 * n, 900, 25, mix("#16203a", "#c8704a", (n / 9) ** 2)) for n in range(10))
    art += disc(690, 86, 52, "#e9c9a0", "none")  # a moon, and its craters
    art += disc(672, 74, 9, "#d9b58a", "none") + disc(708, 104, 13, "#d9b58a", "none")
    art += plate("M-2 240V196L90 160L150 188L260 150L370 200L520 170L620 196L760 152L902 190V240z", "#3a2f3c")
    art += box(0, 236, 900, 64, "#4a4036")
    art += _wall(250, 250, [5, 4, 4, 2, 1], "#a9b0b8") + _wall(540, 246, [4, 3, 1], "#a5705a")
    art += block(447, 120, 6, 116, STEEL) + block(426, 232, 48, 16, darker(STEEL))  # a station
    art += disc(450, 112, 22, "#10141c", COLOURS[0], 3) + emblem(0, 450, 112, 13)
    cast = [
        ("artillery artillery defense spotting", 70, 252, 1.2, 0),
        ("direct defense spotting movement", 195, 288, 1.9, 0),
        ("direct direct defense defense", 835, 254, 1.2, 1),
        ("hand-to-hand hand-to-hand defense movement", 700, 290, 1.9, 1),
    ]
    for systems, x, y, scale, team in cast:
        model = frames.model(frames.parts_of(loadout_of(systems.split())), 1, team)
        art += placed(mirrored(model) if team else model, x, y, scale)
    thrown = [(372, 4, -14), (416, 3, 9), (462, 6, -6), (508, 5, 16)]
    for colour, (x, value, turn) in zip(Colour, thrown, strict=False):
        art += placed(dice.die(colour, 6, value), x, 274, 0.85, turn)
    return document(900, 300, art)
