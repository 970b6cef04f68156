"""The veteran: it rates each option by what it does for the score, and takes the best."""

import math
from typing import Any

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.engine.steps import Decision
from hardpoint.games.frame_zero.play.actions import Discard, GiveGround, Numbered, Plain
from hardpoint.games.frame_zero.play.attack import Attack, ChooseCover, OfferSpot
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.measure import Cover, band_of, frame_gap
from hardpoint.games.frame_zero.play.model.state import Frame, State, View
from hardpoint.games.frame_zero.play.order import GoOrWait, Offer
from hardpoint.games.frame_zero.play.rounds import OfferClock, verdict
from hardpoint.games.frame_zero.play.set_up.bid import BreakTie
from hardpoint.games.frame_zero.play.set_up.deployment import Place
from hardpoint.games.frame_zero.play.terrain import ChooseBricks, hits_to_uncover
from hardpoint.games.frame_zero.play.turn import ChooseSpot, Designate, MoveOrAttack, SetDefense
from hardpoint.games.frame_zero.veteran.deploying import nearest_enemy, rate_adjustment, rate_sites
from hardpoint.games.frame_zero.veteran.errand import needs_time
from hardpoint.games.frame_zero.veteran.estimate import hit_worth, system_worth
from hardpoint.games.frame_zero.veteran.moves import move_or_attack
from hardpoint.games.frame_zero.veteran.position import Survey
from hardpoint.games.frame_zero.veteran.turn import Guard, errand, rate_declarations, rate_spot


def choose(view: View, options: list[Action], dice: Dice) -> Action:
    state, decision = view.state, view.decision
    assert decision is not None
    if isinstance(decision, MoveOrAttack):
        return move_or_attack(state, state.frames[decision.frame], options)
    if isinstance(decision, ChooseBricks):
        return decision.usual(state, decision.seat, options)
    ratings, top = rate(state, decision, options), -math.inf
    for rating in ratings:
        top = max(top, rating)
    return dice.pick([options[at] for at in range(len(options)) if ratings[at] >= top - 1e-6], "a toss-up")


def rate(state: State, decision: Decision[Any], options: list[Action]) -> list[float]:
    """For any decision but a move or the choice of bricks."""
    if isinstance(decision, Designate):
        return rate_declarations(state, state.frames[decision.frame], options)
    if isinstance(decision, SetDefense):
        guard = Guard(state, state.frames[decision.frame], decision.incoming)
        return [guard.rate(option) for option in options]
    if isinstance(decision, Offer):  # it moves last, unless it has a spot to use
        spotted = any(it.spot > 0 and it.active and it.seat != decision.seat for it in state.frames)
        return [_rate_activation(state, option, 0.0 if spotted else 9.0) for option in options]
    if isinstance(decision, GoOrWait):
        return [_rate_activation(state, option, 0.0) for option in options]
    if isinstance(decision, ChooseSpot):
        return [rate_spot(state, state.frames[decision.frame], option) for option in options]
    if isinstance(decision, Place):
        return rate_sites(state, decision, options)
    if isinstance(decision, ChooseLoss):
        survey = Survey(state, state.frames[decision.frame]) if decision.retreats else None
        return [_rate_loss(state, decision, survey, option) for option in options]
    if isinstance(decision, OfferSpot):
        attack = decision.attack
        return _yes_or_no(
            options, attack.value + state.frames[attack.aim.target].spot > attack.defense(state)
        )
    if isinstance(decision, ChooseCover):
        return [_rate_cover(state, decision.attack, cover) for cover in decision.covers]
    if isinstance(decision, OfferClock):
        seat = decision.seat
        return _yes_or_no(options, verdict(state).winners == [seat] and not needs_time(state, seat))
    return [rate_adjustment(state, option) if isinstance(decision, BreakTie) else 0.0 for option in options]


def _yes_or_no(options: list[Action], yes: bool) -> list[float]:
    return [1.0 if isinstance(option, Plain) == yes else 0.0 for option in options]


def _rate_activation(state: State, action: Action, passing: float) -> float:
    """First a frame with a spot to use or a station to take, then those that can spot for the rest."""
    if not isinstance(action, Numbered):
        return passing
    frame = state.frames[action.number]
    return 0.4 * spot_to_use(state, frame) + errand(state, frame) + 0.4 * frame.loadout.yellow_d6


def spot_to_use(state: State, frame: Frame) -> int:
    spot = 0
    for other in state.frames:
        if other.spot > spot and other.active and other.seat != frame.seat:
            armed = frame.loadout.armed_at(band_of(state, frame_gap(frame.at, other.at)))
            spot = other.spot if armed else spot
    return spot


def _rate_loss(state: State, decision: ChooseLoss, survey: Survey | None, action: Action) -> float:
    frame = state.frames[decision.frame]
    if isinstance(action, Discard):
        return -0.01 * system_worth(frame, action.system, nearest_enemy(state, frame.seat, frame.at))
    assert isinstance(action, GiveGround) and survey is not None
    saves_it = frame.hits_left() == decision.to_come + 1
    doomed = frame.hits_left() <= decision.to_come
    saved = 2.0 * state.per_asset[frame.seat] if saves_it else hit_worth(state, frame)
    shelter = 0.001 * (survey.hope(action.to) - survey.danger(action.to))  # only to choose between steps
    given_up = survey.stations(frame.at) - survey.stations(action.to)
    given_up += survey.objectives(frame.at) - survey.objectives(action.to)
    return saved + shelter - (0.0 if doomed else given_up)


def _rate_cover(state: State, attack: Attack, cover: Cover) -> float:
    target, attacker = state.frames[attack.aim.target], state.frames[attack.attacker]
    if not cover.is_frame:
        return float(hits_to_uncover(state, cover.index, target, attacker, attacker.at))
    frame = state.frames[cover.index]
    return 20.0 if frame.seat != target.seat else 10.0 if frame.abilities().shields else 0.0
