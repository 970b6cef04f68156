"""A design as the text of its file. What has not changed stays as it was typed, and no comment is lost."""

import re
from collections import Counter
from contextlib import suppress
from types import ModuleType
from typing import Protocol

from tomlkit.exceptions import TOMLKitError

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import is_json, parse_typed, unfenced
from hardpoint.base.json_types import Json
from hardpoint.content.limits import typed_limits, with_limits
from hardpoint.workshop.writing import json_text, toml_text
from hardpoint.workshop.writing.changes import changes

DISPLACED = " Comments on parts that have since been removed or rewritten:"


class Reader(Protocol):
    def read(self, content: Json, where: str) -> Json: ...


def suffix_of(text: str) -> str:
    return ".json" if is_json(unfenced(text)) else ".toml"


def as_toml(game_id: str, reader: Reader, design: Json, original: str = "") -> str:
    return _written(toml_text, game_id, reader, design, original)


def as_json(game_id: str, reader: Reader, design: Json, original: str = "") -> str:
    return _written(json_text, game_id, reader, design, original)


WRITERS = {".toml": as_toml, ".json": as_json}


def _written(target: ModuleType, game_id: str, reader: Reader, design: Json, original: str) -> str:
    source = json_text if suffix_of(original) == ".json" else toml_text
    revised = _revised(target, reader, design, original) if source is target else None
    text: str = revised or target.dumps({"game": game_id, **design})
    lost = Counter(map(_words, source.comments(original))) - Counter(map(_words, target.comments(text)))
    if lines := [f" {words}" for words in lost.elements() if words]:
        heading = [] if DISPLACED in text else [DISPLACED]
        text = text.rstrip("\n") + "\n" * (1 + len(heading))
        text += "".join(f"{target.COMMENT}{line}\n" for line in heading + lines)
    return text


def _words(comment: str) -> str:
    """A comment in JSON may hold control characters, which one in TOML may not."""
    return re.sub(r"[\0-\x1f\x7f\xa0]", " ", comment).strip()


def _read(reader: Reader, content: Json) -> Json:
    return with_limits(reader.read(content, ""), typed_limits(content))


def _parsed(text: str) -> Json:
    return parse_typed(text.encode(), "")


def _revised(form: ModuleType, reader: Reader, design: Json, original: str) -> str | None:
    """None if the text cannot be changed in place so that it reads as the design."""
    try:
        typed = _parsed(original)
        before = _read(reader, typed)
    except InputError:
        return None
    if before == design:
        return original
    wanted = _read(reader, _parsed(json_text.dumps(design)))  # as a file reads: its spaces are all plain
    plain = unfenced(original.replace("\xa0", " "))
    for spell_out in (False, True):
        with suppress(InputError, TOMLKitError, LookupError, ValueError):
            text: str = form.revised(plain, changes(typed, before, design, spell_out))
            if _read(reader, _parsed(text)) == wanted:
                return text
    return None
