"""No command replaces one of its inputs, the database, or a file of another kind."""

import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import hardpoint
from hardpoint.lab.running.runner import Runner

DESIGN = 'name = "Old Faithful"\nframe = "Medium Normal"\n'
QUICK = "--bot random --workers 1 --seed 1 -n 2 --set turn_limit=1"
SEARCH = f"optimize battlechrome {QUICK} --generations 1 --population 4 --confirm 2 --budget 20"
WRITERS = {
    f"sim battlechrome {QUICK} --report": "out.html",
    f"sim battlechrome {QUICK} --csv": "out.csv",
    f"sim battlechrome {QUICK} --resume": "out.run",
    f"rank battlechrome tiger mongul {QUICK} --report": "out.html",
    f"rank battlechrome tiger mongul {QUICK} --plot": "out.svg",
    f"rank battlechrome tiger mongul {QUICK} --csv": "out.csv",
    f"what-if battlechrome {QUICK} --change budget=90 --resume": "out.run",
    f"{SEARCH} --against tiger -o": "out.toml",
    "sheet battlechrome tiger -o": "out.pdf",
    "survivors battle.json -o": "out.toml",
}


@pytest.fixture(scope="module")
def finished():
    battle = hardpoint.new("frozen-thunder", seed=1, settings={"turn_limit": 1})
    bot = hardpoint.bot("random", 1)
    while battle.result is None:
        battle.play(battle.waiting[0], bot.choose(battle, battle.waiting[0]))
    return battle


@pytest.fixture
def run(cli, finished):
    finished.save("battle.json")
    return lambda command, *more: cli(*shlex.split(command), *more)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def refused(run, *command):
    before = files()
    done = run(*command)
    assert (done.exit_code, done.stdout, files()) == (2, "", before), command
    return done.stderr


@pytest.mark.parametrize(("command", "usual"), WRITERS.items())
def test_an_output_spares_every_other_file_and_no_battle_is_played(run, monkeypatch, command, usual):
    monkeypatch.delattr(Runner, "__enter__")
    for name in ("mine.toml", "notes", usual):
        Path(name).write_text(DESIGN)
    with closing(sqlite3.connect("data/hardpoint.sqlite3")) as database:
        database.execute("CREATE TABLE battles (id)")
    Path("data/hardpoint.sqlite3-wal").touch()
    Path("to-wal").symlink_to("data/hardpoint.sqlite3-wal")
    Path("to-design").symlink_to("mine.toml")
    Path("twin").hardlink_to("data/hardpoint.sqlite3")
    sides = [f"data/hardpoint.sqlite3{side}" for side in ("", "-wal", "-shm", "-journal")]
    sides += ["data/server.lock", "data/host.key"]
    for name in ("mine.toml", "notes", usual, "battle.json", "to-wal", "to-design", "twin", "x.png", *sides):
        assert refused(run, command, name).startswith(f"Error: {name}: ")


@pytest.mark.parametrize(("command", "usual"), WRITERS.items())
def test_a_command_writes_over_an_empty_file_and_its_own_output(run, command, usual):
    Path(usual).touch()
    assert [run(command, usual).exit_code for _ in range(2)] == [0, 0]
    assert Path(usual).stat().st_size


def test_a_map_named_in_a_setting_is_spared(run):
    Path("map.toml").write_text('name = "Flat"\n')
    command = "sim fire-and-steel --scenario skirmish --set map=map.toml --report map.toml"
    assert "map.toml: is not an HTML page" in refused(run, command)


def test_two_outputs_cannot_share_a_path(run):
    Path("here").symlink_to(".")
    assert "named twice" in refused(run, f"sim battlechrome {QUICK} --resume out --csv here/OUT")


def test_an_earlier_winner_is_replaced_unless_it_is_an_opponent(run):
    library = Path("data/content/battlechrome")
    library.mkdir(parents=True)
    (library / "lib.toml").symlink_to(Path("best.toml").absolute())
    assert [run(f"{SEARCH} --against tiger -o", library / "lib.toml").exit_code for _ in range(2)] == [0, 0]
    (library / "rematch.toml").write_text('name = "Rematch"\nforces = ["lib", "lib"]\n')
    for naming in ("--against lib", "--against LIB", "--against data/../best.toml", "--scenario rematch"):
        for output in ("best.toml", library / "lib.toml"):
            assert "one of this command's inputs" in refused(run, f"{SEARCH} {naming} -o", output)


def test_a_saved_battle_replaces_neither_content_nor_a_database(cli, finished):
    Path("mine.json").write_text('{"name": "Old Faithful", "frame": "Medium Normal"}')
    Path("broken.toml").write_text(DESIGN[:-3])
    with closing(sqlite3.connect("store")) as database:
        database.execute("CREATE TABLE battles (id)")
    before = files()
    for name in ("mine.json", "broken.toml", "store", "data/hardpoint.sqlite3"):
        with pytest.raises(hardpoint.InputError, match=name):
            finished.save(name)
    assert files() == before
