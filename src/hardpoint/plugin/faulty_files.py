"""One faulty design in the user's folder is left out, with a warning, so that it cannot stop the game.

A faulty pack is an error all the same: it may replace stock cards, and play would differ without it.
"""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from hardpoint.engine.errors import InputError
from hardpoint.engine.files import MAX_TYPED_BYTES, read_bytes
from hardpoint.engine.models import key_spelling
from hardpoint.engine.typed_text import read_table

_NAME_KEY = re.compile(r"""^[ \t{]*["']?name["']?[ \t]*[=:]""", re.IGNORECASE | re.MULTILINE)


def stands_alone(path: Path) -> bool:
    """True for a file of one thing, which has a name of its own. A pack has names only in its lists."""
    try:
        return "name" in map(key_spelling, read_table(path))
    except InputError:
        pass
    try:
        text = read_bytes(path, MAX_TYPED_BYTES).decode("ascii", "ignore").replace("\0", "")
    except InputError:
        return False
    return _NAME_KEY.search(text.partition("[")[0]) is not None


@contextmanager
def left_out_if_faulty(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if not stands_alone(path):
            raise
        _warn(str(error))


def usable(ids: Iterable[str], look_up: Callable[[str], object]) -> list[str]:
    """The ids of the units whose parts can all be found."""
    found = []
    for id in ids:
        try:
            look_up(id)
        except InputError as error:
            _warn(str(error))
        else:
            found.append(id)
    return found


@lru_cache(maxsize=256)
def _warn(cause: str) -> None:
    """Once for each cause. Unless the program sets up logging, it goes to stderr."""
    printable = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in cause)
    logging.getLogger("hardpoint").warning("Left out of the library: %s", printable)
