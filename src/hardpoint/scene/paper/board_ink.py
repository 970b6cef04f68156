"""A scene's board on paper. Its lettering is set again in the sheets' own type, which has every script."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import cos, radians, sin
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from hardpoint.scene.model import Board
from hardpoint.scene.paper.greys import negative
from hardpoint.scene.paper.lettering import POINT, width_of
from hardpoint.scene.paper.page import DARK, WHITE, Box, Page

LEGIBLE, ENLARGED = 4.5, 6.0  # points: smaller words are enlarged, and get what room is left
_ACROSS = {"middle": 0.5, "end": 1.0}


@dataclass(frozen=True)
class _Frame:
    """Where an element's origin lies on the page, and its unit step east."""

    origin: complex
    step: complex

    def then(self, transform: str) -> "_Frame":
        frame = self
        for name, given in re.findall(r"(\w+)\(([^)]*)\)", transform):
            first, *rest = map(float, given.replace(",", " ").split())
            if name == "translate":
                frame = replace(frame, origin=frame.origin + frame.step * complex(first, *rest))
            elif name == "scale":
                frame = replace(frame, step=frame.step * abs(first))
            elif name == "rotate":
                pivot, step = complex(*rest), frame.step * complex(cos(radians(first)), sin(radians(first)))
                frame = _Frame(frame.origin + (frame.step - step) * pivot, step)
        return frame


def draw_board(board: Board, page: Page, room: Box) -> Box:
    """At the top of the room. Returns the part that it takes."""
    scale = min(room.width / board.width, room.height / board.height)
    box = Box(room.centre[0] - board.width * scale / 2, room.y, board.width * scale, board.height * scale)
    root = ElementTree.fromstring(board.document().replace(' xmlns="http://www.w3.org/2000/svg"', ""))
    lettering = list(_simplify(root, _Frame(complex(box.x, box.y), scale), root))
    art = "".join(ElementTree.tostring(child, encoding="unicode") for child in root)
    page.picture(negative(art), Box(0, 0, board.width, board.height), box, crop=True)
    page.frame(box, DARK)
    taken: list[Box] = []
    lettering.reverse()  # the topmost first
    for words, frame in sorted(lettering, key=lambda each: _size(*each) < LEGIBLE):
        _letter(page, words, frame, box, taken)
    return box


def _simplify(parent: Element, frame: _Frame, root: Element) -> Iterator[tuple[Element, _Frame]]:
    """Takes out what is unseen, makes each window a clipped group, and yields the text that it removes."""
    for child in list(parent):
        inner = frame.then(child.get("transform", ""))
        if child.get("opacity") == "0" or child.tag in ("text", "image"):
            parent.remove(child)
            if child.tag == "text" and child.get("opacity") != "0":
                yield child, inner
            continue
        if child.tag == "svg":
            _as_group(child, root)
        yield from _simplify(child, inner, root)


def _as_group(window: Element, root: Element) -> None:
    x, y, width, height = (float(window.get(key, 0)) for key in ("x", "y", "width", "height"))
    left, top, wide, high = map(float, window.get("viewBox", f"0 0 {width} {height}").split())
    scale, name = width / wide if width and wide else 1, f"window{len(root)}"
    shift = f"translate({x:g} {y:g}) scale({scale:g}) translate({-left:g} {-top:g})"
    moved, clipped = Element("g", transform=shift), Element("g")
    if wide and high:
        clip = Element("clipPath", id=name)
        clip.append(Element("rect", x=f"{left:g}", y=f"{top:g}", width=f"{wide:g}", height=f"{high:g}"))
        root.insert(0, definitions := Element("defs"))
        definitions.append(clip)
        clipped.set("clip-path", f"url(#{name})")
    clipped.extend(window)
    moved.append(clipped)
    window.clear()
    window.tag = "g"
    window.append(moved)


def _size(words: Element, frame: _Frame) -> float:
    return float(words.get("font-size", 16)) * abs(frame.step) / POINT


def _letter(page: Page, words: Element, frame: _Frame, within: Box, taken: list[Box]) -> None:
    """Upright, on white, unless it would lie on other words."""
    text, bold = "".join(words.itertext()), words.get("font-weight") == "bold"
    height = float(words.get("font-size", 16))
    at = frame.origin + frame.step * complex(
        float(words.get("x", 0)), float(words.get("y", 0)) - 0.35 * height
    )
    size = _size(words, frame)
    size = ENLARGED if size < LEGIBLE else size
    width, height = width_of(text, size, bold), size * POINT
    box = Box(
        at.real - width * _ACROSS.get(words.get("text-anchor", ""), 0), at.imag - height / 2, width, height
    )
    inside = (
        within.x <= box.x and box.right <= within.right and within.y <= box.y and box.bottom <= within.bottom
    )
    if inside and text.strip() and not any(map(box.meets, taken)):
        taken.append(box)
        page.frame(box.inset(-0.4, 0), None, fill=WHITE, radius=0.6)
        page.write(text, box.centre, size, "middle", bold)
