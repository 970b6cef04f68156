"""The veteran's deployment, orders and strikes."""

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.games.frozen_thunder.play.actions import Enter, PlaceMines, Strike
from hardpoint.games.frozen_thunder.play.combat import strikes
from hardpoint.games.frozen_thunder.play.model.orders import AT_WILL, NOBODY, Order, Task
from hardpoint.games.frozen_thunder.play.model.scenario import Mission
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.course import slowest
from hardpoint.games.frozen_thunder.play.movement.routes import plan
from hardpoint.games.frozen_thunder.play.turn import deployment, plotting, tasks, transport
from hardpoint.games.frozen_thunder.play.turn.zones import Zone
from hardpoint.games.frozen_thunder.veteran import aims, errands, worth
from hardpoint.games.frozen_thunder.veteran.errands import Errand
from hardpoint.games.frozen_thunder.veteran.steering import Helm
from hardpoint.geometry.hex_arcs import direction_toward
from hardpoint.geometry.hexes import distance


def _detour(state: State, side: Side, hex: int) -> int:
    """How far a hex lies off the straight way between the two sides."""
    home, enemy = state.scenario.zones[side.seat][0].anchor, state.scenario.enemy_zones(side.seat)[0].anchor
    return distance(home, hex) + distance(hex, enemy) + distance(hex, state.scenario.centre) // 2


def entry(state: State, side: Side, unit: Unit, dice: Dice) -> Enter:
    """Together, at the front of the zone. What hides takes cover beside the enemy's way."""
    taken = [each.hex for each in side.entering.values()]
    zone = deployment.own_zone(state, unit) or _weakest_zone(state, side, unit)
    anchor, centre = zone.anchor, state.scenario.centre
    lurking = state.entries[unit.id].hidden or unit.design.move_type.fixed
    ranked: list[tuple[int, int]] = []
    spots = deployment.spots(state, unit)
    for hex in [hex for hex in spots if hex in zone.holds] or spots:
        if lurking:
            cost = 4 * _detour(state, side, hex) - state.ground.cover[hex] // 2 + dice.roll(16, "choice")
        else:
            cost = 2 * distance(hex, centre) + distance(hex, anchor)
        ranked.append((cost + (12 if lurking else 2) * taken.count(hex), hex))
    least, most = deployment.speed_range(state, unit)
    hex = min(ranked)[1]
    near = distance(hex, state.scenario.enemy_zones(side.seat)[0].anchor) < 20
    return Enter(unit.id, unit.name, hex, max(least, min(most, 3 if near else 5)))


def _weakest_zone(state: State, side: Side, unit: Unit) -> Zone:
    """Neither half of a split force should be the one to pick off."""
    zones = deployment.zones_with_room(state, unit)
    worths = [
        sum([state.entries[each.unit].value for each in side.entering.values() if each.hex in zone.holds])
        for zone in zones
    ]
    return zones[worths.index(min(worths))]


def minefield(state: State, side: Side, index: int, dice: Dice) -> PlaceMines:
    taken = [field.hex for field in state.mines]
    ranked = [
        (
            2 * _detour(state, side, hex)
            - 8 * (state.ground.ways[hex] > 0)
            + 99 * (hex in taken)
            + dice.roll(8, "choice"),
            hex,
        )
        for hex in deployment.mine_spots(state, state.mines[index])
    ]
    return PlaceMines(index, min(ranked)[1])


