"""The chronicle of a game that has none of its own."""

from typing import Any

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.rules import Rules
from hardpoint.plugin.chronicle import NO_ONE, OPTIONS, Chronicle, Fact, Option, Party
from hardpoint.plugin.registry import find_game


class ByFieldNames(Chronicle[Rules[Any, Any], Any]):
    """`seat` acts, unless it suffers: in one of the game's `setbacks`, or in an event that says `by` whom."""

    def __init__(self, rules: Rules[Any, Any], state: Any) -> None:
        super().__init__(rules, state)
        self._tools = find_game(rules.game).tools

    def fact(self, event: Any) -> Fact:
        own, by, target = (self._party(getattr(event, key, None)) for key in ("seat", "by", "target"))
        if by != NO_ONE or event.__struct_config__.tag in self._tools.setbacks:
            own, target = by, own
        if dealt := list(self._tools.damage_log([event])) if self._tools.damage_log else []:
            seat, weapon, _ = dealt[0]
            return Fact(self._party(seat), target, weapon, sum(points for _, _, points in dealt))
        named, damage = getattr(event, "weapon", None), getattr(event, "damage", None)
        return Fact(
            own, target, named if isinstance(named, str) else None, damage if type(damage) is int else None
        )

    def option(self, action: Action) -> Option | None:
        if action.quits or action.for_people or isinstance(action, Pass):
            return None
        return Option(OPTIONS, str(action.to_json()["type"]).capitalize())

    def _party(self, seat: object) -> Party:
        names = self.rules.names
        return Party(seat, names[seat]) if type(seat) is int and 0 <= seat < len(names) else NO_ONE
