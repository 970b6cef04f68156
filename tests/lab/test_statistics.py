"""Each figure against another way of getting it: SciPy, a closed form, or the true value in a known world."""

from collections import Counter
from math import log10, sqrt

import numpy as np
import pytest
from scipy import optimize, stats

from hardpoint.lab.ratings import Ratings
from hardpoint.lab.statistics import battles_needed, half_width, paired_interval, percentile, wilson

Z = stats.norm.ppf(0.975)


@pytest.mark.parametrize(("successes", "trials"), [(50, 100), (0, 20), (20, 20), (1, 29), (81, 263)])
def test_wilson_intervals(successes, trials):
    expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
    assert wilson(successes, trials) == pytest.approx((expected.low, expected.high))


def test_with_no_battles_anything_is_possible():
    assert (wilson(0, 0), paired_interval(0, 0, 0)) == ((0, 1), (-1, 1))


@pytest.mark.parametrize("precision", [0.25, 0.05, 0.01])
def test_the_battles_needed_are_enough_for_an_even_rate_and_no_more(precision):
    needed = battles_needed(precision)
    assert half_width(needed / 2, needed) <= precision < half_width((needed - 1) / 2, needed - 1)


def coverage_after_stopping(rates, precision):
    """Exactly: follow the chance of every count of wins, and look after each second battle."""
    going, covered = np.ones((len(rates), 1)), np.zeros(len(rates))
    for battles in range(1, battles_needed(precision) + 3):
        going = np.pad(going * (1 - rates[:, None]), [(0, 0), (0, 1)]) + np.pad(
            going * rates[:, None], [(0, 0), (1, 0)]
        )
        if battles % 2 == 0:
            low, high = np.array([wilson(wins, battles) for wins in range(battles + 1)]).T
            stops = (high - low) / 2 <= precision
            covered += (going * (stops & (low <= rates[:, None]) & (rates[:, None] <= high))).sum(axis=1)
            going[:, stops] = 0
    assert going.sum() == 0
    return covered


def test_stopping_on_an_intervals_width_costs_little_of_its_coverage():
    covered = coverage_after_stopping(np.arange(1, 51) / 100, 0.05)
    assert covered.min() > 0.93 and covered.mean() == pytest.approx(0.95, abs=0.005)


@pytest.mark.parametrize(("gained", "lost", "pairs"), [(30, 12, 200), (0, 7, 40), (1, 0, 10), (25, 25, 50)])
def test_each_end_of_a_paired_interval_is_a_change_that_the_score_test_just_rejects(gained, lost, pairs):
    for change in paired_interval(gained, lost, pairs):

        def misfit(loss, change=change):
            chances = np.clip([loss + change, loss, 1 - 2 * loss - change], 1e-300, 1)
            return -np.dot([gained, lost, pairs - gained - lost], np.log(chances))

        bounds = (max(0, -change), (1 - change) / 2)
        loss = optimize.minimize_scalar(misfit, bounds=bounds, options={"xatol": 1e-12}).x
        deviation = sqrt(pairs * (2 * loss + change - change**2))
        assert abs(gained - lost - pairs * change) / deviation == pytest.approx(Z, abs=1e-4)


def test_a_paired_interval_at_the_extremes():
    assert paired_interval(0, 0, 100) == pytest.approx((-Z * Z / (100 + Z * Z), Z * Z / (100 + Z * Z)))
    assert paired_interval(10, 0, 10) == pytest.approx(((10 - Z * Z) / (10 + Z * Z), 1))


@pytest.mark.parametrize(("gain", "loss"), [(0.2, 0.1), (0.05, 0.05), (0.3, 0.02)])
def test_a_paired_interval_holds_the_true_change_19_times_in_20(gain, loss):
    counts = [(gained, lost, 50 - gained - lost) for gained in range(31) for lost in range(16)]
    chances = stats.multinomial.pmf(counts, 50, [gain, loss, 1 - gain - loss])
    intervals = [paired_interval(gained, lost, 50) for gained, lost, _ in counts]
    assert 0.94 < sum(chances[[low <= gain - loss <= high for low, high in intervals]]) < 0.975


def test_percentiles():
    values = [3, 3, 4, 9, 9, 9, 12, 30]
    for share in (0.05, 0.25, 0.5, 0.95):
        assert percentile(Counter(values), share) == np.quantile(values, share, method="inverted_cdf")


def test_two_ratings_are_the_log_odds():
    first, second = Ratings([[0, 75], [25, 0]]).estimates()
    assert first.value == -second.value == pytest.approx(200 * log10(75.5 / 25.5), abs=0.05)
    margin = Z * 200 / np.log(10) * sqrt(1 / 75.5 + 1 / 25.5)
    assert first.high - first.value == pytest.approx(margin, abs=0.1)


def test_ratings_maximise_the_likelihood_even_with_an_unbeaten_entrant():
    points = np.array([[0, 20, 20, 20], [0, 0, 12.5, 3], [0, 7.5, 0, 14], [0, 17, 6, 0]])
    with_draw = points + (1 - np.eye(4)) / 6

    def misfit(ratings):
        return (with_draw * np.log1p(10 ** ((ratings[None, :] - ratings[:, None]) / 400))).sum()

    best = optimize.minimize(misfit, np.zeros(4), method="Powell", tol=1e-12).x
    found = [estimate.value for estimate in Ratings(points.tolist()).estimates()]
    assert found == pytest.approx(best - best.mean(), abs=0.1)


def test_intervals_hold_the_true_rating_and_value_19_times_in_20():
    true, costs = np.array([-250, -60, -40, 90, 260.0]), [8, 30, 20, 45, 130]
    slope, intercept = np.polyfit(np.log2(costs), true, 1)
    chances, dice = 1 / (1 + 10 ** ((true[None, :] - true[:, None]) / 400)), np.random.default_rng(1)
    held = []
    for _ in range(400):
        won = np.triu(dice.binomial(30, chances), 1)
        ratings = Ratings((won + np.triu(30 - won, 1).T).tolist())
        estimates = [*ratings.estimates(), *ratings.trend(costs).values]
        truths = [*true, *(true - intercept - slope * np.log2(costs))]
        held.append([one.low <= truth <= one.high for one, truth in zip(estimates, truths, strict=True)])
    assert np.mean(held, axis=0) == pytest.approx([0.95] * 10, abs=0.03)


def test_the_trend_is_the_least_squares_line():
    ratings = Ratings([[0, 9, 3], [1, 0, 4], [7, 6, 0]])
    values = [estimate.value for estimate in ratings.estimates()]
    for costs, scaled in (([10, 5, 80], np.log2([10, 5, 80])), ([10, 0, 80], [10, 0, 80])):
        trend = ratings.trend(costs)
        assert [trend.slope, trend.intercept] == pytest.approx(np.polyfit(scaled, values, 1), abs=0.2)
    assert ratings.trend([5, 5, 5]) is None
