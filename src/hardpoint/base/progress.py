"""How long odds tell whoever is waiting for them how far they have got."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

COUNTING = "Counting every way"  # its share is of the most that will be tried, so it may finish early
SAMPLING = "Sampling"

Watcher = Callable[[str, float], None]  # is given a stage and the share of it that is done

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def report(stage: str, done: int, most: int) -> None:
    """Call it many times a second. It raises whatever the watcher raises to stop the work."""
    if (watcher := _watcher.get()) is not None:
        watcher(stage, done / most)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    before = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(before)
