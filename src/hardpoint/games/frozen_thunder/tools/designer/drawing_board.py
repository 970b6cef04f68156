"""A design's two pictures as cells that can be painted, and then as pictures again."""

from copy import deepcopy
from itertools import count
from string import ascii_lowercase
from typing import NamedTuple

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.content.assembly import GROUPED
from hardpoint.games.frozen_thunder.content.layout import marks
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.specs import PartSpec
from hardpoint.games.frozen_thunder.play.model.template import RADIUS
from hardpoint.geometry.hexes import STEPS, axial, q_of, r_of

LAYERS = ("hull", "turret")


class Spot(NamedTuple):
    layer: str
    q: int
    r: int

    def __str__(self) -> str:
        return f"{self.layer} {self.q},{self.r}"

    @property
    def reach(self) -> int:
        return max(abs(self.q), abs(self.r), abs(self.q + self.r))

    def mirrored(self) -> "Spot":
        return Spot(self.layer, -self.q, self.q + self.r)

    def neighbours(self) -> list["Spot"]:
        near = [axial(self.q, self.r) + step for step in STEPS]
        return [Spot(self.layer, q_of(hex), r_of(hex)) for hex in near]


def template(layer: str, reach: int = RADIUS) -> list[Spot]:
    span = range(-reach, reach + 1)
    return [Spot(layer, q, r) for q in span for r in span if abs(q + r) <= reach]


class DrawingBoard:
    """`words` has what each cell is marked with: a component's code, or one of the labels in `fittings`."""

    def __init__(self, unit: Json, workshop: Workshop) -> None:
        self._workshop = workshop
        self.fittings: dict[str, Json] = deepcopy(unit.get("parts", {}))
        self.words = {
            Spot(layer, mark.q, mark.r): mark.word
            for layer in LAYERS
            for mark in marks(unit.get(layer, ""), layer)
        }

    def fitting(self, spot: Spot) -> Json:
        return self.fittings.get(self.words[spot]) or {"code": self.words[spot]}

    def part(self, spot: Spot) -> PartSpec:
        return self._workshop.part(self.fitting(spot)["code"], str(spot))

    def fellows(self, spot: Spot) -> list[Spot]:
        """The cells that share its label, and so its arc and load."""
        word = self.words[spot]
        return (
            [near for near, other in self.words.items() if other == word] if word in self.fittings else [spot]
        )

    def paint(self, spot: Spot, part: PartSpec, fitting: Json, join: bool) -> None:
        """With `join`, a gun or beam becomes one group with the like ones that it touches."""
        self.words[spot] = part.code
        alike = [
            near
            for near in spot.neighbours()
            if join and part.family in GROUPED and near in self.words and self.part(near) is part
            if self.fitting(near).get("arc", 1) == fitting.get("arc", 1)
        ]
        if alike:
            label = self.label(alike[0])
            for member in [spot, *(fellow for near in alike for fellow in self.fellows(near))]:
                self.words[member] = label
        elif fitting or part.family:
            self.fittings[self.label(spot)].update(deepcopy(fitting))

    def label(self, spot: Spot) -> str:
        """A cell is given a label when it first has something to say."""
        if self.words[spot] not in self.fittings:
            self.set_apart(spot)
        return self.words[spot]

    def set_apart(self, spot: Spot) -> None:
        taken = {*self.fittings, *self.words.values()}
        labels = (f"{letter}{number or ''}" for number in count() for letter in ascii_lowercase)
        label = next(label for label in labels if label not in taken)
        self.fittings[label] = {**deepcopy(self.fitting(spot)), "code": self.part(spot).code}
        self.words[spot] = label

    def write(self, unit: Json) -> None:
        """Labels that no cell bears any more go, and so does any fire control of them."""
        if not any(spot.layer == "hull" for spot in self.words):
            raise InputError("A hull keeps at least one cell. Paint another, and then erase this one.")
        used = {label: fitting for label, fitting in self.fittings.items() if label in self.words.values()}
        for fitting in used.values():
            fitting["directs"] = [label for label in fitting.get("directs", []) if label in used]
            fitting["load"] = {key: number for key, number in fitting.get("load", {}).items() if number}
        before = DrawingBoard(unit, self._workshop).words.items()
        changed = {spot.layer for spot, _ in before ^ self.words.items()}
        unit.update({layer: self._picture(layer) for layer in changed}, parts=used)

    def _picture(self, layer: str) -> str:
        """As `layout.marks` reads it. Along a lane, 2r + q counts half cells from the middle."""
        words = {
            (spot.q, 2 * spot.r + spot.q): word for spot, word in self.words.items() if spot.layer == layer
        }
        if not words:
            return ""
        side, length = (max(abs(key[axis]) for key in words) for axis in (0, 1))
        half = max(2, max(map(len, words.values())) // 2 + 1)
        lines = []
        for lane in range(side, -side - 1, -1):
            end = max((abs(along) for q, along in words if q == lane), default=0)
            row = [words.get((lane, along), ".").ljust(2 * half) for along in range(-end, end + 1, 2)]
            lines.append((" " * half * (length - end) + "".join(row)).rstrip())
        return "\n".join(lines) + "\n"
