"""The ten secret missions (7.2): what they bring, where they leave the map, and what they score."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.scenario import Entry, Scenario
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

SEARCH_AND_DESTROY: Final = 1
ESCORT: Final = 2
RETREAT: Final = 3
FLAGSHIP: Final = 4
DEEP_RAID: Final = 5
RECOVER_ARTIFACT: Final = 6
RECOVER_DATA: Final = 7
DEFEND_BASE: Final = 8
DESTROY_BASE: Final = 9
HEAD_HUNTER: Final = 10
NAMES: Final = [
    "None", "Search and Destroy", "Escort Freighters", "Retreat", "Destroy the Flagship", "Deep Raid",
    "Recover Artifact", "Recover Data", "Defend Base", "Destroy Base", "Head Hunter",
]  # fmt: skip

FREIGHTER: Final = "freighter"
ARTIFACT: Final = "artifact"
FACILITY: Final = "facility"
BUNKER: Final = "bunker"
PROPS: Final = [FREIGHTER, ARTIFACT, FACILITY, BUNKER]
SPY_RANGE: Final = 3


def props_of(missions: list[int]) -> list[tuple[str, int]]:
    """What these missions put on the map, each with its owner. It is all that they give away at first."""
    props: list[tuple[str, int]] = []
    for seat in range(len(missions)):
        if missions[seat] == ESCORT:
            props += [(FREIGHTER, seat)] * 3
        if missions[1 - seat] == HEAD_HUNTER:
            props.append((BUNKER, seat))
    if RECOVER_ARTIFACT in missions:
        props.append((ARTIFACT, NOBODY))
    based = [seat for seat in range(len(missions)) if missions[seat] in (DEFEND_BASE, DESTROY_BASE)]
    if len(based) == 1:
        props.append((FACILITY, based[0] if missions[based[0]] == DEFEND_BASE else 1 - based[0]))
    elif based:
        props.append((FACILITY, NOBODY))
    return props


def prop_entries(scenario: Scenario, props: list[tuple[str, int]]) -> list[Entry]:
    entries: list[Entry] = []
    for number, (prop, seat) in enumerate(props):
        design = scenario.props[prop]
        nth = props[: number + 1].count((prop, seat))
        tag = (
            f" {chr(65 + seat)}{f'{nth}' if prop == FREIGHTER else ''}" if prop in (FREIGHTER, BUNKER) else ""
        )
        entry = Entry(design, design.name + tag, seat)
        entry.prop = entry.key = prop
        if prop in (FREIGHTER, BUNKER):
            entry.zone = scenario.zones[seat][(nth - 1) % len(scenario.zones[seat])]
        else:
            entry.at = scenario.centre
        entries.append(entry)
    return entries


def find(state: State, prop: str, seat: int = NOBODY) -> Unit | None:
    """A mission's prop. With a seat, that seat's."""
    for number in range(len(state.scenario.entries), len(state.entries)):
        if state.entries[number].prop == prop and seat in (NOBODY, state.entries[number].seat):
            return state.units[number]
    return None


def exit_zones(scenario: Scenario, seat: int, mission: int) -> list[Zone]:
    key = seat * 16 + mission
    if key not in scenario.exits:
        scenario.exits[key] = _exit_zones(scenario, seat, mission)
    return scenario.exits[key]


def _exit_zones(scenario: Scenario, seat: int, mission: int) -> list[Zone]:
    chart = scenario.ground.map
    own = [zone for zone in scenario.zones[seat] if not zone.central]
    enemy = [zone for zone in scenario.enemy_zones(seat) if not zone.central]
    if mission == ESCORT or (mission == DEEP_RAID and enemy):
        return enemy
    anywhere = [named_zone(chart, name) for name in WHOLE_EDGES]
    if mission in (RETREAT, DEEP_RAID):
        return [opposite_zone(chart, zone) for zone in own or enemy] or anywhere
    return (own or anywhere) if mission in (RECOVER_ARTIFACT, RECOVER_DATA) else []


def has_errand(state: State, side: Side, unit: Unit) -> bool:
    """Whether the mission would have this unit leave the map."""
    mission = side.mission
    if mission == ESCORT:
        return state.entries[unit.id].prop == FREIGHTER
    if mission == RECOVER_ARTIFACT:
        artifact = find(state, ARTIFACT)
        return artifact is not None and artifact.carrier == unit.id
    if mission == RECOVER_DATA:
        return unit.id in side.couriers and unit.is_combatant()
    return mission in (RETREAT, DEEP_RAID) and unit.design.gait.vehicle


def is_knocked_out(unit: Unit) -> bool:
    return unit.status in (CRIPPLED, DESTROYED, SURRENDERED)


def is_gone(state: State, team: int) -> bool:
    for unit in state.units:
        if unit.team == team and unit.status in (ACTIVE, RESERVE) and unit.is_combatant():
            return False
    return True


def flagships(state: State, seat: int) -> list[Unit]:
    """The enemy's largest vehicle, or all those that tie in both hull and cost."""
    fleet = [state.units[number] for number in state.sides[1 - seat].units]
    fleet = [unit for unit in fleet if unit.design.gait.vehicle and not state.entries[unit.id].prop]
    largest = max([(unit.design.hull, unit.design.cost) for unit in fleet], default=(0, 0))
    return [unit for unit in fleet if (unit.design.hull, unit.design.cost) == largest]


