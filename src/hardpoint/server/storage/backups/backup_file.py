"""The backup's format, and the checks that a file must pass to be trusted as one.

Format 1 is a copy of the database. Format 2 adds a table of files, and a checksum of every row.
"""

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path, PurePosixPath

from hardpoint.base.errors import InputError
from hardpoint.base.files import cause_of, read_head
from hardpoint.base.outputs import Kind
from hardpoint.server.storage.backups.items import TABLES, item_ids
from hardpoint.server.storage.database import MIGRATIONS, check_version, migrate

FORMAT = 2
OWN_TABLES = """
    CREATE TABLE backup_files (name BLOB PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE backup_seal (format INTEGER NOT NULL, checksum TEXT NOT NULL);
"""
# Fields of SQLite's header.
MAGIC = b"SQLite format 3\0"
APPLICATION_ID, APPLICATION_ID_AT = b"Hrdp", 68
WRITE_AHEAD, WRITE_AHEAD_AT = b"\2", 18


class Damaged(InputError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path}: is damaged: {cause}")


class NotABackup(InputError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path}: is not a backup: {cause}")


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """Never makes the file."""
    return _wary(sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True))


def _wary(sql: sqlite3.Connection) -> sqlite3.Connection:
    sql.execute("PRAGMA trusted_schema = OFF")
    sql.text_factory = lambda raw: raw.decode(errors="replace")
    return sql


def _is_served(head: bytes) -> bool:
    """A server's database keeps a write-ahead log, and a backup does not."""
    return head.startswith(WRITE_AHEAD, WRITE_AHEAD_AT)


def _is_backup(path: Path) -> bool:
    head = read_head(path)
    if not head.startswith(MAGIC) or _is_served(head):
        return False
    if head.startswith(APPLICATION_ID, APPLICATION_ID_AT):
        return True
    try:
        with closing(connect(path, "ro")) as sql:
            return _is_ours(sql)
    except (sqlite3.Error, UnicodeDecodeError):
        return False


BACKUP = Kind("a backup", (".sqlite3", ".sqlite", ".db"), _is_backup)


def _schema(sql: sqlite3.Connection, kind: str = "table") -> dict[str, str]:
    query = "SELECT name, sql FROM sqlite_master WHERE type = ? AND name NOT LIKE 'sqlite%' ORDER BY name"
    return {name: " ".join(text.split()) for name, text in sql.execute(query, [kind])}


def _known_tables(sql: sqlite3.Connection) -> list[str]:
    """Any other is the user's own, and is copied but never read."""
    known = {"backup_files", *(table for tables in TABLES.values() for table in tables)}
    return sorted(known & _schema(sql).keys())


def _is_ours(sql: sqlite3.Connection) -> bool:
    return {"battles", "moves", "trackers"} <= _schema(sql).keys()


def _checksum(sql: sqlite3.Connection) -> str:
    digest = sha256()
    for table in _known_tables(sql):
        for row in sql.execute(f"SELECT * FROM {table} ORDER BY rowid"):
            for value in (table, *row):
                digest.update(sha256(value if isinstance(value, bytes) else ascii(value).encode()).digest())
    return digest.hexdigest()


def seal(sql: sqlite3.Connection, files: Iterable[tuple[PurePosixPath, bytes]]) -> None:
    """Turns a copy of the database into a backup."""
    sql.executescript(
        f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)};"
        f"DROP TABLE IF EXISTS backup_files; DROP TABLE IF EXISTS backup_seal; {OWN_TABLES}"
    )
    with sql:
        rows = ((os.fsencode(name), raw) for name, raw in files)
        sql.executemany("INSERT INTO backup_files VALUES (?, ?)", rows)
        sql.execute("INSERT INTO backup_seal VALUES (?, ?)", (FORMAT, _checksum(sql)))


def file_names(sql: sqlite3.Connection) -> list[PurePosixPath]:
    """Each is relative to `content/`."""
    if "backup_files" not in _schema(sql):
        return []
    names = sql.execute("SELECT name FROM backup_files ORDER BY name")
    return [PurePosixPath(os.fsdecode(name)) for (name,) in names]


def file_content(sql: sqlite3.Connection, name: PurePosixPath) -> bytes:
    (raw,) = sql.execute("SELECT content FROM backup_files WHERE name = ?", [os.fsencode(name)]).fetchone()
    return bytes(raw)


@contextmanager
def checked_copy(
    path: Path, mode: str = "ro", foreign: type[Damaged | NotABackup] = Damaged
) -> Iterator[sqlite3.Connection]:
    """A backup or a database as it stands at one instant, in a temporary file with today's schema.

    `foreign` is the error for a file that shows no sign of being either.
    """
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: is not a file")
        head = read_head(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {cause_of(error)}") from None
    if not head.startswith(MAGIC):
        raise foreign(path, "it holds no database" if head else "it is empty")
    with closing(_wary(sqlite3.connect(""))) as copy:
        try:
            with closing(connect(path, mode)) as source:
                source.execute("PRAGMA user_version")  # fails if locked, where a copy would wait forever
                source.backup(copy)
            _check_tables(copy, path, foreign)
            _check_values(copy, path)
            if "backup_files" in _schema(copy) and not _is_served(head):
                _check_seal(copy, path)
            migrate(copy, path)
        except UnicodeDecodeError:  # SQLite quotes the damage in its own message
            raise Damaged(path, "its list of tables cannot be read") from None
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
                raise Damaged(path, error) from None
            raise InputError(f"{path}: cannot be read: {error}") from None
        yield copy


def _check_tables(sql: sqlite3.Connection, path: Path, foreign: type[Damaged | NotABackup]) -> None:
    """Before any row is read, since a view or a table's definition can run code."""
    version, tables = check_version(sql, path), _schema(sql)
    if not _is_ours(sql):
        raise (Damaged if _known_tables(sql) else foreign)(path, "it lacks Hardpoint's tables")
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(MIGRATIONS[:version]))
        if "backup_files" in tables or "backup_seal" in tables:
            newer = "SELECT 1 FROM backup_seal WHERE format > ?"
            if "backup_seal" in tables and sql.execute(newer, [FORMAT]).fetchone():
                raise InputError(f"{path}: was made by a newer Hardpoint. Upgrade to open it")
            model.executescript(OWN_TABLES)
        if not _schema(model).items() <= tables.items() or _schema(sql, "trigger"):
            raise Damaged(path, "its tables are not as Hardpoint makes them")
    (verdict,) = sql.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(path, verdict.splitlines()[-1])


def _check_values(sql: sqlite3.Connection, path: Path) -> None:
    for table in _known_tables(sql):
        for _, column, declared, *_ in sql.execute(f"PRAGMA table_info({table})").fetchall():
            query = f"SELECT 1 FROM {table} WHERE typeof({column}) NOT IN ('null', lower(?))"
            if sql.execute(query, [declared]).fetchone():
                raise Damaged(path, f"{table}.{column} holds a value of another type")
    for kind, id in item_ids(sql):
        if not re.fullmatch(r"[\w-]{1,64}", id or ""):
            raise Damaged(path, f"a {kind} has the id {id!r:.80}")
    if "backup_files" in _schema(sql):
        for (name,) in sql.execute("SELECT name FROM backup_files"):
            if b"\0" in (name or b"\0") or {b"", b".", b".."} & set(name.split(b"/")):
                raise Damaged(path, f"it names a file outside content/: {name!r:.80}")


def _check_seal(sql: sqlite3.Connection, path: Path) -> None:
    if sql.execute("SELECT checksum FROM backup_seal").fetchall() != [(_checksum(sql),)]:
        raise Damaged(path, "it has changed since it was made")
