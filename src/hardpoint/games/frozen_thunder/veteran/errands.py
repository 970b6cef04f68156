"""What a unit should do other than fight: its side's mission, its trade, or getting away."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE, Task
from hardpoint.games.frozen_thunder.play.model.scenario import Mission, Prop
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, EXITED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.edges import Fate
from hardpoint.games.frozen_thunder.play.turn import deployment, missions, transport, victory
from hardpoint.games.frozen_thunder.play.turn.zones import Zone, named_zone
from hardpoint.games.frozen_thunder.veteran import aims, worth
from hardpoint.geometry.hexes import STEPS, distance

FEEBLE: Final = 4  # points a round
LONG_FIGHT: Final = 12  # rounds
UNKNOWN_BONUS: Final = 100  # what the enemy's secret mission might be worth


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


def errand(state: State, side: Side, unit: Unit) -> Errand | None:
    armed = len(worth.battery(state, unit)) > 0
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
        done = _is_spent(state, unit) or _should_withdraw(state, side)
        return _way_out(state, unit, _home_zones(state, side), edges.ESCAPES) if done else None
    spent = len(unit.design.weapons) > 0 or not any(
        worth.battery(state, each) for each in _friends(state, side)
    )
    home = _way_out(state, unit, _home_zones(state, side), edges.ESCAPES) if spent else None
    return home or Errand(_refuge(state, side, unit))


def _for_objectives(state: State, side: Side, unit: Unit, armed: bool) -> Errand | None:
    post, plan = aims.post(state, unit), aims.plan_of(state, side.team)
    if post is not None:
        found = Errand(post)
        found.guards = armed and post == unit.hex
        return found
    helped = any(other is not unit and worth.battery(state, other) for other in _friends(state, side))
    hides = unit.id in plan.wards and (helped or not (armed and plan.bounties))
    return Errand(_refuge(state, side, unit)) if hides and aims.aim_of(state, unit) is None else None


def _firepower(state: State, unit: Unit) -> int:
    return sum([points for _, points in worth.battery(state, unit)])


def _is_spent(state: State, unit: Unit) -> bool:
    """It has so little left to shoot with that it is only something to be shot at."""
    left = _firepower(state, unit)
    if left > FEEBLE or 4 * left > unit.design.firepower or state.round < LONG_FIGHT // 2:
        return False
    return any(enemy.design.cells for enemy in worth.enemies(state, state.sides[unit.seat]))


def _should_withdraw(state: State, side: Side) -> bool:
    """After a long fight, leave if that still wins, or if staying would only lose the other half."""
    if state.round < LONG_FIGHT or state.scenario.hold_the_field or side.mission is Mission.DEFEND_BASE:
        return False
    if state.scenario.stakes.objectives.pending(state.progress):
        return False
    friends = [unit for unit in state.units if unit.team == side.team and unit.status is ACTIVE]
    given_up = sum([state.entries[unit.id].value for unit in friends]) // 2 + 1
    rival = max(
        [victory.combat_points(state, team) for team in set(state.scenario.teams) if team != side.team]
    )
    lead = victory.combat_points(state, side.team) + missions.bonus(state, side) - rival
    if any(state.scenario.missions):
        given_up += UNKNOWN_BONUS
    own = sum([_firepower(state, unit) for unit in friends])
    theirs = sum([_firepower(state, enemy) for enemy in worth.enemies(state, side)])
    return (lead > given_up and own < 2 * theirs and not is_unfinished(state, side)) or (
        lead <= 0 and 2 * own < theirs
    )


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


def _home_zones(state: State, side: Side) -> list[Zone]:
    zones = [zone for zone in state.scenario.zones[side.seat] if not zone.central]
    return [zone if zone.edge is None else named_zone(state.ground.map, zone.edge.value) for zone in zones]


def _way_out(state: State, unit: Unit, zones: list[Zone], fate: Fate) -> Errand | None:
    """The nearest edge hex of these zones from which leaving would have that fate."""
    ground = state.ground
    rim = [hex for zone in zones for hex in zone.hexes if len(ground.map.neighbours[hex]) < 6]
    for _, hex in sorted([(distance(unit.hex, hex), hex) for hex in rim]):
        beyond = [hex + step for step in STEPS if not ground.map.on[hex + step]]
        open = unit.design.move_type.flies or ground.can_hold(unit.design.move_type, hex)
        if open and all(edges.fate(state, unit, hex, off) == fate for off in beyond):
            return Errand(hex, fate)
    return None


def _refuge(state: State, side: Side, unit: Unit) -> int:
    threats = [enemy for enemy in worth.enemies(state, side) if distance(enemy.hex, unit.hex) <= 14]
    if not threats:
        return unit.hex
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
        return not _is_done(state, side) and _cheapest(couriers or [unit], 1) == [unit.id]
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


def _is_done(state: State, side: Side) -> bool:
    return missions.bonus(state, side) > 0


def is_unfinished(state: State, side: Side) -> bool:
    """Whether ending the battle now would cut short a mission that still has time."""
    mission, scenario = side.mission, state.scenario
    late = (
        state.round >= scenario.round_limit - 1 or state.round - state.last_damage >= scenario.quiet_limit - 1
    )
    if late or mission in (None, Mission.SEARCH_AND_DESTROY, Mission.FLAGSHIP, Mission.DEFEND_BASE):
        return False
    if mission is Mission.DESTROY_BASE:
        base = missions.find(state, Prop.FACILITY)
        return base is not None and base.status is ACTIVE
    if mission is Mission.ESCORT:
        must_leave = len(missions.exit_zones(scenario, side.seat, mission)) > 0
        return must_leave and any(missions.has_errand(state, side, unit) for unit in _friends(state, side))
    return not _is_done(state, side)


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
