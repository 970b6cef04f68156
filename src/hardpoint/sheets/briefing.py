"""A scenario on paper. All sides read it, so it is made from what an onlooker sees at the start."""

from collections.abc import Iterator
from functools import partial

from hardpoint.base.english import listed
from hardpoint.engine.referee import Referee, start
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.printer import Brief, PrintJob
from hardpoint.plugin.request import Request
from hardpoint.scene.model import Panel, Piece, Scene
from hardpoint.scene.paper import flow
from hardpoint.scene.paper.board_ink import draw_board
from hardpoint.scene.paper.page import Page
from hardpoint.scene.paper.parts import head

KIND = "Briefing"
SEED = 1
MAP_SHARES = (0.45, 0.72)  # of the page's height: the map takes what the words leave, within these
MOST_NAMES = 40  # in one paragraph, which has to fit in a column
GAP = 5.0


def opening(game: AnyGame, job: PrintJob) -> Referee:
    request = Request(job.scenario, settings=job.settings, allow_paths=job.allow_paths)
    return start(game.prepare(request), SEED, recording=False)


def briefing_pages(game: AnyGame, referee: Referee, brief: Brief, job: PrintJob) -> Iterator[Page]:
    rules, scene = referee.rules, game.table.scene(referee.view(None), [])
    scenes = [game.table.scene(referee.view(seat), []) for seat in range(len(rules.names))]
    common = [line for line in scene.briefing if all(line in own.briefing for own in scenes)]
    told = [_summary(game, job, rules.title), *common, *brief.notes]
    other = game.table.scene(start(rules, SEED + 1, recording=False).view(None), [])
    told += ["This is one way in which the dice may set it up."] * (_ground(other) != _ground(scene))
    blocks: list[flow.Block] = [flow.Paragraph(text) for text in told if text]
    for team in dict.fromkeys(rules.teams):
        allies = [seat for seat, own in enumerate(rules.teams) if own == team]
        blocks.append(flow.Heading(listed([rules.names[seat] for seat in allies])))
        for seat in allies:
            blocks += _force(scene, rules.names[seat], brief, named=len(allies) > 1)
        own = scenes[allies[0]]
        if aims := [line for line in own.briefing if line not in common]:
            blocks += [flow.Paragraph("", "Objectives:"), *(flow.Paragraph(line, "•") for line in aims)]
        elif own.goal and (brief.open_goals or not game.has_secrets):
            blocks.append(flow.Paragraph(own.goal, "Goal:"))

    page = Page(job.paper, f"{KIND}: {rules.title}")
    room = head(page, rules.title, f"{game.name} · {KIND}")
    chart = brief.chart or (partial(draw_board, scene.board) if scene.board.pieces else None)
    if chart is not None:
        needed = (
            flow.height_of(flow.strips_of(blocks, room.columns(2, flow.GUTTER)[0].width, 9.5)) / 2 + 4 * GAP
        )
        least, most = (share * room.height for share in MAP_SHARES)
        used = chart(page, room.band(0, min(max(room.height - needed, least), most)))
        room = room.below(used.bottom + GAP - room.y)
    columns = room.columns(2, flow.GUTTER)
    strips = flow.largest_type(blocks, columns, 10.5, 8)
    left = flow.pour(page, flow.balanced(columns, strips, 20), strips)
    return flow.continued(page, left, rules.title, KIND, 2)


def _ground(scene: Scene) -> list[Piece]:
    return [piece for piece in scene.board.pieces if piece.team is None]


def _summary(game: AnyGame, job: PrintJob, title: str) -> str:
    content = game.catalogue.current()
    if job.scenario is None:  # the battle was set up elsewhere
        return ""
    if "scenario" in content.shelves:
        found = content.find_scenario(content.shelves["scenario"], job.scenario, job.allow_paths)
        return str(getattr(found.spec, "summary", ""))
    return next((listing.summary for listing in game.scenarios() if listing.name == title), "")


def _force(scene: Scene, name: str, brief: Brief, named: bool) -> Iterator[flow.Block]:
    panel = next((panel for panel in scene.panels if panel.title == name), Panel("", "", "other"))
    if about := [text.rstrip(".") + "." for text in (name * named, panel.subtitle, panel.footer) if text]:
        yield flow.Paragraph(" ".join(about))
    units = [card.name for row in panel.rows for card in row.cards if brief.lists_cards]
    for first in range(0, len(units), MOST_NAMES):
        yield flow.Paragraph(", ".join(units[first : first + MOST_NAMES]), "" if first else "Force:")