def bonus(state: State, side: Side) -> int:
    mission = side.mission
    if not mission:
        return 0
    enemy = state.sides[1 - side.seat]
    own = [state.units[number] for number in side.units]
    exited = [unit for unit in own if unit.status == EXITED and unit.carrier == NOBODY]
    if mission == SEARCH_AND_DESTROY:
        fallen = [state.units[number] for number in enemy.units if is_knocked_out(state.units[number])]
        return 20 * len(
            [unit for unit in fallen if unit.design.gait is move_types.GRAV or unit.design.gait.naval]
        )
    if mission == ESCORT:
        if not exit_zones(state.scenario, side.seat, mission):
            exited = [unit for unit in own if unit.status == ACTIVE]
        freighters = [unit for unit in exited if state.entries[unit.id].prop == FREIGHTER]
        return 3 * len([cell for unit in freighters for cell in unit.design.cargo if unit.survives(cell)])
    if mission == RETREAT:
        return sum([20 if _carries_infantry(state, unit) else 10 for unit in exited])
    if mission == FLAGSHIP:
        return 50 if any(is_knocked_out(unit) for unit in flagships(state, side.seat)) else 0
    if mission == DEEP_RAID:
        return sum([20 if unit.design.gait is move_types.GRAV and is_armed(unit) else 10 for unit in exited])
    if mission == RECOVER_DATA:
        return 25 if exited else 0
    if mission == RECOVER_ARTIFACT:
        artifact = find(state, ARTIFACT)
        assert artifact is not None
        if artifact.status == ACTIVE:
            return 50 if is_gone(state, enemy.team) and not is_gone(state, side.team) else 0
        return 50 if artifact.carrier in [unit.id for unit in exited] else 0
    if mission == HEAD_HUNTER:
        bunker = find(state, BUNKER, enemy.seat)
        return 50 if bunker is not None and is_knocked_out(bunker) else 0
    return _base_bonus(state, side, enemy)


def _base_bonus(state: State, side: Side, enemy: Side) -> int:
    base = find(state, FACILITY)
    assert base is not None
    neutral = base.seat == NOBODY
    if side.mission == DEFEND_BASE:
        return base.points_left() if not neutral or is_gone(state, enemy.team) else 0
    if neutral:
        return side.razed
    return 100 if base.status == DESTROYED else 0


def _carries_infantry(state: State, unit: Unit) -> bool:
    return any(rider.design.gait.foot for rider in state.aboard(unit))


def is_armed(unit: Unit) -> bool:
    """It has a weapon that works, with something to fire."""
    for weapon in unit.design.weapons:
        if weapon.attacks and unit.working(weapon.cells):
            for feed in weapon.feeds:
                stores = [store for store in feed.stores if unit.works(unit.design.stores[store].cell)]
                if not feed.stores or any(unit.ammo[store] > 0 for store in stores):
                    return True
    return False
