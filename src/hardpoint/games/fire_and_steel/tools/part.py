"""Which tools the game has."""

from collections.abc import Iterator, Sequence

from hardpoint.games.fire_and_steel.play.events import AnyEvent, ArmorRolled
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import DamageDealt, Tools


def damage_log(events: Sequence[AnyEvent]) -> Iterator[DamageDealt]:
    """An Armor roll's `seat` is its target's, and there are only two."""
    for event in events:
        if isinstance(event, ArmorRolled):
            yield 1 - event.seat, event.weapon.capitalize(), event.damage


class FireAndSteelTools(Tools[FireAndSteelRules]):
    odds_command = lazy(".odds:odds_command")
    designer = lazy(".designer.forces:ForceDesigner")
    printer = lazy(".sheets.printer:CounterPrinter")
    damage_log = staticmethod(damage_log)
    damage_unit = "points of damage that got through Armor"
    round_event = "turn"


TOOLS = FireAndSteelTools()
