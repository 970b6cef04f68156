"""A scenario's objectives: how they are judged and shown, and that the veteran plays for them."""

from math import dist
from pathlib import Path

import pytest

import hardpoint
from hardpoint import InputError
from hardpoint.testing.looks import scene_of

EVERY_KIND = Path(__file__).parent / "every-objective.toml"
WIN = {"win": True}
SIDES = [
    {"name": "Red", "frames": [{"loadout": "soldier", "at": at} for at in ([5, 6], [6, 8])]},
    {"name": "Blue", "frames": [{"loadout": "soldier", "at": at} for at in ([23, 24], [20, 24])]},
]
AREAS = {
    "pit": {"at": [19, 6], "length": 3},
    "ramp": {"at": [8, 19], "length": 5, "width": 2, "angle": 45},
    "home": {"at": [5, 6], "length": 8},
}
IDLING = ("pass", "stay", "abort")


def new(*objectives, seed=0, **keys):
    scenario = {"name": "Yard", "position": {"sides": SIDES}, "areas": AREAS, "objectives": list(objectives)}
    return hardpoint.new("frame-zero", scenario={**scenario, **keys}, seed=seed)


def idle(battle, seat):
    """It names no target and stands still."""
    options = battle.options(seat)
    quiet = [it for it in options if (data := it.to_json())["type"] in IDLING or data == {"type": "declare"}]
    return (quiet or options)[0]


def play(battle, players=(), rounds=99, seed=0, bot="veteran"):
    bot = hardpoint.bot(bot, seed)
    while battle.waiting and battle.view(0)["round"] <= rounds:
        seat = battle.waiting[0]
        battle.play(seat, bot.choose(battle, seat) if seat in players else idle(battle, seat))
    return battle


KINDS = {
    "in": [{"when": {"in": "pit", "count": "all"}}],
    "held": [{"when": {"held": "pit", "rounds": 3}}],
    "lost": [{"when": {"lost": "B1"}}],
    "gone": [{"when": {"gone": 2}}],
    "score": [{"when": {"held": "ramp"}, "then": {"points": 5}, "repeats": True}, {"when": {"score": 25}}],
    "any": [{"when": {"any": [{"in": "pit"}, {"in": "ramp"}]}}],
    "not": [{"when": {"all": [{"round": 3}, {"not": {"in": "home"}}]}}],
    "all": [{"when": {"all": [{"held": "pit"}, {"held": "ramp"}]}}],
}


def for_red(kind):
    return [{"side": "Red", "then": WIN, **objective} for objective in KINDS[kind]]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS)
def test_unopposed_the_veteran_achieves_each_kind(kind, seed):
    battle = play(new(*for_red(kind), seed=seed, clock=16 if kind == "lost" else 11), [0], seed=seed)
    assert (battle.result.reason, battle.result.winners) == ("objective", [0])


def test_the_veteran_contests_an_area_that_the_enemy_is_to_hold():
    sitting = {"side": "Blue", "when": {"held": "lot", "rounds": 7}, "then": WIN}
    areas = {"lot": {"at": [21, 22], "length": 9}}
    assert play(new(sitting, areas=areas)).result.to_json()["reason"] == "objective"
    assert play(new(sitting, areas=areas), [0]).result.winners == [0]


def test_the_ace_plays_for_an_objective():
    result = play(new(*for_red("held")), [0], bot="ace").result
    assert (result.reason, result.winners) == ("objective", [0])


def test_points_count_at_doomsday_in_the_last_round_too():
    battle = play(new({"when": {"in": "home"}, "then": {"points": 7}, "repeats": True}, clock=3))
    assert battle.result.to_json() == {"winners": [0], "scores": [31, 10], "reason": "highest score"}


def test_the_last_line_says_who_won_and_why():
    battle = play(new({"name": "Sit tight", "when": {"held": "home", "rounds": 2}, "then": WIN}))
    assert battle.events(0)[-1]["text"] == "The objective is met: Sit tight. Red wins."
    assert battle.view(0)["round"] == 2


