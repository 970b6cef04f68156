"""The veteran: it rates each option by what it does for the score, and takes the best."""

from typing import Any

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.dice import Dice
from hardpoint.engine.steps import Decision
from hardpoint.games.frame_zero.play.actions import AddFrame, Deploy, Discard, GiveGround, Numbered, Plain
from hardpoint.games.frame_zero.play.attack import Attack, ChooseCover, OfferSpot
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.measure import CLOSE, Cover, Footing, band_of, frame_gap, station_gap
from hardpoint.games.frame_zero.play.model.state import Frame, State, View
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, DIRECT, HAND_TO_HAND, System
from hardpoint.games.frame_zero.play.order import GoOrWait, Offer
from hardpoint.games.frame_zero.play.rounds import OfferClock, verdict
from hardpoint.games.frame_zero.play.set_up import placing
from hardpoint.games.frame_zero.play.set_up.bid import BreakTie
from hardpoint.games.frame_zero.play.set_up.deployment import Place
from hardpoint.games.frame_zero.play.set_up.placing import Placing
from hardpoint.games.frame_zero.play.terrain import ChooseBricks, hits_to_uncover
from hardpoint.games.frame_zero.play.turn import ChooseSpot, Designate, MoveOrAttack, SetDefense
from hardpoint.games.frame_zero.veteran.errand import needs_time, orders_of
from hardpoint.games.frame_zero.veteran.estimate import hit_worth, likely_stride, system_worth
from hardpoint.games.frame_zero.veteran.position import Survey
from hardpoint.games.frame_zero.veteran.turn import (
    errand,
    move_or_attack,
    rate_declaration,
    rate_defense,
    rate_spot,
)
from hardpoint.geometry.plane import Point, distance


def choose(view: View, options: list[Action], dice: Dice) -> Action:
    state, decision = view.state, view.decision
    assert decision is not None
    if isinstance(decision, MoveOrAttack):
        return move_or_attack(state, state.frames[decision.frame], options)
    if isinstance(decision, ChooseBricks):
        return decision.usual(state, decision.seat, options)
    ratings = [_rate(state, decision, option) for option in options]
    top = max(ratings)
    return dice.pick([options[at] for at in range(len(options)) if ratings[at] >= top - 1e-6], "a toss-up")


def _rate(state: State, decision: Decision[Any], action: Action) -> float:
    if isinstance(decision, Designate):
        return rate_declaration(state, state.frames[decision.frame], action)
    if isinstance(decision, SetDefense):
        return rate_defense(state, state.frames[decision.frame], decision.incoming, action)
    if isinstance(decision, ChooseSpot):
        return rate_spot(state, state.frames[decision.frame], action)
    if isinstance(decision, Offer) and isinstance(action, Pass):  # it moves last, unless it has a spot to use
        return 0.0 if any(enemy.spot for enemy in state.enemies(decision.seat)) else 9.0
    if isinstance(decision, Offer | GoOrWait):
        return _readiness(state, state.frames[action.number]) if isinstance(action, Numbered) else 0.0
    if isinstance(decision, Place):
        return rate_site(state, decision.seat, decision.step, action) + _rate_trespass(state, action)
    if isinstance(decision, ChooseLoss):
        return _rate_loss(state, decision, action)
    if isinstance(decision, OfferSpot):
        attack = decision.attack
        adds_dice = attack.value + state.frames[attack.aim.target].spot > attack.defense(state)
        return 1.0 if isinstance(action, Plain) == adds_dice else 0.0
    if isinstance(decision, ChooseCover):
        return _rate_cover(state, decision.attack, decision.chosen(action))
    if isinstance(decision, OfferClock):
        hurries = verdict(state).winners == [decision.seat] and not needs_time(state, decision.seat)
        return 1.0 if isinstance(action, Plain) == hurries else 0.0
    return rate_adjustment(state, action) if isinstance(decision, BreakTie) else 0.0


def _readiness(state: State, frame: Frame) -> float:
    """First a frame with a spot to use or a station to take, then those that can spot for the rest."""
    spot = 0
    for enemy in state.enemies(frame.seat):
        if enemy.spot > spot and frame.loadout.armed_at(band_of(state, frame_gap(frame.at, enemy.at))):
            spot = enemy.spot
    return 0.4 * spot + errand(state, frame) + 0.4 * frame.loadout.yellow_d6


