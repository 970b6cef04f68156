"""The runs that are kept unasked in the data folder, so that any of them can go on. Only the latest stay."""

import secrets
from contextlib import suppress
from pathlib import Path

from hardpoint.content.sources import data_folder
from hardpoint.lab.running.journal import Journal

MOST_RUNS = 10  # that were finished, and as many that were not
LARGEST_RUN = 100_000_000  # bytes
MOST_BYTES = 200_000_000  # of all but the run that is under way
FINISHED, UNFINISHED = ".done", ".run"


def folder() -> Path:
    return data_folder() / "runs"


def latest(command: str, seed: int | None) -> Path | None:
    """`command` is equal for commands that play the same battles from the same seed."""
    name = f"{command}_{'*' if seed is None else seed}_*"
    return next((file for file in _newest_first() if file.match(name)), None)


class KeptRun(Journal):
    """If its file is full or cannot be written, the run goes on without it."""

    def __init__(self, command: str, seed: int, file: Path | None = None) -> None:
        """Goes on with the `file`, or begins one. Raises `InputError` or `OSError`."""
        folder().mkdir(parents=True, exist_ok=True)
        super().__init__(
            str(file or folder() / f"{command}_{seed}_{secrets.token_hex(4)}{UNFINISHED}"),
            None if file else seed,
        )
        self.room = LARGEST_RUN - Path(self.path).stat().st_size
        self.finished = False
        _prune(Path(self.path))

    def close(self) -> None:
        super().close()
        with suppress(OSError):
            file = Path(self.path)
            if not file.stat().st_size:
                file.unlink()
            elif self.finished:
                file.touch()
                file.replace(file.with_suffix(FINISHED))


def _newest_first() -> list[Path]:
    times = {}
    for file in [*folder().glob(f"*_*_*{UNFINISHED}"), *folder().glob(f"*_*_*{FINISHED}")]:
        with suppress(OSError):  # another run may be pruning
            times[file] = file.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def _prune(current: Path) -> None:
    """Unfinished runs have the first claim to the room."""
    others, room = [file for file in _newest_first() if file != current], MOST_BYTES
    for suffix in (UNFINISHED, FINISHED):
        for at, file in enumerate(file for file in others if file.suffix == suffix):
            with suppress(OSError):
                if at < MOST_RUNS and (size := file.stat().st_size) <= room:
                    room -= size
                else:
                    file.unlink()
