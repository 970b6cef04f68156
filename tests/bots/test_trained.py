"""The search under a network, and the networks that the games ship."""

import pytest

import hardpoint
from hardpoint.ai.judge import Judge
from hardpoint.bots import search
from hardpoint.bots.driver import play_out
from hardpoint.bots.trained.judge import TrainedJudge
from hardpoint.bots.trained.policy import load
from hardpoint.engine.dice import seeded
from hardpoint.engine.referee import start
from hardpoint.plugin.registry import find_game
from hardpoint.training.setups import columns_of
from tests.bots.casino import Casino

every_game = pytest.mark.parametrize(
    "game", [it for it in hardpoint.game_ids() if find_game(it).bots.network]
)


class Tipster:
    """In the place of a network: it gives the bets these scores, and each seat this lead."""

    def __init__(self, rules, scores, leads=()):
        self.rules, self.scores, self.leads = rules, scores, leads

    def ranked(self, view, seat, decision, options, usual, most):
        found = [(bet, max(self.scores) - score) for bet, score in zip(options, self.scores, strict=True)]
        return sorted(found, key=lambda pair: pair[1])[:most]

    def lead(self, view, seat):
        return self.leads[seat]


def bet(chances, scores, handicap):
    rules, own = Casino(chances), Judge({}, 400, 1)
    own.handicap = handicap
    judge = TrainedJudge(own, Tipster(rules, scores), lambda view, options, dice: options[0])
    searching = search.Search(judge, None, search.Budget(), seeded(1))
    return searching.best(start(rules, 1, False), 0).wins_up_to


def test_the_search_overrules_a_poor_first_choice_but_only_for_a_near_miss():
    assert bet([90, 20, 10], [0, 1, 0], 0.01) == 90
    assert bet([90, 20, 10], [-9, 1, 0], 0.01) == 20


def test_a_rival_must_gain_more_than_its_handicap():
    """Winning 90 times for 20 is worth 1.4, since a verdict runs from -1 to 1."""
    assert [bet([20, 90], [2, 0], handicap) for handicap in (0.3, 1.0)] == [90, 20]


def test_a_networks_hope_for_both_sides_cancels():
    judge = TrainedJudge(Judge({}, 1, 1), Tipster(Casino([]), [], [3.0, 1.0]), None)
    assert [judge.lead(None, team, [0, 1]) for team in (0, 1)] == [1.0, -1.0]


@every_game
def test_the_aces_network_was_trained_on_todays_columns(game):
    found = find_game(game)
    assert dict(load(found.bots.network).about.columns) == columns_of(
        found, {"scenario": None, "settings": {}}
    )


@every_game
def test_the_network_alone_beats_the_veteran(game):
    """If this fails after a column has changed its meaning, train the network again."""
    wins, battles = 0, 40 if game == "battlechrome" else 12  # the others' battles are slow
    for number in range(battles):
        battle, seat = hardpoint.new(game, seed=number // 2, record=False), number % 2
        play_out(battle, [hardpoint.bot("ace:1" if each == seat else "veteran", number) for each in range(2)])
        wins += battle.result.winners == [seat]
    assert wins > battles / 2
