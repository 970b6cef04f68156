"""What the scenario asks for: Terrain to burn, ground to hold, and when to leave."""

from typing import Final

from hardpoint.games.battlechrome.play.model.parts import System
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.victory import best_damage, captured, captured_points, points
from hardpoint.games.battlechrome.veteran.estimate import burn_points

STRATEGIC_POINT: Final = 1.6  # what burning one is worth to a raider, in System cards
DENIED_POINT: Final = 0.02  # and to anyone else, if the enemy holds it
LAST_TURNS: Final = 4
BELOW_ANY_SCORE: Final = -1_000_000_000


def raiding(table: Table, frame: Frame) -> bool:
    return table.mission.battery and frame.side != table.defender


def turns_left(table: Table) -> int:
    return table.last_turn() - table.turn


def lead(table: Table, side: int) -> int:
    """The side's Victory points, less those of its best rival."""
    rivals = [points(table, other).total for other in range(table.mission.sides) if other != side]
    return points(table, side).total - max(rivals)


def burn_value(table: Table, frame: Frame, system: System, origin: int, place: int) -> float:
    """A card scores only when wholly Burned, so Damage counts for more as less is left to do."""
    there = table.terrain[place]
    left = there.burned - table.burn[place]
    if left <= 0:
        return 0.0
    done = burn_points(system, frame, table.range(origin, place), table.terrain[origin], there)
    share = min(1.0, done / left) * there.strategic
    if raiding(table, frame):
        return share * STRATEGIC_POINT
    if table.mission.battery or share == 0:
        return 0.0
    for foe in table.foes_of(frame):
        if place in captured(table, foe.side):
            return share * DENIED_POINT
    return 0.0


def best_burn(table: Table, frame: Frame, system: System, origin: int) -> float:
    best = 0.0
    for place in range(table.mission.places):
        best = max(best, burn_value(table, frame, system, origin, place))
    return best


def ground_matters(table: Table, frame: Frame) -> bool:
    """True when Captured Terrain is likely to decide the Mission."""
    if table.mission.battery:
        return False
    return turns_left(table) < LAST_TURNS or best_damage(frame) == 0


def leads_from(table: Table, frame: Frame, places: list[int]) -> list[int]:
    """The side's lead if the Frame stood at each of these. Only Captured Terrain depends on that."""
    standing, sides = [other.place for other in table.frames], table.mission.sides
    settled = [points(table, side).total - captured_points(table, side) for side in range(sides)]
    leads = []
    for place in places:
        standing[frame.seat] = place
        own, best = 0, BELOW_ANY_SCORE
        for side in range(sides):
            total = settled[side] + captured_points(table, side, standing)
            if side == frame.side:
                own = total
            else:
                best = max(best, total)
        leads.append(own - best)
    return leads


def should_escape(table: Table, frame: Frame) -> bool:
    """A raid is over once it is won. Otherwise only a side that is disarmed and beaten on points leaves.

    While the enemy can still finish the job, it stays for half the Mission in hope of a repair.
    """
    if table.mission.battery:
        if frame.side == table.defender:
            return False
        if lead(table, frame.side) > 0:
            return True
    late = table.turn > turns_left(table)
    for other in table.frames:
        if other.active and (other.side == frame.side or not late) and best_damage(other) > 0:
            return False
    return max(leads_from(table, frame, list(range(table.mission.places)))) < 0
