"""Units as they may stand later in the round, and the harm that they could do one another from there."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.model.copies import conceal_state, copy_unit
from hardpoint.games.frozen_thunder.play.model.design import Feed, Weapon
from hardpoint.games.frozen_thunder.play.model.orders import FORWARD, LEFT, RIGHT, SLIP_RIGHT, UP, Order
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement.course import direction_of_step
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.games.frozen_thunder.play.turn import plotting
from hardpoint.games.frozen_thunder.veteran import worth
from hardpoint.geometry.hexes import STEPS, distance, turns_between

IN_ONE_HEX: Final = 0.6  # of the fire will bear, once the die has given a bearing
MOST_HARM: Final = 1.5


def empty_field(state: State) -> State:
    """The ground and the weather, with no units whose real places could be mistaken for a figure's."""
    field = conceal_state(state, None)
    field.painted, field.bearings = {}, {}
    return field


@mypyc_attr(acyclic=True)
class Gun:
    def __init__(self, weapon: Weapon, feed: Feed, points: int, ready: int) -> None:
        self.weapon = weapon
        self.feed = feed
        self.points = points
        self.ready = ready  # from this phase of the round


@mypyc_attr(acyclic=True)
class Fighter:
    """What a unit has, wherever it goes."""

    def __init__(self, state: State, unit: Unit) -> None:
        self.unit = unit
        self.staying = worth.staying_power(unit)
        self.tracks = plotting.turret_turns(unit)
        self.guns: list[Gun] = []
        self.reach = -1
        for index, points in worth.battery(state, unit):
            weapon = unit.design.weapons[index]
            feed = gunnery.feed_for(state, unit, weapon)
            if feed is not None:
                self.guns.append(Gun(weapon, feed, points, unit.ready[index] - PHASES * state.round))
                self.reach = max(self.reach, feed.range)


@mypyc_attr(acyclic=True)
class Figure:
    """A fighter at a later phase, by an order or else on its present course. Terrain does not stop it."""

    def __init__(self, field: State, fighter: Fighter, order: Order | None, phase: int) -> None:
        self.field = field
        self.fighter = fighter
        self.phase = phase
        self.swings = phase // 4 - field.phase // 4 if fighter.tracks else 0
        self.unit = unit = copy_unit(fighter.unit)
        if order is not None:
            unit.speed = order.speed if field.phase == 0 else unit.speed
            unit.deflectors = order.deflectors or unit.deflectors
            for packed in order.plot.marks:
                if field.phase < packed >> 4 <= phase:
                    _make(unit, packed & 15)
        elif not unit.design.move_type.free:
            unit.hex += STEPS[unit.facing] * (unit.speed * (phase - field.phase) // PHASES)
        if not field.ground.map.contains(unit.hex):
            unit.hex = field.ground.map.nearest(unit.hex)

    def harm_to(self, target: Figure) -> float:
        """With one volley of all that bears, as a share of what should knock it out."""
        unit, other = self.unit, target.unit
        if distance(unit.hex, other.hex) > self.fighter.reach:
            return 0.0
        aim, points = gunnery.Aim(self.field, unit, other), 0
        if self.swings and aim.range:
            turret = self.fighter.unit.turret
            turn = turns_between(unit.facing + turret, (aim.bearing + 1) >> 2)
            unit.turret = (turret + max(-self.swings, min(turn, self.swings))) % 6
        for gun in self.fighter.guns:
            if gun.ready <= self.phase and aim.range <= gun.feed.range and aim.reaches(gun.weapon):
                accuracy = aim.accuracy(gun.weapon, gun.feed, aim.is_better_indirect(gun.weapon))
                points += gun.points * min(max(accuracy, 0), 100)
        if not points:
            return 0.0
        landed = points * (1.0 if aim.range else IN_ONE_HEX) / 100.0
        return min(MOST_HARM, worth.harm(other, target.fighter.staying, landed, aim.best_face()))


def _make(unit: Unit, manoeuvre: int) -> None:
    if manoeuvre <= SLIP_RIGHT:
        unit.hex += STEPS[direction_of_step(unit.facing, manoeuvre)]
        unit.facing, unit.dug_in = manoeuvre if manoeuvre < FORWARD else unit.facing, False
    elif manoeuvre <= RIGHT:
        unit.facing = (unit.facing + (5 if manoeuvre == LEFT else 1)) % 6
    else:
        unit.height += 1 if manoeuvre == UP else -1
