"""A file of the user's is never taken for a stock thing, nor a stock thing for it."""

import json
import tomllib

import pytest

import hardpoint
from hardpoint.base.errors import IllegalForce
from hardpoint.games.frozen_thunder.tools.sheets.forces import forces_of
from hardpoint.plugin.printer import PrintJob
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.sheets.binding import paper_named
from hardpoint.workshop.library import Library
from hardpoint.workshop.work import copy_of, designer_of, match
from tests.content.samples import DESIGNS, design, folder_with

THUNDER, STEEL = "frozen-thunder", "fire-and-steel"


def fielded(force, seat=0):
    units = hardpoint.new(THUNDER, forces=force and [force, "sand"], seed=1).view(seat)["units"]
    return [unit["name"] for unit in units if unit["seat"] == seat]


def add(data_folder, game, id, content):
    (folder_with(data_folder, game) / f"{id}.json").write_text(json.dumps(content))


@pytest.mark.parametrize("game", DESIGNS)
def test_a_saved_design_takes_no_stock_id_of_any_kind(game, data_folder):
    game = find_game(game)
    firsts = [game.units()[0].id, game.forces()[0].id, game.scenarios()[0].id]
    for id in {*firsts, *(next(iter(named)) for named in game.catalogue.current().named_settings().values())}:
        saved = Library(game).save(tomllib.loads(design(game.id, id)), None, "")
        assert saved["id"] == f"{id}-2"


def test_a_force_saved_as_raiders_is_fielded_by_its_id(data_folder):
    saved = Library(find_game(THUNDER)).save({"name": "Raiders", "units": ["badger"]}, None, "")
    assert fielded(saved["id"]) == ["Badger A1"]


@pytest.mark.parametrize(("id", "kind"), [("raiders", "faction"), ("auto", "faction"), ("lancer", "unit")])
def test_a_force_in_the_folder_keeps_its_id_and_the_stock_thing_gets_another(id, kind, data_folder):
    game, stock, usual = find_game(THUNDER), fielded(id), fielded(None)
    folder_with(data_folder, THUNDER, **{id: design(THUNDER, "Mine")})
    assert fielded(id) == ["Badger A1"]
    assert game.check(id, {}).name == "Mine"
    assert copy_of(game, id)["name"] == "My Mine"
    printed = forces_of(PrintJob(paper_named("a4"), [id]))
    assert [member.name for force in printed for member in force.members] == ["Badger"]
    assert fielded(f"{id}-{kind}") == stock
    assert fielded(None) == fielded(game.scenarios()[0].forces[0]) == usual
    assert game.check(match(game, copy_of(game, id), {})["rival"], {}).name == "The scenario's force"
    for listings in (game.units(), game.forces()):
        assert len({listing.id for listing in listings}) == len(listings)


def test_a_force_named_like_a_faction_keeps_its_saved_limits(data_folder):
    add(data_folder, THUNDER, "raiders", {"name": "Mine", "units": ["badger"], "limits": {"budget": 77}})
    designer = designer_of(find_game(THUNDER))
    assert designer.saved_limits("raiders", False) == {"budget": 77}
    assert designer.saved_limits("raiders-faction", False) == {}


def test_a_unit_named_like_a_faction_is_fielded(data_folder):
    add(data_folder, THUNDER, "kinsect", copy_of(find_game(THUNDER), "badger"))
    assert {name.rpartition(" ")[0] for name in fielded("kinsect")} == {"My Badger"}


def test_a_counter_named_like_a_stock_force_is_itself_and_scenarios_keep_the_force(data_folder):
    game = find_game(STEEL)
    id, before = game.scenarios()[0].forces[0], hardpoint.new(STEEL, seed=1).view(0)
    name = game.check(id, {}).name
    add(data_folder, STEEL, id, copy_of(game, "tiger"))
    assert game.check(id, {}).name == "My Tiger"
    assert game.check(f"{id}-force", {}).name == name
    assert hardpoint.new(STEEL, seed=1).view(0) == before
    assert hardpoint.new(STEEL, forces=game.scenarios()[0].forces, seed=1).view(0) == before


def test_a_force_named_like_a_stock_counter_is_listed_apart_from_it(data_folder):
    game = find_game(STEEL)
    folder_with(data_folder, STEEL, tiger=design(STEEL, "Mine"))
    names = {unit.id: unit.name for unit in game.units()}
    assert (names["tiger"], names["tiger-counter"]) == ("Mine", "Tiger")
    assert copy_of(game, "tiger-counter")["name"] == "My Tiger"


def test_a_design_of_the_users_is_not_picked_as_a_stock_one(data_folder):
    folder_with(data_folder, "battlechrome", mine='name = "Mine"\nframe = "Small"')
    budget = find_game("battlechrome").check("mine", {}).cost
    with pytest.raises(IllegalForce, match="no stock Frame fits"):
        hardpoint.new("battlechrome", settings={"budget": budget})


@pytest.mark.parametrize("load", ["my drone", "my-drone"])
def test_a_hangar_finds_the_users_drone_by_either_spelling(load, data_folder):
    game = find_game(THUNDER)
    stock = game.catalogue.stock().units
    drone, carrier = "missile-drone", "foundry"
    add(data_folder, THUNDER, "My Drone", copy_of(game, drone))
    design = json.loads(json.dumps(copy_of(game, carrier)).replace(f'"{drone}"', f'"{load}"'))
    rules = game.prepare(Request(forces=[design, "sand"], settings={"budget": 2000}))
    assert rules.setup_json()["units"]["my drone"]["name"] == f"My {stock[drone].name}"
