"""The table as numbers, for reinforcement learning."""

import math
from array import array
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.ai.objectives import MOST_SHOWN, OBJECTIVE_COLUMNS, write_objectives
from hardpoint.ai.observation import Observation, columns, each, turn_order
from hardpoint.ai.rows import Row, Rows
from hardpoint.content.objectives.stakes import tests_in
from hardpoint.engine.actions import Action, Described, Pass
from hardpoint.games.frame_zero.play import actions
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, frame_gap, in_range, station_gap
from hardpoint.games.frame_zero.play.model.field import Side
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, Stage, State, View
from hardpoint.games.frame_zero.play.model.systems import BANDS, SYSTEM_NAMES, USES, Colour, Die, Loadout
from hardpoint.games.frame_zero.play.model.terms import MOST_FRAMES, MOST_PLAYERS, Terms
from hardpoint.games.frame_zero.play.order import GoOrWait
from hardpoint.games.frame_zero.play.terrain import ChooseBricks
from hardpoint.games.frame_zero.play.turn import TurnStep
from hardpoint.games.frame_zero.veteran.board import (
    BOARD_COLUMNS,
    BOARD_ROWS,
    NAMED_BY,
    UNITS,
    Board,
    put_place,
)
from hardpoint.geometry.plane import Point

UNIT_ROWS: Final = MOST_FRAMES * MOST_PLAYERS
ON_UNIT: Final = each("on unit", range(UNIT_ROWS))
COMPANIES: Final = each("company", range(MOST_PLAYERS))


@mypyc_attr(acyclic=True)
class Shown:
    """A frame's row as it was last written, and all that went into it."""

    def __init__(self, frame: Frame, row: Row) -> None:
        self._loadout = frame.loadout
        self._shape = frame.shape
        self._condition = _condition(frame)
        self.cells: array[float] = row.saved()

    def holds(self, frame: Frame) -> bool:
        same = frame.loadout is self._loadout and frame.shape is self._shape
        return same and _condition(frame) == self._condition


def _condition(frame: Frame) -> int:
    """Its small numbers, as the digits of one."""
    flags = int(frame.active) + 2 * int(frame.acted) + 4 * int(frame.gone)
    defense = 0 if frame.defense is None else frame.defense + 1
    return flags + 16 * (defense + 16 * (frame.spot + 16 * (frame.whites + 16 * frame.rockets)))


