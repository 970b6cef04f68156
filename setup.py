"""`HARDPOINT_COMPILE=1 pip install .` compiles the hot modules with mypyc. All else is in pyproject.toml."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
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
HOT = [
    *(f"engine/{module}.py" for module in ENGINE),
    *(f"ai/{module}.py" for module in ("judge", "network", "policy")),
    "geometry/**/*.py",
    "bots/**/*.py",
    "games/*/play/**/*.py",
    "games/*/veteran/**/*.py",
]
LEFT_AS_SOURCE = {"__init__", "events", "observation", "part"}
OPT_LEVEL = os.environ.get("MYPYC_OPT_LEVEL", "2")
# Lets small rules, and mypyc's own helpers such as reading a list, be inlined into other modules.
ACROSS_MODULES = ["-flto=auto", "-fno-plt", "--param=max-inline-insns-auto=40"]
BUILDING = {"bdist_wheel", "editable_wheel", "build_ext"}  # pip also runs this file just for the metadata


class BuildOnAllCores(build_ext):
    """Nearly all the C is in one extension, whose files setuptools would compile one by one."""

    def build_extensions(self):
        if self.compiler.compiler_type == "msvc":  # it sets itself up on first use, and not thread-safely
            return super().build_extensions()
        if OPT_LEVEL != "0" and self.can_link_with(ACROSS_MODULES):
            rules = max(self.extensions, key=lambda extension: len(extension.sources))
            rules.extra_compile_args = [*rules.extra_compile_args, *ACROSS_MODULES]
            rules.extra_link_args = [*rules.extra_link_args, *rules.extra_compile_args]
            rules.extra_link_args.remove("-Werror")
        compile_in_turn = self.compiler.compile
        self.parallel = os.cpu_count()
        with ThreadPoolExecutor(self.parallel) as pool:

            def compile_at_once(sources, **options):
                objects = pool.map(lambda source: compile_in_turn([source], **options), sources)
                return [name for names in objects for name in names]

            self.compiler.compile = compile_at_once
            return super().build_extensions()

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
    found = mypycify(
        ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", *map(str, modules)],
        opt_level=OPT_LEVEL,
        debug_level="0",
        multi_file=True,
        group_name="hardpoint_compiled",
    )
    if sys.platform != "win32":
        for extension in found:
            # A fused multiply-add rounds differently from Python, and the builds would drift apart.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
    return found


if os.environ.get("HARDPOINT_COMPILE", "") not in ("", "0") and BUILDING & set(sys.argv):
    setup(ext_modules=extensions(), cmdclass={"build_ext": BuildOnAllCores})
else:
    setup()
