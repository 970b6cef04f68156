"""From a file's bytes to its content, refusing one that would keep the parser for long."""

import json
import re
from os import PathLike
from typing import Any

import tomli
import webencodings

from hardpoint.base import commented_json, tiled_xml
from hardpoint.base.errors import InputError
from hardpoint.base.files import MAX_TYPED_BYTES, read_bytes

MAX_NESTING = 32
MAX_VALUES = 200_000

_FENCE = re.compile(r"\A\s*```\w*[ \t]*$|^```\s*\Z", re.MULTILINE)
_STRINGS_AND_COMMENTS = re.compile(
    r'''"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}|\'\'\'(?:[^']++|'(?!''))*+'{0,5}'''
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?|#[^\n]*+"
)
_BRACKETS = re.compile(r"[\[\]{}]")
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[^.\n=,]*+){{{MAX_NESTING}}}")


def decode(raw: bytes, where: str) -> str:
    """UTF-8, with or without its mark, or UTF-16 with its mark. Every line end becomes a line feed."""
    try:
        text: str = webencodings.decode(raw, webencodings.UTF8, errors="strict")[0]
    except UnicodeDecodeError as error:
        raise _not_text(where, error.object[: error.start].decode(error.encoding)) from None
    if "\0" in text:  # valid UTF-8, but in no file that was saved as such
        raise _not_text(where, text.partition("\0")[0])
    return _with_line_feeds(text)


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _not_text(where: str, before: str) -> InputError:
    line = _with_line_feeds(before).count("\n") + 1
    return InputError(
        f"{where}: line {line} is not UTF-8 text. Open the file in your editor, and save it as UTF-8."
    )


def parse(text: str, where: str, as_json: bool) -> dict[str, Any]:
    """TOML, or JSON as a program writes it."""
    kind = "JSON" if as_json else "TOML"
    try:
        data = json.loads(text) if as_json else tomli.loads(text)
    except ValueError as error:
        raise InputError(f"{where}: is not valid {kind}: {error}") from None
    except RecursionError:
        raise InputError(f"{where}: is nested too deeply") from None
    return _as_table(data, where)


def _as_table(data: object, where: str) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise InputError(f"{where}: must hold a JSON object")
    return data


def read_table(path: str | PathLike[str]) -> dict[str, Any]:
    return parse_typed(read_bytes(path, MAX_TYPED_BYTES), str(path))


def parse_typed(raw: bytes, where: str) -> dict[str, Any]:
    return parse_text(decode(raw, where), where)


def parse_text(text: str, where: str) -> dict[str, Any]:
    """TOML, JSON as a person types it, or the XML of the Tiled map editor."""
    text = unfenced(text.replace("\xa0", " "))  # as pasted from a web page
    if is_json(text):
        data = _parse_typed_json(text, where)
    elif text.lstrip().startswith("<"):
        data = tiled_xml.loads(text.lstrip(), where, MAX_NESTING)
    else:
        _check_toml_limits(text, where)
        data = parse(text, where, as_json=False)
    _check_limits(data, where)
    return data


def unfenced(text: str) -> str:
    """Without the code fence that comes with a copy from a chat or a README. Lines keep their numbers."""
    return _FENCE.sub(_blanked, text) if text.lstrip().startswith("```") else text


def _blanked(found: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", found[0])


def is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "//", "/*"))


def _parse_typed_json(text: str, where: str) -> dict[str, Any]:
    try:
        return _as_table(commented_json.loads(text), where)
    except commented_json.JsonFault as error:
        raise InputError(f"{where}: is not valid JSON: {error}") from None
    except RecursionError:
        raise _too_deep(where) from None


def _check_toml_limits(text: str, where: str) -> None:
    """Before parsing, since TOML's parser takes a time that grows with the square of a key's parts."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    if sum(map(bare.count, ",=[{")) > MAX_VALUES:
        raise _too_many(where)
    depth = 0
    for bracket in _BRACKETS.findall(bare):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise _too_deep(where)
    if _LONG_DOTTED_KEY.search(bare):
        raise _too_deep(where)


def _check_limits(data: dict[str, Any], where: str) -> None:
    level: list[Any] = [data]
    values = 0
    for _ in range(MAX_NESTING):
        if (values := values + sum(map(len, level))) > MAX_VALUES:
            raise _too_many(where)
        members = (member for one in level for member in (one.values() if isinstance(one, dict) else one))
        level = [member for member in members if isinstance(member, dict | list)]
    if level:
        raise _too_deep(where)


def _too_many(where: str) -> InputError:
    return InputError(f"{where}: holds more than the limit of {MAX_VALUES:,} values")


def _too_deep(where: str) -> InputError:
    return InputError(f"{where}: is nested too deeply: the limit is {MAX_NESTING} levels")
