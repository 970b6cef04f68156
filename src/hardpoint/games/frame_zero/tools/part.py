"""Which tools the game has."""

from collections.abc import Iterator, Sequence

from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import DamageDealt, Tools


def damage_log(log: Sequence[events.AnyEvent]) -> Iterator[DamageDealt]:
    """Each system or white die lost goes to the damage dice last rolled, be it by cover or by a fall."""
    seat, weapon = 0, ""
    for event in log:
        match event:
            case events.DamageRolled():
                seat = event.seat
                weapon = str(event.range).capitalize() + (", with rockets" if event.rockets else "")
            case events.Lost():
                yield seat, weapon, 1


class FrameZeroTools(Tools[FrameZeroRules]):
    odds_command = lazy(".odds:odds_command")
    tracker = lazy(".tracker:CompanyTracker")
    designer = lazy(".designer:CompanyDesigner")
    printer = lazy(".sheets.printer:CompanyPrinter")
    commands = lazy(".bid_command:COMMANDS")
    design_space = lazy(".design_space:design_space")
    damage_log = staticmethod(damage_log)
    damage_unit = "systems and white dice that frames lost"
    round_event = "round"
    simulation_settings = {"ties": "lot"}


TOOLS = FrameZeroTools()
