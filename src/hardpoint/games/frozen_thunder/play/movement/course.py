"""The rules of manoeuvre (chapter 3), applied to a plot one mark at a time."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.model.orders import (
    FORWARD,
    LEFT,
    NOWHERE,
    RIGHT,
    SLIP_LEFT,
    SLIP_RIGHT,
    UP,
    Plot,
    mark,
)
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.danger_tables import MISHAP, MISHAP_IN_FIRE
from hardpoint.games.frozen_thunder.play.movement.ground import TREES_IN_THE_WAY, Fault, rule_of
from hardpoint.games.frozen_thunder.play.movement.move_types import (
    SLOW,
    SUPERSONIC,
    steps_in,
    turn_mode,
    turns_allowed,
)
from hardpoint.games.frozen_thunder.play.movement.terrain import OFF_MAP
from hardpoint.geometry.hexes import STEPS

ACCELERATION: Final = 3
ENGINES: Final = -2  # the `work_target` of a tanker that is starting or stopping

NO_STEP_NOW: Final = Fault(cite.MOVEMENT, "at that speed it has no step to make on this phase")
NO_TURN_NOW: Final = Fault(cite.MOVEMENT, "at that speed it turns only on phases 4, 8 and 12")
ONE_TURN: Final = Fault(cite.MOVEMENT, "it cannot turn or slip twice in one phase")
ONLY_AHEAD: Final = Fault(cite.MOVEMENT, "it can move only into the hex that it faces")
TOO_SOON: Final = Fault(cite.GRAV, "it has not flown straight for long enough to turn or slip at that speed")
CANNOT_SLIP: Final = Fault(cite.GRAV, "only grav tanks and aircraft side-slip")
CANNOT_CLIMB: Final = Fault(cite.GRAV, "it cannot change its height like that")
NO_CLIMB_NOW: Final = Fault(
    cite.GRAV, "it changes height once a phase at most, and only when it may move or turn"
)
NO_WATER: Final = Fault(cite.GRAV, "there is no open water to dive into")
NO_FACING: Final = Fault(cite.INFANTRY, "infantry have no facing: give each step as a direction, 1 to 6")
ASTERN: Final = Fault(cite.SHIPS, "a ship cannot go astern")
TANKER_TURN: Final = Fault(cite.SHIPS, "it turned last round")
REVERSING: Final = Fault(cite.TRAINS, "a train must stop before it reverses")
HELM_DEAD: Final = Fault(cite.DISABLED, "nothing is steering it this round")
BOGGED: Final = Fault(cite.DANGER, "a mishap has stopped it for this round")
ICEBOUND: Final = Fault(cite.ENVIRONMENT, "it is frozen in")
WRONG_EDGE: Final = Fault(cite.EDGES, "it may not leave the map there")


def top_speed(state: State, unit: Unit) -> int:
    move_type = unit.design.move_type
    top = unit.top_speed()
    if move_type.ground and move_type is not move_types.TRAIN and state.scenario.weather.low_gravity:
        top += 1
    if move_type.naval and state.ground.frozen:
        return 0
    return min(top, 1 if unit.height == SUBMERGED else unit.limit)


def slowest(state: State, unit: Unit) -> int:
    move_type = unit.design.move_type
    if not unit.can_steer():
        return unit.speed
    least = unit.design.least_speed
    if move_type is move_types.GRAV:
        least = max(0, unit.speed - ACCELERATION)
    elif move_type is move_types.TRAIN:
        least = max(0, unit.speed - 1)
    elif move_type is move_types.TANKER and not _engines_ready(unit):
        least = unit.speed
    return min(least, top_speed(state, unit))


def fastest(state: State, unit: Unit) -> int:
    move_type = unit.design.move_type
    if not unit.can_steer():
        return unit.speed
    top = top_speed(state, unit)
    if move_type is move_types.GRAV:
        return min(top, unit.speed + ACCELERATION)
    if move_type is move_types.TRAIN:
        return min(top, unit.speed + 1)
    return min(top, unit.speed) if move_type is move_types.TANKER and not _engines_ready(unit) else top


def _engines_ready(unit: Unit) -> bool:
    """A tanker changes speed in the third round of trying."""
    return unit.work_target == ENGINES and unit.work >= 2


def danger(state: State, unit: Unit, speed: int, height: int, hex: int, by_road: bool) -> int:
    """The highest d10 that is a mishap on entering a hex, or 0 if no roll is made."""
    move_type = unit.design.move_type
    if height != LOW or move_type is move_types.AIRCRAFT:
        return 0
    if state.fires and hex in state.fires:
        return MISHAP_IN_FIRE
    return MISHAP if state.ground.is_dangerous(move_type, speed, hex, by_road) else 0


def direction_of_step(facing: int, manoeuvre: int) -> int:
    if manoeuvre == FORWARD:
        return facing
    if manoeuvre < FORWARD:
        return manoeuvre
    return (facing + (5 if manoeuvre == SLIP_LEFT else 1)) % 6


@mypyc_attr(acyclic=True)
class Trail:
    def __init__(self, packed: int, earlier: Trail | None) -> None:
        self.packed = packed
        self.earlier = earlier


@mypyc_attr(acyclic=True)
class Stretch:
    """A clockwise turn, the steps after it, and what follows them. A turn at a plot's end has no steps."""

    def __init__(self, turn: int) -> None:
        self.turn = turn
        self.length = 0
        self.following: Stretch | None = None


