"""From a counter's file to the counter in play, and the rules that a counter must obey."""

from collections.abc import Collection, Iterator

from hardpoint.content.problems import Problem, inside, merged
from hardpoint.games.fire_and_steel.content.edges import EdgeId, bonuses
from hardpoint.games.fire_and_steel.content.specs import CounterSpec, ModeSpec
from hardpoint.games.fire_and_steel.play.gunnery import too_far
from hardpoint.games.fire_and_steel.play.model.counters import (
    SILHOUETTE,
    SPEED,
    Armament,
    Counter,
    Mode,
    MoveType,
    Ratings,
    Weapon,
)

PICTURES = {"B": "frame", "I": "infantry", "W": "car", "T": "tank", "H": "hovercraft", "A": "jet"}


def make_counter(spec: CounterSpec, edges: Collection[EdgeId] = ()) -> Counter:
    modes = []
    for mode in spec.modes:
        steps = [_ratings(mode, lost, edges) for lost in range(len(mode.steps))]
        modes.append(Mode(mode.name, list(map(MoveType, mode.move)), steps, _picture(spec, mode)))
    return Counter(spec.name, spec.cost, spec.battleframe, spec.truck, modes)


def _ratings(mode: ModeSpec, lost: int, edges: Collection[EdgeId]) -> Ratings:
    step, added = mode.steps[lost], bonuses(mode, lost, edges) if edges else {}

    def rating(name: str) -> int:
        printed: int = getattr(step, name)
        return printed + sum(amount for _, amount in added.get(name, ()))

    arms = [
        Armament(weapon, to_hit, too_far(weapon, to_hit), red=weapon in step.red)
        for weapon in Weapon
        if (to_hit := rating(weapon))
    ]
    return Ratings(rating(SPEED), rating(SILHOUETTE), step.armor, arms, added)


def _picture(spec: CounterSpec, mode: ModeSpec) -> str:
    if mode.picture is not None:
        return mode.picture
    if spec.battleframe:
        return "flying-frame" if mode.move[0] in ("H", "A") else "frame"
    return "truck" if spec.truck else PICTURES[mode.move[0]]


def force_problems(counters: list[CounterSpec]) -> list[str]:
    if not counters:
        return [Problem("A force needs at least one counter.", "units")]
    found = [
        inside(f"units.{at}", f"{spec.name}: " if counters[1:] else "", problem)
        for at, spec in enumerate(counters)
        for problem in problems(spec)
    ]
    # A lone counter may be a file of its own, in which its places have nothing before them.
    return merged(found if counters[1:] else [*problems(counters[0]), *found])


def problems(spec: CounterSpec) -> list[str]:
    found: list[str] = []
    if len({len(mode.steps) for mode in spec.modes}) > 1:
        text = "Transform: both modes need the same number of steps, since Damage stays when it flips."
        found.append(Problem(text, "modes.1", "modes.0"))
    if len({mode.name for mode in spec.modes}) < len(spec.modes):
        found.append(Problem("Transform: the two modes need different names.", "modes.1"))
    if spec.truck and spec.battleframe:
        found.append(Problem("Special Unit Movement: a BattleFrame cannot be a Truck.", "truck"))
    for side, mode in enumerate(spec.modes):
        found += [inside(f"modes.{side}", f"{mode.name}: ", one) for one in _mode_problems(spec, mode)]
    return found


def _mode_problems(spec: CounterSpec, mode: ModeSpec) -> Iterator[str]:
    if len(set(mode.move)) < len(mode.move):
        yield "Speed: a Move Type is given twice."
    if "B" in mode.move and not spec.battleframe:
        yield Problem("Speed: Move Type B is for BattleFrames. Add battleframe = true.", "move.B")
    if "I" in mode.move and (spec.battleframe or spec.truck):
        yield Problem("Speed: neither a BattleFrame nor a Truck can be a Foot Soldier.", "move.I")
    for at, step in enumerate(mode.steps):
        for weapon in step.red:
            if not getattr(step, weapon):
                text = f"step {at + 1}: Red Numbers: {weapon} is red, but has no To Hit number."
                yield Problem(text, f"steps.{at}.{weapon}")
