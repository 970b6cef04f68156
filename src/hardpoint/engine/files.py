"""Reading the files that people type, and writing files that are never left half done."""

import codecs
import json
import os
import secrets
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

from hardpoint.engine import typed_text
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


def decode(raw: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16, with or without a mark, else Windows-1252."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    elif b"\0" in raw[:2]:
        text = raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le", errors="replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str, where: str, as_json: bool, **json_options: Any) -> dict[str, Any]:
    kind = "JSON" if as_json else "TOML"
    try:
        data = json.loads(text, **json_options) if as_json else tomllib.loads(text)
    except ValueError as error:
        raise InputError(f"{where}: is not valid {kind}: {error}") from None
    except RecursionError:
        raise InputError(f"{where}: is nested too deeply") from None
    if not isinstance(data, dict):
        raise InputError(f"{where}: must hold a {kind} object")
    return data


def read_table(path: str | PathLike[str]) -> dict[str, Any]:
    return parse_typed(read_bytes(path, MAX_TYPED_BYTES), str(path))


def parse_typed(raw: bytes, where: str) -> dict[str, Any]:
    """A TOML file, or a JSON one."""
    text = typed_text.unfenced(decode(raw).replace("\xa0", " "))  # as pasted from a web page
    if as_json := typed_text.is_json(text):
        text = typed_text.plain_json(text)
    typed_text.check_limits(text, where)
    data = parse(text, where, as_json, object_pairs_hook=typed_text.distinct_keys)
    typed_text.check_depth(data, where)
    return data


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
