"""Sheets, as a PDF."""

import threading
from collections.abc import Callable
from typing import Literal

from fastapi import Response
from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.json_types import Json
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.printer import HEX_SIZE, HEX_SIZES, PrintJob
from hardpoint.scene.paper.page import Page
from hardpoint.server.refusals import TooFast
from hardpoint.server.routes.access import Author, Body, file_of, game_in_path, router
from hardpoint.sheets.binding import MOST_UNITS, extras_of, pages_for, paper_named, printer_of

routes = router("page")
_places_in_line = threading.BoundedSemaphore(4)
_printing = threading.Lock()  # one at a time, so that battles keep their share of the processor


class Sheets(Body):
    forces: list[str | Json] = Field([], max_length=MOST_UNITS)
    extras: list[str] = Field([], max_length=20)
    scenario: str | Json | None = None
    map: str | Json | None = None
    hex_size: float = HEX_SIZE
    paper: str = "a4"
    settings: Json = {}


class PrintOffer(TypedDict):
    unit_sheets: str
    most_units: int
    extras: list[dict[Literal["id", "title"], str]]
    settings: list[str]
    scenarios: dict[str, str]
    maps: dict[str, str]
    hex_size: dict[Literal["default", "minimum", "maximum"], float]


@routes.get("/games/{game_id}/sheets")
def describe_sheets(game_id: str, author: Author) -> PrintOffer:
    game = game_in_path(game_id)
    printer = printer_of(game)
    return {
        "unit_sheets": printer.unit_sheets,
        "most_units": MOST_UNITS,
        "extras": [{"id": id, "title": title} for id, title in extras_of(game).items()],
        "settings": list(printer.settings),
        "scenarios": {listing.id: listing.name for listing in game.scenarios()},
        "maps": printer.maps(),
        "hex_size": {"default": HEX_SIZE, "minimum": HEX_SIZES[0], "maximum": HEX_SIZES[1]},
    }


@routes.post("/games/{game_id}/sheets", **file_of("application/pdf"))
def print_sheets(game_id: str, body: Sheets, author: Author) -> Response:
    game, paper = game_in_path(game_id), paper_named(body.paper)
    job = PrintJob(
        paper,
        body.forces,
        body.extras,
        body.map,
        body.hex_size,
        body.settings,
        allow_paths=False,
        scenario=body.scenario,
    )
    return pdf_reply(game, lambda: pages_for(game, job))


def pdf_reply(game: AnyGame, pages: Callable[[], list[Page]]) -> Response:
    from hardpoint.sheets.pdf import as_pdf

    if not _places_in_line.acquire(blocking=False):
        raise TooFast("Other sheets are still being made. Try again in a moment.")
    try:
        with _printing:
            content = as_pdf(pages(), game.name)
    finally:
        _places_in_line.release()
    naming = {"Content-Disposition": f'attachment; filename="{game.id}.pdf"'}
    return Response(content, media_type="application/pdf", headers=naming)
