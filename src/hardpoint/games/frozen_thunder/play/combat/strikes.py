"""Artillery and air strikes (4.10)."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events, reading
from hardpoint.games.frozen_thunder.play.actions import CancelStrikes, Strike
from hardpoint.games.frozen_thunder.play.combat import mines, nukes, sight, wildfire
from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS, outcome_of
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import DamageDealt
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.parts import DRILL, EXPLODE, SCATTER, SWATH, TANDEM
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.template import LANES
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.ground import SWAMP
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.geometry.hexes import STEPS, label

AREA: Final = ["cluster", "incendiary", "smoke", "mines", "nuclear"]
PRECISION: Final = {"penetrator": DRILL, "high-explosive": EXPLODE, "flechette": SCATTER, "tandem": TANDEM}
CONVENTIONAL: Final = ["cluster", "incendiary", "smoke", "mines", *PRECISION]
BUNKER_EVERY: Final = 5  # rounds
TARGETS_LISTED: Final = 3


def begin_round(state: State, side: Side) -> None:
    bunker = missions.find(state, missions.BUNKER, side.seat)
    side.free_strikes = int(
        bunker is not None and bunker.status == ACTIVE and state.round % BUNKER_EVERY == 0
    )


def on_call(state: State, side: Side) -> list[str]:
    """The munitions that a seat could still call for this round. A bunker's strike is called first."""
    extra = side.free_strikes
    if len(side.strikes) < extra:
        return CONVENTIONAL
    return (
        state.scenario.support[side.seat].munitions if len(side.strikes) < extra + side.strikes_left else []
    )


def can_pinpoint(side: Side, unit: Unit) -> bool:
    gait = unit.design.gait
    solid = (gait.vehicle and gait is not move_types.AIRCRAFT) or (
        gait.fixed and gait is not move_types.OBJECT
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
    return options


def read(state: State, side: Side, data: Json) -> Strike:
    munitions = on_call(state, side)
    if not munitions:
        raise cite.STRIKES.refuse("You have no strike to call this round.")
    munition = reading.one_of(data.get("munition"), "munition", munitions)
    reading.only_keys(data, ["munition", "target" if munition in PRECISION else "hex"])
    if munition not in PRECISION:
        return Strike(munition, reading.map_hex(state, data.get("hex")))
    unit = reading.any_unit(state, data.get("target"), "target")
    if not can_pinpoint(side, unit):
        raise cite.STRIKES.refuse(f"{unit.name} is not an enemy vehicle or structure that can be seen.")
    return Strike(munition, NOWHERE, unit.id, unit.name)


def accuracy(state: State, side: Side, target: Unit | None) -> Sum:
    if target is None:
        return Sum("a whole hex", 80)
    moving = target.speed > 0
    if target.design.gait.fixed:
        chance = Sum("a structure", 60)
    else:
        chance = Sum("a moving vehicle", 20) if moving else Sum("a stationary vehicle", 40)
    guidance = state.scenario.support[side.seat].guidance
    jammed = state.scenario.weather.jamming or state.radiation_in(target.hex) > 0
    if "laser" in guidance and sight.is_painted(state, side.team, target):
        chance.add("laser designator", 40)
    elif "gps" in guidance and not moving and not jammed:
        chance.add("GPS guidance", 20)
    if sight.has_ecm(target):
        chance.add("ECM pod", -20)
    if sight.is_cloaked(state, target):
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
        roll = flow.dice.roll(100, "strike")
        outcome = outcome_of(roll, chance.total)
        aimed = strike.hex if target is None else target.hex
        hex = aimed + STEPS[flow.dice.roll(6, "drift") - 1] if outcome == MISS else aimed
        on_map = state.ground.map.contains(hex)
        data: Json = {"seat": side.seat, "munition": strike.munition, "aimed": label(aimed), "roll": roll}
        data.update(
            {"hex": label(hex) if on_map else None, "accuracy": chance.to_json(), "hit": outcome != MISS}
        )
        events.tell(
            flow, "strike", cite.STRIKES, data if target is None else {**data, **events.whom(target)}, True
        )
        if target is None and on_map:
            _blanket(state, flow, side, strike.munition, hex)
        elif target is not None and outcome != MISS:
            profile = PRECISION[strike.munition]
            blow = DamageDealt(8 if profile == TANDEM else 6, profile, _face(state, side, target))
            blow.direct = outcome == DIRECT_HIT
            casualties.suffer(state, flow, target, blow, side.seat, "the strike", cite.STRIKES)
            casualties.settle(state, flow, target)


def _face(state: State, side: Side, unit: Unit) -> int:
    return (state.scenario.support[side.seat].direction - unit.facing) % 6


def _blanket(state: State, flow: Flow, side: Side, munition: str, hex: int) -> None:
    support = state.scenario.support[side.seat]
    if munition == "nuclear":
        nukes.ground_burst(state, flow, hex, support.nuclear, side.seat, support.direction)
    elif munition == "mines":
        mines.lay(state, flow, side.seat, hex, False)
    elif munition == "smoke" or (munition == "incendiary" and state.ground.kind[hex] == SWAMP):
        wildfire.add_cloud(state, hex)
    elif munition == "incendiary":
        wildfire.ignite(state, flow, hex)
    else:
        mines.clear(state, flow, hex)
        for unit in state.units:
            if unit.hex == hex and unit.on_map() and unit.height != SUBMERGED:
                blow = DamageDealt(LANES, SWATH, _face(state, side, unit))
                casualties.suffer(state, flow, unit, blow, side.seat, "the cluster bombs", cite.STRIKES)
                casualties.settle(state, flow, unit)
