"""Mission Briefing: sides, Initiative numbers, the Terrain, placement and the first hands."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import announcing, card_effects, events, junk_yard
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import Deploy, LayTerrain, NameFirst, TakeNumber
from hardpoint.games.battlechrome.play.gunnery import DIE
from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.mission import (
    BRANCH_LENGTH,
    BRANCHES,
    CHOSEN,
    CHOSEN_ZONES,
    Opening,
)
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT, State
from hardpoint.games.battlechrome.play.model.table import Frame, Table

MOST_PILOTS: Final = 6


def begin(state: State, flow: Flow) -> None:
    """The Terrain is laid before the choices that the book puts first, so that they are made at a table."""
    table, mission = state.table, state.table.mission
    if mission.left_out:
        flow.emit(cite.MANUAL, events.LeftOut(mission.left_out))
    if mission.opening is not None:
        _set_out(state, flow, mission.opening)
        return
    flow.push(DealHands())
    if not mission.designs:
        flow.push(junk_yard.Deal())
    if mission.sides == 2:
        defender, rolls = _roll_off(table, flow, 2) if mission.defender is None else (mission.defender, [])
        table.defender = defender
        flow.emit(cite.SIDES, events.SidesPicked(defender, rolls))
        flow.push(ChooseFirst(_speaker(table, defending=True)))
    else:
        first, rolls = _roll_off(table, flow, len(table.frames))
        flow.emit(cite.ARENA, events.RolledOff(first, rolls))
        flow.push(ChooseNumber(first))
    table.unturned = mission.terrain.copy()
    if mission.board is CHOSEN:
        flow.push(ChooseTerrain(_speaker(table, defending=True)))
    elif mission.board is BRANCHES:
        _deal_branches(table, flow)
    else:
        _deal_line(table, flow)


def _set_out(state: State, flow: Flow, opening: Opening) -> None:
    """The first side's end is on the left, and the pilots are numbered in seating order."""
    table, mission = state.table, state.table.mission
    table.defender = 1 if mission.defender is None else mission.defender
    table.unturned = [terrain for terrain in mission.terrain if terrain not in opening.terrain]
    for terrain in opening.terrain:
        _lay(table, terrain)
    flow.emit(cite.OPENING, events.TerrainLaid([terrain.name for terrain in table.terrain]))
    for pilot in state.pilots:
        frame, hand = pilot.frame, opening.hands[pilot.seat]
        frame.number = frame.seat + 1
        if frame.active:
            frame.set_down(opening.places[frame.seat])
        frame.home = mission.places - 1 if frame.side else 0
        for card in hand:
            state.deck.remove(card)
        pilot.hand += hand
        if hand:
            dealt = events.Drew(frame.seat, len(hand), [card.name for card in hand])
            flow.emit(cite.OPENING, dealt, knowers=[frame.seat])
    for pilot in state.pilots:
        if mission.service and not pilot.hand:  # a campaign may bring more pilots than the opening foresaw
            card_effects.draw(state, flow, pilot, HAND_LIMIT, cite.CARDS)


def _speaker(table: Table, *, defending: bool) -> int:
    """A side's first seat makes the choices that belong to the whole side."""
    return [side == table.defender for side in table.mission.teams].index(defending)


def _roll_off(table: Table, flow: Flow, count: int) -> tuple[int, list[list[tuple[int, int]]]]:
    """Who rolls highest, with ties rolled again, and each round of rolls."""
    left = list(range(count))
    rounds = []
    while len(left) > 1:
        if flow.dice.real:
            announcing.roll_off(flow.dice, table.mission, left)
        rolls = [(who, flow.dice.roll(DIE, "roll-off")) for who in left]
        best = max([roll for _, roll in rolls])
        left = [who for who, roll in rolls if roll == best]
        rounds.append(rolls)
    return left[0], rounds


def _lay(table: Table, terrain: Terrain) -> None:
    table.terrain.append(terrain)
    table.burn.append(0)


def _tell_board(table: Table, flow: Flow) -> None:
    board = table.mission.board
    rule = cite.ARENA if board is BRANCHES else cite.ASSAULT if board is CHOSEN else cite.BOARD
    flow.emit(rule, events.TerrainLaid([terrain.name for terrain in table.terrain]))


