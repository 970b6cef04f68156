"""The battle as numbers, for reinforcement learning."""

from __future__ import annotations

from array import array
from typing import Final

from hardpoint.ai.observation import Observation, columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import actions, fire, routes
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPONS, MoveType, Weapon
from hardpoint.games.fire_and_steel.play.model.scenario import Piece, Scenario
from hardpoint.games.fire_and_steel.play.model.state import BOOKKEEPING, IN_PLAY, State, Unit, View
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity
from hardpoint.games.fire_and_steel.play.turn import ChooseMoveType
from hardpoint.games.fire_and_steel.veteran.estimates import Duel, duel
from hardpoint.geometry.hexes import column_of, distance, row_of

HEXES: Final = 20  # to a unit of distance


class Prospects:
    """The rows of one unit's moves. The same moves are offered again and again while the enemy stands
    still, so each hex's row is kept for as long as the `facts` that it follows from stay the same.
    """

    def __init__(self, state: State, unit: Unit, facts: list[object]) -> None:
        self.facts: Final = facts
        self._scenario: Final = state.scenario
        self._row: Final = _row_of(state, unit.seat, unit.piece)
        self._infantry: Final = unit.infantry
        self._foes: Final = [Foe(unit, enemy) for enemy in state.sides[1 - unit.seat] if enemy.exposed]
        self._rows: Final[dict[int, array[float]]] = {}

    def write(self, row: Row, hex: int) -> None:
        if (saved := self._rows.get(hex)) is not None:
            row.restore(saved)
            return
        sight = self._scenario.field.sight
        given = drawn = 0.0
        to_enemy = to_objective = -1
        for foe in self._foes:
            hexes = distance(hex, foe.hex)
            to_enemy = hexes if to_enemy < 0 else min(to_enemy, hexes)
            if (cover := sight.cover(hex, foe.hex, foe.air, foe.infantry)) is not None:
                given = max(given, foe.given.volley(hexes, cover))
                drawn += foe.drawn.volley(hexes, sight.cover(foe.hex, hex, foe.air, self._infantry) or 0)
        for flag in self._scenario.flags:
            to_objective = distance(hex, flag) if to_objective < 0 else min(to_objective, distance(hex, flag))
        _spot(row, hex)
        row.under("by unit").mark(self._row)
        row.put("shelter", sight.cover_in(hex, infantry=self._infantry) / 3)
        row.put("to objective", max(to_objective, 0) / HEXES)
        row.put("to enemy", max(to_enemy, 0) / HEXES)
        row.put("fire from there", given)
        row.put("fire drawn there", drawn / 3)
        self._rows[hex] = row.saved()


