"""Vector environments, bots as objects, and a policy as a bot."""

import os
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import hardpoint
import hardpoint.rl
from hardpoint.engine.battle import referee_of

EXAMPLES = Path(__file__).parents[2] / "examples"
pytestmark = pytest.mark.filterwarnings("ignore:::gymnasium")


def any_legal(seen, chance):
    return (seen["action_mask"] * chance.random(seen["action_mask"].shape)).argmax(-1)


def test_in_self_play_each_battle_shows_the_seat_that_is_asked_and_pays_it_at_the_end():
    env, chance = hardpoint.rl.vector_env("battlechrome", 3), np.random.default_rng(1)
    seen, info = env.reset(seed=1)
    finished, asked = 0, set()
    while finished < 4:
        battles, seats = env.battles, info["seat"]
        asked |= set(seats)
        assert env.observation_space.contains(seen)
        assert np.array_equal(
            seen["observation"][2], hardpoint.rl.observe(battles[2], seats[2])["observation"]
        )
        seen, rewards, ended, cut_short, info = env.step(any_legal(seen, chance))
        assert ended.tolist() == [battle.result is not None for battle in battles]
        assert not cut_short.any()
        assert not rewards[~ended].any()
        for number in np.flatnonzero(ended):
            winners, finished = battles[number].result.winners, finished + 1
            payoffs = [0 if not winners else 1 if seat in winners else -1 for seat in range(2)]
            assert info["payoffs"][number].tolist() == [*payoffs, 0, 0, 0, 0]
            assert rewards[number] == payoffs[seats[number]]
            assert env.battles[number].result is None
    assert asked == {0, 1}


def test_one_batch_holds_several_set_ups_and_a_seed_settles_it():
    def run():
        setups = [{}, {"scenario": "free-for-all"}]
        env = hardpoint.rl.vector_env("battlechrome", 8, opponent="veteran", seat=1, setups=setups)
        seen, info = env.reset(seed=3)
        assert [battle.seats > 2 for battle in env.battles] == (info["setup"] == 1).tolist()
        assert set(info["setup"]) == {0, 1}
        for _ in range(5):
            seen, *_, info = env.step(np.zeros(8, int))
            assert set(info["seat"]) == {1}
        return seen["observation"]

    assert np.array_equal(run(), run())


def test_a_masked_action_forfeits_its_own_battle_and_a_misshapen_batch_changes_nothing():
    env = hardpoint.rl.vector_env("battlechrome", 2)
    env.reset(seed=1)
    before = [battle.view(0) for battle in env.battles]
    for actions in ([0], 0, [0, "left"], np.zeros((2, 2), int)):
        with pytest.raises(hardpoint.InputError):
            env.step(actions)
    assert [battle.view(0) for battle in env.battles] == before
    _, rewards, ended, _, info = env.step([0, 31])
    assert (rewards.tolist(), ended.tolist()) == ([0, -1], [False, True])
    assert "masked" in info["final_info"]["illegal"][1]


def test_the_environments_are_registered_with_gymnasium():
    seen, _ = gymnasium.make("hardpoint/frame-zero-v1", opponent="random").reset(seed=1)
    batch, _ = gymnasium.make_vec("hardpoint/frame-zero-v1", 2).reset(seed=1)
    assert batch["observation"].shape == (2, *seen["observation"].shape)


def test_an_opponent_may_be_any_object_and_it_never_sees_the_real_battle():
    shown = []

    class First:
        def choose(self, battle, seat):
            shown.append(referee_of(battle))
            return battle.options(seat)[0]

    env = hardpoint.rl.gym_env("battlechrome", opponent=First(), seat=0)
    env.reset(seed=1)
    while not shown:
        env.step(0)
    assert referee_of(env.turns.battle) not in shown
    for wrong in (First, 7):
        with pytest.raises(hardpoint.InputError, match=r"object with choose\(battle, seat\)"):
            hardpoint.rl.gym_env("battlechrome", opponent=wrong)


def test_the_flat_observation_alone_tells_the_options():
    env = hardpoint.rl.env("car-combat")
    env.reset(seed=1)
    seen = env.last()[0]
    assert np.array_equal(env.layout.split(seen["observation"])["options"], seen["options"])
    named = dict(zip(env.observation_names, seen["observation"], strict=True))
    assert named[f"option 1 type {env.options()[1].to_json()['type']}"] == 1


def test_a_policy_can_turn_pages_to_reach_any_option():
    battle = hardpoint.new("fire-and-steel", seed=1)
    while len(options := battle.options(seat := battle.waiting[0])) < 20:
        battle.play(seat, options[0])
    last = hardpoint.rl.choose(battle, seat, lambda seen: np.flatnonzero(seen["action_mask"])[-1], slots=7)
    assert last is options[-1]
    with pytest.raises(hardpoint.IllegalAction, match="masked"):
        hardpoint.rl.choose(battle, seat, lambda seen: -1)


def test_the_maskable_ppo_example_learns_and_is_then_a_bot(tmp_path):
    script = (
        "import runpy, sys, hardpoint; sys.argv[1:] = ['256']\n"
        "runpy.run_module('maskable_ppo', run_name='__main__')\n"
        "battle = hardpoint.new('battlechrome', seed=1); seat = battle.waiting[0]\n"
        "print(hardpoint.bot('maskable_ppo:Pupil').choose(battle, seat) in battle.options(seat))"
    )
    path = os.pathsep.join([str(EXAMPLES), *sys.path])
    told = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env={**os.environ, "PYTHONPATH": path}, text=True
    )
    assert told.endswith("True\n")