def test_a_frame_arrives_clear_of_others_and_takes_turns_though_initiative_is_kept(tmp_path):
    late = {"side": 1, "when": {"round": 2}, "then": {"reinforcements": "A2", "at": "home"}}
    play(new(late, keep_initiative=True), rounds=1).save(tmp_path / "battle.json")
    battle = hardpoint.load(tmp_path / "battle.json")
    assert battle.view(0)["fates"] == ["present", "waiting", "present", "present"]
    first, second = play(battle, rounds=3).view(0)["frames"][:2]
    assert first["at"] == [5, 6]
    assert 0.99 <= dist(first["at"], second["at"]) < 4
    assert [event for event in battle.events(0) if event["kind"] == "roll" and event["frame"] == 1]


@pytest.mark.parametrize(
    ("keys", "waiting"),
    [({"demo": True, "rockets": 0}, [1]), ({"forces": ["line-company"], "players": 3}, [1, 2, 4])],
)
def test_a_company_deploys_without_its_reinforcements(keys, waiting):
    late = {"when": {"round": 1}, "then": {"reinforcements": waiting, "at": "pit"}}
    battle = play(new(late, position=None, **keys), range(3), rounds=0)
    assert battle.view(0)["fates"].count("waiting") == len(waiting) * battle.seats
    assert "waiting" not in play(battle, rounds=1).view(0)["fates"]


def test_a_frame_that_has_left_is_still_an_asset_and_stays_gone_after_a_reload(tmp_path):
    battle = play(new({"side": 1, "when": {"gone": 1}, "then": {"points": 4}}), [0], rounds=2)
    battle.save(tmp_path / "battle.json")
    view = hardpoint.load(tmp_path / "battle.json").view(0)
    assert (view["fates"][0], view["frames"][0]["at"], view["companies"][0]["score"]) == ("gone", None, 14)


def test_the_table_shows_areas_flags_the_goal_and_the_briefing():
    scene = scene_of(new(*for_red("held"), *for_red("lost"), briefing="Go east.\n\nBe quick."), 0)
    notes = {piece.name: piece.notes for piece in scene.board.pieces}
    holding = "Win when you have held the pit for 3 rounds in a row."
    assert notes["Pit"][:2] == ["Nobody holds it.", f"For Red: {holding}"]
    assert notes["Home"][0] == "Held by Red."
    assert "For Red: Win when the enemy's B1 Soldier is destroyed." in notes["B1 Soldier"]
    assert scene.goal.startswith(holding)
    assert scene.briefing[:3] == ["Go east.", "Be quick.", holding]


@pytest.mark.parametrize(
    ("written", "instead", "error"),
    [
        ("[14, 14]", "[14, 29]", "areas, relay: its centre is off the table"),
        ("[3, 4]", "[9]", "objectives, item 2: side 2 has no unit 9"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_place(tmp_path, written, instead, error):
    (path := tmp_path / "relay.toml").write_text(EVERY_KIND.read_text().replace(written, instead))
    with pytest.raises(InputError, match=f"relay.toml: {error}"):
        hardpoint.new("frame-zero", scenario=str(path))


def test_with_no_objectives_an_area_is_only_a_landmark():
    battle = new()
    assert [piece.notes for piece in scene_of(battle, 0).board.pieces if piece.name == "Home"] == [[]]
    assert "objectives" not in battle.view(0)


def test_a_company_that_has_conceded_meets_no_objective():
    third = {"name": "Green", "frames": [{"loadout": "soldier", "at": [5, 24]}]}
    battle = new({"side": 3, "when": {"round": 1}, "then": WIN}, position={"sides": [*SIDES, third]}, clock=2)
    battle.play(2, {"type": "concede"})
    assert play(battle).result.reason != "objective"
