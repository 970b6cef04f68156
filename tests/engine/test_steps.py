"""What the engine carries for any game: secret orders, a continuum, interrupts, six seats and real dice."""

from collections import Counter

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import Dice, DiceNeeded, seeded
from hardpoint.engine.real_dice import RealDice
from tests.engine.toy import aim, opened, play_round, toy

COUNTER, PASS = {"type": "counter"}, {"type": "pass"}


def test_six_seats_write_orders_at_once_in_any_order():
    battle = toy(6)
    assert battle.waiting == [0, 1, 2, 3, 4, 5]
    battle.play(4, aim(5))
    battle.play(1, aim(0))
    assert battle.waiting == [0, 2, 3, 5]
    assert battle.options(4) == []
    with pytest.raises(hardpoint.IllegalAction, match="waits for Seat 0 and Seat 2"):
        battle.play(4, aim(0))


def test_an_order_is_secret_until_all_are_written():
    battle = toy(3)
    battle.play(1, aim(7.25))
    assert [battle.view(seat)["aims"][1] for seat in (0, 1, None)] == ["written", 7.25, "written"]
    assert [event["text"] for event in battle.events(1)] == ["aimed 7.25", "whispered"]
    assert [event["text"] for event in battle.events(0)] == ["aimed"]
    assert battle.imagine(0, 1).view(1)["aims"][1] != 7.25
    battle.play(0, aim(0))
    battle.play(2, aim(0))
    assert battle.events(None)[-1]["aims"] == [0, 7.25, 0]


def test_a_point_that_is_not_listed_is_checked_played_and_stored():
    battle = toy()
    with pytest.raises(hardpoint.IllegalAction, match=r"runs from 0 to 10\. Rule: Aiming\. Aim at"):
        battle.play(0, aim(10.5))
    battle.play(0, aim(3.14159))
    assert Battle(opened(referee_of(battle).record_json()).referee).view(0)["aims"] == [3.14159, None]


def scored_by_seat_0(seats):
    battle = toy(seats)
    for seat in range(1, seats):
        battle.play(seat, aim(0))
    return Battle(referee_of(battle).with_rolls(0, aim(9), [9]))


@pytest.mark.parametrize(("chain", "score"), [([1], 0), ([1, 0], 1), ([1, 0, 2], 0), ([1, 0, 2, 3], 1)])
def test_interrupts_chain_and_resolve_last_first(chain, score):
    battle = scored_by_seat_0(4)
    for seat in chain:
        assert battle.waiting == [seat]
        battle.play(seat, COUNTER)
    twin = battle.copy()
    for each in (battle, twin, Battle(opened(referee_of(battle).record_json()).referee)):
        play_round(each)
        assert [event["seat"] for event in each.events(0) if event["kind"] == "countered"] == chain[::-1]
        assert each.view(0)["scores"] == [score, 0, 0, 0]


def test_real_dice_are_asked_for_one_at_a_time_and_leave_the_battle_alone():
    battle = toy()
    battle.play(0, aim(4))
    referee, before = referee_of(battle), battle.view(0)
    for rolls, needed in (([], (10, "the mark")), ([5], (2, "a tie"))):
        with pytest.raises(DiceNeeded) as asked:
            referee.with_rolls(1, aim(6), rolls)
        assert (asked.value.sides, asked.value.purpose) == needed
    played = Battle(referee.with_rolls(1, aim(6), [5, 2]))
    assert battle.view(0) == before
    play_round(played)
    assert played.view(0)["scores"] == [0, 1]


def test_a_battle_with_real_dice_reopens_with_the_same_future():
    battle = scored_by_seat_0(2)
    loaded = Battle(opened(referee_of(battle).record_json()).referee)
    for each in (battle, loaded):
        play_round(each)
        play_round(each, 2, 8)
    assert loaded.events(0) == battle.events(0)


@pytest.mark.parametrize(
    ("rolls", "message"), [([1, 1], "takes 1 rolls, not 2"), ([11], "d10 cannot show 11")]
)
def test_dice_that_do_not_fit_are_bad_input(rolls, message):
    battle = toy()
    battle.play(0, aim(4))
    with pytest.raises(hardpoint.InputError, match=message):
        referee_of(battle).with_rolls(1, aim(6), rolls)


def test_with_real_dice_the_generator_still_deals_the_cards():
    dice, deck = RealDice(seeded(1).words(), [7]), list("abcdef")
    assert dice.draw(deck, "a card") == seeded(1).pick(list("abcdef"), "a card")
    assert (len(deck), dice.roll(10, "a shot")) == (5, 7)
    with pytest.raises(DiceNeeded, match="a d6 is needed for a save"):
        dice.roll(6, "a save")


def test_the_generator_is_sfc32():
    a, b, c, count = 0x9E3779B9, 0x243F6A88, 0xB7E15162, 1
    dice = Dice((a, b, c, count))
    for _ in range(100):
        word = (a + b + count) % 2**32
        a, b, c, count = b ^ b // 2**9, c * 9 % 2**32, (c * 2**21 + c // 2**11 + word) % 2**32, count + 1
        assert dice.roll(1000, "test") == word % 1000 + 1


def test_the_first_roll_of_successive_seeds_is_fair():
    faces = Counter(seeded(seed).roll(10, "test") for seed in range(5000))
    assert sorted(faces) == list(range(1, 11))
    assert sum((seen - 500) ** 2 / 500 for seen in faces.values()) < 27.9  # chi-squared, 9 degrees, p = 0.001
