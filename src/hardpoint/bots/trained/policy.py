"""A trained network, fitted to the battles of one set-up."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from hardpoint.ai.network import Network
from hardpoint.ai.network_file import MOST_BYTES, Trained, read_trained
from hardpoint.base.files import read_bytes
from hardpoint.bots.observers import advice_writer
from hardpoint.engine.actions import Action
from hardpoint.engine.rules import Rules

ColumnNames = tuple[tuple[str, tuple[str, ...]], ...]


def load(path: Path) -> Trained:
    """It is read again only once it has changed."""
    stat = path.stat()
    return _read(path, stat.st_ino, stat.st_mtime_ns, stat.st_size)


@lru_cache(maxsize=32)
def _read(path: Path, *_: int) -> Trained:
    return read_trained(read_bytes(path, MOST_BYTES), str(path))


@lru_cache(maxsize=32)
def _network(trained: Trained, game: str, columns: ColumnNames) -> Network:
    return trained.network(game, {part: list(names) for part, names in columns})


class TrainedPolicy:
    def __init__(self, rules: Rules[Any, Any], trained: Trained) -> None:
        self.rules = rules
        self._writer = advice_writer(rules)
        columns = tuple((key, tuple(part.columns.places)) for key, part in self._writer.parts().items())
        self._network = _network(trained, rules.game, columns)

    def ranked(
        self, view: object, seat: int, decision: object, options: list[Action], usual: Action, most: int
    ) -> list[tuple[Action, float]]:
        """The `most` best actions, each with how far it scores below the first. Empty with no shortlist."""
        writer = self._writer
        cells = np.zeros(writer.options.end, np.float32)
        listed = writer.write(view, seat, decision, options, usual, cells.data)
        if len(listed) == 1:
            return []
        rows = cells[writer.options.start :].reshape(writer.options.count, -1)[: len(listed)]
        outlook, context = cells[: writer.outlook.end], cells[writer.context.start : writer.context.end]
        scores = self._network.scores(outlook, context, rows).tolist()
        best: list[tuple[Action, float]] = []
        for row in sorted(range(len(listed)), key=scores.__getitem__, reverse=True):
            if all(listed[row] is not action for action, _ in best):
                best.append((listed[row], max(scores) - scores[row]))
            if len(best) == most:
                break
        return best

    def lead(self, view: object, seat: int) -> float:
        outlook = np.zeros(self._writer.outlook.end, np.float32)
        self._writer.write_outlook(view, seat, outlook.data)
        return float(self._network.lead(outlook))
