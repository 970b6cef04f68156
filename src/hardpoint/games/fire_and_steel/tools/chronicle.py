"""A battle as the lab reads it."""

from functools import cached_property

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import actions, events
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPE_NAMES
from hardpoint.games.fire_and_steel.play.model.state import State, Unit
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.geometry.hexes import from_label
from hardpoint.plugin.chronicle import OPTIONS, WEAPONS, Chronicle, Doing, Fact, Option, Party
from hardpoint.scene.hex_shapes import spot


class FireAndSteelChronicle(Chronicle[FireAndSteelRules, State]):
    scenery = ("map",)

    def fact(self, event: events.AnyEvent) -> Fact:
        if not isinstance(event, events.OfUnit):
            return Fact(Party(getattr(event, "seat", None)))
        unit, here = self._party(event.unit), spot(self._units[event.unit].hex)
        match event:
            case events.Fired():
                return self.attack(Fact(unit, self._party(event.target), event.weapon.capitalize()), here)
            case events.ArmorRolled():
                return Fact(self._party(event.by), unit, event.weapon.capitalize(), event.damage)
            case events.SilhouetteRolled() | events.Freed():
                return Fact(target=unit)
            case events.Damaged() | events.Webbed():
                return self.harmed(unit)
            case events.Destroyed():
                return self.fallen(unit, here)
            case events.Boarded() | events.Left():
                return Fact(unit, self._party(event.truck))
            case events.Moved():
                self.mark(Doing.MOVE, unit, *(spot(from_label(hex)) for hex in event.route))
        return Fact(unit)

    def scores(self) -> list[int]:
        return self.state.points

    def option(self, action: Action) -> Option | None:
        match action:
            case actions.Move():  # by far the commonest
                return None
            case actions.Fire(jump=True) | actions.React(jump=True):
                return Option(OPTIONS, "Powerjump")
            case actions.Fire():
                return Option(WEAPONS, action.weapon.capitalize())
            case actions.Kata():
                return Option(OPTIONS, "Kata")
            case actions.React():
                return Option(OPTIONS, "Opportunity Fire")
            case actions.Board():
                return Option(OPTIONS, "Board a Truck")
            case actions.Transform():
                return Option(OPTIONS, "Transform")
            case actions.UseMoveType():
                return Option(OPTIONS, f"Move as {MOVE_TYPE_NAMES[action.move_type]}")
            case actions.UseRed():
                return Option(OPTIONS, f"Red number: {'less Armor' if action.pierce else 'more Damage'}")
            case actions.MoveFirst():
                return Option(OPTIONS, action.label())
        return None

    @cached_property
    def _units(self) -> dict[str, Unit]:
        return {unit.piece.tag: unit for unit in self.state.units}

    def _party(self, tag: str) -> Party:
        piece = self._units[tag].piece
        return Party(piece.seat, piece.name)
