"""Check that the compiled wheel which this Python has installed serves, and plays as the checkout does.

python tools/check_wheel.py

cibuildwheel runs it on each wheel.
"""

import os
import sysconfig
import tempfile
from pathlib import Path

from check_install import check_installed
from compiling import compare_builds, copy_source, stock_games

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["HARDPOINT_DATA"] = str(Path(folder, "data"))
        source, installed = Path(folder, "source"), Path(sysconfig.get_path("platlib"))
        copy_source(source, [])
        battles = compare_builds(source, installed, ["--few", *stock_games()])
        print(f"Both builds played the same {battles} battles.", flush=True)
        check_installed(Path(sysconfig.get_path("scripts"), "hardpoint"), "a compiled wheel")
