"""The whole scene for one view."""

from dataclasses import replace

from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play import briefing, junk_yard, movement
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.scene.board import board
from hardpoint.games.battlechrome.scene.choices import choices
from hardpoint.games.battlechrome.scene.layout import Layout
from hardpoint.games.battlechrome.scene.lessons import lesson
from hardpoint.games.battlechrome.scene.panels import Panels, tracks
from hardpoint.games.battlechrome.scene.previews import line_of_fire
from hardpoint.scene.model import Piece, Scene

CHORES: dict[type, str] = {
    movement.PlaceOnline: "Pick for me",
    briefing.ChooseTerrain: "Lay them for me",
    junk_yard.ChooseFrame: "Build it for me",
    junk_yard.ChooseSystem: "Build it for me",
}


def scene(view: View, options: list[Action]) -> Scene:
    table = view.table
    crowded = Layout(table.mission).cropped or len(table.frames) > 4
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
        lesson=None if asked is None else lesson(asked),
    )
