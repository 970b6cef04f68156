"""The lesson, the scenario keys that stage it, and the words that a newcomer reads."""

import pytest

import hardpoint
from hardpoint import InputError
from hardpoint.engine.dice import DiceNeeded
from hardpoint.engine.real_dice import RealDice
from hardpoint.engine.referee import told
from hardpoint.games.car_combat.play import road
from hardpoint.games.car_combat.play.actions import Walk
from hardpoint.games.car_combat.play.control import lose_control
from hardpoint.games.car_combat.play.walking import WalkTurn
from hardpoint.games.car_combat.tracker import DamageDecks, with_dice
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.testing.looks import scene_of
from tests.car_combat.helpers import ARMOR, NO, NOTHING, Script, Table
from tests.car_combat.test_rows import CASES

GAME = find_game("car-combat")
WORDS = (1, 2, 3, 4)


def lot(start=(), **more):
    return {"name": "Lot", "starts": [{"x": 10, "y": 10}, {"x": 50, "y": 50, **dict(start)}], **more}


def log_of(table):
    return [told(table.rules, event.seen_by(0)) for event in table.flow.events]


@pytest.mark.parametrize("seed", range(12))
def test_the_learner_drives_then_sets_off_a_chain_and_is_told_so(seed):
    battle, veteran = hardpoint.new("car-combat", scenario="learn", seed=seed), hardpoint.bot("veteran", seed)
    assert battle.waiting == [0]
    titles, steps = [], []
    while battle.waiting:
        if (seat := battle.waiting[0]) == 0:
            scene = scene_of(battle, 0)
            titles.append(scene.lesson.title)
            steps.append(scene.goal[:6])
        battle.play(seat, veteran.choose(battle, seat))
    driving = ["Set your speed", "Steer", "Speed is a weapon", "Aim with the car"]
    assert list(dict.fromkeys(titles))[:6] == [*driving, "Fire", "Set off a chain"]
    assert steps == sorted(steps)
    chained = [event["unit"] for event in battle.events(0) if event.get("set_off_by") == "Blow-through"]
    assert chained.count(1) >= 2
    assert battle.result.winners == [0]
    assert not [event for event in battle.events(0) if event["kind"] == "collision" and event["unit"] == 0]


@pytest.mark.parametrize("seed", range(3))
def test_a_learner_who_wanders_still_has_a_goal_and_a_lesson_to_act_on(seed):
    battle = hardpoint.new("car-combat", scenario="learn", seed=seed)
    bots = [hardpoint.bot("random", seed), hardpoint.bot("veteran", seed)]
    while battle.waiting:
        if (seat := battle.waiting[0]) == 0:
            scene = scene_of(battle, 0)
            assert "Galleon" in scene.goal or "Blow-through" in scene.goal
            assert "click" in scene.lesson.text.lower()
        battle.play(seat, bots[seat].choose(battle, seat))


def test_each_card_of_a_chain_names_the_one_that_set_it_off():
    table = Table().hit(
        "rear", "Blow-through", "Mine", 1, "Blow-through", 5, NOTHING, NOTHING, NOTHING, damage=2
    )
    assert [line["text"].partition(":")[0] for line in log_of(table)[1:]] == [
        "Blow-through (rear)",
        "Blow-through (center), set off by Blow-through",
        "Mine (rear)",
        *["Nothing happens (rear), set off by Mine"] * 3,
    ]


def test_a_start_gives_its_vehicle_a_speed_faults_and_thinner_decks():
    worn = {"speed": 9, "faults": ["Steering locked"], "lost": {"rear": {"armor plate": 30, NOTHING: 2}}}
    battle = hardpoint.new("car-combat", scenario=lot(worn, first_seat=1), forces=["galleon"] * 2)
    whole, van = battle.view(0)["cars"]
    assert (battle.waiting, whole["speed"], van["speed"]) == ([1], 3, 9)
    assert van["decks"]["rear"] == ["Blow-through", "Blow-through", "Fuel tank", *[NOTHING] * 3]
    assert whole["decks"]["rear"].count(ARMOR) == 5
    assert (whole["faults"], van["faults"]) == ([], ["steering locked"])
    assert van["condition"] == 100


