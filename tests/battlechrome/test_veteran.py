"""The veteran: its results in small seeded samples, and its sense in set positions."""

from collections import Counter

import pytest

import hardpoint
from hardpoint.bots.driver import play_out
from tests.battlechrome.helpers import GAME, Bench, unit


def results(names, battles, **keywords):
    for seed in range(battles):
        battle = hardpoint.new(GAME, seed=seed, record=False, **keywords)
        play_out(battle, [hardpoint.bot(name, seed + seat) for seat, name in enumerate(names)])
        yield battle.result


def choice(bench):
    return hardpoint.bot("veteran", 1).choose(bench.battle, bench.seat).to_json()


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("scenario", ["mission", "tournament", "assault", "battery"])
def test_it_beats_random_play_on_either_side(scenario, seat):
    names = ["random", "veteran"] if seat else ["veteran", "random"]
    played = results(names, 20, scenario=scenario, settings={"defender": 0})
    assert sum(result.winners == [seat] for result in played) >= 18


def test_the_default_pairing_is_even_and_seldom_stalls():
    played = list(results(["veteran"] * 2, 120))
    wins = Counter(seat for result in played for seat in result.winners)
    assert min(wins[0], wins[1]) >= 45
    assert sum(result.reason == "turn limit" for result in played) < 6


def test_a_swordsman_closes_and_a_missile_carrier_backs_away():
    sword, missile = unit("Melee Weapon H"), unit("Missile M")
    assert choice(Bench(sword, missile, at=(0, 4))) == {"type": "move", "place": 1}
    bench = Bench(sword, missile, at=(2, 3))
    bench.move()
    assert choice(bench) == {"type": "move", "place": 4}


def test_it_puts_online_what_is_in_range():
    bench = Bench(unit(), unit("Melee Weapon H", "Missile M"), at=(0, 4))
    bench.move()
    bench.do("move", place=4)
    assert choice(bench) == {"type": "online", "system": "Missile M"}


@pytest.mark.parametrize(("weapon", "defence"), [("Missile M", "Shield M"), ("Death Web H", "Sepia")])
def test_it_engages_the_defence_that_suits_the_attack(weapon, defence):
    bench = Bench(unit(weapon), unit("Sepia", "Shield M")).ready([weapon], ["Sepia", "Shield M"])
    bench.attack(weapon)
    assert choice(bench) == {"type": "defend", "system": defence}


def test_it_keeps_a_card_that_would_change_nothing():
    bench = Bench(unit("Laser M", "Laser M"), unit("Poly Armor"), hands=[["Target Lock", "Weak Point"]])
    bench.ready(["Laser M"] * 2).attack("Laser M")
    assert choice(bench) == {"type": "card", "card": "Weak Point"}
    bench.card("Weak Point")
    assert choice(bench) == {"type": "pass"}


def test_it_strikes_the_armor_and_keeps_its_last_weapon():
    bench = Bench(unit("Laser M"), unit("Bi-Phase Armor", "Cannon H", "Shield L")).ready(["Laser M"])
    bench.attack("Laser M", [1])
    assert choice(bench) == {"type": "pile", "pile": "passive"}
    bench.do("pile", pile="offline")
    assert choice(bench) == {"type": "lose", "system": "Shield L"}


def test_a_raider_burns_what_scores_most_and_leaves_once_it_has_won():
    keywords = {"scenario": "battery", "terrain": {3: "Relay Station"}}
    bench = Bench(unit("Laser H"), unit("Meta Armor"), **keywords).ready(["Laser H"])
    assert choice(bench) == {"type": "burn", "weapon": "Laser H", "place": 3}
    bench = Bench(unit("Laser H"), unit("Meta Armor"), **keywords)
    bench.table.burn[1:4] = [4, 4, 9]
    assert choice(bench) == {"type": "escape"}


def test_with_nothing_to_shoot_it_takes_ground():
    bench = Bench(unit(), unit(), at=(1, 5), terrain={2: "Reactor"})
    assert choice(bench) == {"type": "move", "place": 2}


def test_it_builds_an_armed_frame_from_junk():
    battle = hardpoint.new(GAME, scenario="junk-yard", seed=4, settings={"turn_limit": 1})
    play_out(battle, [hardpoint.bot("veteran", seat) for seat in range(3)])
    built = [event for event in battle.events(0) if event["kind"] == "built"]
    weapons = ("Cannon", "Missile", "Melee", "Manipulators")
    assert len(built) == 3
    assert all(any(word in " ".join(event["systems"]) for word in weapons) for event in built)
