"""The flags that `sim`, `rank`, `optimize` and `what-if` share."""

from typing import Annotated

import typer

MOST_BATTLES = 10**9
MOST_WORKERS = 1024

Scenario = Annotated[str | None, typer.Option(metavar="S", help="A stock id, or a scenario file.")]
Forces = Annotated[
    list[str] | None,
    typer.Option("--force", metavar="F", help="The next entrant's force: a stock id, or a file."),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="B",
        help="The next entrant's: random, veteran (the default), ace, ace:200, ace:1.5s or module:Class.",
    ),
]
OneBot = Annotated[str, typer.Option("--bot", metavar="B", help="The bot that plays every seat.")]
Seed = Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same output.")]
Workers = Annotated[
    int | None, typer.Option(metavar="K", min=1, max=MOST_WORKERS, help="The default is one a core.")
]
ClusterAddress = Annotated[
    str | None,
    typer.Option("--cluster", metavar="ADDRESS", help="Play on the Dask scheduler at tcp://HOST:PORT."),
]
Resume = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="Keep each battle in this file, and go on from those already in it."),
]
Report = Annotated[str | None, typer.Option(metavar="FILE", help="Write an HTML page with plots.")]
Csv = Annotated[str | None, typer.Option("--csv", metavar="FILE", help="Write a row for each battle.")]


def battles(help: str, most: int = MOST_BATTLES) -> object:
    return typer.Option("-n", "--battles", metavar="N", min=1, max=most, help=help)
