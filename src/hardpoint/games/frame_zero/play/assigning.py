"""Dice placed on actions ahead of their use. They stay provisional, so the rules never depend on them."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.actions import Assign, only_keys, read_index, read_name
from hardpoint.games.frame_zero.play.model.state import NONE, OPEN, Turn
from hardpoint.games.frame_zero.play.model.systems import ACTION_NAMES, WHITE, Die

PRIORITIES: Final = [5, 3, 4, 1]  # of defense, move, attack and spot, when whites are first laid out


def placement(turn: Turn) -> list[int]:
    """The die on each action: as used, else as the player placed it, else the best that is left over."""
    placed = turn.used.copy()
    for action in range(4):
        if placed[action] == OPEN:
            die = _best_coloured(turn, action) if turn.placed is None else turn.placed[action]
            placed[action] = _best_coloured(turn, action) if die != NONE and die in turn.used else die
    if turn.placed is None:
        whites = [die for die in turn.dice if die.colour == WHITE and die.index not in turn.used]
        for white in sorted(whites, key=lambda die: -die.value):
            _lay_white(turn, placed, white)
    return placed


def _best_coloured(turn: Turn, action: int) -> int:
    coloured = [die for die in turn.usable(action) if die.colour != WHITE]
    return coloured[0].index if coloured else NONE


def _lay_white(turn: Turn, placed: list[int], white: Die) -> None:
    best, most = NONE, 0
    for action in range(4):
        gain = white.value - (0 if placed[action] == NONE else turn.dice[placed[action]].value)
        if turn.used[action] == OPEN and gain * PRIORITIES[action] > most:
            best, most = action, gain * PRIORITIES[action]
    if best != NONE:
        placed[best] = white.index


def placed_die(turn: Turn, action: int) -> Die | None:
    index = placement(turn)[action]
    return None if index == NONE else turn.dice[index]


def assign(turn: Turn, action: Assign) -> None:
    """An action that loses its white die falls back on its own colour."""
    placed = placement(turn)
    index = NONE if action.die is None else action.die.index
    if index != NONE and index in placed:
        vacated = placed.index(index)
        placed[vacated] = _best_coloured(turn, vacated)
    placed[action.action] = index
    turn.placed = placed


def read_die(turn: Turn, data: Json, action: int) -> Die:
    """The die that an action names, or if it names none, the one placed on it."""
    if "die" in data:
        die = turn.dice[read_index(data, "die", len(turn.dice))]
    else:
        placed = placed_die(turn, action)
        if placed is None:
            raise cite.DICE.refuse(f"There is no die on {ACTION_NAMES[action]}.")
        die = placed
    if die.index in turn.used:
        raise cite.DICE.refuse(f"The {die.label()} has been used already.")
    if not turn.may_use(die, action):
        raise cite.DICE.refuse(f"The {die.label()} cannot go on {ACTION_NAMES[action]}.")
    return die


def read_assignment(turn: Turn, data: Json) -> Assign:
    only_keys(data, ["to", "die"])
    action = read_name(data, "to", ACTION_NAMES)
    if turn.used[action] != OPEN:
        raise cite.DICE.refuse(f"The {ACTION_NAMES[action]} is settled for this turn.")
    return Assign(action, None if data.get("die") is None else read_die(turn, data, action))
