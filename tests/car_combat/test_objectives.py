"""A scenario's objectives: how they are judged and shown, and that the veteran plays for them."""

from pathlib import Path

import pytest

import hardpoint
from hardpoint import InputError
from hardpoint.testing.looks import scene_of

EVERY_KIND = Path(__file__).parent / "every-objective.toml"
WIN = {"win": True}
YARD = {
    "name": "Yard",
    "turn_limit": 20,
    "forces": ["longhorn", "galleon"],
    "starts": [{"x": 14, "y": 20}, {"x": 105, "y": 78}, {"x": 14, "y": 70}, {"x": 90, "y": 80}],
    "obstacles": [{"kind": "container", "x": 45, "y": 22, "length": 24, "width": 6, "heading": 90}],
    "areas": {
        "pit": {"at": [75, 22], "length": 14},
        "ramp": {"at": [50, 62], "length": 20, "width": 10, "angle": 45},
        "home": {"at": [14, 20], "length": 24},
    },
}


def new(*objectives, seed=0, **keys):
    return hardpoint.new("car-combat", scenario={**YARD, "objectives": list(objectives), **keys}, seed=seed)


def idle(battle, seat):
    """It brakes, goes straight and holds its fire."""

    def effort(option):
        data = option.to_json()
        return abs(data.get("speed", data.get("turn", 0 if data["type"] == "pass" else 99)))

    return min(battle.options(seat), key=effort)


def play(battle, veterans=(), turns=99, seed=0):
    bot = hardpoint.bot("veteran", seed)
    while battle.waiting and battle.view(0)["turn"] <= turns:
        seat = battle.waiting[0]
        battle.play(seat, bot.choose(battle, seat) if seat in veterans else idle(battle, seat))
    return battle


KINDS = {
    "in": [{"when": {"in": "pit"}}],
    "held": [{"when": {"held": "pit", "rounds": 3}}],
    "lost": [{"when": {"lost": "Galleon"}}],
    "gone": [{"when": {"gone": 1}}],
    "score": [{"when": {"held": "ramp"}, "then": {"points": 5}, "repeats": True}, {"when": {"score": 15}}],
    "any": [{"when": {"any": [{"in": "pit"}, {"in": "ramp"}]}}],
    "not": [{"when": {"all": [{"round": 4}, {"not": {"in": "home"}}]}}],
    "all": [{"when": {"all": [{"held": "pit"}, {"held": "ramp"}]}}],
}


def for_side_1(kind):
    return [{"side": 1, "then": WIN, **objective} for objective in KINDS[kind]]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS)
def test_unopposed_the_veteran_achieves_each_kind(kind, seed):
    battle = play(new(*for_side_1(kind), seed=seed, players=3 if kind == "all" else 2), [0, 2], seed=seed)
    assert (battle.result.reason, battle.result.winners[0]) == ("objective", 0)


def test_the_veteran_contests_an_area_that_the_enemy_is_to_hold():
    sitting = {"side": 2, "when": {"held": "lot", "rounds": 9}, "then": WIN}
    areas = {"lot": {"at": [105, 78], "length": 30}}
    assert play(new(sitting, areas=areas)).result.winners == [1]
    assert play(new(sitting, areas=areas), [0]).result.winners == [0]


def test_the_ace_plays_for_an_objective():
    battle, ace = new(*for_side_1("held")), hardpoint.bot("ace", 0)
    while battle.waiting:
        seat = battle.waiting[0]
        battle.play(seat, idle(battle, seat) if seat else ace.choose(battle, seat))
    assert (battle.result.reason, battle.result.winners) == ("objective", [0])


def test_points_count_when_time_is_called_in_the_last_turn_too():
    battle = play(new({"when": {"in": "home"}, "then": {"points": 7}, "repeats": True}, turn_limit=3))
    assert battle.result.to_json() == {"winners": [0], "scores": [221, 100], "reason": "turn limit"}


def test_the_last_line_says_who_won_and_why():
    battle = play(new({"name": "Sit tight", "when": {"held": "home", "rounds": 2}, "then": WIN}))
    assert battle.events(0)[-1]["text"] == "The objective is met: Sit tight. Longhorn wins."
    assert battle.view(0)["turn"] == 2


def test_a_seat_arrives_late_clear_of_what_stands_there_and_survives_a_reload(tmp_path):
    battle = new({"side": 1, "when": {"round": 2}, "then": {"reinforcements": 2, "at": "home"}}, players=3)
    assert "unit-2" not in [piece.id for piece in scene_of(battle, 2).board.pieces]
    play(battle, turns=1).save(tmp_path / "battle.json")
    battle = hardpoint.load(tmp_path / "battle.json")
    assert battle.view(0)["fates"] == ["present", "present", "waiting"]
    assert battle.view(0)["pedestrians"] == []
    first, _, late = play(battle, turns=2).view(0)["cars"]
    assert (late["out"], late["at"][0], first["at"]) == ("", 14, [14, 20])
    assert first["size"][1] < abs(late["at"][1] - 20) < 12


@pytest.mark.parametrize(("when", "goes_on"), [({"lost": 1, "side": "own"}, True), ({"round": 20}, False)])
def test_a_side_with_only_waiting_vehicles_is_out_unless_they_come_at_once(when, goes_on):
    battle = new({"side": 2, "when": when, "then": {"reinforcements": 2, "at": "ramp"}}, players=4)
    while battle.waiting and battle.view(0)["fates"][1] != "lost":
        play(battle, [0, 2], turns=battle.view(0)["turn"])
    assert bool(battle.waiting) == goes_on
    assert battle.view(0)["fates"][3] == ("present" if goes_on else "waiting")


def test_an_area_called_exit_is_the_only_way_off_and_then_the_score_decides():
    away = {"side": 1, "when": {"gone": 1}, "then": {"points": 30}}
    battle = play(new(away, areas={"Exit": {"at": [75, 22], "length": 14}}), [0])
    assert (battle.result.reason, battle.result.winners) == ("drove off", [0])
    x, y = battle.view(0)["cars"][0]["at"]
    assert (x - 75) ** 2 + (y - 22) ** 2 <= 7**2


def test_the_table_shows_areas_flags_the_goal_and_the_briefing():
    scene = scene_of(hardpoint.new("car-combat", scenario=str(EVERY_KIND), seed=1), 0)
    notes = {piece.name: piece.notes for piece in scene.board.pieces}
    assert notes["Pumps"][:2] == [
        "Nobody holds it.",
        "For each side: Gain 10 points each turn that you hold the pumps.",
    ]
    assert "Gain 25 points when your Warden has left the table." in notes["Warden"][-1]
    assert "Leaving the table" in notes
    assert scene.goal.startswith("Win when")
    assert scene.briefing[1:3] == [
        "Whoever holds the pumps can name a price.",
        "Hold the pumps: Gain 10 points each turn that you hold the pumps.",
    ]


@pytest.mark.parametrize(
    ("written", "instead", "error"),
    [
        ("[60, 45]", "[160, 45]", "areas, pumps: its centre is off the table"),
        ('at = "ramp"', 'at = "rump"', "objectives, item 2: unknown area 'rump'"),
        ('["Hornet"]', '["Mule"]', "objectives, item 2: side 2 has no unit 'Mule'"),
        ("\nramp =", "\nPumps =", "areas: 'pumps' and 'Pumps' are too alike"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_place(tmp_path, written, instead, error):
    (path := tmp_path / "run.toml").write_text(EVERY_KIND.read_text().replace(written, instead))
    with pytest.raises(InputError, match=f"run.toml: {error}"):
        hardpoint.new("car-combat", scenario=str(path))
