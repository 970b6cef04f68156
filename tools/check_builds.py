"""Compile Hardpoint in a temporary folder, and check that it plays the same battles as the pure build.

python tools/check_builds.py [GAME]...

Naming games compiles only those, which is quicker. The checkout is left as it is.
"""

import difflib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from compiling import ROOT, copy_source, install_compiled


def fingerprints(build: str, path: Path, game_ids: list[str], scratch: Path) -> list[str]:
    """Each build has a hash seed of its own, so a rule that depends on the order of a set shows up too."""
    settings = {"PYTHONPATH": path, "HARDPOINT_DATA": scratch / "data", "PYTHONHASHSEED": len(build)}
    environment = {**os.environ, **{key: str(value) for key, value in settings.items()}}

    def python(*arguments: object) -> str:
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, env=environment, cwd=scratch, text=True)

    if f"({build})" not in (version := python("-m", "hardpoint", "--version")):
        sys.exit(f"Expected the {build} build, and found {version}")
    return python(ROOT / "tools/fingerprint.py", *game_ids).splitlines()


def main(game_ids: list[str]) -> None:
    os.environ.setdefault("MYPYC_OPT_LEVEL", "0")  # several times quicker to compile
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        copy_source(scratch / "source", game_ids)
        install_compiled(scratch / "source", scratch / "compiled")
        compiled = fingerprints("compiled", scratch / "compiled", game_ids, scratch)
        pure = fingerprints("pure", scratch / "source/src", game_ids, scratch)
    if pure != compiled or not pure:
        sys.exit("\n".join(difflib.unified_diff(pure, compiled, "pure", "compiled", lineterm="", n=0)))
    games = sorted({line.split()[0] for line in pure})
    print(f"Both builds played the same {len(pure)} battles of {', '.join(games)}.")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
