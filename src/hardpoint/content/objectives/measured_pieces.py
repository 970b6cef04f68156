"""Objectives as they show on a measured table: its areas, and the way off it."""

from collections.abc import Sequence

from hardpoint.base.english import capitalised
from hardpoint.content.objectives.judging import holder
from hardpoint.content.objectives.measured import LEAVING_RULE, Stakes
from hardpoint.content.objectives.model import Survey
from hardpoint.scene.model import Piece
from hardpoint.scene.regions import Drawing

CENTRE_COUNTS = "A unit is in it if its centre is."
WAY_OUT = "A unit with a flag that an objective wants gone leaves the table if it ends a {} here."


def area_pieces(
    stakes: Stakes, progress: Sequence[int], survey: Survey, sides: Sequence[str], drawing: Drawing
) -> list[Piece]:
    """`sides` are the teams' names."""
    objectives, pieces = stakes.objectives, []
    way_out = [WAY_OUT.format(objectives.round_word)] if stakes.leavers(progress) else []
    if way_out and stakes.exit is None:
        table = stakes.table
        art = drawing.verge("Exit", table.width, table.height, table.is_round, stakes.verge)
        pieces.append(Piece("exit", art, name=LEAVING_RULE.name, notes=way_out))
    for number, (name, region) in enumerate(stakes.regions.items()):
        team, title = holder(objectives, survey, name), capitalised(name)
        notes = [
            *stakes.area_notes(progress, survey, name, sides),
            *way_out * (name == stakes.exit),
            CENTRE_COUNTS,
        ]
        art = drawing.region(title, region.shape, team, stakes.table.width, stakes.table.height)
        pieces.append(Piece(f"area-{number}", art, name=title, notes=notes if objectives else []))
    return pieces
