"""The networks, the judge that chooses by them, and their training."""

import json
from dataclasses import replace

import numpy as np
import pytest

import hardpoint
from hardpoint.ai.network import Network
from hardpoint.ai.policy import TrainedJudge
from hardpoint.bots import search
from hardpoint.bots.driver import play_out
from hardpoint.engine.dice import seeded
from hardpoint.engine.referee import start
from hardpoint.plugin.registry import find_game
from tests.bots.casino import Bet, Casino
from tools.training import __main__ as training
from tools.training.learner import Learner
from tools.training.lessons import chance_of, credit, teach_choices, teach_outlook
from tools.training.sparring import Bout, Pick, Pupil

FIRST_INPUT = {"bet": Network([1.0, 0.0], [], [])}


def test_a_network_adds_its_direct_path_to_the_rectifiers_that_are_on():
    network = Network([1.0, 2.0, 0.5], [[0.0, 1.0, -2.0], [1.0, -1.0, 0.0]], [10.0, 100.0])
    # With the row 1: 3 + 2 + 0.5, and only the second is on, at 2. With 4: 3 + 8 + 0.5, and the first, at 2.
    assert network.scores([3.0], [[1.0], [4.0]]) == [205.5, 31.5]


def test_a_network_refuses_features_that_it_was_not_trained_on():
    with pytest.raises(ValueError, match="other features"):
        Network([1.0, 2.0, 0.5], [], []).scores([3.0], [[1.0, 1.0]])


class Tipster(TrainedJudge):
    """Its policy gives the bets these scores."""

    def __init__(self, scores, most_rivals=9, margin=2.0):
        super().__init__(FIRST_INPUT, 48, most_rivals, margin)
        self.rows = [[score] for score in scores]

    def decide(self, state, decision, seat, options, policy):
        return policy.choose("bet", [], self.rows, options)


def candidates(judge, rivals):
    casino = start(Casino([10, 20, 30, 40]), 1, False)
    return [bet.wins_up_to for bet in judge.candidates(None, casino.decision, 0, casino.options(0), rivals)]


def test_candidates_are_the_best_and_then_the_near_misses_in_order():
    scores = [1.5, 3.0, 0.5, 2.0]
    assert candidates(Tipster(scores), 9) == [20, 40, 10]
    assert candidates(Tipster(scores, most_rivals=1), 9) == candidates(Tipster(scores), 1) == [20, 40]
    assert candidates(Tipster(scores), 0) == candidates(Tipster(scores, margin=0.9), 9) == [20]


class InTwoPicks(Tipster):
    def decide(self, state, decision, seat, options, policy):
        tens = policy.pick("bet", [], [[0.0], [1.0]])
        return Bet(10 * tens + policy.pick("bet", [], [[0.5], [0.0]]))


def test_a_doubt_about_one_pick_leaves_the_others_to_policy():
    assert candidates(InTwoPicks([]), 9) == [10, 11, 0]


@pytest.mark.parametrize(("scores", "played"), [([0.0, 1.0, 0.0], 90), ([-9.0, 1.0, 0.0], 20)])
def test_the_search_overrules_a_poor_first_choice_but_only_for_a_near_miss(scores, played):
    searching = search.Search(Tipster(scores), None, search.Budget(iterations=100), seeded(1))
    assert searching.best(start(Casino([90, 20, 10]), 1, False), 0).wins_up_to == played


def test_what_is_stored_scores_as_the_learner_does_and_can_be_resumed():
    chance = np.random.default_rng(1)
    inputs = chance.normal(5, 3, (50, 4)).astype(np.float32)
    learner, resumed = Learner(inputs, 6, chance), Learner(2 * inputs + 1, 6, chance)
    for _ in range(30):
        learner.climb(inputs, np.abs(inputs[:, 0] - 5) - learner.scores(inputs), 0.05)
    stored = json.loads(json.dumps(learner.stored()))
    resumed.restore(stored)
    assert learner.scores(inputs).std() > 1
    assert Network(**stored).scores([], inputs.tolist()) == pytest.approx(learner.scores(inputs), abs=0.02)
    assert resumed.scores(inputs) == pytest.approx(learner.scores(inputs), abs=0.02)


def test_the_outlook_learns_the_chance_of_winning():
    chance = np.random.default_rng(1)
    bouts = [Bout([], [[good]], float(at < (80 if good else 30))) for good in (0, 1) for at in range(100)]
    outlook = Learner(np.array([[0], [1]], np.float32), 4, chance)
    for _ in range(200):
        teach_outlook(outlook, bouts, 0.01, chance)
    assert chance_of(outlook.scores(np.array([[0], [1]], np.float32))) == pytest.approx([0.3, 0.8], abs=0.02)


def test_a_pick_is_credited_with_what_follows_and_luck_counts_for_less():
    outlook = Learner(np.array([[-1], [1]], np.float32), 1, np.random.default_rng(1))
    outlook.layer[0, 0] = np.log(3)  # so an outlook of 1 is 75%
    bout = Bout([Pick("bet", None, None, 0, look=1)], [[0], [1]], 0.0)
    credit(outlook, bout)
    assert bout.picks[0].advantage == pytest.approx(0.25 - 0.9 * 0.35 * 0.75)


def test_choices_learn_what_pays_in_each_context():
    chance = np.random.default_rng(1)
    rows, samples = [[0.0], [1.0]], np.array([[0, 0], [0, 1], [1, 0], [1, 1]], np.float32)
    pupil = Pupil({"bet": Learner(samples, 8, chance)}, chance)
    for _ in range(40):
        pupil.bout = Bout()
        for context in (0.0, 1.0) * 30:
            paid = pupil.pick("bet", [context], rows) == context
            pupil.bout.picks[-1].advantage = float(paid)
        teach_choices(pupil.learners["bet"], pupil.bout.picks, 0.02, chance)
    assert [pupil.best("bet", [context], rows) for context in (0.0, 1.0)] == [0, 1]


def test_training_writes_networks_that_the_game_can_play_by(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "BATCH", 2)
    monkeypatch.setattr("tools.training.sparring.SETUPS", 4)
    training.train("fire-and-steel", tmp_path / "new.json", 2, 0.004, 1, False)
    stored = json.loads((tmp_path / "new.json").read_text(encoding="utf-8"))
    game = find_game("fire-and-steel")
    judge = type(game.bots.judge())({kind: Network(**weights) for kind, weights in stored.items()}, 4, 1, 2.0)
    monkeypatch.setattr(game, "bots", replace(game.bots, judge=lambda: judge))
    battle = hardpoint.new(game.id, seed=1, record=False)
    play_out(battle, [hardpoint.bot("ace", 1), hardpoint.bot("random", 1)])
    assert battle.result.winners == [0]


@pytest.mark.parametrize(("game", "battles"), [("car-combat", 12), ("fire-and-steel", 20)])
def test_policy_alone_beats_the_veteran(game, battles):
    """If this fails after a feature has changed its meaning, train the networks again."""
    wins = 0
    for seed in range(battles):
        battle, seat = hardpoint.new(game, seed=seed, record=False), seed % 2
        play_out(battle, [hardpoint.bot("ace:1" if each == seat else "veteran", seed) for each in range(2)])
        wins += battle.result.winners == [seat]
    assert wins > battles / 2
