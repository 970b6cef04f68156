"""Scenes, previews and playback as the page receives them. All of it is made from one seat's view."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from typing import Any, TypeVar, cast

from typing_extensions import TypedDict

from hardpoint.base.json_types import Json
from hardpoint.engine import concession
from hardpoint.engine.referee import Referee, seen_by, told
from hardpoint.engine.replay import follow, follow_on
from hardpoint.scene.effects import Effect
from hardpoint.scene.model import Card, Choice, Preview, Scene
from hardpoint.server.access import limits
from hardpoint.server.tables import conceding, rounds
from hardpoint.server.tables.seat_log import SeatLog
from hardpoint.server.tables.table import Table

Shown = TypeVar("Shown", Scene, Effect)
_PLAIN = (str, int, float, type(None))


class PreviewJson(TypedDict):
    title: str
    lines: list[str]
    overlay: str
    chart: dict[str, float]
    chart_label: str
    picture: Card | None


class Told(TypedDict):
    text: str
    working: list[str]
    heading: bool
    rule: str
    rule_text: str
    house: bool


class Line(Told):
    parts: list[Told]  # the events that it stands for, if they are several
    summary: bool


class Step(TypedDict):
    line: Line
    effects: list[Effect]


class Beat(TypedDict):
    steps: list[Step]
    scene: Scene | None


class Playback(TypedDict):
    lines: list[Line]
    new_from: int  # how many of those the seat has seen before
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
        if isinstance(thing, _PLAIN):
            return thing
        if isinstance(thing, Choice):  # there may be hundreds, and they hold no art
            return vars(thing)
        if hasattr(thing, "__dataclass_fields__"):
            return {
                key: self._key(it) if key == "art" else it if isinstance(it, _PLAIN) else self._pack(it)
                for key, it in vars(thing).items()
            }
        if isinstance(thing, dict):
            return {key: self._pack(value) for key, value in thing.items()}
        return float(thing) if type(thing) is Fraction else [self._pack(item) for item in thing]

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


def _told(table: Table, event: Json) -> Told:
    words = told(table.rules, event)
    return cast(Told, {key: words[key] for key in Told.__annotations__})


def line(table: Table, event: Json) -> Line:
    return {**_told(table, event), "parts": [], "summary": False}


def _own_line(text: str, parts: list[Told], summary: bool = False) -> Line:
    plain: Told = {"text": text, "working": [], "heading": False, "rule": "", "rule_text": "", "house": False}
    return {**plain, "parts": parts, "summary": summary}


def _effects(table: Table, view: object, events: dict[int, Any]) -> Mapping[int, Sequence[Effect]]:
    shown, places = table.game.table, list(events)
    if shown.timeline is None:
        return {place: shown.effects(view, event) for place, event in events.items()}
    return {places[at]: effects for at, effects in shown.timeline(view, list(events.values())).items()}


def steps_of(table: Table, seat: int | None, move: int, referee: Referee | None = None) -> list[Step]:
    """A move's lines of the log. With the `referee` from just after it, they have their effects."""
    seen = seen_by(seat, table.record.moves[move].events)
    events = {
        place: table.rules.read_event(event)
        for place, event in enumerate(seen)
        if event["kind"] not in concession.EVENTS
    }
    effects = {} if referee is None else _effects(table, referee.view(seat), events)
    alone = dict(enumerate(seen))
    placed: list[tuple[float, Step]] = [
        (place - 0.5, {"line": _own_line(rounds.in_words(summary), [], True), "effects": [summary]})
        for place, summary in rounds.summaries(table, seat, move)
    ]
    gather, places = table.game.table.groups, list(events)
    for group in gather(list(events.values())) if gather else ():
        members = [places[at] for at in group.events]
        shared = _own_line(group.text, [_told(table, alone.pop(place)) for place in members])
        shown = [effect for place in members for effect in effects.get(place, ())]
        placed.append((members[0], {"line": shared, "effects": shown}))
    for place, event in alone.items():
        own = line(table, event)
        if event["kind"] == "conceded" and table.table_state.campaign is not None:
            own["text"] = f"{table.called(event['seat'])} withdraws."
        elif event["kind"] == "conceded" and conceding.handed_over(table, move, event["seat"]):
            own["text"] += f" {conceding.HANDED_OVER}"
        placed.append((place, {"line": own, "effects": list(effects.get(place, ()))}))
    return [step for _, step in sorted(placed, key=lambda pair: pair[0])]


def lines_of(table: Table, seat: int | None, move: int) -> list[Line]:
    return [step["line"] for step in steps_of(table, seat, move)]


def beat(
    table: Table, referee: Referee, seat: int | None, move: int, packer: Packer, animated: bool = True
) -> Beat:
    """One move: each log line with its effects, and then the scene, if there was anything to watch."""
    steps = steps_of(table, seat, move, referee)
    for step in steps:
        step["effects"] = [packer.pack(effect) for effect in step["effects"]]
    watched = animated and any(step["effects"] for step in steps)
    scene = packer.pack(table.game.table.scene(referee.view(seat), [])) if watched else None
    return {"steps": steps, "scene": scene}


def _after_each(table: Table, played: list[int], shown: Referee | None) -> Iterator[tuple[int, Referee]]:
    """The battle after each of these moves. It plays as few as it can again: none, for the latest alone."""
    record, latest = table.record, len(table.record.moves) - 1
    if earlier := [number for number in played if number != latest]:
        first = earlier[0]
        known = [] if shown is None or shown.record is None else shown.record.moves
        leads_here = 0 < len(known) <= first and known[-1] is record.moves[len(known) - 1]
        if shown is not None and shown.rules is table.rules and leads_here:
            first, referees = len(known), follow_on(shown.copy(), record, len(known))
        else:
            referees = follow(table.rules, record, first)
        for number, referee in zip(range(first, earlier[-1] + 1), referees, strict=False):
            if number in earlier:
                yield number, referee
    if latest in played:
        yield latest, table.under_way()


def playback(
    table: Table,
    seat_log: SeatLog,
    seat: int | None,
    have: int,
    seen: int,
    packer: Packer,
    animated: bool = True,
) -> Playback:
    """For a page that has `have` events and has watched `seen`: the rest, the newest as beats."""
    unseen = sorted(set(seat_log.moves[seen:]))
    missed, played = unseen[: -limits.BEATS], unseen[-limits.BEATS :]
    known = sorted(set(seat_log.moves[have:]) - set(unseen))
    old, new = ([each for move in moves for each in lines_of(table, seat, move)] for moves in (known, missed))
    moments = _after_each(table, played, seat_log.shown)
    beats = [beat(table, referee, seat, number, packer, animated) for number, referee in moments]
    seat_log.shown = table.referee
    return {"lines": old + new, "new_from": len(old), "beats": beats}
