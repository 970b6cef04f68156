"""Pictures for the home page and the set-up screen."""

from functools import cache
from math import ceil, sqrt

from hardpoint.content.hex_maps import build_map
from hardpoint.games.fire_and_steel.art.counter import SIZE, face
from hardpoint.games.fire_and_steel.content.catalogue import FireAndSteelCatalogue
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.content.maps import KEY
from hardpoint.games.fire_and_steel.play.model.counters import Counter
from hardpoint.games.fire_and_steel.scene.overlays import line_of_fire
from hardpoint.geometry.hexes import from_label
from hardpoint.scene.draw import LIGHT, document, placed, window
from hardpoint.scene.hex_art import SUMMER, map_art
from hardpoint.scene.hex_shapes import spot

PITCH = SIZE + 10
ON_THE_COVER = {  # a hex, and the counter, its team and its Damage
    "0706": ("gorsky", 0, 0),
    "0805": ("medved", 0, 1),
    "0907": ("excalibur", 0, 0),
    "1105": ("shrike", 0, 0),
    "1206": ("missile-team", 1, 0),
    "1305": ("butterfly", 1, 1),
    "1406": ("bricklayer", 1, 0),
}


def portrait(counters: list[Counter], team: int) -> str:
    """A lone counter shows both of its sides."""
    sides = range(len(counters[0].modes) if len(counters) == 1 else 1)
    faces = [face(counter, side, team) for counter in counters for side in sides]
    across = max(1, ceil(sqrt(len(faces))))
    art = [
        placed(one, (n % across + 0.5) * PITCH, (n // across + 0.5) * PITCH) for n, one in enumerate(faces)
    ]
    return document(across * PITCH, ceil(len(faces) / across) * PITCH, "".join(art))


@cache
def cover() -> str:
    stock = FireAndSteelCatalogue.stock()
    art = map_art(build_map(stock.maps["port-amber"], KEY), SUMMER)
    for hex, (key, team, damage) in ON_THE_COVER.items():
        counter = make_counter(stock.counter(key))
        art += placed(face(counter, 0, team, damage), *spot(from_label(hex)), 0.59)
    art += line_of_fire(spot(from_label("0907")), spot(from_label("1206")), LIGHT)
    return document(660, 220, window(art, 290, 265, 660, 220))
