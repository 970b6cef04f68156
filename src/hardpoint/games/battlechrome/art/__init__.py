"""BattleChrome's pictures, as inner SVG markup without an ``<svg>`` wrapper.

They use only shapes with flat fills and carry no ids or styles, so one drawing can repeat on a page,
pass a strict Content Security Policy and be converted to PDF.
"""

from .mechs import mech, mech_height, wreck
from .pictures import ICONS, LANDSCAPES, flames, icon, landscape

__all__ = ["ICONS", "LANDSCAPES", "flames", "icon", "landscape", "mech", "mech_height", "wreck"]
