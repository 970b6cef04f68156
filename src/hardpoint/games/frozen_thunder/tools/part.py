"""Which tools the game has."""

from typing import Any

from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import Pace, Tools


class FrozenThunderTools(Tools[FrozenThunderRules]):
    odds_command = lazy(".odds_command:odds_command")
    tracker = lazy(".tracker:TemplateTracker")
    designer = lazy(".designer.forces:FrozenThunderDesigner")
    editors = {
        "scenario": ".editors.scenario:FrozenThunderScenarios",
        "map": ".editors.map:FrozenThunderMaps",
    }
    printer = lazy(".sheets.printer:RecordPrinter")
    commands = lazy(".survivors:COMMANDS")
    survivors = lazy(".survivors:survivors_file")
    campaign = lazy(".campaign.rules:FrozenThunderCampaign")
    market = lazy(".market:TankMarket")
    design_space = lazy(".design_spaces.forces:Forces")
    design_spaces = lazy(".design_spaces.tanks:DESIGNS")
    damage_log = lazy(".damage_log:damage_log")
    damage_unit = "points of damage that got past the shields"
    round_event = "round"
    chronicle = lazy(".chronicle:FrozenThunderChronicle")
    unit_damage = lazy(".damage_log:unit_damage")
    luck = lazy(".luck:luck")
    notable_events = ("nuke", "lost", "breached", "data")
    setbacks = ("lost", "breached")
    pace = Pace(playing=900, searching=600, size=2000)

    def seat_of(self, state: Any, event: Any) -> int | None:
        seat: int | None = state.units[event.unit].seat
        return seat


TOOLS = FrozenThunderTools()
