"""Each roll against its chance, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.engine.events import Terms
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat.rolls import MISS
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.plugin.tools import Trial


def luck(state: State, log: Sequence[events.AnyEvent]) -> Iterator[Trial]:
    """Neutrals' rolls are left out."""
    trials = (_trial(state, event) for event in log)
    return (trial for trial in trials if trial is not None and trial.seat != NOBODY)


def _trial(state: State, event: events.AnyEvent) -> Trial | None:
    match event:
        case events.ShotFired():
            return Trial.of(event.by, "Shots on target", event.outcome is not MISS, _chance(event.accuracy))
        case events.StrikeLanded():
            return Trial.of(event.seat, "Strikes on target", event.hit, _chance(event.accuracy))
        case events.PointDefenceFired():
            what, succeeded, chance = "Threats shot down", event.stopped, event.needed / 10
        case events.Rammed():
            what, succeeded, chance = "Rams that struck", event.hit, event.needed / 10
        case events.DangerRolled():
            what, succeeded = "Dangerous ground crossed safely", event.roll > event.mishap_on
            chance = 1 - event.mishap_on / 10
        case events.MinesAttacked():
            what, succeeded, chance = "Mines that missed", not event.hit, 1 - event.accuracy / 100
        case _:
            return None
    return Trial.of(state.units[event.unit].seat, what, succeeded, chance)


def _chance(accuracy: Terms) -> float:
    return sum(amount for _, amount in accuracy) / 100
