"""A folder of backups that are named by their time, of which the latest few are kept."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from hardpoint.base.errors import InputError
from hardpoint.base.files import cause_of
from hardpoint.server.storage.backups.making import back_up, lost_since

NAME = "hardpoint-%Y%m%d-%H%M%S.sqlite3"


def dated(series: Path) -> dict[float, Path]:
    """By when each was made, the oldest first. A file of any other name is not ours."""
    found = {}
    for path in series.glob("hardpoint-*.sqlite3"):
        with suppress(ValueError):
            found[datetime.strptime(path.name, NAME).replace(tzinfo=UTC).timestamp()] = path
    return dict(sorted(found.items()))


def add_backup(
    folder: Path, series: Path, keep: int, now: float, warn: Callable[[str], None]
) -> tuple[Path, Counter[str]]:
    """An old one goes only once the new one is whole, and not if it has what has been lost since."""
    try:
        series.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{series}: cannot be a folder of backups: {cause_of(error)}") from None
    target = series / datetime.fromtimestamp(now, UTC).strftime(NAME)
    held = back_up(folder, target, warn)
    earlier = [path for path in reversed(dated(series).values()) if path != target]
    for old in earlier[keep - 1 :]:
        if loss := lost_since(old, target):
            warn(f"Warning: {old} is kept, since {loss}.")
            continue
        try:
            old.unlink()
        except OSError as error:
            warn(f"Warning: {old} cannot be deleted: {cause_of(error)}.")
    return target, held
