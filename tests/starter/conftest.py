import sys

import pytest

from hardpoint.plugin import registry
from tests.cli.conftest import cli  # noqa: F401
from tests.starter.packages import path_with, written


def forget_games():
    registry._entries.cache_clear()
    registry._load.cache_clear()
    for name in [name for name in sys.modules if name.startswith("hardpoint_trial")]:
        del sys.modules[name]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a written game for this test and the processes that it starts. Its id starts with `trial`."""

    def install_one(game, *edits):
        source = written(tmp_path, game, *edits)
        monkeypatch.syspath_prepend(source)
        monkeypatch.setenv("PYTHONPATH", path_with(source))
        forget_games()
        return source

    yield install_one
    forget_games()
