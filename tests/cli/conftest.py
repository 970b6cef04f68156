import pytest
from typer.testing import CliRunner

from hardpoint.cli.app import app


@pytest.fixture
def cli(data_folder, tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
