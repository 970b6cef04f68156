"""Mission Briefing, the sample Missions' set-ups, and the Initiative Phase."""

from itertools import groupby

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.referee import Referee
from hardpoint.engine.steps import Flow
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.plugin.registry import find_game
from tests.battlechrome.helpers import GAME, TestedDice, unit


def rolled_off(rolls, **keywords):
    rules, dice = referee_of(hardpoint.new(GAME, **keywords)).rules, TestedDice(["roll-off"])
    dice.script = rolls
    referee = Referee(rules, rules.initial_state(), Flow(dice, []), None)
    referee.advance()
    assert not dice.script
    return Battle(referee)


def do(battle, kind, **keys):
    battle.play(battle.waiting[0], {"type": kind, **keys})


def forms(battle):
    return [option.to_json() for option in battle.options(battle.waiting[0])]


def of_frames(battle, key):
    return [frame[key] for frame in battle.view(None)["frames"]]


@pytest.mark.parametrize(("rolls", "defender"), [([3, 8], 1), ([10, 9], 0), ([4, 4, 2, 1], 0)])
def test_the_higher_roll_defends_and_a_tie_is_rolled_again(rolls, defender):
    battle = rolled_off(rolls)
    assert battle.view(0)["defender"] == defender
    assert battle.waiting == [defender]


def test_numbers_go_round_the_table_from_the_pilot_whom_the_defenders_name():
    battle = rolled_off([1, 2], teams=[0, 0, 1, 1, 0])
    assert battle.waiting == [2]
    do(battle, "first", seat=3)
    assert of_frames(battle, "number") == [3, 4, 5, 1, 2]


def test_the_sides_start_five_apart_with_six_cards_each():
    battle = rolled_off([9, 2], settings={"players": 4})
    do(battle, "first", seat=0)
    assert len({card["name"] for card in battle.view(0)["terrain"]}) == 6
    assert of_frames(battle, "place") == of_frames(battle, "home") == [5, 0, 5, 0]
    assert of_frames(battle, "hand_size") == [6] * 4
    assert battle.view(0)["deck"] == 60 - 24


def test_each_turn_has_a_new_initiative_card_until_the_spare_six_run_out():
    battle = hardpoint.new(GAME, forces=[unit()] * 4, seed=2, settings={"turn_limit": 12})
    while battle.waiting:
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    turns = [event for event in battle.events(0) if event["kind"] == "turn"]
    spare = {card.name for card in catalogue().terrain.values()} - {
        t["name"] for t in battle.view(0)["terrain"]
    }
    assert {turn["card"] for turn in turns[:6]} == {turn["card"] for turn in turns[6:]} == spare
    numbers = of_frames(battle, "number")
    movers = [event["seat"] for event in battle.events(0) if event["kind"] == "move"]
    assert movers == [seat for turn in turns for seat in turn["sequence"]]
    for turn in turns:
        printed = catalogue().terrain[turn["card"].lower()].sequence
        assert [numbers[seat] for seat in turn["sequence"]] == [number for number in printed if number <= 4]


def test_a_turn_has_four_phases_in_order():
    battle, phases = hardpoint.new(GAME, seed=1, settings={"turn_limit": 2}), []
    while battle.waiting:
        phases.append(battle.view(None)["phase"])
        battle.play(battle.waiting[0], forms(battle)[0])
    assert [phase for phase, _ in groupby(phases)][:5] == [
        "briefing",
        "initiative",
        "movement",
        "combat",
        "recovery",
    ]


def test_in_the_arena_the_highest_roll_picks_a_number_first_and_nobody_defends():
    battle = rolled_off([5, 7, 7, 3, 6], scenario="arena")
    assert battle.waiting == [2]
    do(battle, "number", number=6)
    assert battle.waiting == [0]
    assert [form["number"] for form in forms(battle)] == [1, 2, 3, 4, 5]
    do(battle, "number", number=2)
    do(battle, "number", number=4)
    assert of_frames(battle, "number") == [2, 4, 6]
    assert battle.view(0)["defender"] is None


def test_the_arenas_branches_meet_at_their_front_cards():
    battle = hardpoint.new(GAME, scenario="arena", seed=1, settings={"players": 6})
    table = referee_of(battle).state.table
    assert len(table.terrain) == 18
    assert of_frames(battle, "place") == [2, 5, 8, 11, 14, 17]
    assert [table.range(2, place) for place in range(6)] == [2, 1, 0, 3, 4, 5]
    assert table.range(0, 15) == 1


@pytest.mark.parametrize("scenario", ["assault", "battery"])
def test_in_the_assault_the_defenders_lay_the_ground_and_the_aggressors_pick_a_border(scenario):
    battle = rolled_off([8, 1], scenario=scenario)
    zones = []
    for _ in range(6):
        assert battle.waiting == [0]
        zones.append({catalogue().terrain[form["terrain"].lower()].zone for form in forms(battle)})
        battle.play(0, forms(battle)[0])
    assert zones == [{zone} for zone in ("border", "transit", "core", "core", "transit", "border")]
    assert [form["place"] for form in forms(battle)] == [0, 1, 2, 3, 4, 5]
    do(battle, "deploy", place=3)
    assert battle.waiting == [1]
    with pytest.raises(hardpoint.IllegalAction, match="one end of the line"):
        do(battle, "deploy", place=4)
    do(battle, "deploy", place=5)
    assert (of_frames(battle, "place"), of_frames(battle, "home")) == ([3, 5], [0, 5])


