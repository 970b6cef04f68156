"""The whole scene for one view, and the game's table as the server asks for it."""

from dataclasses import replace

from hardpoint.content.sources import Source
from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.play import briefing, junk_yard, movement
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.scene.board import Layout, board
from hardpoint.games.battlechrome.scene.choices import choices, forms
from hardpoint.games.battlechrome.scene.deputy import DEPUTY
from hardpoint.games.battlechrome.scene.effects import effects
from hardpoint.games.battlechrome.scene.figures import cover, portrait
from hardpoint.games.battlechrome.scene.panels import Panels, tracks
from hardpoint.games.battlechrome.scene.previews import line_of_fire, preview
from hardpoint.games.battlechrome.words.glossary import GLOSSARY
from hardpoint.games.battlechrome.words.goals import briefing as briefing_lines
from hardpoint.games.battlechrome.words.goals import goal
from hardpoint.games.battlechrome.words.labels import label
from hardpoint.games.battlechrome.words.lessons import lesson
from hardpoint.games.battlechrome.words.primer import PRIMER
from hardpoint.plugin.table import StandingOrder, Table
from hardpoint.scene.model import Piece, Scene

PAUSE_TELLS = "Others can tell from the pause whether"
CHORES: dict[type, str] = {
    movement.PlaceOnline: "Pick for me",
    briefing.ChooseTerrain: "Lay them for me",
    junk_yard.ChooseFrame: "Build it for me",
    junk_yard.ChooseSystem: "Build it for me",
}


def scene(view: View, options: list[Action]) -> Scene:
    table = view.table
    room = 3 if table.mission.service else 4  # a campaign's pilots and edges make the panels taller
    crowded = Layout(table.mission).cropped or len(table.frames) > room
    panels, arena = Panels(view, beside_map=crowded), board(view)
    if table.attack is not None and view.decision is not None:
        arena = replace(arena, pieces=[*arena.pieces, Piece("attack", line_of_fire(table, table.attack))])
    asked = view.decision if options else None
    return Scene(
        arena,
        panels.panels,
        tracks(view),
        choices(view, options, panels),
        layout="map" if crowded else "cards",
        chore=CHORES.get(type(asked), ""),
        lesson=None if asked is None else lesson(view, options),
        forms=forms(view),
        goal=goal(view),
        briefing=briefing_lines(view),
    )


def _portrait(force: Source, team: int) -> str:
    return portrait(catalogue().design(force, allow_paths=False), team)


TABLE = Table[View](
    scene=scene,
    label=label,
    preview=preview,
    effects=effects,
    standing_orders=(
        StandingOrder("answer", "Ask when I hold an answer", f"{PAUSE_TELLS} you hold something to play."),
        StandingOrder("always", "Always ask"),
        StandingOrder("never", "Never ask", f"{PAUSE_TELLS} you have an attack to make."),
    ),
    deputy=DEPUTY,
    portrait=_portrait,
    cover=cover,
    primer=list(PRIMER.items()),
    glossary=GLOSSARY,
    after_lesson=("mission", "An even duel of ten Systems a side, with too little Control to use them all."),
)
