"""A CSV file with a row for each battle."""

import codecs
import csv
from typing import BinaryIO

from hardpoint.lab.matchup import Fixture
from hardpoint.lab.outcome import Crash, Outcome

BATTLE = ["battle", "seed", "winners", "reason", "rounds", "decisions", "crash"]
ENTRANT = ["force", "bot", "seat", "won", "score", "damage"]


class Rows:
    def __init__(self, file: BinaryIO, entrants: int) -> None:
        # Without the byte-order mark, Excel on Windows reads the file in the local code page.
        self._writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace"), lineterminator="\n")
        self._writer.writerow([*BATTLE, *(f"{key}_{n + 1}" for n in range(entrants) for key in ENTRANT)])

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
        self._writer.writerow(map(_inert, row))


def _inert(cell: object) -> object:
    """A spreadsheet would take some names for formulas."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
