"""A design as a figure: its size and build come from its Frame's name, and its gear from its Systems."""

from functools import cache, lru_cache

from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, System
from hardpoint.scene.draw import document, markup, mirrored, placed, window
from hardpoint.scene.teams import COLOURS

SIZES = ("battlesuit", "small", "large", "titan")
BUILDS = ("sprite", "solid", "impulse", "organic")


def size_of(frame: FrameType) -> str:
    return next((size for size in SIZES if size in frame.name.lower()), "medium")


def figure(frame: FrameType, systems: list[System], team: int) -> str:
    """Facing right, with its feet at the origin."""
    build = next((build for build in BUILDS if build in frame.name.lower()), "normal")
    return _mech(size_of(frame), build, frozenset(system.art for system in systems), COLOURS[team])


def wreck(design: Design, team: int) -> str:
    return art.wreck(size_of(design.frame), COLOURS[team])


def height(frame: FrameType) -> int:
    return art.mech_height(size_of(frame))


_mech = lru_cache(maxsize=256)(art.mech)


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
    duel = placed(left, 120, 186) + placed(mirrored(right), 490, 186)
    return document(600, 200, markup(*ground, beam, duel))
