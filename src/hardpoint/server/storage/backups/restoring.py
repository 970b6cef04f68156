"""Adding what a backup holds to a data folder. Nothing that is already there is changed."""

import json
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from hardpoint.base.errors import InputError
from hardpoint.base.files import cause_of
from hardpoint.server.club.names import tell_apart
from hardpoint.server.refusals import NotStored
from hardpoint.server.storage.backups import backup_file
from hardpoint.server.storage.backups.backup_file import Damaged, NotABackup, checked_copy, connect
from hardpoint.server.storage.backups.content_files import CONTENT, put_back
from hardpoint.server.storage.backups.items import PLAYED, Item, all_items, find_item, item_ids
from hardpoint.server.storage.database import FILE_NAME, Database
from hardpoint.server.storage.sole_server import sole_server


@dataclass
class Restored:
    """The counts are of battles, trackers and files."""

    added: Counter[str] = field(default_factory=Counter)
    present: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def restore(path: Path, folder: Path) -> Restored:
    """The whole backup is checked before anything is written."""
    done = Restored()
    with checked_copy(path, foreign=NotABackup) as backup:
        aside = _set_aside_if_damaged(folder, done)
        with closing(Database(folder)) as database:
            try:
                club = {id for (id,) in database.rows("SELECT id FROM members")}
                if aside is not None:  # first, so that the later play keeps its ids and links
                    salvaged = Restored()
                    for item in _readable_items(aside):
                        with suppress(sqlite3.IntegrityError):
                            _merge([item], database, salvaged)
                    done.notes.append(f"Battles and trackers rescued from it: {salvaged.added.total()}.")
                _merge(_still_wanted(all_items(backup), club, database, done), database, done)
            except (NotStored, sqlite3.Error) as error:
                done.failures.append(f"{database.path}: cannot be written: {error}")
        _put_files_back(backup, folder / CONTENT, done)
    return done


def _still_wanted(
    items: Iterable[Item], club: set[str], database: Database, done: Restored
) -> Iterator[Item]:
    """What is missing here, though its members are in the `club` already, was ended on purpose."""
    for item in items:
        missing = not database.rows(f"SELECT 1 FROM {item.kind}s WHERE id = ?", [item.id])
        if missing and item.kind == "challenge" and _challenger(item) in club:
            done.notes.append(f"Left out: {item} has been taken up, declined or withdrawn here.")
            continue
        if missing and club & {seat["member"] for seat in item.rows.get("member_seats", ())}:
            done.notes.append(
                f"The backup's {item} had been deleted here, and is back on its members' pages."
            )
        yield item


def _challenger(challenge: Item) -> str:
    with suppress(ValueError, LookupError, TypeError):
        return str(json.loads(challenge.rows["challenges"][0]["terms"])["challenger"])
    return ""


def _merge(items: Iterable[Item], database: Database, done: Restored) -> None:
    for item in items:
        with database.writing() as sql:  # one at a time, so that a running server never waits for long
            id = _free_id(sql, item)
            if id is not None:
                item.insert(sql, id)
                here = find_item(sql, item.kind, item.id) if id != item.id else None
                if here and not here.damaged:  # members would be asked to play both, and both would count
                    for table in ("member_seats", "waits", "notices"):
                        sql.execute(f"DELETE FROM {table} WHERE battle = ?", [id])
                if item.kind == "member":
                    tell_apart(sql, id)
                if item.kind == "battle":  # its league must look again at whether it counts
                    leagues = "SELECT league FROM league_fixtures WHERE battle = ?"
                    sql.execute(f"UPDATE leagues SET finished = 0 WHERE id IN ({leagues})", [id])
        (done.present if id is None else done.added)[item.kind] += 1
        if id not in (None, item.id):
            done.notes.append(f"Kept both: {item} is different here, so the backup's is now {id}.")
        if id is not None and item.damaged:
            done.notes.append(f"The backup's {item} was already damaged when it was copied.")


def _free_id(sql: sqlite3.Connection, item: Item) -> str | None:
    """None if it is here already."""
    if item.kind not in PLAYED:
        return None if find_item(sql, item.kind, item.id) else item.id
    if find_item(sql, item.kind, item.second_id):
        return None
    here = find_item(sql, item.kind, item.id)
    if here is None:
        return item.id
    as_good = here.second_id == item.second_id and (item.damaged or not here.damaged)
    return None if as_good else item.second_id


def _put_files_back(backup: sqlite3.Connection, root: Path, done: Restored) -> None:
    names = backup_file.file_names(backup)
    own = {root / name for name in names}
    for name in names:
        try:
            path, written = put_back(root, name, backup_file.file_content(backup, name), own)
        except InputError as error:
            done.failures.append(str(error))
            continue
        (done.added if written else done.present)["file"] += 1
        if written and path != root / name:
            done.notes.append(f"Kept both: {root / name} is different here, so the backup's is now {path}.")


def _set_aside_if_damaged(folder: Path, done: Restored) -> Path | None:
    """Where the database went, if SQLite could not safely add to it."""
    path = folder / FILE_NAME
    cause = _damage_in(path) if path.is_file() else None
    if cause is None:
        return None
    try:
        with sole_server(folder):
            aside = Path(tempfile.mkdtemp(prefix="damaged-", dir=folder))
            for side in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    (folder / f"{FILE_NAME}{side}").rename(aside / f"{FILE_NAME}{side}")
    except (InputError, OSError) as error:
        raise InputError(f"{cause}. It cannot be set aside: {cause_of(error)}") from None
    done.notes.append(f"{cause}. It was moved to {aside}.")
    return aside / FILE_NAME


def _damage_in(path: Path) -> Damaged | None:
    try:
        with checked_copy(path):
            return None
    except Damaged as damage:
        return damage


def _readable_items(path: Path) -> Iterator[Item]:
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(path, "ro")) as sql:
        for kind, id in item_ids(sql):
            with suppress(sqlite3.Error, TypeError):
                if (item := find_item(sql, kind, id)) and not item.damaged:
                    yield item
