import doctest
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import hardpoint
from hardpoint.ai.observation import Observation
from hardpoint.ai.writer import Writer
from hardpoint.engine.actions import Pass
from hardpoint.plugin.registry import find_game
from hardpoint.rl import observing
from hardpoint.rl.encoding import Layout

# PettingZoo's advice is for observations that are one array, and Gymnasium's for registered environments.
pytestmark = pytest.mark.filterwarnings("ignore:::pettingzoo", "ignore:::gymnasium")
ROOT = Path(__file__).parents[2]
every_game = pytest.mark.parametrize("game", hardpoint.game_ids())
SCENARIOS = [(game, each.id) for game in hardpoint.game_ids() for each in find_game(game).scenarios()]


def wander(env, seed, steps):
    """Yields each observation of a battle in which nobody quits."""
    env.reset(seed=seed)
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        seen, _, ended, cut_short, _ = env.last()
        if ended or cut_short:
            return
        yield seen
        staying = seen["action_mask"] * (1 - seen["options"][:, env.option_names.index("quits")])
        env.step(rng.choice(np.flatnonzero(staying if staying.any() else seen["action_mask"])))


@every_game
def test_pettingzoos_api_test(game):
    api_test(hardpoint.rl.env(game), num_cycles=100)


@every_game
def test_pettingzoos_seed_test(game):
    seed_test(lambda: hardpoint.rl.env(game), num_cycles=25)


@every_game
def test_gymnasiums_check_env(game):
    check_env(hardpoint.rl.gym_env(game, opponent="random", render_mode="ansi"))


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_different_options_have_different_features_and_a_known_type(game, scenario):
    env = hardpoint.rl.env(game, scenario=scenario)
    deciding = [column for column, name in enumerate(env.observation_names) if name.startswith("decision ")]
    for seen in wander(env, 1, 60):
        assert env.observation_space(env.agent_selection).contains(seen)
        rows = seen["options"][seen["action_mask"] == 1]
        assert len({row.tobytes() for row in rows}) == len(rows), env.options()
        for row, option in zip(rows, env.options(), strict=False):
            assert row[env.option_names.index(f"type {option.to_json()['type']}")] == 1
        assert seen["observation"][deciding].sum() == 1


@every_game
def test_secrets_do_not_reach_an_observation(game):
    env = hardpoint.rl.env(game)
    for step, _ in enumerate(wander(env, 2, 60)):
        for seat in range(2) if step % 4 == 0 else []:
            seen = hardpoint.rl.observe(env.battle, seat)
            dealt_anew = hardpoint.rl.observe(env.battle.imagine(seat, step), seat)
            assert all(np.array_equal(seen[key], dealt_anew[key]) for key in seen)


@every_game
def test_observe_gives_what_the_environment_does_so_nothing_that_it_keeps_is_stale(game):
    env = hardpoint.rl.env(game, slots=1000)
    for seed in (4, 5):
        for seen in wander(env, seed, 100):
            observing._writer.cache_clear()
            afresh = hardpoint.rl.observe(env.battle, env.battle.waiting[0], slots=1000)
            assert all(np.array_equal(seen[key], afresh[key]) for key in seen)
            seen["observation"][: -seen["options"].size] = 9  # the arrays are the caller's


def test_an_observation_may_give_its_numbers_by_name():
    class Named(Observation):
        slots = 2
        situation_columns = ("huge", "tiny", "flag")
        unit_columns = option_columns = ("size", "age")
        unit_rows = 2

        def situation(self, view, seat):
            return {"huge": 1000, "tiny": np.float32(-250), "flag": True}

        def units(self, view, seat):
            return [{"age": 1}, {"size": 2}, {"size": 3}]

        def option(self, view, seat, action):
            return {"age": len(action.text)}

    writer = Writer(Named(), 2, Named().slots)
    layout = Layout(writer.parts())
    seen = layout.blank()
    writer.write(None, 1, None, [Pass("Wait")], True, seen["observation"].data)
    assert layout.columns["options"] == ["next page", "quits", "type other", "size", "age"]
    assert seen["observation"][:10].tolist() == [0, 1, 1, 100, -100, 1, 0, 1, 2, 0]
    assert seen["options"].tolist() == [[0, 0, 1, 0, 4], [0, 0, 0, 0, 0], [1, 0, 0, 0, 0]]
    assert seen["observation"][10:].tolist() == seen["options"].flatten().tolist()


def test_the_numbers_are_those_of_the_table():
    env = hardpoint.rl.env("battlechrome", forces=["phoenix", "excalibur"])
    for seen in wander(env, 3, 40):
        named = dict(zip(env.observation_names, seen["observation"], strict=True))
        seat = env.possible_agents.index(env.agent_selection)
        hand = [name for name, held in named.items() if name.startswith("in hand ") for _ in range(int(held))]
        assert len(hand) == round(6 * named["unit 0 hand"])
        assert (named[f"seat {seat}"], named["unit 0 enemy"], named["unit 1 enemy"]) == (1, 0, 1)
        for row, option in zip(seen["options"], env.options(), strict=False):
            data, features = option.to_json(), dict(zip(env.option_names, row, strict=True))
            assert features[f"type {data['type']}"] == 1
            if data["type"] == "card":
                assert features[f"card {data['card']}"] == 1
                assert f"in hand {data['card']}" in hand


