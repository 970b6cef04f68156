"""The lesson, set openings, and the words that a newcomer depends on."""

from itertools import pairwise

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.engine.battle import referee_of
from hardpoint.engine.dice import DiceNeeded
from hardpoint.engine.real_dice import RealDice
from hardpoint.games.battlechrome.play.events import Played
from hardpoint.games.battlechrome.play.movement import ESCAPE
from hardpoint.games.battlechrome.scene.part import TABLE
from hardpoint.testing.looks import scene_of
from hardpoint.testing.sampling import decisions
from tests.battlechrome.helpers import GAME, Bench, unit


def lesson_played(seed, choose=None):
    """The battle, and the titles of the lessons that came up."""
    battle, veteran = hardpoint.new(GAME, scenario="learn", seed=seed), hardpoint.bot("veteran", seed)
    taught = []
    while battle.waiting:
        seat = battle.waiting[0]
        if seat == 0 and seed < 3 and len(battle.options(0)) > 1:
            taught.append(scene_of(battle, 0).lesson.title)
        battle.play(seat, choose(battle) if choose and seat == 0 else veteran.choose(battle, seat))
    return battle, list(dict.fromkeys(taught))


def test_nearly_every_lesson_has_a_card_duel_and_a_web():
    duels = webs = 0
    for seed in range(40):
        events = lesson_played(seed)[0].events(0)
        played = [event["seat"] if event["kind"] == "card" else None for event in events]
        duels += (1, 0) in pairwise(played)
        webs += any(event["text"] == "Sentry's Bi-Phase Armor is Webbed." for event in events)
    assert min(duels, webs) >= 36


def test_the_lesson_takes_one_idea_at_a_time():
    assert lesson_played(0)[1][:7] == [
        "Movement", "Going Online", "The Death Web", "Cards on your Attack", "A card duel", "Dealing Web",
        "Under fire",
    ]  # fmt: skip


def as_the_goals_say(battle):
    """Close in, put everything Online, Web the Armor, shoot, and play whatever is lit."""
    ours, theirs = (frame["place"] for frame in battle.view(0)["frames"])
    wanted = [
        {"type": "move", "place": ours + (theirs - ours > 2)}, {"type": "online"}, {"weapon": "Death Web L"},
        {"type": "attack"}, {"type": "defend"}, {"type": "card"}, {"pile": "passive"}, {"bonus": "damage"},
        {},
    ]  # fmt: skip
    options = battle.options(0)
    return next(one for keys in wanted for one in options if keys.items() <= one.to_json().items())


def test_the_lesson_is_won_without_suggest():
    assert sum(lesson_played(seed, as_the_goals_say)[0].result.winners == [0] for seed in range(30)) >= 27


def opened(**changes):
    pilots = [{"place": 2, "hand": ["jink"]}, {"place": 1}]
    opening = {"terrain": ["Marsh", "Canyon", "Reactor"], "pilots": pilots, **changes}
    return {"name": "Ambush", "forces": ["tiger", "phantom"], "opening": opening}


def test_an_opening_sets_the_table():
    battle = hardpoint.new(GAME, scenario=opened(initiative="Pine Forest", deck=["Jink", "Chaff"]), seed=1)
    view = battle.view(0)
    assert [card["name"] for card in view["terrain"]] == ["Marsh", "Canyon", "Reactor"]
    assert [frame["place"] for frame in view["frames"]] == [2, 1]
    assert (view["hand"], view["deck"], view["sequence"]) == (["Jink"], 5, [1, 0])


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"terrain": ["Marsh", "Canyon", "Moon"]}, "opening, terrain: .*Moon"),
        ({"initiative": "marsh"}, "names a Terrain card twice"),
        ({"terrain": ["Marsh", "Canyon"]}, "place must be from 0 to 1"),
        ({"deck": ["Chaff"]}, "opening, hand: .*jink"),
        ({"pilots": [{"place": 0, "hand": ["Chaff"] * 3}, {"place": 1}]}, "3 of Chaff, and the deck has 2"),
    ],
)
def test_an_opening_that_cannot_be_set_out_is_refused(changes, fault):
    with pytest.raises(InputError, match=fault):
        hardpoint.new(GAME, scenario=opened(**changes))


def test_an_opening_has_its_own_number_of_seats():
    with pytest.raises(InputError, match="takes 2 players, not 3"):
        hardpoint.new(GAME, scenario="learn", settings={"players": 3})


def test_a_set_up_with_no_opening_is_stored_without_the_key():
    setup = referee_of(hardpoint.new(GAME)).rules.setup_json()
    assert (setup["version"], "opening" in setup["scenario"]) == (1, False)


def under_attack(weapon):
    bench = Bench(unit(weapon, name="Ann"), unit("Shield", name="Bob"))
    for action in ({"type": "move", "place": 0}, {"type": "online", "system": weapon}):
        bench.battle.play(0, action)
    for action in ({"type": "move", "place": 2}, {"type": "online", "system": "Shield M"}):
        bench.battle.play(1, action)
    bench.battle.play(0, {"type": "attack", "weapon": weapon, "target": 1})
    return bench


@pytest.mark.parametrize(
    ("weapon", "title", "manner"),
    [("Cannon M", "Under fire", "lit"), ("Death Web M", "Under a Death Web", "quiet")],
)
def test_a_shield_is_taught_and_lit_only_where_it_helps(weapon, title, manner):
    scene = scene_of(under_attack(weapon).battle, 1)
    assert scene.lesson.title == title
    assert [choice.manner for choice in scene.choices if choice.action["type"] == "defend"] == [manner]


def test_a_burst_of_real_dice_is_one_pool():
    referee = under_attack("AutoCannon L").referee
    referee.flow.dice = RealDice(referee.flow.dice.words(), [])
    with pytest.raises(DiceNeeded) as needed:
        referee.play(1, referee.options(1)[0])
    assert needed.value.purpose == "Ann Attacks Bob with AutoCannon L: 5 or less hits."
    assert needed.value.pool == [("", 10)] * 3


@pytest.mark.parametrize("scenario", ["mission", "battery"])
def test_escape_says_how_the_battle_would_end(scenario):
    said = set()
    for seed in range(6):
        battle = hardpoint.new(GAME, scenario=scenario, seed=seed)
        for seat, _ in decisions(battle, seed, 150):
            if ESCAPE in battle.options(seat):
                trial = referee_of(battle).copy()
                label = TABLE.label(trial.view(seat), ESCAPE)
                trial.play(seat, ESCAPE)
                winners = trial.flow.result.winners
                assert (
                    label
                    == f"Escape, and {'win' if seat in winners else 'lose' if winners else 'draw'} the battle"
                )
                said.add(label)
    assert "Escape, and lose the battle" in said


def test_escape_does_not_lose_while_an_ally_stands():
    bench = Bench(unit(), unit(), unit(), at=(0, 2, 0), teams=[0, 1, 0])
    assert TABLE.label(bench.referee.view(0), ESCAPE) == "Escape, and leave your side to fight on"


@pytest.mark.parametrize(
    ("card", "told"),
    [
        (
            "Dive Clear",
            "{0} plays Dive Clear. It works only if {0} saves versus 4, and then: The Attack fails.",
        ),
        ("Ace Pilot", "{0} plays Ace Pilot: Accuracy shifts 2 {0}'s way."),
    ],
)
def test_the_log_tells_what_a_card_attempts_and_for_whom(card, told):
    rules = referee_of(hardpoint.new(GAME, seed=1)).rules
    assert rules.narrate(Played(1, card, None, None)).text == told.format(rules.names[1])
