"""Resolving a step's Hits: Silhouette rolls, then Armor rolls, then all the Damage at once."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.events import Terms
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.steps import Flow, Question, Step
from hardpoint.games.fire_and_steel.play import announcing, events, gunnery, victory
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.actions import UseRed
from hardpoint.games.fire_and_steel.play.model.counters import SILHOUETTE, WEB, Weapon
from hardpoint.games.fire_and_steel.play.model.state import DESTROYED, IN_PLAY, Hit, State, Unit

RED_CHOICES: Final[list[Action]] = [UseRed(pierce=True), UseRed(pierce=False)]


def resolve_hits(state: State, flow: Flow) -> None:
    if state.hits:
        struck: list[Hit] = []
        for unit in state.units:
            _roll_silhouette(state, flow, unit, struck)
        state.hits = struck
        _roll_armor(state, flow)


def _roll_against(state: State, flow: Flow, rating: int, hit: Hit, what: str) -> int | None:
    """None if no die is needed, because every face would beat the rating, or none."""
    if not 0 < rating < gunnery.DIE:
        return None
    unit = state.units[hit.target]
    if flow.dice.real:
        announcing.against(flow.dice, state.units[hit.firer], hit.weapon, unit, what, rating)
    return flow.dice.roll(gunnery.DIE, f"{unit.piece.name}: {what}" if flow.recording else what)


def _roll_silhouette(state: State, flow: Flow, unit: Unit, struck: list[Hit]) -> None:
    earlier = 0
    rolls: list[events.SilhouetteRoll] = []
    for hit in state.hits:
        if hit.target == unit.piece.index:
            printed = unit.ratings.silhouette
            rating = gunnery.silhouette(printed, unit.battleframe, hit.cover, earlier, hit.weapon)
            roll = _roll_against(state, flow, rating, hit, "Silhouette")
            strikes = gunnery.beats(roll or 1, rating)
            if strikes:
                struck.append(hit)
            if flow.recording:
                terms = _silhouette_terms(unit, hit, earlier, rating)
                rolls.append(events.SilhouetteRoll(terms, roll, strikes))
            earlier += 1
    if rolls:
        flow.emit(cite.SILHOUETTE, events.SilhouetteRolled(unit.seat, unit.piece.tag, rolls))


def _silhouette_terms(unit: Unit, hit: Hit, earlier: int, met: int) -> Terms:
    total = gunnery.with_edges("Silhouette", unit.ratings.silhouette, unit.ratings.edges_in(SILHOUETTE))
    total.add("cover", hit.cover)
    total.add("earlier Hits", -earlier)
    total.at_least(gunnery.silhouette_floor(unit.ratings.silhouette, unit.battleframe), "at its floor")
    total.add("halved by Melee", met - total.total)
    return total.terms


def _roll_armor(state: State, flow: Flow) -> None:
    """Stops at a red number for the firer's choice. Against a Death Web there is no Armor to lessen."""
    while state.hits:
        hit = state.hits[0]
        if state.units[hit.target].dots_left() <= 0:
            state.hits.pop(0)
        elif hit.red and hit.weapon is not WEB:
            flow.push(RedNumber(state.units[hit.firer].seat, hit))
            return
        else:
            _strike(state, flow, state.hits.pop(0), pierce=False)


class RedNumber(Question[State]):
    def __init__(self, seat: int, hit: Hit) -> None:
        super().__init__(seat, RED_CHOICES)
        self.hit: Final = hit

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, UseRed)
        _strike(state, flow, state.hits.pop(0), pierce=action.pierce)
        _roll_armor(state, flow)


def _strike(state: State, flow: Flow, hit: Hit, *, pierce: bool) -> None:
    unit = state.units[hit.target]
    rating = gunnery.armor(unit.ratings.armor, hit.weapon, pierce=pierce)
    roll = _roll_against(state, flow, rating, hit, "Armor")
    damage = gunnery.damage(red=hit.red, pierce=pierce) if gunnery.beats(roll or 1, rating) else 0
    if hit.weapon is WEB and unit.battleframe:
        unit.pending_web += damage
    else:
        unit.pending += damage
    if flow.recording:
        armor = Sum("Armor", unit.ratings.armor)
        armor.add("red number" if pierce else "ignored by a Death Web", rating - armor.total)
        by = state.units[hit.firer].piece.tag
        use: events.RedUse | None = ("armor" if pierce else "damage") if hit.red else None
        rolled = events.ArmorRolled(unit.seat, unit.piece.tag, by, hit.weapon, use, armor.terms, roll, damage)
        flow.emit(cite.RED if hit.red else cite.ARMOR, rolled)


class Suffer(Step[State]):
    """The end of a combat step: that of a weapon, or with None, that of Opportunity Fire."""

    def __init__(self, weapon: Weapon | None) -> None:
        self.weapon: Final = weapon

    def run(self, state: State, flow: Flow) -> None:
        suffered = False
        for unit in state.units:
            if self.weapon is None:
                _shake_off(flow, unit, unit.early_web)
            elif self.weapon is WEB:
                _shake_off(flow, unit, unit.old_web)
            if unit.pending or unit.pending_web:
                _suffer(state, flow, unit)
                suffered = True
            if self.weapon is None:
                unit.early_web = unit.web
        if suffered:
            victory.check_survivors(state, flow)


def _shake_off(flow: Flow, unit: Unit, steps: int) -> None:
    """A Death Web holds a BattleFrame for one turn: until the end of the same step of the next."""
    if steps:
        unit.old_web -= steps
        unit.refit()
        flow.emit(cite.DEATH_WEB, events.Freed(unit.seat, unit.piece.tag, steps))


def _suffer(state: State, flow: Flow, unit: Unit) -> None:
    dots = unit.piece.counter.dots
    taken, webbed = min(unit.pending, dots - unit.damage), min(unit.pending_web, dots)
    unit.pending = unit.pending_web = 0
    if unit.status is not IN_PLAY:  # its Truck has just been destroyed
        return
    unit.damage += taken
    unit.web += webbed
    unit.refit()
    if unit.damage == dots:
        _destroy(state, flow, unit, aboard=False)
        passenger = state.passenger(unit)
        if passenger is not None:
            _destroy(state, flow, passenger, aboard=True)
        return
    if taken:
        flow.emit(cite.DAMAGE, events.Damaged(unit.seat, unit.piece.tag, taken, dots - unit.damage))
    if webbed:
        flow.emit(cite.DEATH_WEB, events.Webbed(unit.seat, unit.piece.tag, webbed, not unit.able))


def _destroy(state: State, flow: Flow, unit: Unit, *, aboard: bool) -> None:
    counter = unit.piece.counter
    unit.status = DESTROYED
    unit.damage = counter.dots
    unit.web = unit.old_web = unit.early_web = 0
    unit.truck = None
    unit.refit()
    state.points[1 - unit.seat] += counter.cost
    rule = cite.TRUCKS if aboard else cite.DAMAGE
    flow.emit(rule, events.Destroyed(unit.seat, unit.piece.tag, aboard, counter.cost))
