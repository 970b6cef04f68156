"""End of Game and Tournament Rules: who has won, and the Victory points."""

from hardpoint.engine.log import Rule
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.result import TURN_LIMIT, Result
from hardpoint.engine.steps import Flow
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.legality import price
from hardpoint.games.battlechrome.play.model.mission import BRANCHES
from hardpoint.games.battlechrome.play.model.parts import integrity_with
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.play.model.table import Frame, Phase, Status, Table


def captured(table: Table, side: int) -> list[int]:
    """The places from a side's start out to its furthest Frame with no enemy on the way, or on them."""
    own = [frame for frame in table.frames if frame.side == side]
    home = own[0].home
    if table.mission.board is BRANCHES or home is None:
        return []
    held = [frame.place for frame in own if frame.active]
    hostile = [frame.place for frame in table.foes_of(own[0])]
    outward = table.mission.outward[home]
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
        values = [card.strategic for at, card in enumerate(table.terrain) if table.is_burned(at) == attacking]
        return Sum("for Terrain Burned" if attacking else "for Terrain saved", sum(values))
    two_sides = table.mission.sides == 2  # then every loss is the other side's gain, whatever caused it
    systems = frames = 0
    for frame in table.frames:
        if frame.side != side:
            systems += len(frame.destroyed) if two_sides else frame.destroyed_by.count(side)
            if frame.status is Status.DESTROYED and (two_sides or frame.wrecked_by == side):
                frames += int(frame.design.frame.cost)
    total = Sum("for Systems", systems)
    total.add("for Frames", frames)
    total.add("for the cheaper force", int(_cheapest(table) == side))
    total.add("for Terrain Captured", captured_points(table, side))
    return total


def _cheapest(table: Table) -> int | None:
    spent = [0.0] * table.mission.sides
    for frame in table.frames:
        spent[frame.side] += price(frame.design, table.mission.generation_prices)
    least = min(spent)
    return spent.index(least) if spent.count(least) == 1 else None


def leave_play(state: State, flow: Flow, frame: Frame, status: Status) -> None:
    """A Frame is destroyed or Escapes. The Mission ends if only one side is left."""
    table = state.table
    frame.set_status(status)
    hand = state.pilots[frame.seat].hand
    table.discards += hand
    hand.clear()
    if status is Status.DESTROYED:
        flow.emit(cite.DAMAGE, events.Destroyed(frame.seat), reveals=True)
    else:
        flow.emit(cite.ESCAPE, events.Escaped(frame.seat), reveals=True)
    sides = [other.side for other in table.frames if other.active]
    if min(sides) != max(sides):
        return
    if table.mission.battery and sides[0] != table.defender:
        _burn_unopposed(table, flow)
    _finish(table, flow, str(status), None if table.mission.battery else sides[0])


def check_all_burned(table: Table, flow: Flow) -> None:
    if table.mission.battery and all(table.is_burned(place) for place in range(table.mission.places)):
        _finish(table, flow, "burned", None)


def call_time(table: Table, flow: Flow) -> None:
    _finish(table, flow, TURN_LIMIT, None)


def _burn_unopposed(table: Table, flow: Flow) -> None:
    for place in burnable(table):
        burn(table, flow, place, table.terrain[place].burned - table.burn[place], cite.BATTERY)


def burnable(table: Table) -> list[int]:
    """The places that the Frames still in play could Burn, given time."""
    best = max([best_damage(frame) for frame in table.frames if frame.active])
    return [place for place, terrain in enumerate(table.terrain) if best > terrain.armor]


def burn(table: Table, flow: Flow, place: int, damage: int, rule: Rule) -> None:
    if damage > 0:
        terrain = table.terrain[place]
        table.note_damage()
        table.burn[place] = min(terrain.burned, table.burn[place] + damage)
        flow.emit(rule, events.Burned(place, terrain.name, damage, table.burn[place], terrain.burned))


def best_damage(frame: Frame) -> int:
    """The most that one hit could do, given time to free its Systems and close to Point Blank."""
    systems = frame.surviving()
    integrity = integrity_with(frame.design.frame, systems)
    best = 0
    for system in systems:
        weapon = system.weapon
        if weapon is not None and not weapon.webs and system.mass <= integrity:
            rating = weapon.rating(integrity)
            best = max(best, rating + int(0 in weapon.ranges))
    return best


def _finish(table: Table, flow: Flow, reason: str, holder: int | None) -> None:
    """The side that holds the Arena wins. With no `holder`, points decide among those who may still win."""
    mission = table.mission
    totals = [points(table, side) for side in range(mission.sides)]
    winner = holder
    if holder is None:
        willing = [frame for frame in table.frames if frame.seat not in flow.conceded]
        standing = sorted({frame.side for frame in willing if frame.active or mission.battery})
        most = max([totals[side].total for side in standing], default=0)
        leaders = [side for side in standing if totals[side].total == most]
        winner = leaders[0] if len(leaders) == 1 else None
    winners = [] if winner is None else [s for s in mission.seats_of(winner) if s not in flow.conceded]
    result = Result(winners, [totals[side].total for side in mission.teams], reason)
    table.attack = None
    table.phase = Phase.OVER
    rule = cite.BATTERY if mission.battery else cite.POINTS if holder is None else cite.VICTORY
    flow.emit(rule, events.Ended(winners, result.scores, reason, [side.terms for side in totals]))
    flow.finish(result)
