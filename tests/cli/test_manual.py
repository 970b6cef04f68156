"""The transcripts in docs/cli.md are what the commands print."""

import re
import shlex
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs/cli.md").read_text(encoding="utf-8")
TRANSCRIPTS = re.findall(r"^\$ hardpoint (.*)\n((?:(?!\$ |```).*\n)*)", MANUAL, re.MULTILINE)


@pytest.mark.parametrize(("command", "printed"), TRANSCRIPTS, ids=[command for command, _ in TRANSCRIPTS])
def test_a_transcript_is_true(cli, command, printed):
    assert cli(*shlex.split(command)).stdout == printed
