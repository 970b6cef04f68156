"""A table for any view: its fields as tiles, a row for each seat, and a button for each option."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from hardpoint.engine.actions import Action
from hardpoint.engine.declarations import fields_of
from hardpoint.engine.fields import PUBLIC, Stateful
from hardpoint.plugin.simple.choices import View
from hardpoint.plugin.simple.state_json import as_json, known_fields
from hardpoint.scene.draw import INK, LIGHT, MUTED, NIGHT, box, document, mix, paragraph, text
from hardpoint.scene.model import Board, Choice, Lesson, Piece, Scene
from hardpoint.scene.teams import COLOURS, emblem

WIDTH, MARGIN, HEADING, TILE = 480, 10, 30, 62
ACROSS = 4  # tiles in a line
SLATE = "#182130"


@dataclass(frozen=True)
class Tile:
    label: str
    value: str


def scene(view: View[Any], options: list[Action]) -> Scene:
    choices = [Choice.of(option) for option in options]
    return Scene(board(view), choices=choices, lesson=Lesson(view.rule.name, view.rule.text))


def picture(view: View[Any]) -> str:
    drawn = board(view)
    return document(drawn.width, drawn.height, box(0, 0, drawn.width, drawn.height, NIGHT) + drawn.document())


def cover(name: str, seats: int) -> str:
    teams = range(min(seats, len(COLOURS)))
    emblems = [emblem(team, 150 + 30 * (team - (len(teams) - 1) / 2), 72, 10) for team in teams]
    title = text(name, 150, 48, 28, bold=True, room=270)
    return document(300, 100, "".join([box(0, 0, 300, 100, SLATE), title, *emblems]))


def board(view: View[Any]) -> Board:
    """Whatever has a `seat` field is shown in that seat's row, and the rest above them."""
    shared: list[Tile] = []
    own: list[list[Tile]] = [[] for _ in view.names]
    for field in known_fields(view.state, view.seat):
        value = getattr(view.state, field.name)
        things = value if isinstance(value, list) and value else [value]
        if all(isinstance(it, Stateful) and getattr(it, "seat", None) in range(len(own)) for it in things):
            for thing in things:
                own[thing.seat] += _tiles(thing, view.seat)
        else:
            shared.append(_tile(field.name, value, view.seat))
    art, top = _tile_art(shared, 0)
    pieces = [Piece("shared", art)]
    for seat, tiles in enumerate(own):
        art, height = _seat_art(view, seat, tiles)
        notes = [f"{tile.label}: {tile.value}" for tile in tiles]
        pieces.append(Piece(f"seat-{seat}", art, 0, top + MARGIN, name=view.names[seat], notes=notes))
        top += MARGIN + height
    return Board(WIDTH, top + MARGIN, pieces)


def _tiles(thing: Stateful, seat: int | None) -> Iterator[Tile]:
    kind: type = type(thing)
    known = known_fields(thing, seat)
    for field in fields_of(kind):
        if field in known and field.name != "seat":
            yield _tile(field.name, getattr(thing, field.name), seat)
        elif PUBLIC not in field.marks:
            yield Tile(_label(field.name), "?")


def _tile(name: str, value: object, seat: int | None) -> Tile:
    return Tile(_label(name), _words(as_json(value, lambda thing: known_fields(thing, seat))))


def _label(name: str) -> str:
    return name.replace("_", " ").strip().capitalize()


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(part)}" for key, part in value.items()) or "—"
    if isinstance(value, list):
        nested = any(isinstance(part, dict | list) for part in value)
        return ("; " if nested else ", ").join(map(_words, value)) or "—"
    return "—" if value is None or value == "" else str(value)


def _seat_art(view: View[Any], seat: int, tiles: Sequence[Tile]) -> tuple[str, float]:
    team = view.teams[seat] % len(COLOURS)
    art, height = _tile_art(tiles, HEADING)
    height += MARGIN
    edge = LIGHT if seat in view.waiting else mix(COLOURS[team], NIGHT, 0.6)
    ground = box(0, 0, WIDTH, height, mix(COLOURS[team], NIGHT, 0.88), 10, stroke=edge, stroke_width=1.5)
    name = view.names[seat] + (" (you)" if seat == view.seat else "")
    heading = emblem(team, 22, 19, 8) + text(name, 38, 25, 16, anchor="start", bold=True, room=WIDTH - 50)
    return ground + heading + art, height


def _tile_art(tiles: Sequence[Tile], top: float) -> tuple[str, float]:
    """The art, and how far down it reaches. A long value takes a line to itself."""
    lines: list[list[Tile]] = []
    for tile in tiles:
        if lines and len(lines[-1]) < ACROSS and all(len(one.value) <= 12 for one in (*lines[-1], tile)):
            lines[-1].append(tile)
        else:
            lines.append([tile])
    art = []
    for line in lines:
        width = (WIDTH - MARGIN) / len(line) - MARGIN
        height = TILE + 16 * (max(len(tile.value) for tile in line) // 60)
        for at, tile in enumerate(line):
            x, y = MARGIN + at * (width + MARGIN), top + 6
            art += [
                box(x, y, width, height - 6, SLATE, 6),
                text(tile.label, x + width / 2, y + 17, 13, MUTED, room=width - 8),
                paragraph(tile.value, x + 4, y + 21, width - 8, height - 29, 24, INK, bold=True),
            ]
        top += height
    return "".join(art), top
