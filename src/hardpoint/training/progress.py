"""A training's terms, and the file from which it goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from numpy.typing import NDArray

from hardpoint.ai.network_file import MOST_BYTES, VERSION, Columns, packed, unpacked
from hardpoint.base.errors import InputError
from hardpoint.base.files import read_bytes, write_atomically
from hardpoint.base.models import Stored

FORMAT: Literal["hardpoint-training"] = "hardpoint-training"
AFRESH = "Give --restart to begin again, or name another file"


class Terms(Stored):
    """What must stay the same for a training to go on."""

    game: str
    scenario: str | None
    teacher: str
    against: str | None
    seed: int


class Progress(Stored):
    format: Literal["hardpoint-training"] = FORMAT
    version: int = VERSION
    terms: Terms
    columns: Columns
    battles: int = 0
    rounds: int = 0
    replaces: str = ""  # the digest of the bot that lay beside it, and still does if a kill came between


def progress_file(bot_file: str) -> Path:
    return Path(f"{bot_file}.training")


@contextmanager
def sole_training(bot_file: str) -> Iterator[None]:
    """Two would overwrite each other's work."""
    path = Path(f"{bot_file}.lock")
    try:
        held = FileLock(path, blocking=False).acquire()
    except Timeout:
        raise InputError(f"{bot_file}: another training is writing it") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
    try:
        with held:
            yield
    finally:
        path.unlink(missing_ok=True)


def save_progress(path: Path, progress: Progress, arrays: dict[str, NDArray[Any]]) -> None:
    write_atomically(path, packed(progress, arrays))


def load_progress(path: Path) -> tuple[Progress, dict[str, NDArray[Any]]]:
    try:
        described, arrays = unpacked(
            read_bytes(path, 20 * MOST_BYTES), str(path), FORMAT, "a training's file"
        )
        return Progress.model_validate_json(described), arrays
    except InputError as error:
        raise InputError(f"{error}. {AFRESH}") from None
    except ValueError:
        raise InputError(f"{path}: is damaged. {AFRESH}") from None
