"""Which tools the game has."""

from typing import Any

from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import Pace, Tools


class FrameZeroTools(Tools[FrameZeroRules]):
    odds_command = lazy(".odds:odds_command")
    tracker = lazy(".tracker:CompanyTracker")
    designer = lazy(".designer:CompanyDesigner")
    editors = {
        "scenario": ".editors.scenario:FrameZeroScenarios",
        "battlefield": ".editors.battlefield:Battlefields",
    }
    printer = lazy(".sheets.printer:CompanyPrinter")
    campaign = lazy(".campaign.rules:FrameZeroCampaign")
    commands = lazy(".bid_command:COMMANDS")
    design_space = lazy(".design_space:design_space")
    damage_log = lazy(".damage_log:damage_log")
    damage_unit = "systems and white dice that frames lost"
    round_event = "round"
    chronicle = lazy(".chronicle:FrameZeroChronicle")
    unit_damage = lazy(".damage_log:unit_damage")
    luck = lazy(".luck:luck")
    notable_events = ("destroyed", "station", "loss")
    setbacks = ("destroyed", "loss")
    gains = ("station",)
    pace = Pace(playing=1600, searching=1000, size=3500)
    simulation_settings = {"ties": "lot"}

    def seat_of(self, state: Any, event: Any) -> int | None:
        seat: int | None = event.seat if hasattr(event, "seat") else event.to
        return seat


TOOLS = FrameZeroTools()
