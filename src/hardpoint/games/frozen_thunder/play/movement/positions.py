"""What is settled between a phase's movement and its fire: same-hex bearings, turrets and the spy."""

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.actions import Answer
from hardpoint.games.frozen_thunder.play.combat import sight
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import Side, State, meeting
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.play.turn.plotting import turret_turns
from hardpoint.geometry.hexes import DIRECTIONS, distance, label


def take_bearings(state: State, flow: Flow) -> None:
    """A die is rolled for each pair of enemies newly in one hex, if either has facings that matter."""
    if not state.bearings and not _any_hex_is_shared(state):
        return
    by_hex: dict[int, list[Unit]] = {}
    bearings: dict[int, int] = {}
    for unit in state.units:
        if not unit.on_map() or unit.hidden or unit.design.move_type is move_types.OBJECT:
            continue
        company = by_hex.get(unit.hex)
        if company is None:
            by_hex[unit.hex] = [unit]
            continue
        for other in company:
            if other.team != unit.team and (other.design.has_facings or unit.design.has_facings):
                slower, faster = (unit, other) if unit.speed < other.speed else (other, unit)
                direction = state.bearings.get(meeting(slower.id, faster.id), -1)
                if direction < 0:
                    announce.direction(flow.dice, faster, f"meets {slower.name}, and lies to one side of it")
                    direction = flow.dice.roll(6, "bearing in the hex") - 1
                    flow.emit(cite.SAME_HEX, events.Met(*who(slower), *who(faster), direction + 1))
                    slower.met = faster.met = True
                bearings[meeting(slower.id, faster.id)] = direction
                bearings[meeting(faster.id, slower.id)] = (direction + 3) % 6
        company.append(unit)
    state.bearings = bearings


def _any_hex_is_shared(state: State) -> bool:
    """By enemies. Few phases have one, and asking this is far cheaper than sorting units into hexes."""
    for unit in state.units:
        for other in state.units:
            if other is unit:
                break
            if other.hex == unit.hex and other.team != unit.team and unit.on_map():
                return True
    return False


def turrets_in_doubt(state: State) -> list[Question]:
    """Those of units that share a hex with an enemy, at a bearing that was rolled after the orders."""
    found: list[Question] = []
    if state.bearings:
        engaged = {key >> 16 for key in state.bearings}
        for unit in state.units:
            if unit.met and unit.id in engaged and unit.in_action() and turret_turns(unit):
                found.append(TurnTurret(unit.seat, unit.id))
    return found


class TurnTurret(Question):
    """An answer's value is the turn, clockwise. The usual one is what its order would have done."""

    def is_secret(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        unit = state.units[self.unit]
        ordered = _as_ordered(state, unit)
        options: list[Action] = []
        for turn in [ordered, *(other for other in (-1, 0, 1) if other != ordered)]:
            way = DIRECTIONS[(unit.facing + unit.turret + turn) % 6]
            text = f"{unit.name}: {'turn the turret to the' if turn else 'keep the turret pointing'} {way}"
            options.append(Answer("turret", unit.id, turn, text, {"turn": turn}))
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Answer)
        state.units[self.unit].swing = action.value


def _as_ordered(state: State, unit: Unit) -> int:
    order = unit.order
    return (
        order.turret[state.phase // 4 - 1] if order is not None and order.turret else _tracking(state, unit)
    )


def turn_turrets(state: State, flow: Flow) -> None:
    turned: list[events.TurretTurn] = []
    for unit in state.units:
        if unit.design.mounts and unit.in_action() and turret_turns(unit):
            picked, unit.swing = unit.swing, None
            turn = _as_ordered(state, unit) if picked is None else picked
            unit.turret = (unit.turret + turn) % 6
            if turn and flow.recording and not unit.hidden:
                turned.append(
                    events.TurretTurn(unit.id, unit.name, label(unit.hex), unit.facing + 1, unit.turret)
                )
    if turned:
        flow.emit(cite.MOVEMENT, events.TurretsTurned(state.phase, turned), reveals=True)


def _tracking(state: State, unit: Unit) -> int:
    """The turn toward the unit that it was told to track, or else toward the nearest enemy."""
    named = None if unit.order is None else unit.order.track
    quarry: Unit | None = None
    nearest = 0
    for other in state.units:
        enemy = other.team != unit.team and other.team != NOBODY
        is_named = named is not None and other.id == named
        if (enemy or is_named) and other.in_action() and not other.hidden:
            reach = -1 if is_named else distance(unit.hex, other.hex)
            if quarry is None or reach < nearest:
                quarry, nearest = other, reach
    toward = sight.ANY_BEARING if quarry is None else sight.bearing_of(state, unit, quarry)
    turn = (toward - 4 * (unit.facing + unit.turret)) % 24
    if toward == sight.ANY_BEARING or turn <= 2 or turn >= 22:
        return 0
    return 1 if turn <= 12 else -1


def listen_for_the_spy(state: State, flow: Flow, side: Side, spy: Unit) -> None:
    if not spy.on_map() or spy.hidden:
        return
    for number in side.units:
        unit = state.units[number]
        listening = unit.in_action() and unit.is_combatant() and number not in side.couriers
        if listening and distance(unit.hex, spy.hex) <= missions.SPY_RANGE:
            side.couriers = [*side.couriers, number]
            flow.emit(
                cite.MISSIONS, events.DataCopied(side.seat, *who(unit)), knowers=[side.seat], hidden=True
            )
