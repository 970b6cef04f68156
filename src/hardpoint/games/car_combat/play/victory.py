"""How a battle ends."""

from typing import Final

from hardpoint.content.objectives.judging import BY_OBJECTIVE
from hardpoint.engine.result import Result
from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.vehicle import Out
from hardpoint.games.car_combat.play.model.state import Car, Phase, State

LAST_STANDING: Final = "last side standing"
ALL_OUT: Final = "all out"
GOT_THROUGH: Final = "convoy got through"
STOPPED: Final = "convoy stopped"
DROVE_OFF: Final = "drove off"
STALEMATE: Final = "stalemate"
WINNER_BONUS: Final = 100


def condition(car: Car) -> int:
    """The share of its starting cards that a vehicle still has, in per cent. A wreck has none."""
    if car.out and not car.away():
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


def side_score(state: State, team: int) -> int:
    return side_condition(state, team) + state.points(team)


def check(state: State, flow: Flow) -> None:
    """Objectives are judged first, so with any the turn is played out, unless a convoy's run is over."""
    if flow.result is None and (not state.progress or _run_is_over(state)):
        check_sides(state, flow)


def _stopped(hauler: Car) -> bool:
    return hauler.out is not None or (hauler.speed == 0 and not hauler.vehicle.can_drive())


def _run_is_over(state: State) -> bool:
    hauler, finish = state.cars[0], state.mission.finish
    return finish > 0.0 and (_stopped(hauler) or hauler.at[0] >= finish)


def check_sides(state: State, flow: Flow) -> None:
    standing: list[int] = []
    for car in state.cars:
        if not car.out and car.team not in standing:
            standing.append(car.team)
    hauler = state.cars[0]
    if not standing:
        _last_on_the_table(state, flow, standing, ALL_OUT)
    elif state.mission.finish and _stopped(hauler):
        _end(state, flow, _raiders(state), STOPPED)
    elif state.mission.finish and hauler.at[0] >= state.mission.finish:
        _end(state, flow, [hauler.team], GOT_THROUGH)
    elif len(standing) == 1:
        _last_on_the_table(state, flow, standing, LAST_STANDING)


def _last_on_the_table(state: State, flow: Flow, standing: list[int], reason: str) -> None:
    """A side that has driven off is not beaten, so then the score decides."""
    escaped = [car for car in state.cars if car.out is Out.GONE and car.seat not in flow.conceded]
    rivals = [car.team for car in escaped if car.team not in standing]
    if rivals and not state.mission.finish:
        _end(state, flow, _leader(state, sorted(set(standing + rivals))), DROVE_OFF)
    else:
        _end(state, flow, standing, reason)


def _leader(state: State, teams: list[int]) -> list[int]:
    """Nobody, in a tie."""
    best = max([side_score(state, team) for team in teams])
    leaders = [team for team in teams if side_score(state, team) == best]
    return leaders if len(leaders) == 1 else []


def by_objective(state: State, flow: Flow, teams: list[int], objective: str) -> None:
    _end(state, flow, teams, BY_OBJECTIVE, objective)


def by_condition(state: State, flow: Flow, reason: str) -> None:
    """The end of a battle that nobody has won outright."""
    teams = sorted({car.team for car in state.cars if car.seat not in flow.conceded})
    _end(state, flow, _raiders(state) if state.mission.finish else _leader(state, teams), reason)


def _raiders(state: State) -> list[int]:
    return [car.team for car in state.cars if car.team != state.cars[0].team]


def _end(state: State, flow: Flow, teams: list[int], reason: str, objective: str = "") -> None:
    state.phase = Phase.OVER
    winners = [car.seat for car in state.cars if car.team in teams and car.seat not in flow.conceded]
    scores = [side_score(state, car.team) + WINNER_BONUS * (car.seat in winners) for car in state.cars]
    flow.emit(cite.VICTORY, events.Ended(winners, scores, reason, objective))
    flow.finish(Result(winners, scores, reason))
