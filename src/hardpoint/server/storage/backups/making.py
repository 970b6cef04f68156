"""Making a backup. It takes the place of an earlier one only once it has been read back whole."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath

from hardpoint.base.errors import InputError
from hardpoint.base.files import drafting
from hardpoint.base.outputs import check_outputs
from hardpoint.content.sources import data_folder
from hardpoint.server.storage.backups.backup_file import BACKUP, checked_copy, connect, file_names, seal
from hardpoint.server.storage.backups.content_files import CONTENT, gather
from hardpoint.server.storage.backups.items import Item, all_items, find_item, item_ids
from hardpoint.server.storage.database import FILE_NAME, migrate


def back_up(folder: Path, target: Path, warn: Callable[[str], None]) -> Counter[str]:
    """Safe while a server is writing. Gives how many battles, trackers and files the backup holds."""
    source, content = folder / FILE_NAME, folder / CONTENT
    if not source.exists() and not content.exists():
        raise InputError(f"{folder}: there is no database here, and no content. Name the folder with --data.")
    check_outputs([(target, BACKUP)], [source, data_folder() / FILE_NAME])
    if target.resolve().is_relative_to(content.resolve()):
        raise InputError(f"{target}: is inside {content}, which is being backed up. Name another file")
    unread: dict[PurePosixPath, str] = {}
    with drafting(target, 0o600) as draft:  # it holds every seat's secrets
        try:
            with closing(connect(draft, "rw")) as copy:
                if source.exists():
                    with checked_copy(source, "rw") as live:
                        live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # so that the backup is one file
                migrate(copy, draft)
                seal(copy, gather(content, unread))
        except (sqlite3.Error, OverflowError) as error:
            raise InputError(f"{target}: cannot be written: {error}") from None
        with checked_copy(draft) as made:
            held = _counts(made)
            damaged = [item for item in all_items(made) if item.damaged]
        if loss := _loss(target, held, damaged, unread):
            raise InputError(f"{target}: is left as it is, since {loss}. Restore from it, or name a new file")
    for item in damaged:
        warn(f"Warning: {item} is damaged, and was copied as it is.")
    for name, cause in unread.items():
        warn(f"Warning: {content / name} was left out: {cause}.")
    return held


def lost_since(earlier: Path, later: Path) -> str:
    """What the one backup has that the other seems to have lost by accident."""
    with checked_copy(later) as made:
        return _loss(earlier, _counts(made), [item for item in all_items(made) if item.damaged], ())


def _counts(backup: sqlite3.Connection) -> Counter[str]:
    return Counter(kind for kind, _ in item_ids(backup)) + Counter(file=len(file_names(backup)))


def _loss(target: Path, held: Counter[str], damaged: list[Item], unread: Collection[PurePosixPath]) -> str:
    """What the earlier backup at `target` has that the data folder seems to have lost by accident."""
    with suppress(InputError), checked_copy(target) as earlier:  # a missing or damaged one has nothing
        had = _counts(earlier)
        if had["battle"] + had["tracker"] and not held["battle"] + held["tracker"]:
            return "it holds battles or trackers, and the database has none"
        if had["member"] and not held["member"]:
            return "it holds members, and the database has none"
        for item in damaged:
            if (before := find_item(earlier, item.kind, item.id)) and not before.damaged:
                return f"it holds a good copy of {item}, which is now damaged"
        for name in file_names(earlier):
            if any(map(name.is_relative_to, unread)):
                return f"it holds {CONTENT}/{name}, which can no longer be read"
        if had["file"] and not held["file"]:
            return f"it holds files, and {CONTENT}/ has none"
    return ""
