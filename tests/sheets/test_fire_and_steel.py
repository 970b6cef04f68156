import pytest

from tests.sheets.reading import WIDE, WORDY, assert_clean, assert_framed, printed, sized, squeezed

OUTLINE = (16.8, 16.8)  # 0.6 mm inside an 18 mm counter


def counters(sheet):
    outlines = sized(sheet.frames, *OUTLINE)
    assert_framed(sheet, outlines)
    return [sheet.within(outline) for outline in outlines]


@pytest.mark.parametrize(("paper", "name"), [("a4", WIDE), ("letter", WORDY)], ids=["a4", "letter"])
def test_the_fullest_force_keeps_every_name_and_number(paper, name):
    weapons = ["melee", "web", "laser", "missile"]
    step = {"speed": 20, "silhouette": 12, "armor": 12, **dict.fromkeys(weapons, 12), "red": weapons}
    modes = [{"name": name[:59] + side, "move": list("BWTHA"), "steps": [step] * 8} for side in "ab"]
    unit = {"name": name, "cost": 999, "battleframe": True, "modes": modes}
    units = [unit] * 28 + [{**unit, "cost": cost} for cost in (1, 2)]
    sheets = printed("fire-and-steel", {"name": name, "units": units}, paper=paper)
    assert_clean(sheets, paper, smallest=1.0)
    faces = counters(sheets[0])
    assert len(faces) == 60
    assert faces[59] == f"1212121230b{squeezed(name)}20BWTHA1212"
    assert " ".join(sheet.text for sheet in sheets).count("20 12 12 12* 12* 12* 12*") == 3 * 2 * 8


def test_a_counter_shows_the_whole_unit_and_the_roster_each_step():
    steps = [{"speed": 5, "silhouette": 3, "armor": 4, "laser": 8}, {"speed": 4, "silhouette": 2, "armor": 3}]
    tank = {"name": "Tank", "cost": 9, "modes": [{"move": "T", "steps": steps}]}
    first, second, markers = printed("fire-and-steel", tank, tank, extras=["markers"])
    assert counters(first) == counters(second) == ["81Tank5T34"]
    assert "Lost Speed Silh. Armor Laser 0 5 3 4 8 1 4 2 3 –" in first.text
    assert len(counters(markers)) == 100
    assert_clean([first, second, markers], "a4")


def test_the_reference_has_the_books_terrain_costs():
    [sheet] = printed("fire-and-steel", extras=["reference"])
    assert "Light Forest 1 1 2 2 1 Dense Forest 2 1 no no 1" in sheet.text
    assert "Light Forest +1 +2 +1 Dense Forest +2 +2 blocks" in sheet.text
