"""End of Game and Tournament Rules: who has won, and the Victory points."""

from hardpoint.content.objectives.judging import BY_OBJECTIVE, judge
from hardpoint.content.objectives.words import title
from hardpoint.engine.dice import seeded
from hardpoint.engine.log import Rule
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.result import Result
from hardpoint.engine.steps import Flow
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.legality import price
from hardpoint.games.battlechrome.play.model.copies import copy_table
from hardpoint.games.battlechrome.play.model.mission import BRANCHES
from hardpoint.games.battlechrome.play.model.parts import integrity_with
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.play.model.survey import survey
from hardpoint.games.battlechrome.play.model.table import Frame, Phase, Status, Table


def captured(table: Table, side: int, standing: list[int] | None = None) -> list[int]:
    """The places from a side's start out to its furthest Frame with no enemy on the way, or on them.

    `standing` supposes a place for each seat.
    """
    home = next(frame for frame in table.frames if frame.side == side).home
    if table.mission.board is BRANCHES or home is None:
        return []
    ranges, enemy, furthest = table.mission.ranges[home], table.mission.places, -1
    for frame in table.frames:
        if frame.active and frame.side != side:
            enemy = min(enemy, ranges[frame.place if standing is None else standing[frame.seat]])
    for frame in table.frames:
        distance = ranges[frame.place if standing is None else standing[frame.seat]]
        if frame.active and frame.side == side and distance <= enemy:
            furthest = max(furthest, distance)
    return table.mission.outward[home][: min(furthest + 1, enemy)]


def captured_points(table: Table, side: int, standing: list[int] | None = None) -> int:
    total = 0
    if not table.mission.battery:
        for place in captured(table, side, standing):
            if not table.is_burned(place):
                total += table.terrain[place].strategic
    return total


def points(table: Table, side: int) -> Sum:
    total = _books_points(table, side)
    if table.earned[side]:
        total.add("for objectives and cards", table.earned[side])
    return total


def _books_points(table: Table, side: int) -> Sum:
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
    if min(sides) != max(sides) or (table.mission.has_objectives and _settled_by_objectives(state, flow)):
        return
    if table.mission.battery and sides[0] != table.defender:
        _burn_unopposed(table, flow)
    _finish(table, flow, str(status), None if table.mission.battery else sides[0])


def _settled_by_objectives(state: State, flow: Flow) -> bool:
    """They are judged before a side is out. If that brings it reinforcements, the turn is over instead."""
    table = state.table
    judge_objectives(table, flow, table.turn - 1)
    if flow.result is not None:
        return True
    if len({frame.side for frame in table.frames if frame.active}) < 2:
        return False
    flow.stack.clear()
    table.attack = None
    for pilot in state.pilots:
        pilot.stand_down(table.turn)
    return True


def judge_objectives(table: Table, flow: Flow, ended: int) -> None:
    """`ended` is the last turn that was played out."""
    mission, sides = table.mission, range(table.mission.sides)
    standing = survey(table, ended, [points(table, side).total for side in sides])
    judged = judge(mission.objectives, table.progress, standing, flow)
    table.progress = judged.progress
    for side in sides:
        table.earn(side, judged.points[side])
    for seat, area in judged.arrivals:
        _arrive(table, flow, table.frames[seat], area)
    if judged.over:
        _finish(table, flow, BY_OBJECTIVE, judged.winners[0] if judged.winners else None)


def _arrive(table: Table, flow: Flow, frame: Frame, area: str) -> None:
    """On the area's card that is nearest its own end, and free of enemies if any is."""
    hostile = [foe.place for foe in table.foes_of(frame)]
    place = min([(at in hostile, table.range(frame.home or 0, at), at) for at in table.area(area)])[2]
    frame.set_status(Status.ACTIVE)
    frame.set_down(place)
    flow.emit(cite.OBJECTIVES, events.Arrived(frame.seat, place, table.terrain[place].name))


def after_escape(table: Table, frame: Frame) -> tuple[Table, Result | None]:
    """A copy of the table with the Frame gone and the objectives judged, and the result if they give one."""
    after, flow = copy_table(table), Flow(seeded(0), [])
    after.frames[frame.seat].set_status(Status.ESCAPED)
    if table.mission.has_objectives:
        judge_objectives(after, flow, table.turn - 1)
    return after, flow.result


def check_all_burned(table: Table, flow: Flow) -> None:
    if table.mission.battery and all(table.is_burned(place) for place in range(table.mission.places)):
        if table.mission.has_objectives:
            judge_objectives(table, flow, table.turn - 1)
        if flow.result is None:
            _finish(table, flow, "burned", None)


def call_time(table: Table, flow: Flow, reason: str) -> None:
    """An Attack that is under way is not finished, and nor is a Briefing."""
    briefing = table.phase is Phase.BRIEFING
    _finish(table, flow, reason, None)
    if briefing:
        table.phase = Phase.BRIEFING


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
            best = max(best, rating + (weapon.reach & 1))
    return best


def _finish(table: Table, flow: Flow, reason: str, holder: int | None) -> None:
    """The side that holds the Arena wins. With no `holder`, points decide among those who may still win."""
    mission = table.mission
    totals = [points(table, side) for side in range(mission.sides)]
    winner = holder
    if holder is None and reason != BY_OBJECTIVE:
        willing = [frame for frame in table.frames if frame.seat not in flow.conceded]
        standing = sorted({frame.side for frame in willing if frame.active or mission.battery})
        most = max([totals[side].total for side in standing], default=0)
        leaders = [side for side in standing if totals[side].total == most]
        winner = leaders[0] if len(leaders) == 1 else None
    winners = [] if winner is None else [s for s in mission.seats_of(winner) if s not in flow.conceded]
    result = Result(winners, [totals[side].total for side in mission.teams], reason)
    table.attack = None
    table.phase = Phase.OVER
    terms = [side.terms for side in totals]
    if reason == BY_OBJECTIVE:
        met = [it for it, times in zip(mission.objectives.listed, table.progress, strict=False) if times]
        why = [title(mission.objectives, it) for it in met if it.wins and winner in (None, it.team)]
        flow.emit(cite.OBJECTIVES, events.EndedByObjective(winners, result.scores, why, terms))
    else:
        rule = cite.BATTERY if mission.battery else cite.POINTS if holder is None else cite.VICTORY
        flow.emit(rule, events.Ended(winners, result.scores, reason, terms))
    flow.finish(result)
