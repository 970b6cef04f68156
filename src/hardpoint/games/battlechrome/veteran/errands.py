"""What a scenario's own objectives ask of one Frame."""

from typing import Final

from hardpoint.content.objectives.aims import A_WIN, Aim, Task, aims_of, errands
from hardpoint.content.objectives.stakes import tests_in
from hardpoint.games.battlechrome.play.model.survey import fates
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.movement import escape_distance
from hardpoint.games.battlechrome.play.victory import after_escape

MOST_PULL: Final = 4.0  # for each card that lies between a Frame and its area, in System cards
TARGET: Final = 2.0  # the weight of fire on a Frame that an objective wants destroyed
PROTECTED: Final = 1.5


class Errand:
    """With no objectives, it asks nothing."""

    def __init__(self) -> None:
        self.leaves = False
        self.places: list[int] = []
        self.pull = 0.0
        self.avoided: list[tuple[int, float]] = []
        self.targets: list[int] = []
        self.spared: list[int] = []
        self.caution = 1.0
        self.wants_points = False
        self.has_hope = False  # of an objective, and so a reason to stay

    def worth_of(self, table: Table, place: int) -> float:
        """Of standing there."""
        worth = -self.pull * min([table.range(place, goal) for goal in self.places]) if self.places else 0.0
        for avoided, cost in self.avoided:
            if avoided == place:
                worth -= cost
        return worth

    def weight(self, foe: Frame) -> float:
        """Of fire on it."""
        return 0.0 if foe.seat in self.spared else TARGET if foe.seat in self.targets else 1.0


NO_ERRAND: Final = Errand()


def errand_of(table: Table, frame: Frame) -> Errand:
    if not table.mission.has_objectives:
        return NO_ERRAND
    objectives, errand = table.mission.objectives, Errand()
    aims = aims_of(objectives, table.progress, fates(table), frame.side)
    sent = errands(aims, lambda seat, aim: _distance(table, table.frames[seat], aim)).get(frame.seat)
    if sent is not None:
        errand.leaves = sent.task is Task.LEAVE
        errand.places, errand.pull = [] if errand.leaves else table.area(sent.area), _pull(sent)
    for aim in aims:
        if aim.task is Task.AVOID and frame.seat in aim.units:
            errand.avoided += [(place, _pull(aim)) for place in table.area(aim.area)]
        elif aim.task is Task.PROTECT and frame.seat in aim.units:
            errand.caution = PROTECTED
        elif aim.task is Task.DESTROY:
            errand.targets += aim.units
        elif aim.task is Task.SPARE and (aim.worth >= A_WIN or len(aim.units) < len(table.foes_of(frame))):
            errand.spared += [seat for seat in aim.units if seat not in errand.targets]
    own = [it for it in objectives.pending(table.progress) if it.team == frame.side]
    errand.wants_points = any(test.test == "score" for it in own for test in tests_in(it.when))
    errand.has_hope = any(it.wins or it.points > 0 or bool(it.arrivals) for it in own)
    return errand


def _pull(aim: Aim) -> float:
    return min(MOST_PULL, 0.8 + 0.1 * aim.worth)


def _distance(table: Table, frame: Frame, aim: Aim) -> float | None:
    """A side's last Frame leaves only to win."""
    if aim.task is not Task.LEAVE:
        return float(min([table.range(frame.place, place) for place in table.area(aim.area)]))
    if not frame.placed:
        return None
    after, result = after_escape(table, frame)
    if result is None:
        safe = any(other.active and other.side == frame.side for other in after.frames)
    else:
        safe = frame.seat in result.winners
    return float(escape_distance(table, frame, frame.place)) if safe else None
