"""Names in every script. The computer's own fonts are replaced by ones that the tests make."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import hardpoint
from hardpoint import InputError
from hardpoint.scene.paper import fonts
from hardpoint.scene.paper.lettering import width_of, wrap
from hardpoint.scene.paper.page import PAPERS, Page
from hardpoint.sheets.pdf import as_pdf
from tests.sheets.reading import MM, assert_clean, printed, read, squeezed

STORM = "鋼鉄の嵐"
ALEF, BET, GIMEL, BEH, FATHA = "\u05d0\u05d1\u05d2\u0628\u064e"
FORCES = {
    "battlechrome": lambda name: {"name": name, "frame": "Medium Normal"},
    "car-combat": lambda name: {"name": name, "chassis": "Van", "center": ["Driver"]},
    "fire-and-steel": lambda name: {"name": name, "units": ["tiger"]},
    "frame-zero": lambda name: {
        "name": name,
        "frames": [{"name": name, "rockets": 3 * (number == 0)} for number in range(5)],
    },
    "frozen-thunder": lambda name: {"name": name, "units": [{"unit": "badger", "name": name}]},
}


@pytest.fixture(autouse=True)
def font_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "installed_files", lambda: set(map(str, tmp_path.glob("*.ttf"))))
    fonts.look_again()
    yield tmp_path
    fonts.look_again()


def install(folder, letters, licence=0):
    """Every letter is a block an em wide. Joined to its neighbour, the Arabic one is half that."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for corner in (50, 600), (450, 600), (450, 0):
        pen.lineTo(corner)
    pen.closePath()
    names = {ord(letter): f"u{ord(letter):05X}" for letter in letters}
    widths = {".notdef": 1000, "joined": 500} | {
        name: 0 if chr(code) == FATHA else 1000 for code, name in names.items()
    }
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(widths))
    font.setupCharacterMap(names)
    font.setupGlyf(dict.fromkeys(widths, pen.glyph()))
    font.setupHorizontalMetrics({name: (width, 50) for name, width in widths.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "fullName": "Blocks"})
    font.setupOS2(fsType=licence)
    font.setupPost()
    if BEH in letters:
        forms = (f"feature {form} {{ sub u00628 by joined; }} {form};" for form in ("init", "fina"))
        font.addOpenTypeFeatures("languagesystem arab dflt;" + "".join(forms))
    font.save(folder / "blocks.ttf")


def written(text):
    page = Page(PAPERS["a4"], "Test")
    page.write(text, (100, 50), 10, "end")
    return read(as_pdf([page], "Test"))[0].words


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_a_name_prints_as_typed_with_no_font_installed(game):
    name = f"{STORM} 강철 钢铁 Ёж Ωμέγα"
    sheets = printed(game, FORCES[game](name))
    assert squeezed(name) in squeezed(sheets[0].text)
    assert_clean(sheets, "a4", smallest=1.0)


def test_the_longest_name_fits():
    sheets = printed("battlechrome", FORCES["battlechrome"](STORM * 15))
    assert STORM * 15 in squeezed(sheets[0].text)
    assert_clean(sheets, "a4")


def test_letters_that_no_font_has_are_named_until_one_is_installed(font_folder):
    force = FORCES["battlechrome"]("Tank ก 🚀")
    (font_folder / "damaged.ttf").write_bytes(b"\0\1\0\0 and no more")
    with pytest.raises(InputError, match=r"no font on this computer has ก \(U\+0E01\), 🚀 \(U\+1F680\)\."):
        printed("battlechrome", force)
    install(font_folder, "ก🚀")
    assert "Tank ก 🚀" in printed("battlechrome", force)[0].text


def test_a_font_that_may_not_be_embedded_is_not_used(font_folder):
    install(font_folder, "ก", licence=2)
    with pytest.raises(InputError, match="U\\+0E01"):
        printed("battlechrome", FORCES["battlechrome"]("ก"))


def test_an_accent_is_never_dropped(font_folder):
    install(font_folder, "Ṱ")
    assert "".join(text for text, _ in written("Ṱank")) == "Ṱank"


def test_hebrew_and_the_number_after_it_run_from_right_to_left(font_folder):
    install(font_folder, ALEF + BET + GIMEL)
    words = sorted(written(f"Tank {ALEF}{BET} {GIMEL} 12"), key=lambda word: word[1][0])
    assert [text for text, _ in words] == ["Tank", "12", GIMEL, BET + ALEF]
    assert words[-1][1][2] == pytest.approx(100, abs=0.05)


@pytest.mark.parametrize("word", [BEH + BEH, BEH + FATHA + BEH])
def test_arabic_letters_join_even_across_a_vowel_mark(font_folder, word):
    install(font_folder, BEH + FATHA)
    assert width_of(word, 10) == pytest.approx(10 * MM)
    assert min(box[0] for _, box in written(word)) == pytest.approx(100 - 10 * MM, abs=0.05)


def test_a_line_never_breaks_between_a_letter_and_its_mark():
    assert wrap("q\u0303" * 3, 10, 0.1) == ["q\u0303"] * 3
