"""Orders that damage has overtaken: a slowed unit's path (4.0), and a driveless ship's last turn (4.6)."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import reading
from hardpoint.games.frozen_thunder.play.actions import Answer
from hardpoint.games.frozen_thunder.play.model.orders import FORWARD, HOLD, LEFT, RIGHT, Order, Plot, mark
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import BREACHED, CRIPPLED, LOW, NO_HELM, Unit
from hardpoint.games.frozen_thunder.play.movement.course import Course
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.games.frozen_thunder.play.movement.routes import explore, keeps_fighting, order_for
from hardpoint.games.frozen_thunder.play.question import FIRST_ASKED, Question
from hardpoint.games.frozen_thunder.play.turn import plotting
from hardpoint.geometry.hexes import DIRECTIONS

LAST_MOVES: Final = [[FORWARD], [LEFT, FORWARD], [RIGHT, FORWARD], [FORWARD, LEFT], [FORWARD, RIGHT]]


def before_moving(state: State) -> list[Question]:
    """What must be asked before the next phase's movement."""
    found: list[Question] = []
    for unit in state.units:
        if unit.slowed:
            unit.slowed = False
            if unit.in_action() and unit.order is not None and not unit.faults & (NO_HELM | BREACHED):
                found.append(Amend(unit.seat, unit.id))
        if state.phase == PHASES - 1 and unit.status is CRIPPLED and _coasts(unit):
            found.append(LastTurn(unit.seat, unit.id))
    return found


def _coasts(unit: Unit) -> bool:
    """With somebody still at the helm."""
    return unit.design.move_type.naval and unit.on_map() and unit.speed > 0 and unit.control > 0


class Amend(Question):
    """A path to each hex that the unit can still reach is listed. Any other plot may be written."""

    def is_secret(self) -> bool:
        return True

    def takes_unlisted(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        unit = state.units[self.unit]
        ends: dict[int, Course] = {}
        for course in explore(Course(state, unit, unit.speed), max(unit.height, LOW), after=state.phase):
            rival = ends.get(course.hex)
            simpler = rival is None or (course.risk, course.turns) < (rival.risk, rival.turns)
            if simpler and keeps_fighting(course):
                ends[course.hex] = course
        options: list[Action] = [Pass(f"{unit.name}: keep to its path")]
        options.extend([order_for(course, course.plot()) for course in ends.values()])
        return options

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        if data["type"] != "order":
            return None
        reading.only_keys(data, ["unit", "speed", "plot", "fire"])
        unit = state.units[self.unit]
        if data.get("unit") != unit.id or data.get("speed", unit.speed) != unit.speed:
            raise cite.COMBAT.refuse(f"Only {unit.name}'s path may be amended now, at speed {unit.speed}.")
        plot = plotting.read_plot(data.get("plot"))
        if plot.marks and plot.marks[0] >> 4 <= state.phase:
            raise cite.COMBAT.refuse(f"Phase {plot.marks[0] >> 4} is over, so its plot must be empty.")
        return plotting.checked(state, unit, unit.speed, plot, first=state.phase + 1)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        unit = state.units[self.unit]
        order = unit.order
        if isinstance(action, Order) and order is not None:
            unit.order = order.replotted(order.speed, action.plot)


class LastTurn(Question):
    """An answer's value is its place in LAST_MOVES."""

    def options(self, state: State, seat: int) -> list[Action]:
        unit = state.units[self.unit]
        ahead, left, right = (DIRECTIONS[(unit.facing + turn) % 6] for turn in (0, -1, 1))
        texts = [f"coast {ahead}", f"turn {left}, then coast", f"turn {right}, then coast"]
        texts += [f"coast, then turn {left}", f"coast, then turn {right}"]
        return [
            Answer(
                "coast",
                unit.id,
                place,
                f"{unit.name}: {texts[place]}",
                {"plot": _last_plot(place).written()[-1]},
            )
            for place in range(len(LAST_MOVES))
        ]

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        """It made the step that it had been ordered to."""
        return Pass() if edition < FIRST_ASKED else None

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        unit = state.units[self.unit]
        if isinstance(action, Answer):
            unit.order = Order(unit.id, unit.name, unit.speed, _last_plot(action.value), HOLD)


def _last_plot(place: int) -> Plot:
    return Plot([mark(PHASES, manoeuvre) for manoeuvre in LAST_MOVES[place]])
