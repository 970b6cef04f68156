"""Gathering the files under `content/`, and putting them back beside whatever is there."""

import os
from collections.abc import Collection, Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import parse_typed
from hardpoint.base.files import cause_of, write_atomically
from hardpoint.base.models import key_spelling
from hardpoint.content.sources import MAP_SUFFIXES, id_of

CONTENT = "content"
RESTORED = "restored"


def gather(root: Path, unread: dict[PurePosixPath, str]) -> Iterator[tuple[PurePosixPath, bytes]]:
    """Links are followed, as the games follow them. What cannot be read goes in `unread`, with the cause."""

    def walk(name: PurePosixPath, above: list[Path]) -> Iterator[tuple[PurePosixPath, bytes]]:
        path = root / name
        try:
            if path.is_file():
                yield name, path.read_bytes()
            elif not path.is_dir():
                unread[name] = "it leads to no file"
            elif path.resolve() not in above:
                for entry in sorted(path.iterdir()):
                    yield from walk(name / entry.name, [*above, path.resolve()])
        except OSError as error:
            unread[name] = str(cause_of(error))

    if os.path.lexists(root):
        yield from walk(PurePosixPath(), [root.parent.resolve()])


def put_back(root: Path, name: PurePosixPath, raw: bytes, backups_own: Collection[Path]) -> tuple[Path, bool]:
    """Where the file now is, and whether it had to be written."""
    wanted = root / name
    if Path(name).anchor or Path(name).parts != name.parts:  # Windows reads more into a name
        raise InputError(f"{name}: is no name for a file on this system")
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        path = next(it for it in _places(wanted, raw) if _holds(it, raw) or not _is_taken(it, backups_own))
        if _holds(path, raw):
            return path, False
        path.parent.mkdir(exist_ok=True)
    except OSError as error:
        raise InputError(f"{wanted}: cannot be written: {cause_of(error)}") from None
    write_atomically(path, raw)
    return path, True


def _places(wanted: Path, raw: bytes) -> Iterator[Path]:
    """No game reads a folder inside its own, so a file in one changes nothing."""
    yield wanted
    folder = wanted.parent / RESTORED if _would_replace_entries(wanted, raw) else wanted.parent
    for number in count(1):
        yield folder / f"{wanted.stem}-{RESTORED}{f'-{number}' if number > 1 else ''}{wanted.suffix}"


def _would_replace_entries(path: Path, raw: bytes) -> bool:
    """A pack, or a file that gives its own id, does so under any name."""
    if path.suffix.lower() not in MAP_SUFFIXES:
        return False
    try:
        keys = set(map(key_spelling, parse_typed(raw, str(path))))
    except InputError:
        return True
    return "id" in keys or "name" not in keys


def _holds(path: Path, raw: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(raw) and path.read_bytes() == raw


def _is_taken(path: Path, backups_own: Collection[Path]) -> bool:
    """`Mine.json` takes the id that `mine.toml` would have."""
    if os.path.lexists(path):
        return True
    beside = path.parent.glob("*") if path.suffix.lower() in MAP_SUFFIXES else ()
    rivals = [it for it in beside if it.suffix.lower() in MAP_SUFFIXES and it not in backups_own]
    return any(id_of(rival.stem) == id_of(path.stem) for rival in rivals)
