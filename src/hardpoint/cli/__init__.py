"""The `hardpoint` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import sys


def main() -> None:
    from hardpoint.cli.app import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy code page lacks our minus and times signs
    app(prog_name="hardpoint")
