"""Reading files within a limit, and writing files that are never left half done."""

import os
import re
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from hardpoint.base.errors import InputError

MAX_TYPED_BYTES = 2_000_000
MAX_RECORD_BYTES = 2_000_000_000  # more than the largest battle that can be set up makes in its most rounds
MAX_UNMARKED_BYTES = 64_000_000  # of a supposed record that does not begin as ours do
HEAD_BYTES = 1024
CHUNK_BYTES = 1 << 20
MARK = re.compile(rb'"format"\s*:\s*"hardpoint-')


def record_limit(head: bytes | bytearray) -> int:
    """So that a huge file of some other kind is refused by its first bytes."""
    return MAX_RECORD_BYTES if MARK.search(head, 0, HEAD_BYTES) else MAX_UNMARKED_BYTES


def past_limit(limit: int) -> str:
    return f"larger than the limit of {limit // 1_000_000:,} MB"


def read_bytes(path: str | PathLike[str], limit: int | Callable[[bytes], int]) -> bytes:
    """The `limit` may depend on how the file begins."""
    try:
        with Path(path).open("rb") as file:
            chunks = [file.read(HEAD_BYTES)]
            most = limit if isinstance(limit, int) else limit(chunks[0])
            size, read = os.fstat(file.fileno()).st_size, len(chunks[0])  # a pipe or a device has no size
            while max(size, read) <= most and (chunk := file.read(CHUNK_BYTES)):
                chunks.append(chunk)
                read += len(chunk)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"{path}: cannot be read: {cause_of(error)}") from None
    if max(size, read) > most:
        raise InputError(f"{path}: is {past_limit(most)}")
    return b"".join(chunks)


def write_record(path: str | PathLike[str], record: bytes) -> None:
    """Whatever is saved can be loaded."""
    if len(record) > (most := record_limit(record)):
        raise InputError(f"{path}: cannot be written: the record is {past_limit(most)}")
    write_atomically(path, record)


def read_head(path: Path) -> bytes:
    """Enough of a file to tell its format by."""
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)


def write_atomically(path: str | PathLike[str], content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: str | PathLike[str]) -> Iterator[BinaryIO]:
    with drafting(path) as draft, draft.open("wb") as file:
        yield file


@contextmanager
def drafting(path: str | PathLike[str], mode: int = 0o666) -> Iterator[Path]:
    """An empty file that then takes the place of `path`. Either the old one is left or the whole new one."""
    try:
        target = Path(os.path.realpath(path))
        draft = target.parent / f".hardpoint-{secrets.token_hex(6)}.tmp"
        draft.touch(mode, exist_ok=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"{path}: cannot be written: {cause_of(error)}") from None
    try:
        yield draft
        _sync(draft, os.O_RDWR)
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
        with suppress(OSError):  # Windows cannot open a folder
            _sync(target.parent, os.O_RDONLY)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {cause_of(error)}") from None
    finally:
        draft.unlink(missing_ok=True)


def _sync(path: Path, access: int) -> None:
    descriptor = os.open(path, access)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
            import fcntl

            with suppress(OSError):  # network drives lack it
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def cause_of(error: Exception) -> object:
    return getattr(error, "strerror", None) or error
