"""The Learn scenario, and the words that teach: goals, lessons, places, tips and the reasons for dice."""

import re

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.dice import DiceNeeded
from hardpoint.engine.real_dice import RealDice
from hardpoint.games.fire_and_steel.play.events import TurnBegan
from hardpoint.plugin.registry import find_game
from hardpoint.testing.looks import scene_of
from tests.fire_and_steel.helpers import BYSTANDER, GAME, PASS, Table, counter, going_to, land, shot

game = find_game(GAME)


def suggestions(battle, seed):
    """Plays the veteran's choices, and yields each of the learner's just before it is played."""
    veteran = hardpoint.bot("veteran", seed)
    while battle.waiting:
        seat = battle.waiting[0]
        action = veteran.choose(battle, seat)
        if seat == 0:
            yield action.to_json()
        battle.play(seat, action)


def test_the_learner_fires_a_laser_and_then_uses_kata_in_every_battle():
    for seed in range(40):
        battle = hardpoint.new(GAME, scenario="learn", seed=seed, record=False)
        attacks = [action.get("weapon", action["type"]) for action in suggestions(battle, seed)]
        assert attacks.index("laser") < attacks.index("kata")


def test_the_lesson_brings_one_idea_at_a_time_each_with_its_goal():
    battle, taught = hardpoint.new(GAME, scenario="learn", seed=0), {}
    for _ in suggestions(battle, 0):
        scene = scene_of(battle, 0)
        taught.setdefault(scene.lesson.title, scene.goal)
    assert list(taught)[:6] == ["Initiative", "Moving", "Line of sight", "Laser", "Closing in", "Kata"]
    assert len(set(taught.values())) == len(taught)
    assert taught["Kata"] == "Attack Rifle Squad B1 by Kata: Gladiator A1 has Speed for 5 attacks."


def test_a_learner_who_only_follows_the_first_option_loses():
    battle, veteran = hardpoint.new(GAME, scenario="learn", seed=0), hardpoint.bot("veteran", 0)
    while battle.waiting:
        seat = battle.waiting[0]
        battle.play(seat, veteran.choose(battle, 1) if seat else battle.options(0)[0])
    assert battle.result.winners == [1]


def test_coaching_prefers_an_empty_flag_to_a_fight_and_then_stays_on_it():
    units = [("0101", counter("B", melee=4))], [("0102", counter())]
    table = Table(*units, objectives="0301", coached=True)
    assert scene_of(table.battle, 0).goal == "Move Unit A1 onto the flag, which stands empty."
    table.move("A1", "0301")
    assert scene_of(table.battle, 0).goal.startswith("End your movement: the flag is yours")


def test_when_coached_the_gold_button_is_kata_until_the_speed_is_spent():
    def gold():
        return [choice.label for choice in scene_of(table.battle, 0).choices if choice.manner == "main"]

    table = Table(
        [("0101", counter("B", melee=4, speed=2)), ("0505", counter())], [("0102", counter())], coached=True
    )
    assert gold() == []
    table.move("A1", "0102")
    assert gold() == ["Kata at B1"]
    table.play({"type": "kata", "unit": "A1", "target": "B1"}, 6)
    table.move("A2", "0506")
    assert gold() == ["End movement"]


@pytest.mark.parametrize(
    ("scenario", "seat", "goal"),
    [
        ("crossroads", 1, "Be first to 200 points: hold the flags and destroy enemies."),
        ("assault", 0, "Take every flag by the end of turn 8."),
        ("assault", 1, "Keep a flag until the end of turn 8."),
        ("convoy", 0, "Get 2 of your convoy to the arrows by the end of turn 8."),
        ("convoy", 1, "Stop the enemy from getting 2 of the convoy through."),
    ],
)
def test_other_scenarios_say_how_the_seat_wins(scenario, seat, goal):
    assert scene_of(hardpoint.new(GAME, scenario=scenario, seed=1), seat).goal == goal


