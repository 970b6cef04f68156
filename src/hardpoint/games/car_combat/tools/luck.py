"""Each roll against its chance, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.model.state import MarkerKind, State
from hardpoint.plugin.tools import Trial

FLIP = 0.5
CONTROL = "Control kept"
HAZARDS = "Oil and spikes crossed safely"


def luck(state: State, log: Sequence[events.CarCombatEvent]) -> Iterator[Trial]:
    """A vehicle's id is its seat. Damage cards are left out, since the log does not say what a deck held."""
    for event in log:
        match event:
            case events.Fired():
                for heads in event.flips:
                    yield Trial.of(state.unit(event.unit).seat, "Flips to hit won", heads, FLIP)
            case events.ControlTested():
                fails_on = min(5, event.speed + event.strain - event.grip)
                yield Trial.of(event.unit, CONTROL, event.holds, 1 - fails_on / 6)
            case events.TiresTested():
                yield Trial.of(event.unit, CONTROL, event.holds, FLIP)
            case events.HazardMet(what=MarkerKind.OIL):
                yield Trial.of(event.unit, HAZARDS, not event.bites, 1 - abs(event.speed) // 2 / 6)
            case events.HazardMet() if event.what not in (MarkerKind.MINE, MarkerKind.MINE_PILE):
                yield Trial.of(event.unit, HAZARDS, not event.bites, FLIP)
            case events.Wounded():
                for killed in event.flips:
                    yield Trial.of(state.unit(event.unit).seat, "Wounds survived", not killed, FLIP)
