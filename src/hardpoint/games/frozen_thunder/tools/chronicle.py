"""A battle as the lab reads it."""

from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play import actions, events
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, Order
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import CRIPPLED, DESTROYED
from hardpoint.games.frozen_thunder.play.turn import victory
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.geometry.hexes import from_label
from hardpoint.plugin.chronicle import NO_ONE, OPTIONS, WEAPONS, Chronicle, Doing, Fact, Option, Party
from hardpoint.scene.hex_shapes import Point, spot

RAM, BARRAGE = "Ram", "Barrage"
# What befalls a unit, and is nobody's doing.
BEFALLING = (
    events.Halted, events.DangerRolled, events.Revealed, events.Slowed, events.MinesAttacked,
    events.Irradiated, events.Lost,
)  # fmt: skip


class FrozenThunderChronicle(Chronicle[FrozenThunderRules, State]):
    scenery = ("map",)
    score_unit = "points other than a secret mission's"

    def __init__(self, rules: FrozenThunderRules, state: State) -> None:
        super().__init__(rules, state)
        self._latest: dict[str, Fact] = {}  # ram and barrage, whose damage names only a seat
        self._fallen: set[int] = set()  # a unit may be crippled, and later destroyed
        if rules.setup.scenario.generated:
            self.map_note = "The map is one battle's, and is rolled anew for each."

    def fact(self, event: events.AnyEvent) -> Fact:
        match event:
            case events.OfUnit():
                return self._of_unit(event, self._party(event.unit))
            case events.Moved():
                for move in event.moves:
                    self.mark(Doing.MOVE, self._party(move.unit), *_points(*move.path))
            case events.StrikeLanded():
                target = NO_ONE if event.target is None else self._party(event.target)
                return Fact(Party(event.seat), target, "Strike")
            case events.DataCopied(unit=int(unit)):
                return Fact(self._party(unit))
        return Fact(Party(getattr(event, "seat", None)))

    def scores(self) -> list[int]:
        return [victory.combat_points(self.state, team) for team in self.rules.teams]

    def options(self, action: Action) -> list[Option]:
        if not isinstance(action, actions.Fire):
            return super().options(action)
        weapons = self.state.units[action.unit].design.weapons
        return [Option(WEAPONS, _kind_of(weapons[weapon].name)) for weapon in action.weapons]

    def option(self, action: Action) -> Option | None:
        match action:
            case Order():
                return None if action.task is None or action.quits else Option(OPTIONS, action.task.title())
            case actions.Ram():
                return Option(WEAPONS, RAM)
            case actions.Strike():
                return Option(OPTIONS, f"Call a strike: {action.munition}")
            case actions.Lay():
                return Option(OPTIONS, "Lay mines")
            case actions.Launch():
                return Option(OPTIONS, "Launch a drone")
        return None

    def _of_unit(self, event: events.OfUnit, unit: Party) -> Fact:
        here = _points(event.hex)
        match event:
            case events.ShotFired():
                shot = Fact(unit, self._party(event.target), _kind_of(event.weapon), event.points)
                return self.attack(shot, *here)
            case events.Rammed():
                self._latest[RAM] = Fact(unit, self._party(event.target), RAM)
                return self.attack(self._latest[RAM], *here)
            case events.BarrageLanded():
                self._latest[BARRAGE] = Fact(unit, weapon=BARRAGE)
                return self.attack(self._latest[BARRAGE], *here)
            case events.Damaged():
                cause = event.cause.removeprefix("the ").capitalize()
                return Fact(self._dealer(event.by, cause), unit, cause, event.points)
            case events.Burned():
                return Fact(NO_ONE, unit, "Fire", event.points)
            case events.Lost() if event.status in (CRIPPLED, DESTROYED):
                first = event.unit not in self._fallen
                self._fallen.add(event.unit)
                return self.fallen(unit, *here * first)
            case events.Breached():
                return self.harmed(unit)
            case events.OfTwoUnits():
                return Fact(unit, self._party(event.target))
        return Fact(target=unit) if isinstance(event, BEFALLING) else Fact(unit)

    def _dealer(self, seat: int, cause: str) -> Party:
        if seat == NOBODY:
            return NO_ONE
        return next(
            (party for party in self._latest.get(cause, Fact())[:2] if party.seat == seat), Party(seat)
        )

    def _party(self, number: int) -> Party:
        unit = self.state.units[number]
        return Party(None if unit.seat == NOBODY else unit.seat, unit.name)


def _points(*hexes: str | None) -> list[Point]:
    return [spot(from_label(hex)) for hex in hexes if hex is not None]


def _kind_of(weapon: str) -> str:
    """Numbered weapons count as one."""
    return weapon.rstrip("0123456789 ") or weapon
