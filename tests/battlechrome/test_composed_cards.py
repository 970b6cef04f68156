"""Cards made of steps, choices, re-rolls, pushes and lasting effects, and their words and pictures."""

import base64
import io
from fractions import Fraction

import pytest
from PIL import Image

import hardpoint
from hardpoint.games.battlechrome.content.card_specs import CardSpec
from hardpoint.games.battlechrome.content.making import make_card
from hardpoint.games.battlechrome.play.gunnery import aim
from hardpoint.games.battlechrome.scene.faces import action_face
from hardpoint.games.battlechrome.tools.odds import through
from hardpoint.games.battlechrome.tools.sheets.printer import action_card
from hardpoint.games.battlechrome.words.card_text import card_notes
from hardpoint.scene.paper.cutting import POKER, cut_outs
from hardpoint.scene.paper.page import PAPERS
from hardpoint.sheets.pdf import as_pdf
from tests.battlechrome.helpers import Bench, add_cards, unit

GUN = "Cannon M"


@pytest.fixture
def holding(data_folder):
    """Seat 0 holds the card, and both have their gun Online."""

    def bench(card, at=(1, 2), hands=(["Test"],), seats=2):
        add_cards(data_folder, card)
        forces = [unit(GUN, "Shield", "Shield") for _ in range(seats)]
        return Bench(*forces, at=at, hands=hands).ready(*[[GUN]] * seats)

    return bench


def places(bench):
    return [frame.place for frame in bench.table.frames]


def test_a_later_step_sees_what_an_earlier_one_did(holding):
    far = {"at_least": {"range": 3}, "effects": {"points": 5}, "otherwise": [{"effects": {"points": 1}}]}
    bench = holding({"do": [far, {"whom": "foe", "effects": {"push": 2}}, far]})
    bench.card("Test", target=1)
    assert (places(bench), bench.table.earned) == ([1, 4], [6, 0])


@pytest.mark.parametrize(
    ("whom", "effects", "at", "after"),
    [
        ("foe", {"push": 9}, (1, 2), [1, 5]),
        ("foe", {"push": 1}, (2, 2), [2, 3]),
        ("foe", {"push": 1}, (3, 2), [3, 1]),
        ("foe", {"pull": 9}, (1, 4), [1, 1]),
        ("you", {"pull": 2}, (0, 5), [2, 5]),
        ("there", {"push": 1}, (2, 2), [1, 3]),
    ],
)
def test_pushes_and_pulls(holding, whom, effects, at, after):
    bench = holding({"whom": whom, "effects": effects}, at)
    bench.card("Test", target=1)
    assert places(bench) == after


def test_a_target_that_moves_is_shot_at_its_new_range(holding):
    bench = holding({"colour": "blue", "effects": {"move": 3}}, (0, 2), ([], ["Test"]))
    bench.attack(GUN)
    bench.card("Test")
    assert sorted(bench.offered("move", "place")) == [0, 1, 2, 3, 4, 5]
    bench.do("move", place=5)
    assert bench.last("failed")["range"] == 5


def test_a_choice_offers_only_what_could_happen(holding):
    steps = [
        {"at_least": {"losses": 1}, "effects": {"repair": 1}},
        *({"effects": {"points": n}} for n in (2, 3)),
    ]
    bench = holding({"choose": steps})
    bench.card("Test")
    assert bench.offered("option", "number") == [2, 3]
    assert hardpoint.bot("veteran", 1).choose(bench.battle, 0).to_json()["number"] == 3
    bench.do("option", number=2)
    assert bench.table.earned == [2, 0] and bench.last("chose")["text"].endswith("+2 Victory points.")


@pytest.mark.parametrize(("effect", "dice"), [("reroll", [10, 1]), ("reroll_hits", [1, 10])])
def test_a_reroll_stands_and_its_odds_are_exact(holding, effect, dice):
    bench = holding({"colour": "red", "effects": {effect: 2}}, hands=(["Test", "Jink"],))
    bench.battle.play(0, {"type": "attack", "weapon": GUN, "target": 1})
    bench.battle.play(0, {"type": "card", "card": "Test"})
    shot = aim(bench.table, bench.table.attack)
    hit = Fraction(shot.to_hit.total, 10)
    assert through(shot)[0] == ((1 - hit) ** 2 if effect == "reroll" else 1 - hit**2)
    bench.do("pass", dice)
    assert (bench.last("reroll")["before"], bench.last("roll")["rolls"]) == (dice[:1], dice[1:])


def test_a_lasting_effect_alters_each_attack_and_then_ends(holding):
    bench = holding({"whom": "foe", "effects": {"accuracy": -2}, "turns": 2})
    bench.card("Test", target=1)
    needs = []
    for _ in range(3):
        bench.do("pass")
        bench.attack(GUN, [10], target=0)
        needs.append(bench.last("roll")["needs"])
        bench.end_turn()
        bench.state.pilots[0].hand.clear()
        bench.state.pilots[1].hand.clear()
        bench.ready([GUN], [GUN])
    assert needs == [needs[2] - 2, needs[2] - 2, needs[2]]


def test_other_effects_come_again_each_turn_and_on_each_frame(holding):
    bench = holding({"whom": "foes", "effects": {"points": -1}, "turns": 3}, (0, 5, 0, 5), seats=4)
    bench.card("Test")
    seen = []
    for _ in range(4):
        seen.append(bench.table.earned[1])
        bench.end_turn()
        bench.ready()
    assert seen == [-2, -4, -6, -6]


