"""Setuptools' build backend, which asks for mypyc only when the compiled build is wanted."""

import os
from pathlib import Path

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403

COMPILER_NEEDS = ("mypy==", "pydantic==")  # pydantic for its types


def compiling() -> bool:
    return os.environ.get("HARDPOINT_COMPILE", "") not in ("", "0")


def _compiler() -> list[str]:
    """At the locked versions, which are the ones that the two builds were compared with."""
    pins = Path("requirements.lock").read_text(encoding="utf-8").splitlines()
    return [pin for pin in pins if pin.startswith(COMPILER_NEEDS)] if compiling() else []


def get_requires_for_build_wheel(config_settings=None):
    return build_meta.get_requires_for_build_wheel(config_settings) + _compiler()


def get_requires_for_build_editable(config_settings=None):
    return build_meta.get_requires_for_build_editable(config_settings) + _compiler()