@pytest.mark.parametrize("start", [0, 3, 5])
def test_in_the_assault_a_frame_escapes_from_the_card_on_which_it_began(start, tmp_path):
    """The Aggressor begins on card 0, and has no part in it."""
    battle = hardpoint.new(
        GAME, scenario="assault", forces=[unit(), unit()], seed=1, settings={"defender": 0}
    )
    for _ in range(6):
        battle.play(0, forms(battle)[0])
    do(battle, "deploy", place=start)
    do(battle, "deploy", place=0)
    could = []
    while battle.view(0)["turn"] < 3:
        offered = forms(battle)
        if battle.waiting == [0] and offered[0]["type"] == "move":
            could.append({"type": "escape"} in offered)
            battle.play(0, [form for form in offered if form["type"] == "move"][-1])
            battle.save(tmp_path / "battle.json")
            battle = hardpoint.load(tmp_path / "battle.json")
        else:
            battle.play(battle.waiting[0], offered[0])
    assert could == [True, False]
    assert of_frames(battle, "start") == [start, 0]


def test_each_side_may_have_its_own_budget_and_generation():
    """The Phantom costs 20 and is of Generation 1. The Phoenix costs 54, on a Frame of Generation 2."""
    for settings in ({"budget": [20, 54]}, {"budget": [20, "none"]}, {"generation": [1, None]}):
        assert hardpoint.new(GAME, forces=["phantom", "phoenix"], settings=settings).seats == 2
        with pytest.raises(hardpoint.InputError, match=f"Phoenix: {next(iter(settings)).title()}"):
            hardpoint.new(GAME, forces=["phoenix", "phantom"], settings=settings)
        assert find_game(GAME).check("phoenix", settings).problems == []
    with pytest.raises(hardpoint.InputError, match="the side costs 40, and its budget is 39"):
        hardpoint.new(GAME, scenario="tournament", forces=["phantom"] * 4, settings={"budget": [40, 39]})


@pytest.mark.parametrize(
    ("budget", "names"), [([25, 45], ["Bricklayer", "Mongul"]), ([None, 20], ["Warthog", "Phantom"])]
)
def test_each_sides_default_force_fits_its_own_budget(budget, names):
    assert of_frames(hardpoint.new(GAME, settings={"budget": budget}), "name") == names


def test_a_budget_is_for_each_pilot_but_in_a_tournament_for_the_side():
    forces = ["phantom"] * 4
    assert hardpoint.new(GAME, forces=forces, settings={"budget": 20}).seats == 4
    assert hardpoint.new(GAME, scenario="tournament", forces=forces, settings={"budget": 40}).seats == 4
    with pytest.raises(hardpoint.InputError, match="the side costs 40, and its budget is 39"):
        hardpoint.new(GAME, scenario="tournament", forces=forces, settings={"budget": 39})


@pytest.mark.parametrize("settings", [{"budget": 25}, {"budget": 35}, {"budget": 45}, {"generation": 1}])
def test_default_forces_give_way_to_the_books_budgets(settings):
    game = find_game(GAME)
    for frame in hardpoint.new(GAME, settings=settings).view(0)["frames"]:
        assert game.check(unit(*frame["systems"], frame=frame["frame"]), settings).problems == []


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"forces": ["phoenix"]}, "2 to 6 players, not 1"),
        ({"forces": ["phoenix"] * 7}, "2 to 6 players, not 7"),
        ({"forces": ["phenix", "tiger"]}, "Did you mean 'phoenix'"),
        ({"forces": ["phoenix", "tiger"], "settings": {"budget": 40}}, "Phoenix: Budget: it costs 54"),
        ({"scenario": "asault"}, "Did you mean 'assault'"),
        ({"scenario": "assault", "teams": [0, 1, 2]}, "has two sides"),
        ({"scenario": "junk-yard", "forces": ["tiger"] * 2}, "takes no forces"),
        ({"scenario": "junk-yard", "settings": {"budget": 0}}, "nothing to build"),
        ({"teams": [0, 0]}, "nobody to fight"),
        ({"settings": {"budgit": 3}}, "Did you mean 'budget'"),
        ({"settings": {"budget": [25, 35, 45]}}, "budget: lists 3 limits, and there are 2 sides"),
        ({"settings": {"budget": [25, -1]}}, "budget, item 2: should be at least 0"),
        ({"settings": {"generation": [1, True]}}, "generation: should hold numbers"),
        ({"settings": {"generation": [1]}}, "generation: .*at least 2"),
        ({"settings": {"budget": "much"}}, "budget: should be a valid number[^\n]*$"),
        ({"scenario": "junk-yard", "settings": {"budget": [35, 0, 35]}}, "nothing to build"),
        ({"settings": {"budget": 1}}, "no stock Frame fits"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(keywords, message):
    with pytest.raises(hardpoint.InputError, match=message):
        hardpoint.new(GAME, **keywords)
