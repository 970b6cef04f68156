"""Counters for those who have no miniatures. Each points the way that its unit faces."""

from collections.abc import Iterator, Sequence
from functools import partial

from hardpoint.games.frozen_thunder.art.looks import figure
from hardpoint.games.frozen_thunder.tools.sheets.forces import Force, Member
from hardpoint.scene.paper.cutting import COUNTER, counter_outline, cut_outs
from hardpoint.scene.paper.greys import greyed
from hardpoint.scene.paper.lettering import width_of
from hardpoint.scene.paper.page import BLACK, Box, Page, Paper, polyline

NAME_SIZE = 6


def _counter(member: Member, side: int, page: Page, box: Box) -> None:
    room = counter_outline(page, box, side)
    page.fit(str(member.number), room.band(0, 3).part(0.3, 5), 7.5, bold=True)
    if not member.design.move_type.foot:
        x, y = room.centre[0], room.y
        page.path(polyline([(x - 1.6, y + 1.8), (x, y), (x + 1.6, y + 1.8)]) + "Z", None, fill=BLACK)
    if width_of(member.name, NAME_SIZE, bold=True) * 0.8 > room.width:
        page.fit(member.name, room.below(3.2), NAME_SIZE + 1, "middle", bold=True)
        return
    machine = figure(member.design)
    reach = machine.radius * 1.1
    art = greyed(machine.hull + machine.turret, accent="#d8d8d8")
    page.picture(art, Box(-reach, -reach, 2 * reach, 2 * reach), room.band(2, 11.2))
    page.fit(member.name, room.below(13.2), NAME_SIZE, "middle", bold=True)


def counter_pages(paper: Paper, forces: Sequence[Force]) -> Iterator[Page]:
    faces = (partial(_counter, member, side) for side, force in enumerate(forces) for member in force.members)
    return cut_outs(faces, COUNTER, paper, "Counters")
