import pytest

from hardpoint.lab.matchup import arrange
from hardpoint.lab.outcome import Crash, Outcome, outcome
from hardpoint.lab.statistics import wilson
from hardpoint.lab.tally import Tally


def matchup(forces=(), bots=("random", "random"), scenario=None, seed=1, **settings):
    return arrange("battlechrome", scenario, forces, bots, settings, seed)


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [  # worked by hand: with every trial a success, the lower bound is n / (n + z²)
        (50, 100, (0.4038, 0.5962)),
        (0, 20, (0.0, 0.1611)),
        (20, 20, (0.8389, 1.0)),
        (0, 0, (0.0, 1.0)),
    ],
)
def test_wilson_intervals(successes, trials, interval):
    assert wilson(successes, trials) == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize(("successes", "trials"), [(1, 29), (15, 148), (81, 263)])
def test_each_bound_is_a_rate_that_the_score_test_just_rejects(successes, trials):
    for rate in wilson(successes, trials):
        deviations = abs(successes / trials - rate) / (rate * (1 - rate) / trials) ** 0.5
        assert deviations == pytest.approx(1.96, abs=1e-4)


def test_each_entrant_takes_its_force_to_each_seat():
    names = ["Phoenix", "Tiger", "Ronin"]
    three = matchup([name.lower() for name in names], scenario="free-for-all")
    assert [three.seating(number) for number in range(4)] == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]
    for number in range(4):
        assert three.rules(number).names == [names[entrant] for entrant in three.seating(number)]


def test_what_an_entrant_is_not_given_comes_from_the_scenario():
    arena = matchup(["phantom"], ["random"], "arena")
    assert arena.bots == ("random", "veteran", "veteran")
    assert arena.rules(0).names == ["Phantom", *matchup(scenario="arena").rules(0).names[1:]]
    assert len(matchup(["phantom", "tiger"], players=4).bots) == 4
    assert len(matchup(bots=["random"] * 4).rules(0).names) == 4


def test_a_force_file_is_read_once(tmp_path):
    (path := tmp_path / "lancer.toml").write_text('name = "Lancer"\nframe = "Medium Normal NT"\nsystems = []')
    entered = matchup([str(path), "phoenix"])
    path.unlink()
    assert all(isinstance(one, Outcome) for one in (outcome(entered, 0), outcome(entered, 1)))


def test_neighbouring_seeds_share_no_battle():
    seeds = [matchup(seed=seed).battle_seed(number) for seed in range(3) for number in range(50)]
    assert len(set(seeds)) == 150


def test_a_tally_counts_teams_draws_limits_and_crashes():
    tally = Tally(4)
    tally.add(Outcome(1, 0, [1, 2, 3, 0], [0, 2], [0] * 4, "last side standing", 10))
    tally.add(Outcome(2, 0, [2, 3, 0, 1], [], [0] * 4, "turn limit", 5))
    tally.add(Crash(3, 0, [3, 0, 1, 2], "KeyError"))
    totals = tally.to_json()
    assert (totals["wins"], totals["seat_wins"]) == ([0, 1, 0, 1], [1, 0, 1, 0])
    assert [totals[key] for key in ("battles", "draws", "turn_limit", "decisions", "crashed")] == [
        2,
        1,
        1,
        15,
        1,
    ]
