"""Which tools the game has."""

from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import Pace, Tools


class BattleChromeTools(Tools[BattleChromeRules]):
    odds_command = lazy(".odds:odds_command")
    designer = lazy(".designer:FrameDesigner")
    editors = {
        "scenario": ".editors.scenario:BattleChromeScenarios",
        "card": ".editors.cards:CardEditor",
        "terrain": ".editors.terrain:TerrainEditor",
        "system": ".editors.equipment:SystemEditor",
        "frame": ".editors.equipment:FrameEditor",
    }
    printer = lazy(".sheets.printer:CardPrinter")
    campaign = lazy(".campaign.rules:BattleChromeCampaign")
    design_space = lazy(".design_space:design_space")
    market = lazy(".market:FrameMarket")
    damage_log = lazy(".damage_log:damage_log")
    damage_unit = "points of Damage or Web that got past the defences"
    round_event = "turn"
    chronicle = lazy(".chronicle:BattleChromeChronicle")
    unit_damage = lazy(".damage_log:unit_damage")
    luck = lazy(".luck:luck")
    notable_events = ("destroyed", "escaped", "lost", "burn", "card")
    setbacks = ("destroyed", "lost")
    gains = ("card",)
    pace = Pace(playing=15000, searching=15000, size=2500)


TOOLS = BattleChromeTools()
