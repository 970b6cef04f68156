"""A scenario's objectives: areas of Terrain cards, late seats, and the veteran that plays for them."""

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.plugin.registry import find_game
from hardpoint.testing.sampling import play_on
from tests.battlechrome.helpers import GAME, Bench, unit

WIN = {"win": True}
AREAS = {"near": 2, "far": 4, "middle": [2, 3]}


def scenario(*objectives, **keys):
    listed = [{"side": 1, "when": when, "then": then, **dict(*more)} for when, then, *more in objectives]
    return {"name": "Test", "defender": 1, "areas": AREAS, "objectives": listed, "turn_limit": 14, **keys}


def against_a_passer(plan, forces, bot="veteran", seed=1):
    battle, player = hardpoint.new(GAME, scenario=plan, forces=forces, seed=seed), hardpoint.bot(bot, seed)
    while battle.waiting:
        seat = battle.waiting[0]
        options = battle.options(seat)
        idle = next((option for option in options if option.to_json() == {"type": "pass"}), options[0])
        battle.play(seat, idle if seat % 2 else player.choose(battle, seat))
    return battle


KINDS = {
    "in": [({"in": "far"}, WIN)],
    "a named card": [({"in": "Reactor"}, WIN)],
    "held": [({"held": "near", "rounds": 3}, WIN)],
    "gone": [({"gone": "any", "count": "all"}, WIN)],
    "gone, later": [({"all": [{"gone": "any", "count": "all"}, {"round": 4}]}, WIN)],
    "score": [({"in": "far"}, {"points": 20}, {"repeats": True}), ({"score": 60}, WIN)],
    "all": [({"all": [{"held": "near"}, {"held": "far"}]}, WIN)],
    "any": [({"any": [{"in": "far"}, {"round": 99}]}, WIN)],
    "not": [({"all": [{"round": 3}, {"not": {"in": "home"}}]}, WIN)],
}


@pytest.mark.parametrize("kind", KINDS)
def test_unopposed_the_veteran_meets_each_kind(kind):
    plan = scenario(*KINDS[kind], areas={**AREAS, "home": [0, 1]})
    battle = against_a_passer(plan, [unit("Shield")] * 4)
    assert (battle.result.winners, battle.result.reason) == ([0, 2], "objective")


def test_the_veteran_shoots_the_frame_that_is_wanted():
    forces = ["raiden", unit("Shield", name="Guard"), "raiden", unit("Shield", "Shield", name="Boss")]
    battle = against_a_passer(scenario(({"lost": "Boss"}, WIN)), forces)
    assert battle.result.reason == "objective"
    assert next(event["seat"] for event in battle.events(0) if event["kind"] == "destroyed") == 3
    assert battle.events(0)[-1]["text"].startswith("The objective is met: the enemy's Boss is destroyed.")


def test_the_ace_goes_for_an_objective_too():
    battle = against_a_passer(scenario(({"in": "near"}, WIN)), [unit("Shield")] * 2, "ace:2")
    assert battle.result.reason == "objective" and battle.view(0)["turn"] <= 2


def test_the_veteran_contests_the_enemys_area():
    plan = scenario(({"held": "far", "rounds": 6}, WIN, {"side": 2}), turn_limit=8, areas={"far": 5})
    battle = against_a_passer(plan, [unit("Shield")] * 2)
    assert battle.result.reason == TURN_LIMIT
    assert battle.view(0)["frames"][0]["place"] == 5


def test_points_count_in_the_score_each_turn():
    plan = scenario(({"in": "near"}, {"points": 10}, {"repeats": True}), turn_limit=2)
    bench = Bench(unit(), unit(), at=(2, 5), scenario=plan)
    for _ in range(2):
        bench.ready().end_turn()
    assert bench.battle.result.scores == [23, 1]  # three cards of one star are Captured, against one


