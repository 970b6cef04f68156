"""The table as numbers, for reinforcement learning."""

import math
from typing import Final

from hardpoint.ai.observation import Observation, columns, each, turn_order
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import actions
from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, frame_gap, in_range, station_gap
from hardpoint.games.frame_zero.play.model.copies import copy_state
from hardpoint.games.frame_zero.play.model.field import Side
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, Stage, State, View
from hardpoint.games.frame_zero.play.model.systems import BANDS, SYSTEM_NAMES, USES, Colour, Die, Loadout
from hardpoint.games.frame_zero.play.model.terms import Terms
from hardpoint.games.frame_zero.play.terrain import ChooseBricks
from hardpoint.geometry.plane import Point

UNITS: Final = 24  # of the table, to a unit of distance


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
        self.unit_columns = (
            *columns("active, enemy, in question, targeted, x, y, whites, rockets, acted, defense, spot"),
            *each("system", SYSTEM_NAMES),
            *each("best die for", USES),
        )
        self._company = max(terms.most, *map(len, terms.companies)) + 1  # a tie may add a frame
        self.unit_rows = self._company * terms.players
        self.situation_columns = columns("round, clock, fighting, defender, ruler")
        for seat in range(terms.players):
            self.situation_columns += each(f"company {seat}", columns("score, per asset, order"))
        for number in range(terms.stations * terms.players):
            self.situation_columns += each(f"station {number}", columns("x, y, ours, theirs"))
        self.option_columns = [
            *columns("x, y, to enemy, to own station, to other station, at own station, at other station"),
            *columns("covered from, in range, die, rockets, gap, defense, spot, hits left, number, at cover"),
            *each("colour", Colour),
            *each("range", BANDS),
            *each("system", [*SYSTEM_NAMES, "white"]),
            *each("on unit", range(self.unit_rows)),
        ]

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        state, asked = view.state, _in_question(view)
        _situation(situation, state, seat)
        numbers = self._rows_of(state, seat)
        shown = {numbers[at]: frame for at, frame in enumerate(state.frames)}
        aims = [frame.turn.aim for frame in state.frames if frame.turn is not None]
        targets = [aim.target for aim in aims if aim is not None and not aim.at_cover]
        for number, frame in shown.items():
            row = units.row(number)
            _frame(row, frame)
            row.mark("enemy", frame.seat != seat)
            row.mark("in question", frame is asked)
            row.mark("targeted", frame.index in targets)

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        state, own, numbers = view.state, _in_question(view), self._rows_of(view.state, seat)
        for number, action in enumerate(options):
            row = rows.row(number)
            if (index := _option(row, view, seat, own, action)) is not None:
                frame = state.frames[index]
                row.under("on unit").mark(numbers[index])
                row.put("gap", 0.0 if own is None else frame_gap(own.at, frame.at) / UNITS)
                row.put("defense", _defense(frame))
                row.put("spot", frame.spot / 6)
                row.put("hits left", frame.hits_left() / 6)

    def type_of(self, action: Action) -> str:
        if isinstance(action, actions.Declare):
            return "declare"
        return "move" if isinstance(action, actions.Move) else super().type_of(action)

    def _rows_of(self, state: State, seat: int) -> list[int]:
        """Each frame's row. Any that a company has no rows for share its last."""
        players = state.terms.players
        counts, rows = [0] * players, []
        for frame in state.frames:
            first = self._company * turn_order(seat, frame.seat, players)
            rows.append(first + min(counts[frame.seat], self._company - 1))
            counts[frame.seat] += 1
        return rows


def _in_question(view: View) -> Frame | None:
    index: int | None = getattr(view.decision, "frame", None)
    return None if index is None else view.state.frames[index]


def _situation(row: Row, state: State, seat: int) -> None:
    players = state.terms.players
    row.put("round", state.round / 10)
    row.put("clock", state.clock / 10)
    row.put("ruler", state.field.ruler / UNITS)
    row.mark("fighting", state.stage is Stage.BATTLE)
    row.mark("defender", state.defender == seat)
    companies, stations = row.under("company"), row.under("station")
    for order, other in enumerate(state.order):
        company = companies.under(turn_order(seat, other, players))
        company.put("score", state.scores[other] / 30)
        company.put("per asset", state.per_asset[other] / 5)
        company.put("order", order / players)
    for station in state.stations:
        held = stations.under(station.index)
        _spot(held, station.at)
        if station.owner is not None:
            held.mark("ours" if station.owner == seat else "theirs")