class Foe:
    """An enemy that can be fired at, as one unit meets it."""

    def __init__(self, unit: Unit, enemy: Unit) -> None:
        self.hex: Final = enemy.hex
        self.air: Final = unit.airfoil or enemy.airfoil
        self.infantry: Final = enemy.infantry
        self.given: Final[Duel] = duel(unit, enemy)
        self.drawn: Final[Duel] = duel(enemy, unit)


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
        self.unit_columns = (
            *columns(
                "in play, enemy, x, y, shelter, cost, battleframe, convoy, riding, able, steps left, webbed"
            ),
            *columns("speed, speed left, silhouette, armor, moved, done, reacted, hits, in question"),
            *WEAPONS,
            *each("red", WEAPONS),
            *each("fired", WEAPONS),
            *each("moves as", MoveType),
        )
        self.unit_rows = len(scenario.pieces)
        self._prospects: dict[int, Prospects] = {}  # by unit
        self.situation_columns = columns("turn, bookkeeping, initiative, moves first, points, enemy points")
        for number in range(len(scenario.flags)):
            self.situation_columns += each(f"objective {number}", columns("x, y, ours, theirs"))
        self.option_columns = [
            *columns("x, y, shelter, speed spent, to objective, to enemy, fire from there, fire drawn there"),
            *columns("harm, range, yes"),
            *WEAPONS,
            *each("moves as", MoveType),
            *each("by unit", range(self.unit_rows)),
            *each("on unit", range(self.unit_rows)),
        ]

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        state, decision = view.state, view.decision
        _situation(situation, state, seat)
        asked = decision.mover if isinstance(decision, Opportunity) else state.moving
        asked = decision.unit if isinstance(decision, ChooseMoveType) else asked
        asked = decision.hit.target if isinstance(decision, RedNumber) else asked
        for number, unit in enumerate(state.sides[seat] + state.sides[1 - seat]):
            row = units.row(number)
            row.mark("enemy", unit.seat != seat)
            row.mark("in question", unit.piece.index == asked)
            if unit.status is IN_PLAY:
                _unit(row, state, unit)

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        state, number = view.state, 0
        while number < len(options):
            action = options[number]
            if isinstance(action, actions.Move):
                number = self._write_moves(state, state.units[action.unit.index], options, number, rows)
            else:
                _option(rows.row(number), state, seat, action)
                number += 1

    def _write_moves(self, state: State, unit: Unit, options: list[Action], first: int, rows: Rows) -> int:
        """The run of this unit's moves that begins at `first`. Returns the number of the next option."""
        facts: list[object] = [unit.ratings, unit.move_type]
        for enemy in state.sides[1 - unit.seat]:
            facts += [enemy.hex, enemy.ratings, enemy.move_type] if enemy.exposed else [None]
        prospects = self._prospects.get(unit.piece.index)
        if prospects is None or prospects.facts != facts:
            prospects = self._prospects[unit.piece.index] = Prospects(state, unit, facts)
        reach = routes.reach(state, unit)
        for number in range(first, len(options)):
            move = options[number]
            if not isinstance(move, actions.Move) or move.unit.index != unit.piece.index:
                return number
            row = rows.row(number)
            prospects.write(row, move.to)
            row.put("speed spent", reach.cost(move.to) / 10)
        return len(options)

    def type_of(self, action: Action) -> str:
        if isinstance(action, actions.Fire) and not action.jump:
            return "fire"
        return "move" if isinstance(action, actions.Move) else super().type_of(action)


def _spot(row: Row, hex: int) -> None:
    row.put("x", column_of(hex) / HEXES)
    row.put("y", row_of(hex) / HEXES)


def _situation(row: Row, state: State, seat: int) -> None:
    row.put("turn", state.turn / state.scenario.turns)
    row.mark("bookkeeping", state.phase is BOOKKEEPING)
    row.mark("initiative", state.initiative == seat)
    row.mark("moves first", state.first == seat)
    row.put("points", state.points[seat] / 100)
    row.put("enemy points", state.points[1 - seat] / 100)
    for number, holder in enumerate(state.holders):
        flag = row.under("objective").under(number)
        _spot(flag, state.scenario.flags[number])
        if holder is not None:
            flag.mark("ours" if holder == seat else "theirs")


def _unit(row: Row, state: State, unit: Unit) -> None:
    ratings, counter = unit.ratings, unit.piece.counter
    _spot(row, unit.hex)
    row.mark("in play")
    row.put("shelter", state.scenario.field.sight.cover_in(unit.hex, infantry=unit.infantry) / 3)
    row.put("cost", counter.cost / 50)
    row.mark("battleframe", unit.battleframe)
    row.mark("convoy", unit.piece.convoy)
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
    row.under("moves as").mark(unit.move_type)
    for arm in ratings.arms:
        row.put(arm.weapon, arm.to_hit / 10)
        if arm.red:
            row.under("red").mark(arm.weapon)
    for weapon in unit.fired:
        row.under("fired").mark(weapon)


def _row_of(state: State, seat: int, piece: Piece) -> int:
    return (piece.index - state.sides[seat][0].piece.index) % len(state.units)


def _option(row: Row, state: State, seat: int, action: Action) -> None:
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
        row.under("by unit").mark(_row_of(state, seat, by))
    if on is not None:
        row.under("on unit").mark(_row_of(state, seat, on))


def _shot(row: Row, state: State, by: Piece, on: Piece, weapon: Weapon, *, jump: bool) -> None:
    unit, target = state.units[by.index], state.units[on.index]
    hexes, cover = distance(unit.hex, target.hex), fire.cover(state, unit, target, jump=jump)
    two_dice = fire.rolls_two_dice(state, unit)
    row.mark(weapon)
    row.put("range", hexes / HEXES)
    row.put("harm", duel(unit, target).mean(weapon, hexes, cover or 0, 0, two_dice=two_dice))
