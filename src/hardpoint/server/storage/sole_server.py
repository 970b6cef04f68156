"""One server to a data folder. A second would go on showing the positions that it had in memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from hardpoint.base.errors import InputError
from hardpoint.base.files import write_atomically

LOCK_FILE = "server.lock"
ADDRESS_FILE = "server-address"  # apart from the lock, which Windows lets nobody else read


@contextmanager
def sole_server(folder: Path) -> Iterator[Callable[[str], None]]:
    """Holds the folder until the block or the process ends. Yields a way to say where the server is."""
    lock, note = FileLock(folder / LOCK_FILE, blocking=False), folder / ADDRESS_FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
        note.unlink(missing_ok=True)  # a killed server's
    except Timeout:
        advice = "Use that one, stop it, or name another folder with --data"
        raise InputError(f"{folder}: is in use by {_holder(note)}. {advice}") from None
    except OSError as error:
        raise InputError(f"{folder}: cannot be opened: {error.strerror}") from None
    try:
        yield lambda address: write_atomically(note, address.encode())
    finally:
        note.unlink(missing_ok=True)
        lock.release()


def _holder(note: Path) -> str:
    try:
        return f"the Hardpoint at {note.read_text(encoding='utf-8', errors='replace')}"
    except OSError:
        return "another Hardpoint"
