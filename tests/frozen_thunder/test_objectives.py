"""A scenario's objectives: how they are judged here, shown, and played for."""

from pathlib import Path

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.plugin.registry import find_game
from tests.frozen_thunder.helpers import FAR_AWAY, GAME, HOME, Fight, at, chart, scenario

AREAS = {"hill": "1010", "ford": "0415-0516", "yard": "0824-1228"}
WIN = {"win": True}
INCOME = {"when": {"held": "hill"}, "then": {"points": 5}, "repeats": True}


def passing(battle, rounds):
    """Every seat takes what it would if it had nothing to say."""
    last = battle.view(None)["round"] + rounds
    while battle.waiting and battle.view(None)["round"] < last:
        seat = battle.waiting[0]
        options = battle.options(seat)
        kinds = [option.to_json()["type"] for option in options]
        quiet = [
            option for option, kind in zip(options, kinds, strict=True) if kind in ("seal", "pass", "hold")
        ]
        battle.play(seat, (quiet or options)[0])
    return battle


def points(battle):
    return [side["points"] for side in battle.view(None)["sides"]]


def test_holding_a_hex_scores_each_round_through_a_lull_and_wins(tmp_path):
    enough = {"name": "Hold on", "when": {"score": 20}, "then": WIN}
    fight = Fight([at("infantry", "1010")], areas=AREAS, objectives=[INCOME, enough], quiet_limit=2)
    assert points(passing(fight.battle, 3)) == [15, 0]
    fight.battle.save(tmp_path / "battle.json")
    battle = passing(hardpoint.load(tmp_path / "battle.json"), 9)
    assert (battle.result.winners, battle.result.scores, battle.result.reason) == ([0], [20, 0], "objective")
    rules = referee_of(battle).rules
    assert (
        rules.narrate(rules.read_event(battle.events(0)[-1])).text
        == "An objective is met: Hold on. South wins."
    )


def test_a_hidden_unit_counts_for_nothing_so_its_hiding_place_does_not_show():
    seen = []
    for hex in ("0415", "1815"):
        lurker = {"unit": "infantry", "at": hex, "hidden": True}
        scouted = {"when": {"in": "ford"}, "then": {"points": 1}}
        held = {"when": {"held": "ford"}, "then": {"points": 5}}
        fight = Fight([at("ammo-crawler", "0516")], [lurker], areas=AREAS, objectives=[scouted, held])
        battle = passing(fight.battle, 1)
        scene = find_game(GAME).table.scene(fight.referee.view(0), [])
        seen.append((battle.view(0), battle.events(0), scene.board))
        assert points(battle) == [6, 0]
    assert seen[0] == seen[1]


def test_a_reinforcement_brings_its_passengers_to_the_area_of_the_objective_that_called_it():
    never, soon = (
        {"side": 1, "when": {"round": round}, "then": {"reinforcements": "lav", "at": area}}
        for round, area in ((9, "hill"), (2, "ford"))
    )
    fight = Fight([HOME, "lav", "infantry"], areas=AREAS, objectives=[never, soon])
    passing(fight.battle, 1)
    assert [unit.status for unit in fight.units[1:3]] == ["reserve", "reserve"]
    passing(fight.battle, 1)
    assert {option.to_json()["hex"] for option in fight.battle.options(0)} == {"0415", "0416", "0515", "0516"}
    passing(fight.battle, 1)
    assert [(unit.status, unit.carrier) for unit in fight.units[1:3]] == [("active", None), ("active", 1)]


def test_a_side_with_only_waiting_units_is_out():
    leave = {"side": 1, "when": {"gone": 1}, "then": {"points": 3}}
    late = {"side": 1, "when": {"round": 5}, "then": {"reinforcements": [2], "at": "ford"}}
    fight = Fight([at("infantry", "1010"), "lav"], areas={**AREAS, "exit": "1010"}, objectives=[leave, late])
    result = passing(fight.battle, 1).result
    assert (result.reason, result.scores, fight.units[0].status) == ("withdrew", [3, 0], "departed")


def three_sides(**more):
    sides = [
        {"name": name, "zone": "centre", "fixtures": [at("ammo-crawler", hex)]}
        for name, hex in (("Red", "0101"), ("Green", "2030"), ("Blue", "1010"))
    ]
    objectives = [{"side": "Blue", "when": {"held": "hill"}, "then": WIN}]
    return {"name": "Three", "map": chart(), "sides": sides, "areas": AREAS, "objectives": objectives, **more}


def test_allies_win_together_and_a_side_that_nobody_plays_has_no_objectives():
    assert passing(hardpoint.new(GAME, scenario=three_sides(players=3)), 2).result.winners == [2]
    assert passing(hardpoint.new(GAME, scenario=three_sides(players=2)), 2).result is None
    allied = three_sides()
    for side, team in zip(allied["sides"], (0, 1, 0), strict=True):
        side["team"] = team
    assert passing(hardpoint.new(GAME, scenario=allied), 2).result.winners == [0, 2]


