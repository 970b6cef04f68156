"""Which tools the game has."""

from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import Tools


class FireAndSteelTools(Tools[FireAndSteelRules]):
    odds_command = lazy(".odds:odds_command")
    designer = lazy(".designer.forces:ForceDesigner")
    printer = lazy(".sheets.printer:CounterPrinter")
    damage_log = lazy(".damage_log:damage_log")
    damage_unit = "points of damage that got through Armor"
    round_event = "turn"


TOOLS = FireAndSteelTools()
