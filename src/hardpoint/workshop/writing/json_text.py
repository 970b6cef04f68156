"""Changes to a JSON file that leave the rest of its text, and its comments, alone."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from pygments.lexer import Lexer
from pygments.lexers.data import JsonLexer
from pygments.token import Comment, Punctuation, Whitespace

from hardpoint.base.json_types import Json
from hardpoint.workshop.writing.changes import Change

COMMENT = "//"

_REST_OF_LINE = re.compile(r"(?:[ \t]|/\*(?:(?!\*/).)*+\*/)*+(?://.*)?(?=\n)")


@dataclass
class Span:
    """Where a value is in the text. A table's member starts at its key."""

    start: int
    value: int
    end: int
    comma: int | None = None
    members: dict[str | int, "Span"] = field(default_factory=dict)


def dumps(content: Json) -> str:
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"


def comments(text: str) -> list[str]:
    found = (word for _, kind, word in _lexed(text) if kind in Comment)
    bare = (word[2:-2] if word.startswith("/*") else word[2:] for word in found)
    return [line for comment in bare for line in comment.split("\n") if line.strip()]


def revised(text: str, changes: Iterable[Change]) -> str:
    for change in changes:
        *way, last = change.path
        holder = _span(list(_tokens(text))[::-1])
        for step in way:
            holder = holder.members[step]
        value = json.dumps(change.value, ensure_ascii=False)
        if change.op == "remove":
            text = _without(text, holder, holder.members[last])
        elif isinstance(last, int) and change.op == "insert":
            text = _with(text, holder, last, value)
        elif member := holder.members.get(last):
            text = text[: member.value] + value + text[member.end :]
        else:
            key = json.dumps(last, ensure_ascii=False)
            text = _with(text, holder, len(holder.members), f"{key}: {value}")
    return text


def _lexed(text: str) -> Iterator[tuple[int, Any, str]]:
    lexer: Lexer = JsonLexer()
    return lexer.get_tokens_unprocessed(text + "\n")


def _tokens(text: str) -> Iterator[tuple[int, str]]:
    for at, kind, word in _lexed(text):
        if kind in Punctuation:
            yield from enumerate(word, at)
        elif kind not in Comment and kind not in Whitespace:
            yield at, word


def _span(tokens: list[tuple[int, str]]) -> Span:
    """Takes one value off the end of the reversed tokens."""
    at, word = tokens.pop()
    span = Span(at, at, at + len(word))
    if word not in ("{", "["):
        return span
    while tokens[-1][1] not in ("}", "]"):
        start = tokens[-1][0]
        key: str | int = len(span.members)
        if word == "{":
            key = json.loads(tokens.pop()[1])
            tokens.pop()
        member = span.members[key] = _span(tokens)
        member.start, member.comma = start, tokens.pop()[0] if tokens[-1][1] == "," else None
    span.end = tokens.pop()[0] + 1
    return span


def _before_on_line(text: str, at: int) -> str:
    return text[text.rfind("\n", 0, at) + 1 : at]


def _with(text: str, holder: Span, index: int, new: str) -> str:
    members = list(holder.members.values())
    if index == 0:
        at = members[0].start if members else holder.value + 1
        margin = _before_on_line(text, at)
        gap = "" if not members else ", " if margin.strip() else f",\n{margin}"
        return text[:at] + new + gap + text[at:]
    last = members[index - 1]
    margin = _before_on_line(text, last.start)
    rest = _REST_OF_LINE.match(text, last.end if last.comma is None else last.comma + 1)
    if rest is None:
        at = last.comma or len(text[: holder.end - 1].rstrip(" "))
        return f"{text[:at]}, {new}{text[at:]}"
    line = f"\n{margin[: len(margin) - len(margin.lstrip())]}{new}"
    if last.comma is not None:
        return f"{text[: rest.end()]}{line},{text[rest.end() :]}"
    return f"{text[: last.end]},{text[last.end : rest.end()]}{line}{text[rest.end() :]}"


def _without(text: str, holder: Span, member: Span) -> str:
    start, end = member.start, member.end if member.comma is None else member.comma + 1
    margin, rest = _before_on_line(text, start), _REST_OF_LINE.match(text, end)
    if rest is not None and not margin.strip():
        start, end = start - len(margin), rest.end() + 1
    elif member.comma is not None:
        end = len(text) - len(text[end:].lstrip(" "))
    head, members = text[:start], list(holder.members.values())
    if member.comma is None and len(members) > 1 and (comma := members[-2].comma) is not None:
        head = head[:comma] + head[comma + 1 :].rstrip(" ")
    return head + text[end:]
