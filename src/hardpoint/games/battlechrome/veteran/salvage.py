"""The junk yard: the best BattleFrame that a heap of parts makes, and the trades that improve it."""

from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play.actions import Buy, Trade
from hardpoint.games.battlechrome.play.junk_yard import with_system
from hardpoint.games.battlechrome.play.legality import Limits, part_price, problems
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, Part, System, kinds
from hardpoint.games.battlechrome.play.model.table import Table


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


def _strength(parts: list[Part], limits: Limits) -> float:
    return max([-99.0, *[_built_on(part, parts, limits) for part in parts if isinstance(part, FrameType)]])


def _without(parts: list[Part], part: Part) -> list[Part]:
    rest = parts.copy()
    rest.remove(part)
    return rest


def choose_offer(table: Table, seat: int, options: list[Action]) -> Action:
    """An offer that helps both, since no other is accepted."""
    limits, junk = table.mission.limits, table.junk
    now = [_strength(parts, limits) for parts in junk]
    known: dict[tuple[int, str, bool], float] = {}

    def change(who: int, part: Part, *, gained: bool) -> float:
        key = (who, part.name, gained)
        if key not in known:
            parts = [*junk[who], part] if gained else _without(junk[who], part)
            known[key] = _strength(parts, limits) - now[who]
        return known[key]

    best, best_gain = options[0], 0.1
    for option in options:
        if isinstance(option, Trade):
            gain = change(seat, option.take, gained=True) + change(seat, option.give, gained=False)
            if gain > best_gain:
                theirs = change(option.partner, option.give, gained=True) + change(
                    option.partner, option.take, gained=False
                )
                if theirs > 0 and accepts(table, option):
                    best, best_gain = option, gain
    return best


def accepts(table: Table, trade: Trade) -> bool:
    parts, limits = table.junk[trade.partner], table.mission.limits
    return _strength([*_without(parts, trade.take), trade.give], limits) > _strength(parts, limits)


def choose_frame(table: Table, seat: int, options: list[Action]) -> Action:
    strengths = []
    for option in options:
        assert isinstance(option, Buy) and isinstance(option.part, FrameType)
        strengths.append(_built_on(option.part, table.junk[seat], table.mission.limits))
    return options[strengths.index(max(strengths))]


def choose_system(table: Table, seat: int, options: list[Action]) -> Action:
    wanted = _next_system(table.frames[seat].design, _systems(table.junk[seat]), table.mission.limits)
    for option in options:
        if isinstance(option, Buy) and option.part is wanted:
            return option
    return options[-1]