@pytest.mark.parametrize(
    ("hex", "words"),
    [
        ("0502", "3 hexes north, to Light Forest"),
        ("0705", "2 hexes east, to open ground at level 1"),
        ("0405", "1 hex south-west, into the hex of Unit B1"),
        ("0507", "2 hexes south, to the southern flag"),
    ],
)
def test_a_move_is_named_by_its_bearing_and_what_is_there(hex, words):
    ground = land(terrain={"0502": "f"}, levels={"0705": 1})
    table = Table([("0505", counter())], [("0405", counter())], ground, objectives="0501 0507")
    move = table.referee.check(0, going_to("A1", hex))
    assert game.table.label(table.referee.view(0), move) == f"Move Unit A1 {words}"


def test_a_counter_s_tip_says_each_printed_number():
    table = Table([("0101", counter("BH", melee=5, missile=7, red=["melee"]))], BYSTANDER, first=None)
    notes = next(piece.notes for piece in scene_of(table.battle, 0).board.pieces if piece.id == "A1")
    assert notes[1:7] == [
        "Blade 5 (red): Melee, Hits on a roll under 5",
        "Rocket 7: Missile, Hits on a roll under 7",
        "4BH: Speed 4, moving as BattleFrame or Hover",
        "Ring 2: Silhouette, a Hit strikes on a roll over 2",
        "Shield 3: Armor, a strike does Damage on a roll over 3",
        "Dots: 2 of 2 steps left",
    ]


def asked_after(table, action, *values):
    trial = table.referee.copy()
    trial.flow.dice = RealDice(trial.flow.dice.words(), list(values))
    with pytest.raises(DiceNeeded) as needed:
        trial.play(table.seat, action)
    return needed.value.purpose, len(needed.value.pool)


def test_real_dice_give_the_number_needed():
    table = Table([("0101", counter(missile=6))], [("0105", counter())])
    table.skip_to("ChooseTarget")
    fire = shot("A1", "missile", "B1")
    # At four hexes a Missile adds 1, and a Hit's total comes off the number.
    assert asked_after(table, fire) == ("Unit A1 fires its Missile at Unit B1: 4 or less Hits.", 1)
    assert asked_after(table, fire, 2)[0].endswith("only a 1 Hits.")
    assert asked_after(table, fire, 4)[0].endswith("meets Unit B1's Silhouette: 3 or more strikes.")
    assert asked_after(table, fire, 4, 3)[0].endswith("meets Unit B1's Armor: 4 or more does Damage.")
    why, dice = asked_after(table, PASS)
    assert re.search("turn 2's Initiative.*1 added for A", why) and dice == 2


def test_opportunity_fire_asks_for_both_dice_at_once():
    table = Table([("0104", counter())], [("0101", counter(laser=4))])
    table.move("A1", "0103")
    why, dice = asked_after(table, {"type": "opportunity", "unit": "B1", "powerjump": False})
    assert (why, dice) == ("Unit B1 fires its Laser at Unit A1: 3 or less Hits, on the higher die.", 2)


def test_a_charge_lights_only_the_enemy_in_the_goal_and_its_hits_lie_over_every_counter():
    battle, seen = hardpoint.new(GAME, scenario="learn", seed=0), set()
    for _ in suggestions(battle, 0):
        scene = scene_of(battle, 0)
        ids = [piece.id for piece in scene.board.pieces]
        if scene.goal == "Run Gladiator A1 into the hex of Rifle Squad B1.":
            lit = [each.clicks for each in scene.choices if each.manner == "lit" and len(each.clicks) == 2]
            assert {enemy for own, enemy in lit if own == "A1"} == {"B1"}
            seen.add("charge")
        if "hits-B1" in ids:
            assert ids.index("hits-B1") > max(ids.index("A1"), ids.index("B1"))
            seen.add("burst")
    assert seen == {"charge", "burst"}


def test_equal_initiative_dice_say_why_one_side_wins():
    view = referee_of(hardpoint.new(GAME, scenario="learn", seed=0)).view(0)
    throw = game.table.effects(view, TurnBegan(2, 0, [[2, 2]], 0))[-1]
    assert throw.caption == "Initiative: Patrol. 2 + 1 as Attacker beats 2"
