"""Grav tanks, changed cell by cell. A design is tried as a force of as many as the scenario's points buy."""

from collections import Counter
from collections.abc import Callable

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.games.frozen_thunder.content.assembly import Assembly
from hardpoint.games.frozen_thunder.content.buying import suits
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.legality import problems
from hardpoint.games.frozen_thunder.content.specs import PartSpec, UnitSpec
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.games.frozen_thunder.tools.design_spaces.forces import Forces, at_points, points_in
from hardpoint.games.frozen_thunder.tools.designer.brushes import TUNINGS, is_aimed
from hardpoint.games.frozen_thunder.tools.designer.drawing_board import DrawingBoard, Spot
from hardpoint.plugin.design_space import DesignSpace

Change = Callable[[DrawingBoard, Dice], None]

# A new cell's role is picked first, so that the many weapons do not crowd out the rest.
ROLES = (
    *("weapon", "weapon", "weapon", "weapon", "armour", "armour", "shield", "shield", "deflector", "flicker"),
    *("point-defence", "ecm", "fire-control", "control", "drive"),
)
KEYS = {"type", "hull", "turret", "parts", "minimum_control", "top_speed"}
MIDDLE = Spot("hull", 0, 0)
MOST_TANKS = 12  # that the points may buy, since battles grow slow
TRIES = 30  # at a legal change


