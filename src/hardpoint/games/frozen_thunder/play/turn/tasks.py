"""What a unit may be ordered to do besides move. Tasks are finished at the end of the round."""

from hardpoint.base.errors import IllegalAction, MalformedAction
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import mines
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE, Order, Task
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, POPPED_UP, SURRENDERED, Unit, changed
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.course import ENGINES
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.games.frozen_thunder.play.turn import hiding, transport
from hardpoint.geometry.hexes import label


def with_task(order: Order, task: Task | None, target: Unit | None = None) -> Order:
    twin = order.replotted(order.speed, order.plot)
    twin.end, twin.facing, twin.task = order.end, order.facing, task
    if target is not None:
        twin.target, twin.target_name = target.id, target.name
    return twin


def listed(state: State, unit: Unit, orders: list[Order]) -> list[Order]:
    """Tasks and deflector settings, each added to the first order that stays put, or else to the first."""
    design, move_type = unit.design, unit.design.move_type
    found: list[Order] = []
    if move_type is move_types.TANKER:
        found.append(with_task(orders[0], Task.ENGINES))
    for face in range(6 if design.deflectors else 0):
        found.append(with_task(orders[0], None))
        found[-1].deflectors = [face] * design.deflectors
    rider = move_type.foot or move_type is move_types.DRONE
    if not (rider or design.bays or design.grapples or design.cargo or design.sweepers):
        return found
    still = ([order for order in orders if order.speed == 0] or orders)[0]
    wanted = [with_task(still, task) for task in (Task.UNLOAD, Task.DROP, Task.SWEEP)]
    for other in state.units:
        if other.hex == unit.hex and other is not unit and (not other.hidden or other.team == unit.team):
            wanted.append(with_task(still, Task.BOARD if rider else Task.GRAB, other))
    return found + [order for order in wanted if not _hindrance(state, unit, order)]


def check(state: State, unit: Unit, order: Order) -> None:
    if order.task in (Task.BOARD, Task.GRAB) and order.target == NOBODY:
        raise MalformedAction(f'The task "{order.task}" needs a "target".')
    if order.task not in (Task.BOARD, Task.GRAB, Task.UNLOAD) and order.target != NOBODY:
        raise MalformedAction('Only the tasks "board", "grab" and "unload" take a "target".')
    cause = _hindrance(state, unit, order)
    if cause:
        raise _refusal(unit, order, cause)


def _refusal(unit: Unit, order: Order, cause: str) -> IllegalAction:
    rules: dict[Task | None, Rule] = {
        Task.GRAB: cite.TOWING,
        Task.DROP: cite.TOWING,
        Task.SWEEP: cite.MINES,
        Task.ENGINES: cite.SHIPS,
    }
    rule = rules.get(order.task, cite.DRONES if unit.design.move_type is move_types.DRONE else cite.TRANSPORT)
    return rule.refuse(f"{unit.name} in {label(order.end)} {cause}.")


def _hindrance(state: State, unit: Unit, order: Order) -> str:
    """What is known now to stand in the way of an order's task."""
    task, design = order.task, unit.design
    if task is None:
        return ""
    if task is Task.ENGINES:
        return "" if design.move_type is move_types.TANKER else "is not a tanker"
    if task is Task.SWEEP:
        return "has no working mine sweeper" if not unit.working(design.sweepers) else _must_rest(order)
    if task is Task.DROP:
        return "" if any(transport.is_load(rider) for rider in state.aboard(unit)) else "has nothing in tow"
    if task is Task.UNLOAD:
        squads = _squads(state, unit, order)
        if not squads:
            return "has no such squad aboard"
        if not any(unit.works(squad.berth) for squad in squads):
            return "cannot unload from a bay that has been hit"
        jumping = order.speed <= 2 and any(squad.design.move_type is move_types.JUMP for squad in squads)
        return "" if jumping else _must_rest(order)
    if task not in (Task.BOARD, Task.GRAB):
        return ""
    target = state.units[order.target]
    if target is unit or not target.on_map() or (target.hidden and target.team != unit.team):
        return f"cannot reach {target.name}"
    if task is Task.GRAB:
        if not transport.can_tow(unit, target):
            return f"cannot take {target.name} in tow"
        gripless = transport.grip_for(state, unit, target, order.speed) is None
        return f"has nothing free that could take hold at speed {order.speed}" if gripless else ""
    if (
        target.seat != unit.seat
        or target.status is not ACTIVE
        or transport.berth_for(state, target, unit) is None
    ):
        return f"would find no room in {target.name}"
    return _must_rest(order) if design.move_type.foot else ""


def _must_rest(order: Order) -> str:
    return "must be at speed 0 for that" if order.speed else ""


def _squads(state: State, unit: Unit, order: Order) -> list[Unit]:
    squads = [rider for rider in state.aboard(unit) if rider.design.move_type.foot and rider.status is ACTIVE]
    return [squad for squad in squads if order.target in (NOBODY, squad.id)]


