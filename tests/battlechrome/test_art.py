"""The art must stay within the plain SVG subset that both the page and the PDFs accept."""

from importlib.resources import files
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hardpoint.games.battlechrome import art

ELEMENTS = {"path", "rect", "circle", "ellipse", "polygon", "polyline", "line", "g"}
GEOMETRY = {"d", "points", "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "width", "height"}
STROKE = {"stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"}
ATTRIBUTES = GEOMETRY | STROKE | {"fill", "opacity", "transform"}
SIZES = ("battlesuit", "small", "medium", "large", "titan")
BUILDS = ("normal", "sprite", "solid", "impulse", "organic")
GUNS = ("cannon", "autocannon", "laser", "laser-array", "web")
DEFENCES = ("shield", "kite", "buckler", "armor", "sepia", "reinforced")
GEAR = (*GUNS, *DEFENCES, "missile", "mattress", "melee", "manipulators", "flight", "agility")
ORANGE = "#ff7849"
BARE: frozenset[str] = frozenset()


def assert_plain(root: ElementTree.Element) -> None:
    assert len(root)
    assert not "".join(root.itertext()).strip()
    for element in root.iterfind(".//*"):
        assert element.tag.rpartition("}")[2] in ELEMENTS
        assert set(element.attrib) <= ATTRIBUTES
        assert not any("url(" in value for value in element.attrib.values())


def test_every_file_is_a_plain_standalone_svg() -> None:
    paths = list(Path(str(files(art))).rglob("*.svg"))
    assert paths
    for path in paths:
        root = ElementTree.parse(path).getroot()
        assert root.tag == "{http://www.w3.org/2000/svg}svg"
        assert "viewBox" in root.attrib
        assert_plain(root)


def test_every_picture_is_plain_markup() -> None:
    pictures = [art.flames(), *map(art.landscape, art.LANDSCAPES), *map(art.icon, art.ICONS)]
    pictures += [art.wreck(size, ORANGE) for size in SIZES]
    pictures += [art.mech(*frame, ORANGE) for frame in product(SIZES, BUILDS, (BARE, frozenset(GEAR)))]
    for picture in pictures:
        assert_plain(ElementTree.fromstring(f"<svg>{picture}</svg>"))


@pytest.mark.parametrize("build", BUILDS)
def test_each_system_changes_the_mech(build: str) -> None:
    loadouts = [BARE, *(frozenset({name}) for name in GEAR)]
    assert len({art.mech("medium", build, gear, ORANGE) for gear in loadouts}) == len(loadouts)


def test_every_system_has_an_icon_and_every_icon_an_accent() -> None:
    assert set(GEAR) <= set(art.ICONS)
    assert all("currentColor" in art.icon(name) for name in art.ICONS)


def test_unknown_names_fall_back() -> None:
    assert art.landscape("../icons/gear") == art.landscape("plain")
    assert art.icon("teapot") == art.icon("gear")
    assert art.mech("vast", "odd", frozenset({"teapot"}), ORANGE) == art.mech(
        "medium", "normal", BARE, ORANGE
    )
    assert [art.mech_height(size) for size in (*SIZES, "vast")] == [70, 92, 112, 130, 148, 112]


def test_paint_replaces_the_reference_livery() -> None:
    picture = art.mech("titan", "normal", frozenset(GEAR), ORANGE)
    assert ORANGE in picture
    assert "#4cc2ff" not in picture


def test_a_colour_cannot_carry_markup() -> None:
    with pytest.raises(ValueError, match="#rrggbb"):
        art.mech("medium", "normal", BARE, '#ffffff"><script>')
