"""A battle to step through, with the board beside its log. Radio buttons do the stepping."""

import json
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hardpoint.base.json_types import Json
from hardpoint.engine.battle import referee_of
from hardpoint.engine.referee import Referee, seen_by, told
from hardpoint.engine.replay import follow
from hardpoint.lab.labels import renamed
from hardpoint.lab.matchup import Matchup
from hardpoint.lab.report.markup import Markup, joined, tag
from hardpoint.plugin.registry import find_game
from hardpoint.scene.draw import FONT, placed
from hardpoint.scene.model import Board, Scene, Stat
from hardpoint.scene.teams import emblem

FEWEST_LINES = 7  # in a step
ABOUT_MOST_STEPS = 36
LARGE_BOARD = 1600  # in width
MARGINS = 300


@dataclass(frozen=True)
class Step:
    heading: str
    lines: list[Json]
    scene: Scene  # after them


class Gallery:
    """Each piece of art is written once, however many steps show it."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}

    def use(self, art: str) -> str:
        return f'<use href="#art-{self._ids.setdefault(art, str(len(self._ids)))}"/>'

    def markup(self) -> Markup:
        pieces = "".join(f'<g id="art-{number}">{art}</g>' for art, number in self._ids.items())
        return Markup(f'<svg class="gallery" aria-hidden="true"><defs>{pieces}</defs></svg>')


def play_again(matchup: Matchup, number: int, names: list[str]) -> Referee:
    """From its seed, with each seat called what the report calls whoever sits there."""
    setup = renamed(matchup.game, matchup.setups[number % len(matchup.setups)], names)
    return referee_of(replace(matchup, setups=(setup,)).fight(number, record=True)[0])


def replay(matchup: Matchup, number: int, referee: Referee, gallery: Gallery) -> Markup:
    """The finished battle, as a spectator would have seen it."""
    steps, name = list(_steps(referee)), f"battle-{number}"
    parts = []
    for at, step in enumerate(steps):
        position = f"Step {at + 1} of {len(steps)}"
        radio = {"type": "radio", "name": name, "id": f"{name}-{at}", "checked": "" if at == 0 else None}
        button = tag("input", **radio, title=step.heading, aria_label=position)
        back, on = (
            tag("label.go", words, for_=f"{name}-{to}") if 0 <= to < len(steps) else tag("span.go", words)
            for words, to in (("‹ Back", at - 1), ("Next ›", at + 1))
        )
        nav = tag("nav", back, tag("span", position), on)
        log = tag("div.told", nav, tag("h4", step.heading), tag("ul", *map(_line, step.lines)))
        tracks = tag("p.tracks", *map(_stat, step.scene.tracks))
        parts += [button, tag("div.step", tag("div", _board(step.scene, gallery), tracks), log)]
    record = b64encode(json.dumps(referee.record_json(), separators=(",", ":")).encode()).decode()
    file = f"{matchup.game}-{matchup.battle_seed(number)}.json"
    href = f"data:application/json;base64,{record}"
    link = tag("a.record", "Download the record", href=href, download=file)
    return joined([tag("div.replay", *parts), tag("p.keep", link)])


def _line(line: Json) -> Markup:
    working = "\n".join(line["working"]) or None
    return tag("li.starts" if line["heading"] else "li", line["text"], title=working)


def _steps(finished: Referee) -> Iterator[Step]:
    rules, record = finished.rules, finished.record
    assert record is not None
    game = find_game(rules.game)
    logs = [[told(rules, event) for event in seen_by(None, move.events)] for move in record.moves]
    enough = max(FEWEST_LINES, sum(map(len, logs)) // ABOUT_MOST_STEPS)
    heading, lines = "Setting up", []
    for at, referee in enumerate(follow(rules, record, 0)):
        lines += logs[at]
        if len(lines) >= enough or at == len(logs) - 1:
            if lines and lines[0]["heading"]:
                heading = lines.pop(0)["text"]
            yield Step(heading, lines, game.table.scene(referee.view(None), []))
            heading, lines = next((line["text"] for line in reversed(lines) if line["heading"]), heading), []


def _board(scene: Scene, gallery: Gallery) -> Markup:
    board = scene.board
    art = Markup("".join(placed(gallery.use(it.art), it.x, it.y, it.scale, it.angle) for it in board.pieces))
    return tag("svg.board", art, viewBox=_window(board), font_family=FONT, role="img", aria_label="The board")


def _window(board: Board) -> str:
    """The whole board, or if it is large, the part where the pieces are."""
    named = [piece for piece in board.pieces if piece.name]
    if board.width < LARGE_BOARD or not named:
        return f"0 0 {board.width:g} {board.height:g}"
    xs, ys = [piece.x for piece in named], [piece.y for piece in named]
    spread = max((max(xs) - min(xs) + MARGINS) / board.width, (max(ys) - min(ys) + MARGINS) / board.height)
    share = min(1.0, max(spread, LARGE_BOARD * 0.6 / board.width))
    width, height = board.width * share, board.height * share
    left = min(max(0.0, (min(xs) + max(xs) - width) / 2), board.width - width)
    top = min(max(0.0, (min(ys) + max(ys) - height) / 2), board.height - height)
    return f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}"


def _stat(stat: Stat) -> Markup:
    mark = "" if stat.team is None else tag("svg", Markup(emblem(stat.team, 10, 10, 10)), viewBox="0 0 20 20")
    return tag("span", mark, f"{stat.label} ", tag("b", stat.value))
