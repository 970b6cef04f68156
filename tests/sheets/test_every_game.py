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
