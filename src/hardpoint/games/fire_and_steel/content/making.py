"""From a counter's file to the counter in play, and the rules that a counter must obey."""

from collections.abc import Iterator

from hardpoint.games.fire_and_steel.content.specs import CounterSpec, ModeSpec, StepSpec
from hardpoint.games.fire_and_steel.play.counters import (
    AIRFOIL,
    FOOT,
    HOVER,
    TRACKED,
    WALKER,
    WEAPONS,
    WHEELED,
    Counter,
    Mode,
    Ratings,
)

PICTURES = {
    WALKER: "frame",
    FOOT: "infantry",
    WHEELED: "car",
    TRACKED: "tank",
    HOVER: "hovercraft",
    AIRFOIL: "jet",
}


def make_counter(spec: CounterSpec) -> Counter:
    modes = [
        Mode(mode.name, list(mode.move), [_ratings(step) for step in mode.steps], _picture(spec, mode))
        for mode in spec.modes
    ]
    return Counter(spec.name, spec.cost, spec.battleframe, spec.truck, modes)


def _ratings(step: StepSpec) -> Ratings:
    to_hit = [getattr(step, weapon) for weapon in WEAPONS]
    return Ratings(
        step.speed, step.silhouette, step.armor, to_hit, [weapon in step.red for weapon in WEAPONS]
    )


def _picture(spec: CounterSpec, mode: ModeSpec) -> str:
    if mode.picture is not None:
        return mode.picture
    if spec.battleframe:
        return "flying-frame" if mode.move[0] in (HOVER, AIRFOIL) else "frame"
    return "truck" if spec.truck else PICTURES[mode.move[0]]


def problems(spec: CounterSpec) -> list[str]:
    found = []
    if len({len(mode.steps) for mode in spec.modes}) > 1:
        found.append("Transform: both modes need the same number of steps, since Damage stays when it flips.")
    if len({mode.name for mode in spec.modes}) < len(spec.modes):
        found.append("Transform: the two modes need different names.")
    if spec.truck and spec.battleframe:
        found.append("Special Unit Movement: a BattleFrame cannot be a Truck.")
    for mode in spec.modes:
        found += [f"{mode.name}: {problem}" for problem in _mode_problems(spec, mode)]
    return found


def _mode_problems(spec: CounterSpec, mode: ModeSpec) -> Iterator[str]:
    if len(set(mode.move)) < len(mode.move):
        yield "Speed: a Move Type is given twice."
    if WALKER in mode.move and not spec.battleframe:
        yield "Speed: Move Type B is for BattleFrames. Add battleframe = true."
    if FOOT in mode.move and (spec.battleframe or spec.truck):
        yield "Speed: neither a BattleFrame nor a Truck can be a Foot Soldier."
    for number, step in enumerate(mode.steps, 1):
        for weapon in step.red:
            if not getattr(step, weapon):
                yield f"step {number}: Red Numbers: {weapon} is red, but has no To Hit number."
