"""An odds page answers the question that was put, or says what is lacking."""

import pytest

from hardpoint.games.frozen_thunder.tools.odds_command import odds_command
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.odds_page import odds_page
from tests.frozen_thunder.helpers import tank
from tests.workshop.bench import everything, sent

UNTICKED = {"everything": False, **{f"badger.{at}": False for at in range(9)}}


@pytest.mark.parametrize(
    ("game", "answers", "lacking", "mended"),
    [
        ("frozen-thunder", UNTICKED, "Tick a weapon", {"badger.0": True}),
        ("frame-zero", {"attacker": "close-combat", "range": "direct"}, "Fire a rocket", {"rockets": 1}),
        (
            "frame-zero",
            {"range": "hand-to-hand", "attack_whites": 0},
            "Keep a white die",
            {"attack_whites": 1},
        ),
    ],
)
def test_an_attack_with_nothing_has_no_odds(game, answers, lacking, mended):
    page = odds_page(find_game(game), answers)
    assert "odds" not in page and lacking in page["refusal"]
    assert "odds" in odds_page(find_game(game), answers | mended)


def test_the_weapon_that_is_named_fires_and_not_an_earlier_one_of_its_kind():
    design = tank("a b CK GD .", a={"code": "BM", "name": "Old Sparky"}, b="BM")
    (line,) = odds_command(design, "infantry", 1, weapon=["Beam"]).working
    assert line.startswith("Beam")


def test_one_counters_damage_is_not_given_to_the_next():
    def damage_box(answers):
        parts = everything(sent(odds_page(find_game("fire-and-steel"), answers))["parts"])
        return next(part for part in parts if part.get("label") == "Damage taken")

    answers = {damage_box({})["edit"]["path"][0]: 1}
    assert damage_box(answers)["value"] == 1
    assert damage_box({**answers, "attacker": "bulldog"})["value"] == 0
