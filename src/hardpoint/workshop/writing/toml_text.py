"""TOML that a person would be glad to have typed, and changes that leave the rest of their text alone."""

import re
from collections.abc import Iterable
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AoT, Array, InlineTable, Item, Key, Null, Table

from hardpoint.base.json_types import Json
from hardpoint.workshop.writing.changes import Change

LINE = 100
COMMENT = "#"

_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\])*+"|'[^']*+'|#([^\n]*+)''', re.DOTALL
)
_STRING_OR_GAP = re.compile(rf"( *, *)|{_STRING_OR_COMMENT.pattern}")

Place = tuple[list[tuple[Key | None, Item]], int]  # in a container's body


def dumps(content: Json) -> str:
    return tomlkit.dumps(_table(content))


def comments(text: str) -> list[str]:
    return [found[1] for found in _STRING_OR_COMMENT.finditer(text) if found[1]]


def revised(text: str, changes: Iterable[Change]) -> str:
    document = tomlkit.parse(text.rstrip("\n") + "\n")
    loose: list[Place] = []
    _tie_comments_to_headings(document, loose)
    ending = _take(loose)
    for change in changes:
        _apply(document, change)
    return tomlkit.dumps(document) + ending


def _tie_comments_to_headings(container: Container, loose: list[Place]) -> None:
    """tomlkit counts the lines above a heading with the table before, so additions would come between."""
    for at, (key, item) in enumerate(container.body):
        if key is None:
            loose.append((container.body, at))
        elif isinstance(item, Table | AoT) and not key.is_dotted():
            for table in item.body if isinstance(item, AoT) else [item]:
                if not table.is_super_table():
                    table.trivia.indent = _take(loose) + table.trivia.indent
                _tie_comments_to_headings(table.value, loose)
        else:
            loose.clear()


def _take(loose: list[Place]) -> str:
    text = "".join(body[at][1].as_string() for body, at in loose)
    for body, at in loose:
        body[at] = (None, Null())
    loose.clear()
    return text


def _apply(document: Container, change: Change) -> None:
    holders: list[Any] = [document]
    for step in change.path[:-1]:
        holders.append(holders[-1][step])
    holder = holders[-1]
    one_line = isinstance(holder, Array | InlineTable) and "\n" not in holder.as_string()
    size, padded = len(holder), one_line and holder.as_string()[1] == " "
    _change(holders, change)
    if one_line and len(holder) != size:
        parent, key = holders[-2], change.path[-2]
        if "\n" not in (text := parent[key].as_string()) and (even := _spaced(text, padded)) != text:
            parent[key] = tomlkit.value(even)


def _spaced(text: str, padded: bool) -> str:
    """tomlkit leaves uneven gaps where a member comes or goes in a one-line array or table."""
    inner = _STRING_OR_GAP.sub(lambda found: ", " if found[1] else found[0], text[1:-1].strip()).strip()
    pad = " " * (padded and bool(inner))
    return f"{text[0]}{pad}{inner}{pad}{text[-1]}"


def _change(holders: list[Any], change: Change) -> None:
    *way, last = change.path
    holder, inline = holders[-1], [isinstance(one, Array | InlineTable) for one in holders]
    if change.op == "remove":
        del holder[last]
        if isinstance(holder, AoT) and not holder:
            holders[-2][way[-1]] = tomlkit.array()
        return
    if isinstance(holder, AoT):
        item: Item = tomlkit.item(_table(change.value))
    else:
        item = _inline(change.value) if any(inline) else _item(change.value)
    if change.op == "insert":
        holder.insert(last, item)
    else:
        was_there = isinstance(last, int) or last in holder
        holder[last] = item
        if not was_there and isinstance(holder, Table) and not isinstance(item, AoT):
            item.trivia.indent = "\n" if isinstance(item, Table) else ""  # and not that of the heading
    if isinstance(item, Table) and isinstance(holder, AoT):
        item.trivia.indent = "\n"
    elif change.op == "insert" and not any(inline[:-1]) and _has_outgrown_its_line(holder):
        holders[-2][way[-1]] = _item(holder.unwrap())


def _has_outgrown_its_line(array: Array) -> bool:
    text = array.as_string()
    return "\n" not in text and (len(text) > LINE or _is_deep(array.unwrap()))


def _table(content: Json) -> Json:
    return {key: _item(value) for key, value in content.items()}


def _is_deep(value: Any) -> bool:
    members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(member, dict) or _is_deep(member) for member in members)


def _item(value: Any) -> Item:
    """Tables that hold other tables get headings. The rest go inline, where they fit."""
    if isinstance(value, str) and "\n" in value:
        return _block(value)
    if isinstance(value, list) and all(isinstance(one, dict) for one in value) and any(map(_is_deep, value)):
        tables = tomlkit.aot()
        for member in value:
            tables.append(tomlkit.item(_table(member)))
        return tables
    if isinstance(value, dict) and (_is_deep(value) or len(_inline(value).as_string()) > LINE):
        return tomlkit.item(_table(value))
    item = _inline(value)
    if isinstance(item, Array):
        item.multiline(len(item.as_string()) > LINE or _is_deep(value))
    return item


def _block(text: str) -> Item:
    """TOML drops the line end after the opening quotes, so the first row lines up with the others."""
    rows = "\n".join(tomlkit.string(row).as_string()[1:-1] for row in text.split("\n"))
    return tomlkit.value(f'"""\n{rows}"""')


def _inline(value: Any) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(member) for key, member in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    item: Item = tomlkit.item(value)
    return item
