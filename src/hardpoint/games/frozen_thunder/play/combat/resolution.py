"""Resolving a phase's fire once all of it is declared (2.1, step 4)."""

from hardpoint.engine.steps import Flow, Step
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import mines, nukes, shields_or_weapon, strikes, wildfire
from hardpoint.games.frozen_thunder.play.combat.interception import (
    FireBatteries,
    Intercept,
    is_anything_flying,
    might_defend,
)
from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS, Rolls, ToHit, drifted
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack, Report
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOTHING
from hardpoint.games.frozen_thunder.play.model.parts import AIR_BURST
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, LAUNCH, LAY, RAM, RELEASE, Shot, State
from hardpoint.games.frozen_thunder.play.model.unit import DESTROYED, Unit
from hardpoint.games.frozen_thunder.play.movement import ramming
from hardpoint.games.frozen_thunder.play.reporting import damage_fields, dice_since, rolls_so_far, who
from hardpoint.games.frozen_thunder.play.turn import hiding, transport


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
            flow.emit(cite.COMBAT, events.FireDeclared(state.phase, len(state.salvo)), reveals=True)
        flying = is_anything_flying(state)
        if state.salvo or flying:
            flow.push(Resolve())
            flow.push(shields_or_weapon.AskWhoIsHit())
        if not flying:
            return
        teams = state.scenario.teams
        for team in range(max(teams), -1, -1):
            flow.push(FireBatteries())
            for seat in range(len(teams) - 1, -1, -1):
                if teams[seat] == team:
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
        bursts: list[tuple[int, int, int]] = []
        for place, shot in enumerate(salvo):
            unit = state.units[shot.unit]
            if place in stopped:
                continue
            if shot.kind is ATTACK:
                _attack(state, flow, unit, shot, bursts)
                if shot.target not in struck:
                    struck.append(shot.target)
            elif shot.kind is LAUNCH:
                _launch(state, flow, unit, state.units[shot.target])
            elif shot.kind is RELEASE and state.units[shot.target].carrier == unit.id:
                casualties.drop(state, flow, unit, state.units[shot.target])
            elif shot.kind is LAY and shot.feed is not None:
                if shot.feed.ammo.family == "mine":
                    layer = NOBODY if shot.feed.range else unit.id
                    mines.lay(state, flow, unit.seat, shot.hex, shot.feed.ammo.sea, layer)
                elif unit.design.weapons[shot.weapon].is_artillery():
                    struck += [
                        each for each in strikes.barrage(state, flow, unit, shot) if each not in struck
                    ]
                else:
                    wildfire.scorch(state, flow, shot.hex)
        for number in struck:
            casualties.settle(state, flow, state.units[number])
        for hex, level, seat in bursts:
            nukes.irradiate_around(state, flow, hex, level, seat)
        for number in struck:
            nukes.irradiate(state, flow, state.units[number])  # its shield may have failed
        for shot in salvo:
            if shot.kind is RAM:
                ramming.attempt(state, flow, state.units[shot.unit], state.units[shot.target])


def attack_of(unit: Unit, shot: Shot, outcome: ToHit) -> Attack:
    weapon = unit.design.weapons[shot.weapon]
    attack = Attack(shot.points, shot.profile, shot.face, weapon.family)
    attack.direct = outcome is DIRECT_HIT
    attack.sweep = shot.sweep
    attack.critical = weapon.critical
    return attack


def _attack(state: State, flow: Flow, unit: Unit, shot: Shot, bursts: list[tuple[int, int, int]]) -> None:
    """A nuclear burst is added to `bursts`, with its hex, its level and its seat."""
    target = state.units[shot.target]
    first = rolls_so_far(flow)
    announce.shot(flow.dice, unit, shot.weapon, target, shot.accuracy)
    outcome = Rolls(flow.dice).to_hit(shot.accuracy)
    report: Report | None = None
    if outcome is not MISS and shot.profile is not AIR_BURST:
        report = casualties.inflict(state, flow, target, attack_of(unit, shot, outcome), unit.seat)
    if flow.recording:
        flow.emit(
            cite.HITS, _as_event(unit, target, shot, outcome, report or Report(), dice_since(flow, first))
        )
    if unit.design.weapons[shot.weapon].ignites:
        wildfire.scorch(state, flow, shot.hex)
    level = 0 if shot.feed is None else shot.feed.ammo.nuclear
    if level:
        hex = drifted(flow.dice, shot.hex) if outcome is MISS else shot.hex
        nukes.burst(state, flow, hex, level, until=state.round + 1)
        bursts.append((hex, level, unit.seat))


def _as_event(
    unit: Unit, target: Unit, shot: Shot, outcome: ToHit, report: Report, dice: events.Throws
) -> events.ShotFired:
    weapon = unit.design.weapons[shot.weapon]
    return events.ShotFired(
        *who(unit),
        **damage_fields(target, report),
        target=target.id,
        target_name=target.name,
        target_hex=who(target)[2],
        by=unit.seat,
        weapon=weapon.name,
        family=weapon.family,
        strength=shot.points,
        profile=shot.profile,
        face=shot.face + 1,
        accuracy=shot.terms or [("accuracy", shot.accuracy)],
        roll=dice[0][2] if dice else 0,
        outcome=outcome,
        dice=dice,
    )


def _launch(state: State, flow: Flow, carrier: Unit, drone: Unit) -> None:
    """One that hangs on a rack takes a round more to spin up."""
    external = carrier.design.cells[drone.berth].part.external
    transport.set_down(state, flow, carrier, drone)
    drone.wakes += external