class Tanks(DesignSpace):
    """The budget is for one tank, with its ammunition."""

    matches_opponents = True

    def __init__(self, rules: FrozenThunderRules, budget: float | None) -> None:
        self._content, self._scenario = catalogue(), rules.setup.scenario
        self._workshop, self._points = self._content.workshop, points_in(rules)
        self._most = self._points if budget is None else min(budget, self._points)
        self._least = min(self._points / MOST_TANKS, self._most / 2)
        usable = [part for part in self._workshop.parts.values() if not part.only or "grav" in part.only]
        self._parts = [part for part in usable if part.family not in ("hangar", "mine")]

    def stock(self) -> dict[str, Json]:
        tanks = [id for id in self._content.roster(None) if self._content.units[id].type == "grav"]
        specs = [self._content.units[id] for id in tanks if suits(self._workshop, id, self._scenario)]
        designs = {
            spec.name: spec.model_dump(mode="json", include=KEYS, exclude_defaults=True) for spec in specs
        }
        return {name: design for name, design in designs.items() if self._price(design) <= self._most}

    def sample(self, dice: Dice) -> Json:
        """It grows from a cockpit and a drive, to the price of which the points buy some whole number."""
        shares = [self._points / number for number in range(1, MOST_TANKS // 2 + 1)]
        aim = dice.pick([share for share in shares[1:] if share <= self._most] or [self._most], "price")
        design: Json = {"hull": ". CK GD\n", "parts": {}}
        for _ in range(round(aim)):
            larger = self._changed(design, self._add, dice)
            if larger is not None and self._price(larger) > aim:
                break
            design = larger or design
        return design

    def vary(self, design: Json, dice: Dice) -> Json:
        """A cell is added, removed, replaced, copied or swapped with another, or a weapon is refitted."""
        changes = [self._add, self._remove, self._replace, self._replace, _copy, _swap, self._refit]
        for _ in range(TRIES):
            other = self._changed(design, dice.pick(changes, "change"), dice)
            if other is not None and other != design and self._least <= self._price(other) <= self._most:
                return other
        return design

    def matched(self, mirror: FrozenThunderRules) -> Json | None:
        return at_points(mirror, self._points)

    def cost(self, design: Json) -> float:
        return self._assembled(design).design.cost

    def describe(self, design: Json) -> str:
        assembly, lines = self._assembled(design), []
        for layer in ("hull", "turret"):
            if picture := design.get(layer, "").strip("\n"):
                lines += [f"The {layer}, with the nose to the left:", picture, ""]
        cells = zip(assembly.design.cells, assembly.parts, assembly.fittings, strict=True)
        key = Counter(
            f"{cell.label or part.code}: {part.name}"
            + (f", through face {fitting.arc}" if fitting.arc not in (None, 1) else "")
            + "".join(f", with {rounds} {assembly.loads[id].name}" for id, rounds in fitting.load.items())
            for cell, part, fitting in cells
        )
        lines += [line if cells == 1 else f"{line} ({cells} cells)" for line, cells in sorted(key.items())]
        return "\n".join([*lines, f"With its ammunition: {self._price(design):g} CP"])

    def _assembled(self, design: Json) -> Assembly:
        return self._workshop.assemble(UnitSpec.model_validate({"name": "Design", **design}), "a design")

    def _price(self, design: Json) -> float:
        return self._assembled(design).design.price() / 100

    def _changed(self, design: Json, change: Change, dice: Dice) -> Json | None:
        """With the control spaces and drives that its hull then needs. None if it is still not legal."""
        board = DrawingBoard(design, self._workshop)
        change(board, dice)
        if MIDDLE not in board.words:
            return None
        built = self._assembled(other := _written(design, board)).design
        lacking = ["CK"] * (built.least_control - len(built.controls)) + ["GD"] * (
            built.least_drives - len(built.drives)
        )
        for code in lacking:
            board.words[_vacancy(board, "hull", dice)] = code
        other = _written(design, board) if lacking else other
        return None if problems(self._assembled(other)) else other

    def _add(self, board: DrawingBoard, dice: Dice) -> None:
        if dice.roll(4, "layer") > 1:
            self._paint(board, _vacancy(board, "hull", dice), dice)
        elif MIDDLE._replace(layer="turret") in board.words:
            self._paint(board, _vacancy(board, "turret", dice), dice)
        else:
            board.words[_vacancy(board, "hull", dice)] = "TM"
            self._paint(board, MIDDLE._replace(layer="turret"), dice)

    def _remove(self, board: DrawingBoard, dice: Dice) -> None:
        del board.words[dice.pick(list(board.words), "cell")]

    def _replace(self, board: DrawingBoard, dice: Dice) -> None:
        self._paint(board, dice.pick(list(board.words), "cell"), dice)

    def _refit(self, board: DrawingBoard, dice: Dice) -> None:
        """A whole group becomes another weapon, or takes another arc or load."""
        if weapons := [spot for spot in board.words if board.part(spot).family]:
            spot = dice.pick(weapons, "weapon")
            others = [part for part in self._parts if part.family]
            part = board.part(spot) if dice.roll(2, "same") == 1 else dice.pick(others, "weapon")
            board.fittings[board.label(spot)] = {"code": part.code, **self._fitting(board, part, dice)}

    def _paint(self, board: DrawingBoard, spot: Spot, dice: Dice) -> None:
        role = dice.pick(list(ROLES), "role")
        part = dice.pick([part for part in self._parts if part.role == role] or self._parts, "component")
        board.paint(spot, part, self._fitting(board, part, dice), join=True)

    def _fitting(self, board: DrawingBoard, part: PartSpec, dice: Dice) -> Json:
        fitting: Json = {}
        if is_aimed(part) and dice.roll(5, "aside") == 1:
            fitting["arc"] = dice.roll(6, "arc")
        loads = [ammo for ammo in self._workshop.ammo.values() if ammo.family == part.family]
        if part.holds and loads:
            ammo = dice.pick(loads, "ammunition")
            room = max(1, part.holds // ammo.space)
            fitting["load"] = {ammo.id: max(dice.roll(room, "rounds") for _ in range(2))}
        if "tuned" in part.traits:
            fitting["tuned"] = dice.pick(list(TUNINGS), "tuning")
        if part.role == "fire-control" and (guns := [at for at in board.words if board.part(at).family]):
            fitting["directs"] = [board.label(dice.pick(guns, "directed"))]
        return fitting


def _copy(board: DrawingBoard, dice: Dice) -> None:
    """Over a neighbour, or into a gap. A weapon's group grows so."""
    spot = dice.pick(list(board.words), "cell")
    board.words[dice.pick(spot.neighbours(), "neighbour")] = board.words[spot]


def _swap(board: DrawingBoard, dice: Dice) -> None:
    one, other = (dice.pick(list(board.words), "cell") for _ in range(2))
    board.words[one], board.words[other] = board.words[other], board.words[one]


def _vacancy(board: DrawingBoard, layer: str, dice: Dice) -> Spot:
    """Beside some cell, and more often near the middle."""
    beside = [near for spot in board.words if spot.layer == layer for near in spot.neighbours()]
    empty = [spot for spot in beside if spot not in board.words]
    return min((dice.pick(empty, "gap") for _ in range(2)), key=lambda spot: spot.reach)


def _written(design: Json, board: DrawingBoard) -> Json:
    """A stock design's departures from the hull table go with its first change."""
    other: Json = {key: design[key] for key in ("hull", "turret", "parts") if key in design}
    board.write(other)
    parts = {
        label: {key: it for key, it in fitting.items() if it} for label, fitting in other["parts"].items()
    }
    return {key: value for key, value in {**other, "parts": parts}.items() if value}


DESIGNS = {"force": Forces, "tank": Tanks}
