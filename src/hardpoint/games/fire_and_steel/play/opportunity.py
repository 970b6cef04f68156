"""A unit crosses the map hex by hex, and enemies that have not moved may fire as it does."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Question, Step
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events, fire
from hardpoint.games.fire_and_steel.play.actions import Fire, LetPass, React
from hardpoint.games.fire_and_steel.play.model.counters import HOVER, SPEED, Weapon
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.geometry.hexes import distance, label

HOLD: Final = Pass("Hold fire in this hex")
LET_PASS: Final = LetPass()


def is_watching(unit: Unit) -> bool:
    """Whether it may fire as an enemy moves. An Airfoil may not, since that would forbid the move it owes."""
    barred = unit.battleframe or unit.moved or unit.reacted or unit.airfoil
    return not barred and unit.able and unit.ratings.armed


def weapons_bearing(state: State, unit: Unit, target: Unit, *, jump: bool = False) -> list[Weapon]:
    bearing: list[Weapon] = []
    hexes = distance(unit.hex, target.hex)
    if hexes < unit.ratings.too_far and fire.cover(state, unit, target, jump=jump) is not None:
        for arm in unit.ratings.arms:
            if fire.bears(unit, arm, target, hexes) and (not jump or fire.fires_in_powerjump(arm.weapon)):
                bearing.append(arm.weapon)
    return bearing


def reactions(state: State, mover: Unit) -> list[Action]:
    found: list[Action] = []
    for unit in state.sides[1 - mover.seat]:
        if is_watching(unit):
            if weapons_bearing(state, unit, mover):
                found.append(React(unit.piece))
            if (
                unit.move_type is HOVER
                and unit.ratings.speed > 0
                and fire.powerjump_helps(state, unit, mover)
                and weapons_bearing(state, unit, mover, jump=True)
            ):
                found.append(React(unit.piece, jump=True))
    return found


def _with_single_weapons(state: State, mover: Unit, offers: list[Action]) -> list[Action]:
    """A unit that could fire several weapons may instead begin with any one of them."""
    found = offers.copy()
    for offer in offers:
        assert isinstance(offer, React)
        weapons = weapons_bearing(state, state.units[offer.unit.index], mover, jump=offer.jump)
        if len(weapons) > 1:
            found += [Fire(offer.unit, weapon, mover.piece, jump=offer.jump) for weapon in weapons]
    return found


class Travel(Step[State]):
    """The rest of a route that has been paid for. `watched` is false once the enemy has let it pass."""

    def __init__(self, unit: int, route: list[int], *, watched: bool) -> None:
        self.unit: Final = unit
        self.route: Final = route
        self.watched: Final = watched

    def run(self, state: State, flow: Flow) -> None:
        unit = state.units[self.unit]
        start = unit.hex
        offers: list[Action] = []
        entered = 0
        watched = self.watched and state.phase is MOVEMENT
        watched = watched and any(is_watching(enemy) for enemy in state.sides[1 - unit.seat])
        while entered < len(self.route) and not offers:
            unit.hex = self.route[entered]
            entered += 1
            if watched:
                offers = reactions(state, unit)
        passenger = state.passenger(unit)
        if passenger is not None:
            passenger.hex = unit.hex
        if flow.recording:
            rule = cite.AIRFOIL if unit.airfoil else cite.MOVEMENT
            flow.emit(rule, _moved(state, unit, [start, *self.route[:entered]]))
        if offers:
            flow.push(Opportunity(unit, self.route[entered:], _with_single_weapons(state, unit, offers)))


def _moved(state: State, unit: Unit, walk: list[int]) -> events.Moved:
    move_costs, passenger = state.scenario.field.move_costs, state.passenger(unit)
    costs = [move_costs.cost(unit.move_type, walk[i], walk[i + 1]) for i in range(len(walk) - 1)]
    start, route = label(walk[0]), [label(hex) for hex in walk[1:]]
    rider = None if passenger is None else passenger.piece.tag
    speed, edges = unit.ratings.speed, unit.ratings.edges_in(SPEED)
    return events.Moved(unit.seat, unit.piece.tag, start, route, costs, unit.move_type, speed, rider, edges)


class Opportunity(Question[State]):
    def __init__(self, mover: Unit, ahead: list[int], offers: list[Action]) -> None:
        holds: list[Action] = [LET_PASS, HOLD] if ahead else [HOLD]
        super().__init__(1 - mover.seat, holds + offers)
        self.mover: Final = mover.piece.index
        self.ahead: Final = ahead

    def is_interrupt(self) -> bool:
        return True

    def is_secret(self) -> bool:
        return False

    def shots(self, like: React | Fire) -> list[Fire]:
        """The single weapons on offer to the same unit, from a Powerjump or not as `like` is."""
        singles = [shot for shot in self.offered if isinstance(shot, Fire)]
        return [shot for shot in singles if shot.unit is like.unit and shot.jump == like.jump]

    def begun(self, state: State) -> Fire | None:
        """Another shot of the unit that has just fired, if it has a weapon left."""
        for shot in self.offered:
            if isinstance(shot, Fire) and state.units[shot.unit.index].reacted:
                return shot
        return None

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        mover = state.units[self.mover]
        if isinstance(action, (React, Fire)):
            unit = state.units[action.unit.index]
            unit.reacted = True
            rule = cite.POWERJUMP if action.jump else cite.OPPORTUNITY
            offers: list[Action] = []
            if isinstance(action, Fire):
                weapons = [action.weapon]
                offers += [shot for shot in self.shots(action) if shot.weapon is not action.weapon]
            else:
                weapons = weapons_bearing(state, unit, mover, jump=action.jump)
            for weapon in weapons:
                fire.shoot(state, flow, rule, unit, weapon, mover, jump=action.jump)
            offers += _with_single_weapons(state, mover, reactions(state, mover))
            if offers:
                flow.push(Opportunity(mover, self.ahead, offers))
                return
        if self.ahead:
            flow.push(Travel(self.mover, self.ahead, watched=not isinstance(action, LetPass)))
