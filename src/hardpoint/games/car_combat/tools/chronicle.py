"""A battle as the lab reads it."""

from hardpoint.engine.actions import Action
from hardpoint.games.car_combat.play import actions, events, victory
from hardpoint.games.car_combat.play.model.state import State
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.games.car_combat.scene.board import on_board
from hardpoint.plugin.chronicle import NO_ONE, OPTIONS, WEAPONS, Chronicle, Doing, Fact, Option, Party

RAMMING, COLLISION = "Ramming", "the collision"


class CarChronicle(Chronicle[CarCombatRules, State]):
    scenery = ("ground",)
    grain = 26.0
    score_unit = "condition and objectives"

    _due = Fact()  # the shot or ram whose hit is still to be told

    def fact(self, event: events.CarCombatEvent) -> Fact:
        if not isinstance(event, events.UnitEvent | events.CardDrawn):
            return Fact()
        unit, here = self._party(event.unit), on_board(self.state.unit(event.unit).at)
        match event:
            case events.Fired():
                target = NO_ONE if event.target is None else self._party(event.target)
                self._due = Fact(unit, target, event.weapon, event.damage if all(event.flips) else 0)
                return self.attack(self._due, here)
            case events.Collided(other=str(other)):
                self._due = Fact(unit, self._car_called(other), RAMMING, event.dealt)
                return self.attack(self._due, on_board(event.pose[:2]))
            case events.Struck() | events.Wounded():
                fact = self._hit(unit, event.cause, event.damage)
                if isinstance(event, events.Wounded) and event.killed:
                    self.mark(Doing.DIE, unit, here)
                return fact
            case events.KnockedOut():
                return self.fallen(unit, here)
            case events.CardDrawn() | events.Blinded() | events.HazardMet() | events.Inferno():
                return Fact(target=unit)
            case events.Moved():
                self.mark(Doing.MOVE, unit, *(on_board(pose[:2]) for pose in event.route))
            case events.Walked():
                self.mark(Doing.MOVE, unit, on_board(event.to))
        return Fact(unit)

    def scores(self) -> list[int]:
        return [victory.side_score(self.state, car.team) for car in self.state.cars]

    def option(self, action: Action) -> Option | None:
        match action:
            case actions.Shoot():
                return Option(WEAPONS, action.gun.name)
            case actions.Drive(special=actions.Maneuver() as special):
                return Option(OPTIONS, special.capitalize())
            case actions.SetSpeed(nitro=True):
                return Option(OPTIONS, "Nitro")
            case actions.UsePart(verb=actions.Verb.DROP):
                return Option(OPTIONS, action.part.kind.capitalize())
            case actions.UsePart():
                return Option(OPTIONS, action.verb.capitalize())
            case actions.Errand():
                return Option(OPTIONS, action.label())
        return None

    def _hit(self, target: Party, cause: str, damage: int) -> Fact:
        """A shot or a ram has told its damage already."""
        due, causes = self._due, (cause, RAMMING) if cause == COLLISION else (cause,)
        if due.damage and due.target == target and due.weapon in causes:
            self._due = Fact()
            return due._replace(damage=None)
        if (driver := self._car_called(cause)) != NO_ONE:
            return Fact(driver, target, RAMMING, damage)
        what = cause.removeprefix("the ").removeprefix("an ").removeprefix("a ")
        return Fact(NO_ONE, target, what.capitalize(), damage)

    def _party(self, id: int) -> Party:
        unit = self.state.unit(id)
        return Party(unit.seat, unit.name)

    def _car_called(self, name: str) -> Party:
        return next((self._party(car.id) for car in self.state.cars if car.name == name), NO_ONE)