def order(state: State, side: Side, unit: Unit, listed: list[Order]) -> Order:
    quarry = worth.quarry(state, side, unit)
    errand = errands.errand(state, side, unit)
    if errand is None and quarry is None:
        errand = errands.search(state, side, unit)
    move_type = unit.design.move_type
    chosen: Order | None
    if move_type.fixed or (_lies_in_wait(state, unit) and not (state.progress and aims.aim_of(state, unit))):
        chosen = plan(state, unit, unit.hex, 0)
    elif move_type is move_types.AIRCRAFT:
        post = aims.post(state, unit) if state.progress else None
        chosen = _strafe(
            state, unit, listed, post if post is not None else unit.hex if quarry is None else quarry.hex
        )
    else:
        chosen = _work(state, side, unit, quarry, errand) or Helm(state, unit, quarry, errand).steer()
    if chosen is None:
        return listed[0]
    if (
        move_type is move_types.TANKER
        and not chosen.task
        and errand is not None
        and (errand.goal != unit.hex) != (chosen.speed > 0)
    ):
        chosen.task = Task.ENGINES
    if (
        errand is not None
        and errand.task is Task.BOARD
        and errand.target is not None
        and chosen.end == errand.goal
    ):
        chosen = tasks.with_task(chosen, Task.BOARD, errand.target)
    if quarry is not None:
        if unit.design.turret_layer and quarry.team != NOBODY:
            chosen.track = quarry.id
        if unit.design.deflectors and chosen.end != quarry.hex:
            facing = unit.facing if chosen.facing is None else chosen.facing
            chosen.deflectors = [
                (direction_toward(chosen.end, quarry.hex) - facing) % 6
            ] * unit.design.deflectors
    chosen.fire = AT_WILL
    return chosen


def _lies_in_wait(state: State, unit: Unit) -> bool:
    """An ambush is given up once the battle has gone quiet."""
    return (
        unit.hidden
        and state.round - state.last_damage < state.scenario.quiet_limit - 3
        and slowest(state, unit) == 0
    )


def _strafe(state: State, unit: Unit, listed: list[Order], goal: int) -> Order:
    passes = [
        (min([distance(pose.hex, goal) for pose in plotting.trace(state, unit, each)]), place)
        for place, each in enumerate(listed)
        if not each.quits
    ]
    return listed[min(passes)[1]]


def _work(state: State, side: Side, unit: Unit, quarry: Unit | None, errand: Errand | None) -> Order | None:
    """A round at rest for a task, if one is called for."""
    if slowest(state, unit) > 0:
        return None
    task, target = None, None
    if errand is not None and errand.task is Task.GRAB and errand.goal == unit.hex:
        task, target = Task.GRAB, errand.target
    elif unit.working(unit.design.sweepers) and unit.design.cells and _is_mined(state, unit):
        task = Task.SWEEP
    elif errand is None and unit.design.bays and quarry is not None and side.mission is not Mission.RETREAT:
        squads = [rider for rider in state.aboard(unit) if rider.design.move_type.foot]
        near = distance(unit.hex, quarry.hex) <= 2 and quarry.design.move_type is not move_types.GRAV
        if near and any(transport.can_unload(state, unit, squad) for squad in squads):
            task = Task.UNLOAD
    return tasks.with_task(plan(state, unit, unit.hex, 0), task, target) if task else None


def _is_mined(state: State, unit: Unit) -> bool:
    return any(
        field.hex == unit.hex and field.team != unit.team and not field.cleared for field in state.mines
    )


def strike(state: State, side: Side, options: list[Action]) -> Strike | None:
    """On something that will still be there on phase 12, and with no friend near an area strike."""
    free = len(side.strikes) < side.free_strikes
    if side.strikes and not free:
        return None
    best: Strike | None = None
    most = 0 if free else 150
    for option in options:
        if isinstance(option, Strike) and _promise(state, side, option) > most:
            best, most = option, _promise(state, side, option)
    return best


def _promise(state: State, side: Side, called: Strike) -> int:
    if called.target != NOBODY:
        target = state.units[called.target]
        heft = 8 if called.munition == "tandem" else 6
        return heft * strikes.accuracy(state, side, target).total if worth.prize(state, side, target) else 0
    if called.clears:
        return 200 if errands.is_in_the_way(state, side, called.hex) else 0
    blast = state.scenario.support[side.seat].nuclear + 1 if called.munition == "nuclear" else 1
    for unit in state.units:
        if (
            unit.team == side.team
            and unit.in_action()
            and distance(errands.destination(unit), called.hex) <= blast
        ):
            return 0
    caught = [
        unit
        for unit in worth.enemies(state, side)
        if unit.hex == called.hex and worth.prize(state, side, unit)
    ]
    staying = sum([60 if unit.speed == 0 else 10 for unit in caught])
    if called.munition == "incendiary":
        return 4 * staying if state.ground.is_woods(called.hex) and called.hex not in state.fires else 0
    return {"nuclear": 20, "cluster": 4, "mines": 1}.get(called.munition, 0) * staying
