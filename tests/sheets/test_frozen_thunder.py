from collections import Counter
from math import dist

import pytest

from hardpoint import InputError
from tests.sheets.reading import WIDE, WORDY, assert_clean, printed, squeezed


def picture(words):
    """A hexagon of that many words, as a design file draws it."""
    reach = next(n for n in range(10) if 3 * n * (n + 1) + 1 == len(words))
    left = iter(words)
    lengths = (2 * reach + 1 - abs(lane) for lane in range(-reach, reach + 1))
    return "\n".join(" ".join(next(left) for _ in range(length)) for length in lengths)


def fullest(name):
    """161 spaces and three pods, with 94 weapons that each take a line."""
    labels = [f"w{a}{b}" for a in "abcdefghij" for b in "abcdefghij"][:60]
    hull = ["CK"] * 17 + ["GD"] * 17 + ["TM"] + ["SH4"] * 12 + ["AR6"] * 20 + labels
    parts = {label: {"code": "ML", "name": name, "load": {"anti-ship-3": 5}} for label in labels}
    turret = ["BMT"] * 34 + ["PX"] * 3
    turret[0], turret[3], turret[33], turret[34:] = "PX", "PX", "PX", ["BMT"] * 3
    return {"name": name, "type": "grav", "hull": picture(hull), "turret": picture(turret), "parts": parts}


@pytest.mark.parametrize(("paper", "name"), [("a4", WORDY), ("letter", WIDE)], ids=["a4", "letter"])
def test_the_largest_hull_is_all_there(paper, name):
    force = {"name": name, "units": [{"unit": fullest(name)}, {"unit": "infantry", "name": name, "count": 2}]}
    sheets = printed("frozen-thunder", force, paper=paper, extras=["counters"])
    assert_clean(sheets, paper, smallest=1.2)
    assert "Hull 161" in sheets[0].text
    assert all(squeezed(name) in squeezed(sheet.text) for sheet in sheets)
    cells = Counter(text for sheet in sheets[:2] for text, box in sheet.words)
    assert cells["CK"] == cells["GD"] == 17 and cells["ML"] == 60 and cells["BMT"] == 34
    assert sum(sheet.text.count("Anti-Ship Missile III") for sheet in sheets) == 60


def test_a_lanes_number_lines_up_with_its_cells():
    """Nose up, a line of the file is a column, and its first line is on the right."""
    design = {"name": "Probe", "type": "grav", "hull": "EN  CB\nAR2 CK  GD\nEP  AB"}
    sheet = printed("frozen-thunder", design)[0]
    middles = [(text, ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)) for text, box in sheet.words]
    cell = dict(reversed(middles))  # the first of each word
    numbers = [(text, at) for text, at in middles if text in ("10", "11", "12") and dist(at, cell["CK"]) < 35]

    def lanes_through(near, far):
        """The numbers that lie beyond `near`, on the line from `far`."""
        a, b = cell[near], cell[far]
        return [text for text, at in numbers if dist(at, a) + dist(a, b) - dist(at, b) < 0.1]

    assert [lanes_through(*pair) for pair in (("EP", "AB"), ("AR2", "GD"), ("EN", "CB"))] == [
        ["10"],
        ["11"],
        ["12"],
    ]
    assert [lanes_through(*pair) for pair in (("EN", "AR2"), ("CB", "EP"), ("GD", "AB"))] == [
        ["10"],
        ["11"],
        ["12"],
    ]
    assert [lanes_through(*pair) for pair in (("EP", "AR2"), ("AB", "EN"), ("GD", "CB"))] == [
        ["10"],
        ["11"],
        ["12"],
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_blanks_are_a_page_each(paper):
    record, orders, hexes = printed(
        "frozen-thunder", extras=["blank-record", "blank-orders", "hexes"], paper=paper
    )
    assert_clean([record, orders, hexes], paper)
    assert record.text.count(" ".join(map(str, range(2, 21)))) == 3
    assert "Unit Facing Speed New speed Move orders New facing Weapon orders" in orders.text
    assert "4 ■ ■ ■ ■ 1 5 ■ ■ ■ ■ ■ 1 6" in orders.text


def test_a_force_that_is_bought_for_each_battle_is_refused():
    with pytest.raises(InputError, match="auto: is bought anew"):
        printed("frozen-thunder", "auto")
