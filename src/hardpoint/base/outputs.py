"""What may be written where. An output replaces only an empty file, or one of its own kind."""

import os
import re
import tempfile
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import read_table
from hardpoint.base.files import cause_of, read_head

PathName = str | PathLike[str]

# Each promises a format. Any other ending, such as .bak or .txt, is the user's own affair.
SUFFIXES = re.compile(
    r"\.(toml|jsonl?|tm[jx]|ts[jx]|xml|ya?ml|py|md|html?|csv|xlsx?|ods|docx?|pdf|svg|png|jpe?g|gif|webp"
    r"|zip|tar|t?gz|db|sqlite3?|parquet)"
)
# These may be empty or missing while a server runs, so only their names can tell.
SERVERS_OWN = re.compile(r".*\.sqlite3-(wal|shm|journal)|server\.lock|server-address|host\.key")


@dataclass(frozen=True)
class Kind:
    name: str  # as in "it is not a PDF"
    suffixes: tuple[str, ...]  # the usual one first
    is_in: Callable[[Path], bool]  # whether a file that is not empty holds this kind


def starts_with(pattern: bytes) -> Callable[[Path], bool]:
    return lambda path: re.match(rb"(?is)(\xef\xbb\xbf)?\s*" + pattern, read_head(path)) is not None


def table_in(path: Path) -> dict[str, Any]:
    """Empty unless the file is TOML or JSON."""
    try:
        return read_table(path)
    except InputError:
        return {}


def check_outputs(outputs: Iterable[tuple[PathName | None, Kind]], inputs: Collection[PathName] = ()) -> None:
    """Refuses any output that would cost the user a file, or cannot be written. Call it before the work."""
    taken: set[str] = set()
    for path, kind in outputs:
        if path is None:
            continue
        try:
            target = Path(os.path.realpath(path))
            if str(target).casefold() in taken:  # many disks ignore letter case
                raise InputError(f"{path}: is named twice, and would be overwritten")
            taken.add(str(target).casefold())
            if any(_same_file(target, source) for source in inputs):
                raise InputError(f"{path}: is one of this command's inputs, and would be overwritten")
            _check_file(path, target, kind)
            _check_name(path, target, kind)
            tempfile.TemporaryFile(dir=target.parent).close()
        except InputError:
            raise
        except (OSError, ValueError, TypeError) as error:
            raise InputError(f"{path}: cannot be written: {cause_of(error)}") from None


def _same_file(target: Path, source: PathName) -> bool:
    try:
        return target == Path(os.path.realpath(source)) or target.samefile(source)
    except (OSError, ValueError):
        return False


def _check_file(path: PathName, target: Path, kind: Kind) -> None:
    if not Path(path).exists():
        return
    if not Path(path).is_file():
        raise InputError(f"{path or repr(path)}: cannot be written: it is not a file")
    if target.stat().st_size and not kind.is_in(target):
        raise InputError(f"{path}: is not {kind.name}, and would be overwritten. Name another file")
    if not os.access(target, os.W_OK):
        raise InputError(f"{path}: cannot be written: it is read-only")


def _check_name(path: PathName, target: Path, kind: Kind) -> None:
    for spelling in (Path(path), target):
        suffix = spelling.suffix.lower()
        if SERVERS_OWN.fullmatch(spelling.name.lower()):
            raise InputError(f"{path}: the server keeps its own files under such names. Name another file")
        if SUFFIXES.fullmatch(suffix) and suffix not in kind.suffixes:
            raise InputError(
                f"{path}: would hold {kind.name}, not {suffix}. Give a name that ends in {kind.suffixes[0]}"
            )
