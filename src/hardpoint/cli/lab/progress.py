"""A progress bar on stderr."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

REDRAW_SECONDS = 0.1


@contextmanager
def progress_bar(total: int, what: str) -> Iterator[Callable[[int], None]]:
    """Yields a function that takes the number done. It starts no thread, so that workers can fork."""
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn(what, markup=False),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task(what, total=total)
    latest, drawn_at = 0, 0.0

    def show(done: int) -> None:
        nonlocal latest, drawn_at
        latest = done
        if time.monotonic() - drawn_at >= REDRAW_SECONDS:
            drawn_at = time.monotonic()
            bar.update(task, completed=done, refresh=True)

    with bar:
        try:
            yield show
        finally:
            bar.update(task, completed=latest)
