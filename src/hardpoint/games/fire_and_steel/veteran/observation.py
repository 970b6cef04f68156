"""The battle as numbers, for reinforcement learning."""

from hardpoint.ai.observation import Numbers, Observation, columns, each, prefixed
from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import actions, fire, routes
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPONS, MoveType, Weapon
from hardpoint.games.fire_and_steel.play.model.scenario import Piece, Scenario
from hardpoint.games.fire_and_steel.play.model.state import BOOKKEEPING, IN_PLAY, State, Unit, View
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity
from hardpoint.games.fire_and_steel.play.turn import ChooseMoveType
from hardpoint.games.fire_and_steel.veteran.estimates import duel
from hardpoint.geometry.hexes import column_of, distance, row_of

HEXES = 20  # to a unit of distance


class FireAndSteelObservation(Observation[View]):
    slots = 768
    decisions = columns(
        "ChooseOrder, ChooseMoveType, Movement, Opportunity, ChooseTarget, RedNumber, ChooseTransform"
    )
    action_types = columns(
        "pass, order, move-type, move, board, leave, fire, powerjump, kata, opportunity, let-pass, red, "
        "transform"
    )
    unit_columns = (
        *columns(
            "in play, enemy, x, y, shelter, cost, battleframe, convoy, riding, able, steps left, webbed"
        ),
        *columns("speed, speed left, silhouette, armor, moved, done, reacted, hits, in question"),
        *WEAPONS,
        *each("red", WEAPONS),
        *each("fired", WEAPONS),
        *each("moves as", MoveType),
    )

    def __init__(self, scenario: Scenario) -> None:
        self.unit_rows = len(scenario.pieces)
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

    def situation(self, view: View, seat: int) -> Numbers:
        state = view.state
        found = {
            "turn": state.turn / state.scenario.turns,
            "bookkeeping": state.phase is BOOKKEEPING,
            "initiative": state.initiative == seat,
            "moves first": state.first == seat,
            "points": state.points[seat] / 100,
            "enemy points": state.points[1 - seat] / 100,
        }
        for number, (hex, holder) in enumerate(zip(state.scenario.flags, state.holders, strict=True)):
            held = {"ours": holder == seat, "theirs": holder == 1 - seat}
            found |= prefixed(f"objective {number}", {**_spot(hex), **held})
        return found

    def units(self, view: View, seat: int) -> list[Numbers]:
        state, decision = view.state, view.decision
        asked = decision.mover if isinstance(decision, Opportunity) else state.moving
        asked = decision.unit if isinstance(decision, ChooseMoveType) else asked
        asked = decision.hit.target if isinstance(decision, RedNumber) else asked
        return [
            _unit(state, unit) | {"enemy": unit.seat != seat, "in question": unit.piece.index == asked}
            for unit in state.sides[seat] + state.sides[1 - seat]
        ]

    def option(self, view: View, seat: int, action: Action) -> Numbers:
        state = view.state

        def row(role: str, piece: Piece) -> Numbers:
            return {f"{role} unit {(piece.index - state.sides[seat][0].piece.index) % self.unit_rows}": 1}

        match action:
            case actions.Move():
                return row("by", action.unit) | _move(state, state.units[action.unit.index], action.to)
            case actions.Fire() | actions.Kata():
                return row("by", action.unit) | row("on", action.target) | _shot(state, action)
            case actions.React():
                return row("by", action.unit) | {"yes": action.jump}
            case actions.Board():
                return row("by", action.unit) | row("on", action.truck)
            case actions.UseMoveType():
                return row("by", action.unit) | {f"moves as {action.move_type}": 1}
            case actions.Leave() | actions.Transform():
                return row("by", action.unit)
            case actions.MoveFirst():
                return {"yes": action.first}
            case actions.UseRed():
                return {"yes": action.pierce}
        return {}


def _spot(hex: int) -> Numbers:
    return {"x": column_of(hex) / HEXES, "y": row_of(hex) / HEXES}


def _unit(state: State, unit: Unit) -> Numbers:
    if unit.status is not IN_PLAY:
        return {}
    ratings, counter = unit.ratings, unit.piece.counter
    found = {
        **_spot(unit.hex),
        "in play": 1,
        "shelter": state.scenario.field.sight.cover_in(unit.hex, infantry=unit.infantry) / 3,
        "cost": counter.cost / 50,
        "battleframe": unit.battleframe,
        "convoy": unit.piece.convoy,
        "riding": unit.truck is not None,
        "able": unit.able,
        "steps left": (counter.dots - unit.damage) / 4,
        "webbed": (unit.web + unit.old_web) / 4,
        "speed": ratings.speed / 10,
        "speed left": unit.speed_left() / 10,
        "silhouette": ratings.silhouette / 6,
        "armor": ratings.armor / 6,
        "moved": unit.moved,
        "done": unit.done,
        "reacted": unit.reacted,
        "hits": state.hits_on(unit) / 3,
        f"moves as {unit.move_type}": 1,
    }
    for weapon in Weapon:
        found[weapon] = ratings.to_hit(weapon) / 10
        found |= {f"red {weapon}": ratings.is_red(weapon), f"fired {weapon}": weapon in unit.fired}
    return found


def _shot(state: State, action: actions.Fire | actions.Kata) -> Numbers:
    unit, target = state.units[action.unit.index], state.units[action.target.index]
    weapon, jump = (action.weapon, action.jump) if isinstance(action, actions.Fire) else (MELEE, False)
    hexes, cover = distance(unit.hex, target.hex), fire.cover(state, unit, target, jump=jump)
    damage = duel(unit, target).mean(weapon, hexes, cover or 0, 0, two_dice=fire.rolls_two_dice(state, unit))
    return {weapon: 1, "range": hexes / HEXES, "harm": damage}


def _move(state: State, unit: Unit, hex: int) -> Numbers:
    sight = state.scenario.field.sight
    enemies = [enemy for enemy in state.sides[1 - unit.seat] if enemy.exposed]
    given = drawn = 0.0
    for enemy in enemies:
        air, hexes = unit.airfoil or enemy.airfoil, distance(hex, enemy.hex)
        if (cover := sight.cover(hex, enemy.hex, air, enemy.infantry)) is not None:
            given = max(given, duel(unit, enemy).volley(hexes, cover))
            drawn += duel(enemy, unit).volley(hexes, sight.cover(enemy.hex, hex, air, unit.infantry) or 0)
    return {
        **_spot(hex),
        "shelter": sight.cover_in(hex, infantry=unit.infantry) / 3,
        "speed spent": routes.reach(state, unit).cost(hex) / 10,
        "to objective": min((distance(hex, goal) for goal in state.scenario.flags), default=0) / HEXES,
        "to enemy": min((distance(hex, enemy.hex) for enemy in enemies), default=0) / HEXES,
        "fire from there": given,
        "fire drawn there": drawn / 3,
    }
