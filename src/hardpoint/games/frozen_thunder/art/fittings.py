"""What each kind of component looks like from above, in a cell about 18 across."""

from hardpoint.scene.hex_art.strokes import disc
from hardpoint.scene.hex_shapes import filled, stroked

EDGE, DARK, STEEL, PALE, GLASS = "#10161f", "#39424f", "#8794a5", "#d5dee8", "#bff3ff"


def plate(data: str, colour: str, edge: float = 1.3) -> str:
    return (
        f'<path d="{data}" fill="{colour}" stroke="{EDGE}" stroke-width="{edge:g}" stroke-linejoin="round"/>'
    )


_FITTINGS = {
    "armour": filled("M-6 1l6-5 6 5v4l-6-5-6 5z", EDGE, 0.35),
    "rock": plate("M-9-3l5-7 9 1 5 8-4 9-10 2z", "#77736f") + filled("M-9-3l5-7 9 1-5 7z", "#e6eef5", 0.8),
    "control": plate("M-3-8h6l3 7v7h-12v-7z", DARK) + filled("M-2-6h4l2 6h-8z", GLASS),
    "drive": plate("M-5-5h10v11h-10z", DARK) + stroked("M-3-2h6m-6 3h6m-6 3h6", "#8fe9ff", 1.1),
    "power": plate(disc(0, 0, 6), DARK) + filled(disc(0, 0, 3), "#ffd35c"),
    "beam": plate("M-1.5-19h3l2 17v7h-7v-7z", PALE) + stroked("M0-18v9", "#ff5fa8", 1.8),
    "gauss": plate("M-2-26h4v24h2.5v8h-9v-8h2.5z", DARK) + stroked("M0-24v21", STEEL, 1.3),
    "plasma": plate("M-5-13h3v5h4v-5h3l1 18h-12z", DARK) + filled(disc(0, -2, 3), "#8dff9b"),
    "missile": plate("M-6-4l3-7 3 7 3-7 3 7z", "#f0604d", 1) + plate("M-6-4h6v11h-6zm6 0h6v11h-6z", PALE),
    "melee": plate("M-6 4q-3-14 4-21l-1 14h6l-1-14q7 7 4 21z", PALE),
    "mine": plate("M-6-6h12v12h-12z", DARK) + filled(disc(-2, -2, 2) + disc(2, 2, 2), "#ffd35c"),
    "point-defense": stroked("M-1.5 0v-9m3 9v-9", EDGE, 1.5) + plate(disc(0, 0, 4), PALE),
    "shield": plate(disc(0, 0, 5), DARK) + filled(disc(0, 0, 3), GLASS),
    "bay": filled("M-6-6h5.5v12h-5.5zm6.5 0h5.5v12h-5.5z", EDGE, 0.4),
    "cargo": plate("M-5-7h10v14h-10z", "#c9a45c", 1) + stroked("M-2-7v14m4-14v14", EDGE, 0.7, 0.6),
    "hangar": plate("M-7-7h14v14h-14z", DARK, 1) + stroked("M-3-4v8m6-8v8m-6-4h6", "#ffd35c", 1.3),
    "magazine": filled("M-5-4h10v8h-10z", EDGE, 0.4) + stroked("M-3 2l2-4m2 4l2-4", "#ffd35c", 1.3),
    "sensor": plate("M-7-3q7 12 14 0z", PALE) + stroked("M0 0v-7", EDGE, 1.4),
}


def fitting(look: str) -> str:
    """Nothing, for a component that does not show from outside."""
    return _FITTINGS.get(look, "")
