"""One player moves its units: in the Movement Phase, or its Airfoils again in Bookkeeping."""

from typing import Final

from hardpoint.base.errors import MalformedAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Question, Step
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events, fire, routes
from hardpoint.games.fire_and_steel.play.actions import Board, Fire, Kata, Leave, Move
from hardpoint.games.fire_and_steel.play.model.counters import MELEE
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.opportunity import Travel
from hardpoint.geometry.hexes import distance, from_label

END: Final = Pass("End movement")
LONGEST_ROUTE: Final = 100


def may_move(state: State, unit: Unit) -> bool:
    return unit.able and not unit.done and not unit.reacted and (state.phase is MOVEMENT or unit.airfoil)


def in_mid_flight(state: State) -> Unit | None:
    """An Airfoil that has begun its move and may not end it yet. Nothing else moves until it has."""
    if state.moving is not None and routes.flight_owed(state, state.units[state.moving]) > 0:
        return state.units[state.moving]
    return None


def has_spare_speed(state: State, unit: Unit) -> bool:
    """Whether it can spend a Speed point on a Kata or a Powerjump."""
    return unit.speed_left() > routes.flight_owed(state, unit)


def movement_options(state: State, seat: int) -> list[Action]:
    """Ending comes first, if it is allowed."""
    options: list[Action] = []
    flying = in_mid_flight(state)
    units = state.sides[seat] if flying is None else [flying]
    for unit in units:
        if unit.airfoil and may_move(state, unit) and routes.flight_owed(state, unit) > 0:
            break
    else:
        options.append(END)
    for unit in units:
        if may_move(state, unit):
            options.extend(state.moves.to(unit.piece, routes.stops(state, unit)))
            if unit.battleframe and state.phase is MOVEMENT:
                offer_attacks(state, unit, options)
            if unit.infantry and not unit.moved:
                _offer_trucks(state, unit, options)
        elif unit.truck is not None and not unit.moved and state.phase is MOVEMENT:
            options.append(Leave(unit.piece))
    return options


def offer_attacks(state: State, unit: Unit, options: list[Action]) -> None:
    """What a BattleFrame can do to the enemy from the hex that it has reached."""
    spare, arms = has_spare_speed(state, unit), unit.ratings.arms
    if unit.fired:
        arms = [arm for arm in arms if arm.weapon not in unit.fired]
    for target in state.sides[1 - unit.seat]:
        if not target.exposed:
            continue
        hexes = distance(unit.hex, target.hex)
        for arm in arms:
            weapon = arm.weapon
            if not fire.bears(unit, arm, target, hexes):
                continue
            if weapon is MELEE:
                if spare:
                    options.append(Kata(unit.piece, target.piece))
                continue
            standing = fire.cover(state, unit, target)
            if standing is not None:
                options.append(Fire(unit.piece, weapon, target.piece))
            if (
                standing != 0
                and fire.fires_in_powerjump(weapon)
                and (spare or unit.jumped_at == target.hex)
                and fire.powerjump_helps(state, unit, target)
            ):
                options.append(Fire(unit.piece, weapon, target.piece, jump=True))


def _offer_trucks(state: State, unit: Unit, options: list[Action]) -> None:
    for truck in state.sides[unit.seat]:
        is_here = truck.piece.counter.truck and truck.able and truck.hex == unit.hex
        if is_here and state.passenger(truck) is None:
            options.append(Board(unit.piece, truck.piece))


class MoveUnits(Step[State]):
    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def run(self, state: State, flow: Flow) -> None:
        options = movement_options(state, self.seat)
        if len(options) == 1 and options[0] is END:
            state.moving = None
        else:
            flow.push(Movement(self, options))


