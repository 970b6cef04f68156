"""What each unit is for: the hex that it makes for, how hard it tries, and what it is worth."""

from typing import Final

from hardpoint.content.objectives import aims
from hardpoint.games.fire_and_steel.play.model.counters import LASER, MISSILE, MoveType
from hardpoint.games.fire_and_steel.play.model.state import IN_PLAY, State, Unit
from hardpoint.games.fire_and_steel.play.move_costs import ANY_SPEED, BARRED, Reach, entry_cost
from hardpoint.games.fire_and_steel.veteran.errands import errands_of, has_ground_mode, plan_of
from hardpoint.geometry.hexes import distance

CONVOY_WORTH: Final = 50.0
DECISIVE: Final = 30.0  # an objective that decides the battle, in points


class Task:
    """`pull` is the worth of getting one turn's move nearer, and `prize` that of ending in its `hexes`."""

    def __init__(
        self, goal: int, pull: float, prize: float, hexes: list[int] | None = None, aloft: bool = False
    ) -> None:
        self.hexes: Final = [goal] if hexes is None else hexes
        self.aloft: Final = aloft  # an Airfoil wins the prize too
        self.goal: Final = goal
        self.pull: Final = pull
        self.prize: Final = prize

    def covers(self, hex: int) -> bool:
        return hex == self.goal or (len(self.hexes) > 1 and hex in self.hexes)


def step_worth(state: State, unit: Unit) -> float:
    """Roughly, in points, what one more Damage on this unit means. A last step is worth the most."""
    counter = unit.piece.counter
    worth = CONVOY_WORTH if unit.piece.convoy else counter.cost + 5.0
    passenger = state.passenger(unit)
    if passenger is not None:
        worth += passenger.piece.counter.cost
    if unit.hex in state.scenario.flags and not unit.airfoil:
        worth += objective_worth(state) / 2
    if state.progress:
        theirs = plan_of(state, 1 - unit.seat)
        worth += min(3 * DECISIVE, theirs.bounties.get(unit.piece.index, 0.0))
        worth += DECISIVE / 2 if unit.hex in theirs.contested and not unit.airfoil else 0.0
    return worth * (1 / counter.dots + 1 / (counter.dots - unit.damage)) / 2


def objective_worth(state: State) -> float:
    aims = state.scenario.aims
    return DECISIVE if aims[0].capture or aims[1].capture else 1.5 * state.scenario.objective_points


def costs_to(state: State, move_type: MoveType, goal: int) -> Reach:
    """Measured outward from the goal, which is near enough."""
    return state.scenario.field.move_costs.reach(move_type, goal, ANY_SPEED)


def travel(costs: Reach, hex: int, goal: int) -> int:
    found = costs.cost(hex)
    return found if found != BARRED else 3 * distance(hex, goal)


def nearest(start: int, hexes: list[int]) -> int:
    ranges = [distance(start, hex) for hex in hexes]
    return hexes[ranges.index(min(ranges))]


def task_of(state: State, unit: Unit) -> Task:
    """It reads where units began their moves, so tasks stay the same all through a phase."""
    scenario = state.scenario
    aim = scenario.aims[unit.seat]
    if state.progress and (errand := _for_objectives(state, unit)) is not None:
        return errand
    if unit.piece.convoy:
        return Task(nearest(unit.origin, aim.exits), 40.0, 100.0, aim.exits)
    passenger = state.passenger(unit)
    if passenger is not None:
        return Task(task_of(state, passenger).goal, 8.0, 0.0)
    worth = objective_worth(state)
    urgency = 1.0 + 2.0 * state.turn / scenario.turns if aim.capture else 1.0
    post = _post_of(state, unit) if worth > 0 else None
    if post is not None:
        return Task(post, 0.6 * worth * urgency, worth * urgency)
    if not unit.ratings.armed:
        return Task(unit.origin, 0.0, 0.0)
    shoots_far = unit.ratings.to_hit(LASER) + unit.ratings.to_hit(MISSILE) > 0
    waiting = aim.holds_out and not scenario.aims[1 - unit.seat].deliver
    if state.progress and plan_of(state, unit.seat).bounties:
        waiting, urgency = False, 2.0 + 2.0 * state.turn / scenario.turns
    pull = (0.5 if waiting else 3.0 * urgency) + (0.0 if shoots_far else 4.0)
    return Task(_quarry(state, unit), pull, 0.0)


