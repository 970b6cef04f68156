"""Damage and Web Effect: the attacker picks a pile, and its owner picks the cards."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events, victory
from hardpoint.games.battlechrome.play.actions import StrikePile, UseSystem
from hardpoint.games.battlechrome.play.model.parts import System, by_name, kinds
from hardpoint.games.battlechrome.play.model.service import BLOWN_APART
from hardpoint.games.battlechrome.play.model.state import OFFLINE, ONLINE, Pile, Pilot, State
from hardpoint.games.battlechrome.play.model.table import Frame, Status

WEB_PILES: Final = [ONLINE, OFFLINE, Pile.ENGAGED, Pile.PASSIVE]
DAMAGE_PILES: Final = [*WEB_PILES, Pile.WEBBED]
STRIKES: Final = {pile: StrikePile(pile) for pile in DAMAGE_PILES}


class Hit(Step[State]):
    """One hit's `points` of Damage, or of Web, from the seat `by` on the seat `victim`."""

    def __init__(self, by: int, victim: int, points: int, *, web: bool) -> None:
        self.by = by
        self.victim = victim
        self.points = points
        self.web = web
        self.rule = cite.WEB if web else cite.DAMAGE

    def run(self, state: State, flow: Flow) -> None:
        pilot = state.pilots[self.victim]
        if not pilot.frame.active:
            return
        piles = open_piles(pilot, self.web)
        if len(piles) > 1:
            flow.push(ChoosePile(self.by if state.table.frames[self.by].active else self.victim, self))
        elif piles:
            strike(state, flow, self, piles[0])
        elif not self.web:
            state.table.note_damage()
            pilot.frame.wrecked_by = state.table.frames[self.by].side
            if state.table.mission.service:
                self._knock_out(pilot.frame, flow)
            victory.leave_play(state, flow, pilot.frame, Status.DESTROYED)

    def _knock_out(self, frame: Frame, flow: Flow) -> None:
        enough = frame.design.frame.integrity + BLOWN_APART
        frame.blown_apart = self.points >= enough
        flow.emit(cite.WRECKS, events.KnockedOut(self.by, self.victim, self.points, enough))


class ChoosePile(Decision[State]):
    def __init__(self, seat: int, hit: Hit) -> None:
        super().__init__(seat)
        self.hit = hit

    def options(self, state: State, seat: int) -> list[Action]:
        return [STRIKES[pile] for pile in open_piles(state.pilots[self.hit.victim], self.hit.web)]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, StrikePile)
        strike(state, flow, self.hit, action.pile)


class ChooseLoss(Decision[State]):
    def __init__(self, hit: Hit, pile: Pile, left: int) -> None:
        super().__init__(hit.victim)
        self.hit = hit
        self.pile = pile
        self.left = left

    def is_secret(self) -> bool:
        return self.pile in (ONLINE, OFFLINE)

    def options(self, state: State, seat: int) -> list[Action]:
        return [UseSystem("lose", system) for system in kinds(state.pilots[seat].pile(self.pile))]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, UseSystem)
        _lose(state, flow, self.hit, self.pile, action.system)
        if self.left > 1:
            flow.push(ChooseLoss(self.hit, self.pile, self.left - 1))


def open_piles(pilot: Pilot, web: bool) -> list[Pile]:
    return [pile for pile in (WEB_PILES if web else DAMAGE_PILES) if pilot.pile(pile)]


def strike(state: State, flow: Flow, hit: Hit, pile: Pile) -> None:
    systems = state.pilots[hit.victim].pile(pile)
    flow.emit(hit.rule, events.Struck(hit.by, hit.victim, pile, hit.points, len(systems), hit.web))
    if len(systems) > hit.points:
        flow.push(ChooseLoss(hit, pile, hit.points))
        return
    for system in by_name(systems):  # the order of a face-down pile is its owner's secret
        _lose(state, flow, hit, pile, system)


def _lose(state: State, flow: Flow, hit: Hit, pile: Pile, system: System) -> None:
    pilot = state.pilots[hit.victim]
    frame = pilot.frame
    pilot.pile(pile).remove(system)
    if hit.web:
        frame.webbed.append(system)
    else:
        state.table.note_damage()
        frame.destroyed.append(system)
        frame.destroyed_by.append(state.table.frames[hit.by].side)
    frame.refit()
    flow.emit(hit.rule, events.Lost(hit.victim, system.name, pile, hit.web), reveals=True)
