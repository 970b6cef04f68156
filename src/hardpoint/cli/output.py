"""Setting up the terminal, and printing tables and JSON. No text is ever read as markup."""

import codecs
import io
import json
import logging
import shutil
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from hardpoint.base.terminal import PlainFormatter, plain

UNLIMITED_WIDTH = 1000
STAND_INS = {"−": "-", "–": "-", "—": "-", "×": "x", "→": "->", "≥": ">=", "≤": "<=", "’": "'", "″": '"'}


def allow_any_encoding() -> None:
    """A legacy code page, such as a pipe has on Windows, lacks our minus sign."""
    codecs.register_error("stand-ins", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-ins")


def log_plainly() -> None:
    """Warnings quote files too."""
    if logging.lastResort is not None:
        logging.lastResort.setFormatter(PlainFormatter())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    escape = letter.encode("ascii", "backslashreplace").decode()  # "?" would make two names look alike
    return STAND_INS.get(letter, escape), error.start + 1


def say_json(data: object) -> None:
    print(json.dumps(data))


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]], right: Collection[str] = ()) -> None:
    """On a terminal the last column wraps. In a pipe each row is one line."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = [[plain(str(cell).replace("\n", " ")) for cell in row] for row in rows]
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        justify: Literal["left", "right"] = "right" if heading in right else "left"
        table.add_column(Text(plain(heading)), justify=justify, overflow="fold")
    for column in table.columns[:-1]:
        column.no_wrap = True
    for row in cells:
        table.add_row(*map(Text, row))
    unwrapped = sum(max(map(len, column)) + 2 for column in list(zip(headings, *cells, strict=True))[:-1])
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else UNLIMITED_WIDTH
    console = Console(width=max(width, unwrapped + 20))  # too narrow a table would lose columns
    with console.capture() as drawn:
        console.print(table)
    print("\n".join(line.rstrip() for line in drawn.get().splitlines()))
