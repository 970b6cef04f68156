"""What to click for each option, and the move that a point of the map stands for."""

from collections.abc import Sequence
from dataclasses import replace

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.games.fire_and_steel.play import actions
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.model.counters import MELEE
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, View
from hardpoint.games.fire_and_steel.play.movement import Movement, may_move
from hardpoint.games.fire_and_steel.scene.overlays import reach_of
from hardpoint.games.fire_and_steel.scene.previews import chance_of, shot_at
from hardpoint.games.fire_and_steel.tools.odds import damage_done
from hardpoint.games.fire_and_steel.words.places import move_words
from hardpoint.games.fire_and_steel.words.prompts import cheapest_route, unit_tagged
from hardpoint.games.fire_and_steel.words.stages import Idea, stage_of
from hardpoint.scene.hex_shapes import APOTHEM, Point, hex_under
from hardpoint.scene.model import Choice, Pointer


def pointers(view: View, options: list[Action]) -> list[Pointer]:
    state = view.state
    step = round(2 * APOTHEM * 0.93)  # between the pitch of the columns and that of the rows
    found = []
    for piece in dict.fromkeys(option.unit for option in options if isinstance(option, actions.Move)):
        reach = reach_of(state, state.units[piece.index])
        found.append(Pointer(piece.tag, f"Move {piece.name}", piece.tag, reach, waypoints=True, step=step))
    return found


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
        found = _with_next_step(state, decision.seat, options, found)
        found += _refused_shots(state, decision.seat, found)
    return found


def _with_next_step(state: State, seat: int, options: list[Action], found: list[Choice]) -> list[Choice]:
    """Kata is made again and again, so it has a button too. Coaching gilds only the button that is next."""
    stage, coached = stage_of(state, seat, options), state.scenario.coached
    if coached and stage.idea is not Idea.END:
        found = [replace(choice, manner="lit") if choice.manner == "main" else choice for choice in found]
    if coached and stage.idea in (Idea.CHARGE, Idea.KATA) and stage.enemy is not None:
        # Only the enemy that the goal names is lit.
        others = [[stage.unit.piece.tag, e.piece.tag] for e in state.sides[1 - seat] if e is not stage.enemy]
        found = [replace(each, manner="quiet") if list(each.clicks) in others else each for each in found]
    if stage.idea is not Idea.KATA or stage.enemy is None:
        return found
    kata = actions.Kata(stage.unit.piece, stage.enemy.piece)
    return [Choice(kata.to_json(), f"Kata at {kata.target.tag}", (), "main" if coached else "lit"), *found]


def _clicks(state: State, option: Action) -> list[Choice]:
    if isinstance(option, actions.Move):
        return _onto_counters(state, option)
    if isinstance(option, actions.Fire) and not state.units[option.unit.index].battleframe:
        return [Choice.of(option, option.target.tag)]  # a click on the firer is for all of its weapons
    if isinstance(option, actions.Fire | actions.Kata):
        return [Choice.of(option, option.unit.tag, option.target.tag)]
    if isinstance(option, actions.Board):
        return [Choice.of(option, option.unit.tag, option.truck.tag, badge="board")]
    if isinstance(option, actions.Leave):
        return [Choice.of(option, option.unit.tag, badge="leave")]
    if isinstance(option, actions.Transform):
        return [Choice.of(option, option.unit.tag, badge="flip")]
    if isinstance(option, actions.React):
        return [Choice.of(option, option.unit.tag)]
    is_default = isinstance(option, Pass) and not isinstance(option, actions.LetPass)
    return [Choice.of(option, manner="main" if is_default else "lit")]


def _onto_counters(state: State, move: actions.Move) -> list[Choice]:
    """A counter covers its hex, so an enemy, or a Truck to ride, must itself offer the move into that hex."""
    found = []
    for other in state.units:
        if other.hex == move.to and other.exposed:
            if other.seat != move.unit.seat:
                found.append(Choice.of(move, move.unit.tag, other.piece.tag))
            elif other.piece.counter.truck and state.units[move.unit.index].infantry:
                found.append(Choice.of(move, move.unit.tag, other.piece.tag, manner="quiet"))
    return [replace(choice, label=move_words(state, move)) for choice in found]


def _targets(state: State, decision: ChooseTarget, options: list[Action]) -> list[Choice]:
    unit = state.units[decision.unit]
    open_to = {option.target for option in options if isinstance(option, actions.Fire)}
    found = [Choice.of(options[0])]
    for target in state.sides[1 - unit.seat]:
        shot = actions.Fire(unit.piece, decision.weapon, target.piece)
        if target.piece in open_to:
            chance = chance_of(damage_done(shot_at(state, unit, decision.weapon, target)))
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
                by, weapon, at = unit.piece, arms[-1].weapon, target.piece
                shot = actions.Kata(by, at) if weapon is MELEE else actions.Fire(by, weapon, at)
                found.append(Choice(shot.to_json(), shot.label(), clicks, "refused"))
    return found


def draft(view: View, pointer: str, points: Sequence[Point]) -> Json:
    """A unit's pointer bears its tag. Each leg between waypoints goes the cheapest way."""
    state = view.state
    unit = unit_tagged(state, pointer)
    stops = [hex_under(point) for point in points]
    if not all(state.scenario.field.land.contains(hex) for hex in stops):
        raise cite.MOVEMENT.refuse("That is off the map.")
    route: list[int] = []
    if len(stops) > 1:
        for hex in stops:
            route += cheapest_route(state, unit, route[-1] if route else unit.hex, hex)
    return actions.Move(unit.piece, stops[-1], route or None).to_json()
