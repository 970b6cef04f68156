"""Assembles a BattleFrame from the parts in ``frames/`` (bodies) and ``gear/`` (Systems).

Bodies are drawn at medium size, facing right, with the origin between the feet. Heads, arms and gear
are drawn around the joint they hang from. All are drawn in one reference livery, so that each file previews
as it is, and are repainted here.
"""

import re
from dataclasses import dataclass

from hardpoint.scene.draw import mix

from .pictures import load

Point = tuple[float, float]
_HEX = re.compile(r"#[0-9a-fA-F]{6}")
_PAINT, _LIT, _SHADED, _DEEP = "#4cc2ff", "#a5e0ff", "#2f78a3", "#1f4660"
_LIGHTS = frozenset({"#fff2a8", "#ffffff"})
_NIGHT = "#141428"  # shadows lean violet, like the dusk in the landscapes


@dataclass(frozen=True)
class _Size:
    height: int
    breadth: float
    head: float  # a head that shrinks as the body grows is what makes a titan look huge
    back: str | None = None


@dataclass(frozen=True)
class _Build:
    neck: Point
    near_shoulder: Point
    far_shoulder: Point
    calf: Point
    stance: float  # from the origin to each foot


_SIZES = {
    "battlesuit": _Size(70, 1.04, 1.3),
    "small": _Size(92, 0.96, 1.1),
    "medium": _Size(112, 1.0, 1.0),
    "large": _Size(130, 1.02, 0.96, "stacks"),
    "titan": _Size(148, 1.05, 0.92, "citadel"),
}
_BUILDS = {
    "normal": _Build((3, -95), (-17, -87), (16, -87), (-8, -24), 17),
    "sprite": _Build((8, -94), (-11, -86), (12, -86), (-12, -30), 14),
    "solid": _Build((9, -85), (-23, -81), (20, -81), (-12, -20), 20),
    "impulse": _Build((3, -96), (-15, -87), (14, -87), (-6, -25), 18),
    "organic": _Build((14, -91), (-11, -82), (13, -80), (-10, -26), 16),
}
# Each gun has a favourite mount, so that losing one seldom moves the others.
_MOUNTS = {
    "cannon": ("top",),
    "autocannon": ("near",),
    "laser": ("near", "far"),
    "laser-array": ("top", "far", "near"),
    "web": ("far", "near", "top"),
}
_ELBOW: Point = (-5, 23)  # from the shoulder
_HIP_X, _HIP_Y = 6, 54


def mech_height(size: str) -> int:
    """From the feet to the top of the head. Wings and shoulder weapons may reach a little higher."""
    return _size(size).height


def mech(size: str, build: str, gear: frozenset[str], colour: str) -> str:
    """A Frame facing right in the paint ``colour`` (``#rrggbb``), showing the ``gear`` it carries."""
    build = build if build in _BUILDS else "normal"
    spec, joints, guns = _size(size), _BUILDS[build], _mount(gear)
    near, far = joints.near_shoulder, joints.far_shoulder
    head = "frames/helmet" if size == "battlesuit" and build != "organic" else f"frames/{build}/head"
    back = spec.back and ("spines" if build == "organic" else spec.back)
    layers = [
        f'<ellipse rx="{joints.stance + 25}" ry="4.5" fill="#05070c" opacity=".45"/>',
        _at(near, _carried(gear, "flight")),
        _at(near, dim(load(f"frames/{back}"))) if back else "",
        _at((far[0] - 2, far[1] - 10), _top_gun(guns.get("top"))),
        _far_arm(build, gear, guns.get("far")),
        dim(_leg(build, gear, side=1)),
        _leg(build, gear, side=-1),
        load(f"frames/{build}/torso"),
        _at((far[0] - 8, far[1] + 7), _carried(gear, "armor", "armor-chest")),
        _at(near, _pods(gear)),
        _at(joints.neck, load(head), f" scale({spec.head})"),
        _at(near, _near_arm(build, gear, guns.get("near"))),
    ]
    return _finish("".join(layers), spec, colour)


def wreck(size: str, colour: str) -> str:
    """What is left of a destroyed Frame, with the same origin as ``mech``."""
    return _finish(load("frames/wreck"), _size(size), colour)


def _size(size: str) -> _Size:
    return _SIZES.get(size, _SIZES["medium"])


