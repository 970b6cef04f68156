"""A CSV file with a row for each battle."""

import codecs
import csv
from collections.abc import Callable, Iterable
from typing import BinaryIO

from hardpoint.lab.fielded import Fielded, fielded
from hardpoint.lab.matchup import Fixture
from hardpoint.lab.outcome import Crash, Outcome

BATTLE = ["battle", "seed", "winners", "reason", "rounds", "decisions", "crash"]
ENTRANT = ["force", "bot", "seat", "won", "score", "damage"]
FORCE = ["fielded", "cost"]  # after all the others, for programs that read those by position


def spreadsheet(file: BinaryIO, columns: Iterable[str]) -> Callable[[Iterable[object]], None]:
    """Writes the heading, and returns what writes a row."""
    # Without the byte-order mark, Excel on Windows reads the file in the local code page.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace"), lineterminator="\n")
    writer.writerow(columns)
    return lambda row: writer.writerow(map(_inert, row))


class Rows:
    def __init__(self, file: BinaryIO, entrants: int) -> None:
        each = (f"{key}_{n + 1}" for keys in (ENTRANT, FORCE) for n in range(entrants) for key in keys)
        self._write = spreadsheet(file, [*BATTLE, *each])
        self._forces: dict[str, list[Fielded]] = {}  # by set-up

    def add(self, fixture: Fixture, outcome: Outcome | Crash) -> None:
        matchup, number = fixture
        row: list[object] = [number, outcome.seed]
        if isinstance(outcome, Crash):
            row += ["", "crashed", "", "", outcome.fault]
        else:
            winners = " ".join(str(n + 1) for n in sorted(outcome.seating[seat] for seat in outcome.winners))
            row += [winners, outcome.reason, outcome.rounds, outcome.decisions, ""]
        for entrant, bot in enumerate(matchup.bots):
            seat = outcome.seating.index(entrant)
            row += [matchup.forces(number)[seat], bot, seat]
            if isinstance(outcome, Crash):
                row += ["", "", ""]
            else:
                damage = sum(points for by, _, points in outcome.damage if by == seat)
                row += [int(seat in outcome.winners), outcome.scores[seat], damage]
        setup = matchup.setups[number % len(matchup.setups)]
        if setup not in self._forces:
            self._forces[setup] = fielded(matchup, number % len(matchup.setups))
        sides = self._forces[setup]
        for seat in map(outcome.seating.index, range(len(matchup.bots))):
            row += [sides[seat].units, sides[seat].cost] if sides else ["", ""]
        self._write(row)


def _inert(cell: object) -> object:
    """A spreadsheet would take some names for formulas."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
