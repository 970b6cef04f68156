import pytest

from hardpoint.plugin.registry import find_game, game_ids
from tests.sheets.reading import SIZES, assert_clean, printed

GAMES = [game for game in game_ids() if find_game(game).tools.has("printer")]


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_the_reference_is_one_page(game, paper):
    sheets = printed(game, extras=["reference"], paper=paper)
    assert len(sheets) == 1
    assert len(sheets[0].words) > 300
    assert_clean(sheets, paper, smallest=2.2)


@pytest.mark.parametrize("game", GAMES)
def test_the_key_explains_what_is_printed_with_it(game):
    glossary = find_game(game).table.glossary
    unit = find_game(game).units()[0].id
    whole, alone, both = (
        printed(game, *units, extras=extras)
        for units, extras in (([], ["key"]), ([unit], []), ([unit], ["key"]))
    )
    assert_clean(whole, "a4", smallest=2.0)
    assert all(term.name.split()[0] in text_of(whole) for term in glossary)
    assert 20 < len(text_of(both[len(alone) :])) < len(text_of(whole))


def text_of(sheets):
    return " ".join(sheet.text for sheet in sheets)
