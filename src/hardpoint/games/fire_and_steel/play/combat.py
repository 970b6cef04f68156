"""The Combat Phase: five steps, with both players' fire simultaneous within each."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events, fire
from hardpoint.games.fire_and_steel.play.actions import Fire
from hardpoint.games.fire_and_steel.play.asking import Question
from hardpoint.games.fire_and_steel.play.damage import resolve_hits
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, MISSILE, WEAPONS
from hardpoint.games.fire_and_steel.play.model.state import COMBAT, State

HOLD: Final = Pass("Hold fire")


class CombatPhase(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.phase = COMBAT
        flow.push(Declare(MELEE, 0))
        if state.hits and flow.recording:
            events.tell(flow, "step", cite.OPPORTUNITY, {"step": "opportunity"})
        resolve_hits(state, flow)


class Declare(Step[State]):
    """Finds the next unit that has a target for this weapon. The side without Initiative declares first."""

    def __init__(self, weapon: int, place: int) -> None:
        self.weapon: Final = weapon
        self.place: Final = place

    def run(self, state: State, flow: Flow) -> None:
        order = state.sides[1 - state.initiative] + state.sides[state.initiative]
        for place in range(self.place, len(order)):
            unit = order[place]
            if not unit.able or unit.reacted or unit.ratings.to_hit[self.weapon] == 0:
                continue
            options: list[Action] = [HOLD]
            for target in state.sides[1 - unit.seat]:
                if fire.can_fire(state, unit, self.weapon, target, False):
                    options.append(Fire(unit.piece, self.weapon, target.piece, False))
            if len(options) > 1:
                flow.push(Declare(self.weapon, place + 1))
                flow.push(ChooseTarget(unit.seat, options, unit.piece.index, self.weapon))
                return
        if self.weapon != MISSILE:
            flow.push(Declare(self.weapon + 1, 0))
        _conduct_fire(state, flow, self.weapon)


class ChooseTarget(Question):
    def __init__(self, seat: int, options: list[Action], unit: int, weapon: int) -> None:
        super().__init__(seat, options)
        self.unit: Final = unit
        self.weapon: Final = weapon

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Fire):
            state.declared.append(action)


def _conduct_fire(state: State, flow: Flow, weapon: int) -> None:
    if not state.declared:
        return
    if flow.recording:
        events.tell(flow, "step", cite.FIRE, {"step": WEAPONS[weapon]})
    for shot in state.declared:
        firer, target = state.units[shot.unit.index], state.units[shot.target.index]
        fire.shoot(state, flow, firer, weapon, target, False, cite.FIRE)
    state.declared = []
    resolve_hits(state, flow)
