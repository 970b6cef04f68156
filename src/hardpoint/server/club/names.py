"""Each member's name is theirs alone."""

import re
import sqlite3
import unicodedata
from itertools import count

from hardpoint.base.models import folded
from hardpoint.base.shown_names import FILLERS, REDIRECTING, is_visible
from hardpoint.server.storage.damage import legible

LONGEST = 60
_SILENT = re.compile(f"[{FILLERS}\u034f\ufe00-\ufe0f]")


def _looks(name: str) -> str:
    return folded("".join(sign for sign in _SILENT.sub("", name) if unicodedata.category(sign) != "Cf"))


def tell_apart(sql: sqlite3.Connection, newest: str = "") -> None:
    """A second Ann becomes "Ann (2)". The member who is `newest` gives way, or else the last invited."""
    query = "SELECT rowid, CAST(name AS BLOB) FROM members ORDER BY id = ?, rowid"
    names = {row: legible(name) for row, name in sql.execute(query, [newest])}
    taken, met = set(map(_looks, names.values())), set[str]()
    for row, stored in names.items():
        name = REDIRECTING.sub("", stored) if is_visible(stored) else "Member"
        if _looks(name) in met:
            numbered = (name[: LONGEST - len(end)] + end for end in map(" ({})".format, count(2)))
            name = next(it for it in numbered if _looks(it) not in taken)
        taken.add(_looks(name))
        met.add(_looks(name))
        if name != stored:
            sql.execute("UPDATE members SET name = ? WHERE rowid = ?", (name, row))
