"""Resolving a step's Hits: Silhouette rolls, then Armor rolls, then all the Damage at once."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Flow
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events, gunnery, victory
from hardpoint.games.fire_and_steel.play.actions import UseRed
from hardpoint.games.fire_and_steel.play.asking import Question
from hardpoint.games.fire_and_steel.play.model.counters import WEB
from hardpoint.games.fire_and_steel.play.model.scenario import NOBODY
from hardpoint.games.fire_and_steel.play.model.state import DESTROYED, IN_PLAY, Hit, State, Unit

RED_CHOICES: Final[list[Action]] = [UseRed(True), UseRed(False)]


def resolve_hits(state: State, flow: Flow) -> None:
    if state.hits:
        struck: list[Hit] = []
        for unit in state.units:
            _roll_silhouette(state, flow, unit, struck)
        state.hits = struck
        _roll_armor(state, flow)


def _roll_against(flow: Flow, rating: int, unit: Unit, what: str) -> int:
    """0 if no die is needed, because every face would beat the rating, or none."""
    if not 0 < rating < gunnery.DIE:
        return 0
    return flow.dice.roll(gunnery.DIE, f"{unit.piece.name}: {what}" if flow.recording else what)


def _roll_silhouette(state: State, flow: Flow, unit: Unit, struck: list[Hit]) -> None:
    earlier = 0
    rolls: list[Json] = []
    for hit in state.hits:
        if hit.target == unit.piece.index:
            rating = gunnery.silhouette(
                unit.ratings.silhouette, unit.battleframe, hit.cover, earlier, hit.weapon
            )
            roll = _roll_against(flow, rating, unit, "Silhouette")
            strikes = gunnery.beats(roll or 1, rating)
            if strikes:
                struck.append(hit)
            if flow.recording:
                rolls.append(events.silhouette_roll(unit, hit, earlier, roll, strikes))
            earlier += 1
    if rolls:
        events.about(flow, "silhouette", cite.SILHOUETTE, unit, {"rolls": rolls})


def dots_left(unit: Unit) -> int:
    return unit.piece.counter.dots - unit.damage - unit.pending


def _roll_armor(state: State, flow: Flow) -> None:
    """Stops at a red number for the firer's choice. Against a Death Web there is no Armor to lessen."""
    while state.hits:
        hit = state.hits[0]
        if dots_left(state.units[hit.target]) <= 0:
            state.hits.pop(0)
        elif hit.red and hit.weapon != WEB:
            flow.push(RedNumber(state.units[hit.firer].seat, hit))
            return
        else:
            _strike(state, flow, state.hits.pop(0), False)
    for unit in state.units:
        if unit.pending or unit.pending_web:
            _suffer(state, flow, unit)
    victory.check_survivors(state, flow)


class RedNumber(Question):
    def __init__(self, seat: int, hit: Hit) -> None:
        super().__init__(seat, RED_CHOICES)
        self.hit: Final = hit

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, UseRed)
        _strike(state, flow, state.hits.pop(0), action.pierce)
        _roll_armor(state, flow)


def _strike(state: State, flow: Flow, hit: Hit, pierce: bool) -> None:
    unit = state.units[hit.target]
    rating = gunnery.armor(unit.ratings.armor, hit.weapon, pierce)
    roll = _roll_against(flow, rating, unit, "Armor")
    damage = gunnery.damage(hit.red, pierce) if gunnery.beats(roll or 1, rating) else 0
    if hit.weapon == WEB and unit.battleframe:
        unit.pending_web += damage
    else:
        unit.pending += damage
    if flow.recording:
        events.armor_roll(flow, state, hit, pierce, roll, damage)


def _suffer(state: State, flow: Flow, unit: Unit) -> None:
    dots = unit.piece.counter.dots
    taken, webbed = min(unit.pending, dots - unit.damage), min(unit.pending_web, dots - unit.web)
    unit.pending = unit.pending_web = 0
    if unit.status != IN_PLAY:  # its Truck has just been destroyed
        return
    unit.damage += taken
    unit.web += webbed
    unit.refit()
    if unit.damage == dots:
        _destroy(state, flow, unit, False)
        passenger = state.passenger(unit)
        if passenger is not None:
            _destroy(state, flow, passenger, True)
    elif flow.recording:
        if taken:
            events.about(flow, "damage", cite.DAMAGE, unit, {"damage": taken, "left": dots - unit.damage})
        if webbed:
            events.about(flow, "webbed", cite.DEATH_WEB, unit, {"steps": webbed, "helpless": not unit.able})


def _destroy(state: State, flow: Flow, unit: Unit, aboard: bool) -> None:
    counter = unit.piece.counter
    unit.status = DESTROYED
    unit.damage = counter.dots
    unit.web = unit.old_web = 0
    unit.truck = NOBODY
    unit.refit()
    state.points[1 - unit.seat] += counter.cost
    if flow.recording:
        rule = cite.TRUCKS if aboard else cite.DAMAGE
        events.about(flow, "destroyed", rule, unit, {"aboard": aboard, "points": counter.cost})
