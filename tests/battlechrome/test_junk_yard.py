"""The Arena's junk yard: the deal, the haggling and the building."""

from collections import Counter

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.plugin.registry import find_game
from hardpoint.testing.sampling import decisions
from tests.battlechrome.helpers import GAME, unit


def do(battle, kind, **keys):
    battle.play(battle.waiting[0], {"type": kind, **keys})


@pytest.fixture
def yard():
    battle = hardpoint.new(GAME, scenario="junk-yard", seed=3, settings={"players": 2, "defender": 0})
    do(battle, "first", seat=0)
    return battle


def heaps(battle):
    return [Counter(parts) for parts in battle.view(0)["junk"]]


def deal(battle, *dealt):
    table = referee_of(battle).state.table
    parts = {part.name: part for part in table.mission.frames + table.mission.systems}
    table.junk = [[parts[name] for name in names] for names in dealt]


def test_the_junk_yard_deals_twelve_old_cards_each(yard):
    content = catalogue()
    for parts in yard.view(0)["junk"]:
        specs = [*map(content.frame, parts[:2]), *map(content.system, parts[2:])]
        assert len(specs) == 12
        assert max(spec.generation for spec in specs) <= 1


@pytest.mark.parametrize("yes", [True, False])
def test_any_cards_are_traded_for_any_others_on_a_yes(yard, yes):
    (ours, theirs), before = yard.view(0)["junk"], heaps(yard)
    do(yard, "haggle", to=1)
    for part in ours[2:5]:
        do(yard, "give", part=part)
    do(yard, "take", part=theirs[2])
    do(yard, "trade", give=ours[2:5], to=1, take=theirs[2])
    assert yard.view(1)["offer"] == {"from": 0, "to": 1, "give": ours[2:5], "take": [theirs[2]]}
    do(yard, "answer", yes=yes)
    given, taken = Counter(ours[2:5]), Counter([theirs[2]])
    assert heaps(yard) == ([before[0] - given + taken, before[1] - taken + given] if yes else before)


def test_a_pilot_makes_offers_until_content(yard):
    for _ in range(5):
        do(yard, "trade", give=yard.view(0)["junk"][0][-1], to=1, take=[])
        do(yard, "answer", yes=True)
    assert ([heap.total() for heap in heaps(yard)], yard.waiting) == ([7, 17], [0])
    assert yard.events(0)[-1]["text"].endswith("for nothing, and Scavenger B accepts.")
    do(yard, "pass")
    assert yard.waiting == [1]


def test_an_offer_can_be_met_with_a_counter_offer(yard):
    ours, theirs = yard.view(0)["junk"]
    do(yard, "trade", give=ours[2], to=1, take=theirs[2])
    do(yard, "haggle", to=0)
    do(yard, "take", part=ours[3])
    do(yard, "trade", give=[], to=0, take=ours[3])
    assert yard.waiting == [0]
    do(yard, "answer", yes=True)
    assert ([heap.total() for heap in heaps(yard)], yard.waiting) == ([11, 13], [0])


def test_haggling_cannot_go_on_for_ever(yard):
    for _ in range(100):
        assert yard.waiting == [0]
        do(yard, "haggle", to=1)
        do(yard, "pass")
    assert yard.waiting == [1]


@pytest.mark.parametrize(
    ("offer", "message"),
    [
        ({"give": "Medium Normal NT"}, "Scavenger A would have no Frame"),
        ({"take": ["Small Normal NT"]}, "Scavenger B would have no Frame"),
        ({"give": ["Cannon L", "Cannon L"]}, "Scavenger A has no 'Cannon L' left"),
        ({"take": [{}]}, "Scavenger B has no {} left"),
        ({}, "no card in it"),
        ({"to": 0}, "another pilot"),
        ({"to": "1"}, "another pilot"),
    ],
)
def test_an_offer_that_cannot_be_made_is_refused(yard, offer, message):
    deal(yard, ["Medium Normal NT", "Cannon L"], ["Small Normal NT"])
    with pytest.raises(hardpoint.IllegalAction, match=message):
        do(yard, "trade", **{"give": [], "to": 1, "take": [], **offer})


def test_the_veteran_gives_two_spare_cards_for_one_and_takes_no_for_an_answer(yard):
    """Its Small Frame, of Integrity 1, cannot use a Cannon H, and has no room for the two."""
    ours = ["Small Normal NT", "Cannon M", "Cannon M", "Cannon M", "Cannon L", "Cannon H", "Cannon H"]
    deal(yard, ours, ["Medium Normal NT", "Melee Weapon H", "AutoCannon M"])
    veteran = hardpoint.bot("veteran", 1)
    while yard.waiting == [0]:
        yard.play(0, veteran.choose(yard, 0))
    offer = yard.view(1)["offer"]
    assert (len(offer["give"]), offer["take"]) == (2, ["AutoCannon M"])
    assert veteran.choose(yard, 1).to_json() == {"type": "answer", "yes": True}
    do(yard, "answer", yes=False)
    assert veteran.choose(yard, 0).to_json() == {"type": "pass"}


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_traded_and_bought_every_scavenger_ends_with_a_legal_frame(seed):
    budgets, generations = [12, 3, 30], [1, 0, 4]
    settings = {"budget": budgets, "generation": generations}
    battle = hardpoint.new(GAME, scenario="junk-yard", seed=seed, settings=settings)
    for _ in decisions(battle, seed):
        if referee_of(battle).state.table.turn:
            break
    for frame, budget, generation in zip(battle.view(0)["frames"], budgets, generations, strict=True):
        built, limits = (
            unit(*frame["systems"], frame=frame["frame"]),
            {"budget": budget, "generation": generation},
        )
        assert find_game(GAME).check(built, {**limits, "prices": "generation"}).problems == []
