"""Which tools the game has."""

from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import Pace, Tools


class FireAndSteelTools(Tools[FireAndSteelRules]):
    odds_command = lazy(".odds:odds_command")
    designer = lazy(".designer.forces:ForceDesigner")
    editors = {
        "scenario": ".editors.scenario:FireAndSteelScenarios",
        "map": ".editors.map:FireAndSteelMaps",
    }
    printer = lazy(".sheets.printer:CounterPrinter")
    campaign = lazy(".campaign.rules:FireAndSteelCampaign")
    market = lazy(".market:CounterMarket")
    design_space = lazy(".design_space:Forces")
    damage_log = lazy(".damage_log:damage_log")
    damage_unit = "points of damage that got through Armor"
    round_event = "turn"
    chronicle = lazy(".chronicle:FireAndSteelChronicle")
    unit_damage = lazy(".damage_log:unit_damage")
    luck = lazy(".luck:luck")
    notable_events = ("destroyed", "delivered", "objective", "webbed", "damage")
    setbacks = ("destroyed", "webbed", "damage")
    gains = ("delivered", "objective")
    pace = Pace(playing=2400, searching=300, size=1800)

    def unit_name(self, rules: FireAndSteelRules, unit: str) -> str:
        return next(piece.name for piece in rules.scenario.pieces if piece.tag == unit)


TOOLS = FireAndSteelTools()
