import pytest
from typer.testing import CliRunner

from hardpoint.cli.app import app


@pytest.fixture
def user(tmp_path, monkeypatch):
    """Changes to the data folder of the user of that name, adds files to it, and gives the game's folder."""
    monkeypatch.chdir(tmp_path)

    def become(name, game, files=()):
        monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path / name))
        folder = tmp_path / name / "content" / game
        for file, text in dict(files).items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(text)
        return folder

    return become


@pytest.fixture
def run():
    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
