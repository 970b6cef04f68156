import pytest

from hardpoint.games.battlechrome.content.catalogue import catalogue
from tests.sheets.reading import WIDE, WORDY, assert_clean, assert_framed, inside, printed, sized, squeezed

BORDER = (57, 82)  # 3 mm inside a poker card


def cards(sheets):
    for sheet in sheets:
        assert_framed(sheet, sized(sheet.frames, *BORDER))
    return [sheet.within(border) for sheet in sheets for border in sized(sheet.frames, *BORDER)]


@pytest.mark.parametrize(("paper", "name"), [("a4", WIDE), ("letter", WORDY)], ids=["a4", "letter"])
def test_the_fullest_frame_has_its_whole_name_on_every_card(paper, name):
    frame = max(catalogue().frames.values(), key=lambda spec: spec.hardpoints)
    systems = ["Reactive Armor", "Flight", "Buckler", "Manipulators", "Sepia", "Death Web L"]
    systems += ["Missile Mattress L"] * (frame.hardpoints - len(systems))
    sheets = printed("battlechrome", {"name": name, "frame": frame.name, "systems": systems}, paper=paper)
    assert_clean(sheets, paper)
    faces = cards(sheets)
    assert len(faces) == 1 + frame.hardpoints
    assert all(squeezed(name) in face for face in faces)


def test_a_weapon_card_has_the_books_numbers():
    unit = {"name": "Gun", "frame": "Medium Normal", "systems": ["Cannon H"]}
    assert "CannonHRange0–4Accuracy5Damage3Shots1Mass2" in cards(printed("battlechrome", unit))[1]


def test_the_decks_are_whole():
    sheets = printed("battlechrome", extras=["actions", "terrain"], paper="letter")
    assert_clean(sheets, "letter")
    faces = cards(sheets)
    colours = [sum(face.startswith(f"ACTION·{c}") for face in faces) for c in ("RED", "BLUE", "PURPLE", "G")]
    assert colours == [18, 15, 8, 19]
    assert sum(face.startswith("TERRAIN") for face in faces) == 12


def test_cut_marks_are_a_poker_card_apart():
    sheet = printed("battlechrome", "phoenix")[0]
    marks = [line for line in sheet.lines if not any(inside(line, b) for b in sized(sheet.frames, *BORDER))]
    xs = sorted({round(line[0], 1) for line in sized(marks, 0, 2.9)})
    ys = sorted({round(line[1], 1) for line in sized(marks, 2.9, 0)})
    assert [x - xs[0] for x in xs] == pytest.approx([0, 63, 126, 189, 252], abs=0.1)
    assert [y - ys[0] for y in ys] == pytest.approx([0, 88, 176], abs=0.1)
    assert min(border[0] for border in sized(sheet.frames, *BORDER)) == pytest.approx(xs[0] + 3, abs=0.1)
