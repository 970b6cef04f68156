"""A campaign crew's edges, all house rules. Each is built into the ratings, where play and bots read it."""

from collections.abc import Collection
from enum import StrEnum

from hardpoint.engine.events import Terms
from hardpoint.games.fire_and_steel.content.specs import ModeSpec
from hardpoint.games.fire_and_steel.play.model.counters import SILHOUETTE, SPEED, WEAPONS

BEST_DEFENCE = 5  # at 6, no die beats it


class EdgeId(StrEnum):
    MARKSMAN = "marksman"
    PATHFINDER = "pathfinder"
    STUBBORN = "stubborn"
    SURVIVOR = "survivor"


EDGE_TEXTS = {
    EdgeId.MARKSMAN: "+1 To Hit with the unit's best weapon.",
    EdgeId.PATHFINDER: "+1 Speed.",
    EdgeId.STUBBORN: "+1 To Hit with every weapon, while the unit is short of a step.",
    EdgeId.SURVIVOR: f"+1 Silhouette on the unit's last step, up to {BEST_DEFENCE}.",
}


def bonuses(mode: ModeSpec, lost: int, edges: Collection[EdgeId]) -> dict[str, Terms]:
    """By rating, what the edges add to one step. None gives it a weapon, or moves what cannot move."""
    step = mode.steps[lost]
    armed = [weapon for weapon in WEAPONS if getattr(step, weapon)]
    best = max(reversed(WEAPONS), key=lambda weapon: getattr(mode.steps[0], weapon))
    cornered = lost == len(mode.steps) - 1 and step.silhouette < BEST_DEFENCE
    helped = {
        EdgeId.MARKSMAN: [best] if best in armed else [],
        EdgeId.PATHFINDER: [SPEED] if step.speed else [],
        EdgeId.STUBBORN: armed if lost else [],
        EdgeId.SURVIVOR: [SILHOUETTE] if cornered else [],
    }
    found: dict[str, Terms] = {}
    for edge, ratings in helped.items():
        for rating in ratings if edge in edges else ():
            found.setdefault(rating, []).append((edge.capitalize(), 1))
    return found
