"""Whether this computer can compile Hardpoint, and what to install if it cannot."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

PYTHON = f"python{sysconfig.get_python_version()}"
# By package manager: how to install, the compiler's packages, and the one with Python's headers.
PACKAGES = {
    "apt": ("apt install", "gcc libc6-dev", f"{PYTHON}-dev"),
    "dnf": ("dnf install", "gcc", f"{PYTHON}-devel"),
    "pacman": ("pacman -S", "gcc", "python"),
    "apk": ("apk add", "gcc musl-dev", "python3-dev"),
}


def what_to_install() -> str | None:
    if sys.platform == "win32":
        return None if has_visual_cpp() else "Microsoft's C++ Build Tools"
    if sys.platform == "darwin":  # its `cc` is always there, and opens a dialog if the tools are not
        found = subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True).returncode == 0
        return None if found else "Apple's command line tools (`xcode-select --install`)"
    usual = sysconfig.get_config_var("CC") or "cc"
    compiler = os.environ.get("CC") or usual
    lacks_compiler = not can_run(compiler)
    if lacks_compiler and can_run(usual):
        return f"the compiler that CC names (`{compiler}`), or unset CC"
    lacks_headers = not Path(sysconfig.get_path("include"), "Python.h").exists()
    lacking = " and ".join(["a C compiler"] * lacks_compiler + ["Python's headers"] * lacks_headers)
    for manager, (command, for_compiler, for_headers) in PACKAGES.items():
        if lacking and shutil.which(manager):
            packages = " ".join([for_compiler] * lacks_compiler + [for_headers] * lacks_headers)
            return f"{lacking} (`sudo {command} {packages}`)"
    return lacking or None


def can_run(command: str) -> bool:
    try:
        return shutil.which(shlex.split(command)[0]) is not None
    except (IndexError, ValueError):  # it is blank, or leaves a quote open
        return False


def has_visual_cpp() -> bool:
    finder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio/Installer/vswhere.exe")
    wanted = ["-products", "*", "-requires", "Microsoft.VisualStudio.Component.VC.Tools.*"]
    command = [finder, *wanted, "-property", "installationPath"]
    return finder.exists() and bool(subprocess.run(command, capture_output=True).stdout.strip())
