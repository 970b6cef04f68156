"""What `sim --events` and `--records` write. Each battle goes out as soon as it is counted."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, BinaryIO

from hardpoint.base.errors import InputError
from hardpoint.base.files import cause_of, replacing, write_record
from hardpoint.base.outputs import check_outputs
from hardpoint.engine.record_file import RECORD
from hardpoint.lab.matchup import Fixture
from hardpoint.lab.outcome import Crash, EventRow, Outcome, Watched
from hardpoint.lab.rows import spreadsheet
from hardpoint.lab.simulation import Listener, Simulation

COLUMNS = ["battle", *EventRow._fields[:-1], "actor_side", "target_side", "details"]
NUMBERS = {"battle", "round", "actor_seat", "target_seat", "damage"}
ROWS_IN_A_GROUP = 65_536
RECORD_NAME = re.compile(r"battle-\d{6,}\.json")


def is_parquet(path: str) -> bool:
    return path.lower().endswith(".parquet")


class Parquet:
    """Its groups have a fixed number of rows, so the same battles make the same file."""

    def __init__(self, file: BinaryIO) -> None:
        self._arrow: Any = import_module("pyarrow")
        types = [(name, self._arrow.int64() if name in NUMBERS else self._arrow.string()) for name in COLUMNS]
        self._schema = self._arrow.schema(types)
        self._writer = import_module("pyarrow.parquet").ParquetWriter(file, self._schema, compression="zstd")
        self._rows: list[list[object]] = []

    def write(self, row: list[object]) -> None:
        self._rows.append(row)
        if len(self._rows) == ROWS_IN_A_GROUP:
            self._flush()

    def close(self) -> None:
        self._flush()
        self._writer.close()

    def _flush(self) -> None:
        if self._rows:
            columns = list(map(list, zip(*self._rows, strict=True)))
            self._writer.write_table(self._arrow.table(columns, schema=self._schema))
            self._rows = []


@contextmanager
def events_file(path: str, simulation: Simulation) -> Iterator[Listener]:
    """The file takes its place at the end, unless that is by an error."""
    names = simulation.side_names()

    def add(fixture: Fixture, outcome: Outcome | Crash) -> None:
        if isinstance(outcome, Watched):
            sides: dict[int | None, str] = dict(enumerate(names[at] for at in simulation.sides(fixture[1])))
            for row in outcome.events:
                write(
                    [
                        fixture[1],
                        *row[:-1],
                        sides.get(row.actor_seat),
                        sides.get(row.target_seat),
                        row.details,
                    ]
                )

    if is_parquet(path) and find_spec("pyarrow") is None:
        raise InputError(f"{path}: Parquet needs the parquet extra: pip install 'hardpoint[parquet]'")
    with replacing(path) as file:
        if is_parquet(path):
            with closing(Parquet(file)) as parquet:
                write: Any = parquet.write
                yield add
        else:
            write = spreadsheet(file, COLUMNS)
            yield add


class RecordFolder:
    """Any other file in it is left alone."""

    def __init__(self, path: str) -> None:
        self._folder = Path(path)
        self.written = 0
        try:
            if not path or (self._folder.exists() and not self._folder.is_dir()):
                raise InputError(f"{path or repr(path)}: is not a folder")
            self._folder.mkdir(parents=True, exist_ok=True)
            self.earlier = {file for file in self._folder.iterdir() if RECORD_NAME.fullmatch(file.name)}
        except InputError:
            raise
        except (OSError, ValueError) as error:
            raise InputError(f"{path}: cannot be written: {cause_of(error)}") from None
        check_outputs((file, RECORD) for file in sorted({self._file(0), *self.earlier}))

    def add(self, fixture: Fixture, outcome: Outcome | Crash) -> None:
        if isinstance(outcome, Watched):
            write_record(self._file(fixture[1]), outcome.record)
            self.earlier.discard(self._file(fixture[1]))
            self.written += 1

    def _file(self, number: int) -> Path:
        return self._folder / f"battle-{number:06}.json"