def test_a_side_that_has_conceded_cannot_win():
    battle = hardpoint.new(GAME, scenario=three_sides(players=3))
    battle.play(2, {"type": "concede"})
    assert passing(battle, 2).result is None


def rolled(when):
    sides = [{"name": "Red"}, {"name": "Blue"}]
    return {
        "name": "Rolled",
        "generated": True,
        "budget": 250,
        "sides": sides,
        "objectives": [{"when": when, "then": WIN}],
    }


def test_a_generated_scenario_names_only_what_every_roll_has():
    battle = hardpoint.new(GAME, scenario=rolled({"all": [{"held": "centre"}, {"lost": 1}]}), seed=1)
    assert list(battle.view(0)["stakes"]["areas"]) == ["centre"]
    for when, message in (({"lost": 2}, "has no unit"), ({"in": "hill"}, "unknown area 'hill'")):
        with pytest.raises(hardpoint.InputError, match=f"objectives, item 1: .*{message}"):
            hardpoint.new(GAME, scenario=rolled(when), seed=1)


def test_the_table_shows_areas_marked_units_the_goal_and_the_briefing():
    battle = passing(hardpoint.new(GAME, scenario=Path(__file__).parent / "objectives.toml", seed=1), 1)
    scene = find_game(GAME).table.scene(referee_of(battle).view(0), [])
    notes = {piece.name: " ".join(piece.notes) for piece in scene.board.pieces}
    assert notes["Crossing"].startswith(
        "Nobody holds it. For each side: Gain 5 points each round that you hold"
    )
    assert "★ For South: Gain 20 points" in notes["Salem A2"]
    assert scene.goal.startswith("Win when")
    assert (scene.briefing[0], len(scene.briefing)) == ("The crossing commands the valley.", 6)


KINDS = {
    "in": {"in": "ford", "count": "all"},
    "held": {"held": "hill", "rounds": 3},
    "lost": {"lost": "ammo-crawler"},
    "gone": {"gone": 1},
    "score": {"score": 15},
    "all": {"all": [{"held": "hill"}, {"held": "ford"}]},
    "any": {"any": [{"in": "hill"}, {"round": 99}]},
    "not in": {"not": {"in": "yard"}},
    "not lost": {"all": [{"round": 8}, {"not": {"lost": "ammo-crawler"}}]},
}


def play(terms, bot):
    battle, player = hardpoint.new(GAME, scenario=terms, seed=1), bot and hardpoint.bot(bot, 1)
    while battle.waiting:
        seat = battle.waiting[0]
        options = battle.options(seat)
        quiet = [option for option in options if option.to_json()["type"] in ("seal", "pass", "hold")]
        battle.play(seat, player.choose(battle, seat) if player and not seat else (quiet or options)[0])
    return battle.result


@pytest.mark.parametrize("unit", ["salem", "main-battle-tank"])
@pytest.mark.parametrize("kind", KINDS)
def test_unopposed_the_veteran_achieves_each_kind(kind, unit):
    objectives = [INCOME] * (kind == "score") + [{"side": 1, "when": KINDS[kind], "then": WIN}]
    enemies = [at("ammo-crawler", "1803"), {**FAR_AWAY, "hidden": True}]
    result = play(
        scenario([at(unit, "1026"), at(unit, "0925")], enemies, areas=AREAS, objectives=objectives), "veteran"
    )
    assert (result.winners, result.reason) == ([0], "objective")


@pytest.mark.parametrize(
    ("units", "when"),
    [
        ([{"unit": "infantry", "at": "1010", "hidden": True}], KINDS["held"]),
        ([at("lav", "1020"), "infantry"], {"in": "hill", "unit": "infantry"}),
        ([HOME, {"unit": "strike-aircraft"}], {"gone": "strike-aircraft"}),
    ],
)
def test_the_veteran_sends_an_ambush_a_passenger_or_an_aircraft_if_it_must(units, when):
    terms = scenario(
        units,
        [at("ammo-crawler", "2001"), {**FAR_AWAY, "hidden": True}],
        areas=AREAS,
        objectives=[{"side": 1, "when": when, "then": WIN}],
    )
    assert play(terms, "veteran").reason == "objective"


@pytest.mark.parametrize("bot", ["veteran", "ace"])
def test_a_bot_clears_the_enemy_out_of_an_area_and_holds_it(bot):
    objectives = [{"when": {"held": "hill", "rounds": 6}, "then": WIN}]
    terms = scenario(
        [at("salem", "1026")],
        [at("ammo-crawler", "1010"), {**FAR_AWAY, "hidden": True}],
        areas=AREAS,
        objectives=objectives,
    )
    assert (play(terms, None).winners, play(terms, bot).winners) == ([1], [0])
