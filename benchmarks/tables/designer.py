"""A designer's answer to one edit.

The server's whole work, from the request's content to the reply's text. The hull is the largest that
Frozen Thunder allows, and the edit paints one of its cells with a beam.
"""

import gc
import time
from collections.abc import Iterator
from statistics import median, quantiles

from benchmarks.timing import Plan, figure
from hardpoint.base.json_types import Json
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.server.encoding import encode
from hardpoint.workshop.work import copy_of, work

HEADINGS = ["Design", "Median, ms", "95th percentile, ms", "Slowest, ms"]
PAINTED = "frozen-thunder"
HULL = {"CK": 17, "GD": 17, "BM": 24, "ML": 8, "SH4": 25, "AR4": 70}  # from the middle outward


def distance(cell: tuple[int, int]) -> int:
    q, r = cell
    return q * q + q * r + r * r


CELLS = [
    f"hull {q},{r}" for q, r in sorted(((q, r) for q in range(-9, 10) for r in range(-9, 10)), key=distance)
]
SHELVES = {"CK": "Core", "GD": "Core", "BM": "Energy", "ML": "Ordnance", "SH4": "Defence", "AR4": "Defence"}


def brush(code: str) -> Json:
    return {"shelf": SHELVES[code], f"brush.{SHELVES[code]}": code}


def largest_hull() -> Json:
    design, painted = {"name": "Leviathan", "hull": "CK"}, 0
    for code, number in HULL.items():
        stroke = Edit("paint", value=CELLS[painted : painted + number])
        design = work(find_game(PAINTED), design, brush(code), {}, stroke)["design"]
        painted += number
    return design


def timed(name: str, game: str, design: Json, view: Json, edits: list[Edit], seconds: float) -> list[str]:
    """Each edit differs from the last, so that no cached picture flatters the figure."""
    work(find_game(game), design, view, {})  # loads the content
    times: list[float] = []
    while sum(times) < seconds or len(times) < 2:
        began = time.process_time()
        encode(work(find_game(game), design, view, {}, edits[len(times) % len(edits)]))
        times.append(time.process_time() - began)
    figures = median(times), quantiles(times, n=20, method="inclusive")[-1], max(times)
    return [name, *(figure(1000 * seconds) for seconds in figures)]


def rows(plan: Plan) -> Iterator[list[str]]:
    gc.freeze()  # as the server does once it has started
    if PAINTED in plan.games:
        hull, cells = largest_hull(), CELLS[: sum(HULL.values())]
        strokes = [Edit("paint", value=[cell]) for cell in cells]
        yield timed("161-cell hull", PAINTED, hull, brush("BM"), strokes, plan.seconds)
        force = {"name": "Force", "units": [{"unit": hull}, {"unit": "badger", "count": 3}]}
        view = {**brush("BM"), "open": "unit"}
        yield timed("161-cell hull, in a force", PAINTED, force, view, strokes, plan.seconds)
    renamings = [Edit("set", ("name",), f"Design {number}") for number in range(1000)]
    for game in plan.games:
        if game != PAINTED:
            dearest = max(find_game(game).units(), key=lambda unit: unit.cost)
            design = copy_of(find_game(game), dearest.id)
            yield timed(f"{game}: {dearest.name}", game, design, {}, renamings, plan.seconds / 3)
