"""How a battle ends."""

from typing import Final

from hardpoint.engine.result import Result
from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.model.state import Car, Phase, State

LAST_STANDING: Final = "last side standing"
ALL_OUT: Final = "all out"
GOT_THROUGH: Final = "convoy got through"
STOPPED: Final = "convoy stopped"
STALEMATE: Final = "stalemate"
WINNER_BONUS: Final = 100


def condition(car: Car) -> int:
    """The share of its starting cards that a vehicle still has, in per cent. A wreck has none."""
    if car.out:
        return 0
    held = 0
    for deck in car.vehicle.decks:
        for card in deck:
            if card.kind is not cards.FIRE and card.kind is not cards.OIL_LEAK:
                held += 1
    return 100 * held // car.design.starting_cards


def side_condition(state: State, team: int) -> int:
    own = [condition(car) for car in state.cars if car.team == team]
    return sum(own) // len(own)


def check(state: State, flow: Flow) -> None:
    if flow.result is not None:
        return
    standing: list[int] = []
    for car in state.cars:
        if not car.out and car.team not in standing:
            standing.append(car.team)
    hauler = state.cars[0]
    if not standing:
        _end(state, flow, [], ALL_OUT)
    elif state.mission.finish and (hauler.out or (hauler.speed == 0 and not hauler.vehicle.can_drive())):
        _end(state, flow, _raiders(state), STOPPED)
    elif state.mission.finish and hauler.at[0] >= state.mission.finish:
        _end(state, flow, [hauler.team], GOT_THROUGH)
    elif len(standing) == 1:
        _end(state, flow, standing, LAST_STANDING)


def by_condition(state: State, flow: Flow, reason: str) -> None:
    """The end of a battle that nobody has won outright."""
    teams = sorted({car.team for car in state.cars if car.seat not in flow.conceded})
    best = max([side_condition(state, team) for team in teams])
    leaders = [team for team in teams if side_condition(state, team) == best]
    if state.mission.finish:
        _end(state, flow, _raiders(state), reason)
    else:
        _end(state, flow, leaders if len(leaders) == 1 else [], reason)


def _raiders(state: State) -> list[int]:
    return [car.team for car in state.cars if car.team != state.cars[0].team]


def _end(state: State, flow: Flow, teams: list[int], reason: str) -> None:
    state.phase = Phase.OVER
    winners = [car.seat for car in state.cars if car.team in teams and car.seat not in flow.conceded]
    scores = [side_condition(state, car.team) + WINNER_BONUS * (car.seat in winners) for car in state.cars]
    flow.emit(cite.VICTORY, events.Ended(winners, scores, reason))
    flow.finish(Result(winners, scores, reason))
