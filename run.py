#!/usr/bin/env python3
"""Set Hardpoint up in .venv, then run it. Needs only Python 3.11 or newer.

python3 run.py                  start the table, and print its address
python3 run.py COMMAND ...      any `hardpoint` command, such as: sim battlechrome -n 1000
python3 run.py compile          compile the rules now, which makes them several times faster
python3 run.py test [ARG]...    run the tests on the source, on all cores; arguments go to pytest
python3 run.py bench [ARG]...   run the benchmark
python3 run.py setup [GROUP]... only install, with these dependency groups
python3 run.py lock             write requirements.lock again, after a change to pyproject.toml

Starting the table also compiles the rules in the background, and later commands use that copy.
HARDPOINT_COMPILE=0 turns both off.
"""

# This file keeps to Python 3.6's syntax, so that an old Python gets as far as the message about it.

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if os.name != "nt":
    import fcntl

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
PROJECT = ROOT / "pyproject.toml"
LOCK = ROOT / "requirements.lock"
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
INSTALLED = VENV / "hardpoint-installed.txt"  # a digest of what it was installed from, then its groups
COPIES = VENV / "compiled"  # each in a folder named by `source_key`
IN_USE = "in-use"  # a file in each copy, held by whatever runs from it
BUILDER = ["-m", "tools.keep_compiled"]


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Hardpoint needs Python 3.11 or newer, and this is {sys.version.split()[0]}.\n"
            "Get one from https://www.python.org/downloads/ and run this file with it."
        )
    command, rest = (arguments[0] if arguments else ""), arguments[1:]
    if command == "setup":
        install(rest)
        return 0
    if command == "lock":
        return lock(rest)
    if command == "compile":
        install([])
        os.chdir(ROOT)
        return hand_over([*BUILDER, *rest])
    if command == "test":
        install(["test"])
        os.chdir(ROOT)
        return hand_over(["-m", "pytest", "-n", "logical", "--dist", "worksteal", *rest])
    if command == "bench":
        install(["bench"])
        os.chdir(ROOT)
        return hand_over(["-m", "benchmarks", *rest])
    if command in ("-h", "--help"):
        print(__doc__, flush=True)
    elif not command or (command.startswith("-") and command != "--version"):
        arguments = ["serve", *arguments]
    install([])
    if compiling_is_on() and not use_compiled_copy() and should_build(arguments):
        build_in_background()
    return hand_over(["-P", "-m", "hardpoint", *arguments])


def dependency_groups() -> "dict[str, list[str]]":
    import tomllib

    groups: dict[str, list[str]] = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["dependency-groups"]
    return groups


@contextmanager
def one_at_a_time() -> "Iterator[None]":
    """Two first starts would install over each other. There is no .venv yet to take a lock library from."""
    with PROJECT.open() as file:
        if os.name != "nt":
            with suppress(OSError):
                fcntl.flock(file, fcntl.LOCK_EX)
        yield


@one_at_a_time()
def install(groups: "list[str]") -> None:
    """Does nothing if these groups were installed before from the same files in the same place."""
    known = dependency_groups()
    for group in groups:
        if group not in known:
            sys.exit(f"There is no dependency group {group!r}. Choose from: {', '.join(known)}.")
    digest = hashlib.sha256(os.fsencode(ROOT) + PROJECT.read_bytes() + LOCK.read_bytes()).hexdigest()
    before = INSTALLED.read_text().split() if PYTHON.exists() and INSTALLED.exists() else []
    present = before[1:] if before[:1] == [digest] else None
    if present is not None and set(groups) <= set(present):
        return
    print("Installing Hardpoint into .venv. This happens once.", file=sys.stderr)
    make_venv()
    # The lock pins every version. As a constraint, it installs only what these groups need.
    needed = [requirement for group in groups for requirement in known[group]]
    pip_install(["--constraint", LOCK.name, "--editable", ".", *needed])
    INSTALLED.write_text("\n".join([digest, *sorted({*groups, *(present or [])})]))


