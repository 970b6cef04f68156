"""Names and titles that others read: each can be seen, reads one way, and is one member's alone."""

import re
import sqlite3
import unicodedata
from itertools import count
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from hardpoint.base.models import Name, folded
from hardpoint.server.storage.damage import legible

STORED = "stored"  # as a validation's context: it was accepted once, and must still open
LONGEST = 60
_REDIRECTING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and a symbol that are drawn as nothing
_SILENT = re.compile(f"[{_FILLERS}\u034f\ufe00-\ufe0f]")


def _is_visible(text: str) -> bool:
    return any(unicodedata.category(sign)[0] not in "CMZ" and sign not in _FILLERS for sign in text)


def _readable(text: str, info: ValidationInfo) -> str:
    if info.context != STORED:
        if _REDIRECTING.search(text):
            raise ValueError("must not hold characters that change the direction of writing")
        if not _is_visible(text):
            raise ValueError("must have a character that can be seen")
    return text


ShownName = Annotated[Name, AfterValidator(_readable)]


def _looks(name: str) -> str:
    return folded("".join(sign for sign in _SILENT.sub("", name) if unicodedata.category(sign) != "Cf"))


def tell_apart(sql: sqlite3.Connection, newest: str = "") -> None:
    """A second Ann becomes "Ann (2)". The member who is `newest` gives way, or else the last invited."""
    query = "SELECT rowid, CAST(name AS BLOB) FROM members ORDER BY id = ?, rowid"
    names = {row: legible(name) for row, name in sql.execute(query, [newest])}
    taken, met = set(map(_looks, names.values())), set[str]()
    for row, stored in names.items():
        name = _REDIRECTING.sub("", stored) if _is_visible(stored) else "Member"
        if _looks(name) in met:
            numbered = (name[: LONGEST - len(end)] + end for end in map(" ({})".format, count(2)))
            name = next(it for it in numbered if _looks(it) not in taken)
        taken.add(_looks(name))
        met.add(_looks(name))
        if name != stored:
            sql.execute("UPDATE members SET name = ? WHERE rowid = ?", (name, row))
