"""Artillery and air strikes (4.10)."""

from typing import Final, NamedTuple

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events, reading
from hardpoint.games.frozen_thunder.play.actions import CancelStrikes, Strike
from hardpoint.games.frozen_thunder.play.combat import mines, nukes, sight, wildfire
from hardpoint.games.frozen_thunder.play.combat.accuracy import has_ecm, is_cloaked
from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS, drifted, outcome_of
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.parts import (
    DRILL,
    EXPLODE,
    SCATTER,
    SWATH,
    TANDEM,
    Munition,
    Profile,
)
from hardpoint.games.frozen_thunder.play.model.scenario import Prop
from hardpoint.games.frozen_thunder.play.model.state import Shot, Side, State
from hardpoint.games.frozen_thunder.play.model.template import LANES
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.terrain import SWAMP
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.geometry.hex_arcs import direction_toward
from hardpoint.geometry.hexes import label


class PrecisionRound(NamedTuple):
    points: int
    profile: Profile


PRECISION: Final = {
    Munition.PENETRATOR: PrecisionRound(6, DRILL),
    Munition.HIGH_EXPLOSIVE: PrecisionRound(6, EXPLODE),
    Munition.FLECHETTE: PrecisionRound(6, SCATTER),
    Munition.TANDEM: PrecisionRound(8, TANDEM),
}
CONVENTIONAL: Final[list[Munition]] = [munition for munition in Munition if munition is not Munition.NUCLEAR]
BUNKER_EVERY: Final = 5  # rounds
TARGETS_LISTED: Final = 3
WHOLE_HEX: Final = 80  # the accuracy against one


def begin_round(state: State, side: Side) -> None:
    bunker = missions.find(state, Prop.BUNKER, side.seat)
    side.free_strikes = int(
        bunker is not None and bunker.status is ACTIVE and state.round % BUNKER_EVERY == 0
    )


def on_call(state: State, side: Side) -> list[Munition]:
    """The munitions that a seat could still call for this round. A bunker's strike is called first."""
    if state.scenario.weather.radiation >= 4:  # which jams every call (5.3)
        return []
    extra = side.free_strikes
    if len(side.strikes) < extra:
        return CONVENTIONAL
    return (
        state.scenario.support[side.seat].munitions if len(side.strikes) < extra + side.strikes_left else []
    )


def can_pinpoint(side: Side, unit: Unit) -> bool:
    move_type = unit.design.move_type
    solid = (move_type.vehicle and move_type is not move_types.AIRCRAFT) or (
        move_type.fixed and move_type is not move_types.OBJECT
    )
    return solid and unit.team != side.team and unit.on_map() and not unit.hidden and unit.height != SUBMERGED


def listed(state: State, side: Side) -> list[Action]:
    options: list[Action] = [CancelStrikes()] if side.strikes else []
    munitions = on_call(state, side)
    if not munitions:
        return options
    seen = [unit for unit in state.units if unit.in_action() and not unit.hidden and unit.team != side.team]
    ranked = sorted([(unit.speed, -state.entries[unit.id].value, unit.id) for unit in seen])
    targets = [state.units[number] for _, _, number in ranked[:TARGETS_LISTED]]
    for munition in munitions:
        if munition in PRECISION:
            options += [
                Strike(munition, NOWHERE, unit.id, unit.name) for unit in targets if can_pinpoint(side, unit)
            ]
        else:
            options += [Strike(munition, hex) for hex in sorted({unit.hex for unit in targets})]
    if Munition.CLUSTER in munitions:
        fields = [field for field in state.mines if field.team != side.team and not field.hidden]
        mined = sorted({field.hex for field in fields if not field.cleared and not field.sea})
        options += [_to_clear(hex) for hex in mined[:TARGETS_LISTED]]
    return options


def _to_clear(hex: int) -> Strike:
    strike = Strike(Munition.CLUSTER, hex)
    strike.clears = True
    return strike


def read(state: State, side: Side, data: Json) -> Strike:
    munitions = on_call(state, side)
    if not munitions:
        raise cite.STRIKES.refuse("You have no strike to call this round.")
    munition = reading.one_of(data.get("munition"), "munition", munitions)
    keys = ["munition", "target" if munition in PRECISION else "hex"]
    reading.only_keys(data, [*keys, "clear"] if munition is Munition.CLUSTER else keys)
    if reading.truth(data.get("clear", False), "clear"):
        return _to_clear(reading.map_hex(state, data.get("hex")))
    if munition not in PRECISION:
        return Strike(munition, reading.map_hex(state, data.get("hex")))
    unit = reading.any_unit(state, data.get("target"), "target")
    if not can_pinpoint(side, unit):
        raise cite.STRIKES.refuse(f"{unit.name} is not an enemy vehicle or structure that can be seen.")
    return Strike(munition, NOWHERE, unit.id, unit.name)