def test_a_reinforcement_waits_and_then_takes_its_turn():
    plan = scenario(({"round": 1}, {"reinforcements": [2], "at": "middle"}))
    battle = hardpoint.new(GAME, scenario=plan, forces=[unit()] * 3, seed=1)
    while battle.view(2)["turn"] < 2:
        assert battle.view(2)["frames"][2]["status"] == "waiting" and battle.waiting != [2]
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    view = battle.view(2)
    assert (view["frames"][2]["place"], view["frames"][2]["start"]) == (2, 2) and 2 in view["sequence"]


@pytest.mark.parametrize(("when", "goes_on"), [({"gone": 1}, True), ({"round": 1}, False)])
def test_a_side_with_only_waiting_frames_is_out_unless_its_loss_calls_them(when, goes_on):
    plan = scenario((when, {"reinforcements": [2], "at": "near"}))
    battle = hardpoint.new(GAME, scenario=plan, forces=[unit()] * 3, seed=1)
    while not any(option.quits for option in battle.options(0)):
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    battle.play(0, {"type": "escape"})
    assert (battle.result is None, battle.view(0)["turn"]) == (goes_on, 1 + goes_on)


@pytest.mark.parametrize("board", ["line", "chosen", "branches"])
def test_named_terrain_is_always_laid_and_reinforcements_arrive_on_any_board(board):
    areas = {"works": ["Reactor", "Relay Station"]}
    plan = scenario(({"round": 1}, {"reinforcements": [1], "at": "works"}), board=board, areas=areas)
    for seed in range(4):
        battle = hardpoint.new(GAME, scenario={**plan, "turn_limit": 2}, teams=[0, 1, 0], seed=seed)
        play_on(battle, seed)
        view = battle.view(0)
        assert {view["terrain"][place]["name"] for place in view["areas"]["works"]} == set(areas["works"])
        assert view["frames"][0]["start"] in [*view["areas"]["works"], None]


def test_a_side_that_is_gone_meets_no_more_objectives():
    plan = scenario(({"round": 2}, WIN), board="branches", turn_limit=3)
    bench = Bench(unit(), unit(), unit(), at=(2, 5, 8), scenario=plan)
    bench.do("escape")
    while bench.battle.waiting:
        bench.battle.play(bench.seat, bench.battle.options(bench.seat)[0])
    assert bench.battle.result.reason == TURN_LIMIT


def test_three_sides_that_win_at_once_draw():
    plan = {"name": "Test", "board": "branches", "objectives": [{"when": {"round": 1}, "then": WIN}]}
    battle = hardpoint.new(GAME, scenario=plan, forces=[unit()] * 3, seed=1)
    while battle.waiting:
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    assert (battle.result.winners, battle.result.reason) == ([], "objective")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("areas = { hill = 6 }", "areas, hill: this board's places are 0 to 5"),
        ('areas = { hill = "Reacter" }', "areas, hill: unknown Terrain"),
        ('objectives = [{ when = { in = "hill" }, then = { win = true } }]', "item 1: unknown area"),
        ('board = "chosen"\nareas = { a = ["Marsh", "High Ridge", "Salt Flats"] }', "only two cards"),
    ],
)
def test_a_mistake_names_its_file_and_place(tmp_path, lines, message):
    (path := tmp_path / "raid.toml").write_text(f'name = "Raid"\n{lines}', encoding="utf-8")
    with pytest.raises(hardpoint.InputError, match=f"raid.toml.*{message}"):
        hardpoint.new(GAME, scenario=str(path))


def test_the_scene_shows_the_area_its_holder_and_the_briefing():
    bench = Bench(
        unit(), unit(), at=(2, 5), scenario=scenario(({"held": "near", "rounds": 2}, WIN), briefing="Go.")
    )
    scene = find_game(GAME).table.scene(referee_of(bench.battle).view(0), [])
    terms = "Win when you have held the near for 2 turns in a row."
    assert (scene.goal, list(scene.briefing)) == (terms, ["Go.", terms])
    card = next(piece for piece in scene.board.pieces if piece.id == "place:2")
    assert card.notes[1].startswith("Held by Unit") and ">Near<" in card.art
