"""Cards that their players apply by hand, and what bots do about them."""

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.referee import start
from hardpoint.lab.matchup import arrange
from hardpoint.plugin.registry import find_game
from hardpoint.server.tables import lobby
from hardpoint.server.tables.table_state import Plan, Seat, TableState
from tests.battlechrome.helpers import GAME, Bench, add_cards, unit

GUN = "Cannon M"
NOTICE = "Bots are playing, so the deck leaves out its manual cards: Test."


@pytest.fixture(autouse=True)
def manual_card(data_folder):
    windows = ["combat", "attacking"]
    add_cards(
        data_folder, {"colour": "gold", "windows": windows, "copies": 2, "manual": True, "text": "Magic."}
    )


def holding(seats=2):
    forces = [unit(GUN, "Shield") for _ in range(seats)]
    return Bench(*forces, at=(1, 2, 1)[:seats], hands=[["Test", "Test"]]).ready([GUN])


def test_it_takes_effect_once_everyone_has_accepted_and_the_log_has_it_all():
    bench = holding(3)
    bench.card("Test")
    bench.do("adjust", adjustment=["push", 1, 2, 1])
    bench.do("adjust", adjustment=["points", 0, -3, 1])
    bench.do("pass")
    for seat in (1, 2):
        assert (bench.asked, bench.frame(1).place) == ((seat, "JudgeAdjustments"), 2)
        prompt = bench.referee.rules.prompt(bench.referee.view(seat))
        assert "Magic." in prompt and "Pushed back 2" in prompt
        bench.do("pass")
    assert (bench.frame(1).place, bench.table.earned, bench.hand(0)) == (4, [-3, 0], ["Test"])
    kinds = [event["kind"] for event in bench.battle.events(None)]
    assert kinds[-6:] == ["card", "proposed", "judged", "judged", "shift", "scored"]


def test_a_to_hit_modifier_alters_the_attack_under_way():
    bench = holding()
    bench.attack(GUN)
    before = bench.battle.view(0)["attack"]["to_hit"]
    bench.card("Test")
    bench.do("adjust", adjustment=["accuracy", 0, -3, 1])
    bench.do("pass")
    bench.do("pass")
    assert bench.battle.view(0)["attack"]["to_hit"] == before - 3


def test_a_dispute_undoes_it_and_bars_the_card_until_the_next_turn():
    bench = holding()
    bench.card("Test")
    bench.do("adjust", adjustment=["harm", 1, 9, 1])
    bench.do("pass")
    bench.do("dispute")
    assert (bench.hand(0), bench.table.discards, bench.pile(1, "destroyed")) == (["Test", "Test"], [], [])
    assert "disputed" in bench.refusal("card", card="Test")
    bench.end_turn()
    assert bench.ready([GUN]).offered("card", "card") == ["Test"]


@pytest.mark.parametrize(
    "wrong",
    ["harm", ["harm", 1, 1], ["win", 1, 1, 1], ["harm", 2, 1, 1], ["harm", 1, -1, 1], ["web", 1, 1, 10]],
)
def test_a_wrong_adjustment_is_refused(wrong):
    bench = holding()
    bench.card("Test")
    assert bench.refusal("adjust", adjustment=wrong) and bench.battle.view(0)["manual"]["adjustments"] == []


def test_the_form_makes_an_adjustment_until_there_are_six():
    bench, table = holding(), find_game(GAME).table
    bench.card("Test")
    for _ in range(6):
        (form,) = table.scene(bench.referee.view(0), bench.battle.options(0)).forms
        bench.do("adjust", adjustment=[slot.options[slot.chosen][1] for slot in form.slots])
    assert not table.scene(bench.referee.view(0), bench.battle.options(0)).forms
    assert "at most 6" in bench.refusal("adjust", adjustment=["draw", 0, 1, 1])


@pytest.mark.parametrize("name", ["random", "veteran", "ace:2"])
def test_a_bot_never_plays_one_adds_nothing_and_accepts(name):
    bench = holding()
    for asked in ("ChooseAttack", "ListAdjustments", "JudgeAdjustments"):
        assert bench.asked[1] == asked
        kinds = {
            hardpoint.bot(name, seed).choose(bench.battle, bench.seat).to_json()["type"] for seed in range(6)
        }
        assert kinds <= ({"attack", "pass"} if asked == "ChooseAttack" else {"pass"})
        bench.card("Test") if asked == "ChooseAttack" else bench.do("pass")


def test_the_lab_leaves_them_out_and_says_so():
    matchup = arrange(GAME, None, [], [], {}, 1)
    assert matchup.notices == (NOTICE,) and len(matchup.rules(0).mission.deck) == 60
    assert len(hardpoint.new(GAME).view(0)["hand"]) + hardpoint.new(GAME).view(0)["deck"] == 62


def test_an_environment_leaves_them_out_and_says_so():
    rl = pytest.importorskip("hardpoint.rl")
    with pytest.warns(UserWarning, match=NOTICE):
        env = rl.env(GAME)
    assert not any("Test" in name for name in env.observation_names)


@pytest.mark.parametrize(("other", "deck"), [("human", 62), ("veteran", 60)])
def test_a_table_leaves_them_out_only_if_it_has_a_bot(other, deck):
    state = TableState.model_construct(
        plan=Plan(), seats=[Seat.model_construct(player=it) for it in ("human", other)]
    )
    rules = lobby.arrange(find_game(GAME), state)
    battle = Battle(start(rules, 1, True))
    briefing = find_game(GAME).table.scene(referee_of(battle).view(0), []).briefing
    assert len(rules.mission.deck) == deck
    assert (NOTICE in briefing) == (battle.events(0)[0]["text"] == NOTICE) == (deck == 60)
