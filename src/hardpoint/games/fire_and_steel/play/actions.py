"""What a player can do. Units are named by their tags, such as "A1", and hexes by their labels."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Described, Pass
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPE_NAMES, WEAPON_NAMES, MoveType, Weapon
from hardpoint.games.fire_and_steel.play.model.scenario import Piece
from hardpoint.games.fire_and_steel.play.model.terrain import numbering
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import label


class MoveFirst(Described):
    def __init__(self, *, first: bool) -> None:
        super().__init__("order", "Move first" if first else "Move second", first=first)
        self.first: Final = first


class UseMoveType(Described):
    def __init__(self, unit: Piece, move_type: MoveType) -> None:
        text = f"{unit.name} moves as {MOVE_TYPE_NAMES[move_type]}"
        super().__init__("move-type", text, unit=unit.tag, use=move_type.value)
        self.unit: Final = unit
        self.move_type: Final = move_type


@mypyc_attr(acyclic=True)
class Move(Action):
    """By the cheapest route, unless it has a `route`: every hex entered, `to` being the last."""

    def __init__(self, unit: Piece, to: int, route: list[int] | None) -> None:
        self.unit: Final = unit
        self.to: Final = to
        self.route: Final = route

    def label(self) -> str:
        return f"Move {self.unit.name} to {label(self.to)}"

    def to_json(self) -> Json:
        data: Json = {"type": "move", "unit": self.unit.tag, "to": label(self.to)}
        if self.route is not None:
            data["via"] = [label(hex) for hex in self.route[:-1]]
        return data


@mypyc_attr(acyclic=True)
class _Offer:
    def __init__(self, hexes: list[int], moves: list[Action]) -> None:
        self.hexes: Final = hexes
        self.moves: Final = moves


class Moves:
    """A decision offers hundreds of moves, so each is made once, and each unit's last list is kept."""

    def __init__(self, pieces: list[Piece], land: HexMap) -> None:
        self._numbers: Final = numbering(land)
        # Moves by unit and hex number. Compiled code would check the class of each as it was copied.
        self._made: Final[list[list[Any]]] = [[None] * len(land.hexes) for _ in pieces]
        self._last: Final[list[_Offer]] = [_Offer([], []) for _ in pieces]

    def one(self, unit: Piece, hex: int) -> Action:
        """The very object that a decision offers, if it offers that move."""
        made, number = self._made[unit.index], self._numbers[hex]
        if made[number] is None:
            made[number] = Move(unit, hex, None)
        move: Action = made[number]
        return move

    def to(self, unit: Piece, hexes: list[int]) -> list[Action]:
        """Neither list may be changed afterwards."""
        last = self._last[unit.index]
        if last.hexes is not hexes:
            made, numbers = self._made[unit.index], self._numbers
            moves: list[Any] = [made[numbers[hex]] for hex in hexes]
            for at in range(len(moves)):
                if moves[at] is None:
                    moves[at] = self.one(unit, hexes[at])
            last = self._last[unit.index] = _Offer(hexes, moves)
        return last.moves


class Board(Described):
    def __init__(self, unit: Piece, truck: Piece) -> None:
        super().__init__("board", f"{unit.name} boards {truck.name}", unit=unit.tag, truck=truck.tag)
        self.unit: Final = unit
        self.truck: Final = truck


class Leave(Described):
    def __init__(self, unit: Piece) -> None:
        super().__init__("leave", f"{unit.name} leaves its Truck", unit=unit.tag)
        self.unit: Final = unit


@mypyc_attr(acyclic=True)
class Fire(Action):
    """One weapon at one target: in a combat step, or as Opportunity Fire."""

    def __init__(self, unit: Piece, weapon: Weapon, target: Piece, *, jump: bool = False) -> None:
        self.unit: Final = unit
        self.weapon: Final = weapon
        self.target: Final = target
        self.jump: Final = jump

    def label(self) -> str:
        how = "Powerjump and " if self.jump else ""
        return f"{self.unit.name}: {how}{WEAPON_NAMES[self.weapon]} at {self.target.name}"

    def to_json(self) -> Json:
        return {
            "type": "powerjump" if self.jump else "fire",
            "unit": self.unit.tag,
            "weapon": self.weapon.value,
            "target": self.target.tag,
        }


@mypyc_attr(acyclic=True)
class Kata(Action):
    def __init__(self, unit: Piece, target: Piece) -> None:
        self.unit: Final = unit
        self.target: Final = target

    def label(self) -> str:
        return f"{self.unit.name}: Kata at {self.target.name}"

    def to_json(self) -> Json:
        return {"type": "kata", "unit": self.unit.tag, "target": self.target.tag}


@mypyc_attr(acyclic=True)
class React(Action):
    """Opportunity Fire at the unit that is moving, with every weapon that bears."""

    def __init__(self, unit: Piece, *, jump: bool = False) -> None:
        self.unit: Final = unit
        self.jump: Final = jump

    def label(self) -> str:
        return f"{self.unit.name}: {'Powerjump and fire' if self.jump else 'Opportunity Fire'}"

    def to_json(self) -> Json:
        return {"type": "opportunity", "unit": self.unit.tag, "powerjump": self.jump}


class LetPass(Pass):
    def __init__(self) -> None:
        super().__init__("Hold fire for this whole move")

    def to_json(self) -> Json:
        return {"type": "let-pass"}


class UseRed(Described):
    def __init__(self, *, pierce: bool) -> None:
        text = "Subtract two from Armor" if pierce else "Deliver two Damage"
        super().__init__("red", text, choice="armor" if pierce else "damage")
        self.pierce: Final = pierce


@mypyc_attr(acyclic=True)
class Transform(Action):
    def __init__(self, unit: Piece, side: int) -> None:
        self.unit: Final = unit
        self.side: Final = side

    def label(self) -> str:
        return f"Transform {self.unit.name} to {self.unit.counter.modes[self.side].name}"

    def to_json(self) -> Json:
        return {"type": "transform", "unit": self.unit.tag}
