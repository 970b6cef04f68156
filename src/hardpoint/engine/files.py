"""Reading files within a limit, and writing files that are never left half done."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from hardpoint.engine.errors import InputError

MAX_TYPED_BYTES = 2_000_000
MAX_RECORD_BYTES = 64_000_000


def read_bytes(path: str | PathLike[str], limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            raw = file.read(limit + 1)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"{path}: cannot be read: {_cause(error)}") from None
    if len(raw) > limit:
        raise InputError(f"{path}: is larger than the limit of {limit // 1_000_000} MB")
    return raw


def write_atomically(path: str | PathLike[str], content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: str | PathLike[str]) -> Iterator[BinaryIO]:
    """Leave either the old file or the whole new one, whatever happens."""
    try:
        target = Path(os.path.realpath(path))
        draft = target.parent / f".hardpoint-{secrets.token_hex(6)}.tmp"
        file = draft.open("xb")
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"{path}: cannot be written: {_cause(error)}") from None
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {_cause(error)}") from None
    finally:
        draft.unlink(missing_ok=True)


def _cause(error: Exception) -> object:
    return getattr(error, "strerror", None) or error
