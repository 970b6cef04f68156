"""What is settled between a phase's movement and its fire: same-hex bearings, turrets and the spy."""

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import sight
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import Side, State, meeting
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.play.turn.plotting import turret_turns
from hardpoint.geometry.hexes import distance, label


def take_bearings(state: State, flow: Flow) -> None:
    """A die is rolled for each pair of enemies newly in one hex, if either has facings that matter."""
    if not state.bearings and not _any_hex_is_shared(state):
        return
    by_hex: dict[int, list[Unit]] = {}
    bearings: dict[int, int] = {}
    for unit in state.units:
        if not unit.on_map() or unit.hidden:
            continue
        company = by_hex.get(unit.hex)
        if company is None:
            by_hex[unit.hex] = [unit]
            continue
        for other in company:
            if other.team != unit.team and (other.design.cells or unit.design.cells):
                slower, faster = (unit, other) if unit.speed < other.speed else (other, unit)
                direction = state.bearings.get(meeting(slower.id, faster.id), -1)
                if direction < 0:
                    direction = flow.dice.roll(6, "bearing in the hex") - 1
                    flow.emit(cite.SAME_HEX, events.Met(*who(slower), *who(faster), direction + 1))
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


def turn_turrets(state: State, flow: Flow) -> None:
    turned: list[events.TurretTurn] = []
    for unit in state.units:
        if unit.design.mounts and unit.in_action() and turret_turns(unit):
            order = unit.order
            written = order is not None and len(order.turret) > 0
            turn = (
                order.turret[state.phase // 4 - 1]
                if order is not None and written
                else _tracking(state, unit)
            )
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
