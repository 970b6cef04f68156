"""A game that cannot be loaded is named with its cause, and the others work."""

import json

import pytest

import hardpoint
from tests.server.running import KEY, Server

NO_MODULE = ("from pydantic import Field", "import no_such_module")
FAULTS = {
    "No module named 'no_such_module' (game.py, line 5)": NO_MODULE,
    "cannot import name 'Nothing' from 'typing' (game.py, line 3)": ("import assert_never", "import Nothing"),
    "SyntaxError: expected ':' (game.py, line": ("class Settings(FileModel):", "class Settings(FileModel)"),
    "SystemExit: 4": ("from pydantic import Field", "raise SystemExit(4)"),
    "has no attribute 'SalvageGame'": ("class SalvageGame(", "class Renamed("),
    "is not a subclass of Game": ("class SalvageGame(SimpleGame)", "class SalvageGame"),
    "a lower-case `id` that matches its entry point, 'trial'": ('id = "trial"', 'id = "other"'),
    "give SalvageRules a `deal` method": ("def deal(", "def guess("),
    "No module named 'hardpoint_trial.absent'": (
        "    bots = ",
        '    from hardpoint.plugin.lazy import lazy\n    tools = lazy(".absent:TOOLS")\n    bots = ',
    ),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_the_list_of_games_names_it(cli, install, cause):
    install("trial", FAULTS[cause])
    listed = cli("games", "--json")
    assert (listed.exit_code, len(json.loads(listed.stdout))) == (0, 5)
    assert listed.stderr.startswith("The game 'trial' cannot be loaded: ") and cause in listed.stderr


def test_the_other_commands_work_or_name_it(cli, install):
    source = install("trial")
    (source / "hardpoint_trial/__init__.py").write_text("1 / 0")
    named = "The game 'trial' cannot be loaded: ZeroDivisionError"
    for command, status in {
        "--help": 0,
        "odds --help": 0,
        "sim trial": 2,
        "units trial": 2,
        "salute": 2,
    }.items():
        done = cli(*command.split())
        assert done.exit_code == status and named in done.stderr, command
    assert cli("bid", "--help").exit_code == cli("units", "frame-zero").exit_code == 0
    with pytest.raises(hardpoint.InputError, match=named):
        hardpoint.new("trial")


def test_its_battles_are_kept_until_it_is_mended(install, tmp_path):
    module = install("trial") / "hardpoint_trial/game.py"
    sound = module.read_text(encoding="utf-8")
    with Server(tmp_path) as server:
        battle = server.start("trial")
        battle.act(0)
        before = battle.see()
    module.write_text(sound.replace(*NO_MODULE), encoding="utf-8")
    with Server(tmp_path, shared=True) as battle.server:
        call = battle.server.call
        about = call("GET", "server", KEY).json()
        assert len(about["games"]) == 5 and "no_such_module" in about["broken"]["trial"]
        assert call("GET", "server").json()["broken"] == {}
        (row,) = call("GET", "battles", KEY).json()
        assert "kept until its game works again" in row["damaged"] and "no_such_module" in row["damaged"]
        refused = battle.call("GET", "", 0)
        assert refused.is_client_error and "no_such_module" in refused.text
        assert call("GET", "lab", KEY).status_code == 200
        assert battle.server.start("battlechrome").see()["options"]
    module.write_text(sound, encoding="utf-8")
    with Server(tmp_path) as battle.server:
        assert battle.see()["view"] == before["view"]
