"""Which font prints a letter: the sheets' own, our one for East Asia, or one of the computer's."""

import re
import unicodedata
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

JOINERS = "\u200c\u200d"  # unseen, but they change the shapes of the letters beside them

_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "name", "OS/2", "post"}
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_COLOURS = {"CBDT", "COLR", "sbix", "SVG "}
_NO_EMBEDDING = 0x0002  # of OS/2's fsType
_PLACEHOLDERS = 0x4000  # of head's flags: the font has a box for every letter


class Font(NamedTuple):
    """Of two fonts that have a letter, the one that sorts first prints it."""

    unlikeness: tuple[int, ...]
    path: Path
    number: int  # in a file of several fonts


class _Face(NamedTuple):
    path: Path
    number: int
    letters: Container[int]
    oddities: tuple[bool, ...]  # ways of being unlike the sheets' own font, the worst first
    weight: int
    size: int


def is_mark(letter: str) -> bool:
    """Whether it is written with the letter before it."""
    return unicodedata.category(letter)[0] == "M" or letter in JOINERS


def own_font(bold: bool) -> Path:
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return Path(str(files("font_source_sans_pro") / "files" / name))


@cache
def own_widths(bold: bool) -> dict[str, float]:
    """Of each letter in the sheets' own font, in ems."""
    from fontTools.ttLib import TTFont

    with TTFont(own_font(bold), lazy=True) as font:
        widths, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@lru_cache(maxsize=4096)
def fallback_for(letter: str, bold: bool) -> Font | None:
    weight = 700 if bold else 400
    having = (
        Font((*face.oddities, abs(face.weight - weight), -face.size), face.path, face.number)
        for face in _faces()
        if ord(letter) in face.letters
    )
    return min(having, default=None)


def look_again() -> None:
    """So that a running server finds a font that has since been installed."""
    _faces.cache_clear()
    fallback_for.cache_clear()


def installed_files() -> set[str]:
    import find_system_fonts_filename as system  # type: ignore[import-untyped]

    try:
        return set(system.get_system_fonts_filename())
    except system.FindSystemFontsFilenameException:  # a bare server may not have fontconfig
        return set()


@cache
def _faces() -> list[_Face]:
    packaged = Path(str(files("noto_cjk_sans_otc") / "NotoSansCJK-Regular.ttc"))
    return [face for path in {packaged, *map(Path, installed_files())} for face in _usable_faces(path)]


def _usable_faces(path: Path) -> Iterator[_Face]:
    import uharfbuzz  # type: ignore[import-untyped]

    try:
        content = uharfbuzz.Blob.from_file_path(path)
    except uharfbuzz.HarfBuzzError:
        return
    for number in range(uharfbuzz.Face(content).count):
        face = uharfbuzz.Face(content, number)
        tables = set(face.table_tags)
        if not (tables >= _NEEDED_TABLES and tables & (_OUTLINES | _COLOURS)):
            continue
        metrics, head = face.reference_table("OS/2").data, face.reference_table("head").data
        weight, width, licence = (int.from_bytes(metrics[at : at + 2]) for at in (4, 6, 8))
        if licence & 0xF == _NO_EMBEDDING or int.from_bytes(head[16:18]) & _PLACEHOLDERS:
            continue
        name = face.get_name(uharfbuzz.OTNameIdPredefined.FULL_NAME) or ""
        oddities = (
            bool(tables & _COLOURS),
            bool(re.search("Italic|Oblique", name)),
            not re.search("Sans|Gothic|Arial|Helvetica|Segoe", name),
            "Mono" in name or width != 5,
            face.has_var_data,  # it prints in its default style, which may be hairline
        )
        letters = face.unicodes
        yield _Face(path, number, letters, oddities, weight, len(letters))
