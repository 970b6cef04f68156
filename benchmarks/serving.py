"""A server of its own for each measurement."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def served() -> Iterator[tuple[int, int]]:
    """Its port, and the id of its process."""
    with tempfile.TemporaryDirectory() as folder:
        serve = [sys.executable, "-m", "hardpoint", "serve", "--port=0", "--no-browser", "--data", folder]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                yield int(re.findall(r":(\d+)/", server.stdout.readline())[0]), server.pid
            finally:
                server.terminate()
