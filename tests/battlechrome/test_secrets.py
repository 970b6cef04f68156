"""Hands, the deck, and which Systems are Online are secret. Builds and pile sizes are not."""

import json

import hardpoint
from tests.battlechrome.helpers import GAME, Bench, unit


def seen_by_seat_0(hand, online):
    """Seat 0 has declared an Attack, and seat 1 is asked for an answer."""
    bench = Bench(unit("Cannon M"), unit("Shield M", "Laser M"), hands=[[], [hand]])
    battle = bench.battle
    bench.ready(["Cannon M"], [online])
    battle.play(0, {"type": "attack", "weapon": "Cannon M", "target": 1})
    return battle.waiting, battle.view(0), battle.view(None), battle.events(0), battle.events(None)


def test_an_opponent_with_an_answer_looks_just_like_one_without():
    assert seen_by_seat_0("Jink", "Shield M") == seen_by_seat_0("Target Lock", "Laser M")


def test_a_pilot_sees_its_own_cards_and_only_the_sizes_of_the_others():
    bench = Bench(unit("Cannon M", "Sepia"), unit("Laser M"), hands=[["Jink"], ["Chaff", "Charge"]])
    bench.move(online=["Sepia"])
    own, other = bench.battle.view(0), bench.battle.view(1)
    assert (own["hand"], own["online"], own["offline"]) == (["Jink"], ["Sepia"], ["Cannon M"])
    assert [other["frames"][0][size] for size in ("hand_size", "online_size", "offline_size")] == [1, 1, 1]
    assert "Jink" not in json.dumps(other)
    assert bench.last("online", 0)["text"] == "Unit A puts Sepia Online."
    assert bench.last("online", 1)["text"] == "Unit A puts 1 System Online."


def test_imagining_deals_the_other_hand_and_piles_anew():
    battle = hardpoint.new(GAME, seed=5)
    while battle.view(0)["phase"] != "combat":
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    guesses = [battle.imagine(0, seed).view(1) for seed in range(12)]
    assert len({tuple(guess["hand"]) for guess in guesses}) == 12
    assert len({tuple(guess["online"]) for guess in guesses}) > 6
