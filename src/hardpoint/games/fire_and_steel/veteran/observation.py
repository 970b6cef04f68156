"""The battle as numbers, for reinforcement learning."""

from __future__ import annotations

from array import array
from typing import Final

from hardpoint.ai.objectives import OBJECTIVE_COLUMNS, write_objectives
from hardpoint.ai.observation import Observation, columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import actions, fire, routes
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPONS, MoveType, Weapon
from hardpoint.games.fire_and_steel.play.model.scenario import Piece, Scenario
from hardpoint.games.fire_and_steel.play.model.state import (
    BOOKKEEPING,
    DELIVERED,
    IN_PLAY,
    WAITING,
    State,
    Unit,
    View,
)
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.games.fire_and_steel.play.turn import ChooseMoveType
from hardpoint.games.fire_and_steel.play.victory import convoy_count
from hardpoint.games.fire_and_steel.veteran.board import BOARD_COLUMNS, COLUMNS, NAMED_COLUMNS, ROWS, Chart
from hardpoint.games.fire_and_steel.veteran.estimates import duel
from hardpoint.games.fire_and_steel.veteran.manoeuvre import Options
from hardpoint.games.fire_and_steel.veteran.weighing import foes_of
from hardpoint.geometry.hexes import column_of, distance, row_of

HEXES: Final = 20.0  # to a unit of distance
SIDE_ROWS: Final = 30  # for each side's units. Any more are left out
MOST_FLAGS: Final = 8  # in the situation. The board shows them all
AIMS: Final = columns("points needed, captures, trucks owed, holds out, attacker")


class Run:
    """The rows of one unit's moves, which are offered again and again while the enemy stands still."""

    def __init__(self, moves: list[Action], facts: list[object], rows: array[float]) -> None:
        self.moves: Final = moves
        self.facts: Final = facts  # all else that the rows follow from
        self.rows: Final = rows


class FireAndSteelObservation(Observation[View]):
    def __init__(self, scenario: Scenario) -> None:
        self.slots = 768
        self.decisions = columns(
            "ChooseOrder, ChooseMoveType, Movement, Opportunity, ChooseTarget, RedNumber, ChooseTransform"
        )
        self.action_types = columns(
            "pass, order, move-type, move, board, leave, fire, powerjump, kata, opportunity, let-pass, red, "
            "transform"
        )
        self.situation_columns = [
            *columns(
                "turn, turns left, bookkeeping, initiative, moves first, points, enemy points, flag points"
            ),
            *each("own", AIMS),
            *each("enemy", AIMS),
            *[
                name
                for at in range(MOST_FLAGS)
                for name in each(f"flag {at}", columns("exists, x, y, ours, theirs"))
            ],
            *OBJECTIVE_COLUMNS,
        ]
        self.unit_rows = 2 * SIDE_ROWS
        self.unit_columns = [
            *columns(
                "in play, x, y, shelter, cost, battleframe, convoy, truck, riding, able, steps left, webbed"
            ),
            *columns("speed, speed left, silhouette, armor, moved, done, reacted, hits, flipped"),
            *columns("exists, enemy, in question, waiting, delivered"),
            *WEAPONS,
            *each("red", WEAPONS),
            *each("fired", WEAPONS),
            *each("moves as", MoveType),
            *NAMED_COLUMNS,
        ]
        self.board_shape = (ROWS, COLUMNS)
        self.board_columns = BOARD_COLUMNS
        self.option_columns = [
            *columns("x, y, shelter, speed spent, to objective, to enemy, fire from there, fire drawn there"),
            *columns("by unit, on unit, harm, range, yes"),
            *WEAPONS,
            *each("moves as", MoveType),
        ]
        self._charts: Final = [Chart(scenario, seat) for seat in range(2)]
        self._runs: Final[list[Run | None]] = [None] * len(scenario.pieces)

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        state, decision, naming = view.state, view.decision, self._charts[seat].naming
        _situation(situation, state, seat)
        asked = decision.mover if isinstance(decision, Opportunity) else state.moving
        asked = decision.unit if isinstance(decision, ChooseMoveType) else asked
        asked = decision.hit.target if isinstance(decision, RedNumber) else asked
        for unit in state.units:
            number = _number_of(state, unit.piece)
            if number >= SIDE_ROWS:
                continue
            row = units.row(number if unit.seat == seat else SIDE_ROWS + number)
            row.mark("exists")
            row.mark("enemy", unit.seat != seat)
            row.mark("in question", asked is not None and unit.piece.index == asked)
            row.mark("waiting", unit.status is WAITING)
            row.mark("delivered", unit.status is DELIVERED)
            for objective in naming[unit.piece.index]:
                row.mark(NAMED_COLUMNS[objective])
            if unit.status is IN_PLAY:
                _unit(row, state, unit)

    def write_board(self, view: View, seat: int, board: Rows) -> None:
        self._charts[seat].write(view.state, board)

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        state, number = view.state, 0
        while number < len(options):
            action, row = options[number], rows.row(number)
            if isinstance(action, actions.Move):
                moves = options[number : _end_of_run(options, number, action.unit)]
                self._write_run(
                    state, state.units[action.unit.index], moves, row.rows(0, row.columns, len(moves))
                )
                number += len(moves)
            else:
                _option(row, state, action)
                number += 1

    def _write_run(self, state: State, unit: Unit, moves: list[Action], rows: Rows) -> None:
        facts: list[object] = [unit.ratings, unit.move_type, routes.reach(state, unit)]
        for enemy in state.sides[1 - unit.seat]:
            facts += [enemy.hex, enemy.ratings, enemy.move_type] if enemy.exposed else [None]
        run = self._runs[unit.piece.index]
        if run is not None and run.facts == facts and run.moves == moves:
            rows.restore(run.rows)
        else:
            _moves(rows, state, unit, moves, self._charts[unit.seat])
            self._runs[unit.piece.index] = Run(moves, facts, rows.saved(len(moves)))

    def type_of(self, action: Action) -> str:
        if isinstance(action, actions.Fire) and not action.jump:
            return "fire"
        return "move" if isinstance(action, actions.Move) else super().type_of(action)


