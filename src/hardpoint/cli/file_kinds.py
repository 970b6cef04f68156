"""The kinds of file that the commands write."""

from collections.abc import Sequence
from pathlib import Path

from hardpoint.base.outputs import Kind, starts_with, table_in
from hardpoint.content.sources import BUNDLE_FORMAT, content_folder
from hardpoint.plugin.registry import find_game

PDF = Kind("a PDF", (".pdf",), starts_with(rb"%PDF-"))
REPORT = Kind("an HTML page", (".html", ".htm"), starts_with(rb"<(!doctype )?html"))
PLOT = Kind("an SVG picture", (".svg",), starts_with(rb"(<[?!][^>]*>\s*)*<svg"))
ROWS = Kind("a CSV file of battles", (".csv",), starts_with(rb"\W?battle\W+seed\W+winners"))
EVENTS = Kind("a CSV file of events", (".csv",), starts_with(rb"\W?battle\W+round\W+kind"))
PARQUET = Kind("a Parquet file", (".parquet",), starts_with(rb"PAR1"))
BUNDLE = Kind("a bundle", (".toml",), lambda path: table_in(path).get("format") == BUNDLE_FORMAT)
RUN_START = rb'\{\s*"format":\s*"hardpoint-run"'
RUN = Kind("a file that --resume made", (".run", ".jsonl", ".json"), starts_with(RUN_START))


def found_design(game_id: str, name: str) -> Kind:
    """A design that the user wrote, or has renamed, is no longer the search's to replace."""

    def is_in(path: Path) -> bool:
        design = table_in(path)
        return (design.get("game"), design.get("name")) == (game_id, name)

    return Kind(f"a design that `optimize {game_id}` wrote", (".toml", ".json"), is_in)


def files_behind(game_id: str, names: Sequence[str] | None) -> list[Path]:
    """The files that paths, and ids in the user's library, may stand for. With None, the whole library."""
    content = find_game(game_id).catalogue.current()
    if names is None:
        return list(content_folder(game_id).glob("*"))
    found = (content.ids.found(content.ids.thing(name)) for name in names)
    return [*map(Path, names), *(each.file for each in found if each and each.file)]
