"""Which tools the game has."""

from collections.abc import Iterator, Sequence

from hardpoint.games.battlechrome.play.events import BattleChromeEvent, Rolled
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import DamageDealt, Tools


def damage_log(events: Sequence[BattleChromeEvent]) -> Iterator[DamageDealt]:
    """What got through to a Frame. Fire at Terrain is left out."""
    for event in events:
        if isinstance(event, Rolled) and event.target is not None:
            yield event.seat, event.weapon, sum(max(0, points) for points in event.through)


class BattleChromeTools(Tools[BattleChromeRules]):
    odds_command = lazy(".odds:odds_command")
    designer = lazy(".designer:FrameDesigner")
    printer = lazy(".sheets.printer:CardPrinter")
    design_space = lazy(".design_space:design_space")
    damage_log = staticmethod(damage_log)
    damage_unit = "points of Damage or Web that got past the defences"
    round_event = "turn"


TOOLS = BattleChromeTools()
