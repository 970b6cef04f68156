"""What a person with real dice is told before each roll: whose it is, what for, and what it needs."""

from typing import Final

from hardpoint.engine.dice import Dice, Pool
from hardpoint.games.frozen_thunder.play.combat.rolls import Rolls
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack
from hardpoint.games.frozen_thunder.play.model.state import Battery, State
from hardpoint.games.frozen_thunder.play.model.template import FACES, FIRST_LANE, LAST_LANE
from hardpoint.games.frozen_thunder.play.model.unit import Unit

CLOCKWISE: Final = "1 is north, and the rest go round clockwise"
_CHANCES: Final = {
    "turret or hull": "Both the turret and the hull of {} lie in the lane: {} or less strikes the turret.",
    "direction of sweep": "The beam sweeps across {}: {} or less goes to lower lanes, and more to higher.",
    "flicker shield": "The flicker shield of {} may stop the whole shot: it does on {} or less.",
    "special effect": "The hit on {} may have a special effect: it does on {} or less.",
}


def needs(dice: Dice, unit: Unit, doing: str, most: int, outcome: str) -> None:
    if dice.real:
        dice.announce(f"{_capital(unit.name)} {doing}: {most} or less {outcome}.")


def chance(dice: Dice, what: str, most: int, outcome: str) -> None:
    """For a roll that is no unit's."""
    if dice.real:
        dice.announce(f"{what}: {most} or less {outcome}.")


def shot(dice: Dice, unit: Unit, weapon: int, target: Unit, accuracy: int) -> None:
    if dice.real:
        doing = f"fires its {unit.design.weapons[weapon].name} at {target.name}"
        direct = ", and 10 or less is a direct hit" if accuracy > 10 else ""
        needs(dice, unit, doing, min(accuracy, 100), f"is on target{direct}")


def strike(dice: Dice, state: State, seat: int, target: Unit | None, accuracy: int) -> None:
    if dice.real:
        whom = "its hex" if target is None else target.name
        what = f"The strike called by {state.scenario.names[seat]} falls on {whom}"
        chance(dice, what, min(accuracy, 100), "is on target")


def direction(dice: Dice, unit: Unit, doing: str) -> None:
    if dice.real:
        dice.announce(f"{_capital(unit.name)} {doing}: {CLOCKWISE}.")


def flyer_scatters(dice: Dice, unit: Unit) -> None:
    if dice.real:
        why = "scatters as it arrives: a total of 11 is on the spot, and each point off is a hex to one side"
        dice.announce(f"{_capital(unit.name)} {why}.", [("", 10), ("", 10)])


def mishap(dice: Dice, unit: Unit, modifier: int) -> None:
    if dice.real:
        slowed, stopped, damaged = 3 - modifier, 6 - modifier, 8 - modifier
        effects = f"up to {slowed} slows it, up to {stopped} stops it, up to {damaged} damages it"
        dice.announce(
            f"{_capital(unit.name)} has a mishap: {effects}{', and more wrecks it' * (damaged < 10)}."
        )


def point_defence(dice: Dice, state: State, batteries: list[Battery]) -> None:
    if not dice.real or not batteries:
        return
    each = [
        f"{_capital(state.units[battery.unit].name)} fires point defence at {battery.threat}: "
        f"{battery.stopped_on} or less stops it."
        for battery in batteries
    ]
    if len(set(each)) == 1:
        dice.announce(each[0], [("", 10) for _ in each])
    else:
        pool: Pool = [
            (words.replace(" fires point defence", "").removesuffix(" stops it."), 10) for words in each
        ]
        dice.announce("Point defence fires: each battery stops its target on the number shown.", pool)


def damage_rolls(dice: Dice, unit: Unit, attack: Attack) -> Rolls:
    return _AnnouncedRolls(dice, unit, attack) if dice.real else Rolls(dice)


class _AnnouncedRolls(Rolls):
    def __init__(self, dice: Dice, unit: Unit, attack: Attack) -> None:
        super().__init__(dice)
        self.unit = unit
        self.attack = attack

    def at_most(self, most: int, sides: int, purpose: str) -> bool:
        self.dice.announce(_CHANCES[purpose].format(self.unit.name, min(most, sides)))
        return super().at_most(most, sides, purpose)

    def lane(self, close: bool) -> int:
        unit, face = self.unit, self.attack.face
        hull, turret = unit.design.hull_lanes(face), unit.design.turret_lanes(face, unit.turret)
        filled = [
            lane
            for lane in range(FIRST_LANE, LAST_LANE + 1)
            if any(unit.survives(cell) for cell in hull[lane] + turret[lane])
        ]
        span = f" It lies across lanes {filled[0]} to {filled[-1]}." if filled else ""
        again = " This is a direct hit, so an empty lane is rolled again." if self.attack.direct else ""
        total = "the total plus 4" if close else "the total"
        sides = 6 if close else 10
        why = f"Damage comes at the {FACES[face]} of {unit.name}: {total} is its lane.{span}{again}"
        self.dice.announce(why, [("", sides), ("", sides)])
        return super().lane(close)

    def row(self, tops: list[int], purpose: str) -> int:
        self.dice.announce(
            f"The special effect on {self.unit.name} is read from the {purpose}: any number counts."
        )
        return super().row(tops, purpose)


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
