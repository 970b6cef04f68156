"""Repaints mech parts, which are drawn in one reference livery so that each file previews as it is."""

import re

from hardpoint.scene.draw import mix

_HEX = re.compile(r"#[0-9a-fA-F]{6}")
_PAINT, _LIT, _SHADED, _DEEP = "#4cc2ff", "#a5e0ff", "#2f78a3", "#1f4660"
_LIGHTS = frozenset({"#fff2a8", "#ffffff"})
_NIGHT = "#141428"  # shadows lean violet, like the dusk in the landscapes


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