def _deal(table: Table, flow: Flow, pile: list[Terrain]) -> None:
    """A card that an area names is always dealt. A new set is opened whenever the pile runs out."""
    mission, free = table.mission, list(range(table.mission.places))
    named = {flow.dice.draw(free, "Terrain place"): terrain for terrain in mission.named_terrain}
    for terrain in mission.named_terrain:
        pile.remove(terrain)
    for place in range(mission.places):
        pile = pile or mission.terrain.copy()
        _lay(table, named[place] if place in named else flow.dice.draw(pile, "Terrain card"))


def _start_at_home(frame: Frame, home: int) -> None:
    frame.home = home
    if frame.active:
        frame.set_down(home)


def _deal_line(table: Table, flow: Flow) -> None:
    _deal(table, flow, table.unturned)
    for frame in table.frames:
        _start_at_home(frame, table.mission.places - 1 if frame.side == table.defender else 0)
    _tell_board(table, flow)


def _deal_branches(table: Table, flow: Flow) -> None:
    """Initiative has a whole set of its own here."""
    _deal(table, flow, table.mission.terrain.copy())
    for frame in table.frames:
        _start_at_home(frame, (frame.seat + 1) * BRANCH_LENGTH - 1)
    _tell_board(table, flow)


class ChooseFirst(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        return [NameFirst(other, name) for other, name in enumerate(state.table.mission.names)]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, NameFirst)
        frames = state.table.frames
        for frame in frames:
            frame.number = (frame.seat - action.seat) % len(frames) + 1
        flow.emit(cite.SIDES, events.Numbered([frame.number for frame in frames]))


class ChooseNumber(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        taken = [frame.number for frame in state.table.frames]
        return [TakeNumber(number) for number in range(1, MOST_PILOTS + 1) if number not in taken]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, TakeNumber)
        frames = state.table.frames
        frames[seat].number = action.number
        following = frames[(seat + 1) % len(frames)]
        if following.number == 0:
            flow.push(ChooseNumber(following.seat))
        else:
            flow.emit(cite.ARENA, events.Numbered([frame.number for frame in frames]))


class ChooseTerrain(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        """The cards that areas name must all find a place."""
        table, to_come = state.table, CHOSEN_ZONES[len(state.table.terrain) :]
        fitting = [terrain for terrain in table.unturned if terrain.zone == to_come[0]]
        named = [terrain for terrain in fitting if terrain in table.mission.named_terrain]
        return [
            LayTerrain(terrain) for terrain in (named if len(named) == to_come.count(to_come[0]) else fitting)
        ]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, LayTerrain)
        table = state.table
        table.unturned.remove(action.terrain)
        _lay(table, action.terrain)
        if len(table.terrain) < table.mission.places:
            flow.push(self)
            return
        _tell_board(table, flow)
        flow.push(ChooseBorder(_speaker(table, defending=False)))
        for defender in reversed(table.mission.seats_of(table.frames[seat].side)):
            if table.frames[defender].active:
                flow.push(ChooseStart(defender))


class ChooseStart(Decision[State]):
    """A Defender sets up anywhere."""

    def options(self, state: State, seat: int) -> list[Action]:
        return [Deploy(place, terrain) for place, terrain in enumerate(state.table.terrain)]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Deploy)
        _deploy(state.table, flow, seat, action)


class ChooseBorder(Decision[State]):
    """The Aggressors pick their Border, and the other one is the Defenders'."""

    def options(self, state: State, seat: int) -> list[Action]:
        terrain = state.table.terrain
        return [Deploy(place, terrain[place]) for place in (0, len(terrain) - 1)]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Deploy)
        table = state.table
        for frame in table.frames:
            if frame.side == table.defender:
                frame.home = table.mission.places - 1 - action.place
            else:
                frame.home = action.place
                if frame.active:
                    _deploy(table, flow, frame.seat, action)


def _deploy(table: Table, flow: Flow, seat: int, action: Deploy) -> None:
    table.frames[seat].set_down(action.place)
    flow.emit(cite.ASSAULT, events.Deployed(seat, action.place, action.terrain.name))


class DealHands(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for pilot in state.pilots:
            card_effects.draw(state, flow, pilot, HAND_LIMIT, cite.CARDS)
