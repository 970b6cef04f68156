"""A line drawing for each kind of card, in a square of 24, and the colour of its family."""

from hardpoint.games.car_combat.play.decks import cards
from hardpoint.scene.draw import placed

_HEAD = "M8.5 7.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"
_SHIELD = "M12 3l8 3v6c0 5-4 8-8 9.5c-4-1.5-8-4.5-8-9.5V6z"
_FLAME = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-7c1 1 2 2 2 3c2-2 2-5 2-9z"

PATHS: dict[str, str] = {
    cards.NOTHING: "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M6.5 17.5l11-11",
    cards.ARMOR: _SHIELD,
    cards.REACTIVE: _SHIELD + "M13.5 7l-4 5.5h5l-4 5",
    cards.BLOW_THROUGH: "M2 12h19M16 7l5 5l-5 5M10 3v5M10 16v5",
    cards.ENGINE: "M6 9h3l1-2h5l2 3h2V8h3v10h-3v-2h-2l-1 3h-6l-2-3H6zM2 9v7M2 12.5h4M9 4h7M12.5 4v3",
    cards.NITRO: "M8 22V11c0-3 2-4 3-4V3h2v4c1 0 3 1 3 4v11zM9 3h8M10.5 19v-6l3 6v-6",
    cards.GUNNER: _HEAD + "M4 21c0-6 4-7 8-7M11 18h11M14 18v3M20 16v2",
    cards.RADIO: "M4 11h16v10H4zM7 11l9-8M8 15v2M12 14.5h5M12 17.5h5",
    cards.COMPUTER: "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6",
    cards.MACHINEGUN: "M3 20V9l2-4l2 4v11zM10 20V9l2-4l2 4v11zM17 20V9l2-4l2 4v11z",
    cards.AUTOCANNON: "M2 7h8v10H2zM10 9.5h12M10 14.5h12M19 7.5v4M19 12.5v4M6 17v4",
    cards.CANNON: "M8 22V10c0-4 2-6 4-8c2 2 4 4 4 8v12zM8 11h8M6.5 22h11M8 18.5h8",
    cards.FLAME_THROWER: "M1 10h7v4H1zM10 12c3-5 7-7 12-6l-3 3l4 3l-4 3l3 3c-5 1-9-1-12-6z",
    cards.MISSILE: "M21 3c0 4-1 6-4 9l-5 4l-4-4l4-5c3-3 5-4 9-4zM8 12l-5-1l4-3h4M12 16l1 5l3-4v-4M7 17l-4 4",
    cards.MINE: (
        "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0"
        "M12 2v4M12 18v4M2 12h4M18 12h4M5 5l3 3M16 16l3 3M19 5l-3 3M8 16l-3 3"
    ),
    cards.SPIKES: "M2 20h20M3 20l3-12l3 12l3-16l3 16l3-12l3 12",
    cards.OIL_DISPENSER: "M3 10h9l2 2l7-4l-7 10H5zM7 10V7M4.5 7h5M21 14v4",
    cards.SMOKE_GENERATOR: "M7 18a4.5 4.5 0 0 1-.5-9a6 6 0 0 1 11.5 1a4 4 0 0 1 0 8z",
    cards.DRIVER: _HEAD + "M5 21a7 7 0 0 1 14 0M12 21v-2M5.5 19h13",
    cards.STEERING: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3.5 10.5h17M12 14v7M8.5 10.5L12 14l3.5-3.5",
    cards.RADIATOR: "M3 7h18v13H3zM7.5 7v13M12 7v13M16.5 7v13M10 4h4",
    cards.FUEL_TANK: "M5 21V8l4-4h10v17zM4 6l2.5-2.5M9 10l6 7M15 10l-6 7",
    cards.TIRES: (
        "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 3v3M12 18v3M3 12h3M18 12h3"
    ),
    cards.FIRE: _FLAME,
    cards.EXTINGUISHER: "M9 22V11a3.5 3.5 0 0 1 7 0v11zM12.5 7V4M9 4l9-1M11 5C6 5 5 9 5 14",
    cards.OIL_LEAK: "M12 2c3 5 5 7 5 10a5 5 0 0 1-10 0c0-3 2-5 5-10zM4 21h16",
    cards.TURRET: "M2 19h20M5 19v-3a6 6 0 0 1 12 0v3M15 11.5l7-5",
    cards.PASSENGER: _HEAD + "M5 21c0-5 3-7 7-7s7 2 7 7z",
}
GREY, STEEL, GREEN, AMBER, RED, PINK, VIOLET = (
    "#7f8ca1", "#8fd0ff", "#8fdc9a", "#f2c14e", "#ff7a55", "#ff9ec4", "#c3a6ff",
)  # fmt: skip
COLOURS: dict[str, str] = {
    **dict.fromkeys(PATHS, AMBER),
    **dict.fromkeys([*cards.GUNS, *cards.DISPENSERS, cards.TURRET], GREEN),
    **dict.fromkeys([cards.RADIO, cards.COMPUTER, cards.NITRO, cards.EXTINGUISHER], VIOLET),
    **dict.fromkeys(cards.CREW, PINK),
    **dict.fromkeys([cards.ARMOR, cards.REACTIVE], STEEL),
    **dict.fromkeys([cards.FIRE, cards.BLOW_THROUGH], RED),
    cards.NOTHING: GREY,
}


def icon(kind: str, x: float, y: float, size: float, colour: str = "") -> str:
    """Centred on (x, y). A sidearm has the gunner's."""
    kind = kind if kind in PATHS else cards.GUNNER
    path = (
        f'<path d="{PATHS[kind]}" fill="none" stroke="{colour or COLOURS[kind]}" stroke-width="1.8" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return placed(path, round(x - size / 2, 1), round(y - size / 2, 1), size / 24)
