"""Whether a side fights on, withdraws or gives the battle up."""

from enum import Enum
from typing import Final

from hardpoint.games.frozen_thunder.play.model.scenario import Mission, Prop
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE
from hardpoint.games.frozen_thunder.play.turn import missions, victory
from hardpoint.games.frozen_thunder.veteran import worth

LONG_FIGHT: Final = 12  # rounds
UNKNOWN_BONUS: Final = 100  # what the enemy's secret mission might be worth
LIKELY_BONUS: Final = 60  # and what it usually is
WEAR: Final = 8  # the most of the enemy's value, in percent, that a late round is likely to take
# What each mission may yet bring, while it is unfinished.
PROSPECTS: Final = {
    Mission.ESCORT: 100,
    Mission.RETREAT: 10,
    Mission.DEEP_RAID: 20,
    Mission.RECOVER_ARTIFACT: 50,
    Mission.RECOVER_DATA: 25,
    Mission.DESTROY_BASE: 100,
    Mission.HEAD_HUNTER: 50,
}


class Resolve(Enum):
    FIGHTS = "fights"
    WITHDRAWS = "withdraws"
    GIVES_UP = "gives up"  # and so whatever cannot soon leave surrenders


FIGHTS: Final = Resolve.FIGHTS
WITHDRAWS: Final = Resolve.WITHDRAWS
GIVES_UP: Final = Resolve.GIVES_UP


def resolve(state: State, side: Side) -> Resolve:
    """After a long fight, it leaves if that still wins, or if staying would only lose the other half.

    It gives up only a generated battle, since in a campaign a unit that surrenders is lost for good.
    """
    scenario = state.scenario
    if state.round < LONG_FIGHT or scenario.hold_the_field:
        return FIGHTS
    if state.progress and scenario.stakes.objectives.pending(state.progress):
        return FIGHTS
    own = theirs = value = to_win = 0
    for unit in state.units:
        if unit.status is ACTIVE and unit.team == side.team:
            own, value = own + worth.firepower(state, unit), value + state.entries[unit.id].value
        elif unit.status is ACTIVE:
            to_win += state.entries[unit.id].value
            theirs += worth.firepower(state, unit) if unit.in_action() and not unit.hidden else 0
    ahead, secret = lead(state, side), any(scenario.missions)
    if scenario.rolled is not None and ahead < 0 and rounds_left(state) > 1:
        hope = to_win * min(100, WEAR * _rounds_to_fight(state) * own // max(1, own + theirs)) // 100
        if side.mission is not None and is_unfinished(state, side):
            hope += PROSPECTS[side.mission]
        if ahead + hope < (LIKELY_BONUS if secret else 0):
            return GIVES_UP
    if side.mission is Mission.DEFEND_BASE:
        return FIGHTS
    safe = ahead > value // 2 + 1 + (UNKNOWN_BONUS if secret else 0)
    won = safe and own < 2 * theirs and not is_unfinished(state, side)
    return WITHDRAWS if won or (ahead <= 0 and 2 * own < theirs) else FIGHTS


def lead(state: State, side: Side) -> int:
    """Over the best rival, whose secret mission cannot be counted."""
    rival = 0
    for other in state.sides:
        if other.team != side.team:
            rival = max(rival, victory.combat_points(state, other.team))
    return victory.combat_points(state, side.team) + missions.bonus(state, side) - rival


def rounds_left(state: State) -> int:
    """With this one, if no more damage is done."""
    scenario = state.scenario
    return min(scenario.round_limit, state.last_damage + scenario.quiet_limit) - state.round + 1


def _rounds_to_fight(state: State) -> int:
    """One hit would end a lull, unless that has all but run its course."""
    left = rounds_left(state)
    return left if left <= 3 else state.scenario.round_limit - state.round + 1


def is_unfinished(state: State, side: Side) -> bool:
    """Whether ending the battle now would cut short a mission that still has time."""
    mission = side.mission
    if mission is None or mission not in PROSPECTS or rounds_left(state) <= 2:
        return False
    if mission is Mission.DESTROY_BASE:
        base = missions.find(state, Prop.FACILITY)
        return base is not None and base.status is ACTIVE
    if mission is Mission.ESCORT:
        own = [state.units[number] for number in side.units]
        must_leave = len(missions.exit_zones(state.scenario, side.seat, mission)) > 0
        return must_leave and any(unit.in_action() and missions.has_errand(state, side, unit) for unit in own)
    return missions.bonus(state, side) <= 0
