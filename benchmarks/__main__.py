"""Measure Hardpoint beside OpenSpiel's backgammon, and print Markdown tables."""

import argparse
import os
import pkgutil
import platform
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import hardpoint
from benchmarks import tables
from benchmarks.timing import Plan
from hardpoint.engine.build import build_name
from tools.compiling import copy_source, install_compiled

TABLES = [module.name for module in pkgutil.iter_modules(tables.__path__)]


def print_table(name: str, plan: Plan) -> None:
    table = import_module(f"{tables.__name__}.{name}")
    print(f"\n### {table.__doc__.splitlines()[0].rstrip('.')}\n")
    print(f"| {' | '.join(table.HEADINGS)} |\n|---{'|--:' * (len(table.HEADINGS) - 1)}|")
    for row in table.rows(plan):
        print(f"| {' | '.join(row)} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 run.py bench", description=__doc__)
    parser.add_argument("--game", action="append", choices=hardpoint.game_ids(), help="default: all")
    parser.add_argument("--table", action="append", choices=TABLES, help="default: all")
    parser.add_argument("--seconds", type=float, default=3, help="of processor time for each figure")
    parser.add_argument("--compiled", action="store_true", help="compile a temporary copy, and measure that")
    flags = parser.parse_args()
    if flags.seconds <= 0:
        parser.error("--seconds must be above 0")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HARDPOINT_DATA"] = folder  # stock content only
        if flags.compiled and build_name() != "compiled":
            copy_source(Path(folder, "source"), flags.game or [])
            install_compiled(Path(folder, "source"), Path(folder, "compiled"))
            environment = {**os.environ, "PYTHONPATH": str(Path(folder, "compiled"))}
            return subprocess.call([sys.executable, "-m", "benchmarks", *sys.argv[1:]], env=environment)
        print(f"## The {build_name()} build, on Python {platform.python_version()} ({platform.machine()})")
        for name in flags.table or TABLES:
            print_table(name, Plan(flags.game or hardpoint.game_ids(), flags.seconds))
    return 0


if __name__ == "__main__":
    sys.exit(main())
