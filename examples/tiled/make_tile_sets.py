"""Draws the tile sets in this folder with the table's own art. Needs Playwright and Chromium."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from hardpoint.content.hex_maps import MapKey
from hardpoint.content.hex_maps.key import side_named
from hardpoint.content.hex_maps.tile_sets import Meaning, stock_tiles
from hardpoint.games.fire_and_steel.content.maps import KEY as FIRE_AND_STEEL
from hardpoint.games.frozen_thunder.content.maps import KEY as FROZEN_THUNDER
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import neighbour
from hardpoint.scene.draw import LIGHT, document, placed
from hardpoint.scene.hex_art import SUMMER, WINTER, Palette, landscape, ways
from hardpoint.scene.hex_shapes import filled, hexagon, region, spot, tag

HERE = Path(__file__).parent
WIDTH, HEIGHT, COLUMNS = 80, 70, 8


def picture(meaning: Meaning, palette: Palette) -> str:
    """The middle hex of a small map, centred on the origin."""
    ground = HexMap("Tile", 5, 5, meaning.get("terrain", "clear"))
    middle = ground.at(2, 2)
    x, y = spot(middle)
    for side in map(side_named, meaning.get("sides", "").split()):
        if "route" in meaning:
            ground.add_route(meaning["route"], [middle, neighbour(middle, side)])
        else:
            ground.add_border(meaning["border"], middle, side)
    if "terrain" in meaning:
        art = landscape(ground, palette)
    elif "level" in meaning:
        art = filled(hexagon(x, y), "#fff", 0.12 * int(meaning["level"])) + tag(meaning["level"], x, y + 20)
    elif "zone" in meaning:
        art = region([middle], LIGHT, 0.3, dashed=True)
    else:
        art = ways.waters(ground, palette) + ways.roads(ground, palette) + ways.crestlines(ground, palette)
    return f'<g clip-path="url(#hex)">{placed(art, -x, -y)}</g>'


def tile_set(key: MapKey, height: int) -> dict[str, object]:
    tiles = [
        {"id": id, "properties": [{"name": n, "type": "string", "value": v} for n, v in meaning.items()]}
        for id, meaning in enumerate(stock_tiles(key))
    ]
    return {
        "type": "tileset",
        "version": "1.8",
        "name": key.game_id,
        "image": f"{key.game_id}.png",
        "imagewidth": WIDTH * COLUMNS,
        "imageheight": height,
        "tilewidth": WIDTH,
        "tileheight": HEIGHT,
        "columns": COLUMNS,
        "tilecount": height // HEIGHT * COLUMNS,
        "margin": 0,
        "spacing": 0,
        "tiles": tiles,
    }


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for key, palette in ((FIRE_AND_STEEL, SUMMER), (FROZEN_THUNDER, WINTER)):
            tiles = stock_tiles(key)
            height = HEIGHT * -(-len(tiles) // COLUMNS)
            art = f'<clipPath id="hex"><path d="{hexagon()}"/></clipPath>'
            for id, meaning in enumerate(tiles):
                row, column = divmod(id, COLUMNS)
                art += placed(picture(meaning, palette), WIDTH * (column + 0.5), HEIGHT * (row + 0.5))
            page.set_viewport_size({"width": WIDTH * COLUMNS, "height": height})
            page.set_content(f'<body style="margin:0">{document(WIDTH * COLUMNS, height, art)}')
            page.screenshot(path=HERE / f"{key.game_id}.png", omit_background=True)
            (HERE / f"{key.game_id}.tsj").write_text(json.dumps(tile_set(key, height)) + "\n")


if __name__ == "__main__":
    main()
