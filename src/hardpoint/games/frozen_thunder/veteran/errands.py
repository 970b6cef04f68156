"""What a unit should do other than fight: its side's mission, its trade, or getting away."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE, Task
from hardpoint.games.frozen_thunder.play.model.scenario import Mission, Prop
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import EXITED, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import top_speed
from hardpoint.games.frozen_thunder.play.movement.edges import Fate
from hardpoint.games.frozen_thunder.play.movement.routes import way_to
from hardpoint.games.frozen_thunder.play.turn import deployment, missions, transport
from hardpoint.games.frozen_thunder.play.turn.zones import Zone, named_zone
from hardpoint.games.frozen_thunder.veteran import aims, morale, worth
from hardpoint.geometry.hexes import STEPS, disc, distance

FEEBLE: Final = 4  # points a round
LONGEST_RETREAT: Final = 6  # rounds
GOOD_PACE: Final = 6  # hexes a round, with the turns
NEAR_WATER: Final = 8  # hexes


class Errand:
    """Go to a hex. There, leave the map with that `fate`, or stop and do the `task`."""

    def __init__(
        self, goal: int, fate: Fate = edges.STAYS, task: Task | None = None, target: Unit | None = None
    ) -> None:
        self.goal = goal
        self.fate = fate
        self.task = task
        self.target = target
        self.guards = False  # it is where an objective wants it, and has only to stay
        self.dives = False


def errand(state: State, side: Side, unit: Unit) -> Errand | None:
    armed, resolve = worth.firepower(state, unit) > 0, morale.resolve(state, side)
    if resolve is morale.GIVES_UP and unit.is_combatant():
        return _give_up(state, side, unit)
    if state.progress and unit.is_combatant() and not unit.design.move_type.fixed:
        found = _for_objectives(state, side, unit, armed)
        if found is not None:
            return found
    if side.mission and not unit.design.move_type.fixed:
        found = _for_mission(state, side, unit, armed)
        if found is not None:
            return found
    if unit.design.move_type is move_types.DRONE:
        return None if armed else _drone_work(state, side, unit)
    if unit.design.reloads is not None and unit.ammo[unit.design.reloads]:
        for friend in _friends(state, side):
            if any(weapon.resupplied for weapon in friend.design.weapons):
                return Errand(friend.hex)
    if unit.design.move_type.fixed:
        return None
    if armed:
        done = resolve is morale.WITHDRAWS or _is_spent(state, unit)
        return _way_home(state, side, unit) if done else None
    spent = len(unit.design.weapons) > 0 or not any(
        worth.firepower(state, each) for each in _friends(state, side)
    )
    home = _way_home(state, side, unit) if spent else None
    return home or _refuge(state, side, unit)


def _for_objectives(state: State, side: Side, unit: Unit, armed: bool) -> Errand | None:
    post, plan = aims.post(state, unit), aims.plan_of(state, side.team)
    if post is not None:
        found = Errand(post)
        found.guards = armed and post == unit.hex
        return found
    helped = any(other is not unit and worth.firepower(state, other) for other in _friends(state, side))
    hides = unit.id in plan.wards and (helped or not (armed and plan.bounties))
    return _refuge(state, side, unit) if hides and aims.aim_of(state, unit) is None else None


def _is_spent(state: State, unit: Unit) -> bool:
    """It has so little left to shoot with that it is only something to be shot at."""
    left = worth.firepower(state, unit)
    if left > FEEBLE or 4 * left > unit.design.firepower or state.round < morale.LONG_FIGHT // 2:
        return False
    return any(enemy.design.cells for enemy in worth.enemies(state, state.sides[unit.seat]))


def search(state: State, side: Side, unit: Unit) -> Errand:
    """With no enemy in sight, comb the ground where one might be."""
    for other in state.units:
        if other.hidden and other.team != side.team and state.entries[other.id].at == NOWHERE:
            spots = deployment.spots(state, other)
            return Errand(spots[(state.round // 2 * 37 + unit.id * 101) % len(spots)])
    return Errand(
        state.scenario.enemy_zones(side.seat)[0].anchor if state.round % 8 > 3 else state.scenario.centre
    )


def _friends(state: State, side: Side) -> list[Unit]:
    return [state.units[number] for number in side.units if state.units[number].in_action()]


def _way_home(state: State, side: Side, unit: Unit) -> Errand | None:
    known = state.scenario.ways_home
    if side.seat not in known:
        known[side.seat] = [
            zone if zone.edge is None else named_zone(state.ground.map, zone.edge.value)
            for zone in state.scenario.zones[side.seat]
            if not zone.central
        ]
    return _way_out(state, unit, known[side.seat], edges.ESCAPES)


def _give_up(state: State, side: Side, unit: Unit) -> Errand:
    """To leave costs half its value and to surrender all of it, but it keeps nobody waiting for long."""
    move_type = unit.design.move_type
    home = None if move_type.fixed else _way_home(state, side, unit)
    if home is not None:
        pace = max(1, min(top_speed(state, unit), GOOD_PACE))
        rounds = way_to(state.ground, move_type, unit.hex, home.goal) // pace + 1
        if rounds <= min(LONGEST_RETREAT, morale.rounds_left(state) - 2):
            return home
    return Errand(unit.hex, edges.STAYS, Task.SURRENDER)


def _way_out(state: State, unit: Unit, zones: list[Zone], fate: Fate) -> Errand | None:
    """The nearest edge hex of these zones from which leaving would have that fate."""
    ground = state.ground
    ranked = [distance(unit.hex, hex) << 16 | hex for zone in zones for hex in zone.rim(ground.map)]
    ranked.sort()
    for packed in ranked:
        hex = packed & 0xFFFF
        beyond = [hex + step for step in STEPS if not ground.map.on[hex + step]]
        open = unit.design.move_type.flies or ground.can_hold(unit.design.move_type, hex)
        if open and all(edges.fate(state, unit, hex, off) == fate for off in beyond):
            return Errand(hex, fate)
    return None


def _refuge(state: State, side: Side, unit: Unit) -> Errand:
    """A grav tank takes to any water that is near, where it can be shot at only from its own hex."""
    threats = [enemy for enemy in worth.enemies(state, side) if distance(enemy.hex, unit.hex) <= 14]
    if unit.design.move_type is move_types.GRAV and (threats or unit.height == SUBMERGED):
        for hex in disc(unit.hex, NEAR_WATER):
            if state.ground.has_room(hex, SUBMERGED):
                found = Errand(hex)
                found.dives = True
                return found
    return Errand(_far_corner(state, unit, threats) if threats else unit.hex)


def _far_corner(state: State, unit: Unit, threats: list[Unit]) -> int:
    chart = state.ground.map
    corners = [chart.at(chart.columns * x // 6, chart.rows * y // 6) for x in (1, 5) for y in (1, 5)]
    return max(
        [
            (min([distance(enemy.hex, hex) for enemy in threats]) * 2 - distance(unit.hex, hex), hex)
            for hex in corners
        ]
    )[1]


def _for_mission(state: State, side: Side, unit: Unit, armed: bool) -> Errand | None:
    mission = side.mission
    if missions.has_errand(state, side, unit) and (not armed or _is_runner(state, side, unit)):
        zones = missions.exit_zones(state.scenario, side.seat, mission, unit.zone)
        return _way_out(state, unit, zones, edges.COMPLETES)
    if mission is Mission.RECOVER_ARTIFACT:
        artifact = missions.find(state, Prop.ARTIFACT)
        if artifact is not None and artifact.on_map() and _fetcher(state, side, artifact) is unit:
            return Errand(artifact.hex, edges.STAYS, Task.GRAB, artifact)
    if mission is Mission.RECOVER_DATA and side.spy is not None and not side.couriers:
        spy = state.units[side.spy]
        if spy.on_map() and _cheapest(_movers(state, side), 1) == [unit.id]:
            return Errand(spy.hex)
    return None


def _movers(state: State, side: Side) -> list[Unit]:
    """The grav tanks, or if there are none, the other vehicles."""
    vehicles = [unit for unit in _friends(state, side) if unit.design.move_type.vehicle]
    return [unit for unit in vehicles if unit.design.move_type is move_types.GRAV] or vehicles


def _cheapest(units: list[Unit], count: int) -> list[int]:
    return [number for _, number in sorted([(unit.design.cost, unit.id) for unit in units])[:count]]


def _is_runner(state: State, side: Side, unit: Unit) -> bool:
    """For Retreat and Deep Raid, the cheapest third of the force runs while the rest fights."""
    movers = _movers(state, side)
    if side.mission is Mission.RECOVER_DATA:
        couriers = [each for each in movers if each.id in side.couriers]
        return missions.bonus(state, side) <= 0 and _cheapest(couriers or [unit], 1) == [unit.id]
    if side.mission not in (Mission.RETREAT, Mission.DEEP_RAID):
        return True
    own = [state.units[number] for number in side.units]
    gone = len([each for each in own if each.status is EXITED and each.design.move_type.vehicle])
    return unit.id in _cheapest(movers, max(0, max(1, (len(movers) + gone) // 3) - gone))


def _fetcher(state: State, side: Side, artifact: Unit) -> Unit | None:
    best: Unit | None = None
    least = 0
    for unit in _movers(state, side):
        grip = transport.grip_for(state, unit, artifact, 0)
        if grip is not None:
            rounds = transport.rounds_to_grip(unit, grip) - (
                unit.work if unit.work_target == artifact.id else 0
            )
            cost = 4 * rounds + distance(unit.hex, artifact.hex)
            if best is None or cost < least:
                best, least = unit, cost
    return best


def _drone_work(state: State, side: Side, drone: Unit) -> Errand | None:
    design = drone.design
    tanks = [unit for unit in _friends(state, side) if unit.design.cells]
    if design.paints or not tanks:
        return None
    if design.weapons:
        hangars = [unit for unit in tanks if transport.berth_for(state, unit, drone) is not None]
        if not hangars:
            return None
        home = state.units[min([(distance(unit.hex, drone.hex), unit.id) for unit in hangars])[1]]
        return Errand(destination(home), edges.STAYS, Task.BOARD, home)
    ranked = [
        (not (design.firefighters and unit.burning), distance(unit.hex, drone.hex), unit.id) for unit in tanks
    ]
    return Errand(destination(state.units[min(ranked)[2]]))


def destination(friend: Unit) -> int:
    return friend.hex if friend.order is None or friend.order.end < 0 else friend.order.end


def is_in_the_way(state: State, side: Side, mined: int) -> bool:
    """Whether a minefield lies close ahead of a vehicle that cannot fly over it."""
    for unit in _friends(state, side):
        if unit.design.move_type.ground and unit.design.move_type.vehicle and distance(unit.hex, mined) <= 3:
            quarry = worth.quarry(state, side, unit)
            if quarry is not None and distance(mined, quarry.hex) < distance(unit.hex, quarry.hex):
                return True
    return False
