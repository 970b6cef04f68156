"""The junk yard: the best BattleFrame that a heap of parts makes, and the trades that improve it."""

from functools import lru_cache
from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play.actions import AddToOffer, Buy, Haggle, Trade
from hardpoint.games.battlechrome.play.haggling import DROP, AnswerOffer, DraftOffer, MakeOffer, frames_to_buy
from hardpoint.games.battlechrome.play.junk_yard import with_system
from hardpoint.games.battlechrome.play.legality import Limits, part_price, problems
from hardpoint.games.battlechrome.play.model.parts import (
    Design,
    FrameType,
    Part,
    System,
    distinct,
    kinds,
    without,
)
from hardpoint.games.battlechrome.play.model.table import Table

WORTH_TRADING: Final = 0.1
MOST_GIVEN: Final = 3


def _merit(design: Design, system: System) -> float:
    """What a System adds to a design, against a foe with a point of Armor. Even junk soaks up a hit."""
    merit = 0.3
    if system.mass > design.integrity:
        return merit
    alike = len([other for other in design.systems if (other.weapon is None) == (system.weapon is None)])
    weapon, defence, passive = system.weapon, system.defence, system.passive
    if weapon is not None:
        rating = weapon.rating(design.integrity)
        each = rating * 0.3 if weapon.webs else max(0.2, rating - 0.6)
        first = 0.0 if weapon.webs or _armed(design) else 2.0
        merit += first + min(5.0, each * weapon.rate * weapon.accuracy / 10) / (1 + 0.2 * alike)
    elif defence is not None:
        merit += (0.25 * max([0, *defence.stops.values()]) - 0.12 * defence.silhouette) / (1 + 0.2 * alike)
    elif passive is not None:
        merit += 1.5 * max([0, *passive.armor.values()]) - 0.35 * passive.silhouette + 0.5 * passive.integrity
    return merit


def _armed(design: Design) -> bool:
    return any(
        s.weapon is not None and not s.weapon.webs and s.mass <= design.integrity for s in design.systems
    )


def _next_system(design: Design, systems: list[System], limits: Limits) -> System | None:
    best, best_value = None, 0.0
    if len(design.systems) < design.frame.hardpoints:
        for system in kinds(systems):
            cost = part_price(system, design.frame, limits.generation_prices)
            value = _merit(design, system) / (1 + (cost / limits.budget if limits.budget else 0.0))
            if value > best_value and not problems(with_system(design, system), limits):
                best, best_value = system, value
    return best


def _systems(parts: list[Part]) -> list[System]:
    return [part for part in parts if isinstance(part, System)]


def _built_on(frame: FrameType, parts: list[Part], limits: Limits) -> float:
    design, systems = Design("", frame, []), _systems(parts)
    total = 0.2 * frame.control - 0.35 * frame.silhouette
    while (system := _next_system(design, systems, limits)) is not None:
        total += _merit(design, system)
        design = with_system(design, system)
        systems.remove(system)
    return total


@lru_cache(maxsize=2048)  # an offer is worked out again as each card is added to it
def _strength(parts: tuple[Part, ...], limits: Limits) -> float:
    heap = list(parts)
    frames = [part for part in frames_to_buy(heap, limits) if isinstance(part, FrameType)]
    return max([-99.0, *[_built_on(frame, heap, limits) for frame in frames]])


def _gain(table: Table, seat: int, gone: list[Part], come: list[Part]) -> float:
    parts, limits = table.junk[seat], table.mission.limits[seat]
    return _strength(tuple(without(parts, gone) + come), limits) - _strength(tuple(parts), limits)


def _best_offer(table: Table, seat: int, partner: int) -> tuple[float, Trade] | None:
    """An offer that helps both, since no other is accepted. Spare cards are added until it does."""
    spare = [
        (_gain(table, partner, [], [part]) + _gain(table, seat, [part], []), part)
        for part in distinct(table.junk[seat])
    ]
    spare = sorted([pair for pair in spare if pair[0] > 0], key=lambda pair: -pair[0])[:MOST_GIVEN]
    if not spare:
        return None
    best, best_gain = None, WORTH_TRADING
    for wanted in distinct(table.junk[partner]):
        if _gain(table, seat, [], [wanted]) <= best_gain:
            continue
        singles = [[part] for _, part in spare]
        for give in singles + [[part for _, part in spare[:size]] for size in range(2, len(spare) + 1)]:
            gain = _gain(table, seat, give, [wanted])
            if gain > best_gain and _gain(table, partner, [wanted], give) > 0:
                best, best_gain = Trade(give, partner, [wanted]), gain
    return None if best is None else (best_gain, best)


def choose_partner(table: Table, turn: MakeOffer, options: list[Action]) -> Action:
    """It does not press anyone who has turned it down."""
    best, best_gain = options[0], 0.0
    for option in options:
        if isinstance(option, Haggle) and option.partner not in turn.fell_through:
            found = _best_offer(table, turn.seat, option.partner)
            if found is not None and found[0] > best_gain:
                best, best_gain = option, found[0]
    return best


def draft(table: Table, decision: DraftOffer, options: list[Action]) -> Action:
    so_far = decision.trade
    found = _best_offer(table, decision.seat, so_far.partner)
    if found is None:
        return DROP
    plan = found[1]
    if so_far.give == plan.give and so_far.take == plan.take:
        return so_far
    for option in options:
        if isinstance(option, AddToOffer):
            planned, added = (plan.give, so_far.give) if option.giving else (plan.take, so_far.take)
            if planned[: len(added) + 1] == [*added, option.part]:
                return option
    return DROP


def answer(table: Table, decision: AnswerOffer, options: list[Action]) -> Action:
    """A poor offer gets a counter-offer, if there is one to make and the two have not fallen out before."""
    seat, turn, trade = decision.seat, decision.turn, decision.trade
    if _gain(table, seat, trade.take, trade.give) > 0:
        return options[1]
    fresh = seat != turn.seat and seat not in turn.fell_through
    if fresh and isinstance(options[-1], Haggle) and _best_offer(table, seat, decision.offerer) is not None:
        return options[-1]
    return options[0]


def choose_frame(table: Table, seat: int, options: list[Action]) -> Action:
    frames = [one.part for one in options if isinstance(one, Buy) and isinstance(one.part, FrameType)]
    strengths = [_built_on(frame, table.junk[seat], table.mission.limits[seat]) for frame in frames]
    return options[strengths.index(max(strengths))]


def choose_system(table: Table, seat: int, options: list[Action]) -> Action:
    wanted = _next_system(table.frames[seat].design, _systems(table.junk[seat]), table.mission.limits[seat])
    for option in options:
        if isinstance(option, Buy) and option.part is wanted:
            return option
    return options[-1]
