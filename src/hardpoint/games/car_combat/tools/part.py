"""Which tools the game has."""

from typing import Any

from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import Pace, Tools


class CarCombatTools(Tools[CarCombatRules]):
    odds_command = lazy(".odds_command:odds_command")
    tracker = lazy(".tracker:DeckTracker")
    designer = lazy(".designer:CarDesigner")
    market = lazy(".market:CarMarket")
    design_space = lazy(".design_space:Vehicles")
    damage_log = lazy(".damage_log:damage_log")
    editors = {
        "scenario": ".editors.scenario:CarScenarios",
        "part": ".editors.parts:PartEditor",
        "chassis": ".editors.parts:ChassisEditor",
    }
    printer = lazy(".sheets.printer:DeckPrinter")
    campaign = lazy(".campaign.rules:CarCampaign")
    damage_unit = "points of damage, each of which draws a card"
    round_event = "turn"
    chronicle = lazy(".chronicle:CarChronicle")
    unit_damage = lazy(".damage_log:unit_damage")
    luck = lazy(".luck:luck")
    notable_events = ("out", "inferno", "collision", "lost control", "hit")
    setbacks = notable_events
    pace = Pace(playing=200, searching=50, size=4500)

    def seat_of(self, state: Any, event: Any) -> int | None:
        seat: int | None = state.unit(event.unit).seat
        return seat


TOOLS = CarCombatTools()
