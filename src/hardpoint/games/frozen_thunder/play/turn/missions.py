"""The ten secret missions (7.2): what they bring, where they leave the map, and what they score."""

from collections.abc import Callable
from typing import Final, NamedTuple

from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.scenario import ON_CALL, Entry, Mission, Prop, Scenario
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import (
    ACTIVE,
    CRIPPLED,
    DESTROYED,
    EXITED,
    RESERVE,
    SURRENDERED,
    Unit,
)
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn.zones import WHOLE_EDGES, Zone, named_zone, opposite_zone

SPY_RANGE: Final = 3


def props_of(missions: list[Mission | None]) -> list[tuple[Prop, int]]:
    """What these missions put on the map, each with its owner. It is all that they give away at first."""
    props: list[tuple[Prop, int]] = []
    for seat in range(len(missions)):
        if missions[seat] is Mission.ESCORT:
            props += [(Prop.FREIGHTER, seat)] * 3
        if missions[1 - seat] is Mission.HEAD_HUNTER:
            props.append((Prop.BUNKER, seat))
    if Mission.RECOVER_ARTIFACT in missions:
        props.append((Prop.ARTIFACT, NOBODY))
    based = [
        seat for seat in range(len(missions)) if missions[seat] in (Mission.DEFEND_BASE, Mission.DESTROY_BASE)
    ]
    if len(based) == 1:
        props.append((Prop.FACILITY, based[0] if missions[based[0]] is Mission.DEFEND_BASE else 1 - based[0]))
    elif based:
        props.append((Prop.FACILITY, NOBODY))
    return props


def prop_entries(scenario: Scenario, props: list[tuple[Prop, int]]) -> list[Entry]:
    entries: list[Entry] = []
    for number, (prop, seat) in enumerate(props):
        design = scenario.props[prop]
        nth = props[: number + 1].count((prop, seat))
        letter = chr(ord("A") + seat)
        tag = f" {letter}F{nth}" if prop is Prop.FREIGHTER else f" {letter}" if prop is Prop.BUNKER else ""
        entry = Entry(design, design.name + tag, seat)
        entry.prop, entry.key = prop, prop.value
        if not tag:
            entry.at = scenario.centre
        entries.append(entry)
    return entries


def find(state: State, prop: Prop, seat: int = NOBODY) -> Unit | None:
    """A mission's prop. With a seat, that seat's."""
    for number in range(len(state.scenario.entries), len(state.entries)):
        if state.entries[number].prop == prop and seat in (NOBODY, state.entries[number].seat):
            return state.units[number]
    return None


def exit_zones(
    scenario: Scenario, seat: int, mission: Mission | None, start: int | None = None
) -> list[Zone]:
    """For the units that began in the seat's zone of that number, or else for any of its units."""
    if mission is None:
        return []
    key = (seat, mission, start)
    if key not in scenario.exits:
        scenario.exits[key] = _exit_zones(scenario, seat, mission, start)
    return scenario.exits[key]


def _exit_zones(scenario: Scenario, seat: int, mission: Mission, start: int | None) -> list[Zone]:
    chart = scenario.ground.map
    own = [zone for zone in scenario.zones[seat] if not zone.central]
    enemy = [zone for zone in scenario.enemy_zones(seat) if not zone.central]
    if mission is Mission.ESCORT or (mission is Mission.DEEP_RAID and enemy):
        return enemy
    anywhere = [named_zone(chart, name) for name in WHOLE_EDGES]
    if mission in (Mission.RETREAT, Mission.DEEP_RAID):
        began = [zone for zone in own if start is None or zone is scenario.zones[seat][start]]
        return [opposite_zone(chart, zone) for zone in began or enemy] or anywhere
    return (own or anywhere) if mission in (Mission.RECOVER_ARTIFACT, Mission.RECOVER_DATA) else []


def has_errand(state: State, side: Side, unit: Unit) -> bool:
    """Whether the mission would have this unit leave the map."""
    mission = side.mission
    if mission is Mission.ESCORT:
        return state.entries[unit.id].prop is Prop.FREIGHTER
    if mission is Mission.RECOVER_ARTIFACT:
        artifact = find(state, Prop.ARTIFACT)
        return artifact is not None and artifact.carrier == unit.id
    if mission is Mission.RECOVER_DATA:
        return unit.id in side.couriers and unit.is_combatant()
    return mission in (Mission.RETREAT, Mission.DEEP_RAID) and unit.design.move_type.vehicle


def is_knocked_out(unit: Unit) -> bool:
    return unit.status in (CRIPPLED, DESTROYED, SURRENDERED)


def keeps_its_side_in(unit: Unit) -> bool:
    return unit.status in (ACTIVE, RESERVE) and unit.is_combatant() and unit.arrives != ON_CALL


def is_gone(state: State, team: int) -> bool:
    return not any(unit.team == team and keeps_its_side_in(unit) for unit in state.units)


