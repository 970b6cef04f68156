"""JSON as a person types it, with comments and last commas. RapidJSON reads it."""

import io
import re
from typing import Any

import rapidjson

_AT_OFFSET = re.compile(r"Parse error at offset (\d+): (.*?)\.?", re.DOTALL)


class JsonFault(Exception):
    """The cause, and its line."""


class _DistinctKeys(dict[str, Any]):
    """A JSON parser would keep the second of two, and say nothing."""

    def __setitem__(self, key: str, value: Any) -> None:
        if key in self and not isinstance(self[key], _DistinctKeys):  # an object is set again as it closes
            raise ValueError(f"the key {key[:60]!r} is given twice")
        super().__setitem__(key, value)


class _Reader(rapidjson.Decoder):
    def start_object(self) -> dict[str, Any]:
        return _DistinctKeys()

    def end_object(self, members: dict[str, Any]) -> dict[str, Any]:
        return dict(members)


class _LineByLine(io.BytesIO):
    """So that we know which line the parser has reached when a key comes twice."""

    def read(self, size: int | None = -1, /) -> bytes:
        return self.readline(size)


def loads(text: str) -> object:
    raw = text.encode(errors="backslashreplace")
    lines = _LineByLine(raw)
    try:
        return _Reader(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)(lines)
    except ValueError as error:
        found = _AT_OFFSET.fullmatch(str(error))
        offset, cause = (int(found[1]), found[2]) if found else (lines.tell() - 1, error)
        before = raw[:offset].decode(errors="ignore").split("\n")
        column = f", column {len(before[-1]) + 1}" if found else ""
        raise JsonFault(f"{cause} (at line {len(before)}{column})") from None
