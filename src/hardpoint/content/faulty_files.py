"""What had to be left out of a game's content, and what can be made out in a file that cannot be read."""

import logging
import os
import re
import stat
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.files import MAX_TYPED_BYTES, read_bytes
from hardpoint.base.models import folded
from hardpoint.content.references import Found
from hardpoint.content.sources import id_of

_KEY = re.compile(r"""(?:^|[{,])[^\w\n#]*+(\w++)["']?[ \t]*+[=:\]][ \t]*+["']?([^"'\n,\[{]*+)""", re.M | re.A)
_FIRST_TABLE = re.compile(r"^[ \t]*+\[|\[\s*+\{", re.MULTILINE)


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


def outline(path: Path) -> dict[str, Any]:
    """The keys of a file that does not parse. An `id` or a `name` counts only before its first table."""
    text = ""
    with suppress(InputError):
        text = content_bytes(path).replace(b"\0", b"").decode(errors="replace").lower()
    keys = {key: None for key, _ in _KEY.findall(text) if key not in ("id", "name")}
    return keys | dict(_KEY.findall(_FIRST_TABLE.split(text, maxsplit=1)[0])[::-1])


class Faults:
    def __init__(self, quiet: bool = False) -> None:
        self._quiet = quiet  # for content other than the library as it stands
        self.causes: list[str] = []  # each names its file
        self.lost: dict[str, str] = {}  # the causes, by the ids that the files would have had

    def note(self, cause: str) -> None:
        if cause not in self.causes:
            self.causes.append(cause)
            if not self._quiet:
                _warn(cause)

    def refuse_if_lost(self, name: str, found: Found[Any] | None) -> None:
        """Nothing stands in for a faulty file of the user's, but another file of the very same name."""
        cause = self.lost.get(id_of(name))
        if cause and not (found and found.is_own_file and folded(name) in found.names):
            raise InputError(cause)


@lru_cache(maxsize=256)
def _warn(cause: str) -> None:
    """Once for each cause. Unless the program sets up logging, it goes to stderr."""
    printable = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in cause)
    logging.getLogger("hardpoint").warning("Left out of the library: %s", printable)