def flagships(state: State, seat: int) -> list[Unit]:
    """The enemy's largest vehicle, or all those that tie in both hull and cost."""
    fleet = [state.units[number] for number in state.sides[1 - seat].units]
    fleet = [unit for unit in fleet if unit.design.move_type.vehicle and not state.entries[unit.id].prop]
    largest = max([(unit.design.hull, unit.design.cost) for unit in fleet], default=(0, 0))
    return [unit for unit in fleet if (unit.design.hull, unit.design.cost) == largest]


def marked(state: State, side: Side) -> list[Unit]:
    """The flagships, if they are what the side must destroy."""
    return flagships(state, side.seat) if side.mission is Mission.FLAGSHIP else []


def _exited(state: State, side: Side) -> list[Unit]:
    """Those that have left the map for the mission, under their own power."""
    own = [state.units[number] for number in side.units]
    return [unit for unit in own if unit.status is EXITED and unit.carrier is None]


def _search_and_destroy(state: State, side: Side, enemy: Side) -> int:
    fallen = [state.units[n].design.move_type for n in enemy.units if is_knocked_out(state.units[n])]
    return 20 * len([move_type for move_type in fallen if move_type is move_types.GRAV or move_type.naval])


def _escort(state: State, side: Side, enemy: Side) -> int:
    """Where the enemy's zone is central there is no way out, and the freighters need only survive."""
    safe = _exited(state, side)
    if not exit_zones(state.scenario, side.seat, Mission.ESCORT):
        safe = [state.units[number] for number in side.units if state.units[number].status is ACTIVE]
    freighters = [unit for unit in safe if state.entries[unit.id].prop is Prop.FREIGHTER]
    return 3 * len([cell for unit in freighters for cell in unit.design.cargo if unit.survives(cell)])


def _retreat(state: State, side: Side, enemy: Side) -> int:
    return sum([20 if _carries_infantry(state, unit) else 10 for unit in _exited(state, side)])


def _flagship(state: State, side: Side, enemy: Side) -> int:
    return 50 if any(is_knocked_out(unit) for unit in flagships(state, side.seat)) else 0


def _deep_raid(state: State, side: Side, enemy: Side) -> int:
    raiders = _exited(state, side)
    return sum(
        [20 if unit.design.move_type is move_types.GRAV and is_armed(unit) else 10 for unit in raiders]
    )


def _recover_artifact(state: State, side: Side, enemy: Side) -> int:
    artifact = find(state, Prop.ARTIFACT)
    assert artifact is not None
    if artifact.status is ACTIVE:
        return 50 if is_gone(state, enemy.team) and not is_gone(state, side.team) else 0
    return 50 if artifact.carrier in [unit.id for unit in _exited(state, side)] else 0


def _recover_data(state: State, side: Side, enemy: Side) -> int:
    return 25 if _exited(state, side) else 0


def _defend_base(state: State, side: Side, enemy: Side) -> int:
    base = find(state, Prop.FACILITY)
    assert base is not None
    return base.points_left() if base.seat != NOBODY or is_gone(state, enemy.team) else 0


def _destroy_base(state: State, side: Side, enemy: Side) -> int:
    base = find(state, Prop.FACILITY)
    assert base is not None
    if base.seat == NOBODY:
        return side.razed
    return 100 if base.status is DESTROYED else 0


def _head_hunter(state: State, side: Side, enemy: Side) -> int:
    bunker = find(state, Prop.BUNKER, enemy.seat)
    return 50 if bunker is not None and is_knocked_out(bunker) else 0


class MissionRow(NamedTuple):
    title: str
    score: Callable[[State, Side, Side], int]


MISSIONS: Final = {
    Mission.SEARCH_AND_DESTROY: MissionRow("Search and Destroy", _search_and_destroy),
    Mission.ESCORT: MissionRow("Escort Freighters", _escort),
    Mission.RETREAT: MissionRow("Retreat", _retreat),
    Mission.FLAGSHIP: MissionRow("Destroy the Flagship", _flagship),
    Mission.DEEP_RAID: MissionRow("Deep Raid", _deep_raid),
    Mission.RECOVER_ARTIFACT: MissionRow("Recover Artifact", _recover_artifact),
    Mission.RECOVER_DATA: MissionRow("Recover Data", _recover_data),
    Mission.DEFEND_BASE: MissionRow("Defend Base", _defend_base),
    Mission.DESTROY_BASE: MissionRow("Destroy Base", _destroy_base),
    Mission.HEAD_HUNTER: MissionRow("Head Hunter", _head_hunter),
}


def title(mission: Mission | None) -> str:
    return "None" if mission is None else MISSIONS[mission].title


def bonus(state: State, side: Side) -> int:
    if side.mission is None:
        return 0
    return MISSIONS[side.mission].score(state, side, state.sides[1 - side.seat])


def _carries_infantry(state: State, unit: Unit) -> bool:
    return any(rider.design.move_type.foot for rider in state.aboard(unit))


def is_armed(unit: Unit) -> bool:
    """It has a weapon that works, with something to fire."""
    for weapon in unit.design.weapons:
        if weapon.attacks and unit.working(weapon.cells):
            for feed in weapon.feeds:
                stores = [store for store in feed.stores if unit.works(unit.design.stores[store].cell)]
                if not feed.stores or any(unit.ammo[store] > 0 for store in stores):
                    return True
    return False
