"""End of Game and Tournament Rules: who has won, and the Victory points."""

from hardpoint.engine.modifiers import Sum
from hardpoint.engine.result import TURN_LIMIT, Result
from hardpoint.engine.steps import Flow
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.legality import price
from hardpoint.games.battlechrome.play.model.mission import BRANCHES
from hardpoint.games.battlechrome.play.model.parts import System, take
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.play.model.table import DESTROYED, NOBODY, NOWHERE, Frame, Table


def captured(table: Table, side: int) -> list[int]:
    """The places from a side's start out to its furthest Frame with no enemy on the way, or on them."""
    own = [frame for frame in table.frames if frame.side == side]
    if table.mission.board == BRANCHES or own[0].home == NOWHERE:
        return []
    held = [frame.place for frame in own if frame.active]
    hostile = [frame.place for frame in table.foes_of(own[0])]
    outward = table.mission.outward[own[0].home]
    reach = 0
    for distance, place in enumerate(outward):
        if place in held:
            reach = distance if place in hostile else distance + 1
        if place in hostile:
            break
    return outward[:reach]


def captured_points(table: Table, side: int) -> int:
    total = 0
    if not table.mission.battery:
        for place in captured(table, side):
            if not table.is_burned(place):
                total += table.terrain[place].strategic
    return total


def points(table: Table, side: int) -> Sum:
    if table.mission.battery:
        attacking = side != table.defender
        values = [
            terrain.strategic
            for place, terrain in enumerate(table.terrain)
            if table.is_burned(place) == attacking
        ]
        return Sum("for Terrain Burned" if attacking else "for Terrain saved", sum(values))
    two_sides = table.mission.sides == 2  # then every loss is the other side's gain, whatever caused it
    systems = frames = 0
    for frame in table.frames:
        if frame.side != side:
            systems += len(frame.destroyed) if two_sides else frame.destroyed_by.count(side)
            if frame.status == DESTROYED and (two_sides or frame.wrecked_by == side):
                frames += int(frame.design.frame.cost)
    total = Sum("for Systems", systems)
    total.add("for Frames", frames)
    total.add("for the cheaper force", int(_cheapest(table) == side))
    total.add("for Terrain Captured", captured_points(table, side))
    return total


def _cheapest(table: Table) -> int:
    spent = [0.0] * table.mission.sides
    for frame in table.frames:
        spent[frame.side] += price(frame.design, table.mission.limits.generation_prices)
    least = min(spent)
    return spent.index(least) if spent.count(least) == 1 else NOBODY


def leave_play(state: State, flow: Flow, frame: Frame, status: str) -> None:
    """A Frame is destroyed or Escapes. The Mission ends if only one side is left."""
    table = state.table
    frame.set_status(status)
    hand = state.pilots[frame.seat].hand
    table.discards += hand
    hand.clear()
    events.left_play(flow, frame, cite.DAMAGE if status == DESTROYED else cite.ESCAPE)
    sides = [other.side for other in table.frames if other.active]
    if min(sides) != max(sides):
        return
    if table.mission.battery and sides[0] != table.defender:
        _burn_unopposed(table, flow)
    _finish(table, flow, status, NOBODY if table.mission.battery else sides[0])


def check_all_burned(table: Table, flow: Flow) -> None:
    if table.mission.battery and all(table.is_burned(place) for place in range(table.mission.places)):
        _finish(table, flow, "burned", NOBODY)


def call_time(table: Table, flow: Flow) -> None:
    _finish(table, flow, TURN_LIMIT, NOBODY)


def _burn_unopposed(table: Table, flow: Flow) -> None:
    best = max([best_damage(frame) for frame in table.frames if frame.active])
    for place, terrain in enumerate(table.terrain):
        if best > terrain.armor and not table.is_burned(place):
            left = terrain.burned - table.burn[place]
            table.burn[place] = terrain.burned
            events.scorched(flow, table, place, left, cite.BATTERY)


def best_damage(frame: Frame) -> int:
    """The most that one hit could do, given time to free its Systems and close to Point Blank."""
    systems: list[System] = frame.design.systems.copy()
    for system in frame.destroyed:
        take(systems, system)
    integrity = frame.design.frame.integrity
    for system in systems:
        if system.passive is not None:
            integrity += system.passive.integrity
    best = 0
    for system in systems:
        weapon = system.weapon
        if weapon is not None and not weapon.webs and system.mass <= integrity:
            rating = integrity if weapon.damage is None else weapon.damage
            best = max(best, rating + int(0 in weapon.ranges))
    return best


def _finish(table: Table, flow: Flow, reason: str, holder: int) -> None:
    """The side that holds the Arena wins. With no `holder`, points decide among those who may still win."""
    mission = table.mission
    totals = [points(table, side) for side in range(mission.sides)]
    winner = holder
    if holder == NOBODY:
        willing = [frame for frame in table.frames if frame.seat not in flow.conceded]
        standing = sorted({frame.side for frame in willing if frame.active or mission.battery})
        most = max([totals[side].total for side in standing], default=0)
        leaders = [side for side in standing if totals[side].total == most]
        winner = leaders[0] if len(leaders) == 1 else NOBODY
    winners = [seat for seat in mission.seats_of(winner) if seat not in flow.conceded]
    result = Result(winners, [totals[side].total for side in mission.teams], reason)
    table.attack = None
    table.phase = "over"
    rule = cite.BATTERY if mission.battery else cite.POINTS if holder == NOBODY else cite.VICTORY
    events.ended(flow, result, totals, rule)
    flow.finish(result)
