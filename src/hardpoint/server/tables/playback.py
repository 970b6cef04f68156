"""Scenes, previews and playback as the page receives them. All of it is made from one seat's view."""

from collections.abc import Collection
from dataclasses import is_dataclass
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from typing import Any, TypeVar, cast

from typing_extensions import TypedDict

from hardpoint.base.json_types import Json
from hardpoint.engine import concession
from hardpoint.engine.referee import Referee, told
from hardpoint.engine.replay import follow
from hardpoint.scene.effects import Effect
from hardpoint.scene.model import Card, Preview, Scene
from hardpoint.server.access import limits
from hardpoint.server.tables.seat_log import SeatLog
from hardpoint.server.tables.table import Table

Shown = TypeVar("Shown", Scene, Effect)


class PreviewJson(TypedDict):
    title: str
    lines: list[str]
    overlay: str
    chart: dict[str, float]
    chart_label: str
    picture: Card | None


class Line(TypedDict):
    text: str
    working: list[str]
    heading: bool
    rule: str
    rule_text: str
    house: bool


class Step(TypedDict):
    line: Line
    effects: list[Effect]


class Beat(TypedDict):
    steps: list[Step]
    scene: Scene | None


class Playback(TypedDict):
    lines: list[Line]
    beats: list[Beat]


@lru_cache(maxsize=2048)
def _art_key(art: str) -> str:
    return blake2b(art.encode(errors="replace"), digest_size=8).hexdigest()


class Packer:
    """Turns scenes into JSON. Art goes by a key, and is sent only if the page does not `have` it."""

    def __init__(self, have: Collection[str] = ()) -> None:
        self._have = frozenset(have)
        self.art: dict[str, str] = {}

    def pack(self, thing: Shown) -> Shown:
        """Only for encoding: it has the same fields, but in dicts, which are quicker to make."""
        return cast(Shown, self._pack(thing))

    def _pack(self, thing: Any) -> Any:
        if isinstance(thing, str | int | float | None):
            return thing
        if is_dataclass(thing):
            return {key: self._key(it) if key == "art" else self._pack(it) for key, it in vars(thing).items()}
        if isinstance(thing, dict):
            return {key: self._pack(value) for key, value in thing.items()}
        return float(thing) if isinstance(thing, Fraction) else [self._pack(item) for item in thing]

    def _key(self, art: str) -> str:
        key = _art_key(art)
        if key not in self._have:
            self.art[key] = art
        return key


def preview_json(preview: Preview) -> PreviewJson:
    return {
        "title": preview.title,
        "lines": list(preview.lines),
        "overlay": preview.overlay,
        "chart": {str(value): float(chance) for value, chance in preview.chart.items()},
        "chart_label": preview.chart_label,
        "picture": preview.picture,
    }


def line(table: Table, event: Json) -> Line:
    words = told(table.rules, event)
    return cast(Line, {key: words[key] for key in Line.__annotations__})


def beat(table: Table, referee: Referee, seat: int | None, events: list[Json], packer: Packer) -> Beat:
    """One move: each log line with its effects, and then the scene, if there was anything to watch."""
    view = referee.view(seat)
    steps: list[Step] = []
    for event in events:
        of_the_game = event["kind"] not in concession.EVENTS
        effects = table.game.table.effects(view, table.rules.read_event(event)) if of_the_game else []
        steps.append({"line": line(table, event), "effects": [packer.pack(effect) for effect in effects]})
    watched = any(step["effects"] for step in steps)
    return {"steps": steps, "scene": packer.pack(table.game.table.scene(view, [])) if watched else None}


def playback(
    table: Table, seat_log: SeatLog, seat: int | None, have: int, seen: int, packer: Packer
) -> Playback:
    """For a page that has `have` lines of the log and has watched `seen`: the rest, the newest as beats."""
    moves = sorted(set(seat_log.moves[seen:]))[-limits.BEATS :]
    by_move: dict[int, list[Json]] = {move: [] for move in moves}
    lines = []
    for index in range(have, len(seat_log.events)):
        if index >= seen and seat_log.moves[index] in by_move:
            by_move[seat_log.moves[index]].append(seat_log.events[index])
        else:
            lines.append(line(table, seat_log.events[index]))
    beats = []
    if moves:
        for number, referee in enumerate(follow(table.rules, table.record, moves[0]), moves[0]):
            if number in by_move:
                beats.append(beat(table, referee, seat, by_move[number], packer))
    return {"lines": lines, "beats": beats}