class FrameZeroObservation(Observation[View]):
    def __init__(self, terms: Terms) -> None:
        self.decisions = columns(
            "BreakTie, PickPartner, Place, Offer, GoOrWait, Designate, SetDefense, MoveOrAttack, ChooseSpot, "
            "OfferSpot, ChooseCover, ChooseLoss, OfferClock, ChooseBricks"
        )
        self.action_types = columns(
            "pass, add-frame, remove-frame, defer, place-frame, place-station, activate, declare, jettison, "
            "assign, defend, move, stay, attack, abort, spot, use-spot, take-cover, lose, give-ground, "
            "run-clock, remove-bricks"
        )
        self.unit_columns = [
            *columns("active, waiting, gone, enemy, in question, targeted, x, y, whites, rockets, acted"),
            *columns("defense, spot"),
            *each("system", SYSTEM_NAMES),
            *each("best die for", USES),
            *NAMED_BY,
        ]
        self.unit_rows = UNIT_ROWS
        self.situation_columns = [
            *columns("round, clock, fighting, defender, ruler, size, round table, climbing, initiative"),
            *[name for company in COMPANIES for name in each(company, columns("score, per asset, order"))],
            *OBJECTIVE_COLUMNS,
        ]
        self.board_shape = (BOARD_ROWS,)
        self.board_columns = BOARD_COLUMNS
        self.option_columns = [
            *columns("x, y, to enemy, to own station, to other station, at own station, at other station"),
            *columns("covered from, in range, die, rockets, gap, defense, spot, hits left, number, at cover"),
            *each("colour", Colour),
            *each("range", BANDS),
            *each("side", Side),
            *each("system", [*SYSTEM_NAMES, "white"]),
            *ON_UNIT,
        ]
        self._board = Board(terms)
        self._shown: dict[int, Shown] = {}
        self._named = _named_units(terms)

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        state, asked = view.state, _in_question(view)
        _situation(situation, state, seat)
        for frame in state.frames:
            row = units.row(_row_of(state, seat, frame))
            shown = self._shown.get(frame.index)
            if shown is not None and shown.holds(frame):
                row.restore(shown.cells)
            else:
                _frame(row, frame, self._named)
                self._shown[frame.index] = Shown(frame, row)
            row.mark("enemy", frame.seat != seat)
            row.mark("in question", frame is asked)
            if (turn := frame.turn) is not None:
                best = row.under("best die for")
                for use in USES:
                    best.put(use, turn.best(use) / 6.0 if turn.is_open(use) else 0.0)
        for frame in state.frames:
            aim = None if frame.turn is None else frame.turn.aim
            if aim is not None and not aim.at_cover:
                units.row(_row_of(state, seat, state.frames[aim.target])).mark("targeted")

    def write_board(self, view: View, seat: int, board: Rows) -> None:
        self._board.write(view.state, seat, board)

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        state, own = view.state, _in_question(view)
        for number, action in enumerate(options):
            row = rows.row(number)
            if (index := _option(row, view, seat, own, action)) is not None:
                frame = state.frames[index]
                row.mark(ON_UNIT[_row_of(state, seat, frame)])
                row.put("gap", 0.0 if own is None else frame_gap(own.at, frame.at) / UNITS)
                _state_of(row, frame)
                row.put("hits left", frame.hits_left() / 6.0)

    def type_of(self, action: Action) -> str:
        if isinstance(action, actions.Move):
            return "move"
        if isinstance(action, actions.Declare):
            return "declare"
        if isinstance(action, actions.Deploy):
            return "place-station" if action.frame is None else "place-frame"
        if isinstance(action, actions.Defend):
            return "defend"
        if isinstance(action, actions.Numbered):
            return action.kind
        if isinstance(action, actions.Discard):
            return action.kind
        if isinstance(action, actions.RemoveBricks):
            return "remove-bricks"
        if isinstance(action, Described):
            return action.kind
        return "pass" if isinstance(action, Pass) else super().type_of(action)


def _named_units(terms: Terms) -> list[list[int]]:
    """For each objective that is shown, the frames that it names."""
    return [
        [*objective.arrivals, *[unit for test in tests_in(objective.when) for unit in test.units]]
        for objective in terms.stakes.objectives.listed[:MOST_SHOWN]
    ]


def _row_of(state: State, seat: int, frame: Frame) -> int:
    """Each company has a block of rows, and a company's frames follow one another in the state."""
    number = 0
    while number < frame.index and state.frames[frame.index - number - 1].seat == frame.seat:
        number += 1
    return MOST_FRAMES * turn_order(seat, frame.seat, state.terms.players) + min(number, MOST_FRAMES - 1)


def _in_question(view: View) -> Frame | None:
    decision, frames = view.decision, view.state.frames
    if isinstance(decision, TurnStep):
        return frames[decision.frame]
    if isinstance(decision, ChooseLoss):
        return frames[decision.frame]
    return frames[decision.frame] if isinstance(decision, GoOrWait) else None


def _situation(row: Row, state: State, seat: int) -> None:
    players = state.terms.players
    row.put("round", state.round / 10.0)
    row.put("clock", state.clock / 10.0)
    row.put("ruler", state.field.ruler / UNITS)
    row.put("size", state.field.size / UNITS)
    row.mark("round table", state.field.is_round)
    row.mark("climbing", state.terms.climbing)
    row.mark("initiative", state.terms.initiative)
    row.mark("fighting", state.stage is Stage.BATTLE)
    row.mark("defender", state.defender == seat)
    for order, other in enumerate(state.order):
        company = row.under(COMPANIES[turn_order(seat, other, players)])
        company.put("score", state.scores[other] / 30.0)
        company.put("per asset", state.per_asset[other] / 5.0)
        company.put("order", order / players)
    if state.progress:
        write_objectives(row, state.terms.stakes.objectives, state.progress, seat)


def _state_of(row: Row, frame: Frame) -> None:
    row.put("defense", (-1 if frame.defense is None else frame.defense) / 6.0)
    row.put("spot", frame.spot / 6.0)


