"""`HARDPOINT_COMPILE=1 pip install .` compiles the hot modules with mypyc. All else is in pyproject.toml."""

import os
import shutil
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError

PACKAGE = Path("src/hardpoint")
ENGINE = [
    "actions",
    "battle",
    "concession",
    "dice",
    "fields",
    "log",
    "modifiers",
    "record",
    "referee",
    "result",
    "rules",
    "steps",
]
AI = ["advice", "judge", "objectives", "observation", "rows", "writer"]
HOT = [
    *(f"engine/{module}.py" for module in ENGINE),
    *(f"ai/{module}.py" for module in AI),
    "rl/episodes.py",
    "geometry/**/*.py",
    "bots/*.py",
    "games/*/play/**/*.py",
    "games/*/veteran/**/*.py",
]
LEFT_AS_SOURCE = {"__init__", "events", "part"}
OPT_LEVEL = os.environ.get("MYPYC_OPT_LEVEL", "1")
# Lets small rules, and mypyc's own helpers such as reading a list, be inlined into other modules.
ACROSS_MODULES = ["-flto=auto", "-fno-plt", "-finline-functions", "--param=max-inline-insns-auto=40"]
BUILDING = {"bdist_wheel", "editable_wheel", "build_ext"}  # pip also runs this file just for the metadata
BATCH = 16  # modules in one run of the compiler, which takes as long over the headers as over a module


def step(words):
    """`run.py compile` shows these. Each is written in one piece, since other threads are printing."""
    print(f"Step: {words}\n", end="", flush=True)


def include(source):
    return f'#include "{Path(source).resolve()}"'


def batches(items):
    return [items[first : first + BATCH] for first in range(0, len(items), BATCH)]


def shim_batches(shims):
    """A shim's function is named after the last part of its module's name, so namesakes are kept apart."""
    groups, seen = defaultdict(list), Counter()
    for shim in shims:
        name = shim.name.rpartition(".")[2]
        seen[name] += 1
        groups[seen[name]].append(shim)
    return [batch for group in groups.values() for batch in batches(group)]


class BuildInBatches(build_ext):
    """mypyc makes one extension of all the rules, and for each module a shim that loads it from there.

    Setuptools would compile their hundreds of files one by one, on one core.
    """

    def build_extensions(self):
        if self.compiler.compiler_type != "unix":
            return super().build_extensions()
        for extension in self.extensions:
            # A newer compiler's warnings about generated code are no reason to fail.
            extension.extra_compile_args = [
                flag for flag in extension.extra_compile_args if flag != "-Werror"
            ]
            # A fused multiply-add rounds differently from Python, and the builds would drift apart.
            extension.extra_compile_args += ["-w", "-ffp-contract=off"]
        Path(self.build_temp).mkdir(parents=True, exist_ok=True)
        rules, *shims = sorted(self.extensions, key=lambda extension: -len(extension.sources))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(self.build_shims, shim_batches(shims)))
            self.build_rules(rules, pool)
        return None

    def build_shims(self, shims):
        """One file that can start any of them is built, and copied to each one's place."""
        lines = []
        for number, shim in enumerate(shims):
            lines += [f"#define PyInit___init__ unused_{number}", include(shim.sources[0])]
            lines += ["#undef PyInit___init__"]
        first = copy(shims[0])
        first.sources = [self.write(first.name, lines)]
        self.build_extension(first)
        for shim in shims[1:]:
            place = Path(self.get_ext_fullpath(shim.name))
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(self.get_ext_fullpath(first.name), place)

    def build_rules(self, rules, pool):
        rules = copy(rules)
        if OPT_LEVEL != "0" and self.can_link_with(ACROSS_MODULES):
            rules.extra_compile_args = [*rules.extra_compile_args, *ACROSS_MODULES]
            rules.extra_link_args = [*rules.extra_link_args, *rules.extra_compile_args]
        modules = sorted(source for source in rules.sources if Path(source).name.startswith("__native_"))
        merged = [self.write(f"rules{n}", map(include, batch)) for n, batch in enumerate(batches(modules))]
        rules.sources = [*merged, *(source for source in rules.sources if source not in modules)]
        compile_in_turn = self.compiler.compile

        def compile_at_once(sources, **options):
            objects, sources = [], sorted(sources, key=lambda source: source not in merged)
            for names in pool.map(lambda source: compile_in_turn([source], **options), sources):
                objects += names
                if len(objects) <= len(merged):
                    step(f"Compiled part {len(objects)} of {len(merged)}")
            step("Optimising and linking, which takes longest")
            return objects

        self.compiler.compile = compile_at_once
        self.build_extension(rules)

    def write(self, name, lines):
        path = Path(self.build_temp, f"{name}.c")
        path.write_text("\n".join([*lines, ""]), encoding="utf-8")
        return str(path)

    def can_link_with(self, flags):
        with TemporaryDirectory() as folder:
            source = Path(folder, "trial.c")
            source.write_text("int trial(void) { return 0; }\n")
            try:
                objects = self.compiler.compile([str(source)], folder, extra_postargs=[*flags, "-Werror"])
                self.compiler.link_shared_object(objects, "trial.so", folder, extra_postargs=flags)
            except CCompilerError:
                return False
        return True


def extensions():
    from mypyc.build import mypycify

    modules = sorted(
        {path for pattern in HOT for path in PACKAGE.glob(pattern) if path.stem not in LEFT_AS_SOURCE}
    )
    step(f"Translating {len(modules)} modules to C")
    return mypycify(
        ["--config-file=tools/mypyc.ini", *map(str, modules)],
        opt_level=OPT_LEVEL,
        debug_level="0",
        multi_file=True,
        group_name="hardpoint_compiled",
    )


if os.environ.get("HARDPOINT_COMPILE", "") not in ("", "0") and BUILDING & set(sys.argv):
    setup(ext_modules=extensions(), cmdclass={"build_ext": BuildInBatches})
else:
    setup()