class Movement(Question[State]):
    def __init__(self, again: MoveUnits, options: list[Action]) -> None:
        super().__init__(again.seat, options)
        self.again: Final = again

    def takes_unlisted(self) -> bool:
        return True

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        """A move by a route of the player's own: `via` lists every hex entered before the last."""
        if data["type"] == "fire" and data.get("weapon") == MELEE:  # on the move, that is Kata
            kata = {key: value for key, value in data.items() if key != "weapon"} | {"type": "kata"}
            for option in self.offered:
                if isinstance(option, Kata) and option.to_json() == kata:
                    return option
        if data["type"] != "move" or sorted(data) != ["to", "type", "unit", "via"]:
            return None
        via = data["via"]
        if not isinstance(via, list) or len(via) > LONGEST_ROUTE:
            raise MalformedAction(
                '"via" is a list of the hexes entered on the way, such as ["0304", "0404"].'
            )
        route = [read_hex(state, written) for written in [*via, data["to"]]]
        flying = in_mid_flight(state)
        for unit in state.sides[seat]:
            if unit.piece.tag == data["unit"] and may_move(state, unit) and flying in (None, unit):
                routes.check_route(state, unit, route)
                return Move(unit.piece, route[-1], route)
        return None

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Pass):
            state.moving = None
            return
        flow.push(self.again)
        if isinstance(action, Move):
            _move(state, flow, _take_up(state, action.unit.index), action)
        elif isinstance(action, Fire):
            _fire(state, flow, _take_up(state, action.unit.index), action)
        elif isinstance(action, Kata):
            unit = _take_up(state, action.unit.index)
            _spend_one(unit)
            fire.shoot(state, flow, cite.KATA, unit, MELEE, state.units[action.target.index])
        elif isinstance(action, Board):
            flow.emit(cite.TRUCKS, events.Boarded(seat, action.unit.tag, action.truck.tag))
            _ride(_take_up(state, action.unit.index), action.truck.index)
        elif isinstance(action, Leave):
            unit = _take_up(state, action.unit.index)
            assert unit.truck is not None
            flow.emit(cite.TRUCKS, events.Left(seat, unit.piece.tag, state.units[unit.truck].piece.tag))
            _ride(unit, None)


def read_hex(state: State, written: object) -> int:
    hex = from_label(written) if isinstance(written, str) else -1
    if hex < 0:
        raise MalformedAction(f"A hex is four digits in quotes, column then row, not {str(written)[:20]!r}.")
    if not state.scenario.field.land.contains(hex):
        raise cite.MOVEMENT.refuse(f"{written} is off the map.")
    return hex


def route_of(state: State, move: Move) -> list[int]:
    return move.route or routes.reach(state, state.units[move.unit.index]).route(move.to)


def _take_up(state: State, index: int) -> Unit:
    """Units move one at a time, so acting with one ends the move of the one before."""
    if state.moving is not None and state.moving != index:
        state.units[state.moving].done = True
    state.moving = index
    return state.units[index]


def _move(state: State, flow: Flow, unit: Unit, move: Move) -> None:
    route = route_of(state, move)
    cost, unit.on_roads = routes.price(state, unit, route)
    unit.spent += cost
    unit.moved = True
    unit.jumped_at = None
    flow.push(Travel(unit.piece.index, route, watched=True))


def _spend_one(unit: Unit) -> None:
    unit.spent += 1
    unit.on_roads = False
    unit.jumped_at = None


def _fire(state: State, flow: Flow, unit: Unit, shot: Fire) -> None:
    """One Powerjump serves both weapons, if they fire one after the other into the same hex."""
    target = state.units[shot.target.index]
    if shot.jump and unit.jumped_at != target.hex:
        _spend_one(unit)
    unit.jumped_at = target.hex if shot.jump else None
    unit.fired = [*unit.fired, shot.weapon]
    rule = cite.POWERJUMP if shot.jump else cite.OPPORTUNITY
    fire.shoot(state, flow, rule, unit, shot.weapon, target, jump=shot.jump)


def _ride(unit: Unit, truck: int | None) -> None:
    unit.truck = truck
    unit.moved = unit.done = True
    unit.refit()
