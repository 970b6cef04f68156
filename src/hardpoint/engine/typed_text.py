"""Getting a typed file's text ready for its parser, and refusing one that would keep the parser for long."""

import re
from typing import Any

from hardpoint.engine.errors import InputError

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