@pytest.mark.parametrize(
    ("scenario", "error"),
    [
        (lot(first_seat=2), "first_seat: the seats are numbered from 0 to 1"),
        (lot({"faults": ["gutted"]}), "starts, item 2.*unknown fault 'gutted'"),
        (lot({"lost": {"roof": {}}}), "starts, item 2.*unknown deck 'roof'"),
        (lot({"lost": {"center": {"Driver": 1}}}), "starts, item 2.*unknown card 'Driver'"),
    ],
)
def test_a_bad_start_is_refused_with_its_place(scenario, error):
    with pytest.raises(InputError, match=error):
        hardpoint.new("car-combat", scenario=scenario)


def test_a_set_up_holds_the_optional_keys_only_when_they_are_used():
    scenario = GAME.prepare(Request()).setup_json()["scenario"]
    assert not {"first_seat", "coached"} & scenario.keys()
    assert list(scenario["starts"][0]) == ["x", "y", "heading"]


@pytest.mark.parametrize(
    ("to", "words"),
    [
        ((100, 112), "Walk 8 cm north, toward Mule"),
        ((100, 125), "Walk 5 cm south, away from Mule"),
        ((97, 117), "Walk 4.2 cm north-west"),
    ],
)
def test_a_walk_is_told_by_its_length_and_its_way(to, words):
    table = Table()
    table.begin(WalkTurn(table.walker(100, 120).id))
    assert GAME.table.label(table.referee.view(1), Walk(to)) == words


def test_a_seat_s_name_stands_for_its_vehicle_and_its_crew_but_is_not_stored():
    table = Table()
    table.rules.rename(["Annika", "Boris"])
    table.fire("Machinegun", NOTHING, NOTHING, NOTHING).act(person=1).play({"type": "dismount"})
    log = log_of(table)
    assert (log[0]["text"], log[0]["who"]) == ("Annika fires Machinegun at Boris.", "Mule")
    assert (log[-1]["text"], log[-1]["who"]) == ("Annika's Gunner climbs out.", "Mule's Gunner")


def test_the_log_says_what_a_flip_means():
    working = log_of(Table().hit("center", "Gunner", NO))[-1]["working"]
    assert working[0] == "The flip is tails. Heads: killed. Tails: injured."


@pytest.mark.parametrize(("card", "deck", "roll", "row"), CASES)
def test_every_die_of_a_card_and_of_its_book_keeping_is_announced(card, deck, roll, row, monkeypatch):
    said = []

    def face(dice, sides, purpose, face=Script.face):
        why = said.pop(0)
        assert why.startswith(("Mule", "Dummy", "Walker", "A spike flies from Mule"))
        assert sides != 2 or ("Heads: " in why and "Tails: " in why)
        return face(dice, sides, purpose)

    def be_real(dice, values, begin=Script.__init__):
        begin(dice, values)
        dice.real = True

    monkeypatch.setattr(Script, "__init__", be_real)
    monkeypatch.setattr(Script, "face", face)
    monkeypatch.setattr(Script, "announce", lambda _, why, pool=None: said.extend([why] * len(pool or [0])))
    table = Table()
    if card == "Oil leak":
        table.hit("front", "Engine", 5)
    table.hit(deck, card, roll, *row.dice)
    if row.shows:
        row.shows(table, card)
    assert not said


@pytest.mark.parametrize(
    ("speed", "fates"),
    [(3, "1 to 6 is a skid"), (9, "1 is a skid, 2 to 5 is a spin and 6 is a roll"), (14, "1 to 6 is a roll")],
)
def test_the_die_for_lost_control_tells_each_fate(speed, fates):
    table = Table()
    table.car.speed, table.flow.dice = speed, RealDice(WORDS, [])
    with pytest.raises(DiceNeeded) as needed:
        lose_control(table.state, table.flow, table.car)
    assert needed.value.purpose == f"Mule loses control: {fates}."


def test_a_spike_s_two_dice_are_one_pool():
    table = Table()
    table.flow.dice = RealDice(WORDS, [])
    with pytest.raises(DiceNeeded) as needed:
        road.scatter_spikes(table.state, table.flow, table.car, 2)
    assert [sides for _, sides in needed.value.pool] == [10, 12]


def test_the_tracker_s_dice_name_the_vehicle():
    decks = with_dice(DamageDecks("galleon", seed=1), RealDice(WORDS, []), "Galleon B")
    with pytest.raises(DiceNeeded, match=r"Galleon B's (Blow-through|Fuel tank) card is drawn"):
        decks.hit("rear", 13)