def _end_of_run(options: Options, first: int, unit: Piece) -> int:
    for number in range(first, len(options)):
        move = options[number]
        if not isinstance(move, actions.Move) or move.unit is not unit:
            return number
    return len(options)


def _moves(rows: Rows, state: State, unit: Unit, moves: list[Action], chart: Chart) -> None:
    sight, reach, foes = state.scenario.field.sight, routes.reach(state, unit), foes_of(state, unit)
    by = _pointer(state, unit.piece)
    for at, move in enumerate(moves):
        assert isinstance(move, actions.Move)
        hex, row = move.to, rows.row(at)
        number, shelter = sight.numbers[hex], sight.cover_in(hex, infantry=unit.infantry)
        given, drawn, to_enemy = 0.0, 0.0, -1
        for foe in foes:
            hexes, between = distance(hex, foe.hex), foe.lines.between(hex, number)
            to_enemy = hexes if to_enemy < 0 else min(to_enemy, hexes)
            if between != BLOCKED:
                given = max(given, foe.given.volley(hexes, between + foe.shelter))
                drawn += foe.taken.volley(hexes, between if foe.air else between + shelter)
        _spot(row, hex)
        row.put("shelter", float(shelter) / 3.0)
        row.put("speed spent", float(reach.cost(hex)) / 10.0)
        row.put("to objective", float(chart.to_goal(hex)) / HEXES)
        row.put("to enemy", float(max(to_enemy, 0)) / HEXES)
        row.put("fire from there", given)
        row.put("fire drawn there", drawn / 3.0)
        row.put("by unit", by)


def _spot(row: Row, hex: int) -> None:
    row.put("x", float(column_of(hex)) / HEXES)
    row.put("y", float(row_of(hex)) / HEXES)


def _situation(row: Row, state: State, seat: int) -> None:
    scenario = state.scenario
    row.put("turn", state.turn / scenario.turns)
    row.put("turns left", (scenario.turns - state.turn) / 10)
    row.mark("bookkeeping", state.phase is BOOKKEEPING)
    row.mark("initiative", state.initiative == seat)
    row.mark("moves first", state.first == seat)
    row.put("points", state.points[seat] / 100)
    row.put("enemy points", state.points[1 - seat] / 100)
    row.put("flag points", scenario.objective_points / 10)
    _aims(row.under("own"), state, seat)
    _aims(row.under("enemy"), state, 1 - seat)
    flags = row.under("flag")
    for number in range(min(len(state.holders), MOST_FLAGS)):
        flag, holder = flags.under(number), state.holders[number]
        flag.mark("exists")
        _spot(flag, scenario.flags[number])
        if holder is not None:
            flag.mark("ours" if holder == seat else "theirs")
    if state.progress:
        write_objectives(row, scenario.stakes.objectives, state.progress, seat)


