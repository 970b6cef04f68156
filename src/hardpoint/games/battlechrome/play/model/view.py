"""What one seat may know, and dealing a whole state from it."""

from typing import Any

from mypy_extensions import mypyc_attr

from hardpoint.engine.dice import Dice
from hardpoint.engine.steps import Decision
from hardpoint.games.battlechrome.play.model.copies import copy_pilot, copy_table
from hardpoint.games.battlechrome.play.model.parts import System, take_all
from hardpoint.games.battlechrome.play.model.state import Pilot, State
from hardpoint.games.battlechrome.play.model.table import Frame, Table


@mypyc_attr(acyclic=True)
class View:
    """The table, the seat's own cards, and the sizes of everyone's face-down piles.

    A spectator's has no `own`.
    """

    def __init__(self, state: State, known: State, seat: int | None, decision: Decision[Any] | None) -> None:
        self.table: Table = known.table
        self.own: Pilot | None = None if seat is None else known.pilots[seat]
        self.decision = decision
        self.hand_sizes = [len(pilot.hand) for pilot in state.pilots]
        self.online_sizes = [len(pilot.online) for pilot in state.pilots]
        self.offline_sizes = [len(pilot.offline) for pilot in state.pilots]
        self.deck_size = len(state.deck)

    def deciding(self) -> bool:
        return self.own is not None and self.decision is not None and self.decision.seat == self.own.seat


def glance(state: State, seat: int, decision: Decision[Any] | None) -> View:
    return View(state, state, seat, decision)


def face_down(frame: Frame) -> list[System]:
    """The Systems that are Online or Offline. Anyone can work these out, though not which is which."""
    systems = frame.surviving()
    take_all(systems, frame.passive)
    take_all(systems, frame.engaged)
    take_all(systems, frame.webbed)
    return systems


def imagine(view: View, dice: Dice) -> State:
    table = copy_table(view.table)
    own = view.own
    deck = table.mission.deck.copy()
    for card in table.discards + ([] if own is None else own.hand):
        deck.remove(card)
    pilots = []
    for frame in table.frames:
        if own is not None and frame.seat == own.seat:
            pilots.append(copy_pilot(own))
            continue
        hand = [dice.draw(deck, "imagine") for _ in range(view.hand_sizes[frame.seat])]
        offline = face_down(frame)
        online = _deal_online(frame, offline, view.online_sizes[frame.seat], dice)
        pilots.append(Pilot(frame, hand, online, offline))
    return State(table, pilots, deck)


def _deal_online(frame: Frame, offline: list[System], count: int, dice: Dice) -> list[System]:
    # The design's Integrity, since a Reinforced Frame may have been lost after the Systems went Online.
    usable = [
        system for system in offline if system.passive is None and system.mass <= frame.design.integrity
    ]
    online = [dice.draw(usable, "imagine") for _ in range(count)]
    for system in online:
        offline.remove(system)
    return online
