"""A unit crosses the map hex by hex, and enemies that have not moved may fire as it does."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events, fire
from hardpoint.games.fire_and_steel.play.actions import LetPass, React
from hardpoint.games.fire_and_steel.play.asking import Question
from hardpoint.games.fire_and_steel.play.model.counters import HOVER, WEAPONS
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.geometry.hexes import distance

HOLD: Final = Pass("Hold fire in this hex")
LET_PASS: Final = LetPass()


def is_watching(unit: Unit) -> bool:
    """Whether it may fire as an enemy moves. An Airfoil may not, since that would forbid the move it owes."""
    return (
        unit.able
        and unit.ratings.armed
        and not (unit.battleframe or unit.moved or unit.reacted or unit.airfoil)
    )


def weapons_bearing(state: State, unit: Unit, target: Unit, jump: bool) -> list[int]:
    bearing: list[int] = []
    if fire.cover(state, unit, target, jump) != BLOCKED:
        hexes = distance(unit.hex, target.hex)
        for weapon in range(len(WEAPONS)):
            if fire.bears(unit, weapon, target, hexes) and (not jump or fire.fires_in_powerjump(weapon)):
                bearing.append(weapon)
    return bearing


def reactions(state: State, mover: Unit) -> list[Action]:
    found: list[Action] = []
    for unit in state.sides[1 - mover.seat]:
        if is_watching(unit):
            if weapons_bearing(state, unit, mover, False):
                found.append(React(unit.piece, False))
            if (
                unit.move_type == HOVER
                and unit.ratings.speed > 0
                and fire.powerjump_helps(state, unit, mover)
                and weapons_bearing(state, unit, mover, True)
            ):
                found.append(React(unit.piece, True))
    return found


class Travel(Step[State]):
    """The rest of a route that has been paid for. `watched` is false once the enemy has let it pass."""

    def __init__(self, unit: int, route: list[int], watched: bool) -> None:
        self.unit: Final = unit
        self.route: Final = route
        self.watched: Final = watched

    def run(self, state: State, flow: Flow) -> None:
        unit = state.units[self.unit]
        start = unit.hex
        chances: list[Action] = []
        entered = 0
        while entered < len(self.route) and not chances:
            unit.hex = self.route[entered]
            entered += 1
            if self.watched and state.phase == MOVEMENT:
                chances = reactions(state, unit)
        passenger = state.passenger(unit)
        if passenger is not None:
            passenger.hex = unit.hex
        if flow.recording:
            events.moved(flow, state, unit, start, self.route[:entered])
        if chances:
            flow.push(Opportunity(unit, self.route[entered:], chances))


class Opportunity(Question):
    def __init__(self, mover: Unit, ahead: list[int], chances: list[Action]) -> None:
        holds: list[Action] = [LET_PASS, HOLD] if ahead else [HOLD]
        super().__init__(1 - mover.seat, holds + chances)
        self.mover: Final = mover.piece.index
        self.ahead: Final = ahead

    def is_interrupt(self) -> bool:
        return True

    def is_secret(self) -> bool:
        return False

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        mover = state.units[self.mover]
        if isinstance(action, React):
            unit = state.units[action.unit.index]
            unit.reacted = True
            rule = cite.POWERJUMP if action.jump else cite.OPPORTUNITY
            for weapon in weapons_bearing(state, unit, mover, action.jump):
                fire.shoot(state, flow, unit, weapon, mover, action.jump, rule)
            chances = reactions(state, mover)
            if chances:
                flow.push(Opportunity(mover, self.ahead, chances))
                return
        if self.ahead:
            flow.push(Travel(self.mover, self.ahead, not isinstance(action, LetPass)))