def test_every_option_is_on_some_page():
    env = hardpoint.rl.env("fire-and-steel", slots=7)
    next(seen for seen in wander(env, 1, 50) if seen["action_mask"][7])
    listed, paged = env.battle.options(env.battle.waiting[0]), env.options()
    while env.last()[0]["action_mask"][7]:
        env.step(7)
        paged += env.options()
    assert len(listed) > 14
    assert paged == listed
    expected = env.battle.copy()
    expected.play(expected.waiting[0], listed[-1])
    env.step(len(env.options()) - 1)
    assert env.battle.view(0)["units"] == expected.view(0)["units"]


def test_the_winner_is_rewarded_and_the_seed_is_the_battles(tmp_path):
    env = hardpoint.rl.env("battlechrome", record=True)
    env.reset(seed=5)
    bots, rewards = [hardpoint.bot("veteran", seed=1), hardpoint.bot("random", seed=2)], {}
    for agent in env.agent_iter():
        _, rewards[agent], ended, _, _ = env.last(observe=False)
        seat = env.possible_agents.index(agent)
        env.step(None if ended else bots[seat].choose(env.battle, seat))
    battle = hardpoint.new("battlechrome", seed=5)
    bots = [hardpoint.bot("veteran", seed=1), hardpoint.bot("random", seed=2)]
    while battle.waiting:
        battle.play(battle.waiting[0], bots[battle.waiting[0]].choose(battle, battle.waiting[0]))
    env.battle.save(tmp_path / "battle.json")
    assert hardpoint.load(tmp_path / "battle.json").result == battle.result
    assert rewards == {f"seat_{seat}": 1 if seat in battle.result.winners else -1 for seat in range(2)}


def test_an_episode_is_cut_short_after_max_steps():
    env = hardpoint.rl.env("battlechrome", max_steps=3)
    assert len(list(wander(env, 1, 50))) == 3
    assert all(env.truncations.values())
    assert not any(env.terminations.values())


def test_a_masked_action_is_refused_and_changes_nothing():
    env = hardpoint.rl.env("battlechrome")
    env.reset(seed=1)
    before = env.battle.view(0)
    for index in (-1, len(env.options()), env.action_space("seat_0").n - 1, 10**6):
        with pytest.raises(hardpoint.IllegalAction, match="masked"):
            env.step(index)
    with pytest.raises(hardpoint.InputError, match="whole number"):
        env.step("left")
    assert env.battle.view(0) == before


def test_against_a_bot_a_masked_action_forfeits():
    env = hardpoint.rl.gym_env("battlechrome", seat=1)
    seen, info = env.reset(seed=1)
    assert info == {"seat": 1}
    assert list(env.action_masks()) == list(seen["action_mask"])
    _, reward, ended, _, info = env.step(int(np.argmin(seen["action_mask"])))
    assert (reward, ended, "masked" in info["illegal"]) == (-1, True, True)
    with pytest.raises(hardpoint.IllegalAction, match="reset"):
        env.step(0)


def test_doing_nothing_loses_to_the_veteran():
    env = hardpoint.rl.gym_env("battlechrome")
    env.reset(seed=1)
    ended = False
    while not ended:
        kinds = [option.to_json()["type"] for option in env.turns.options()]
        _, reward, ended, _, info = env.step(kinds.index("pass") if "pass" in kinds else 0)
    assert (reward, info["result"]["winners"]) == (-1, [1 - info["seat"]])


@pytest.mark.parametrize(
    ("keywords", "told"),
    [
        ({"game": "chess"}, "unknown game"),
        ({"slots": 0}, "slots must be from 1"),
        ({"max_steps": "many"}, "max_steps must be a whole number"),
        ({"render_mode": "human"}, "unknown render mode"),
        ({"opponent": "veterann"}, "Did you mean 'veteran'"),
        ({"seat": 2}, "there is no seat 2"),
    ],
)
def test_bad_arguments(keywords, told):
    with pytest.raises(hardpoint.InputError, match=told):
        hardpoint.rl.gym_env(**{"game": "battlechrome", **keywords})


def test_without_the_extra_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"needs pettingzoo.*pip install '\.\[rl\]'"):
        hardpoint.rl.env("battlechrome")


def test_the_manuals_examples_are_true():
    text = (ROOT / "docs/rl.md").read_text(encoding="utf-8").replace("```", "")
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "rl.md", None, 0))
    assert outcome.attempted
    assert not outcome.failed


def test_the_training_example_runs():
    example = ROOT / "examples/train_battlechrome.py"
    assert "of 4 new battles" in subprocess.check_output([sys.executable, example, "20", "4"], text=True)
