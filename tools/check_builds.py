"""Compile Hardpoint in a temporary folder, and check that it plays the same battles as the pure build.

python tools/check_builds.py [GAME]...

Naming games compiles only those, which is quicker. The checkout is left as it is.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from compiling import BuildsDiffer, compare_builds, copy_source, install_compiled, stock_games


def main(game_ids: list[str]) -> None:
    os.environ.setdefault("MYPYC_OPT_LEVEL", "0")  # several times quicker to compile
    with tempfile.TemporaryDirectory() as folder:
        source, compiled = Path(folder, "source"), Path(folder, "compiled")
        copy_source(source, game_ids)
        install_compiled(source, compiled)
        battles = compare_builds(source, compiled, game_ids)
    print(f"Both builds played the same {battles} battles of {', '.join(game_ids)}.")


if __name__ == "__main__":
    try:
        main(sys.argv[1:] or list(stock_games()))
    except BuildsDiffer as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
