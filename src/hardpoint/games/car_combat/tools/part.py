"""Which tools the game has."""

from collections.abc import Iterator, Sequence

from hardpoint.games.car_combat.play.events import CarCombatEvent, Collided, Fired
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.tools import DamageDealt, Tools


def damage_log(events: Sequence[CarCombatEvent]) -> Iterator[DamageDealt]:
    """Shots and rams. Mines, fire and walls belong to nobody."""
    for event in events:
        match event:
            case Fired(by=int(seat)):
                yield seat, event.weapon, event.damage if all(event.flips) else 0
            case Collided(by=int(seat), dealt=int(dealt)):
                yield seat, "Ramming", dealt


class CarCombatTools(Tools[CarCombatRules]):
    odds_command = lazy(".odds_command:odds_command")
    tracker = lazy(".tracker:DeckTracker")
    designer = lazy(".designer:CarDesigner")
    damage_log = staticmethod(damage_log)
    printer = lazy(".sheets.printer:DeckPrinter")
    damage_unit = "points of damage, each of which draws a card"
    round_event = "turn"


TOOLS = CarCombatTools()
