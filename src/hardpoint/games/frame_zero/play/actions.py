"""What a player can do. Frames, pieces and dice are named by their numbers in the view."""

from enum import StrEnum
from typing import TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.base.errors import MalformedAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Described
from hardpoint.games.frame_zero.play.model.field import Piece, Side
from hardpoint.games.frame_zero.play.model.state import Aim
from hardpoint.games.frame_zero.play.model.systems import Design, Die, System, Use
from hardpoint.geometry.plane import Point

E = TypeVar("E", bound=StrEnum)


def coordinates(at: Point) -> str:
    return f"({at[0]:g}, {at[1]:g})"


def read_index(data: Json, key: str, count: int) -> int:
    value = data.get(key)
    if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value < count:
        choices = f"a whole number from 0 to {count - 1}" if count else "left out"
        raise MalformedAction(f'The action\'s "{key}" must be {choices}.')
    return value


def read_name(data: Json, key: str, members: list[E]) -> E:
    for member in members:
        if data.get(key) == member:
            return member
    raise MalformedAction(f'The action\'s "{key}" must be one of: {", ".join(members)}.')


def only_keys(data: Json, keys: list[str]) -> None:
    if any(key != "type" and key not in keys for key in data):
        raise MalformedAction(f'A "{data["type"]}" action takes only these keys: {", ".join(keys)}.')


class Plain(Described):
    """An action that needs nothing but its type."""


@mypyc_attr(acyclic=True)
class Numbered(Action):
    """An action on one frame or one seat, such as "activate" or "defer". `text` has a {} for its name."""

    def __init__(self, kind: str, key: str, number: int, text: str, name: str) -> None:
        self.kind = kind
        self.key = key
        self.number = number
        self.text = text
        self.name = name

    def label(self) -> str:
        return self.text.replace("{}", self.name)

    def to_json(self) -> Json:
        return {"type": self.kind, self.key: self.number}


class AddFrame(Described):
    def __init__(self, design: Design) -> None:
        super().__init__("add-frame", f"Add a frame: {design.name}", loadout=design.name)
        self.design = design


@mypyc_attr(acyclic=True)
class Deploy(Action):
    """Place a frame, or a station if `frame` is None."""

    def __init__(self, frame: int | None, name: str, at: Point) -> None:
        self.frame = frame
        self.name = name
        self.at = at

    def label(self) -> str:
        return f"Place {self.name} at {coordinates(self.at)}"

    def to_json(self) -> Json:
        if self.frame is None:
            return {"type": "place-station", "at": [self.at[0], self.at[1]]}
        return {"type": "place-frame", "frame": self.frame, "at": [self.at[0], self.at[1]]}


@mypyc_attr(acyclic=True)
class Declare(Action):
    """Name a target, or none, and roll."""

    def __init__(self, aim: Aim | None, name: str = "") -> None:
        self.aim = aim
        self.name = name

    def label(self) -> str:
        aim = self.aim
        if aim is None:
            return "Roll with no target"
        rockets = "" if not aim.rockets else f", with {aim.rockets} rocket{'s' if aim.rockets > 1 else ''}"
        return f"Target {self.name} at {aim.band} range{rockets}"

    def to_json(self) -> Json:
        aim = self.aim
        if aim is None:
            return {"type": "declare"}
        key = "cover" if aim.at_cover else "target"
        return {"type": "declare", key: aim.target, "range": aim.band.value, "rockets": aim.rockets}


@mypyc_attr(acyclic=True)
class Discard(Action):
    """Lose a system to damage, or jettison it. None stands for a white die."""

    def __init__(self, kind: str, system: System | None) -> None:
        self.kind = kind
        self.system = system

    def label(self) -> str:
        what = "a white die" if self.system is None else f"the {self.system} system"
        return f"{self.kind.capitalize()} {what}"

    def to_json(self) -> Json:
        return {"type": self.kind, "system": "white" if self.system is None else self.system.value}


class Assign(Described):
    """Put a die on an action for now, or take it off. Nothing is spent."""

    def __init__(self, use: Use, die: Die | None) -> None:
        text = f"Take the die off {use}" if die is None else f"Put the {die.label()} on {use}"
        super().__init__("assign", text, to=use.value, die=None if die is None else die.index)
        self.use = use
        self.die = die


@mypyc_attr(acyclic=True)
class Defend(Action):
    def __init__(self, die: Die | None) -> None:
        self.die = die

    def label(self) -> str:
        return "Take no defense" if self.die is None else f"Defend with the {self.die.label()}"

    def to_json(self) -> Json:
        return {"type": "defend", "die": None if self.die is None else self.die.index}


@mypyc_attr(acyclic=True)
class Move(Action):
    """Its JSON form leaves out `start`, where the frame stands. Most have no `bends`, and share the list."""

    def __init__(self, die: Die, start: Point, bends: list[Point], goal: Point, purpose: str = "") -> None:
        self.die = die
        self.start = start
        self.bends = bends
        self.goal = goal
        self.purpose = purpose

    @property
    def path(self) -> list[Point]:
        return [self.start, *self.bends, self.goal]

    def label(self) -> str:
        purpose = f" {self.purpose}," if self.purpose else ""
        return f"Move{purpose} to {coordinates(self.goal)} with the {self.die.label()}"

    def to_json(self) -> Json:
        return {"type": "move", "die": self.die.index, "path": [[x, y] for x, y in self.path[1:]]}


def move_along(die: Die, path: list[Point]) -> Move:
    return Move(die, path[0], path[1:-1], path[-1])


@mypyc_attr(acyclic=True)
class Strike(Action):
    def __init__(self, die: Die) -> None:
        self.die = die

    def label(self) -> str:
        return f"Attack with the {self.die.label()}"

    def to_json(self) -> Json:
        return {"type": "attack", "die": self.die.index}


@mypyc_attr(acyclic=True)
class Spot(Action):
    def __init__(self, target: int, name: str, die: Die) -> None:
        self.target = target
        self.name = name
        self.die = die

    def label(self) -> str:
        return f"Spot {self.name} with the {self.die.label()}"

    def to_json(self) -> Json:
        return {"type": "spot", "target": self.target, "die": self.die.index}


@mypyc_attr(acyclic=True)
class RemoveBricks(Action):
    def __init__(self, piece: Piece, side: Side) -> None:
        self.piece = piece
        self.side = side

    def label(self) -> str:
        if self.side is Side.TOP:
            return f"Lower {self.piece.label()}"
        return f"Narrow {self.piece.label()}" if self.side is Side.RIM else f"Cut away its {self.side} side"

    def to_json(self) -> Json:
        return {"type": "remove-bricks", "from": self.side.value}


@mypyc_attr(acyclic=True)
class GiveGround(Action):
    def __init__(self, to: Point) -> None:
        self.to = to

    def label(self) -> str:
        return f"Give ground to {coordinates(self.to)}"

    def to_json(self) -> Json:
        return {"type": "give-ground", "to": [self.to[0], self.to[1]]}
