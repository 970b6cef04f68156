"""The flags that the lab's commands share."""

from pathlib import Path
from typing import Annotated

import typer

from hardpoint.base.errors import InputError

MOST_BATTLES = 10**9
MOST_WORKERS = 1024
LAST = "last"  # what `--resume` is given for a run that was kept unasked


def _own_file(context: typer.Context, path: str | None) -> str | None:
    """`--resume last` names no file, and so reaches the run by way of the context."""
    context.meta[LAST] = path == LAST and not Path(LAST).is_file()
    return None if context.meta[LAST] else path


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
        help="The next entrant's: random, novice, veteran (the default), expert, ace, ace:200, ace:1.5s, "
        "a trained bot's file or module:Class.",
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
    typer.Option(
        metavar="FILE",
        callback=_own_file,
        help="Keep each battle in this file, and go on from those in it. "
        "With the word last, go on from this command's latest run.",
    ),
]
Report = Annotated[str | None, typer.Option(metavar="FILE", help="Write an HTML page with plots.")]
Csv = Annotated[str | None, typer.Option("--csv", metavar="FILE", help="Write a row for each battle.")]
Changes = Annotated[
    list[str] | None,
    typer.Option(
        "--change",
        metavar="KEY=VALUE",
        help="A setting, or a value that `what-if --list` shows, and what it becomes. Repeatable.",
    ),
]
AsGiven = Annotated[bool, typer.Option("--as-given", help="Play the forces as they are, whatever they cost.")]


def battles(help: str, most: int = MOST_BATTLES) -> object:
    return typer.Option("-n", "--battles", metavar="N", min=1, max=most, help=help)


def read_precision(text: str) -> float:
    from hardpoint.lab.simulation import COARSEST, FINEST

    try:
        precision = float(text.strip().removesuffix("%")) / (100 if text.strip().endswith("%") else 1)
    except ValueError:
        precision = 0.0
    if not FINEST <= precision <= COARSEST:
        raise InputError(f"--until takes {FINEST:.2%} to {COARSEST:.0%}, written as 1% or 0.01, not {text!r}")
    return precision
