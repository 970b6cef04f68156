"""Sums that remember their terms, so that a log line can show its arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class _Term:
    """Immutable, so copies of a sum share their terms."""

    def __init__(self, name: str, amount: int, before: _Term | None) -> None:
        self.name = name
        self.amount = amount
        self.before = before


@mypyc_attr(acyclic=True)
class Sum:
    """A total and its named terms. Terms of zero after the first are left out.

    One that will never be shown need not be `named`, and then keeps only its total.
    """

    def __init__(self, name: str, amount: int, named: bool = True) -> None:
        self.total = amount
        self._named = named
        self._name = name
        self._amount = amount
        self._last: _Term | None = None

    @property
    def terms(self) -> list[tuple[str, int]]:
        """Listed only on demand, since most sums are never shown."""
        later = []
        term = self._last
        while term is not None:
            later.append((term.name, term.amount))
            term = term.before
        return [(self._name, self._amount), *reversed(later)]

    def copy(self) -> Sum:
        twin = Sum(self._name, self._amount, self._named)
        twin.total = self.total
        twin._last = self._last
        return twin

    def add(self, name: str, amount: int) -> None:
        if amount:
            self.total += amount
            if self._named:
                self._last = _Term(name, amount, self._last)

    def at_most(self, limit: int, why: str) -> None:
        if self.total > limit:
            self.add(why, limit - self.total)

    def at_least(self, limit: int, why: str) -> None:
        if self.total < limit:
            self.add(why, limit - self.total)

    def to_json(self) -> list[list[object]]:
        return [[name, amount] for name, amount in self.terms]


def signed(amount: int) -> str:
    return f"−{-amount}" if amount < 0 else f"+{amount}"


def number(amount: int) -> str:
    return str(amount).replace("-", "−")


def arithmetic(terms: Sequence[Sequence[Any]]) -> str:
    """Stored terms as one line: "5 Accuracy − 3 Silhouette = 2"."""
    line = f"{number(terms[0][1])} {terms[0][0]}"
    for name, amount in terms[1:]:
        line += f" {'−' if amount < 0 else '+'} {abs(amount)} {name}"
    return f"{line} = {number(sum(term[1] for term in terms))}" if len(terms) > 1 else line
