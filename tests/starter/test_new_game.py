"""`hardpoint new-game`, and what the commands make of the game that it writes."""

import json
import re
import shlex
import subprocess
import sys

import pytest


def run_pytest(folder, *arguments):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-rfE",
        "--tb=line",
        "-p",
        "no:cacheprovider",
        *arguments,
    ]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_the_package_passes_its_own_tests_as_written(install):
    source = install("trial-game")
    assert len((source / "hardpoint_trial_game/game.py").read_text(encoding="utf-8").splitlines()) <= 150
    done = run_pytest(source.parent)
    assert done.returncode == 0, done.stdout
    passed, skipped = re.search(r"(\d+) passed, (\d+) skipped in", done.stdout).groups()
    assert int(passed) > 80 and skipped == "2"  # it has no saved battles yet


NEW_EVENT = ("class Hook(", 'class Sank(Event, tag="sank"):\n    seat: int\n\n\nclass Hook(')
FORGETFUL = """    def dump(self, state):
        crews = [dict(seat=c.seat, landed=c.landed, load=0, crates=0, cable=0) for c in state.crews]
        return {"version": 1, "state": {"round": state.round, "crews": crews}}

    def deal("""
FAULTS = {
    "trial-mute": [NEW_EVENT, ("event_classes = ", "event_classes = Sank | ")],
    "trial-stray": [NEW_EVENT],
    "trial-chatty": [("        assert_never(event)", '        return Narration("Something happens.")')],
    "trial-forgetful": [("    def deal(", FORGETFUL)],
    "trial-untidy": [("        state.round += 1\n", "        state.round += 1\n        state.tide = 1\n")],
}


def test_the_common_tests_catch_each_fault_and_nothing_else(install, tmp_path):
    lines = ["from hardpoint.testing import Suite, common_tests"]
    for number, (game, edits) in enumerate(FAULTS.items()):
        install(game, *edits)
        lines.append(f"Test{number} = common_tests(Suite({game!r}))")
    (tmp_path / "test_faulty.py").write_text("\n".join(lines))
    done = run_pytest(
        tmp_path, "test_faulty.py", "-k", "(event_class or unknown_event or field) and not seats"
    )
    assert set(re.findall(r"^(?:FAILED|ERROR) \S+::test_(\w+)\[([\w-]+)", done.stdout, re.MULTILINE)) == {
        ("every_event_class_has_a_narration", "trial-mute"),
        ("every_event_class_is_in_the_union", "trial-stray"),
        ("an_unknown_event_has_no_narration", "trial-chatty"),
        ("every_field_is_declared_and_is_read_for_the_checkpoint", "trial-forgetful"),
        ("a_checkpoint_brings_every_field_back", "trial-forgetful"),
        ("every_field_is_declared_and_is_read_for_the_checkpoint", "trial-untidy"),
    }
    assert (
        "no words for ['sank']" in done.stdout
        and "keep ['Crew.cable', 'Crew.crates', 'Crew.load']" in done.stdout
    )


@pytest.mark.parametrize(
    "game", ["", "My-Game", "my game", "my_game", "9lives", "a--b", "a-", "a\n", "é", "a" * 41]
)
def test_a_bad_id_is_refused(cli, tmp_path, game):
    refused = cli("new-game", "new", "--id", game)
    assert refused.exit_code == 2 and "cannot be an id" in refused.stderr
    assert not (tmp_path / "new").exists()


def test_a_taken_id_is_refused(cli):
    assert "'frame-zero' is taken" in cli("new-game", "new", "--id", "frame-zero").stderr


@pytest.mark.parametrize("there", ["README.md", "tests"])
def test_nothing_is_overwritten_and_no_file_is_left_after_a_refusal(cli, tmp_path, there):
    (folder := tmp_path / "new").mkdir()
    (folder / there).write_text("mine")
    refused = cli("new-game", "new", "--id", "mine")
    assert refused.exit_code == 2 and there in refused.stderr
    assert {path.name: path.read_text() for path in folder.rglob("*") if path.is_file()} == {there: "mine"}


def test_it_writes_beside_other_files(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    paths = cli("new-game", ".", "--id", "json").stdout.splitlines()
    assert len(paths) == 6 and all((tmp_path / path).is_file() for path in paths)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_each_command_works_or_says_what_the_game_lacks(cli, install):
    install("trial")
    played = cli("sim", "trial", "-n", 4, "--workers", 1, "--set", "players=3", "--set", "rounds=2", "--json")
    assert json.loads(played.stdout)["battles"] == 4
    assert cli("odds", "--help").exit_code == 0
    assert "1 page" in cli("sheet", "trial", "--scenario", "standard", "-o", "briefing.pdf").output
    for command, lack in {
        "units trial": "has no units",
        "check trial x": "has no units to check",
        "rank trial": "has no units to rank",
        "rank trial a b": "takes no forces",
        "optimize trial": "has no designs",
        "odds trial": "gives no odds",
        "schema trial": "has no files",
        "sheet trial -o x.pdf": "has nothing to print",
        "sim trial --set players=5": "takes 2 to 4 players",
    }.items():
        assert f"Trial {lack}" in cli(*shlex.split(command)).output
