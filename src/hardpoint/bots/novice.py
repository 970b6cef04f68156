"""The novice's slips."""

from array import array
from typing import Any, Final

from hardpoint.ai.advice import takeable
from hardpoint.bots.observers import advice_writer
from hardpoint.engine.actions import Action
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game


class Slips:
    """The choices that a beginner might take for good ones, in battles of one set-up."""

    def __init__(self, rules: Rules[Any, Any]) -> None:
        self.rules: Final = rules
        self._writer: Final = None if find_game(rules.game).bots.adviser is None else advice_writer(rules)

    def beside(
        self, view: object, seat: int, decision: object, options: list[Action], usual: Action
    ) -> list[Action]:
        """The adviser's shortlist. A game that has no adviser of its own lists whatever a bot may take."""
        if self._writer is None:
            return takeable(options, usual)
        unread = memoryview(array("f", bytes(4 * self._writer.options.end)))
        return self._writer.write(view, seat, decision, options, usual, unread)
