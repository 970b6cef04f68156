"""Compile the rules, and keep the copy in .venv for run.py to use."""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from filelock import FileLock, Timeout

import run
from tools.compiling import BuildsDiffer, compare_builds, copy_source, install_compiled, stock_games
from tools.toolchain import what_to_install

LOCK = run.COPIES / "build.lock"
LOG = run.COPIES / "build.log"
TRIED = run.COPIES / "tried"  # the key of a build that began and was not accepted
RETRY_SECONDS = 24 * 60 * 60
STEP = re.compile(r"^\s*Step: (.*)\n", re.MULTILINE)  # in the log, from here and from setup.py


def say(line: str) -> None:
    sys.stderr.write(f"{line}\n")  # in one piece, since the table is printing too
    sys.stderr.flush()


def is_ready() -> bool:
    return (run.COPIES / run.source_key(run.ROOT) / run.IN_USE).exists()


def was_tried_lately() -> bool:
    if not TRIED.exists() or time.time() - TRIED.stat().st_mtime > RETRY_SECONDS:
        return False
    return TRIED.read_bytes() == run.source_key(run.ROOT).encode()


def build() -> bool:
    """The caller holds the lock. A copy gets its name last, so run.py never finds half of one."""
    TRIED.write_text(run.source_key(run.ROOT))
    clear_away(keep=None)
    LOG.write_text(f"Process {os.getpid()} began this build on {time.ctime()}.\n")
    with LOG.open("a", buffering=1, encoding="utf-8") as log:
        try:
            with tempfile.TemporaryDirectory(dir=run.COPIES, ignore_cleanup_errors=True) as work:
                copy = make_copy(Path(work), log)
        except (BuildsDiffer, OSError, subprocess.CalledProcessError) as error:
            print(error, file=log)
            return False
    TRIED.unlink()
    clear_away(keep=copy)
    return True


def make_copy(work: Path, log: IO[str]) -> Path:
    source, compiled = work / "source", work / "compiled"
    print("Step: Fetching mypyc", file=log)
    copy_source(source, [])
    copy = run.COPIES / run.source_key(source)  # the checkout may be edited meanwhile
    install_compiled(source, compiled, log)
    print("Step: Playing the same battles in both builds", file=log)
    compare_builds(source, compiled, ["--few", *stock_games()], log)
    (compiled / run.IN_USE).touch()
    return compiled.rename(copy)


def clear_away(keep: Path | None) -> None:
    """Remove what interrupted builds left and, given a copy to keep, the others that nothing runs from."""
    for folder in [path for path in run.COPIES.iterdir() if path.is_dir() and path != keep]:
        with suppress(OSError):
            if (mark := folder / run.IN_USE).exists():
                if keep is None:
                    continue
                remove_unless_held(mark)
            shutil.rmtree(folder)


def tidy_after_interruption() -> None:
    """A killed build could neither say so in its log nor remove its work."""
    if any(path.is_dir() and not (path / run.IN_USE).exists() for path in run.COPIES.iterdir()):
        with LOG.open("a", encoding="utf-8") as log:
            print(
                "The build was interrupted here. It is not begun again for a day, unless you ask.", file=log
            )
        clear_away(keep=None)


def remove_unless_held(mark: Path) -> None:
    """Raises `OSError` if run.py holds it."""
    if os.name == "nt":
        mark.unlink()
        return
    import fcntl

    with mark.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        mark.unlink()


def step_aside() -> None:
    """Let go of the terminal, and take only the time that nothing else wants."""
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), sys.stderr.fileno())
    if os.name == "nt":  # run.py has set the priority
        return
    os.nice(19)
    if os.getsid(0) == os.getpid():
        with suppress(OSError):  # Linux may share time out by session first
            Path("/proc/self/autogroup").write_text("19")
        signal.signal(signal.SIGTERM, lambda *_: os.killpg(0, signal.SIGKILL))  # the compilers too


def in_background() -> None:
    if is_ready():
        return
    if lacking := what_to_install():
        say(f"The rules would run several times faster compiled. For that, install {lacking}.")
        return
    run.COPIES.mkdir(exist_ok=True)
    try:
        with FileLock(LOCK, blocking=False):
            if was_tried_lately():
                say(f"Compiling the rules did not finish: see {LOG}. `python3 run.py compile` tries again.")
                tidy_after_interruption()
            elif not is_ready():
                say("Compiling the rules in the background, to run faster from the next start.")
                step_aside()
                build()
    except Timeout:
        say("The rules are still being compiled, for a later start.")


@contextmanager
def showing_steps() -> Iterator[None]:
    """They are read from the log, so another process's build shows as well as our own."""
    done, began = threading.Event(), time.monotonic()

    def follow() -> None:
        shown = 0
        while True:
            last_look = done.wait(0.5)
            steps = STEP.findall(LOG.read_text("utf-8", "replace")) if LOG.exists() else []
            minutes, seconds = divmod(round(time.monotonic() - began), 60)
            for step in steps[shown:]:
                say(f"{minutes:2}:{seconds:02}  {step}")
            shown = len(steps)
            if last_look:
                return

    follower = threading.Thread(target=follow)
    follower.start()
    try:
        yield
    finally:
        done.set()
        follower.join()


def now() -> None:
    if not is_ready():
        if lacking := what_to_install():
            sys.exit(f"To compile the rules, install {lacking}.")
        run.COPIES.mkdir(exist_ok=True)
        lock = FileLock(LOCK)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            say("Waiting for the build that is under way.")
            with showing_steps():
                lock.acquire()
        try:
            if not is_ready():
                build_in_view()
        finally:
            lock.release()
    if not is_ready():
        sys.exit("The source changed while it was being compiled. Run this again.")
    use = "uses them" if run.compiling_is_on() else "will use them once HARDPOINT_COMPILE is not 0"
    say(f"The rules are compiled, and run.py {use}.")


def build_in_view() -> None:
    say("Compiling the rules. This takes a few minutes.")
    LOG.unlink(missing_ok=True)
    with showing_steps():
        accepted = build()
    if not accepted:
        ending = "\n".join(LOG.read_text("utf-8", "replace").splitlines()[-20:])
        sys.exit(f"{ending}\n\nThe build failed, and Hardpoint still runs uncompiled. See {LOG}.")


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python3 run.py compile", description=__doc__)
    parser.add_argument("--background", action="store_true", help=argparse.SUPPRESS)
    try:
        in_background() if parser.parse_args(arguments).background else now()
    except OSError as error:
        sys.exit(f"Could not compile the rules: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(sys.argv[1:])
