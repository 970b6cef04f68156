"""What every stock game's observation and adviser must hold to."""

from zlib import crc32

import numpy as np
import pytest

import hardpoint
import hardpoint.rl
from hardpoint.bots.observers import advice_writer
from hardpoint.engine.battle import referee_of
from hardpoint.plugin.registry import find_game
from hardpoint.rl.encoding import Layout

SCENARIOS = [(game, each.id) for game in hardpoint.game_ids() for each in find_game(game).scenarios()]
COLUMNS = {
    "battlechrome": 3157055076,
    "car-combat": 1188959995,
    "fire-and-steel": 215009201,
    "frame-zero": 2246069767,
    "frozen-thunder": 2115587137,
}


def advice_in(battle, seat, usual):
    referee = referee_of(battle)
    writer = advice_writer(referee.rules)
    cells, options = Layout(writer.parts()).blank()["observation"], referee.options(seat)
    usual = next((option for option in options if option == usual), usual)
    return writer.write(referee.view(seat), seat, referee.decision, options, usual, cells.data), cells


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_a_shortlist_is_legal_holds_the_veterans_choice_and_tells_no_secret(game, scenario):
    env, chance = hardpoint.rl.env(game, scenario=scenario, advice=True), np.random.default_rng(1)
    env.reset(seed=1)
    for step in range(16):
        seen, _, ended, _, _ = env.last()
        if ended:
            break
        listed, seat = env.options(), env.battle.waiting[0]
        advised = np.flatnonzero(seen["options"][:, env.option_names.index("advised")])
        assert env.observation_space(env.agent_selection).contains(seen)
        assert len(advised) >= 1
        assert len(listed) == seen["action_mask"].sum() >= 2
        if step % 4 == 0:
            for action in listed:
                referee_of(env.battle).check(seat, action.to_json())
            again, cells = advice_in(env.battle.imagine(seat, step), seat, listed[advised[0]])
            assert again == listed
            assert np.array_equal(cells, seen["observation"])
        env.step(chance.integers(len(listed)))


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_the_columns_are_those_of_the_version(game):
    """Raise `hardpoint.rl.VERSION` when these change, and rewrite the table in docs/rl.md."""
    names = "\n".join(hardpoint.rl.env(game).observation_names)
    assert (hardpoint.rl.VERSION, crc32(names.encode())) == (1, COLUMNS[game])


def test_looks_are_the_learners_outlooks_where_the_judge_stops():
    """Car Combat's judge looks twice in a turn: once the cars have moved, and once they have fired."""
    env = hardpoint.rl.vector_env("car-combat", 1, "veteran", seat=1, advice=True, looks=True)
    env.reset(seed=1)
    moved, looks = env.observation_names.index("moved"), []
    while len(looks) < 4:
        looks += env.step([0])[-1]["looks"][0]
    assert [(seat, outlook[moved]) for seat, outlook in looks] == [(1, 1), (1, 0)] * 2
    with pytest.raises(hardpoint.InputError, match="needs advice=True"):
        hardpoint.rl.vector_env("car-combat", 1, looks=True)


def test_a_policy_that_learnt_with_advice_is_shown_the_same_at_the_table():
    env, shown = hardpoint.rl.env("frame-zero", advice=True), []
    env.reset(seed=1)
    battle, seen = env.battle, env.last()[0]
    choice = hardpoint.rl.choose(battle, battle.waiting[0], lambda it: shown.append(it) or 1, advice=True)
    assert choice == env.options()[1]
    assert all(np.array_equal(shown[0][key], seen[key]) for key in seen)
