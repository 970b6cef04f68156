"""What each decision asks, and the rule that governs it."""

from typing import Any

from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.crew import Act
from hardpoint.games.car_combat.play.decks.vehicle import Way
from hardpoint.games.car_combat.play.model.state import State, View
from hardpoint.games.car_combat.play.shooting import PickCards
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED, Steer, forced_way, tightest
from hardpoint.games.car_combat.play.walking import Stroll


def actor(state: State, decision: Act) -> str:
    return decision.person.name if decision.person else state.name_of(state.unit(decision.unit))


def question(state: State, decision: Decision[Any]) -> tuple[str, Rule]:
    car = state.cars[decision.seat]
    if isinstance(decision, Steer):
        way, most = forced_way(car), tightest(car, car.speed)
        turning = "straight on" if way is Way.STRAIGHT else f"up to {most}° {way or 'either way'}"
        cm = f"{CM_PER_SPEED * abs(car.speed):g} cm{' in reverse' if car.speed < 0 else ''}"
        return f"Steer: {cm}, {turning}.", cite.STEERING
    if isinstance(decision, Stroll):
        return f"Move {state.name_of(state.unit(decision.unit))}, or stay put.", cite.PEDESTRIANS
    if isinstance(decision, Act):
        return f"Choose an action for {actor(state, decision)}.", cite.REPAIRS
    if isinstance(decision, PickCards):
        target = state.name_of(state.cars[decision.target])
        return f"Put one card back. The rest hit {target}.", cite.CHOOSING
    return f"Set your speed. It is {car.speed} now.", cite.SPEED


def prompt(view: View) -> str:
    decision = view.decision
    if decision is None:
        return "The battle is over."
    if decision.seat == view.seat:
        warning = " No vehicle can move or fire: if nobody stirs, this turn is the last."
        return question(view.state, decision)[0] + (warning if view.state.deadlocked else "")
    return f"Waiting for {view.state.mission.seat_names[decision.seat]}."
