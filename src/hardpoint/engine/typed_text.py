"""Getting a typed file's text ready for its parser, and refusing one that would keep the parser for long."""

import codecs
import json
import re
import tomllib
from os import PathLike
from typing import Any

from hardpoint.engine.errors import InputError
from hardpoint.engine.files import MAX_TYPED_BYTES, read_bytes

MAX_NESTING = 32
MAX_VALUES = 200_000

_FENCE = re.compile(r"\A\s*```\w*[ \t]*$|^```\s*\Z", re.MULTILINE)
_JSON_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_JSON_COMMENTS = re.compile(rf"({_JSON_STRING})|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?")
_JSON_LAST_COMMAS = re.compile(rf"({_JSON_STRING})|,(?=\s*+[\]}}])")
_STRINGS_AND_COMMENTS = re.compile(
    rf'''"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{{0,5}}|\'\'\'(?:[^']++|'(?!''))*+'{{0,5}}'''
    rf"|{_JSON_STRING}|'[^'\n]*+'?|#[^\n]*+"
)
_BRACKETS = re.compile(r"[\[\]{}]")
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[^.\n=,]*+){{{MAX_NESTING}}}")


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
    text = unfenced(decode(raw).replace("\xa0", " "))  # as pasted from a web page
    if as_json := is_json(text):
        text = plain_json(text)
    check_limits(text, where)
    data = parse(text, where, as_json, object_pairs_hook=distinct_keys)
    check_depth(data, where)
    return data


def unfenced(text: str) -> str:
    """Without the code fence that comes with a copy from a chat or a README. Lines keep their numbers."""
    return _FENCE.sub(_blanked, text) if text.lstrip().startswith("```") else text


def is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "//", "/*"))


def plain_json(text: str) -> str:
    """Without the comments and last commas that editors allow. Everything else stays where it was."""
    for extras in (_JSON_COMMENTS, _JSON_LAST_COMMAS):
        text = extras.sub(lambda found: found[1] or _blanked(found), text)
    return text


def _blanked(found: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", found[0])


def distinct_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON's own parser would keep the second of two, and say nothing."""
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {key[:60]!r} is given twice")
        table[key] = value
    return table


def check_limits(text: str, where: str) -> None:
    """Before parsing, since TOML's parser takes a time that grows with the square of a key's parts."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    if sum(map(bare.count, ",=[{")) > MAX_VALUES:
        raise InputError(f"{where}: holds more than the limit of {MAX_VALUES:,} values")
    depth = 0
    for bracket in _BRACKETS.findall(bare):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise _too_deep(where)
    if _LONG_DOTTED_KEY.search(bare):
        raise _too_deep(where)


def check_depth(data: dict[str, Any], where: str) -> None:
    """After parsing, since headings, dotted keys and brackets add up."""
    level: list[Any] = [data]
    for _ in range(MAX_NESTING):
        members = (member for one in level for member in (one.values() if isinstance(one, dict) else one))
        level = [member for member in members if isinstance(member, dict | list)]
    if level:
        raise _too_deep(where)


def _too_deep(where: str) -> InputError:
    return InputError(f"{where}: is nested too deeply: the limit is {MAX_NESTING} levels")
