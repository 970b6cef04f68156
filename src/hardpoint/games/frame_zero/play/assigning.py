"""Dice placed on actions ahead of their use. They stay provisional, so the rules never depend on them."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.actions import Assign, only_keys, read_index, read_name
from hardpoint.games.frame_zero.play.model.state import Turn
from hardpoint.games.frame_zero.play.model.systems import ATTACK, DEFEND, MOVE, SPOT, USES, WHITE, Die, Use

PRIORITIES: Final = {DEFEND: 5, MOVE: 3, ATTACK: 4, SPOT: 1}  # when whites are first laid out


def placement(turn: Turn) -> dict[Use, Die | None]:
    """The die on each action: as used, else as the player placed it, else the best that is left over."""
    placed: dict[Use, Die | None] = {}
    for use in USES:
        die = _best_coloured(turn, use) if turn.placed is None else turn.placed[use]
        if die is not None and turn.is_spent(die):
            die = _best_coloured(turn, use)
        placed[use] = turn.used.get(use, die)
    if turn.placed is None:
        whites = [die for die in turn.dice if die.colour is WHITE and not turn.is_spent(die)]
        for white in sorted(whites, key=lambda die: -die.value):
            _lay_white(turn, placed, white)
    return placed


def _best_coloured(turn: Turn, use: Use) -> Die | None:
    coloured = [die for die in turn.usable(use) if die.colour is not WHITE]
    return coloured[0] if coloured else None


def _lay_white(turn: Turn, placed: dict[Use, Die | None], white: Die) -> None:
    best: Use | None = None
    most = 0
    for use, die in placed.items():
        gain = (white.value - (0 if die is None else die.value)) * PRIORITIES[use]
        if turn.is_open(use) and gain > most:
            best, most = use, gain
    if best is not None:
        placed[best] = white


def assign(turn: Turn, action: Assign) -> None:
    """An action that loses its white die falls back on its own colour."""
    placed = placement(turn)
    for use in USES:
        if action.die is not None and placed[use] is action.die:
            placed[use] = _best_coloured(turn, use)
    placed[action.use] = action.die
    turn.placed = placed


def read_die(turn: Turn, data: Json, use: Use) -> Die:
    """The die that an action names, or if it names none, the one placed on it."""
    die = turn.dice[read_index(data, "die", len(turn.dice))] if "die" in data else placement(turn)[use]
    if die is None:
        raise cite.DICE.refuse(f"There is no die on {use}.")
    if turn.is_spent(die):
        raise cite.DICE.refuse(f"The {die.label()} has been used already.")
    if not turn.may_use(die, use):
        raise cite.DICE.refuse(f"The {die.label()} cannot go on {use}.")
    return die


def read_assignment(turn: Turn, data: Json) -> Assign:
    only_keys(data, ["to", "die"])
    use = read_name(data, "to", USES)
    if not turn.is_open(use):
        raise cite.DICE.refuse(f"The {use} is settled for this turn.")
    return Assign(use, None if data.get("die") is None else read_die(turn, data, use))
