"""What a learner is shown: the observation, and the adviser's shortlists."""

from pathlib import Path

import numpy as np
import pytest

import hardpoint
import hardpoint.rl
from hardpoint.plugin.registry import find_game

GAME = "car-combat"
EVERY_OBJECTIVE = str(Path(__file__).parent / "every-objective.toml")


def first_look(**set_up):
    env = hardpoint.rl.env(GAME, **set_up)
    env.reset(seed=1)
    return dict(zip(env.observation_names, env.observe("seat_0")["observation"].tolist(), strict=False))


def test_every_set_up_has_the_same_columns():
    set_ups = [{"scenario": each.id} for each in find_game(GAME).scenarios()] + [{"settings": {"players": 6}}]
    envs = [hardpoint.rl.env(GAME, **set_up) for set_up in set_ups]
    assert len({(tuple(env.observation_names), tuple(env.option_names)) for env in envs}) == 1


def test_the_board_and_the_objectives_are_those_of_the_file():
    seen = first_look(scenario="last-pumps")
    pumps = {"area": 1, "x": 0.6, "y": 0.45, "length": 0.3, "round": 1, "objective 0": 1}
    container = {"container": 1, "x": 0.32, "y": 0.36, "length": 0.15, "width": 0.06, "nose y": 1, "round": 0}
    for row, wanted in ((0, pumps), (4, container)):
        assert {name: seen[f"board {row} {name}"] for name in wanted} == pytest.approx(wanted)
    assert seen["objective 0 test held"] == 1
    assert [first_look(scenario="hit")[f"unit {row} objective 0"] for row in (0, 1)] == [0, 1]


def test_an_observer_that_has_seen_other_battles_tells_what_a_new_one_does():
    env, chance = hardpoint.rl.env(GAME, scenario="convoy"), np.random.default_rng(2)
    mines = [at for at, name in enumerate(env.observation_names) if name == "board 32 x"]
    littered = 0
    for seed in range(2):
        env.reset(seed=seed)
        played = []
        for _ in range(90):
            seen, _, ended, _, _ = env.last()
            if ended:
                break
            littered += seen["observation"][mines[0]] != 0
            if len(played) % 30 == 29:
                new = hardpoint.rl.env(GAME, scenario="convoy")
                new.reset(seed=seed)
                for index in played:
                    new.step(index)
                assert np.array_equal(new.last()[0]["observation"], seen["observation"])
            played.append(chance.integers(seen["action_mask"].sum()))
            env.step(played[-1])
    assert littered


@pytest.mark.parametrize("scenario", ["arena", EVERY_OBJECTIVE])
def test_only_driving_is_advised_and_the_trained_judge_s_choice_is_listed(scenario):
    env, ace = hardpoint.rl.env(GAME, scenario=scenario, advice=True), hardpoint.bot("ace:1", 1)
    score = env.option_names.index("veteran's score")
    env.reset(seed=3)
    for _ in range(10):
        listed, seen = env.options(), env.last()[0]
        assert {action.to_json()["type"] for action in listed} <= {"speed", "drive", "special"}
        assert seen["options"][: len(listed), score].max() == 0
        choice = ace.choose(env.battle, env.battle.waiting[0]) if scenario == "arena" else listed[0]
        env.step(listed.index(choice))
