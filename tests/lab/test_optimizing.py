import json
import tomllib
from copy import deepcopy
from html import unescape
from itertools import pairwise
from pathlib import Path

import pytest

from hardpoint.engine.dice import seeded
from hardpoint.games.frozen_thunder.content.layout import marks
from hardpoint.lab.matchup import Matchup
from hardpoint.lab.optimizing import Effort, Search
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.what_if import Shift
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
        ("car-combat", None, {}, 70),
        ("fire-and-steel", None, {}, 90),
        ("frozen-thunder", None, {"budget": 500}, 400),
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
    ("game_id", "budget", "short"),
    [
        ("battlechrome", 20, "turn_limit=3"),
        ("frame-zero", 10, "clock=1"),
        ("car-combat", 50, "turn_limit=1"),
        ("fire-and-steel", 25, "turns=1"),
        ("frozen-thunder", 120, "turn_limit=1"),
    ],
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
        "--report",
        "best.html",
    )
    found = json.loads(done.stdout)
    assert tomllib.loads(Path("best.toml").read_text()) == found["design"]
    (verdict,) = json.loads(cli("check", game_id, "best.toml", "--json").stdout)
    assert verdict["legal"] and verdict["cost"] == found["cost"] <= budget
    assert found["confirmed"]["battles"] == 4
    report = unescape(Path("best.html").read_text(encoding="utf-8"))
    assert f"it wins {found['confirmed']['wins'] / 4:.1%}" in report
    assert all(side["units"] in report for side in found["fielded"])


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["battlechrome", "--budget", 0], "no legal design was found for 0 or less"),
        (["battlechrome", "--budget", "nan"], "--budget"),
        (["battlechrome", "--against", "tigger"], "Did you mean 'tiger'"),
        (["battlechrome", "--scenario", "junk-yard", "--against", "tiger"], "takes no forces"),
        (["fire-and-steel", "--budget", 0], "no legal design"),
        (["fire-and-steel", "--design", "tank"], "only one kind"),
        (["frozen-thunder", "--design", "tnak"], "Did you mean 'tank'"),
        (["frozen-thunder", "--design", "tank", "--budget", 1], "no legal design"),
        (["frozen-thunder", "--scenario", "random"], "Name another scenario"),
    ],
)
def test_a_search_that_cannot_be_made(cli, flags, words):
    done = cli("optimize", *flags, *LITTLE)
    assert (done.exit_code, done.stdout) == (2, "") and words in done.stderr


QUICK = {
    "car-combat": {"turn_limit": 1},
    "fire-and-steel": {"turns": 1},
    "frozen-thunder": {"turn_limit": 1},
    "battlechrome": {"turn_limit": 1},
}


def search_of(game, against, budget=None, **more):
    return Search(game, None, against, "random", QUICK[game], 1, budget, Effort(1, 4, 1, 2), **more)


@pytest.mark.parametrize(
    ("game", "against", "budget", "design", "points"),
    [
        ("battlechrome", ["tiger", "raiden"], None, None, 36),  # Tiger's cost
        ("car-combat", ["jackal"], None, None, 100),
        ("fire-and-steel", ["rifles", "patrol"], 70, None, 70),
        ("frozen-thunder", [], 400, "force", 400),
        ("frozen-thunder", ["badger"], 60, "tank", 250),  # the scenario's
    ],
)
def test_no_design_has_more_points_than_the_opponents_were_given(game, against, budget, design, points):
    search = search_of(game, against, budget, design=design)
    for candidate in search._first[-3:]:
        search.winner = candidate
        own, *others = search.fielded()
        assert own.cost <= points and 0.75 * points <= min(side.cost for side in others) <= points
        assert all(side.units for side in (own, *others))


def test_opponents_can_play_as_given():
    search = search_of("fire-and-steel", ["rifles"], 70, as_given=True)
    search.winner = search._first[0]
    assert search.fielded()[1].units == "Rifle Squad" and "no verdict on its value" in search.fairness()
    assert search_of("battlechrome", ["tiger"], as_given=True).budget is None


def test_a_tank_is_changed_cell_by_cell_and_stays_legal():
    game, dice = find_game("frozen-thunder"), seeded(1)
    space = game.tools.design_spaces["tank"](game.prepare(Request()), 80)

    def cells(design):
        return {
            (layer, it.q, it.r): it.word
            for layer in ("hull", "turret")
            for it in marks(design.get(layer, ""), layer)
        }

    designs = [space.sample(dice), space.stock()["Cog"]]
    for _ in range(40):
        designs.append(space.vary(designs[-1], dice))
    for design in designs:
        verdict = game.check({"name": "Mine", **design}, {"budget": 80})
        assert (list(verdict.problems), verdict.cost) == ([], space.cost(design))
    steps = [len(dict(cells(one).items() ^ cells(other).items())) for one, other in pairwise(designs[1:])]
    assert max(steps) <= 4 and len(set(map(json.dumps, designs))) > 35
    assert len({len(cells(design)) for design in designs[1:]}) > 2


def test_a_search_that_an_earlier_release_began_goes_on_with_no_budget(cli):
    command = [
        "optimize",
        "battlechrome",
        "--bot",
        "random",
        "--set",
        "turn_limit=1",
        *LITTLE,
        "--resume",
        "run",
    ]
    command += ["--set", "budget=20", "--against", "gladiator"]
    first = cli(*command, "--as-given")
    Path("run").write_text(Path("run").read_text().replace(',"brief":true', ""))
    again = cli(*command)
    assert again.stdout == first.stdout and "read back" in again.stderr


def test_an_opponent_that_was_bought_again_is_named():
    search = search_of("fire-and-steel", ["task-force"], 40)
    search.winner = search._first[0]
    assert "Task Force was bought again" in search.fairness()


@pytest.mark.parametrize(
    ("gained", "lost", "words"),
    [
        (30, 2, ""),
        (12, 10, "It is not shown to be better than the stock {}."),
        (2, 30, "It is worse than the stock {}."),
    ],
)
def test_a_winner_is_no_better_than_the_stock_unless_fresh_seeds_show_it(gained, lost, words):
    search = search_of("battlechrome", ["tiger"])
    search.best_stock, other, *_, search.winner = search._first
    search.confirmation.lead = Shift(40, gained, lost, 100)
    assert search.against_stock() == words.format(search.best_stock.stock)
    search.winner = other
    assert search.against_stock().startswith(f"It is the stock {other.stock}.")
