"""Reading a game's files so that a faulty one costs only itself, and is named.

A pack with a mistake in it is the exception. It changes the stock rules, so nothing is played without it.
"""

import logging
import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import parse_typed
from hardpoint.base.files import MAX_TYPED_BYTES, read_bytes
from hardpoint.base.models import FileModel, folded, key_spelling
from hardpoint.engine.record import FORMAT as RECORD_FORMAT

_KEY = re.compile(rb"""(?:^|[{,])[^\w\n#]*+(\w++)["']?[ \t]*+[=:\]]""", re.MULTILINE)


def content_bytes(path: Path) -> bytes:
    """Opens nothing but an ordinary file: a pipe would wait for ever."""
    try:
        mode = path.stat().st_mode
    except OSError as error:
        cause = "is a link that cannot be followed" if os.path.islink(path) else "cannot be read"  # noqa: PTH114
        raise InputError(f"{path}: {cause}: {error.strerror}") from None
    if not stat.S_ISREG(mode):
        raise InputError(f"{path}: is {'a folder' if stat.S_ISDIR(mode) else 'not an ordinary file'}")
    return read_bytes(path, MAX_TYPED_BYTES)


def _outline(path: Path) -> tuple[bool, set[str]]:
    """Whether a file has a name of its own, and its keys, as far as they can be made out in a faulty one."""
    try:
        raw = content_bytes(path)
    except InputError:
        return False, set()
    try:
        data = parse_typed(raw, "")
    except InputError:
        raw = raw.replace(b"\0", b"").lower()  # keys are ASCII, whatever the encoding
        return b"name" in _KEY.findall(raw.partition(b"[")[0]), {key.decode() for key in _KEY.findall(raw)}
    keys = set() if data.get("format") == RECORD_FORMAT else set(map(key_spelling, data))
    return "name" in keys, keys


def stands_alone(path: Path) -> bool:
    """True for a file of one thing, which has a name of its own. A pack has names only in its lists."""
    return _outline(path)[0]


class Reading:
    """One reading of a game's content, and what had to be left out of it."""

    def __init__(self, user: Sequence[Path], pack: type[FileModel]) -> None:
        self.user = user
        self.left_out: list[str] = []  # each names its file and the cause
        self._sections = [key for key, field in pack.model_fields.items() if field.default == []]
        self._lost: dict[str, str] = {}  # the causes, by the ids that the files would have had

    def read(self, stock: Iterable[Path], add: Callable[[Path, dict[str, Any]], None]) -> None:
        for path in [*stock, *self.user]:
            with self.left_out_if_faulty(path):
                add(path, parse_typed(content_bytes(path), str(path)))

    @contextmanager
    def left_out_if_faulty(self, path: Path) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if path not in self.user:
                raise
            if self._is_pack(path):
                advice = "This pack may change the rules. Mend it, or move it out of its folder."
                raise InputError(f"{error}\n{advice}") from None
            self.note(str(error))
            if sum(folded(other.stem) == folded(path.stem) for other in self.user) == 1:
                self._lost[folded(path.stem)] = str(error)

    def _is_pack(self, path: Path) -> bool:
        named, keys = _outline(path)
        return not named and any(get_close_matches(key, keys, cutoff=0.79) for key in self._sections)

    def note(self, cause: str) -> None:
        if cause not in self.left_out:
            self.left_out.append(cause)
            _warn(cause)

    def is_lost(self, id: str) -> bool:
        return id in self._lost

    def refuse_if_lost(self, id: str) -> None:
        """A stock thing never stands in for the user's file of the same id."""
        if id in self._lost:
            raise InputError(self._lost[id])


@lru_cache(maxsize=256)
def _warn(cause: str) -> None:
    """Once for each cause. Unless the program sets up logging, it goes to stderr."""
    printable = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in cause)
    logging.getLogger("hardpoint").warning("Left out of the library: %s", printable)
