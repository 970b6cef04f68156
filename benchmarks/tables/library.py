"""The library page, as the library grows.

The server's whole work for the first visit after a change. The designs are renamed copies of the stock ones.
"""

import gc
import json
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from benchmarks.timing import Plan, figure
from hardpoint.content.confinement import Confined
from hardpoint.content.sources import confined_to
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.registry import find_game
from hardpoint.server.encoding import encode
from hardpoint.workshop.pack_library import library_of
from hardpoint.workshop.work import copy_of, editor_of

SMALL, LARGE = 50, 500
HEADINGS = ["Game", f"{SMALL} designs, ms", f"{LARGE} designs, ms", "Times as long"]
MODELS = 5  # so that both libraries hold the same mixture


def seconds_to_list(game: AnyGame, designs: int) -> float:
    models = cycle([copy_of(game, unit.id) for unit in game.units()[:MODELS]])
    with tempfile.TemporaryDirectory() as folder, confined_to(Confined(Path(folder), designs, 10**9)):
        library = library_of(game)
        library.folder.mkdir()
        for number in range(designs):
            design = {key: value for key, value in next(models).items() if key != "id"}
            design["name"] = f"Design {number} {Path(folder).name}"  # so that nothing is cached
            (library.folder / f"design-{number}.json").write_text(json.dumps(design), encoding="utf-8")
        began = time.process_time()
        shelf = library.shelf()
        encode([shelf, editor_of(game, "unit").listed()])
        seconds = time.process_time() - began
    assert len(shelf) == designs and not any("error" in entry for entry in shelf)
    return seconds


def rows(plan: Plan) -> Iterator[list[str]]:
    for game in map(find_game, plan.games):
        seconds_to_list(game, MODELS)  # loads the content
        gc.freeze()  # as the server does once it has started
        small = sum(seconds_to_list(game, SMALL) for _ in range(3)) / 3
        large = seconds_to_list(game, LARGE)
        yield [game.id, figure(1000 * small), figure(1000 * large), figure(large / small)]
