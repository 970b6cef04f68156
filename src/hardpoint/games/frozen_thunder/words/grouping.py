"""Events that share a line of the log: a volley, a unit's point defence, movement, and a large deployment."""

from collections.abc import Sequence
from itertools import groupby

from hardpoint.base.english import count
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.words.narration import is_miss
from hardpoint.scene.digest import Group

MOVEMENT = (events.Moved, events.TurretsTurned, events.Met)
FEW = 6  # units whose deployment is told one by one


def groups(told: Sequence[events.AnyEvent]) -> list[Group]:
    found = []
    for moving, run in groupby(enumerate(told), lambda pair: isinstance(pair[1], MOVEMENT)):
        found += (_movement if moving else _between_moves)(dict(run))
    return [group for group in found if len(group.events) > 1]


def _movement(run: dict[int, events.AnyEvent]) -> list[Group]:
    phases = [event for event in run.values() if isinstance(event, events.Moved)]
    if not phases:
        return []
    first, last = phases[0].phase, phases[-1].phase
    names = list({move.unit: move.name for phase in phases for move in phase.moves}.values())
    when = f"Phase {first}" if first == last else f"Phases {first} to {last}"
    who = f"{names[0]} moves" if len(names) == 1 else f"{len(names)} units move"
    return [Group(list(run), f"{when}: {who}.")]


def _between_moves(run: dict[int, events.AnyEvent]) -> list[Group]:
    volleys: dict[tuple[int, int], dict[int, events.ShotFired]] = {}
    defences: dict[int, dict[int, events.PointDefenceFired]] = {}
    deployed = []
    for place, event in run.items():
        if isinstance(event, events.ShotFired):
            volleys.setdefault((event.unit, event.target), {})[place] = event
        elif isinstance(event, events.PointDefenceFired):
            defences.setdefault(event.unit, {})[place] = event
        elif isinstance(event, events.Deployed):
            deployed.append(place)
    return [
        *(Group(list(shots), _volley(list(shots.values()))) for shots in volleys.values()),
        *(Group(list(rolls), _defence(list(rolls.values()))) for rolls in defences.values()),
        *([Group(deployed, f"{len(deployed)} units deploy.")] if len(deployed) > FEW else []),
    ]


def _volley(shots: list[events.ShotFired]) -> str:
    lead = f"{shots[0].name} fires {len(shots)} shots at {shots[0].target_name}"
    hits = sum(not is_miss(shot) for shot in shots)
    if not hits:
        return f"{lead}, and misses with {'both' if len(shots) == 2 else 'all'}."
    words = [count(hits, "hit")]
    if flickered := sum(shot.flickered for shot in shots):
        words.append(f"a flicker shield stops {flickered}")
    if shields := sum(shot.shields for shot in shots):
        words.append(f"shields take {shields}")
    points = sum(shot.points for shot in shots)
    words.append(f"{count(points, 'point')} of damage" if points else "no damage")
    if criticals := sum(bool(shot.critical) for shot in shots):
        words.append(count(criticals, "critical hit"))
    return f"{lead}: {', '.join(words)}."


def _defence(rolls: list[events.PointDefenceFired]) -> str:
    hits = sum(roll.stopped for roll in rolls)
    outcome = f": {count(hits, 'hit')}" if hits else ", and misses"
    return f"{rolls[0].name}'s point defence fires {len(rolls)} times{outcome}."
