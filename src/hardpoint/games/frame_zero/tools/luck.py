"""Each roll against its chance, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.damage_table import Hit, lands_on
from hardpoint.plugin.tools import Trial


def luck(state: object, log: Sequence[events.AnyEvent]) -> Iterator[Trial]:
    """Damage dice are read against the cover that stood when they were rolled."""
    for event in log:
        match event:
            case events.Rolled():
                for die in event.dice:
                    mean, variance = (die.sides + 1) / 2, (die.sides**2 - 1) / 12
                    yield Trial(event.seat, "Pips on action dice", die.face(), mean, variance)
            case events.DamageRolled():
                hitting = [face for face in range(1, 7) if lands_on(face, event.row) is Hit.TARGET]
                for face in event.faces:
                    yield Trial.of(event.seat, "Damage dice that hit", face in hitting, len(hitting) / 6)
