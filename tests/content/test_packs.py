"""Choosing packs for a battle, and entries that change one value."""

import json

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.content.sources import stock_only
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from tests.content.samples import DESIGNS, folder_with

BC = "battlechrome"
GAMES = pytest.mark.parametrize("game", DESIGNS)
JINKS = '[[cards]]\nname = "Jink"\ncopies = 17\n'


def set_up(game, scenario=None, forces=None, **settings):
    return find_game(game).prepare(Request(scenario, forces, settings=settings)).setup_json()


def jink(setup):
    return next(card for card in setup["cards"] if card["name"] == "Jink")


def renaming(game):
    """A pack that gives every stock thing that a seat may bring, or each part, a value of its own."""
    catalogue = find_game(game).catalogue
    section, change = {
        BC: ("cards", {"copies": 17}),
        "car-combat": ("chassis", {"cost": 1}),
        "fire-and-steel": ("counters", {"cost": 1}),
        "frame-zero": ("structures", {"bricks": 7}),
        "frozen-thunder": ("units", {"summary": "Changed"}),
    }[game]
    shelf = getattr(catalogue.stock(), section)
    key = "id" if shelf.kind.alone else "name"
    return {section: [{key: id if key == "id" else shelf[id].name, "change": True, **change} for id in shelf]}


@GAMES
def test_a_pack_applies_unless_others_are_chosen_and_an_optional_one_only_if_it_is(game, data_folder):
    stock = json.dumps(set_up(game))
    path = folder_with(data_folder, game) / "mine.json"
    path.write_text(json.dumps(renaming(game)))
    changed = json.dumps(set_up(game))
    assert changed != stock and '"packs"' not in changed
    assert json.dumps(set_up(game, packs=[])) == stock
    path.write_text(json.dumps({"optional": True, **renaming(game)}))
    assert json.dumps(set_up(game)) == stock
    assert json.dumps(set_up(game, Packs="Mine")) == changed


@GAMES
def test_the_lesson_starts_whatever_the_packs_do(game, data_folder):
    stock = set_up(game, "learn")
    assert '"packs"' not in json.dumps(stock)
    sections = [name for name, kind in find_game(game).catalogue.kinds.items() if kind.packed]
    for text in (f"replace = {json.dumps(sections)}", f"[[{sections[0]}]]\nnonsense = 1"):
        folder_with(data_folder, game, mine=text)
        assert set_up(game, "learn") == stock


def test_a_scenario_chooses_and_the_setting_overrules_it(data_folder, tmp_path):
    usual = jink(set_up(BC))["copies"]
    night = 'name = "Night"\nboard = "line"\npacks = ["jinks"]'
    folder_with(data_folder, BC, jinks=f"optional = true\n{JINKS}", night=night)
    assert jink(set_up(BC, "night"))["copies"] == 17
    assert jink(set_up(BC, "night", packs=[]))["copies"] == usual
    assert next(one for one in find_game(BC).scenarios() if one.id == "night").settings["packs"] == ["jinks"]
    (tmp_path / "far.toml").write_text(night.replace("jinks", "beside.toml"))
    for copies in (11, 9):
        (tmp_path / "beside.toml").write_text(JINKS.replace("17", str(copies)))
        assert jink(set_up(BC, str(tmp_path / "far.toml")))["copies"] == copies
        assert jink(set_up(BC, packs=[str(tmp_path / "beside.toml")]))["copies"] == copies


def test_a_bad_choice_is_refused_and_a_guest_learns_of_no_pack(data_folder):
    folder = folder_with(data_folder, BC, jinks=JINKS, gem=DESIGNS[BC])
    with pytest.raises(InputError, match=r"settings: packs: unknown pack 'jinx'.*'jinks'"):
        hardpoint.new(BC, settings={"packs": ["jinx"]})
    with pytest.raises(InputError, match="is a unit, not a pack"):
        set_up(BC, packs=["gem"])
    with pytest.raises(InputError, match="unknown pack"):
        find_game(BC).prepare(Request(settings={"packs": [str(folder / "jinks.toml")]}, allow_paths=False))
    with stock_only(), pytest.raises(InputError, match="unknown pack 'jinx'") as refusal:
        set_up(BC, packs=["jinx"])
    assert "jinks" not in str(refusal.value)


def test_an_entry_gives_only_what_it_changes(data_folder):
    before = jink(set_up(BC))
    folder_with(data_folder, BC, jinks=JINKS.replace("Jink", "jink"))
    assert jink(set_up(BC)) == {**before, "copies": 17}
    folder_with(data_folder, BC, jinks=JINKS.replace("Jink", "Jinx") + "change = true")
    with pytest.raises(InputError, match="cards, item 1: there is nothing to change: unknown card 'Jinx'"):
        set_up(BC)


def test_a_whole_entry_replaces_unless_it_says_that_it_changes(data_folder):
    entry = '[[scenarios]]\nid = "free-for-all"\nname = "Brawl"\n'
    folder_with(data_folder, BC, mine=entry)
    assert len(set_up(BC, "free-for-all")["teams"]) == 2
    folder_with(data_folder, BC, mine=entry + "change = true")
    assert len(set_up(BC, "free-for-all")["teams"]) == 4


def test_an_optional_packs_part_can_be_named_but_is_not_dealt(data_folder):
    junk = set_up(BC, "junk-yard")
    zap = find_game(BC).catalogue.stock().system("Shield").model_dump(mode="json") | {
        "name": "Zap",
        "aliases": [],
    }
    zaps = json.dumps({"optional": True, "systems": [zap]})
    folder_with(data_folder, BC, zaps=zaps, gem=DESIGNS[BC].replace("Cannon H", "Zap"))
    assert "Zap" in json.dumps(set_up(BC, forces=("gem", "gem")))
    assert set_up(BC, "junk-yard") == junk
    with pytest.raises(InputError, match="unknown System 'Zap'"):
        find_game(BC).check("gem", {"packs": []})


def test_a_faulty_optional_pack_stops_only_the_battles_that_choose_it(data_folder):
    stock = set_up(BC)
    folder_with(data_folder, BC, jinks=f"optional = true\n{JINKS}copies = = 3")
    assert set_up(BC) == stock
    with pytest.raises(InputError, match="not valid TOML"):
        set_up(BC, packs=["jinks"])
