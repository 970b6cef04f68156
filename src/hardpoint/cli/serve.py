"""`hardpoint serve`"""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="0 takes any free port.")] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="Where battles are kept.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where guests reach it, behind a proxy.")
    ] = None,
) -> None:
    """Start the table, to play in a browser."""
    from hardpoint.server import run

    run.serve(host, port, data, not no_browser, public_url)
