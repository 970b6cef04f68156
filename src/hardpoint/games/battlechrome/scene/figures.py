"""A design as a figure: its size and build come from its Frame's name, and its gear from its Systems."""

from functools import lru_cache

from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, System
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
