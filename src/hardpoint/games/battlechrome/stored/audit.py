"""What must be true of every state."""

from collections import Counter
from collections.abc import Iterator

from hardpoint.games.battlechrome.play.model.mission import BRANCHES
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT, Pile, Pilot, State
from hardpoint.games.battlechrome.play.model.table import Phase, Status, Table


def audit(state: State) -> list[str]:
    table = state.table
    broken = list(_table_faults(table))
    held = [card for pilot in state.pilots for card in pilot.hand]
    if Counter(state.deck + table.discards + held) != Counter(table.mission.deck):
        broken.append("the Action cards do not add up to the deck")
    for pilot in state.pilots:
        broken += [f"{pilot.frame.design.name} {fault}" for fault in _pilot_faults(table, pilot)]
    return broken


def _table_faults(table: Table) -> Iterator[str]:
    mission, set_up = table.mission, table.phase is not Phase.BRIEFING
    if len(table.burn) != len(table.terrain) or (set_up and len(table.terrain) != mission.places):
        yield "the board has the wrong number of Terrain cards"
    elif any(burn > terrain.burned for burn, terrain in zip(table.burn, table.terrain, strict=True)):
        yield "a Terrain card has taken more than its Burned value"
    on_board = [] if mission.board is BRANCHES else table.terrain
    if set_up and Counter(on_board + table.unturned + table.turned) != Counter(mission.terrain):
        yield "the Terrain cards do not add up to the set"
    if len(set(table.sequence)) < len(table.sequence) or max(table.sequence, default=0) >= len(table.frames):
        yield "the Initiative Sequence does not fit the seats"
    numbers = {frame.number for frame in table.frames}
    if set_up and (len(numbers) < len(table.frames) or not numbers <= {1, 2, 3, 4, 5, 6}):
        yield "the pilots do not each have an Initiative number"
    if not mission.stakes.fits(table.progress) or len(table.earned) != mission.sides:
        yield "the progress does not fit the objectives"
    if table.phase is not Phase.OVER and len({frame.side for frame in table.frames if frame.active}) < 2:
        yield "the Mission goes on with only one side"


def _pilot_faults(table: Table, pilot: Pilot) -> Iterator[str]:
    frame = pilot.frame
    if Counter(system for pile in Pile for system in pilot.pile(pile)) != Counter(frame.design.systems):
        yield "has piles that do not add up to its Systems"
    if any(system.passive is None for system in frame.passive):
        yield "has a System in the Passive pile that is not Passive"
    if any(system.passive is not None for system in pilot.online + frame.engaged):
        yield "has a Passive System Online or Engaged"
    if len(frame.destroyed_by) != len(frame.destroyed):
        yield "has a Destroyed System that nobody destroyed"
    waiting = frame.status is Status.WAITING
    if waiting and (frame.placed or frame.seat not in table.mission.objectives.reserves()):
        yield "waits to arrive, and is no reinforcement"
    if any(by >= len(table.frames) for _, by, _, _, _ in frame.lasting):
        yield "is under a card that nobody played"
    if len(pilot.hand) > (HAND_LIMIT if frame.active or waiting else 0):
        yield "holds too many cards"
    unplaced = table.phase is not Phase.BRIEFING and (not (frame.placed or waiting) or frame.home is None)
    places = (frame.place, frame.home or 0, frame.start or 0)
    if unplaced or not all(0 <= place < table.mission.places for place in places):
        yield "is off the board"