def finish(state: State, flow: Flow, unit: Unit) -> None:
    order = unit.order
    worked_on = NOBODY
    if order is not None and order.task and unit.in_action():
        task = order.task
        if task is Task.ENGINES:
            worked_on = ENGINES
        elif task is Task.GRAB:
            worked_on = _grab(state, flow, unit, state.units[order.target], order.speed)
        elif task is Task.BOARD:
            _board(state, flow, unit, state.units[order.target])
        elif task is Task.UNLOAD:
            _unload(state, flow, unit, order)
        elif task is Task.DROP:
            for load in state.aboard(unit):
                if transport.is_load(load):
                    casualties.drop(state, flow, unit, load)
        elif task is Task.SWEEP and unit.working(unit.design.sweepers):
            mines.sweep(state, flow, unit)
        elif task is Task.SURRENDER:
            casualties.remove(state, flow, unit, SURRENDERED, cite.VICTORY)
    unit.work = 0 if worked_on == NOBODY else unit.work + 1 if worked_on == unit.work_target else 1
    unit.work_target = worked_on


def _speed_of(unit: Unit) -> int:
    """Having come to a stop part-way through the round is not having been at rest."""
    return unit.speed if unit.order is None else max(unit.speed, unit.order.speed)


def _failed(flow: Flow, unit: Unit, other: Unit) -> None:
    if not unit.hidden and not other.hidden:
        flow.emit(cite.TRANSPORT, events.TaskFailed(*who(unit), *who(other)))


def _grab(state: State, flow: Flow, unit: Unit, load: Unit, speed: int) -> int:
    """Returns the load, if it needs more rounds."""
    grip = transport.grip_for(state, unit, load, speed)
    together = load.on_map() and load.hex == unit.hex and transport.can_tow(unit, load)
    if not together or grip is None or _speed_of(load) > unit.design.cells[grip].part.speed:
        _failed(flow, unit, load)
        return NOBODY
    hiding.reveal(state, flow, unit)
    hiding.reveal(state, flow, load)
    done = unit.work + 1 if unit.work_target == load.id else 1
    needed = transport.rounds_to_grip(unit, grip)
    if done < needed:
        flow.emit(cite.TOWING, events.Grappling(*who(unit), *who(load), done, needed))
        return load.id
    transport.embark(state, flow, unit, load, grip)
    return NOBODY


def _board(state: State, flow: Flow, unit: Unit, carrier: Unit) -> None:
    berth = transport.berth_for(state, carrier, unit)
    foot = unit.design.move_type.foot
    steady = _speed_of(carrier) == 0 and carrier.height != POPPED_UP if foot else _speed_of(carrier) <= 3
    if not carrier.in_action() or carrier.hex != unit.hex or berth is None or not steady:
        _failed(flow, unit, carrier)
        return
    hiding.reveal(state, flow, unit)
    hiding.reveal(state, flow, carrier)
    transport.embark(state, flow, carrier, unit, berth)
    for index, hangar in enumerate(carrier.design.weapons):
        if hangar.family == "hangar" and hangar.cells[0] == berth:
            carrier.ready = changed(carrier.ready, index, state.tick() + 1)
            _rearm(carrier, unit, hangar.berths)


def _rearm(carrier: Unit, drone: Unit, cells: list[int]) -> None:
    """With missiles of its own strength, from the magazines beside the hangar."""
    for own, wanted in enumerate(drone.design.stores):
        for index, store in enumerate(carrier.design.stores):
            alike = store.ammo.family == "missile" and store.ammo.damage == wanted.ammo.damage
            if alike and store.cell in cells and carrier.works(store.cell):
                hand_over(carrier, index, drone, own)


def hand_over(giver: Unit, store: int, taker: Unit, into: int) -> int:
    count = min(giver.ammo[store], taker.design.stores[into].count - taker.ammo[into])
    giver.ammo = changed(giver.ammo, store, giver.ammo[store] - count)
    taker.ammo = changed(taker.ammo, into, taker.ammo[into] + count)
    return count


def resupply(state: State, flow: Flow, crawler: Unit, store: int) -> None:
    for number in state.sides[crawler.seat].units:
        unit = state.units[number]
        if unit.hex != crawler.hex or not unit.in_action():
            continue
        for weapon in unit.design.weapons:
            if weapon.resupplied:
                count = hand_over(crawler, store, unit, weapon.feeds[0].stores[0])
                if count:
                    hiding.reveal(state, flow, crawler)
                    hiding.reveal(state, flow, unit)
                    flow.emit(cite.WEAPONS, events.Resupplied(*who(crawler), *who(unit), count))


def _unload(state: State, flow: Flow, unit: Unit, order: Order) -> None:
    for squad in _squads(state, unit, order):
        jumps = squad.design.move_type is move_types.JUMP
        steady = order.speed <= 2 if jumps else order.speed == 0 and unit.height != POPPED_UP
        if steady and unit.hex != NOWHERE and transport.can_unload(state, unit, squad):
            hiding.reveal(state, flow, unit)
            transport.set_down(state, flow, unit, squad)
        else:
            _failed(flow, unit, squad)