def accuracy(state: State, side: Side, target: Unit | None) -> Sum:
    if target is None:
        return Sum("a whole hex", WHOLE_HEX)
    moving = target.speed > 0
    if target.design.move_type.fixed:
        chance = Sum("a structure", 60)
    else:
        chance = Sum("a moving vehicle", 20) if moving else Sum("a stationary vehicle", 40)
    guidance = state.scenario.support[side.seat].guidance
    jammed = state.scenario.weather.jamming or state.radiation_in(target.hex) > 0
    if "laser" in guidance and sight.is_painted(state, side.team, target):
        chance.add("laser designator", 40)
    elif "gps" in guidance and not moving and not jammed:
        chance.add("GPS guidance", 20)
    if has_ecm(target):
        chance.add("ECM pod", -20)
    if is_cloaked(state, target):
        chance.add("ghost field", -30)
    return chance


def land(state: State, flow: Flow, side: Side) -> None:
    """A bunker's strike lands even if the bunker has fallen since it was called."""
    called, side.strikes = side.strikes, []
    side.strikes_left -= max(0, len(called) - side.free_strikes)
    for strike in called:
        target = None if strike.target == NOBODY else state.units[strike.target]
        if target is not None and not can_pinpoint(side, target):
            continue
        chance = accuracy(state, side, target)
        announce.strike(flow.dice, state, side.seat, target, chance.total)
        roll = flow.dice.roll(100, "strike")
        outcome = outcome_of(roll, chance.total)
        aimed = strike.hex if target is None else target.hex
        hex = drifted(flow.dice, aimed) if outcome is MISS else aimed
        on_map = state.ground.map.contains(hex)
        landed = label(hex) if on_map else None
        event = events.StrikeLanded(
            side.seat, strike.munition, label(aimed), landed, chance.terms, roll, hit=outcome is not MISS
        )
        if target is not None:
            event.target, event.target_name, event.target_hex = who(target)
        flow.emit(cite.STRIKES, event, reveals=True)
        if strike.clears and on_map:
            mines.cut_path(state, flow, hex)
        elif target is None and on_map:
            _blanket(state, flow, side, strike.munition, hex)
        elif target is not None and outcome is not MISS:
            points, profile = PRECISION[strike.munition]
            attack = Attack(points, profile, _face(state, side, target))
            attack.direct = outcome is DIRECT_HIT
            casualties.suffer(state, flow, target, attack, side.seat, "the strike", cite.STRIKES)
            casualties.settle(state, flow, target)


def _face(state: State, side: Side, unit: Unit) -> int:
    return (state.scenario.support[side.seat].direction - unit.facing) % 6


def _blanket(state: State, flow: Flow, side: Side, munition: Munition, hex: int) -> None:
    support = state.scenario.support[side.seat]
    if munition is Munition.NUCLEAR:
        nukes.ground_burst(state, flow, hex, support.nuclear, side.seat, support.direction)
    elif munition is Munition.MINES:
        mines.lay(state, flow, side.seat, hex, sea=False)
    elif munition is Munition.SMOKE or (
        munition is Munition.INCENDIARY and state.ground.terrain[hex] is SWAMP
    ):
        wildfire.add_cloud(state, hex)
    elif munition is Munition.INCENDIARY:
        wildfire.ignite(state, flow, hex)
    else:
        for unit in _in_the_open(state, hex):
            attack = Attack(LANES, SWATH, _face(state, side, unit), family="beam")
            casualties.suffer(state, flow, unit, attack, side.seat, "the cluster bombs", cite.STRIKES)
            casualties.settle(state, flow, unit)


def _in_the_open(state: State, hex: int) -> list[Unit]:
    return [unit for unit in state.units if unit.hex == hex and unit.on_map() and unit.height != SUBMERGED]


def barrage(state: State, flow: Flow, gun: Unit, shot: Shot) -> list[int]:
    """Artillery on the map shells a hex. Returns the units struck, to be settled with the other fire."""
    announce.needs(flow.dice, gun, "fires a barrage", WHOLE_HEX, "lands in the hex that it aimed at")
    roll = flow.dice.roll(100, "barrage")
    hex = drifted(flow.dice, shot.hex) if roll > WHOLE_HEX else shot.hex
    landed = label(hex) if state.ground.map.contains(hex) else None
    name = gun.design.weapons[shot.weapon].name
    flow.emit(cite.BARRAGE, events.BarrageLanded(*who(gun), name, label(shot.hex), landed, WHOLE_HEX, roll))
    if landed is None:
        return []
    if shot.clears:
        mines.cut_path(state, flow, hex)
        return []
    struck = [unit for unit in _in_the_open(state, hex) if unit.design.move_type is not move_types.AIRCRAFT]
    for unit in struck:
        side = gun.facing + 3 if hex == gun.hex else direction_toward(hex, gun.hex)
        attack = Attack(shot.points, SWATH, (side - unit.facing) % 6)
        casualties.suffer(state, flow, unit, attack, gun.seat, "the barrage", cite.BARRAGE)
    return [unit.id for unit in struck]
