import pytest

from tests.sheets.reading import WIDE, WORDY, assert_clean, assert_framed, printed, squeezed

SPLITS = ["hand-to-hand/artillery", "hand-to-hand/direct", "direct/artillery", "environmental"]
VARIANTS = {"rockets": 8, "split_range": True, "hazardous_terrain": True, "clock": 30}


@pytest.mark.parametrize(("paper", "name"), [("a4", WORDY), ("letter", WIDE)], ids=["a4", "letter"])
def test_the_fullest_company_fits_one_page(paper, name):
    frames = [{"name": name, "systems": SPLITS, "rockets": 0 if number else 8} for number in range(8)]
    [sheet] = printed("frame-zero", {"name": name, "frames": frames}, paper=paper, settings=VARIANTS)
    assert_clean([sheet], paper, smallest=1.9)
    tiles = [box for box in sheet.frames if 90 < box[2] - box[0] < 100]
    assert len(tiles) == 8
    assert_framed(sheet, tiles)
    assert all(squeezed(name) in sheet.within(tile) for tile in tiles)


def test_a_frame_lists_the_dice_that_it_rolls():
    brawler = {"systems": ["hand-to-hand", "hand-to-hand", "defense", "movement"], "rockets": 3}
    company, blank = printed("frame-zero", {"name": "A", "frames": [brawler, {}, {}, {}]}, extras=["blank"])
    assert (
        "Rolls 2 white, 1 blue, 1 green, 1 green d8 (it sprints). Hand-to-hand: 2 red, 1 red d8."
        in company.text
    )
    assert "Shot behind terrain Cover Cover Target Shot behind a frame – Cover Target" in company.text
    assert_clean([company, blank], "a4")
