"""Reading stored rows, any of which may be damaged. Columns are fetched as bytes, so bad text fails here."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from math import isfinite

from hardpoint.base.errors import BrokenGame, InputError
from hardpoint.base.json_types import Json
from hardpoint.engine.record_reader import UNREADABLE

# A row whose id is itself damaged goes by its number, so that it can still be listed and deleted.
ROW_ID = (
    "CASE WHEN typeof(id) = 'text' AND id GLOB '[0-9a-z]*' AND id NOT GLOB '*[^0-9a-z]*' "
    "AND length(id) = length(CAST(id AS BLOB)) THEN id ELSE 'row-' || rowid END"
)


def named(id: str) -> str:
    """The condition that finds a row by its `ROW_ID`. A sound id is found by the index."""
    return f"{ROW_ID} = ?" if id.startswith("row-") else "id = ?"


class Damaged(InputError):
    """A stored battle or tracker that cannot be used. It is left as it is."""


@contextmanager
def reading(what: str, part: str) -> Iterator[None]:
    try:
        yield
    except Damaged:
        raise
    except BrokenGame as error:
        raise Damaged(f"This {what} is kept until its game works again. {error}") from error
    except InputError as error:  # such as a game that is not installed
        raise Damaged(f"This {what} is damaged: {error}") from error
    except (*UNREADABLE, RecursionError, sqlite3.DatabaseError) as error:
        raise Damaged(f"This {what} is damaged: its {part} cannot be read.") from error


def stored_object(raw: bytes) -> Json:
    data = json.loads(raw.decode())
    if not isinstance(data, dict):
        raise TypeError(type(data))
    return data


def legible(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def moment(seconds: float | None) -> float:
    """A time that a page can show, whatever was stored."""
    return seconds if seconds is not None and isfinite(seconds) and 0 <= seconds < 1e11 else 0.0
