"""Resolving a phase's fire once all of it is declared (2.1, step 4)."""

from hardpoint.base.json_types import Json
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import mines, nukes, wildfire
from hardpoint.games.frozen_thunder.play.combat.interception import Intercept, might_defend
from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS, OUTCOMES, Rolls
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import DamageDealt, Report
from hardpoint.games.frozen_thunder.play.model.orders import NOTHING
from hardpoint.games.frozen_thunder.play.model.parts import AIR_BURST
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, LAUNCH, LAY, RAM, Shot, State
from hardpoint.games.frozen_thunder.play.model.unit import DESTROYED, Unit
from hardpoint.games.frozen_thunder.play.movement import ramming
from hardpoint.games.frozen_thunder.play.turn import hiding, transport
from hardpoint.geometry.hexes import STEPS


class OpenFire(Step[State]):
    """The declarations are turned face up. Each side's keep their order, and the sides take turns."""

    def run(self, state: State, flow: Flow) -> None:
        lists = [side.shots for side in state.sides if side.shots]
        if len(lists) > 1:
            first = flow.dice.pick(list(range(len(lists))), "which side's fire is rolled first")
            lists = lists[first:] + lists[:first]
        longest = max([len(shots) for shots in lists], default=0)
        state.salvo = [shots[place] for place in range(longest) for shots in lists if place < len(shots)]
        for side in state.sides:
            side.shots = []
        for shot in state.salvo:
            unit = state.units[shot.unit]
            unit.shown = None
            hiding.reveal(state, flow, unit)
        if state.salvo:
            events.tell(flow, "fire", cite.COMBAT, {"phase": state.phase, "shots": len(state.salvo)}, True)
        flow.push(Resolve())
        for seat in range(len(state.sides) - 1, -1, -1):
            flow.push(Defend(seat))


class Defend(Step[State]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: State, flow: Flow) -> None:
        if might_defend(state, self.seat):
            flow.push(Intercept(self.seat))


class Resolve(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        salvo, stopped = state.salvo, state.stopped
        for number in state.downed:
            casualties.remove(state, flow, state.units[number], DESTROYED, cite.POINT_DEFENCE)
        state.salvo, state.stopped, state.downed = [], NOTHING, NOTHING
        struck: list[int] = []
        for place, shot in enumerate(salvo):
            unit = state.units[shot.unit]
            if place in stopped:
                continue
            if shot.kind == ATTACK:
                _attack(state, flow, unit, shot)
                if shot.target not in struck:
                    struck.append(shot.target)
            elif shot.kind == LAUNCH:
                _launch(state, flow, unit, state.units[shot.target])
            elif shot.kind == LAY and shot.feed is not None:
                if shot.feed.ammo.family == "mine":
                    mines.lay(state, flow, unit.seat, shot.hex, shot.feed.ammo.sea)
                else:
                    wildfire.scorch(state, flow, shot.hex)
        for number in struck:
            casualties.settle(state, flow, state.units[number])
        for shot in salvo:
            if shot.kind == RAM:
                ramming.attempt(state, flow, state.units[shot.unit], state.units[shot.target])


def blow_of(unit: Unit, shot: Shot, outcome: int) -> DamageDealt:
    weapon = unit.design.weapons[shot.weapon]
    blow = DamageDealt(shot.points, shot.profile, shot.face, weapon.family)
    blow.direct = outcome == DIRECT_HIT
    blow.sweep = shot.sweep
    blow.critical = weapon.critical
    return blow


def _attack(state: State, flow: Flow, unit: Unit, shot: Shot) -> None:
    target = state.units[shot.target]
    first = events.rolls_so_far(flow)
    outcome = Rolls(flow.dice).to_hit(shot.accuracy)
    report: Report | None = None
    if outcome != MISS and shot.profile != AIR_BURST:
        report = casualties.inflict(state, flow, target, blow_of(unit, shot, outcome), unit.seat)
    if flow.recording:
        _tell(flow, unit, target, shot, outcome, report or Report(), first)
    if unit.design.weapons[shot.weapon].ignites:
        wildfire.scorch(state, flow, shot.hex)
    level = 0 if shot.feed is None else shot.feed.ammo.nuclear
    if level and outcome != MISS:
        nukes.burst(state, flow, shot.hex, level)
    elif level:
        nukes.burst(state, flow, shot.hex + STEPS[flow.dice.roll(6, "drift") - 1], level)


def _tell(flow: Flow, unit: Unit, target: Unit, shot: Shot, outcome: int, report: Report, first: int) -> None:
    weapon = unit.design.weapons[shot.weapon]
    dice = events.dice_since(flow, first)
    data: Json = {
        "by": unit.seat,
        "weapon": weapon.name,
        "family": weapon.family,
        "strength": shot.points,
        "profile": shot.profile,
        "face": shot.face + 1,
        "accuracy": [[name, amount] for name, amount in shot.terms] or [["accuracy", shot.accuracy]],
        "roll": dice[0][2] if dice else 0,
        "outcome": OUTCOMES[outcome],
        "dice": dice,
    }
    events.about(
        flow, "shot", cite.HITS, unit, {**events.whom(target), **data, **events.damage(target, report)}
    )


def _launch(state: State, flow: Flow, carrier: Unit, drone: Unit) -> None:
    """One that hangs on a rack takes a round more to spin up."""
    external = carrier.design.cells[drone.berth].part.external
    transport.set_down(state, flow, carrier, drone)
    drone.wakes += external
