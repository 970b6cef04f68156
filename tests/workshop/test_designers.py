"""What holds for every game's designer and odds page."""

import json
import shlex
import tomllib
from contextlib import suppress
from fractions import Fraction
from random import Random
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import hardpoint
from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.cli.app import app
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.workshop.odds_page import odds_page
from hardpoint.workshop.work import copy_of, match, work
from hardpoint.workshop.writing.files import as_toml
from tests.workshop.bench import Bench, chance_edit, everything, sent

GAMES = [game for game in hardpoint.game_ids() if find_game(game).tools.has("designer")]
every_game = pytest.mark.parametrize("game", GAMES)
ODD_VALUES = [None, "", "../x.toml", -1, 10**30, 1.5, True, [], [[]], {}, {"a": 1}, "hull 0,0", ["hull 0,0"]]


def starts(game):
    game = find_game(game)
    return [*game.tools.designer().blanks(), game.units()[0].id]


@every_game
def test_every_stock_unit_is_a_start_and_survives_its_export(game, tmp_path):
    game = find_game(game)
    for unit in game.units():
        shown = work(game, copy_of(game, unit.id), {}, {})
        assert (shown["cost"], shown["problems"]) == (unit.cost, []), unit.id
        text = as_toml(game.id, game.tools.designer(), shown["design"])
        assert game.tools.designer().read(tomllib.loads(text), "") == shown["design"]


@pytest.mark.parametrize(("game", "start"), [(game, start) for game in GAMES for start in starts(game)])
def test_whatever_is_clicked_the_file_gets_the_same_verdict(game, start, tmp_path):
    bench, random, text, verdicts = Bench(game, start), Random(start), "", set()
    for _ in range(60):
        controls = bench.controls()
        kind = random.choice(sorted({part["kind"] for part in controls}))
        with suppress(InputError):  # such as taking away a counter's only Move Type
            bench.send(
                chance_edit(random.choice([part for part in controls if part["kind"] == kind]), random)
            )
        text = as_toml(game, bench.game.tools.designer(), bench.design, text)
        (tmp_path / "design.toml").write_text(text, encoding="utf-8")
        verdict = bench.game.check(tmp_path / "design.toml", {})
        assert (verdict.name, verdict.cost) == (bench.design["name"], bench.shown["cost"])
        assert list(verdict.problems) == bench.problems
        assert all(problem["places"] for problem in bench.shown["problems"])
        verdicts.add((verdict.name, verdict.cost, len(verdict.problems)))
    assert len(verdicts) > 3
    for art in {part["art"] for part in everything(bench.shown["bench"]) if part.get("art")}:
        assert not ElementTree.fromstring(f"<g>{art}</g>").findall(".//{*}b")


@every_game
def test_an_edit_that_no_page_offered_is_refused_or_harmless(game):
    random = Random(1)
    for start in starts(game):
        bench = Bench(game, start)
        edits = [part["edit"] for part in bench.controls()]
        ops = ["set", "add", "remove", "tick", "look", "fit", "load", "direct", "erase", "nonsense"]
        for _ in range(80):
            path = [*random.choice(edits)["path"], random.choice([0, 99, "x"])][: random.randint(0, 5)]
            view = {key: random.choice(ODD_VALUES) for key in ("shelf", "unit", "frame", "cell", "size")}
            edit = Edit(random.choice(ops), tuple(path), random.choice(ODD_VALUES))
            before = json.dumps(bench.design)
            with suppress(InputError):
                assert work(bench.game, bench.design, view, {}, edit)["design"]["name"]
            assert json.dumps(bench.design) == before


@every_game
def test_a_legal_design_has_a_battle(game):
    game = find_game(game)
    offered = {force.id for force in game.forces()}
    units = sorted((unit for unit in game.units() if unit.id in offered), key=lambda unit: unit.cost)
    for unit in (game.units()[0], units[len(units) // 2], units[-1]):
        terms = match(game, copy_of(game, unit.id), {})
        terms.pop("rival")
        assert hardpoint.new(game.id, seed=1, **terms).waiting


def test_a_force_too_cheap_for_any_rival_still_has_one():
    force = {"name": "A", "units": [{"unit": {"name": "B", "hull": "BM CK GD"}}]}
    assert match(find_game("frozen-thunder"), force, {})["settings"] == {"budget": 30}


def test_an_illegal_design_has_none():
    with pytest.raises(IllegalForce, match="not legal yet:\nBudget: it costs 54, and the budget is 50"):
        match(find_game("battlechrome"), Bench("battlechrome", "phoenix").design, {"budget": 50})


@every_game
def test_the_odds_page_says_what_its_command_line_says(game):
    answers, random = {}, Random(3)
    for turn in range(4):
        page = odds_page(find_game(game), answers)
        printed = CliRunner().invoke(app, [*shlex.split(page["command"])[1:], "--json"])
        if "refusal" in page:
            assert turn and page["refusal"] in printed.output
        else:
            damage = {int(key): float(Fraction(p)) for key, p in json.loads(printed.stdout)["damage"].items()}
            assert page["odds"]["charts"]["Damage"] == damage
            assert turn or len(damage) > 2, "the page opens on something worth a chart"
        edit = chance_edit(
            random.choice([p for p in everything(sent(page)["parts"]) if p.get("edit")]), random
        )
        answers[edit.path[0]] = edit.value


@every_game
def test_the_odds_page_takes_no_answer_that_it_did_not_offer(game, tmp_path):
    game = find_game(game)
    path = tmp_path / "unit.toml"
    path.write_text(
        as_toml(game.id, game.tools.designer(), copy_of(game, game.units()[0].id)), encoding="utf-8"
    )
    page = odds_page(game, {})
    keys = [part["edit"]["path"][0] for part in everything(sent(page)["parts"]) if part.get("edit")]
    assert odds_page(game, dict.fromkeys(keys, str(path))) == page
