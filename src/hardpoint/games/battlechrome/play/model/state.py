"""The whole state: the table, and what each pilot keeps face down."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from hardpoint.engine.fields import Fixed, Public, Shared, Stateful
from hardpoint.games.battlechrome.play.model.deck import Card
from hardpoint.games.battlechrome.play.model.mission import Mission
from hardpoint.games.battlechrome.play.model.parts import Design, System, take
from hardpoint.games.battlechrome.play.model.table import NO_CARDS, Frame, Status, Table

HAND_LIMIT: Final = 6


class Pile(StrEnum):
    ONLINE = "online"
    OFFLINE = "offline"
    ENGAGED = "engaged"
    PASSIVE = "passive"
    WEBBED = "webbed"
    DESTROYED = "destroyed"


ONLINE: Final = Pile.ONLINE
OFFLINE: Final = Pile.OFFLINE
ENGAGED: Final = Pile.ENGAGED
PASSIVE: Final = Pile.PASSIVE
WEBBED: Final = Pile.WEBBED


def face_up(frame: Frame, pile: Pile) -> list[System]:
    if pile is PASSIVE:
        return frame.passive
    return frame.engaged if pile is ENGAGED else frame.webbed if pile is WEBBED else frame.destroyed


class Pilot(Stateful):
    def __init__(self, frame: Frame, hand: list[Card], online: list[System], offline: list[System]) -> None:
        self.frame: Public[Shared[Frame]] = frame
        self.seat: Fixed[int] = frame.seat
        self.hand: list[Card] = hand
        self.online: list[System] = online
        self.offline: list[System] = offline

    def pile(self, pile: Pile) -> list[System]:
        return (
            self.offline if pile is OFFLINE else self.online if pile is ONLINE else face_up(self.frame, pile)
        )

    def make_passive(self, system: System) -> None:
        take(self.offline, system)
        self.frame.passive.append(system)
        self.frame.refit()

    def deploy_passives(self) -> None:
        """Put every Passive System that the Frame can use in the Passive pile."""
        for _ in range(2):  # a Reinforced Frame may come into play after a System that needs it
            at = 0
            while at < len(self.offline):
                if self.could_deploy(self.offline[at]):
                    self.make_passive(self.offline[at])
                else:
                    at += 1

    def could_deploy(self, system: System) -> bool:
        return system.passive is not None and self.frame.can_use(system)

    def holds_passives(self) -> bool:
        """Passive Systems never go Online, so everyone knows which of them are Offline."""
        return any(self.could_deploy(system) for system in self.offline)

    def _put_offline(self, pile: list[System]) -> None:
        if pile:
            self.offline.extend(pile)
            pile.clear()

    def stand_down(self, turn: int) -> None:
        """At the end of this turn."""
        frame = self.frame
        self._put_offline(self.online)
        self._put_offline(frame.passive)
        self._put_offline(frame.engaged)
        frame.refit()
        frame.moved = frame.control_change = frame.played = 0
        frame.disputed = NO_CARDS
        frame.effects.clear()
        if frame.lasting:
            frame.lasting = [lasting for lasting in frame.lasting if lasting[4] > turn and frame.active]


class State(Stateful):
    def __init__(self, table: Table, pilots: list[Pilot], deck: list[Card]) -> None:
        self.table: Public[Table] = table
        self.pilots: Public[list[Pilot]] = pilots
        self.deck: list[Card] = deck
        for pilot in pilots:  # a copy's pilots fly the copy's Frames
            pilot.frame = table.frames[pilot.seat]


def initial_state(mission: Mission) -> State:
    # Junk yard Frames are bare stand-ins until their pilots build them.
    designs = mission.designs or [Design(name, mission.frames[0], []) for name in mission.force_names]
    frames = [Frame(seat, mission.teams[seat], design) for seat, design in enumerate(designs)]
    if mission.has_objectives:
        for seat in mission.objectives.reserves():
            frames[seat].set_status(Status.WAITING)
    pilots = [Pilot(frame, [], [], frame.design.systems.copy()) for frame in frames]
    return State(Table(mission, frames), pilots, mission.deck.copy())
