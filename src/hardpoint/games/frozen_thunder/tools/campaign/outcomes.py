"""What a battle, or the tracker, has done to each unit of a roster."""

from collections import Counter
from collections.abc import Sequence

from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, DESTROYED, RESERVE, Unit
from hardpoint.games.frozen_thunder.play.turn.missions import is_knocked_out
from hardpoint.games.frozen_thunder.tools.aftermath import is_towed, sinks
from hardpoint.games.frozen_thunder.tools.campaign.designs import RosterDesign
from hardpoint.plugin.campaigns.designs import Damage, Fate, Fighter, Outcome
from hardpoint.plugin.campaigns.rules import Forces, Outcomes


def outcomes(state: State, log: Sequence[events.AnyEvent], forces: Forces) -> Outcomes:
    """A side's force comes first among its units, before its fixtures and its drones."""
    numbers = [side.units[: len(force)] for side, force in zip(state.sides, forces, strict=True)]
    fates = {number: _fate(state, state.units[number]) for each in numbers for number in each}
    kills = Counter(
        by
        for number, by in _killers(state, log).items()
        if fates.get(number) in (Fate.DISABLED, Fate.DESTROYED)
    )
    return [
        [
            Outcome(fates[number], _damage(state, state.units[number], fighter), kills[number])
            for number, fighter in zip(each, force, strict=True)
        ]
        for each, force in zip(numbers, forces, strict=True)
    ]


def _fate(state: State, unit: Unit) -> Fate:
    if not is_knocked_out(unit):
        return Fate.SURVIVED if unit.status in (ACTIVE, RESERVE) else Fate.ESCAPED
    if unit.status is DESTROYED or sinks(unit):
        return Fate.DESTROYED
    return Fate.SURVIVED if is_towed(state, unit) else Fate.DISABLED


def _damage(state: State, unit: Unit, fighter: Fighter) -> Damage:
    design = fighter.design
    assert isinstance(design, RosterDesign)
    damage, before = design.harm(unit), design.unit(fighter.damage)
    lost = Counter(
        (entry.berth, entry.design.key)
        for entry, other in zip(state.entries, state.units, strict=True)
        if entry.carrier == unit.id and not entry.key and is_knocked_out(other)
    )
    for key, load in design.loads.items():
        spent = fighter.damage.get(key, 0)
        if before.survives(load.cell):  # or else its load stayed behind, and is no worse off
            if load.store is not None:
                spent = load.count - unit.ammo[load.store]
            elif load.drone is not None:
                spent += lost[load.cell, load.drone.key]
        if spent:
            damage[key] = spent
    return damage


def _killers(state: State, log: Sequence[events.AnyEvent]) -> dict[int, int]:
    """For each unit that was lost, the last enemy to have harmed it. A drone's work is its carrier's."""
    latest: dict[int, int] = {}
    killers: dict[int, int] = {}
    for event in log:
        match event:
            case events.ShotFired() if event.points or event.critical:
                latest[event.target] = event.unit
            case events.Rammed(hit=True):
                latest[event.target] = event.unit
            case events.Lost() if event.unit in latest:
                entry = state.entries[by := latest[event.unit]]
                killers.setdefault(event.unit, by if entry.key or entry.carrier is None else entry.carrier)
    return killers