def _finish(markup: str, size: _Size, colour: str) -> str:
    scale = size.height / _SIZES["medium"].height
    return f'<g transform="scale({scale * size.breadth:.3f} {scale:.3f})">{repaint(markup, colour)}</g>'


def _at(point: Point, markup: str, then: str = "") -> str:
    return markup and f'<g transform="translate({point[0]:g} {point[1]:g}){then}">{markup}</g>'


def _carried(gear: frozenset[str], name: str, part: str | None = None) -> str:
    return load(f"gear/{part or name}") if name in gear else ""


def _mount(gear: frozenset[str]) -> dict[str, str]:
    """The gun on each mount. Guns that find no free mount are not drawn."""
    guns: dict[str, str] = {}
    for gun, mounts in _MOUNTS.items():
        free = [mount for mount in mounts if mount not in guns]
        if gun in gear and free:
            guns[free[0]] = gun
    return guns


def _top_gun(gun: str | None) -> str:
    # In shadow and angled upwards, it reads as standing behind the head rather than growing out of it.
    return dim(load("gear/pylon") + _at((-3, 0), load(f"gear/{gun}"), " rotate(-17)")) if gun else ""


def _pods(gear: frozenset[str]) -> str:
    rack = _carried(gear, "mattress")
    # With both fitted, the missiles ride on top of the rack.
    return _at((-2, -14) if rack else (0, 0), _carried(gear, "missile")) + rack


def _leg(build: str, gear: frozenset[str], side: int) -> str:
    joints = _BUILDS[build]
    leg = _at(joints.calf, _carried(gear, "agility")) + load(f"frames/{build}/leg")
    leg += _at((joints.calf[0] + 8, joints.calf[1]), _carried(gear, "reinforced"))
    # Shearing rather than rotating spreads the legs while the soles stay flat on the ground.
    lean = side * (joints.stance - _HIP_X) / _HIP_Y
    return f'<g transform="matrix(1 0 {lean:.3f} 1 {side * joints.stance} 0)">{leg}</g>'


def _forearm(build: str) -> str:
    return load("frames/organic/forearm" if build == "organic" else "frames/forearm")


def _near_arm(build: str, gear: frozenset[str], gun: str | None) -> str:
    lower = (
        _at(_ELBOW, load(f"gear/{gun}"), " rotate(3)") if gun else _at(_ELBOW, _forearm(build), " rotate(38)")
    )
    shields = "".join(_carried(gear, name) for name in ("kite", "shield", "buckler"))
    upper = load(f"frames/{build}/arm") + _carried(gear, "armor") + _carried(gear, "sepia")
    return lower + upper + _at(_ELBOW, shields)


def _far_arm(build: str, gear: frozenset[str], gun: str | None) -> str:
    x, y = _BUILDS[build].far_shoulder
    hand = _at((21, 0), _carried(gear, "melee")) + dim(_forearm(build))
    hand += _at((14, 0), _carried(gear, "manipulators"))
    if gun:
        hand += _at((2, -6), load(f"gear/{gun}"), " scale(.8)")
    raised = gun or gear & {"melee", "manipulators"}
    lower = _at((x + 4, y + 18), hand, f" rotate({0 if raised else 42})")
    upper = dim(load(f"frames/{build}/arm") + _carried(gear, "armor"))
    return _at((x, y), upper, " scale(-.8 .82)") + lower


def repaint(markup: str, colour: str) -> str:
    """Swap the reference livery for shades of ``colour``."""
    # The colour ends up inside markup, so nothing but a plain hex colour may pass.
    if not _HEX.fullmatch(colour):
        raise ValueError(f"colour must look like #rrggbb, not {colour!r}")
    shades = {
        _PAINT: colour,
        _LIT: mix(colour, "#ffffff", 0.5),
        _SHADED: mix(colour, _NIGHT, 0.4),
        _DEEP: mix(colour, _NIGHT, 0.68),
    }
    return _HEX.sub(lambda found: shades.get(found[0], found[0]), markup)


def dim(markup: str) -> str:
    """Put a part in the body's shadow. Use it before ``repaint``; lights stay lit."""
    darker = {_LIT: _PAINT, _PAINT: _SHADED, _SHADED: _DEEP, _DEEP: _DEEP} | {c: c for c in _LIGHTS}
    return _HEX.sub(lambda found: darker.get(found[0]) or mix(found[0], _NIGHT, 0.28), markup)
