"""Which tools the game has."""

from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import Tools


class CarCombatTools(Tools[CarCombatRules]):
    odds_command = lazy(".odds_command:odds_command")
    tracker = lazy(".tracker:DeckTracker")
    designer = lazy(".designer:CarDesigner")
    printer = lazy(".sheets.printer:DeckPrinter")
    damage_log = lazy(".damage_log:damage_log")
    damage_unit = "points of damage, each of which draws a card"
    round_event = "turn"


TOOLS = CarCombatTools()
