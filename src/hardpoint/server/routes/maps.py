"""The map editor. The page holds the chart and paints on it; these draw it, reshape it and look across it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.geometry import hexes
from hardpoint.plugin.map_editor import pictures, reshaping
from hardpoint.plugin.map_editor.chart import Chart, chart_of, check, ground_of, in_reading_order
from hardpoint.plugin.map_editor.editor import MapEditor
from hardpoint.server.routes.access import Author, Body, game_in_path, router
from hardpoint.workshop.work import editor_of

routes = router("page")

SURVEYED = 15  # hexes round the viewer, of which a probe shows all that are hidden

Growth = Annotated[int, Field(gt=-hexes.MOST, lt=hexes.MOST)]
ChunkNumber = Annotated[int, Field(ge=0, le=hexes.MOST // pictures.CHUNK)]
HexNumber = Annotated[int, Field(ge=0, description="Counting from 0, row by row.")]


class TypedMap(Body):
    design: Json


class SentChart(Chart):
    """A chart in a request."""


class Charted(Body):
    chart: SentChart


class PaintedMap(TypedMap, Charted):
    pass


class ChunkPlace(Body):
    across: ChunkNumber
    down: ChunkNumber


class Chunks(Charted):
    chunks: list[ChunkPlace] = Field(max_length=12)


class Resizing(Charted):
    north: Growth = 0
    east: Growth = 0
    south: Growth = 0
    west: Growth = 0


class Turning(Charted):
    axis: reshaping.Axis


class Generating(Charted):
    recipe: str
    seed: int = Field(ge=0, lt=2**53)


class Probing(Charted):
    viewer: str
    start: HexNumber
    end: HexNumber


class MapKit(TypedDict):
    brushes: list[pictures.Brush]
    recipes: list[str]
    viewers: Sequence[str]
    chunk: int
    reach: int


class Probed(TypedDict):
    clear: bool
    words: str
    range: int
    causes: list[int]
    hidden: list[int]


def _editor(game_id: str) -> MapEditor:
    editor = editor_of(game_in_path(game_id), MapEditor.kind)
    if not isinstance(editor, MapEditor):
        raise InputError(f"{editor.game.name} has no hex maps")
    return editor


@routes.get("/games/{game_id}/maps/kit")
def describe_map_kit(game_id: str, author: Author) -> MapKit:
    editor = _editor(game_id)
    return {
        "brushes": list(pictures.brushes(editor.key, editor.palette)),
        "recipes": [recipe.name for recipe in editor.recipes],
        "viewers": editor.viewers,
        "chunk": pictures.CHUNK,
        "reach": pictures.REACH,
    }


@routes.post("/games/{game_id}/maps/chart")
def chart_map(game_id: str, body: TypedMap, author: Author) -> Chart:
    return _editor(game_id).chart(body.design)


@routes.post("/games/{game_id}/maps/design")
def write_map(game_id: str, body: PaintedMap, author: Author) -> dict[Literal["design"], Json]:
    return {"design": _editor(game_id).painted(body.design, body.chart)}


@routes.post("/games/{game_id}/maps/art")
def draw_chunks(game_id: str, body: Chunks, author: Author) -> list[str]:
    editor = _editor(game_id)
    check(body.chart, editor.key)
    return [
        pictures.chunk_art(body.chart, editor.key, editor.palette, at.across, at.down) for at in body.chunks
    ]


@routes.post("/games/{game_id}/maps/resize")
def resize_map(game_id: str, body: Resizing, author: Author) -> Chart:
    key = _editor(game_id).key
    edges = body.north, body.east, body.south, body.west
    return chart_of(reshaping.resized(ground_of(body.chart, key), key.plain, *edges), key)


@routes.post("/games/{game_id}/maps/flip")
def flip_map(game_id: str, body: Turning, author: Author) -> Chart:
    key = _editor(game_id).key
    return chart_of(reshaping.flipped(ground_of(body.chart, key), key.plain, body.axis), key)


@routes.post("/games/{game_id}/maps/mirror")
def mirror_map(game_id: str, body: Turning, author: Author) -> Chart:
    key = _editor(game_id).key
    return chart_of(reshaping.mirrored(ground_of(body.chart, key), key.plain, body.axis), key)


@routes.post("/games/{game_id}/maps/generate")
def generate_map(game_id: str, body: Generating, author: Author) -> Chart:
    editor = _editor(game_id)
    return chart_of(editor.generated(ground_of(body.chart, editor.key), body.recipe, body.seed), editor.key)


@routes.post("/games/{game_id}/maps/sight")
def probe_sight(game_id: str, body: Probing, author: Author) -> Probed:
    editor = _editor(game_id)
    ground = ground_of(body.chart, editor.key)
    order = in_reading_order(ground)
    if body.viewer not in editor.viewers:
        raise unknown("viewer", body.viewer, editor.viewers)
    if max(body.start, body.end) >= len(order):
        raise InputError(f"The map has only {len(order)} hexes.")
    numbers = {hex: number for number, hex in enumerate(order)}
    start, end, look = order[body.start], order[body.end], editor.sight(ground, body.viewer)
    seen = look(start, end)
    around = [hex for hex in hexes.disc(start, SURVEYED) if hex in numbers]
    return {
        "clear": seen.clear,
        "words": seen.words,
        "range": hexes.distance(start, end),
        "causes": [numbers[hex] for hex in seen.causes],
        "hidden": [numbers[hex] for hex in around if not look(start, hex).clear],
    }
