import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import hardpoint
import hardpoint.openspiel
import hardpoint.rl

every_game = pytest.mark.parametrize("game", hardpoint.game_ids())


def load(game, **parameters):
    return pyspiel.load_game(f"hardpoint_{game.replace('-', '_')}", parameters)


def begun(game, digits=(0, 0, 1, 2)):
    state = game.new_initial_state()
    for digit in digits:
        state.apply_action(digit)
    return state


@every_game
def test_openspiels_random_sim_test(game):
    pyspiel.random_sim_test(load(game, max_steps=12), num_sims=1, serialize=True, verbose=False)


def test_a_battle_of_three_pays_its_winners():
    game = load("battlechrome", scenario="free-for-all", forces="gladiator + gladiator + gladiator")
    assert game.num_players() == 3
    assert game.get_type().utility == pyspiel.GameType.Utility.GENERAL_SUM
    state, chance = begun(game), np.random.default_rng(1)
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))
    winners = state.position.battle.result.winners
    assert [seat for seat, payoff in enumerate(state.returns()) if payoff == 1] == winners


@every_game
def test_it_is_the_environments_battle_and_a_clone_goes_its_own_way(game):
    state, env, chance = begun(load(game)), hardpoint.rl.env(game), np.random.default_rng(1)
    env.reset(seed=258)
    for _ in range(12):
        seen = env.last()[0]
        assert state.legal_actions_mask() == seen["action_mask"].tolist()
        assert np.array_equal(state.observation_tensor(), seen["observation"])
        state.clone().apply_action(state.legal_actions()[-1])
        action = chance.choice(state.legal_actions()[:2])
        state.apply_action(action)
        env.step(action)


@every_game
def test_ismcts_plays_it_through_imagined_battles(game):
    loaded, chance = load(game, max_steps=14), np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(loaded, mcts.RandomRolloutEvaluator(1, chance), 2.0, 4, random_state=chance)
    state = begun(loaded)
    while not state.is_terminal():
        action = searcher.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)


def test_resampling_deals_the_others_secrets_anew_and_survives_pickling():
    state = begun(load("battlechrome"))
    for _ in range(30):
        state.apply_action(0)
    other = state.resample_from_infostate(0, lambda: 0.5)
    assert other.information_state_string(0) == state.information_state_string(0)
    assert other.information_state_string(1) != state.information_state_string(1)
    assert pickle.loads(pickle.dumps(other.position)).seen_by(1) == other.position.seen_by(1)
