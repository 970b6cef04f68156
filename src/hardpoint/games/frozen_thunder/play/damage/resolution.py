"""Resolving damage (4.4): shields, then a lane, then the weapon's profile."""

from typing import Final

from hardpoint.games.frozen_thunder.play.combat.rolls import Rolls
from hardpoint.games.frozen_thunder.play.damage import criticals, shields
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack, Report, hurt, wound
from hardpoint.games.frozen_thunder.play.model.parts import (
    CONTACT,
    DRILL,
    ENVELOP,
    SCATTER,
    SWATH,
    SWEEP,
    TANDEM,
)
from hardpoint.games.frozen_thunder.play.model.template import (
    FIRST_LANE,
    LANES,
    LAST_LANE,
    MIDDLE_LANE,
    Lanes,
    outline,
    side_share,
)
from hardpoint.games.frozen_thunder.play.model.unit import Unit

TURRET_ROLL: Final = 3
NUCLEAR_POINTS: Final = 20  # for each level


def strike(unit: Unit, attack: Attack, rolls: Rolls) -> Report:
    report = Report()
    if not unit.design.cells:
        wound(unit, max(1, attack.points // LANES) if attack.profile is SWATH else attack.points, report)
        return report
    points = shields.absorb(unit, attack, rolls, report)
    if points > 0:
        Impact(unit, attack, rolls, report).resolve(points)
    if attack.critical is not None and report.made_contact():
        criticals.roll(unit, attack.critical, attack.points, rolls, report)
    return report


class Impact:
    """What gets through the shields, on its way into the template."""

    def __init__(self, unit: Unit, attack: Attack, rolls: Rolls, report: Report) -> None:
        self.unit = unit
        self.attack = attack
        self.rolls = rolls
        self.report = report
        self.hull = unit.design.hull_lanes(attack.face)
        self.turret = unit.design.turret_lanes(attack.face, unit.turret)

    def resolve(self, points: int) -> None:
        profile = self.attack.profile
        if profile is SWATH:
            self.swath(points)
        elif profile is CONTACT:
            self.fireball((points + NUCLEAR_POINTS - 1) // NUCLEAR_POINTS)
        elif profile is SWEEP:
            self.sweep(points)
        elif profile is SCATTER:
            for _ in range(points):
                self.prick(self.roll_lane(self.attack.direct))
        else:
            self.penetrate(points)

    def roll_lane(self, direct: bool) -> int:
        close = self.attack.close
        if direct:
            lanes = range(6, 17) if close else range(FIRST_LANE, LAST_LANE + 1)
            filled = [lane for lane in lanes if self.holds_anything(lane)]
            if filled:
                return self.rolls.lane_among(filled, close)
        return self.rolls.lane(close)

    def first(self, layer: Lanes, lane: int) -> int | None:
        if FIRST_LANE <= lane <= LAST_LANE:
            for cell in layer[lane]:
                if self.unit.survives(cell):
                    return cell
        return None

    def holds_anything(self, lane: int) -> bool:
        return self.first(self.hull, lane) is not None or self.first(self.turret, lane) is not None

    def layer_struck(self, lane: int) -> Lanes:
        """The die is rolled only where both hull and turret lie in the lane."""
        self.report.lanes.append(lane)
        if self.first(self.turret, lane) is None:
            return self.hull
        if self.first(self.hull, lane) is None or self.rolls.at_most(TURRET_ROLL, 10, "turret or hull"):
            return self.turret
        return self.hull

    def prick(self, lane: int) -> None:
        cell = self.first(self.layer_struck(lane), lane)
        if cell is not None:
            hurt(self.unit, cell, 1, self.report)

    def sweep(self, points: int) -> None:
        lane = self.roll_lane(self.attack.direct)
        step = self.attack.sweep
        if step == 0 and points > 1:
            step = -1 if self.rolls.at_most(5, 10, "direction of sweep") else 1
        for point in range(points):
            if FIRST_LANE <= lane + step * point <= LAST_LANE:
                self.prick(lane + step * point)

    def penetrate(self, points: int) -> None:
        """The profiles that stay on the layer which they strike, and miss altogether in an empty lane."""
        lane = self.roll_lane(self.attack.direct)
        layer = self.layer_struck(lane)
        struck = self.first(layer, lane)
        if struck is None:
            return
        profile = self.attack.profile
        if profile is DRILL:
            self.drill(layer, lane, points)
        elif profile is ENVELOP:
            self.envelop(struck, points)
        elif profile is TANDEM:  # shields take the leading charge first
            burst = min(points, self.attack.points // 2)
            self.drill(layer, lane, points - burst)
            self.explode(layer, lane, burst)
        else:
            self.explode(layer, lane, points)

    def drill(self, layer: Lanes, lane: int, points: int) -> None:
        if not FIRST_LANE <= lane <= LAST_LANE:
            return
        resisted = False
        for cell in layer[lane]:
            if points == 0:
                return
            if self.unit.design.cells[cell].part.resistant and not resisted:
                resisted = True
                points -= 1
            points -= hurt(self.unit, cell, points, self.report)

    def explode(self, layer: Lanes, lane: int, points: int) -> None:
        share = side_share(points)
        self.drill(layer, lane, points - 2 * share)
        if share:
            for beside in (lane - 1, lane + 1):
                self.report.lanes.append(beside)
                self.drill(layer, beside, share)

    def envelop(self, struck: int, points: int) -> None:
        unit = self.unit
        cell = unit.design.cells[struck]
        layer = unit.design.turret_layer if cell.turret else unit.design.hull_layer
        standing = {spot: index for spot, index in layer.items() if unit.survives(index)}
        rim = outline(standing, cell.spot, (self.attack.face - (unit.turret if cell.turret else 0)) % 6)
        for point in range(min(points, len(rim))):
            hurt(unit, rim[(point + 1) // 2 if point % 2 else -(point // 2)], 1, self.report)

    def swath(self, points: int) -> None:
        """Points that do not divide among the lanes go to those nearest the middle."""
        for place in range(LANES):
            lane = MIDDLE_LANE + ((place + 1) // 2 if place % 2 else -(place // 2))
            share = points // LANES + (1 if place < points % LANES else 0)
            if share and self.holds_anything(lane):
                layer = self.layer_struck(lane)
                self.drill(layer, lane, share)

    def fireball(self, level: int) -> None:
        """A nuclear blast burns into every lane of both layers."""
        for lane in range(FIRST_LANE, LAST_LANE + 1):
            if self.holds_anything(lane):
                self.report.lanes.append(lane)
                self.drill(self.hull, lane, level)
                self.drill(self.turret, lane, level)
