"""Which files a record may be saved over."""

from pathlib import Path

from hardpoint.base.files import read_head
from hardpoint.base.outputs import Kind, starts_with, table_in
from hardpoint.engine.record import FORMAT


def _could_be_a_record(path: Path) -> bool:
    """One that is damaged can be saved over, so only other content and binary files are ruled out."""
    if starts_with(rb'\{\s*"format":\s*"%b"' % FORMAT.encode())(path):
        return True
    if table := table_in(path):
        return table.get("format") == FORMAT
    return b"\0" not in read_head(path)


RECORD = Kind("a battle's record", (".json",), _could_be_a_record)
