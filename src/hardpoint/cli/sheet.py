"""`hardpoint sheet`"""

from pathlib import Path
from typing import Annotated

import typer

from hardpoint.base.terminal import say
from hardpoint.cli.flags import AsJson, GameId, Settings, read_settings
from hardpoint.cli.output import say_json


def sheet(
    game: GameId,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="Where to write it.")],
    units: Annotated[
        list[str] | None, typer.Argument(metavar="UNIT...", help="Stock ids, or unit or force files.")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    extras: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="EXTRA",
            help="`reference`, a deck, blanks..., or `all`. Give no unit to see a game's list. Repeatable.",
        ),
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="A scenario, to print as a briefing with its map.")
    ] = None,
    hex_map: Annotated[
        str | None, typer.Option("--map", metavar="MAP", help="A hex map's id or file, to tile over pages.")
    ] = None,
    hex_size: Annotated[
        float | None, typer.Option(metavar="MM", help="A map hex's width across the flats. By default 25.4.")
    ] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Print cards, sheets, maps, briefings and rules as a PDF."""
    from hardpoint.base.english import count
    from hardpoint.base.files import write_atomically
    from hardpoint.base.outputs import check_outputs
    from hardpoint.cli.file_kinds import PDF
    from hardpoint.plugin.printer import HEX_SIZE, PrintJob
    from hardpoint.plugin.registry import find_game
    from hardpoint.sheets.binding import pages_for, paper_named

    chosen = find_game(game)
    wanted = [name for given in extras or () for name in given.split(",")]
    size = HEX_SIZE if hex_size is None else hex_size
    job = PrintJob(
        paper_named(paper), units or (), wanted, hex_map, size, read_settings(settings), scenario=scenario
    )
    pages = pages_for(chosen, job)
    check_outputs([(output, PDF)])

    from hardpoint.sheets.pdf import as_pdf

    write_atomically(output, as_pdf(pages, chosen.name))
    if as_json:
        say_json({"file": str(output), "paper": job.paper.name, "pages": len(pages)})
    else:
        say(f"{output}: {count(len(pages), 'page')}, {job.paper.name}")
