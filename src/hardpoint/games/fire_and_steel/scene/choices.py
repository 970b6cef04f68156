"""What to click for each option."""

from hardpoint.engine.actions import Action, Pass
from hardpoint.games.fire_and_steel.play.actions import (
    Board,
    Fire,
    Kata,
    Leave,
    LetPass,
    Move,
    React,
    Transform,
)
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.model.counters import MELEE
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, View
from hardpoint.games.fire_and_steel.play.movement import Movement, may_move
from hardpoint.games.fire_and_steel.scene.overlays import reach_of
from hardpoint.games.fire_and_steel.scene.shots import badge, shot_at
from hardpoint.scene.hex_shapes import APOTHEM
from hardpoint.scene.model import Choice, Pointer


def pointers(view: View, options: list[Action]) -> list[Pointer]:
    movers = dict.fromkeys(option.unit for option in options if isinstance(option, Move))
    return [
        Pointer(
            piece.tag,
            f"Move {piece.name}",
            piece.tag,
            reach_of(view.state, view.state.units[piece.index]),
            waypoints=True,
            step=round(2 * APOTHEM * 0.93),  # between the pitch of the columns and that of the rows
        )
        for piece in movers
    ]


def choices(view: View, options: list[Action]) -> list[Choice]:
    state, decision = view.state, view.decision
    if not options:
        return []
    if isinstance(decision, ChooseTarget):
        return _targets(state, decision, options)
    usual = decision and decision.usual(state, decision.seat, options)
    found = [Choice.of(usual, manner="main")] if usual else []
    found += [choice for option in options if option is not usual for choice in _clicks(state, option)]
    if isinstance(decision, Movement) and state.phase is MOVEMENT:
        found += _refused_shots(state, decision.seat, found)
    return found


def _clicks(state: State, option: Action) -> list[Choice]:
    if isinstance(option, Move):
        return _onto_counters(state, option)
    if isinstance(option, Fire) and not state.units[option.unit.index].battleframe:
        return [Choice.of(option, option.target.tag)]  # a click on the firer is for all of its weapons
    if isinstance(option, Fire | Kata):
        return [Choice.of(option, option.unit.tag, option.target.tag)]
    if isinstance(option, Board):
        return [Choice.of(option, option.unit.tag, option.truck.tag, badge="board")]
    if isinstance(option, Leave):
        return [Choice.of(option, option.unit.tag, badge="leave")]
    if isinstance(option, Transform):
        return [Choice.of(option, option.unit.tag, badge="flip")]
    if isinstance(option, React):
        return [Choice.of(option, option.unit.tag)]
    is_default = isinstance(option, Pass) and not isinstance(option, LetPass)
    return [Choice.of(option, manner="main" if is_default else "lit")]


def _onto_counters(state: State, move: Move) -> list[Choice]:
    """A counter covers its hex, so an enemy, or a Truck to ride, must itself offer the move into that hex."""
    found = []
    for other in state.units:
        if other.hex == move.to and other.exposed:
            if other.seat != move.unit.seat:
                found.append(Choice.of(move, move.unit.tag, other.piece.tag))
            elif other.piece.counter.truck and state.units[move.unit.index].infantry:
                found.append(Choice.of(move, move.unit.tag, other.piece.tag, manner="quiet"))
    return found


def _targets(state: State, decision: ChooseTarget, options: list[Action]) -> list[Choice]:
    unit = state.units[decision.unit]
    open_to = {option.target for option in options if isinstance(option, Fire)}
    found = [Choice.of(options[0])]
    for target in state.sides[1 - unit.seat]:
        shot = Fire(unit.piece, decision.weapon, target.piece)
        if target.piece in open_to:
            chance = badge(shot_at(state, unit, decision.weapon, target))
            found.append(Choice.of(shot, target.piece.tag, badge=chance))
        elif target.exposed:
            found.append(Choice(shot.to_json(), shot.label(), [target.piece.tag], "refused"))
    return found


def _refused_shots(state: State, seat: int, offered: list[Choice]) -> list[Choice]:
    """So that pointing a BattleFrame at an enemy that it cannot attack gives the reason."""
    taken = {tuple(choice.clicks) for choice in offered}
    found = []
    for unit in state.sides[seat]:
        arms = unit.ratings.arms
        if not (unit.battleframe and arms and may_move(state, unit)):
            continue
        for target in state.sides[1 - seat]:
            clicks = (unit.piece.tag, target.piece.tag)
            if target.exposed and clicks not in taken:
                weapon = arms[-1].weapon
                shot = (
                    Kata(unit.piece, target.piece)
                    if weapon is MELEE
                    else Fire(unit.piece, weapon, target.piece)
                )
                found.append(Choice(shot.to_json(), shot.label(), clicks, "refused"))
    return found
