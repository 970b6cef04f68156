"""Pictures for the home page and the set-up screen."""

from functools import cache

from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.play.model.parts import Design
from hardpoint.games.battlechrome.scene.figures import figure, height
from hardpoint.scene.draw import document, markup, mirrored, placed, window
from hardpoint.scene.teams import COLOURS


def portrait(design: Design, team: int) -> str:
    tall = height(design.frame)
    scale = (150 + tall / 6) / tall  # larger Frames still look a little larger
    return document(280, 200, placed(figure(design.frame, design.systems, team), 136, 192, scale))


@cache
def cover() -> str:
    ground = [
        placed(window(art.landscape(name), 0, 40, 200, 200), 200 * number)
        for number, name in enumerate(("ridge", "city", "canyon"))
    ]
    left = art.mech("large", "solid", frozenset({"cannon", "missile", "armor"}), COLOURS[0])
    right = art.mech("large", "impulse", frozenset({"laser", "flight", "shield"}), COLOURS[1])
    beam = '<path d="M428 112L176 98" stroke="#ff4d6d" stroke-width="7" opacity=".5"/>'
    beam += '<path d="M428 112L176 98" stroke="#fff" stroke-width="2"/>'
    return document(
        600, 200, markup(*ground, beam, placed(left, 120, 186), placed(mirrored(right), 490, 186))
    )
