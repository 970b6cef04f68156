"""Write schemas/ afresh from the games' models."""

import shutil
from pathlib import Path

from hardpoint.bundles import bundle_file
from hardpoint.plugin.registry import find_game, game_ids
from hardpoint.workshop.schemas import kinds_of_file, schema_text

FOLDER = Path(__file__).parent.parent / "schemas"

if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    for game in map(find_game, game_ids()):
        (FOLDER / game.id).mkdir(parents=True)
        for kind in kinds_of_file(game):
            text = schema_text(game, kind)
            (FOLDER / game.id / f"{kind}.json").write_text(text, encoding="utf-8", newline="\n")
    (FOLDER / "bundle.json").write_text(bundle_file.schema_text(), encoding="utf-8", newline="\n")
