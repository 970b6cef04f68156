"""Unit files, scenario files and the user's own content folder."""

import json
import tomllib

import pytest

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.testing.sampling import audit
from tests.battlechrome.helpers import GAME, shoot

LANCER = """game = "battlechrome"
name = "Lancér"
frame = "Medium Normal NT"
systems = ["Bi-Phase Armor", "Shield", "Cannon H"]
"""


@pytest.fixture
def add(data_folder):
    folder = data_folder / "content" / GAME
    folder.mkdir(parents=True)
    return lambda name, text: (folder / name).write_text(text, encoding="utf-8")


def veterans_finish(battle):
    play_out(battle, [hardpoint.bot("veteran", seat) for seat in range(battle.seats)])
    assert audit(battle) == []


@pytest.mark.parametrize(
    "raw",
    [
        LANCER.encode(),
        LANCER.replace("\n", "\r\n").encode("utf-8-sig"),
        LANCER.encode("utf-16"),
        LANCER.replace(" ", "\xa0").encode(),
        LANCER.replace("é", "e\u0301").replace("Shield", "Ｓｈｉｅｌｄ").encode(),
        LANCER.replace("frame", "Frame").replace("Cannon H", " heavy  CANNON ").encode(),
        json.dumps(tomllib.loads(LANCER)).encode(),
    ],
    ids=range(7),
)
def test_a_unit_file_however_it_was_saved(raw, tmp_path):
    (tmp_path / "lancer.toml").write_bytes(raw)
    verdict = find_game(GAME).check(tmp_path / "lancer.toml", {})
    assert verdict.to_json() == {"name": "Lancér", "legal": True, "cost": 4 + 8 + 1 + 4, "problems": []}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Cannon H", "Canon H", "systems, item 3: unknown System 'Canon H'. Did you mean 'Cannon H'"),
        (
            "Medium Normal NT",
            "Medum Normal",
            "frame: unknown Frame 'Medum Normal'. Did you mean 'Medium Normal'",
        ),
        ("systems", "sistems", "unknown key 'sistems'. Did you mean 'systems'"),
        ('"battlechrome"', '"frame-zero"', "this is for 'frame-zero'"),
        ('name = "Lancér"', "", "name: is missing"),
        ('"Lancér"', '"Lancér', "is not valid TOML.*line 2"),
        ('"Shield"', "[1]", "systems, item 2: should be a valid string"),
    ],
)
def test_a_bad_unit_file_is_named_with_the_place_and_cause(old, new, message, tmp_path):
    (tmp_path / "bad.toml").write_text(LANCER.replace(old, new), encoding="utf-8")
    with pytest.raises(hardpoint.InputError, match=f"bad.toml: .*{message}"):
        hardpoint.new(GAME, forces=[tmp_path / "bad.toml", "tiger"])


def test_a_request_from_outside_cannot_name_a_path(tmp_path):
    (tmp_path / "lancer.toml").write_text(LANCER, encoding="utf-8")
    with pytest.raises(hardpoint.InputError, match="unknown unit"):
        find_game(GAME).prepare(Request(forces=(str(tmp_path / "lancer.toml"), "tiger"), allow_paths=False))


def test_units_and_scenarios_in_the_folder_get_ids(add):
    add("Lancer.toml", LANCER)
    add("joust.toml", 'name = "Joust"\nturn_limit = 4\nforces = ["lancer", "phantom"]')
    game = find_game(GAME)
    assert (game.units()[-1].id, game.units()[-1].source) == ("lancer", "user")
    view = hardpoint.new(GAME, scenario="joust").view(0)
    assert (view["turn_limit"], [frame["name"] for frame in view["frames"]]) == (4, ["Lancér", "Phantom"])


def test_a_users_system_replaces_the_stock_one_under_all_its_names(add):
    weapon = '{ kind = "cannon", ranges = [2], accuracy = 6, damage = 4 }'
    add("guns.toml", f'[[systems]]\nname = "Cannon H"\ngeneration = 0\nmass = 0\ncost = 1\nweapon = {weapon}')
    assert shoot("Cannon H", [6])["through"] == [4]
    assert find_game(GAME).check("phantom", {}).cost == 20 - 4 + 1  # its list says "Heavy Cannon"


def test_a_record_keeps_the_content_that_it_was_played_with(add, tmp_path):
    card = 'name = "Luck"\ncolour = "red"\ncopies = 20\neffects.accuracy = 1'
    add("deck.toml", f'replace = ["cards"]\n[[cards]]\n{card}')
    battle = hardpoint.new(GAME, seed=1)
    battle.play(battle.waiting[0], {"type": "first", "seat": 0})
    battle.save(tmp_path / "battle.json")
    add("deck.toml", 'replace = ["cards"]')
    assert hardpoint.load(tmp_path / "battle.json").view(0)["hand"] == ["Luck"] * 6
    cardless = hardpoint.new(GAME, seed=1)
    veterans_finish(cardless)
    assert cardless.view(0)["deck"] == 0


def test_the_veteran_does_not_draw_for_ever(add):
    card = 'name = "Think"\ncolour = "gold"\ncopies = 30\nwindows = ["move", "attacking"]\neffects.draw = 2'
    add("deck.toml", f'replace = ["cards"]\n[[cards]]\n{card}')
    veterans_finish(hardpoint.new(GAME, seed=1, record=False, settings={"turn_limit": 3}))


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ('colour = "gold"\neffects.speed = 1', "needs windows"),
        ('colour = "red"\neffects.accuracy = "X"', "needs an x"),
        ('colour = "red"\neffects.acuracy = 1', "acuracy.*should be 'accuracy'"),
        ('colour = "gold"\nwindows = ["move"]\neffects.pierce = 1', "speaks of an Attack"),
        ('colour = "red"\neffects.first = 1', "changes the Initiative Sequence"),
        ('colour = "red"\neffects.damage = 1.5', "whole number"),
    ],
)
def test_a_card_that_makes_no_sense_is_refused(add, card, message):
    add("deck.toml", f'[[cards]]\nname = "Odd"\n{card}')
    with pytest.raises(hardpoint.InputError, match=f"deck.toml: cards, item 1.*{message}"):
        hardpoint.new(GAME)


def test_too_little_terrain_is_refused(add):
    add("ground.toml", 'replace = ["terrain"]')
    with pytest.raises(hardpoint.InputError, match="needs 7 Terrain cards, and there are 0"):
        hardpoint.new(GAME)
