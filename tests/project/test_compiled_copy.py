"""run.py and its builder, as real processes, in a toy project whose pip only pretends to compile."""

import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

import run
from tools import toolchain
from tools.compiling import BUILD_FILES

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it uses process groups")

SITE = f".venv/lib/python{sysconfig.get_python_version()}/site-packages"
STAND_INS = {
    "src/hardpoint/__init__.py": "BUILD, WINNER = 'pure', 0\n",
    "src/hardpoint/page.css": "",
    "src/hardpoint/__main__.py": """
import sys, hardpoint
print(f'({hardpoint.BUILD})', flush=True)
if sys.argv[1] == 'linger':
    input()
""",
    "tools/fingerprint.py": "import hardpoint; print('winner', hardpoint.WINNER)",
    "tools/toolchain.py": "import os; what_to_install = lambda: os.environ.get('LACKING')",
    f"{SITE}/pytest.py": "import hardpoint; print(f'({hardpoint.BUILD})')",
    f"{SITE}/pip/__init__.py": "",
    f"{SITE}/pip/__main__.py": """
import os, pathlib, shutil, sys, time
target, source = map(pathlib.Path, sys.argv[-2:])
if 'install' in sys.argv:
    shutil.copytree(source, target)
    sys.exit()
target /= 'hardpoint.whl'
with open('builds', 'a') as builds:
    print(os.environ.get('NICE', 0), file=builds)
while os.path.exists('hold'):
    time.sleep(0.02)
print('  Step: Compiling C')
if os.environ.get('FAULT') == 'compiler':
    sys.exit('cc: out of memory')
shutil.copytree(source / 'src', target)
with open(target / 'hardpoint/__init__.py', 'a') as module:
    print("BUILD = 'compiled'", file=module)
    print('WINNER = 1' if os.environ.get('FAULT') == 'drift' else '', file=module)
""",
    # The priority is noted and not taken, or the other tests would starve these.
    f"{SITE}/stay_prompt.pth": "import os; os.nice = lambda by, os=os: os.environ.update(NICE=str(by)); "
    "os.getsid = lambda _: 0",
}


class Project:
    def __init__(self, root):
        self.root, self.copies = root, root / ".venv/compiled"

    def open(self, *arguments, **variables):
        ours = ("PYTHONPATH", "HARDPOINT_COMPILE", "CI")
        environment = {key: value for key, value in os.environ.items() if key not in ours} | variables
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-S", self.root / "run.py", *arguments]
        return subprocess.Popen(command, env=environment, text=True, **pipes)

    def run(self, *arguments, **variables):
        """The build that ran, and what was said."""
        process = self.open(*arguments, **variables)
        printed, said = process.communicate(timeout=120)
        self.status = process.returncode
        return printed.strip("()\n"), said

    def builds(self):
        """The niceness of each that has been begun, once none is running."""
        if self.copies.exists():
            with FileLock(self.copies / "build.lock", timeout=120):
                pass
        return self.begun()

    def begun(self):
        return (self.root / "builds").read_text().split()

    def kept(self):
        return {path.name for path in self.copies.iterdir() if path.is_dir()}

    def edit(self, name="src/hardpoint/page.css"):
        with (self.root / name).open("a") as file:
            file.write("\n")

    @contextmanager
    def compiler_held(self):
        """Gives a function that waits until a build has got as far as the compiler."""

        def reached():
            deadline = time.monotonic() + 120
            while not self.begun():
                assert time.monotonic() < deadline
                time.sleep(0.02)

        (self.root / "hold").touch()
        try:
            yield reached
        finally:
            (self.root / "hold").unlink()


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "a checkout"
    venv.create(root / ".venv", symlinks=True)
    real = [*BUILD_FILES, "tools/compiling.py", "tools/keep_compiled.py", "run.py"]
    files = {name: (run.ROOT / name).read_text(encoding="utf-8") for name in real}
    files["run.py"] = re.sub(r"\n +install\(\[.*\]\)", "", files["run.py"])
    files |= {"builds": "", f"{SITE}/paths.pth": f"{root / 'src'}\n{sysconfig.get_path('purelib')}\n"}
    for name, text in (files | STAND_INS).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return Project(root)


def test_two_starts_at_once_get_their_tables_and_one_quiet_build_that_the_next_start_uses(project):
    with project.compiler_held():
        starts = [project.open(), project.open("--port", "0")]
        assert sorted(start.communicate(timeout=120) for start in starts) == [
            ("(pure)\n", "Compiling the rules in the background, to run faster from the next start.\n"),
            ("(pure)\n", "The rules are still being compiled, for a later start.\n"),
        ]
    assert project.builds() == ["19"]
    assert project.run() == project.run("sim") == ("compiled", "")
    assert project.run("test") == project.run(HARDPOINT_COMPILE="0") == ("pure", "")
    assert project.builds() == ["19"]


def test_nothing_is_built_unasked(project):
    assert project.run(HARDPOINT_COMPILE="0") == project.run(CI="true") == ("pure", "")
    assert project.run("sim") == project.run("test") == project.run("serve", "--help") == ("pure", "")
    assert os.environ["HARDPOINT_COMPILE"] == "0"
    assert "export HARDPOINT_COMPILE=0" in (run.ROOT / ".ci/run").read_text()
    assert not project.copies.exists()