def _spot(row: Row, at: Point) -> None:
    row.put("x", at[0] / UNITS)
    row.put("y", at[1] / UNITS)


def _defense(frame: Frame) -> float:
    return (-1 if frame.defense is None else frame.defense) / 6


def _systems(row: Row, loadout: Loadout) -> None:
    counts = row.under("system")
    for system in loadout.systems:
        counts.count(system)


def _frame(row: Row, frame: Frame) -> None:
    _systems(row, frame.loadout)
    if frame.active:
        row.mark("active")
        _spot(row, frame.at)
    row.put("whites", frame.whites / 2)
    row.put("rockets", frame.rockets)
    row.mark("acted", frame.acted)
    row.put("defense", _defense(frame))
    row.put("spot", frame.spot / 6)
    if (turn := frame.turn) is not None:
        best = row.under("best die for")
        for use in USES:
            if turn.is_open(use):
                best.put(use, turn.best(use) / 6)


def _option(row: Row, view: View, seat: int, own: Frame | None, action: Action) -> int | None:
    """Returns the index of the frame that it is done to, if there is one."""
    state, decision = view.state, view.decision
    if isinstance(action, actions.Move):
        _die(row, action.die)
        _place(row, state, seat, own, action.path[-1])
    elif isinstance(action, actions.GiveGround):
        _place(row, state, seat, own, action.to)
    elif isinstance(action, actions.RemoveBricks) and isinstance(decision, ChooseBricks):
        _spot(row, copy_state(state).take_bricks(action.piece.index, action.side).at)
        row.mark("at cover", action.side is Side.TOP)
        row.put("hits left", (decision.hits_needed(state, action) or 0) / 6)
    elif isinstance(action, actions.Deploy):
        _place(row, state, seat, None, action.at)
        return action.frame
    elif isinstance(action, actions.Plain) and action.kind == "stay" and own is not None:
        _place(row, state, seat, own, own.at)
    elif isinstance(action, actions.Declare) and action.aim is not None:
        if own is not None:
            _aim(row, state, own, action.aim)
        return None if action.aim.at_cover else action.aim.target
    elif isinstance(action, actions.Spot):
        _die(row, action.die)
        return action.target
    elif isinstance(action, (actions.Defend, actions.Strike)):
        _die(row, action.die)
    elif isinstance(action, actions.Discard):
        row.under("system").mark("white" if action.system is None else action.system)
    elif isinstance(action, actions.AddFrame):
        _systems(row, action.design.loadout)
        row.put("rockets", action.design.rockets)
    elif isinstance(action, actions.Numbered):
        if action.key == "frame":
            return action.number
        row.put("number", (action.number + 1) / 10)
    return None


def _die(row: Row, die: Die | None) -> None:
    if die is not None:
        row.put("die", die.value / 6)
        row.under("colour").mark(die.colour)


def _aim(row: Row, state: State, own: Frame, aim: Aim) -> None:
    row.under("range").mark(aim.band)
    row.put("rockets", aim.rockets)
    row.mark("in range", in_range(state, aim, own.at))
    if aim.at_cover:
        row.mark("at cover")
        _spot(row, state.field.pieces[aim.target].shape.centre)


def _place(row: Row, state: State, seat: int, own: Frame | None, at: Point) -> None:
    footing, least, covered = Footing(state, at, own), math.inf, 0
    for enemy in state.enemies(seat):
        least = min(least, frame_gap(at, enemy.at))
        if footing.cover_from(enemy.at, enemy):
            covered += 1
    _spot(row, at)
    row.put("to enemy", _scaled(least))
    row.put("covered from", covered / 4)
    _stations(row, state, seat, at, ours=True)
    _stations(row, state, seat, at, ours=False)
    if own is not None and own.turn is not None and own.turn.aim is not None:
        row.mark("in range", in_range(state, own.turn.aim, at))


def _stations(row: Row, state: State, seat: int, at: Point, *, ours: bool) -> None:
    least, close = math.inf, 0
    for station in state.stations:
        if (station.owner == seat) == ours:
            gap = station_gap(station, at)
            least = min(least, gap)
            close += 1 if gap <= CLOSE else 0
    row.put("to own station" if ours else "to other station", _scaled(least))
    row.put("at own station" if ours else "at other station", close)


def _scaled(gap: float) -> float:
    """0 if there is nothing to measure to."""
    return 0.0 if gap == math.inf else gap / UNITS
