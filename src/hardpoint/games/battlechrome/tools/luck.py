"""Each roll against its chance, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.battlechrome.play.events import BattleChromeEvent, Rerolled, Rolled, Saved
from hardpoint.games.battlechrome.play.gunnery import DIE, saves_on
from hardpoint.plugin.tools import Trial


def luck(state: object, events: Sequence[BattleChromeEvent]) -> Iterator[Trial]:
    for event in events:
        match event:
            case Rolled():
                for roll in event.rolls:
                    yield Trial.of(event.seat, "Hits", roll <= event.needs, event.needs / DIE)
            case Rerolled():  # the dice that replace these are among the final ones
                for roll in event.before:
                    yield Trial.of(event.seat, "Hits", roll <= event.needs, event.needs / DIE)
            case Saved():
                saved = saves_on(event.roll, event.versus)
                yield Trial.of(event.seat, "Saving throws made", saved, event.versus / DIE)
