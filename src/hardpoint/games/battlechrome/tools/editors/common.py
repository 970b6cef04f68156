"""What the card editors share: a picture, numbers by kind of weapon, and a duel to try one in."""

from collections.abc import Sequence
from functools import cache

from hardpoint.base.json_types import Json
from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.own_pictures import MOST_IMAGE_BYTES, MOST_PATH_CHARACTERS, is_image
from hardpoint.plugin.widgets.edits import Edit, Path, put
from hardpoint.plugin.widgets.parts import Button, Group, Number, Part, Text, Tile, Tiles, Upload
from hardpoint.scene import draw

PIXELS = 256  # 300 to the inch on a printed card
ACCENT = "#ffd45e"


@cache
def _icon(name: str) -> str:
    return draw.document(64, 64, draw.tinted(art.icon(name), ACCENT))


@cache
def _landscape(name: str) -> str:
    return draw.document(200, 140, draw.window(art.landscape(name), 0, 70, 200, 140))


def pictures(design: Json, landscapes: bool = False) -> list[Part]:
    """An own picture takes the place of an icon, and stands on a landscape."""
    own, chosen = design.get("picture", ""), design.get("art", "plain" if landscapes else "gear")
    names, drawn = (art.LANDSCAPES, _landscape) if landscapes else (art.ICONS, _icon)
    op, shown = ("set", chosen) if landscapes else ("icon", None if own else chosen)
    tiles = [
        Tile(f"Picture: {name}", drawn(name), Edit(op, ("art",), name), name, chosen=name == shown)
        for name in names
    ]
    upload = Upload("Upload a picture", put("picture"), PIXELS, MOST_IMAGE_BYTES)
    remove = [Button("Remove it", Edit("set", ("picture",)))] * bool(own)
    parts: list[Part] = [Group("", [upload, *remove], columns=0)]
    if not is_image(own):
        note = "SVG path data, such as M0 0H9L4 9Z"
        parts.append(Text("Or a shape", own, put("picture"), MOST_PATH_CHARACTERS, note, settles=True))
    stock = Group(
        "Landscape" if landscapes else "Stock pictures", [Tiles(tiles, "card" if landscapes else "chip")]
    )
    return [Group("Your own picture", parts), stock]


def choose_icon(design: Json, edit: Edit) -> None:
    design["art"] = edit.value
    design.pop("picture", None)


def by_kind(title: str, note: str, table: Json, path: Path, kinds: Sequence[str], low: int = 0) -> Group:
    """A kind that is left empty takes the number for all."""
    usual = str(table.get("all", 0))
    numbers = [
        Number(str(kind).capitalize(), table.get(kind), put(*path, str(kind)), low, 99, blank=usual)
        for kind in ["all", *kinds]
    ]
    return Group(title, numbers, note, columns=0)


def duel(name: str, hand: Sequence[str] = (), ground: str | None = None) -> Json:
    """A short line, with the first pilot holding `hand` and standing on `ground`."""
    content = catalogue()
    terrain = [spec.name for spec in content.terrain.values() if spec.name != ground][:4]
    terrain[1:2] = [ground] if ground else terrain[1:2]
    pilots = [{"place": 1, "hand": list(hand)}, {"place": 3}]
    return {
        "name": f"Trying {name}"[:60],
        "forces": content.scenarios[content.scenarios.first()].forces,
        "opening": {"terrain": terrain, "pilots": pilots},
    }
