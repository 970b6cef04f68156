import json
import random
from math import inf
from pathlib import Path

import pytest

from hardpoint.engine.dice import seeded
from hardpoint.lab.fielded import market_of
from hardpoint.lab.pricing.break_even import Battle, Likelihood, Worth
from hardpoint.lab.pricing.fair_price import Pricing
from hardpoint.lab.report.pricing_report import pricing_report
from hardpoint.lab.running.runner import Runner
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request

QUICK = ["--bot", "random", "--workers", 1, "--seed", 1]


def made_up(dice, worth, battles, steepness=5):
    """Two of the ware and 60 other points, against forces of 100 to 180."""
    foes = [dice.uniform(100, 180) for _ in range(battles)]
    chances = [1 / (1 + (foe / (60 + 2 * worth)) ** steepness) for foe in foes]
    return [Battle(2, 60, 0, foe, dice.random() < chance) for foe, chance in zip(foes, chances, strict=True)]


def test_the_interval_holds_a_known_worth_and_shrinks():
    dice = random.Random(1)
    found = [Likelihood(made_up(dice, 40, 200)).worth(near=25) for _ in range(12)]
    assert sum(low <= 40 <= (high or inf) for _, low, high in found) >= 10
    price, low, high = Likelihood(made_up(dice, 40, 4000)).worth(near=25)
    assert 38 < low < price < high < 42


def test_battles_that_cannot_carry_a_price_give_none():
    dice = random.Random(1)
    drawn = [battle._replace(score=0.5) for battle in made_up(dice, 40, 100)]
    assert Likelihood(drawn).worth(near=40) == Worth(None, 0, None)
    price, low, high = Likelihood(made_up(dice, 80, 400)).worth(near=40)  # dearer than any foe
    assert (price, high) == (None, None) and 40 < low <= 60


def test_a_planted_price_changes_only_the_verdict(data_folder):
    """The Frame's cards are copies of Beauregard's, at three times their prices and at a third."""
    stock = find_game("battlechrome").catalogue.stock()
    unit, found = stock.unit("beauregard"), {}
    (folder := data_folder / "content/battlechrome").mkdir(parents=True)
    for times in (3, 1 / 3):

        def copy(spec, times=times):
            own = {"name": f"{spec.name} {times:.0f}", "aliases": [], "cost": spec.cost * times}
            return {**spec.model_dump(mode="json"), **own}

        frame, systems = copy(stock.frame(unit.frame)), [copy(stock.system(name)) for name in unit.systems]
        distinct = list({system["name"]: system for system in systems}.values())
        (folder / f"{times:.0f}.json").write_text(json.dumps({"frames": [frame], "systems": distinct}))
        unsaved = {"name": "Planted", "frame": frame["name"], "systems": [one["name"] for one in systems]}
        pricing = Pricing("battlechrome", None, [unsaved], "veteran", {}, seed=round(times), battles=64)
        pricing.run(Runner())
        (found[times],) = pricing.to_json()
    dear, cheap = found.values()
    assert (dear["cost"], dear["verdict"], dear["battles"]) == (108, "overpriced", 64)
    assert (cheap["cost"], cheap["verdict"]) == (pytest.approx(12), "bargain")
    assert dear["fair"] == pytest.approx(cheap["fair"], rel=0.3)


def test_a_counters_listed_price_reaches_no_battle():
    tiger = find_game("fire-and-steel").catalogue.stock().counter("tiger").model_dump(mode="json")

    class Noting(Runner):
        def play(self, fixtures):
            self.digests = [matchup.digest for matchup, _ in fixtures]
            return iter(())

    runners = [Noting(), Noting()]
    for runner, cost in zip(runners, (135, 0), strict=True):
        Pricing("fire-and-steel", None, [{**tiger, "cost": cost}], "veteran", {}, 1, 6).run(runner)
    assert runners[0].digests == runners[1].digests and len(set(runners[0].digests)) == 6


@pytest.mark.parametrize(
    ("game_id", "names"),
    [
        ("battlechrome", ["Tiger", "Cannon H", "Agility", "Large Solid"]),
        ("car-combat", ["Jackal", "Cannon", "Armor plate", "Turret", "Van"]),
        ("fire-and-steel", ["Gorsky", "Truck"]),
        ("frozen-thunder", ["Lancer", "Infantry", "Beam", "Ghost Field", "Shell III"]),
    ],
)
def test_a_contest_is_legal_and_costs_what_the_game_says(game_id, names):
    game, dice = find_game(game_id), seeded(1)
    market = market_of(game.prepare(Request()))
    wares = {ware.name: ware for ware in market.wares()}
    for ware in map(wares.__getitem__, names):
        own, foe = next(filter(None, (market.contest(ware, ware.cost, 0.2, dice) for _ in range(60))))
        staged = market_of(game.reopen(market.staged([own.force, foe.force])))
        costs = [staged.cost(force) for force in staged.fielded()]
        assert costs == pytest.approx([side.rest + side.copies * ware.cost for side in (own, foe)], abs=0.01)
        assert own.copies > foe.copies


def test_the_command_lists_each_and_goes_on_from_a_file(cli):
    command = ["price", "battlechrome", "tiger", "heavy cannon", *QUICK, "--set", "turn_limit=3", "-n"]
    cli(*command, 3, "--resume", "run")
    resumed = cli(*command, 10, "--resume", "run", "--json", "--report", "page")
    assert "6 of them read back" in resumed.stderr and resumed.stdout == cli(*command, 10, "--json").stdout
    found = json.loads(resumed.stdout)
    assert [(one["name"], one["cost"], one["battles"]) for one in found] == [
        ("Tiger", 36, 10),
        ("Cannon H", 4, 10),
    ]
    assert (found[1]["fair"], found[1]["verdict"]) == (None, None)
    assert "Cannon H has no fair price" in Path("page").read_text()


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["frame-zero"], 2, "buys nothing with points"),
        (["fire-and-steel", "task-force"], 2, "is a whole force"),
        (["fire-and-steel", "--parts"], 2, "has no parts"),
        (["car-combat", "driver"], 2, "Driver cannot be priced"),
        (["battlechrome", "canon h"], 2, "Did you mean 'Cannon H'"),
        (["battlechrome", "tiger", "--scenario", "junk-yard"], 2, "makes its own forces"),
        (["battlechrome", "kamakazi", "--set", "generation=1"], 1, "Generation"),
        (["frozen-thunder", "pillbox"], 1, "does not allow"),
    ],
)
def test_what_cannot_be_priced(cli, flags, status, words):
    done = cli("price", *flags, *QUICK)
    assert (done.exit_code, done.stdout) == (status, "") and words in done.stderr


def test_a_report_opens_with_the_one_bound_that_a_price_has():
    pricing = Pricing("battlechrome", None, ["tiger"], "random", {}, seed=1, battles=1)
    pricing.appraisals[0].worth = Worth(None, 0, 20)
    assert "Tiger is worth under 20, and costs 36." in pricing_report(pricing, Runner())


def test_a_few_battles_give_no_verdict_however_they_end():
    pricing = Pricing("battlechrome", None, ["supergorsky"], "veteran", {}, seed=1, battles=8)
    pricing.run(Runner())
    (appraisal,) = pricing.appraisals
    appraisal.worth = Worth(70, 60, 80)  # and it costs 140
    assert appraisal.verdict == ""
    appraisal.battles *= 6
    assert appraisal.verdict == "overpriced"