def _systems(row: Row, loadout: Loadout) -> None:
    counts = row.under("system")
    for system in loadout.kinds:
        counts.put(system, float(loadout.count(system)))


def _frame(row: Row, frame: Frame, named: list[list[int]]) -> None:
    _systems(row, frame.loadout)
    _state_of(row, frame)
    if frame.active:
        row.mark("active")
        put_place(row, frame.at)
    row.mark("waiting", not frame.placed)
    row.mark("gone", frame.gone)
    row.put("whites", frame.whites / 2.0)
    row.put("rockets", float(frame.rockets))
    row.mark("acted", frame.acted)
    for at, units in enumerate(named):
        row.mark(NAMED_BY[at], frame.index in units)


def _option(row: Row, view: View, seat: int, own: Frame | None, action: Action) -> int | None:
    """Returns the index of the frame that it is done to, if there is one."""
    state, decision = view.state, view.decision
    if isinstance(action, actions.Move):
        _die(row, action.die)
        _place(row, state, seat, own, action.goal)
    elif isinstance(action, actions.Declare):
        aim = action.aim
        if aim is not None and own is not None:
            _aim(row, state, own, aim)
        return None if aim is None or aim.at_cover else aim.target
    elif isinstance(action, actions.Deploy):
        _place(row, state, seat, None, action.at)
        return action.frame
    elif isinstance(action, actions.Numbered):
        if action.key == "frame":
            return action.number
        row.put("number", (action.number + 1) / 10.0)
    elif isinstance(action, (actions.Defend, actions.Strike)):
        _die(row, action.die)
    elif isinstance(action, actions.Spot):
        _die(row, action.die)
        return action.target
    elif isinstance(action, actions.GiveGround):
        _place(row, state, seat, own, action.to)
    elif isinstance(action, actions.RemoveBricks) and isinstance(decision, ChooseBricks):
        put_place(row, action.piece.at)
        row.under("side").mark(action.side)
        row.put("hits left", (decision.hits_needed(state, action) or 0) / 6.0)
    elif isinstance(action, actions.Plain) and action.kind == "stay" and own is not None:
        _place(row, state, seat, own, own.at)
    elif isinstance(action, actions.Discard):
        row.under("system").mark("white" if action.system is None else action.system)
    elif isinstance(action, actions.AddFrame):
        _systems(row, action.design.loadout)
        row.put("rockets", float(action.design.rockets))
    return None


def _die(row: Row, die: Die | None) -> None:
    if die is not None:
        row.put("die", die.value / 6.0)
        row.under("colour").mark(die.colour)


def _aim(row: Row, state: State, own: Frame, aim: Aim) -> None:
    row.under("range").mark(aim.band)
    row.put("rockets", float(aim.rockets))
    row.mark("in range", in_range(state, aim, own.at))
    if aim.at_cover:
        row.mark("at cover")
        put_place(row, state.field.pieces[aim.target].shape.centre)


def _place(row: Row, state: State, seat: int, own: Frame | None, at: Point) -> None:
    footing, least, covered = Footing(state, at, own), math.inf, 0.0
    for other in state.frames:
        if other.active and other.seat != seat:
            least = min(least, frame_gap(at, other.at))
            covered += 0.25 if footing.is_covered(other.at, other) else 0.0
    put_place(row, at)
    row.put("to enemy", _scaled(least))
    row.put("covered from", covered)
    _stations(row, state, seat, at, ours=True)
    _stations(row, state, seat, at, ours=False)
    if own is not None and own.turn is not None and own.turn.aim is not None:
        row.mark("in range", in_range(state, own.turn.aim, at))


def _stations(row: Row, state: State, seat: int, at: Point, *, ours: bool) -> None:
    least, close = math.inf, 0.0
    for station in state.stations:
        if (station.owner is not None and station.owner == seat) == ours:
            gap = station_gap(station, at)
            least = min(least, gap)
            close += 1.0 if gap <= CLOSE else 0.0
    row.put("to own station" if ours else "to other station", _scaled(least))
    row.put("at own station" if ours else "at other station", close)


def _scaled(gap: float) -> float:
    """0 if there is nothing to measure to."""
    return 0.0 if gap == math.inf else gap / UNITS
