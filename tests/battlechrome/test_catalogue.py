"""The stock cards against the book, and the house cards against what the rulings ask of them."""

from collections import Counter
from itertools import permutations

import pytest

from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_card, make_system, make_terrain
from hardpoint.games.battlechrome.words.card_text import (
    card_effect,
    card_small_print,
    system_rules,
    terrain_rules,
)
from hardpoint.plugin.registry import find_game
from tests.battlechrome.book import FRAMES, OTHER_SYSTEMS, PRICES, WEAPONS, rows
from tests.battlechrome.helpers import GAME, unit

KINDS = {
    "Auto": "cannon",
    "Cann": "cannon",
    "Deat": "web",
    "Lase": "laser",
    "Miss": "missile",
    "Mssl": "missile",
}


def check(source, **settings):
    return find_game(GAME).check(source, settings)


def test_there_are_38_frames_39_systems_and_18_designs():
    content = catalogue()
    assert len(content.frames) == len(rows(FRAMES, 6)) == 38
    assert len(content.systems) == len(rows(WEAPONS, 6)) + len(rows(OTHER_SYSTEMS, 3)) == 39
    assert list(content.units) == list(PRICES)
    assert {entry.source for entry in (*content.frames.values(), *content.systems.values())} == {"book"}
    assert {entry.source for entry in (*content.cards.values(), *content.terrain.values())} == {"house"}


@pytest.mark.parametrize("row", rows(FRAMES, 6), ids=lambda row: row[0])
def test_frame(row):
    spec = catalogue().frame(row[0])
    ratings = [spec.control, spec.silhouette, spec.integrity, spec.generation, spec.hardpoints, spec.cost]
    assert ratings == [int(number) for number in row[1:]]


@pytest.mark.parametrize("row", rows(WEAPONS, 6), ids=lambda row: row[0])
def test_weapon(row):
    name, ranges, accuracy, effect, generation, mass, cost = row
    spec = catalogue().system(name)
    damage, _, rate = effect.upper().rstrip("WL").partition("X")
    assert (spec.generation, spec.mass, spec.cost) == (int(generation), int(mass), float(cost))
    assert spec.weapon.model_dump() == {
        "kind": KINDS.get(name[:4], "melee"),
        "ranges": [int(digit) for digit in ranges],
        "accuracy": int(accuracy),
        "damage": "integrity" if effect == "Int" else int(damage),
        "rate": int(rate or 1),
    }


@pytest.mark.parametrize("row", rows(OTHER_SYSTEMS, 3), ids=lambda row: row[0])
def test_defence_or_utility(row):
    name, generation, mass, cost = row
    spec = catalogue().system(name)
    assert (spec.generation, spec.mass) == (int(generation), int(mass))
    assert (spec.cost, spec.frame_share) == ((None, 0.5) if cost == "0.5F" else (float(cost), None))
    assert spec.unique == (cost == "0.5F")


@pytest.mark.parametrize(("name", "price"), PRICES.items())
def test_a_predesigned_frame_is_legal_at_its_printed_price(name, price):
    assert (check(name).cost, check(name).problems) == (price, [])


def test_the_ronin_as_printed_is_too_dear_and_too_full():
    shipped = catalogue().units["ronin"]
    printed = check(unit(*shipped.systems, "Sepia", frame=shipped.frame))
    assert printed.cost == 70
    assert printed.problems == ["Hardpoints: it carries 11 Systems on 10 Hardpoints."]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Heavy Missile Mattress", "Mssl Mtrss H"),
        ("mssl  mtrss h", "Mssl Mtrss H"),
        ("Shield", "Shield M"),
        ("MISSILE LAUNCHER", "Missile M"),
        ("Heavy Auto Cannon", "AutoCannon H"),
        ("Poly-Phase Armor", "Armor, Poly"),
    ],
)
def test_both_of_the_books_spellings_are_understood(written, meant):
    assert catalogue().system(written) is catalogue().system(meant)


@pytest.mark.parametrize(
    ("design", "settings", "broken"),
    [
        (unit("Cannon H"), {"budget": 12}, []),
        (unit("Cannon H"), {"budget": 11.5}, ["Budget"]),
        (unit("Laser L"), {"generation": 2}, []),
        (unit("Laser M"), {"generation": 2}, ["Generation"]),
        (unit(), {"generation": 1}, ["Generation"]),
        (unit(*["Shield"] * 10), {}, []),
        (unit(*["Shield"] * 11), {}, ["Hardpoints"]),
        (unit("Mssl Mtrss H"), {}, []),
        (unit("Mssl Mtrss H", frame="Medium Sprite"), {}, ["Mass"]),
        (unit("Mssl Mtrss H", "Reinforced Frame", frame="Medium Sprite"), {}, []),
        (unit("Meta Armor", "Prismatic Armor"), {}, ["Armor"]),
        (unit("Meta Armor", "Meta Armor"), {}, ["Armor"]),
        (unit("Agility", "Flight", "Reinforced Frame"), {}, []),
        (unit("Flight", "Flight"), {}, ["Unique"]),
        (
            unit("Meta Armor", "Poly Armor", "Agility", "Agility", "Missile H", frame="Small Sprite NT"),
            {"budget": 25, "generation": 1},
            ["Budget", "Generation", "Generation", "Hardpoints", "Armor", "Unique", "Mass"],
        ),
    ],
)
def test_legality_lists_every_rule_broken(design, settings, broken):
    assert [problem.split(":")[0] for problem in check(design, **settings).problems] == broken


def test_costs_keep_their_halves():
    assert (
        check(unit("Agility", "Shield L", "Death Web L", frame="Small Sprite NT")).cost == 3 + 1.5 + 0.5 + 1.5
    )


def test_arena_prices_multiply_by_generation_and_halve_generation_zero():
    design = unit("Cannon H", "Laser M", "Agility")
    assert check(design, prices="generation").cost == 8 * 2 + 4 / 2 + 8 * 3 + 4 * 1


def test_the_house_deck():
    cards = list(catalogue().cards.values())
    assert sum(card.copies for card in cards) == 60
    assert len(cards) >= 24
    assert {card.colour for card in cards} == {"red", "blue", "purple", "green", "gold"}
    assert any(card.x for card in cards)
    assert any(card.you_save for card in cards) and any(card.foe_saves for card in cards)
    assert all(card.at_least or card.at_most or card.weapons for card in cards if card.colour == "green")


def test_the_house_terrain_is_fair_to_every_pilot_number():
    terrain = list(catalogue().terrain.values())
    assert Counter(card.zone for card in terrain) == {"border": 4, "transit": 4, "core": 4}
    for place in range(6):
        assert Counter(card.sequence[place] for card in terrain) == dict.fromkeys(range(1, 7), 2)
    for a, b in permutations(range(1, 7), 2):
        assert sum(card.sequence.index(a) < card.sequence.index(b) for card in terrain) == 6
    assert len({tuple(terrain_rules(make_terrain(card))) for card in terrain}) == 12


def test_the_words_on_cards_come_from_their_effects():
    content = catalogue()
    fatigue = make_card(content.cards["metal fatigue"])
    assert card_effect(fatigue) == "Foe: 1 Damage, past all Armor."
    assert card_small_print(fatigue) == (
        "X is the foe's Integrity. The foe may save versus X. Only if: foe's Destroyed Systems 2+. "
        "Play at your chance to Attack."
    )
    assert card_effect(make_card(content.cards["heat haze"])) == "−X Accuracy."
    assert system_rules(make_system(content.system("Kite Shield"))) == ["Stops 3 Damage on 2 hits"]
    assert all(system_rules(make_system(spec)) for spec in content.systems.values())
