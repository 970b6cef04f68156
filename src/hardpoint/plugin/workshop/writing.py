"""A design as TOML that a person would be glad to have typed."""

import tomllib
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Item

from hardpoint.engine.actions import Json
from hardpoint.engine.errors import InputError
from hardpoint.engine.models import key_spelling
from hardpoint.plugin.workshop.designer import Designer

LINE = 100


def as_toml(game_id: str, designer: Designer, design: Json, original: str = "") -> str:
    """Whatever has not changed since the `original` text stays as it was typed, comments and all."""
    return _revised(designer, design, original) or tomlkit.dumps(_table({"game": game_id, **design}))


def _revised(designer: Designer, design: Json, original: str) -> str | None:
    try:
        before = designer.read(tomllib.loads(original), "")
        if before == design:
            return original
        document = tomlkit.parse(original)
        written = {key_spelling(key): key for key in document}
        for key in before.keys() - design.keys():
            del document[written[key]]
        for key in design:
            if design[key] != before.get(key):
                document[written.get(key, key)] = _item(design[key])
        text = tomlkit.dumps(document)
        return text if original and designer.read(tomllib.loads(text), "") == design else None
    except (InputError, tomllib.TOMLDecodeError, TOMLKitError, KeyError, RecursionError):
        return None  # it was JSON, or it spelt a key in a way that only the game can follow


def _table(content: Json) -> Json:
    return {key: _item(value) for key, value in content.items()}


def _is_deep(value: Any) -> bool:
    members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(member, dict) or _is_deep(member) for member in members)


def _item(value: Any) -> Item:
    """Tables that hold other tables get headings. The rest go inline, where they fit."""
    if isinstance(value, str) and "\n" in value and not {"\\", '"', "\r"} & set(value):
        return tomlkit.string(value, multiline=True) if value[0] == "\n" else _block(value)
    if isinstance(value, list) and all(isinstance(one, dict) for one in value) and any(map(_is_deep, value)):
        tables = tomlkit.aot()
        for member in value:
            tables.append(tomlkit.item(_table(member)))
        return tables
    if isinstance(value, dict) and (_is_deep(value) or len(_inline(value).as_string()) > LINE):
        return tomlkit.item(_table(value))
    item = _inline(value)
    if isinstance(item, tomlkit.items.Array):
        item.multiline(len(item.as_string()) > LINE or _is_deep(value))
    return item


def _block(text: str) -> Item:
    """TOML drops the line end after the opening quotes, so the first row lines up with the others."""
    return tomlkit.value(f'"""\n{text}"""')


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