@pytest.mark.parametrize(("roll", "asked"), [(1, True), (10, False)])
def test_after_a_hit_anyone_with_a_card_is_asked(holding, roll, asked):
    bench = holding({"colour": "gold", "windows": ["hit"], "effects": {"draw": 1}}, hands=(["Jink"],))
    bench.dice.script.append(roll)
    bench.battle.play(0, {"type": "attack", "weapon": GUN, "target": 1})
    while bench.asked[1] not in ("PlayInWindow", "ChooseAttack"):
        bench.battle.play(bench.seat, bench.battle.options(bench.seat)[0])
    assert (bench.asked == (0, "PlayInWindow")) == asked


def test_cards_that_draw_each_other_come_to_an_end(holding):
    bench = holding({"copies": 2, "effects": {"draw": 1}}, hands=(["Test", "Test"],))
    for _ in range(40):
        bench.card("Test")
    assert "at most 40 cards" in bench.refusal("card", card="Test")


@pytest.mark.parametrize(
    ("card", "played"),
    [
        ({"whom": "foe", "effects": {"harm": 1}, "turns": 2}, True),
        ({"do": [{"effects": {"harm": 2}}, {"effects": {"draw": 1}}]}, False),
        ({"effects": {"accuracy": 3}, "turns": 3}, True),
        ({"whom": "foe", "effects": {"accuracy": 3}, "turns": 3}, False),
    ],
)
def test_the_veteran_plays_what_helps_it(holding, card, played):
    choice = hardpoint.bot("veteran", 1).choose(holding(card).battle, 0)
    assert (choice.to_json()["type"] == "card") == played


def test_the_veteran_pushes_an_attacker_out_of_range(holding):
    bench = holding({"colour": "blue", "whom": "foe", "effects": {"push": 4}}, (4, 5), ([], ["Test"]))
    bench.attack(GUN)
    assert hardpoint.bot("veteran", 1).choose(bench.battle, 1).to_json()["type"] == "card"


def spec(**keys):
    return CardSpec(name="Test", colour="red", **keys)


def test_words_are_made_from_the_steps_even_beside_a_text():
    push = {"whom": "foe", "foe_saves": 3, "effects": {"push": 1}, "otherwise": [{"effects": {"reroll": 2}}]}
    steps = [push, {"choose": [{"effects": {"armor": 1}, "turns": 2}, {"effects": {"draw": 1}}]}]
    assert card_notes(make_card(spec(do=steps, text="Shove.")))[:2] == [
        "Shove.",
        "In play: If the foe fails to save versus 3: Foe: Pushed back 1 card. Otherwise: Re-roll 2 misses. "
        "Then: (Choose one: +1 Armor for 2 turns. Or: Draw 1.)",
    ]


def image(kind="png", size=8, says=None):
    Image.new("RGB", (size, size), "red").save(file := io.BytesIO(), kind)
    return f"data:image/{says or kind};base64,{base64.b64encode(file.getvalue()).decode()}"


DRAW = {"effects": {"draw": 1}}
FAULTS = {
    "exactly one of": {**DRAW, "do": [DRAW]},
    "at most 16 steps": {"do": [{"do": [DRAW] * 8}] * 2},
    "nested at most 4": {"do": [{"do": [{"do": [{"do": [{"do": [DRAW]}]}]}]}]},
    "two or more": {"choose": [DRAW]},
    "no condition or save": {"do": [{**DRAW, "otherwise": [DRAW]}]},
    "needs an x": {"do": [{"effects": {"draw": "X"}}]},
    "cannot have `turns`": {"effects": {"counter": 1}, "turns": 2},
    "needs a text": {"manual": True},
    "should be SVG path data": {**DRAW, "picture": 'M0 0H9V9Z"/><script>'},
    "a PNG or JPEG as": {**DRAW, "picture": "https://example.org/a.png"},
    "wrong numbers": {**DRAW, "picture": "M0 0L5"},
    "a width and a height": {**DRAW, "picture": "M0 0L1e999 5"},
    "an image must be": {**DRAW, "picture": "data:image/svg+xml;base64,PHN2Zz4="},
    "not a whole PNG": {**DRAW, "picture": image("jpeg", says="png")},
    "512 pixels": {**DRAW, "picture": image(size=513)},
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_card_is_refused(fault):
    with pytest.raises(ValueError, match=fault):
        spec(**FAULTS[fault])


@pytest.mark.parametrize("kind", ["png", "jpeg", "path"])
def test_an_own_picture_shows_at_the_table_and_on_paper(kind):
    card = make_card(spec(**DRAW, picture="m100 100h8v4h-8z" if kind == "path" else image(kind)))
    drawn = 'd="M0 16H64V48H0V16Z"' if kind == "path" else f'href="{card.picture}"'
    faces = [lambda page, box: action_card(card, page, box)]
    pages = list(cut_outs(faces, POKER, next(iter(PAPERS.values())), "Cards"))
    assert drawn in action_face(card) and drawn in "".join(pages[0].shapes)
    assert (b"/Subtype /Image" in as_pdf(pages, "Cards")) == (kind != "path")
