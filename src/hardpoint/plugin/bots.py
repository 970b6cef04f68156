"""What a game gives to those who play it by program."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from hardpoint.ai.advice import Adviser
from hardpoint.ai.judge import Judge
from hardpoint.ai.observation import Observation
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice

R = TypeVar("R")
V = TypeVar("V")


def _by_chance(view: object, options: list[Action], dice: Dice) -> Action:
    staying = [option for option in options if not option.quits] or options
    return dice.pick(staying, "choice")


@dataclass(frozen=True)
class Bots(Generic[R, V]):
    """R is the game's rules, and V its view of one seat."""

    # The veteran's choice. It keeps no memory, and takes any chance that it needs from the dice.
    veteran: Callable[[V, list[Action], Dice], Action] = _by_chance
    # What guides the ace's search. By default it plays whole battles.
    judge: Callable[[], Judge[Any]] = lambda: Judge({}, iterations=48, looks=1)
    # The view as numbers, for `hardpoint.rl`.
    observation: Callable[[R], Observation[V]] | None = None
    # What a network is shown, for `hardpoint train`. By default it is the observation.
    adviser: Callable[[R], Adviser[V]] | None = None
    # A file that `hardpoint train` wrote, from whose choices the ace starts.
    network: Path | None = None
    # How many of the novice's choices in a hundred are any option at all. A forgiving game needs more.
    blunders: int = 17
