"""The Combat Phase: five steps, with both players' fire simultaneous within each."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow, Question, Step
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events, fire
from hardpoint.games.fire_and_steel.play.actions import Fire
from hardpoint.games.fire_and_steel.play.damage import Suffer, resolve_hits
from hardpoint.games.fire_and_steel.play.model.counters import LASER, MELEE, MISSILE, WEB, Weapon
from hardpoint.games.fire_and_steel.play.model.state import COMBAT, State

HOLD: Final = Pass("Hold fire")
NEXT_STEP: Final = {MELEE: WEB, WEB: LASER, LASER: MISSILE}


class CombatPhase(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.phase = COMBAT
        flow.push(Declare(MELEE, 0))
        if state.hits:
            flow.emit(cite.OPPORTUNITY, events.StepBegan("opportunity"))
        flow.push(Suffer(None))
        resolve_hits(state, flow)


class Declare(Step[State]):
    """Finds the next unit that has a target for this weapon. The side without Initiative declares first."""

    def __init__(self, weapon: Weapon, place: int) -> None:
        self.weapon: Final = weapon
        self.place: Final = place

    def run(self, state: State, flow: Flow) -> None:
        last = 0 if state.initiative == 0 else 1
        order = state.sides[1 - last] + state.sides[last]
        for place in range(self.place, len(order)):
            unit = order[place]
            arm = unit.ratings.arm(self.weapon) if unit.able and not unit.reacted else None
            if arm is None:
                continue
            options: list[Action] = [HOLD]
            for target in state.sides[1 - unit.seat]:
                if fire.can_fire(state, unit, arm, target):
                    options.append(Fire(unit.piece, self.weapon, target.piece))
            if len(options) > 1:
                flow.push(Declare(self.weapon, place + 1))
                flow.push(ChooseTarget(unit.seat, options, unit.piece.index, self.weapon))
                return
        if self.weapon is not MISSILE:
            flow.push(Declare(NEXT_STEP[self.weapon], 0))
        _conduct_fire(state, flow, self.weapon)


class ChooseTarget(Question[State]):
    def __init__(self, seat: int, options: list[Action], unit: int, weapon: Weapon) -> None:
        super().__init__(seat, options)
        self.unit: Final = unit
        self.weapon: Final = weapon

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Fire):
            state.declared.append(action)


def _conduct_fire(state: State, flow: Flow, weapon: Weapon) -> None:
    if state.declared or weapon is WEB:
        flow.push(Suffer(weapon))
    if not state.declared:
        return
    flow.emit(cite.FIRE, events.StepBegan(weapon))
    for shot in state.declared:
        firer, target = state.units[shot.unit.index], state.units[shot.target.index]
        fire.shoot(state, flow, cite.FIRE, firer, weapon, target)
    state.declared = []
    resolve_hits(state, flow)