def make_venv() -> None:
    if not succeeds([str(PYTHON), "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"]):
        stale = ["--clear"] if (VENV / "pyvenv.cfg").exists() else []
        made = attempt([sys.executable, "-m", "venv", "--without-pip", *stale, str(VENV)])
        if made.returncode:
            sys.exit(f"{made.stdout}Could not make {VENV}.\n{venv_advice()}")
    if not succeeds([str(PYTHON), "-m", "pip", "--version"]):
        made = attempt([str(PYTHON), "-m", "ensurepip"])
        if made.returncode:
            sys.exit(f"{made.stdout}Could not put pip into {VENV}.\n{venv_advice()}")


def venv_advice() -> str:
    package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
    return (
        f"If this Python lacks its venv module: on Debian and Ubuntu, `sudo apt install {package}` adds it."
    )


def attempt(command: "list[str]") -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )


def succeeds(command: "list[str]") -> bool:
    try:
        return attempt(command).returncode == 0
    except OSError:
        return False


def pip_install(arguments: "list[str]") -> None:
    # Compiling in place would leave modules in src/ that hide every later edit.
    environment = {key: value for key, value in os.environ.items() if key != "HARDPOINT_COMPILE"}
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]
    if subprocess.call(command, cwd=ROOT, env=environment, stdout=sys.stderr):
        sys.exit("The install failed, for the reason above. It needs a connection the first time.")


def lock(arguments: "list[str]") -> int:
    """Versions that still fit are kept, unless `--upgrade` is given."""
    make_venv()
    pip_install(["uv"])
    groups = [f"--group={group}" for group in dependency_groups()]
    command = [str(PYTHON), "-m", "uv", "pip", "compile", PROJECT.name, "--all-extras", *groups]
    command += ["--universal", "--python-version=3.11", "--no-annotate", "--quiet"]
    command += ["--custom-compile-command=python3 run.py lock", f"--output-file={LOCK.name}"]
    return subprocess.call([*command, *arguments], cwd=ROOT)


def compiling_is_on() -> bool:
    return os.environ.get("HARDPOINT_COMPILE") != "0"


def source_key(root: Path) -> str:
    """A digest of .venv's Python, and of all that goes into a copy compiled from `root`."""
    digest = hashlib.sha256(os.fsencode(PYTHON.resolve()) + (VENV / "pyvenv.cfg").read_bytes())
    names = ["pyproject.toml", "requirements.lock", "setup.py"]
    for folder, folders, files in os.walk(root / "src/hardpoint"):
        folders[:] = [name for name in folders if name != "__pycache__" and not name.startswith(".")]
        inside = os.path.relpath(folder, root)
        names += [f"{inside}/{name}" for name in files if not name.startswith(".")]
    for name in sorted(names):
        digest.update(os.fsencode(name) + hashlib.sha256((root / name).read_bytes()).digest())
    return digest.hexdigest()[:16]


def use_compiled_copy() -> bool:
    """Put the copy of today's source ahead of the source itself, if there is one."""
    if not COPIES.exists():
        return False
    try:
        copy = COPIES / source_key(ROOT)
        held = os.open(copy / IN_USE, os.O_RDONLY)  # never closed, so that no later build clears it away
        if os.name != "nt":  # where being open is enough
            fcntl.flock(held, fcntl.LOCK_SH | fcntl.LOCK_NB)
            os.set_inheritable(held, True)
    except OSError:
        return False
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(copy), os.environ.get("PYTHONPATH")]))
    return True


def should_build(arguments: "list[str]") -> bool:
    """Only beside the table, which leaves the processor idle, and not on a CI service."""
    return arguments[0] == "serve" and not {"-h", "--help"} & set(arguments) and not os.environ.get("CI")


def build_in_background() -> None:
    """The builder says one line, and outlives the table: Ctrl-C does not reach it."""
    apart = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.IDLE_PRIORITY_CLASS if os.name == "nt" else 0
    subprocess.Popen(
        [str(PYTHON), *BUILDER, "--background"],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=apart,
    )


def hand_over(arguments: "list[str]") -> int:
    """Become .venv's Python, so that signals and the exit status are its own."""
    os.environ["PATH"] = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", os.defpath)])
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    child = subprocess.Popen([str(PYTHON), *arguments])
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child has had it too, and is winding up
            continue


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
