"""Writing numbers by their columns' names, straight into an array of zeros."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from typing import Final

from mypy_extensions import mypyc_attr

BOUND: Final = 100.0  # every number is clipped to this, either way


class Columns:
    """The places of the names that begin with `prefix`. Each name is spelt out only the first time."""

    def __init__(self, places: dict[str, int], prefix: str = "") -> None:
        self.places: Final = places
        self.width: Final = len(places)
        self._prefix: Final = prefix
        self._found: Final[dict[object, int]] = {}
        self._groups: Final[dict[object, Columns]] = {}

    def has(self, name: object) -> bool:
        return name in self._found or f"{self._prefix}{name}" in self.places

    def place(self, name: object) -> int:
        found = self._found.get(name)
        if found is None:
            found = self._found[name] = self.places[f"{self._prefix}{name}"]
        return found

    def under(self, word: object) -> Columns:
        group = self._groups.get(word)
        if group is None:
            group = self._groups[word] = Columns(self.places, f"{self._prefix}{word} ")
        return group


def laid_out(names: Iterable[str]) -> Columns:
    return Columns({name: place for place, name in enumerate(dict.fromkeys(names))})


@mypyc_attr(acyclic=True)
class Row:
    """It starts as zeros, and a zero is never written, so write each column at most once."""

    def __init__(self, cells: memoryview[float], start: int, columns: Columns) -> None:
        self._cells: Final = cells
        self._start: Final = start
        self.columns: Final = columns

    def put(self, name: object, value: float) -> None:
        if value != 0.0:
            clipped = BOUND if value > BOUND else -BOUND if value < -BOUND else value
            self._cells[self._start + self.columns.place(name)] = clipped

    def mark(self, name: object, true: bool = True) -> None:
        if true:
            self._cells[self._start + self.columns.place(name)] = 1.0

    def fill(self, first: object, values: list[float]) -> None:
        """The column `first`, and those that follow it."""
        at = self._start + self.columns.place(first)
        for value in values:
            if value != 0.0:
                self._cells[at] = BOUND if value > BOUND else -BOUND if value < -BOUND else value
            at += 1

    def count(self, name: object) -> None:
        """One more."""
        at = self._start + self.columns.place(name)
        self._cells[at] = min(self._cells[at] + 1.0, BOUND)

    def under(self, word: object) -> Row:
        """The columns that begin with a word: `row.under("place").mark(3)` marks "place 3"."""
        return Row(self._cells, self._start, self.columns.under(word))

    def rows(self, skip: int, columns: Columns, count: int) -> Rows:
        """Its cells after the first `skip`, taken as rows."""
        return Rows(self._cells, self._start + skip, columns, count)

    def saved(self) -> array[float]:
        return array("f", self._cells[self._start : self._start + self.columns.width].tobytes())

    def restore(self, saved: array[float]) -> None:
        self._cells[self._start : self._start + self.columns.width] = saved


@mypyc_attr(acyclic=True)
class Rows:
    """`count` rows with the same columns, one after another."""

    def __init__(self, cells: memoryview[float], start: int, columns: Columns, count: int) -> None:
        self._cells: Final = cells
        self._start: Final = start
        self._columns: Final = columns
        self.count: Final = count

    def row(self, number: int) -> Row:
        if not 0 <= number < self.count:
            raise IndexError(f"there is no row {number} of {self.count}")
        return Row(self._cells, self._start + number * self._columns.width, self._columns)

    def saved(self, count: int) -> array[float]:
        """The first `count` rows, to `restore` while they still hold."""
        return array("f", self._cells[self._start : self._start + count * self._columns.width].tobytes())

    def restore(self, saved: array[float], first: int = 0) -> None:
        start = self._start + first * self._columns.width
        self._cells[start : start + len(saved)] = saved
