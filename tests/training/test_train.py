"""`hardpoint train`, mostly on the game that `new-game` writes, which has no adviser and is quick."""

from pathlib import Path

import pytest

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.lab.running.bot_code import own_modules
from hardpoint.lab.running.runner import Runner
from hardpoint.plugin.registry import find_game
from hardpoint.training import learner, trainer
from hardpoint.training.progress import sole_training
from hardpoint.training.setups import varied_setups


@pytest.fixture
def train(cli, install, monkeypatch):
    install("trial-duel")
    monkeypatch.setattr(trainer, "ROUND", 100)
    monkeypatch.setattr(learner, "STEPS", 4)
    return lambda file, *more: cli("train", "trial-duel", "-o", file, "-n", 300, "--workers", 1, *more)


def test_a_training_that_was_interrupted_or_shared_out_gives_the_same_bot(train, monkeypatch):
    assert "mine has learnt from 300 battles" in train("mine").stdout
    assert train("shared", "--workers", 2).exit_code == 0
    with monkeypatch.context() as patch:
        patch.setattr(Runner, "stopped", property(lambda runner: runner.done > 12))
        assert "goes on from here" in train("stopped").stderr
    assert "Going on from 200 battles" in train("stopped").stderr
    assert Path("mine").read_bytes() == Path("shared").read_bytes() == Path("stopped").read_bytes()

    battle = hardpoint.new("trial-duel", seed=1, settings={"players": 3})
    play_out(battle, [hardpoint.bot(name, 1) for name in ("mine", "mine:4", Path("mine"))])
    assert battle.result is not None
    with pytest.raises(hardpoint.InputError, match="trained for trial-duel, and cannot play battlechrome"):
        play_out(hardpoint.new("battlechrome", seed=1), [hardpoint.bot("mine")] * 2)

    before = own_modules(["mine:4"])
    train("mine", "-n", 320)
    assert own_modules(["mine:4"]) != before  # so --resume and a cluster can tell


def test_it_overwrites_nothing_that_it_cannot_go_on_from(train):
    Path("notes").write_text("Mine", encoding="utf-8")
    assert "notes: is not a trained bot" in train("notes").stderr
    train("mine", "-n", 20)
    first = Path("mine").read_bytes()
    assert "whose against is None, not random. Give --restart" in train("mine", "--against", "random").stderr
    Path("mine").write_bytes(other := first[:-4] + bytes(4))
    assert "mine: is not the bot that mine.training last wrote" in train("mine").stderr
    assert Path("mine").read_bytes() == other
    Path("mine").write_bytes(first)
    with sole_training("mine"):
        assert "another training is writing it" in train("mine").stderr
    Path("mine.training").write_bytes(Path("mine.training").read_bytes()[:-5])
    assert "or is damaged. Give --restart" in train("mine").stderr
    Path("mine.training").unlink()
    assert "mine: is a bot already" in train("mine").stderr
    assert Path("mine").read_bytes() == first
    assert train("mine", "--restart", "-n", 120, "--teacher", "random", "--against", "novice").exit_code == 0
    assert Path("mine").read_bytes() != first


def test_a_kill_between_its_two_files_loses_nothing(train):
    train("mine", "-n", 100)
    earlier = Path("mine").read_bytes()
    train("mine", "-n", 120)
    later = Path("mine").read_bytes()
    Path("mine").write_bytes(earlier)
    assert train("mine", "-n", 120).exit_code == 0
    assert Path("mine").read_bytes() == later != earlier


def test_another_games_bot_is_refused_before_any_battle(cli, train):
    other = find_game("battlechrome").bots.network
    for refused in (train("mine", "--against", other), cli("sim", "car-combat", "--bot", other)):
        assert refused.exit_code == 2
        assert "was trained for battlechrome" in refused.stderr


def test_it_meets_every_stock_scenario_and_other_forces():
    game = find_game("battlechrome")
    setups = varied_setups(game, 1, None)
    assert {setup["scenario"] for setup in setups} >= {None, *(each.id for each in game.scenarios()[1:])}
    assert len({tuple(setup.get("forces", ())) for setup in setups}) > 10
