"""Sequence of Play: Initiative, Movement, Combat, Recovery."""

from typing import Final

from hardpoint.engine.steps import Flow, Step
from hardpoint.games.battlechrome.play import briefing, cards, events, victory
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.combat import Cycle
from hardpoint.games.battlechrome.play.model.deck import INITIATIVE, RECOVERY
from hardpoint.games.battlechrome.play.model.state import Pilot, State
from hardpoint.games.battlechrome.play.model.table import Phase
from hardpoint.games.battlechrome.play.movement import TakeTurn

CARDS_DRAWN: Final = 2


def next_turn(state: State, flow: Flow) -> None:
    table = state.table
    if not table.terrain:
        briefing.begin(state, flow)
    elif table.turn >= table.mission.turn_limit:
        victory.call_time(table, flow)
    else:
        _initiative_phase(state, flow)


def _initiative_phase(state: State, flow: Flow) -> None:
    table = state.table
    table.turn += 1
    table.phase = Phase.INITIATIVE
    if not table.unturned:
        table.unturned, table.turned = table.turned, []
    card = flow.dice.draw(table.unturned, "Initiative card")
    table.turned.append(card)
    table.sequence = [
        frame.seat
        for number in card.sequence
        for frame in table.frames
        if frame.number == number and frame.active
    ]
    for pilot in state.pilots:
        if pilot.frame.active:
            pilot.deploy_passives()
    flow.emit(cite.INITIATIVE, events.TurnBegan(table.turn, card.name, card.sequence, table.sequence))
    flow.push(MovementPhase())
    flow.push(cards.Window(INITIATIVE, table.sequence.copy()))


class MovementPhase(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.table.phase = Phase.MOVEMENT
        flow.push(CombatPhase())
        for seat in reversed(state.table.sequence):
            flow.push(TakeTurn(seat))


class CombatPhase(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.table.phase = Phase.COMBAT
        flow.push(RecoveryPhase())
        flow.push(Cycle(0, 0))


class RecoveryPhase(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.table.phase = Phase.RECOVERY
        flow.push(Recover())
        flow.push(cards.Window(RECOVERY, state.table.sequence.copy()))


class Recover(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        table = state.table
        for seat in table.sequence:
            pilot = state.pilots[seat]
            if pilot.frame.active:
                count = CARDS_DRAWN + table.terrain[pilot.frame.place].draw
                cards.draw(state, flow, pilot, count, cite.RECOVERY)
        for pilot in state.pilots:
            _stand_down(pilot)


def _stand_down(pilot: Pilot) -> None:
    frame = pilot.frame
    for pile in (pilot.online, frame.passive, frame.engaged):
        pilot.offline += pile
        pile.clear()
    frame.refit()
    frame.moved = 0
    frame.control_change = 0
    frame.effects.clear()
