"""A unit's order for one round (2.2), and the plot of its movement."""

from enum import StrEnum
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.geometry.hexes import DIRECTIONS, label

# The manoeuvres. Those from 0 to 5 are steps in that direction of the map.
FORWARD: Final = 6
SLIP_LEFT: Final = 7
SLIP_RIGHT: Final = 8
LEFT: Final = 9
RIGHT: Final = 10
UP: Final = 11
DOWN: Final = 12
LETTERS: Final = "123456F<>LRUD"


class FireOrder(StrEnum):
    AT_WILL = "will"
    HOLD = "hold"
    AMBUSH = "ambush"


AT_WILL: Final = FireOrder.AT_WILL
HOLD: Final = FireOrder.HOLD
AMBUSH: Final = FireOrder.AMBUSH


class Task(StrEnum):
    """What a unit may do besides move."""

    BOARD = "board"
    UNLOAD = "unload"
    GRAB = "grab"
    DROP = "drop"
    SWEEP = "sweep"
    BLOCK = "block"
    ENGINES = "engines"
    SURRENDER = "surrender"


DOING: Final = {
    Task.BOARD: "boarding",
    Task.UNLOAD: "unloading",
    Task.GRAB: "taking hold of",
    Task.DROP: "dropping its load",
    Task.SWEEP: "sweeping for mines",
    Task.BLOCK: "blocking the rails",
    Task.ENGINES: "working its engines",
    Task.SURRENDER: "surrendering",
}

NOBODY: Final = -1  # the seat and team of a neutral or a spectator; also for no target
NOWHERE: Final = -1  # no hex, as the geometry has it
NOTHING: Final[list[int]] = []


def mark(phase: int, manoeuvre: int) -> int:
    return phase << 4 | manoeuvre


class Plot:
    """Manoeuvres in the order that they happen, each packed with its phase by `mark`."""

    def __init__(self, marks: list[int]) -> None:
        self.marks = marks
        phases = 0
        for packed in marks:
            phases |= 1 << (packed >> 4)
        self.phases = phases

    def written(self) -> list[str]:
        phases = [""] * PHASES
        for packed in self.marks:
            phases[(packed >> 4) - 1] += LETTERS[packed & 15]
        return phases

    def count(self, manoeuvre: int) -> int:
        return len([packed for packed in self.marks if packed & 15 == manoeuvre])


STILL: Final = Plot([])


@mypyc_attr(acyclic=True)
class Order(Action):
    """`end`, `facing` and `leaves` tell where the plot leads. They are for labels, and add nothing to it."""

    def __init__(self, unit: int, name: str, speed: int, plot: Plot, fire: FireOrder) -> None:
        self.unit = unit
        self.name = name
        self.speed = speed
        self.plot = plot
        self.fire = fire
        self.turret = NOTHING  # its turns on phases 4, 8 and 12; if none are given, it tracks
        self.track: int | None = None  # the nearest enemy, unless one is named
        self.deflectors = NOTHING
        self.saves_power = False  # at half power, for a weapon
        self.task: Task | None = None
        self.target = NOBODY
        self.target_name = ""
        self.end = NOWHERE
        self.facing: int | None = None
        self.leaves = False
        self.flees = False

    def replotted(self, speed: int, plot: Plot) -> "Order":
        """The same in everything but its movement."""
        twin = Order(self.unit, self.name, speed, plot, self.fire)
        twin.turret = self.turret
        twin.track = self.track
        twin.deflectors = self.deflectors
        twin.saves_power = self.saves_power
        twin.task = self.task
        twin.target = self.target
        twin.target_name = self.target_name
        return twin

    @property
    def quits(self) -> bool:  # type: ignore[override]  # elsewhere it is fixed for the class
        return self.flees or self.task is Task.SURRENDER

    def label(self) -> str:
        where = f"off the map from {label(self.end)}" if self.leaves else f"to {label(self.end)}"
        if self.leaves and self.plot.marks and self.plot.marks[-1] & 15 < FORWARD:
            where += f" heading {DIRECTIONS[self.plot.marks[-1] & 15]}"
        words = [f"speed {self.speed} {where}" if self.speed else f"stay in {label(self.end)}"]
        for manoeuvre, name in [(LEFT, "left"), (RIGHT, "right"), (SLIP_LEFT, "slip"), (SLIP_RIGHT, "slip")]:
            if self.plot.count(manoeuvre):
                words.append(f"{name} ×{self.plot.count(manoeuvre)}")
        if self.facing is not None:
            words.append(f"facing {self.facing + 1}")
        elif self.leaves:
            words.append(f"heading {(self.plot.marks[-1] & 15) + 1}")
        if self.plot.count(UP):
            words.append("climbing")
        if self.plot.count(DOWN):
            words.append("descending")
        if self.deflectors:
            words.append(
                f"deflecting on {'/'.join([str(face + 1) for face in sorted(set(self.deflectors))])}"
            )
        if self.saves_power:
            words.append("with shields off")
        if self.task:
            words.append(f"{DOING[self.task]} {self.target_name}".strip())
        if self.fire is not AT_WILL:
            words.append("holding fire" if self.fire is HOLD else "in ambush")
        return f"{self.name}: {', '.join(words)}"

    def to_json(self) -> Json:
        data: Json = {
            "type": "order",
            "unit": self.unit,
            "speed": self.speed,
            "plot": self.plot.written(),
            "fire": str(self.fire),
        }
        if self.turret:
            data["turret"] = self.turret.copy()
        if self.track is not None:
            data["track"] = self.track
        if self.deflectors:
            data["deflectors"] = [face + 1 for face in self.deflectors]
        if self.saves_power:
            data["power"] = "weapons"
        if self.task:
            data["task"] = str(self.task)
        if self.target != NOBODY:
            data["target"] = self.target
        return data