def test_without_a_compiler_one_line_says_what_to_install(project):
    advice = "The rules would run several times faster compiled. For that, install gcc.\n"
    assert project.run(LACKING="gcc") == ("pure", advice)
    assert project.run("compile", LACKING="gcc") == ("", "To compile the rules, install gcc.\n")
    assert (project.status, project.builds()) == (1, [])


def test_the_key_follows_the_source_and_python_and_nothing_else(project, monkeypatch):
    monkeypatch.setattr(run, "VENV", project.root / ".venv")
    keys = [run.source_key(project.root)]
    (project.root / "src/hardpoint/__pycache__").mkdir()
    for name in ("README.md", "src/hardpoint/.page.css.swp", "src/hardpoint/__pycache__/x.pyc"):
        project.edit(name)
    assert run.source_key(project.root) == keys[0]
    built_from = ["src/hardpoint/page.css", "src/hardpoint/new.py", "setup.py", "requirements.lock"]
    for name in [*built_from, "pyproject.toml", ".venv/pyvenv.cfg"]:
        project.edit(name)
        keys.append(run.source_key(project.root))
    (project.root / "src/hardpoint/new.py").rename(project.root / "src/hardpoint/old.py")
    keys.append(run.source_key(project.root))
    assert len(set(keys)) == 8


def test_an_edit_is_never_hidden_and_an_old_copy_goes_once_nothing_runs_from_it(project):
    _, said = project.run("compile")
    steps = re.findall(r"\d:\d\d  (.*)", said)
    assert steps == ["Fetching mypyc", "Compiling C", "Playing the same battles in both builds"]
    first = project.kept()
    with project.open("linger") as table:
        assert table.stdout.readline() == "(compiled)\n"
        project.edit()
        assert project.run("sim") == ("pure", "")
        project.run("compile")
        both = project.kept()
        assert first < both
        table.communicate("\n")
    project.edit()
    project.run("compile")
    assert project.run("compile") == ("", "The rules are compiled, and run.py uses them.\n")
    assert len(project.kept()) == 1 and not project.kept() & both
    assert project.builds() == ["0", "0", "0"]


@pytest.mark.parametrize(("fault", "cause"), [("compiler", "out of memory"), ("drift", "+winner 1")])
def test_a_failed_build_is_not_used_and_waits_a_day(project, fault, cause):
    _, said = project.run("compile", FAULT=fault)
    assert project.status == 1 and cause in said and "Traceback" not in said
    build, said = project.run()
    assert build == "pure" and "did not finish" in said
    assert (project.builds(), project.kept()) == (["0"], set())
    yesterday = time.time() - 25 * 60 * 60
    os.utime(project.copies / "tried", (yesterday, yesterday))
    project.run()
    assert project.builds() == ["0", "19"]


def test_a_killed_build_is_begun_again_only_on_request(project):
    with project.compiler_held() as reached:
        project.run()
        reached()
        builder = re.match(r"Process (\d+)", (project.copies / "build.log").read_text())
        os.killpg(int(builder[1]), signal.SIGKILL)
        assert project.builds() == ["19"]
    build, said = project.run()
    assert build == "pure" and "did not finish" in said
    assert "was interrupted" in (project.copies / "build.log").read_text() and not project.kept()
    project.run("compile")
    assert project.run() == ("compiled", "")
    assert (project.builds(), len(project.kept())) == (["19", "0"], 1)


def test_compile_follows_a_build_that_is_under_way(project):
    with project.compiler_held():
        project.run()
        asked = project.open("compile")
        assert asked.stderr.readline() == "Waiting for the build that is under way.\n"
    _, said = asked.communicate(timeout=120)
    assert "Compiling C" in said and asked.returncode == 0
    assert project.builds() == ["19"]


def test_a_source_edited_during_its_build_does_not_get_that_copy(project):
    with project.compiler_held() as reached:
        project.run()
        reached()
        project.edit()
    assert (project.builds(), len(project.kept())) == (["19"], 1)
    assert project.run("sim") == ("pure", "")


@pytest.mark.parametrize(
    ("programs", "headers", "advice"),
    [
        (["cc", "apt"], True, None),
        (["apt"], True, "a C compiler (`sudo apt install gcc libc6-dev`)"),
        (["cc", "dnf"], False, f"Python's headers (`sudo dnf install python3.{sys.version_info[1]}-devel`)"),
        ([], False, "a C compiler and Python's headers"),
    ],
)
def test_the_advice_names_only_what_is_missing(tmp_path, monkeypatch, programs, headers, advice):
    monkeypatch.setenv("CC", "cc -pthread")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(shutil, "which", lambda name: name if name in programs else None)
    monkeypatch.setattr(sysconfig, "get_path", lambda _: tmp_path)
    if headers:
        Path(tmp_path, "Python.h").touch()
    assert toolchain.what_to_install() == advice


@pytest.mark.parametrize("named", ["/nonexistent", " ", "'gcc"])
def test_a_wrong_cc_is_blamed_if_the_usual_compiler_is_there(monkeypatch, named):
    monkeypatch.setenv("CC", named)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sysconfig, "get_config_var", lambda _: "gcc -pthread")
    monkeypatch.setattr(shutil, "which", lambda name: name if name == "gcc" else None)
    assert toolchain.what_to_install() == f"the compiler that CC names (`{named}`), or unset CC"
