"""The game's pages agree with its data and its vocabulary."""

import re
from pathlib import Path

import pytest

import hardpoint
from hardpoint.games.battlechrome.content import card_specs
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_terrain
from hardpoint.games.battlechrome.words.card_text import terrain_rules
from hardpoint.games.battlechrome.words.refusals import KEYS
from hardpoint.testing.sampling import play_on
from tests.battlechrome.helpers import GAME, unit

DOCS = Path(__file__).parents[2] / "docs" / "games"
REFERENCE = (DOCS / "battlechrome-reference.md").read_text(encoding="utf-8")
CARDS = (DOCS / "battlechrome-cards.md").read_text(encoding="utf-8")
FILES = (DOCS / "battlechrome-files.md").read_text(encoding="utf-8")


def test_the_example_files_make_a_battle(data_folder):
    folder = data_folder / "content" / GAME
    folder.mkdir(parents=True)
    for number, example in enumerate(re.findall(r"```toml\n(.*?)```", FILES + CARDS, re.DOTALL)):
        (folder / f"example-{number}.toml").write_text(example, encoding="utf-8")
    forces = ["example-0", unit("Rail Gun", frame="Medium Prototype")]
    battle = hardpoint.new(GAME, scenario="example-1", forces=forces, seed=1)
    assert battle.view(0)["deck"] == 64
    play_on(battle, 1)


@pytest.mark.parametrize(
    "vocabulary", [card_specs.Window, card_specs.Measure, card_specs.Effect, card_specs.Whom], ids=range(4)
)
def test_every_word_of_the_card_vocabulary_is_explained(vocabulary):
    assert [word for word in vocabulary.__origin__.__args__ if f"`{word}`" not in CARDS] == []


def test_every_action_is_listed():
    assert [kind for kind in KEYS if f"`{kind}`" not in FILES.partition("## Actions")[2]] == []


def test_the_terrain_table_is_true():
    for card in catalogue().terrain.values():
        rules = "; ".join(terrain_rules(make_terrain(card)))
        assert (
            f"{card.name} | {card.zone.title()} | {card.strategic} | {card.armor} | {card.burned} | {rules} |"
            in REFERENCE
        )
