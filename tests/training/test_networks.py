"""The network, its file, and what the learner makes of experience."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch

import hardpoint
from hardpoint.ai.network import Network, shapes
from hardpoint.ai.network_file import About, Columns, Trained, packed, read_trained
from hardpoint.training.credit import Credit
from hardpoint.training.experience import Choices, Experience, Trail
from hardpoint.training.learner import Batch, Learner
from hardpoint.training.progress import load_progress

COLUMNS = {"outlook": ["ahead"], "context": ["night"], "options": ["advised", "range"]}


def weights(**given):
    zeros = {name: np.zeros(shape, np.float32) for name, shape in shapes(1, 1, 2, 2, 1).items()}
    return zeros | {name.replace("_", ".", 1): np.array(values, np.float32) for name, values in given.items()}


def trained(**given):
    return Trained("mine", About(game="chess", battles=1, columns=Columns(**COLUMNS)), weights(**given))


def numbers(*values):
    return np.array(values, np.float32)


def test_a_network_adds_its_direct_path_to_the_rectifiers_that_are_on():
    network = Network(
        weights(
            policy_outlook=[[1, 0]],
            policy_options=[[0, 0], [-1, 1]],
            policy_first_bias=[0, -2],
            policy_second=[[10], [100]],
            policy_last=[0.5],
            policy_direct=[0, 2],
            value_direct=[0.25],
            value_bias=[1],
        )
    )
    # At range 1 only the first is on, at 3 - 1. At range 4 only the second, at 4 - 2.
    assert network.scores(numbers(3), numbers(0), numbers([0, 1], [0, 4])).tolist() == [10 + 2, 100 + 8]
    assert network.lead(numbers(3)) == 1.75


def test_its_scores_do_not_depend_on_the_order_in_which_it_adds():
    chance = np.random.default_rng(1)
    drawn = {name: chance.normal(size=shape) for name, shape in shapes(1, 1, 500, 8, 4).items()}
    rows, order = chance.normal(size=(9, 500)).astype(np.float32), chance.permutation(500)
    shuffled = drawn | {name: drawn[name][order] for name in ("policy.options", "policy.direct")}
    scores = Network(drawn).scores(numbers(1), numbers(1), rows)
    assert scores.tolist() == Network(shuffled).scores(numbers(1), numbers(1), rows[:, order]).tolist()


def test_a_file_follows_its_columns_by_name():
    bot = read_trained(trained(policy_direct=[1, 2]).to_bytes(), "mine")
    grown = bot.network("chess", {**COLUMNS, "options": ["range", "new", "advised"]})
    assert grown.scores(numbers(0), numbers(0), numbers([1, 50, 0], [0, 50, 1])).tolist() == [2, 1]
    with pytest.raises(hardpoint.InputError, match="mine: was trained on the column 'range'"):
        bot.network("chess", {**COLUMNS, "options": ["advised"]})
    with pytest.raises(hardpoint.InputError, match="trained for chess, and cannot play go"):
        bot.network("go", COLUMNS)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"", "is not a bot"),
        (json.dumps({"format": "hardpoint-bot"}).encode(), "is not a bot"),
        (trained().to_bytes()[:-9], "or is damaged"),
        (trained(policy_direct=[1, 2, 3]).to_bytes(), "do not fit its columns"),
        (trained(value_bias=[np.nan]).to_bytes(), "are not numbers"),
        (packed(trained().about.model_copy(update={"version": 2}), {}), "a later Hardpoint"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, told):
    (tmp_path / "mine.safetensors").write_bytes(content)
    with pytest.raises(hardpoint.InputError, match=f"mine.safetensors: .*{told}"):
        hardpoint.bot(tmp_path / "mine.safetensors")


def test_a_choice_is_credited_with_the_changes_of_hope_that_follow_it():
    lost = Trail(numbers([0.5], [0.75], [0.5]), np.array([True, False, True]), 0.0)
    unfinished = Trail(numbers([0.25], [0.5]), np.array([True, True]), None)
    credit = Credit([lost, unfinished], lambda outlooks: outlooks[:, 0])
    # Its hope rises by 0.25 to a look, falls by 0.25 through luck, and then falls by 0.5.
    assert credit.gains(0.4) == pytest.approx([0.25 - 0.9 * 0.4 * 0.25 - 0.81 * 0.5, -0.5, 0.25, 0])
    assert credit.worths(1.0) == pytest.approx([0, 0, 0, 0.5, 0.5])
    assert credit.worths(0.0) == pytest.approx([0.75, 0.5, 0, 0.5, 0.5])


def lesson(network, chance):
    """By day the near option wins 80% and the far one 30%, and by night it is the other way round."""
    nights, rows = numbers(*[[0], [1]] * 300), numbers(*[[1, 5], [0, 7]] * 600)
    scores = (
        network.scores(nights, nights, rows, np.arange(1200) // 2) if network else numbers(*[0, -99] * 600)
    )
    near = (1 / (1 + np.exp(scores[1::2] - scores[::2]))).astype(np.float32)
    far = chance.random(600) > near
    won = chance.random(600) < np.where(far == nights[:, 0], 0.8, 0.3)
    taken, odds = np.stack([~far, far], 1).flatten(), np.stack([near, 1 - near], 1).flatten()
    trails = [Trail(nights[[at]], np.array([True]), float(won[at])) for at in range(600)]
    return Experience(Choices(nights, nights, rows, taken, odds, np.full(600, 2)), trails)


def test_it_imitates_then_learns_what_pays_and_plays_as_it_has_learnt(monkeypatch):
    monkeypatch.setattr("hardpoint.training.learner.STEPS", 30)
    learner, chance = Learner([1, 1, 2], 1), np.random.default_rng(1)

    def choices():
        network = Network(learner.playable())
        return [network.scores(numbers(it), numbers(it), numbers([1, 5], [0, 7])).argmax() for it in (0, 1)]

    assert learner.imitate(lesson(None, chance), advised=0) == 1
    assert choices() == [0, 0]
    for _ in range(5):
        learner.improve(experience := lesson(Network(learner.playable()), chance), 1.0, 1.0)
    assert choices() == [0, 1]
    network, batch = Network(learner.playable()), Batch(learner, experience.choices, np.array([1]))
    with torch.no_grad():
        played = network.scores(numbers(1), numbers(1), experience.choices.rows[:2])
        assert np.diff(played) == pytest.approx(np.diff(learner.scores(batch)[0].numpy()), abs=0.05)
        assert network.lead(numbers(1)) == pytest.approx(float(learner.leads(numbers(1))), abs=0.01)
    assert learner.hopes(numbers([0], [1])) == pytest.approx([0.8, 0.8], abs=0.1)


def test_files_of_version_1_still_open():
    """The bot's direct weights are 1 and 2, and the training imitated one who takes the first row."""
    samples, rows = Path(__file__).parent / "samples", numbers([1, 5], [0, 7])
    network = read_trained((samples / "1.safetensors").read_bytes(), "old").network("chess", COLUMNS)
    assert network.scores(numbers(0), numbers(0), rows).tolist() == [11, 14]
    progress, arrays = load_progress(samples / "1.safetensors.training")
    learner = Learner([1, 1, 2], 2)
    learner.restore(arrays)
    assert (progress.battles, progress.terms.teacher) == (600, "veteran")
    assert np.diff(Network(learner.playable()).scores(numbers(0), numbers(0), rows)) < -1
