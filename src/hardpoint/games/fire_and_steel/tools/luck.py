"""Each roll against its chance, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.engine.events import Terms
from hardpoint.games.fire_and_steel.play import events
from hardpoint.games.fire_and_steel.play.gunnery import DIE, beats, hits
from hardpoint.plugin.tools import Trial


def luck(state: object, log: Sequence[events.AnyEvent]) -> Iterator[Trial]:
    """Silhouette and Armor rolls count as the target's."""
    for event in log:
        match event:
            case events.Fired():
                for shot in event.rolls:
                    faces = sum(hits(face + event.penalty, shot.to_hit) for face in range(1, DIE + 1))
                    yield Trial.of(event.seat, "Hits", shot.hit, (faces / DIE) ** len(shot.dice))
            case events.SilhouetteRolled():
                for each in event.rolls:
                    if each.roll is not None:
                        yield _stopped(event.seat, "Hits dodged by Silhouette", each.roll, each.silhouette)
            case events.ArmorRolled(roll=int(roll)):
                yield _stopped(event.seat, "Hits stopped by Armor", roll, event.armor)


def _stopped(seat: int, what: str, roll: int, terms: Terms) -> Trial:
    rating = sum(amount for _, amount in terms)
    return Trial.of(seat, what, not beats(roll, rating), rating / DIE)
