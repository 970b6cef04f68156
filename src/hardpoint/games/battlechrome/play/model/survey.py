"""The table as objectives see it: areas are Terrain cards, and each unit is a seat's Frame."""

from typing import Final

from hardpoint.content.objectives.model import Fate, Survey
from hardpoint.games.battlechrome.play.model.table import Status, Table

FATES: Final = {
    Status.ACTIVE: Fate.PRESENT,
    Status.WAITING: Fate.WAITING,
    Status.ESCAPED: Fate.GONE,
    Status.DESTROYED: Fate.LOST,
}


def fates(table: Table) -> list[Fate]:
    return [FATES[frame.status] for frame in table.frames]


def survey(table: Table, ended: int, scores: list[int]) -> Survey:
    """`ended` is the last turn played out. A side is judged for the last time in the turn that it goes."""
    inside: dict[str, list[int]] = {}
    for name in table.mission.areas:
        places = table.area(name)
        inside[name] = [frame.seat for frame in table.frames if frame.placed and frame.place in places]
    fighting = [it.side for it in table.frames if it.seat in table.sequence or it.status is Status.WAITING]
    out = [side for side in range(table.mission.sides) if side not in fighting]
    return Survey(ended, fates(table), inside, scores, out=out)
