"""Noting what a set-up looks up, which is how a bundle learns what it must hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from hardpoint.base.errors import InputError
from hardpoint.content.references import Found, Reference


class Lookup(NamedTuple):
    reference: Reference
    kind: str
    file: Path | None  # None for what is stock
    found: Found[Any] | None = None  # None for a pack


@dataclass
class Trace:
    sealed: bool  # true for a stranger's content, which may give no path
    lookups: list[Lookup] = field(default_factory=list)
    ids: dict[str, str] = field(default_factory=dict)  # those given to files outside the library, by path


_trace: ContextVar[Trace | None] = ContextVar("trace", default=None)
current = _trace.get


@contextmanager
def traced(trace: Trace) -> Iterator[None]:
    """Within this no set-up is cached, and a file that is named by its path has an id."""
    before = _trace.set(trace)
    try:
        yield
    finally:
        _trace.reset(before)


def note(lookup: Lookup) -> None:
    if trace := current():
        trace.lookups.append(lookup)


def refuse_if_sealed(reference: Reference) -> None:
    if (trace := current()) and trace.sealed and reference.path() is not None:
        cause = f"{str(reference.source)[:80]!r} is a path. What is in a bundle names other things by id"
        raise InputError(f"{reference.where}: {cause}")
