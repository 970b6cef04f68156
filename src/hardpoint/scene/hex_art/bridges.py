"""Where routes cross water, and how that looks on the board."""

from collections.abc import Iterator, Sequence

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.draw import placed
from hardpoint.scene.hex_art.strokes import midway
from hardpoint.scene.hex_shapes import Point, coordinates, spot, stroked

BUTT = "999 0"  # dashes that leave a line whole, with square ends
STONE, PARAPET = "#cfcabd", "#20262f"


def is_wet(ground: HexMap, hex: int) -> bool:
    return ground.terrain[hex] == "water" or ("river" in ground.routes and ground.routes["river"][hex] > 0)


def _ways(ground: HexMap, members: Sequence[int]) -> Iterator[tuple[int, str, int]]:
    for kind, sides in ground.routes.items():
        if kind != "river":
            yield from ((hex, kind, sides[hex]) for hex in members if sides[hex])


def spans(ground: HexMap, members: Sequence[int]) -> list[tuple[int, str, int]]:
    """Each hex where a route is over a lake or a river, with the route's kind and its sides."""
    return [way for way in _ways(ground, members) if is_wet(ground, way[0])]


def stream_crossings(ground: HexMap, members: Sequence[int]) -> list[tuple[int, int]]:
    """Each hex and side at which a route meets a stream. A bridge has two, one on either bank."""
    stream = ground.border("stream")
    ways = _ways(ground, members)
    return [(hex, side) for hex, _, sides in ways for side in range(6) if (sides & stream[hex]) >> side & 1]


def _toward(hex: int, side: int, share: float = 1) -> Point:
    """So much of the way from a hex's centre to the middle of a side."""
    (x, y), (ex, ey) = spot(hex), midway(spot(hex), spot(hexes.neighbour(hex, side)))
    return x + (ex - x) * share, y + (ey - y) * share


def bridges(ground: HexMap) -> str:
    """A stone deck with a shadow, and an abutment wherever it meets the land."""
    decks, landings = [], []
    for hex, _, sides in spans(ground, ground.hexes):
        exits = [side for side in range(6) if sides >> side & 1]
        first, *others = (_toward(hex, side) for side in exits)
        decks += [f"M{coordinates([first])}Q{coordinates([spot(hex), end])}" for end in others or [spot(hex)]]
        landings += [(hex, side, 0.95) for side in exits if not is_wet(ground, hexes.neighbour(hex, side))]
    for hex, side in stream_crossings(ground, ground.hexes):
        decks.append(f"M{coordinates([_toward(hex, side, 1.02), _toward(hex, side, 0.62)])}")
        landings.append((hex, side, 0.62))
    if not decks:
        return ""
    deck = "".join(decks)
    piers = "".join(
        f"M{coordinates([_toward(hex, side, at - 0.08), _toward(hex, side, at + 0.08)])}"
        for hex, side, at in landings
    )
    return (
        placed(stroked(deck, PARAPET, 28, 0.3, BUTT), 2, 4)
        + stroked(piers, PARAPET, 35, dashes=BUTT)
        + stroked(deck, PARAPET, 28, dashes=BUTT)
        + stroked(deck, STONE, 24, dashes=BUTT)
    )
