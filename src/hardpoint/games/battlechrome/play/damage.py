"""Damage and Web Effect: the attacker picks a pile, and its owner picks the cards."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Question, Step
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events, victory
from hardpoint.games.battlechrome.play.actions import StrikePile, UseSystem, add_uses
from hardpoint.games.battlechrome.play.model.parts import System, by_name, take
from hardpoint.games.battlechrome.play.model.service import BLOWN_APART
from hardpoint.games.battlechrome.play.model.state import OFFLINE, ONLINE, Pile, State
from hardpoint.games.battlechrome.play.model.table import Frame, Status

WEB_PILES: Final = [ONLINE, OFFLINE, Pile.ENGAGED, Pile.PASSIVE]
DAMAGE_PILES: Final = [*WEB_PILES, Pile.WEBBED]
WEB_STRIKES: Final = [StrikePile(pile) for pile in WEB_PILES]
DAMAGE_STRIKES: Final = [StrikePile(pile) for pile in DAMAGE_PILES]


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
        strikes = WEB_STRIKES if self.web else DAMAGE_STRIKES
        offered: list[Action] = [one for one in strikes if pilot.pile(one.pile)]
        if len(offered) > 1:
            flow.push(
                ChoosePile(self.by if state.table.frames[self.by].active else self.victim, self, offered)
            )
        elif offered:
            strike(state, flow, self, offered[0])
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


class ChoosePile(Question[State]):
    def __init__(self, seat: int, hit: Hit, offered: list[Action]) -> None:
        super().__init__(seat, offered)
        self.hit = hit

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        strike(state, flow, self.hit, action)


class ChooseLoss(Decision[State]):
    def __init__(self, hit: Hit, pile: Pile, left: int) -> None:
        super().__init__(hit.victim)
        self.hit = hit
        self.pile = pile
        self.left = left

    def is_secret(self) -> bool:
        return self.pile in (ONLINE, OFFLINE)

    def options(self, state: State, seat: int) -> list[Action]:
        options: list[Action] = []
        add_uses(options, "lose", state.pilots[seat].pile(self.pile))
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, UseSystem)
        _lose(state, flow, self.hit, self.pile, action.system)
        if self.left > 1:
            flow.push(ChooseLoss(self.hit, self.pile, self.left - 1))


def strike(state: State, flow: Flow, hit: Hit, action: Action) -> None:
    assert isinstance(action, StrikePile)
    pile = action.pile
    systems = state.pilots[hit.victim].pile(pile)
    if flow.recording:
        flow.emit(hit.rule, events.Struck(hit.by, hit.victim, pile, hit.points, len(systems), hit.web))
    if len(systems) > hit.points:
        flow.push(ChooseLoss(hit, pile, hit.points))
        return
    for system in by_name(systems):  # the order of a face-down pile is its owner's secret
        _lose(state, flow, hit, pile, system)


def _lose(state: State, flow: Flow, hit: Hit, pile: Pile, system: System) -> None:
    pilot = state.pilots[hit.victim]
    frame = pilot.frame
    take(pilot.pile(pile), system)
    if hit.web:
        frame.webbed.append(system)
    else:
        state.table.note_damage()
        frame.destroyed.append(system)
        frame.destroyed_by.append(state.table.frames[hit.by].side)
    frame.refit()
    if flow.recording:
        flow.emit(hit.rule, events.Lost(hit.victim, system.name, pile, hit.web), reveals=True)
