"""BattleFrame Design: what a design costs, and the rules that it breaks."""

from typing import Final

from hardpoint.content.problems import Problem
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, Part, System, kinds, names

CARRY_MARGIN: Final = 2  # a Frame carries Mass up to its Integrity plus this


class Limits:
    """What a Mission allows a pilot to buy. None means no limit."""

    def __init__(self, budget: float | None, generation: int | None, generation_prices: bool) -> None:
        self.budget = budget
        self.generation = generation
        self.generation_prices = generation_prices


NO_LIMITS: Final = Limits(None, None, generation_prices=False)


def part_price(part: Part, frame: FrameType, generation_prices: bool) -> float:
    cost = part.cost * frame.cost if isinstance(part, System) and part.cost_is_share else part.cost
    if generation_prices:
        return cost * part.generation if part.generation else cost / 2
    return cost


def price(design: Design, generation_prices: bool = False) -> float:
    total = part_price(design.frame, design.frame, generation_prices)
    for system in design.systems:
        total += part_price(system, design.frame, generation_prices)
    return total


def money(amount: float) -> str:
    return format(amount, ".10g")


def problems(design: Design, limits: Limits) -> list[str]:
    """Every rule that the design breaks."""
    frame, systems = design.frame, design.systems
    found: list[str] = []
    cost = price(design, limits.generation_prices)
    if limits.budget is not None and cost > limits.budget:
        prices = " at The Arena's prices" if limits.generation_prices else ""
        text = f"Budget: it costs {money(cost)}{prices}, and the budget is {money(limits.budget)}."
        found.append(Problem(text, "cost"))
    parts: list[Part] = [frame, *kinds(systems)]
    for part in parts:
        if limits.generation is not None and part.generation > limits.generation:
            text = (
                f"Generation: {part.name} is Generation {part.generation}, "
                f"and the Mission allows up to {limits.generation}."
            )
            found.append(Problem(text, *_places(design, [part])))
    if len(systems) > frame.hardpoints:
        text = f"Hardpoints: it carries {len(systems)} Systems on {frame.hardpoints} Hardpoints."
        extra = [f"systems.{at}" for at in range(frame.hardpoints, len(systems))]
        found.append(Problem(text, *extra, "hardpoints"))
    armors = [system for system in systems if system.is_armor]
    if len(armors) > 1:
        text = f"Armor: a Frame may carry only one, and this has {', '.join(names(armors))}."
        found.append(Problem(text, *_places(design, list(armors))))
    for system in kinds(systems):
        if system.mass > design.integrity + CARRY_MARGIN:
            text = (
                f"Mass: {system.name} has Mass {system.mass}, and a Frame of Integrity {design.integrity} "
                f"carries up to {design.integrity + CARRY_MARGIN}."
            )
            found.append(Problem(text, *_places(design, [system])))
        if system.unique and systems.count(system) > 1:
            text = f"Unique: a Frame may carry one {system.name}, not {systems.count(system)}."
            found.append(Problem(text, *_places(design, [system])))
    return found


def can_buy(part: Part, limits: Limits) -> bool:
    """Whether a pilot could start a design with this Frame, or is allowed a System of this Generation."""
    if isinstance(part, FrameType):
        return not problems(Design("", part, []), limits)
    return limits.generation is None or part.generation <= limits.generation


def _places(design: Design, parts: list[Part]) -> list[str]:
    slots = [f"systems.{at}" for at, system in enumerate(design.systems) if system in parts]
    return ["frame", *slots] if design.frame in parts else slots
