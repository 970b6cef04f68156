"""The lesson, and the words that a newcomer reads."""

import re
from xml.etree import ElementTree

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import DiceNeeded, seeded
from hardpoint.engine.real_dice import RealDice
from hardpoint.engine.referee import start
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.scenario_specs import Settings
from hardpoint.games.frozen_thunder.play.actions import Fire
from hardpoint.games.frozen_thunder.words import places
from hardpoint.plugin.request import Request
from hardpoint.scene.glossary import terms_in
from hardpoint.scene.hex_shapes import spot
from hardpoint.testing.looks import scene_of
from tests.frozen_thunder.helpers import Fight, at
from tests.frozen_thunder.test_table import GAME, Table, tank


def learner_s_turns(battle, seed):
    veteran = hardpoint.bot("veteran", seed)
    while battle.waiting:
        seat = battle.waiting[0]
        action = veteran.choose(battle, seat)
        if seat == 0:
            yield action
        battle.play(seat, action)


def test_the_lesson_moves_then_strips_the_shields_and_then_shoots_down_a_lane():
    rounds = []
    for seed in range(20):
        battle = hardpoint.new(GAME.id, scenario="learn", seed=seed)
        state = referee_of(battle).state
        volleys = [state.round for action in learner_s_turns(battle, seed) if isinstance(action, Fire)]
        assert volleys[:2] == [2, 3]
        assert any(event.get("target") == 1 and event.get("cells") for event in battle.events(0))
        rounds.append(state.round)
    assert sum(last <= 5 for last in rounds) >= 15


def test_the_lesson_s_goal_moves_on_and_each_shot_is_left_to_the_learner():
    battle = hardpoint.new(GAME.id, scenario="learn", seed=1)
    goals = []
    for action in learner_s_turns(battle, 1):
        goals.append(scene_of(battle, 0).goal.split()[0])
        if isinstance(action, Fire):
            assert GAME.table.under_order("will", referee_of(battle).view(0), battle.options(0)) is None
    assert list(dict.fromkeys(goals)) == ["Close", "Shoot", "Cripple"]


def test_every_stock_component_s_code_is_explained_once():
    assert {len(terms_in(GAME.table.glossary, [code])) for code in catalogue().components} == {1}


def test_an_order_is_told_by_its_ground_its_distance_and_its_facing():
    table = Table([at("badger", "0510", speed=2)])
    order = {"type": "order", "unit": 0, "path": ["0509", "0508", "0507"], "facing": 2}
    assert table.preview(order).title == (
        "Badger A1: fly to the light woods 3 hexes north at speed 3, turning to face north-east"
    )


def test_a_number_in_a_unit_s_name_is_not_taken_for_a_hex():
    state = Table([at("badger", "0510", name="Mark 1010")]).view.state
    told = places.without_numbers(state, "Mark 1010 in 0510 cannot enter 0507.", state.units[0])
    assert told == "Mark 1010 cannot enter the light woods 3 hexes north."


def test_a_rolled_scenario_uses_people_s_names():
    referee = start(GAME.prepare(Request("random", settings={"budget": 250})), 1, True)
    referee.rules.rename(["Annika", "Boris"])
    panel = scene_of(Battle(referee), 0).panels[0]
    assert (panel.title, panel.subtitle) == ("Annika", "First Player")


def test_each_value_of_a_setting_has_words():
    for field in Settings.model_json_schema()["properties"].values():
        for value in (value for kind in field.get("anyOf", []) for value in kind.get("enum", [])):
            assert re.fullmatch("[A-Z][A-Za-z0-9 ]+", field["x-labels"][value])


@pytest.mark.parametrize(
    ("typed", "why", "pool"),
    [
        ([], "Jackal A1 fires its Fixed Gun at Freighter B1: 100 or less is on target", 1),
        (
            [50],
            "Damage comes at the front of Freighter B1: the total is its lane. It lies across lanes 9 to 13.",
            2,
        ),
    ],
)
def test_real_dice_say_what_a_shot_needs(typed, why, pool):
    fight = Fight([at("jackal", "1020")], [at("freighter", "1016", facing=4)]).seal()
    fight.referee.flow.dice = RealDice(seeded(0).words(), typed)
    with pytest.raises(DiceNeeded) as needed:
        fight.referee.play(0, fight.battle.options(0)[0])
    assert needed.value.purpose.startswith(why)
    assert len(needed.value.pool) == pool