def stretches(marks: list[int]) -> Stretch:
    """Of a plot that only turns and goes forward."""
    first = last = Stretch(0)
    for packed in marks:
        if packed & 15 == FORWARD:
            last.length += 1
            continue
        if last.length:
            turned = Stretch(0)
            last.following = turned
            last = turned
        last.turn = (last.turn + (5 if packed & 15 == LEFT else 1)) % 6
    return first


def can_glide(state: State, unit: Unit) -> bool:
    """Whether it is a grav tank that nothing but the terrain could hinder."""
    flying = unit.design.move_type is move_types.GRAV and unit.height != SUBMERGED
    return flying and not state.fires and unit.limit != 0 and unit.can_steer()


@mypyc_attr(acyclic=True)
class Course:
    """Where a unit would be part-way through a plot. A `blind` one heeds no terrain and no edge."""

    def __init__(self, state: State, unit: Unit, speed: int) -> None:
        self.state = state
        self.unit = unit
        self.move_type = unit.design.move_type
        self.speed = speed
        self.blind = False
        self.keeps_trail = False
        self.trail: Trail | None = None
        self.hex = unit.hex
        self.facing = unit.facing
        self.height = unit.height
        self.straight = unit.straight
        self.steps = 0
        self.turns = 0
        self.risk = 0  # the sum of its dangers
        self.fate: edges.Fate = edges.STAYS
        self.toward = NOWHERE  # the hex of the latest step tried, on the map or not
        self.phase = 0
        self.stepped = 0  # in this phase, as are the next two
        self.turned = 0  # the manoeuvre, if any
        self.climbed = False

    def branch(self) -> Course:
        twin = Course(self.state, self.unit, self.speed)
        twin.blind = self.blind
        twin.keeps_trail = self.keeps_trail
        twin.trail = self.trail
        twin.hex = self.hex
        twin.facing = self.facing
        twin.height = self.height
        twin.straight = self.straight
        twin.steps = self.steps
        twin.turns = self.turns
        twin.risk = self.risk
        twin.phase = self.phase
        twin.stepped = self.stepped
        twin.turned = self.turned
        twin.climbed = self.climbed
        return twin

    def plot(self) -> Plot:
        marks: list[int] = []
        trail = self.trail
        while trail is not None:
            marks.append(trail.packed)
            trail = trail.earlier
        marks.reverse()
        return Plot(marks)

    def follow(self, plot: Plot) -> Fault | None:
        for packed in plot.marks:
            fault = self.do(packed >> 4, packed & 15)
            if fault is not None or self.fate is not edges.STAYS:
                return fault
        return None

    def glide(self, first: Stretch) -> Fault | None:
        """Like `follow`, if it `can_glide` and the turns are legal. It keeps count of no steps or turns."""
        ground = self.state.ground
        stretch: Stretch | None = first
        while stretch is not None:
            facing, left = self.facing + stretch.turn, stretch.length
            self.facing = facing if facing < 6 else facing - 6
            while left > 0:
                run = min(left, ground.open_run(self.hex, self.facing))
                self.hex += STEPS[self.facing] * run
                if run < left:
                    fault = self._enter(self.facing)
                    if fault is not None or self.fate is not edges.STAYS:
                        return fault
                left -= run + 1
            stretch = stretch.following
        return None

    def do(self, phase: int, manoeuvre: int) -> Fault | None:
        if phase != self.phase:
            self.phase = phase
            self.stepped = 0
            self.turned = 0
            self.climbed = False
        if manoeuvre <= SLIP_RIGHT:
            fault = self._step(manoeuvre)
        elif manoeuvre <= RIGHT:
            fault = self._turn(manoeuvre)
        else:
            fault = self._climb(1 if manoeuvre == UP else -1)
        if fault is None and self.keeps_trail:
            self.trail = Trail(mark(phase, manoeuvre), self.trail)
        return fault

    def _step(self, manoeuvre: int) -> Fault | None:
        if self.stepped >= steps_in(self.speed, self.phase):
            return NO_STEP_NOW
        direction = direction_of_step(self.facing, manoeuvre)
        if manoeuvre != FORWARD or self.move_type.foot:
            fault = self._slip(manoeuvre) if manoeuvre > FORWARD else self._head(manoeuvre)
            if fault is not None:
                return fault
        start = self.hex
        if self.blind or self.is_open(direction):
            self.hex = self.toward = start + STEPS[direction]
        else:
            fault = self._enter(direction)
            if self.hex == start:
                return fault
        self.steps += 1
        self.stepped += 1
        if manoeuvre <= FORWARD:
            self.straight += 1
        return None

    def _enter(self, direction: int) -> Fault | None:
        """It stays where it is if the next hex is barred, or is off the map."""
        ground, start = self.state.ground, self.hex
        self.toward = end = start + STEPS[direction]
        if ground.terrain[end] is OFF_MAP:
            self.fate = edges.fate(self.state, self.unit, start, end)
            return WRONG_EDGE if self.fate is edges.FORBIDDEN else None
        fault = ground.barrier(self.move_type, self.speed, self.height, start, direction)
        if fault is None:
            by_road = ground.ways[start] >> direction & 1 == 1
            self.risk += danger(self.state, self.unit, self.speed, self.height, end, by_road)
            self.hex = end
        return fault

    def is_open(self, direction: int) -> bool:
        """Most steps are a grav tank's over open ground, and need no closer look."""
        if self.move_type is not move_types.GRAV or self.height == SUBMERGED or self.state.fires:
            return False
        return self.state.ground.open_ways(self.hex) >> direction & 1 == 1

    def _head(self, direction: int) -> Fault | None:
        move_type = self.move_type
        if direction == FORWARD:
            return NO_FACING
        if direction == self.facing:
            return None
        if not move_type.free and move_type is not move_types.TRAIN:
            return ONLY_AHEAD
        if not self.unit.can_steer():
            return HELM_DEAD
        if direction == (self.facing + 3) % 6:
            if move_type is move_types.SHIP:
                return ASTERN
            if move_type is move_types.TRAIN and (self.unit.speed > 0 or self.steps > 0):
                return REVERSING
        self.facing = direction
        return None

    def _slip(self, manoeuvre: int) -> Fault | None:
        if self.move_type is not move_types.GRAV and self.move_type is not move_types.AIRCRAFT:
            return CANNOT_SLIP
        if self.speed == SUPERSONIC and self.turned == manoeuvre:
            return None
        return self._spend_turn(manoeuvre)

    def _turn(self, manoeuvre: int) -> Fault | None:
        if self.speed <= SLOW and self.phase % 4:
            return NO_TURN_NOW
        fault = self._spend_turn(manoeuvre)
        if fault is None:
            self.facing = (self.facing + (5 if manoeuvre == LEFT else 1)) % 6
        return fault

    def _spend_turn(self, manoeuvre: int) -> Fault | None:
        unit, move_type = self.unit, self.move_type
        if self.turned:
            return ONE_TURN
        if move_type is move_types.GRAV and self.straight < turn_mode(self.speed):
            return TOO_SOON
        allowed = turns_allowed(move_type, self.speed)
        if self.turns >= allowed:
            most = ["no turn", "only one turn", "only two turns", "only three turns"][allowed]
            return Fault(rule_of(move_type), f"at that speed it makes {most} in a round")
        if not self.blind:
            if not unit.can_steer():
                return HELM_DEAD
            if unit.limit == 0:
                return BOGGED
            if move_type.naval and self.state.ground.frozen:
                return ICEBOUND
            if move_type is move_types.TANKER and unit.turned == self.state.round - 1:
                return TANKER_TURN
        self.turned = manoeuvre
        self.turns += 1
        self.straight = 0
        return None

    def _climb(self, change: int) -> Fault | None:
        height = self.height + change
        lowest = SUBMERGED if self.unit.can_dive() else LOW
        if not lowest <= height <= (POPPED_UP if self.move_type is move_types.GRAV else LOW):
            return CANNOT_CLIMB
        if self.climbed or (self.speed <= SLOW and self.phase % 4 and not steps_in(self.speed, self.phase)):
            return NO_CLIMB_NOW
        if not self.blind:
            if not self.unit.can_steer():
                return HELM_DEAD
            if change < 0:
                if not self.state.ground.has_room(self.hex, height):
                    return NO_WATER if height == SUBMERGED else TREES_IN_THE_WAY
                if height == SUBMERGED and self.speed > 1:
                    self.fate = edges.CRASHES
                self.risk += danger(self.state, self.unit, self.speed, height, self.hex, by_road=False)
        self.height = height
        self.climbed = True
        return None