def _aims(row: Row, state: State, seat: int) -> None:
    aim = state.scenario.aims[seat]
    row.put("points needed", aim.points / 100)
    row.mark("captures", aim.capture)
    if aim.deliver:
        row.put("trucks owed", (aim.deliver - convoy_count(state, seat, DELIVERED)) / 4)
    row.mark("holds out", aim.holds_out)
    row.mark("attacker", state.scenario.attacker == seat)


def _unit(row: Row, state: State, unit: Unit) -> None:
    ratings, counter = unit.ratings, unit.piece.counter
    _spot(row, unit.hex)
    row.mark("in play")
    row.put("shelter", state.scenario.field.sight.cover_in(unit.hex, infantry=unit.infantry) / 3)
    row.put("cost", counter.cost / 50)
    row.mark("battleframe", unit.battleframe)
    row.mark("convoy", unit.piece.convoy)
    row.mark("truck", counter.truck)
    row.mark("riding", unit.truck is not None)
    row.mark("able", unit.able)
    row.put("steps left", (counter.dots - unit.damage) / 4)
    row.put("webbed", (unit.web + unit.old_web) / 4)
    row.put("speed", ratings.speed / 10)
    row.put("speed left", unit.speed_left() / 10)
    row.put("silhouette", ratings.silhouette / 6)
    row.put("armor", ratings.armor / 6)
    row.mark("moved", unit.moved)
    row.mark("done", unit.done)
    row.mark("reacted", unit.reacted)
    row.put("hits", state.hits_on(unit) / 3)
    row.mark("flipped", unit.side == 1)
    row.under("moves as").mark(unit.move_type)
    for arm in ratings.arms:
        row.put(arm.weapon, arm.to_hit / 10)
        if arm.red:
            row.under("red").mark(arm.weapon)
    for weapon in unit.fired:
        row.under("fired").mark(weapon)


def _number_of(state: State, piece: Piece) -> int:
    """Within its side, from 0."""
    return piece.index - (len(state.sides[0]) if piece.seat else 0)


def _pointer(state: State, piece: Piece) -> float:
    return (_number_of(state, piece) + 1) / SIDE_ROWS


def _option(row: Row, state: State, action: Action) -> None:
    by: Piece | None = None
    on: Piece | None = None
    if isinstance(action, actions.Fire):
        by, on = action.unit, action.target
        _shot(row, state, by, on, action.weapon, jump=action.jump)
    elif isinstance(action, actions.Kata):
        by, on = action.unit, action.target
        _shot(row, state, by, on, MELEE, jump=False)
    elif isinstance(action, actions.React):
        by = action.unit
        row.mark("yes", action.jump)
    elif isinstance(action, actions.Board):
        by, on = action.unit, action.truck
    elif isinstance(action, actions.UseMoveType):
        by = action.unit
        row.under("moves as").mark(action.move_type)
    elif isinstance(action, (actions.Leave, actions.Transform)):
        by = action.unit
    elif isinstance(action, actions.MoveFirst):
        row.mark("yes", action.first)
    elif isinstance(action, actions.UseRed):
        row.mark("yes", action.pierce)
    if by is not None:
        row.put("by unit", _pointer(state, by))
    if on is not None:
        row.put("on unit", _pointer(state, on))


def _shot(row: Row, state: State, by: Piece, on: Piece, weapon: Weapon, *, jump: bool) -> None:
    unit, target = state.units[by.index], state.units[on.index]
    hexes, cover = distance(unit.hex, target.hex), fire.cover(state, unit, target, jump=jump)
    two_dice = fire.rolls_two_dice(state, unit)
    row.mark(weapon)
    row.put("range", hexes / HEXES)
    row.put("harm", duel(unit, target).mean(weapon, hexes, cover or 0, 0, two_dice=two_dice))