def _for_objectives(state: State, unit: Unit) -> Task | None:
    plan, index = plan_of(state, unit.seat), unit.piece.index
    errand = errands_of(state, unit.seat).get(index)
    if errand is None:
        hides = index in plan.wards and not unit.piece.convoy and not plan.bounties
        return Task(unit.origin, 0.0, 0.0) if hides else None
    land, hexes, holding = state.scenario.field.land, plan.hexes(errand), errand.task is aims.Task.HOLD
    open = [hex for hex in hexes if unit.flies() or entry_cost(unit.move_type, land.terrain[hex]) != BARRED]
    squatters = [enemy.hex for enemy in state.sides[1 - unit.seat] if enemy.exposed and enemy.hex in hexes]
    goal = nearest(unit.origin, (squatters if holding and unit.ratings.armed else []) or open or hexes)
    worth = min(2 * DECISIVE, max(DECISIVE / 2, float(errand.worth))) * (
        1.0 + 2.0 * state.turn / state.scenario.turns
    )
    return Task(goal, 0.6 * worth, worth, hexes, aloft=not holding)


def _post_of(state: State, unit: Unit) -> int | None:
    """Each flag gets one unit, the quickest pairings first. Those that nobody threatens get none."""
    free = [
        other
        for other in state.sides[unit.seat]
        if other.status is IN_PLAY and not other.piece.convoy and _can_hold(state, other)
    ]
    if state.progress:
        busy = errands_of(state, unit.seat)
        free = [other for other in free if other.piece.index not in busy]
    posts = [hex for hex in state.scenario.flags if _needs_holding(state, unit.seat, hex)]
    while posts and any(other is unit for other in free):
        best, best_post, soonest = unit, posts[0], 1e9
        for other in free:
            for post in posts:
                turns = (distance(other.origin, post) + 0.5) / max(1, other.ratings.speed)
                if turns < soonest:
                    best, best_post, soonest = other, post, turns
        if best is unit:
            return best_post
        free = [other for other in free if other is not best]
        posts.remove(best_post)
    return None


def _can_hold(state: State, unit: Unit) -> bool:
    return (unit.able or unit.truck is not None) and state.passenger(unit) is None and has_ground_mode(unit)


def _needs_holding(state: State, seat: int, hex: int) -> bool:
    if state.holders[state.scenario.flags.index(hex)] != seat or state.scenario.aims[1 - seat].capture:
        return True
    for enemy in state.sides[1 - seat]:
        if enemy.able and has_ground_mode(enemy) and distance(enemy.origin, hex) <= enemy.ratings.speed + 2:
            return True
    return False


def _quarry(state: State, unit: Unit) -> int:
    """The enemy to close on: the nearest, leaning toward a convoy or whatever sits on an objective."""
    goal, least = unit.origin, 1_000_000
    for enemy in state.sides[1 - unit.seat]:
        if enemy.exposed:
            pressing = enemy.piece.convoy or enemy.hex in state.scenario.flags
            remoteness = distance(unit.origin, enemy.hex) - (8 if pressing else 0)
            if state.progress:
                plan, index = plan_of(state, unit.seat), enemy.piece.index
                remoteness -= 12 if index in plan.bounties else 8 if enemy.hex in plan.contested else 0
                remoteness += 99 if index in plan.spared else 0
            remoteness += 12 if enemy.flies() and not unit.flies() else 0
            if remoteness < least:
                goal, least = enemy.hex, remoteness
    return goal
