"""The veteran's deployment, orders and strikes."""

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.games.frozen_thunder.play.actions import Enter, PlaceMines, Strike
from hardpoint.games.frozen_thunder.play.combat import strikes, wildfire
from hardpoint.games.frozen_thunder.play.combat.accuracy import SMOKE
from hardpoint.games.frozen_thunder.play.model.orders import AT_WILL, NOBODY, NOWHERE, Order, Task
from hardpoint.games.frozen_thunder.play.model.parts import Munition
from hardpoint.games.frozen_thunder.play.model.scenario import Mission
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import SUBMERGED, Unit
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
    spots = deployment.spots(state, unit)
    if len(state.scenario.zones[side.seat]) > 1:
        spots = [hex for hex in spots if hex in zone.holds] or spots
    hex, cheapest = NOWHERE, 0
    for spot in spots:
        if lurking:
            cost = 4 * _detour(state, side, spot) - state.ground.cover[spot] // 2 + dice.roll(16, "choice")
        else:
            cost = 2 * distance(spot, centre) + distance(spot, anchor)
        for other in taken:
            if other == spot:
                cost += 12 if lurking else 2
        if hex == NOWHERE or cost < cheapest or (cost == cheapest and spot < hex):
            hex, cheapest = spot, cost
    least, most = deployment.speed_range(state, unit)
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
    if errand is not None and errand.task is Task.SURRENDER:
        return tasks.with_task(listed[0], Task.SURRENDER)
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
        chosen = _dive(state, unit, errand) or _work(state, side, unit, quarry, errand)
        chosen = chosen or Helm(state, unit, quarry, errand).steer()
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
    return trained_on(unit, chosen, quarry)


def trained_on(unit: Unit, order: Order, quarry: Unit | None) -> Order:
    """The same order, now firing at will, with its turret and deflectors toward the quarry."""
    if quarry is not None:
        if unit.design.turret_layer and quarry.team != NOBODY:
            order.track = quarry.id
        if unit.design.deflectors and order.end != quarry.hex:
            facing = unit.facing if order.facing is None else order.facing
            face = (direction_toward(order.end, quarry.hex) - facing) % 6
            order.deflectors = [face] * unit.design.deflectors
    order.fire = AT_WILL
    return order


def _dive(state: State, unit: Unit, errand: Errand | None) -> Order | None:
    """A grav tank's, to hide in its refuge or to put out a fire, if it can be under water this round."""
    if unit.design.move_type is not move_types.GRAV or not (unit.burning if errand is None else errand.dives):
        return None
    goal = unit.hex if errand is None else errand.goal
    if distance(unit.hex, goal) > 1 or slowest(state, unit) > 1 or not state.ground.has_room(goal, SUBMERGED):
        return None
    order = plan(state, unit, goal, height=SUBMERGED)
    return order if plotting.trace(state, unit, order)[-1].height == SUBMERGED else None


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
    munitions = strikes.on_call(state, side)
    best: Strike | None = None
    most = 0 if free or munitions == [Munition.SMOKE] else 150
    for option in [*options, *_screens(state, side)] if Munition.SMOKE in munitions else options:
        if isinstance(option, Strike) and _promise(state, side, option) > most:
            best, most = option, _promise(state, side, option)
    return best


def _screens(state: State, side: Side) -> list[Strike]:
    """Smoke spoils fire into a hex but not out of it, so it is laid on a unit in sight and at rest."""
    return [Strike(Munition.SMOKE, unit.hex) for unit in _at_rest(state, side)]


def _at_rest(state: State, side: Side) -> list[Unit]:
    own = [state.units[number] for number in side.units]
    seen = [unit for unit in own if unit.in_action() and not unit.hidden and unit.height != SUBMERGED]
    return [unit for unit in seen if (unit.speed if unit.order is None else unit.order.speed) == 0]


def _fire_spoilt(state: State, side: Side, hex: int) -> int:
    """By smoke in a hex, if half of the guns in range fire into it. Wind takes it away after a round."""
    enemies = worth.enemies(state, side)
    if hex in state.smoke or any(enemy.hex == hex for enemy in enemies):
        return 0
    guns = sum(
        [worth.firepower(state, each) for each in enemies if distance(each.hex, hex) <= each.design.reach]
    )
    rounds = wildfire.CLOUD_ROUNDS if state.scenario.weather.wind is None else 1
    return guns * rounds * -SMOKE.amount * strikes.WHOLE_HEX // 200


def _promise(state: State, side: Side, called: Strike) -> int:
    """In hundredths of a point of damage, done or saved."""
    if called.munition is Munition.SMOKE:
        return _fire_spoilt(state, side, called.hex)
    if called.target != NOBODY:
        target = state.units[called.target]
        heft = 8 if called.munition is Munition.TANDEM else 6
        return heft * strikes.accuracy(state, side, target).total if worth.prize(state, side, target) else 0
    if called.clears:
        return 200 if errands.is_in_the_way(state, side, called.hex) else 0
    blast = state.scenario.support[side.seat].nuclear + 1 if called.munition is Munition.NUCLEAR else 1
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
    if called.munition is Munition.INCENDIARY:
        return 4 * staying if state.ground.is_woods(called.hex) and called.hex not in state.fires else 0
    return {"nuclear": 20, "cluster": 4, "mines": 1}.get(called.munition, 0) * staying
