"""The turn: set speeds, move, act, keep the books."""

from hardpoint.engine.result import TURN_LIMIT
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.car_combat.play import announcing, events, objectives, road, victory
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.control import settle
from hardpoint.games.car_combat.play.crew import CrewTurn, PedestrianTurn
from hardpoint.games.car_combat.play.decks.book_keeping import begin_turn, chores, keep_books
from hardpoint.games.car_combat.play.hits import follow_up, new_hit
from hardpoint.games.car_combat.play.model.state import Phase, State
from hardpoint.games.car_combat.play.speed import SpeedTurn
from hardpoint.games.car_combat.play.stalemate import can_stir, deadlocked
from hardpoint.games.car_combat.play.steering import MoveTurn
from hardpoint.games.car_combat.play.walking import WalkTurn


def next_turn(state: State, flow: Flow) -> None:
    seats = len(state.cars)
    if state.turn >= state.mission.turn_limit:
        victory.by_condition(state, flow, TURN_LIMIT)
        return
    state.first = (state.first + 1) % seats if state.turn else _opener(state, flow)
    state.turn += 1
    state.phase = Phase.SPEED
    state.order = [(state.first + place) % seats for place in range(seats)]
    for car in state.cars:
        car.moved = False
        car.used = 0
        begin_turn(car.vehicle)
    state.deadlocked = deadlocked(state)
    flow.emit(cite.TURN, events.TurnBegan(state.turn))
    flow.push(MovePhase())
    for seat in reversed(state.order):
        flow.push(SpeedTurn(seat))


def _opener(state: State, flow: Flow) -> int:
    """The seat that sets its speed first in the first turn."""
    if state.mission.first_seat is not None:
        return state.mission.first_seat
    if flow.dice.real:
        announcing.first_speed(flow.dice, state.mission.seat_names)
    return flow.dice.roll(len(state.cars), "who sets their speed first") - 1


class MovePhase(Step[State]):
    """Pedestrians, and then vehicles from the slowest. Of equals, the first to set their speed is slower."""

    def run(self, state: State, flow: Flow) -> None:
        state.phase = Phase.MOVE
        order: list[int] = []
        for seat in state.order:
            place = len(order)
            while place and abs(state.cars[order[place - 1]].speed) > abs(state.cars[seat].speed):
                place -= 1
            order.insert(place, seat)
        state.order = order
        flow.push(ActionPhase())
        for seat in reversed(order):
            flow.push(MoveTurn(seat))
        for one in reversed(state.pedestrians):
            flow.push(WalkTurn(one.id))


class ActionPhase(Step[State]):
    """The order of movement, backwards."""

    def run(self, state: State, flow: Flow) -> None:
        state.phase = Phase.ACTION
        flow.push(BookKeeping())
        for one in reversed(state.pedestrians):
            flow.push(PedestrianTurn(one.id))
        for seat in state.order:
            flow.push(CrewTurn(seat))


class BookKeeping(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.phase = Phase.BOOK_KEEPING
        if state.smoke:
            state.smoke = [cloud for cloud in state.smoke if cloud.until > state.turn]
        for seat in state.order:
            car = state.cars[seat]
            if car.away():
                continue
            if car.vehicle.trails_fuel():
                road.drip(state, car.at)
            due = chores(car.vehicle, wreck=car.out is not None)
            if due:
                follow_up(state, flow, car, keep_books(new_hit(state, flow, car), due))
        settle(state, flow)
        if state.progress and flow.result is None:
            objectives.end_turn(state, flow)
            if state.mission.stakes.objectives.pending(state.progress):
                return  # time alone may yet settle it
        if flow.result is None and deadlocked(state) and (state.deadlocked or not can_stir(state)):
            victory.by_condition(state, flow, victory.STALEMATE)