def _rate_loss(state: State, decision: ChooseLoss, action: Action) -> float:
    frame = state.frames[decision.frame]
    if isinstance(action, GiveGround):
        survey = Survey(state, frame)
        saves_it = frame.hits_left() == decision.to_come + 1
        doomed = frame.hits_left() <= decision.to_come
        saved = 2.0 * state.per_asset[frame.seat] if saves_it else hit_worth(state, frame)
        shelter = 0.001 * survey.fighting(action.to)  # only to choose between steps
        given_up = survey.stations(frame.at) - survey.stations(action.to)
        given_up += survey.objectives(frame.at) - survey.objectives(action.to)
        return saved + shelter - (0.0 if doomed else given_up)
    assert isinstance(action, Discard)
    gaps = [frame_gap(frame.at, enemy.at) for enemy in state.enemies(frame.seat)]
    return -0.01 * system_worth(frame, action.system, min(gaps) if gaps else 99.0)


def _rate_cover(state: State, attack: Attack, cover: Cover) -> float:
    target, attacker = state.frames[attack.aim.target], state.frames[attack.attacker]
    if not cover.is_frame:
        return float(hits_to_uncover(state, cover.index, target, attacker, attacker.at))
    frame = state.frames[cover.index]
    return 20.0 if frame.seat != target.seat else 10.0 if frame.abilities().shields else 0.0


def rate_adjustment(state: State, action: Action) -> float:
    """A lead is worth more than a frame, so it drops its weakest; failing that, the rival must act."""
    if isinstance(action, AddFrame):
        loadout = action.design.loadout
        return 0.1 * (loadout.count(System.DIRECT) + loadout.blue_d6 + len(loadout.kinds))
    assert isinstance(action, Numbered)
    if action.kind == "defer":
        return 1.0
    frame = state.frames[action.number]
    return 9.0 - len(frame.loadout.systems) - 0.5 * frame.rockets


def rate_site(state: State, seat: int, step: Placing, action: Action) -> float:
    assert isinstance(action, Deploy)
    at, home = action.at, placing.home_stations(state)
    if step is Placing.HOME_STATION:
        shelter = 0.5 * min(2, len(Footing(state, at).nearby))
        if home:  # close together, so that one frame guards two
            return shelter - sum([distance(at, other) for other in home])
        return shelter + 0.1 * distance(at, state.field.centre)
    if step is Placing.FIELD_STATION:
        return _distance_from(state.enemies(seat), home, at) - 0.3 * _nearest_own(state, seat, at)
    assert action.frame is not None
    frame = state.frames[action.frame]
    if seat == state.defender:
        return _post(state, frame, at) + _shelter(state, frame, at) + 0.2 * frame.loadout.blue_d6
    gap = min([station_gap(state.stations[index], at) for index in range(len(home))])
    if step is Placing.POINT:  # it will be shot at first
        return frame.loadout.blue_d6 + (0.5 if frame.loadout.armed_at(DIRECT) else 0.0) - 0.3 * gap
    haste = 0.1 if frame.loadout.armed_at(ARTILLERY) else 0.5 if frame.loadout.armed_at(HAND_TO_HAND) else 0.3
    return (
        _shelter(state, frame, at) - haste * (gap - state.field.ruler) - 0.04 * _nearest_own(state, seat, at)
    )


def _rate_trespass(state: State, action: Action) -> float:
    """A frame should not start where the objectives do not want it."""
    if not (state.progress and isinstance(action, Deploy) and action.frame is not None):
        return 0.0
    return -9.0 if orders_of(state, state.frames[action.frame]).trespasses(action.at) else 0.0


def _distance_from(enemies: list[Frame], home: list[Point], at: Point) -> float:
    return min([distance(at, enemy.at) for enemy in enemies] + [distance(at, station) for station in home])


def _nearest_own(state: State, seat: int, at: Point) -> float:
    gaps = [frame_gap(at, frame.at) for frame in state.frames if frame.active and frame.seat == seat]
    return min(gaps) if gaps else 0.0


def _shelter(state: State, frame: Frame, at: Point) -> float:
    footing, enemies = Footing(state, at), state.enemies(frame.seat)
    if not enemies:
        return 0.3 * min(2, len(footing.nearby))
    return len([enemy for enemy in enemies if footing.cover_from(enemy.at, enemy)]) / len(enemies)


def _post(state: State, frame: Frame, at: Point) -> float:
    """A defender guards a station that has no guard, or lies in wait by an attacker's."""
    worth = 0.0
    for station in state.stations:
        gap = station_gap(station, at)
        watched = any(f.active and station_gap(station, f.at) <= CLOSE for f in state.frames)
        if station.owner == frame.seat:
            worth += (0.3 if watched else 2.0) if gap <= CLOSE else 0.0
        elif not watched and gap <= likely_stride(frame):
            worth += 3.0 if gap <= CLOSE else 1.8
    return worth
