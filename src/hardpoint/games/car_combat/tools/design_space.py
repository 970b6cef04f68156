"""The vehicles that `hardpoint optimize` searches."""

from collections import Counter

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.content.blueprint import OUTSIDE_ONLY, Blueprint
from hardpoint.games.car_combat.content.catalogue import catalogue, look_up
from hardpoint.games.car_combat.content.specs import MOST_FITTINGS, UnitSpec, spelling
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.plugin.design_space import DesignSpace

Fitted = tuple[str, str]  # a place, and the name of the part there

CENTER, TURRET = "center", "turret"
SIDES = [place for place in LOCATIONS if place != CENTER]
PLATES = {str(cards.ARMOR): "armor", str(cards.REACTIVE): "reactive"}
DRIVER: Fitted = (CENTER, str(cards.DRIVER))
MISSES = 10  # offers that do not fit, before a vehicle is taken to be full


class Vehicles(DesignSpace):
    def __init__(self, rules: CarCombatRules, budget: float | None) -> None:
        self._content = content = catalogue()
        self._budget = int(min(rules.setup.scenario.budget, float("inf") if budget is None else budget))
        self._on_sale = [
            spec for spec in content.parts.values() if spec.card not in (cards.DRIVER, cards.TURRET)
        ]
        every = [spec.name for spec in content.chassis.values()]
        self._chassis = [name for name in every if self._legal(name, [DRIVER])] or every

    def stock(self) -> dict[str, Json]:
        units = [self._content.blueprint(id).unit for id in self._content.usable_units()]
        return {unit.name: _written(unit.chassis, _fitted(unit.model_dump())) for unit in units}

    def sample(self, dice: Dice) -> Json:
        guns = [spec.name for spec in self._on_sale if spec.card in cards.GUNS]
        return self._refit(dice.pick(self._chassis, "chassis"), [("front", dice.pick(guns, "gun"))], dice)

    def vary(self, design: Json, dice: Dice) -> Json:
        """Another chassis, or a part dropped, moved, doubled or added. Others make way for it."""
        chassis, change = design["chassis"], dice.roll(8, "change")
        fitted = [
            one for one in _fitted(design) if self._content.parts[spelling(one[1])].card != cards.DRIVER
        ]
        wanted = []
        if change == 1:
            chassis = dice.pick(self._chassis, "chassis")
        elif change <= 3 and fitted:
            dice.draw(fitted, "dropped")
        elif change == 4 and fitted:
            wanted = [self._placed(dice.draw(fitted, "moved")[1], dice)]
        elif change == 5 and fitted:
            wanted = [dice.pick(fitted, "doubled")]
        else:
            wanted = [self._placed(dice.pick(self._on_sale, "part").name, dice)]
        wanted += [dice.draw(fitted, "kept") for _ in range(len(fitted))]
        return self._refit(chassis, wanted, dice)

    def cost(self, design: Json) -> float:
        return self._plan(design).cost()

    def describe(self, design: Json) -> str:
        lines, fitted = [design["chassis"]], _fitted(design)
        for place in (*LOCATIONS, TURRET):
            if parts := Counter(name for where, name in fitted if where == place):
                names = (name if n == 1 else f"{n} × {name}" for name, n in parts.items())
                lines.append(f"{place.capitalize()}: {', '.join(names)}")
        return "\n".join(lines)

    def _placed(self, name: str, dice: Dice) -> Fitted:
        kind = self._content.parts[spelling(name)].card
        if kind in cards.GUNS:
            return dice.pick([*SIDES, "front", "front", TURRET], "place"), name
        if kind in OUTSIDE_ONLY:
            return dice.pick(SIDES, "place"), name
        return dice.pick(list(LOCATIONS), "place") if kind == cards.ARMOR else CENTER, name

    def _refit(self, chassis: str, wanted: list[Fitted], dice: Dice) -> Json:
        """Fit each wanted part that is still legal, and then try some at random, of which half are plates."""
        fitted, misses = self._with(chassis, [DRIVER], wanted), 0
        while misses < MISSES:
            name = str(cards.ARMOR) if dice.roll(2, "plate") == 1 else dice.pick(self._on_sale, "part").name
            if self._legal(chassis, [*fitted, offer := self._placed(name, dice)]):
                fitted.append(offer)
            else:
                misses += 1
        return _written(chassis, fitted)

    def _with(self, chassis: str, fitted: list[Fitted], wanted: list[Fitted]) -> list[Fitted]:
        """Most of them fit, so they are tried by halves."""
        if not wanted or self._legal(chassis, [*fitted, *wanted]):
            return [*fitted, *wanted]
        if not (half := len(wanted) // 2):
            return fitted
        return self._with(chassis, self._with(chassis, fitted, wanted[:half]), wanted[half:])

    def _legal(self, chassis: str, fitted: list[Fitted]) -> bool:
        in_decks = Counter((place, name in PLATES) for place, name in fitted)
        if max(in_decks.values()) > MOST_FITTINGS:
            return False
        return not self._plan(_written(chassis, fitted)).problems(self._budget)

    def _plan(self, design: Json) -> Blueprint:
        unit = UnitSpec.model_validate({"name": "Design", **design})
        return look_up(unit, self._content.chassis, self._content.parts, unit.name)


def _fitted(design: Json) -> list[Fitted]:
    fitted = [(place, name) for place in (*LOCATIONS, TURRET) for name in design.get(place, [])]
    for name, key in PLATES.items():
        fitted += [(place, name) for place, number in design.get(key, {}).items() for _ in range(number)]
    return fitted


def _written(chassis: str, fitted: list[Fitted]) -> Json:
    design: Json = {"chassis": chassis}
    for place, name in sorted(fitted, key=lambda one: (one[1] in PLATES, one)):
        if name in PLATES:
            plates = design.setdefault(PLATES[name], {})
            plates[place] = plates.get(place, 0) + 1
        else:
            design.setdefault(place, []).append(name)
    return design
