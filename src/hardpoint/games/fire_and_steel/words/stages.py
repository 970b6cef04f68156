"""How far a side has got with its move, which decides both its lesson and its coached goal."""

from dataclasses import dataclass
from enum import Enum, auto

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import fire, routes
from hardpoint.games.fire_and_steel.play.actions import Fire, Kata, Move
from hardpoint.games.fire_and_steel.play.model.counters import MELEE
from hardpoint.games.fire_and_steel.play.model.state import State, Unit


class Idea(Enum):
    KATA = auto()
    FLAG = auto()  # one stands empty, within reach
    CHARGE = auto()  # into an enemy's hex, with Speed to spare for Kata
    SHOOT = auto()  # a BattleFrame, as it moves
    ADVANCE = auto()
    SIGHT = auto()  # a gun looks for a line of fire
    END = auto()


@dataclass(frozen=True)
class Stage:
    idea: Idea
    unit: Unit
    enemy: Unit | None = None


def flags_wanted(state: State, seat: int) -> list[int]:
    flags = zip(state.scenario.flags, state.holders, strict=True)
    return [hex for hex, holder in flags if holder != seat]


def stage_of(state: State, seat: int, options: list[Action]) -> Stage:
    """The unit that is under way comes first, since acting with another ends its move."""
    own = state.sides[seat]
    for unit in sorted(own, key=lambda unit: unit.piece.index != state.moving):
        mine = [one for one in options if isinstance(one, Move | Fire | Kata) and one.unit is unit.piece]
        if stage := _stage_for(state, unit, mine):
            return stage
    return Stage(Idea.END, own[0])


def _stage_for(state: State, unit: Unit, options: list[Move | Fire | Kata]) -> Stage | None:
    for option in options:
        if isinstance(option, Kata):
            return Stage(Idea.KATA, unit, state.units[option.target.index])
    stops = {option.to for option in options if isinstance(option, Move)}
    wanted = flags_wanted(state, unit.seat)
    if not unit.airfoil and stops.intersection(wanted) - {
        other.hex for other in state.units if other.exposed
    }:
        return Stage(Idea.FLAG, unit)
    if unit.hex not in wanted and (enemy := _to_charge(state, unit, stops)):
        return Stage(Idea.CHARGE, unit, enemy)
    if stops and not unit.moved and unit.hex not in wanted:
        has_gun = not unit.battleframe and any(arm.weapon is not MELEE for arm in unit.ratings.arms)
        return Stage(Idea.SIGHT if has_gun and state.moving is not None else Idea.ADVANCE, unit)
    for option in options:
        if isinstance(option, Fire):
            return Stage(Idea.SHOOT, unit, state.units[option.target.index])
    return None


def _to_charge(state: State, unit: Unit, stops: set[int]) -> Unit | None:
    blade = unit.ratings.arm(MELEE)
    if blade is None or not unit.battleframe:
        return None
    within = routes.reach(state, unit)
    near = [
        enemy
        for enemy in state.sides[1 - unit.seat]
        if enemy.exposed and enemy.hex in stops and within.cost(enemy.hex) < unit.speed_left()
        if fire.bears(unit, blade, enemy, 0)
    ]
    return min(near, key=lambda enemy: enemy.hex not in state.scenario.flags, default=None)
