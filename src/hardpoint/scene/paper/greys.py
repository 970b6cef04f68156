"""The table's art is coloured for a dark screen. These make it fit for white paper."""

import re
from collections.abc import Callable

from hardpoint.scene.paper.page import shade

_COLOUR = re.compile(r'"#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})"')


def _inked(art: str, accent: str, ink_for: Callable[[float], float]) -> str:
    def grey(found: re.Match[str]) -> str:
        digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
        red, green, blue = bytes.fromhex(digits)
        return f'"{shade(ink_for((0.3 * red + 0.59 * green + 0.11 * blue) / 255))}"'

    return _COLOUR.sub(grey, art.replace("currentColor", accent))


def greyed(art: str, darkest: float = 1.0, accent: str = "#b0b0b0") -> str:
    """Middle tones are lightened most, so that outlines stay and little ink is spent."""
    return _inked(art, accent, lambda light: darkest * max(0.0, 1 - light) ** 1.8)


def negative(art: str, accent: str = "#707070") -> str:
    """For light figures that were drawn to stand on a dark ground."""
    return _inked(art, accent, lambda light: max(0.0, light - 0.12))
