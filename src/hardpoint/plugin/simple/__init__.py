"""Base classes that work out all that follows from a state's declared fields. See docs/adding-a-game.md."""

from hardpoint.plugin.simple.choices import SimpleAction, SimpleDecision, View
from hardpoint.plugin.simple.game import SimpleGame
from hardpoint.plugin.simple.rules import SimpleRules, highest_wins

__all__ = ["SimpleAction", "SimpleDecision", "SimpleGame", "SimpleRules", "View", "highest_wins"]
