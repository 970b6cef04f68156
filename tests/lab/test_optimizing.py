import json
import tomllib
from copy import deepcopy
from pathlib import Path

import pytest

from hardpoint.engine.dice import seeded
from hardpoint.lab.matchup import Matchup
from hardpoint.lab.optimizing import Effort, Search
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.running.runner import Runner
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request

LITTLE = ["--generations", 2, "--population", 4, "-n", 1, "--confirm", 4, "--workers", 1, "--seed", 1]


@pytest.mark.parametrize(
    ("game_id", "scenario", "settings", "budget"),
    [
        ("battlechrome", None, {"generation": 1}, 30),
        ("battlechrome", None, {"prices": "generation"}, 15),
        ("frame-zero", None, {}, 9),
        ("frame-zero", "battle", {"size": "battle", "rockets": 5, "split_range": True}, None),
    ],
)
def test_designs_are_legal_varied_and_priced_as_check_prices_them(game_id, scenario, settings, budget):
    game, dice = find_game(game_id), seeded(1)
    space = game.tools.design_space(game.prepare(Request(scenario, settings=settings)), budget)
    designs = [space.sample(dice)]
    for _ in range(60):
        before = deepcopy(designs[-1])
        designs.append(space.vary(designs[-1], dice))
        assert designs[-2] == before
    for design in designs:
        verdict = game.check({"name": "Mine", **design}, settings)
        assert (list(verdict.problems), verdict.cost) == ([], space.cost(design))
        assert budget is None or verdict.cost <= budget
    assert len(set(map(json.dumps, designs))) > 25


def test_the_search_climbs_a_known_hill_and_is_confirmed_on_seeds_that_it_never_saw(monkeypatch):
    """In place of battles, each Sepia carried wins one in five."""
    seeds = []

    def by_sepias(matchup, number):
        seeds.append(seed := matchup.battle_seed(number))
        sepias = json.loads(matchup.setups[0])["units"][0]["systems"].count("Sepia")
        seat = matchup.seating(number).index(0)
        winner = seat if seed % 5 < sepias else 1 - seat
        return Outcome(number, seed, matchup.seating(number), [winner], [0, 0], "", 1)

    monkeypatch.setattr(Matchup, "play", by_sepias)
    search = Search("battlechrome", None, ["tiger"], "random", {}, 1, 40, Effort(6, 16, 6, 50))
    search.run(runner := Runner())
    sepias = search.winner.design["systems"].count("Sepia")
    assert sepias > search.best_stock.design["systems"].count("Sepia") == 2
    assert runner.done == len(seeds) <= search.most

    fresh = set(seeds[-100:])
    assert len(fresh) == 50 and not fresh & set(seeds[:-100])
    assert search.confirmation.wins == [sum(seed % 5 < sepias for seed in fresh)]
    assert search.confirmation.lead.before == sum(seed % 5 < 2 for seed in fresh)


@pytest.mark.parametrize(
    ("game_id", "budget", "short"), [("battlechrome", 20, "turn_limit=3"), ("frame-zero", 10, "clock=1")]
)
def test_the_winner_is_written_as_a_legal_unit_file(cli, game_id, budget, short):
    done = cli(
        "optimize",
        game_id,
        "--bot",
        "random",
        "--budget",
        budget,
        "--set",
        short,
        *LITTLE,
        "-o",
        "best.toml",
        "--json",
    )
    found = json.loads(done.stdout)
    assert tomllib.loads(Path("best.toml").read_text()) == found["design"]
    (verdict,) = json.loads(cli("check", game_id, "best.toml", "--json").stdout)
    assert verdict["legal"] and verdict["cost"] == found["cost"] <= budget
    assert found["confirmed"]["battles"] == 4


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["battlechrome", "--budget", 0], "no legal design was found for 0 or less"),
        (["battlechrome", "--budget", "nan"], "--budget"),
        (["battlechrome", "--against", "tigger"], "Did you mean 'tiger'"),
        (["battlechrome", "--scenario", "junk-yard", "--against", "tiger"], "takes no forces"),
        (["fire-and-steel"], "has no designs"),
    ],
)
def test_a_search_that_cannot_be_made(cli, flags, words):
    done = cli("optimize", *flags, *LITTLE)
    assert (done.exit_code, done.stdout) == (2, "") and words in done.stderr