def test_a_small_question_rings_its_unit():
    post = {"name": "Post", "type": "base", "hull": ["CP PS ."]}
    mines = {"minefields": [{"at": "1011", "trigger": "command"}]}
    fight = Fight(
        [at(post, "0130"), at("pillbox", "0230")], [at("lav", "1010", facing=4)], asks=True, first=mines
    )
    fight.order(2, "1011").seal()
    scene = scene_of(fight.battle, 0)
    assert "asked" in [piece.id for piece in scene.board.pieces]
    assert scene.choices[0].label == "Set off minefield 1 under LAV B1"


def test_the_lesson_s_first_order_is_only_a_move():
    scene = scene_of(hardpoint.new(GAME.id, scenario="learn", seed=1), 0)
    assert [pointer.label for pointer in scene.pointers] == ["Move A1"]
    assert [choice.action["type"] for choice in scene.choices] == ["seal"]


def test_a_barrage_is_aimed_on_the_map_and_not_from_the_bar():
    battle = Fight([at("mobile-gun", "1018")], [at("infantry", "1010", hidden=True)]).seal().battle
    assert "lay" in [option.to_json()["type"] for option in battle.options(0)]
    scene = scene_of(battle, 0)
    assert "lay" not in [choice.action["type"] for choice in scene.choices]
    assert any(pointer.id.startswith("lay") for pointer in scene.pointers)


def test_the_sign_of_a_mission_s_exit_is_wholly_on_the_map():
    table = Table([at("badger", "1010")], enemy_side={"zone": "east-edge"}, mission="deep-raid")
    board = table.scene().board
    (zones,) = [piece for piece in board.pieces if piece.id == "zones"]
    (plate,) = ElementTree.fromstring(f"<g>{zones.art}</g>").iter("rect")
    assert board.width - 400 < float(plate.get("x")) < board.width - float(plate.get("width"))


def test_the_lesson_looks_at_both_tanks_and_tells_what_the_fire_has_done():
    battle, goals = hardpoint.new(GAME.id, scenario="learn", seed=1), []
    for _ in learner_s_turns(battle, 1):
        scene, state = scene_of(battle, 0), referee_of(battle).state
        goals.append(scene.goal)
        if not state.phase:
            left, top, width, height = scene.focus
            for x, y in (spot(unit.hex) for unit in state.units):
                assert left < x < left + width and top < y < top + height
            assert {choice.label for choice in scene.choices if len(choice.clicks) == 1} <= {"Clear"}
    # Eleven generators of 3 points each.
    assert any("Your fire has cut them from 33 points to " in goal for goal in goals)
    assert re.search(r"hit its cockpit \(CK\) or its .*\(GD\)\. So far: shields down", goals[-1])
    assert scene_of(battle, 0).goal.startswith("Done. Marauder B1 is crippled: it has no working ")


def test_orders_that_are_seldom_given_lie_behind_one_card():
    clicks = {choice.label: list(choice.clicks) for choice in Table([tank()]).scene().choices}
    assert clicks["Faster: 5"] == ["unit-0"]
    for words in ("Pop up", "Ask me to fire", "Hold fire"):
        assert clicks[words] == ["unit-0", "more-orders"]


def test_with_several_to_fire_the_bar_says_why_it_names_one():
    fight = Fight([at("jackal", "1020"), at("jackal", "1019")], [at("freighter", "1016", facing=4)]).seal()
    assert "the unit that you select" in fight.referee.rules.prompt(fight.referee.view(0))
    (gold,) = [choice for choice in scene_of(fight.battle, 0).choices if choice.manner == "main"]
    assert gold.label.startswith("Next in line, Jackal A1: fire")
