"""The one high-energy device that a unit at half power runs in a round (8.1)."""

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.frozen_thunder.play.actions import Answer
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, RAM, Shot, State
from hardpoint.games.frozen_thunder.play.model.unit import NO_POWER, Unit
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.games.frozen_thunder.play.question import Question


def has_the_choice(state: State, unit: Unit) -> bool:
    """Its power is not yet committed, and both its shields and a weapon could still use it this round."""
    if unit.powered is not None or not unit.at_half_power() or not unit.in_action():
        return False
    return shields.could_be_raised(unit) and len(weapons_in_want(state, unit)) > 0


def weapons_in_want(state: State, unit: Unit) -> list[int]:
    """The high-energy weapons that could fire in a later phase of this round."""
    if state.phase >= PHASES or unit.faults & NO_POWER:
        return []
    return [
        index
        for index, weapon in enumerate(unit.design.weapons)
        if weapon.high_energy
        and unit.working(weapon.cells)
        and unit.ready[index] <= PHASES * (state.round + 1)
        and any(gunnery.rounds_of(state, unit, feed) for feed in weapon.feeds)
    ]


def incoming(state: State, unit: Unit) -> list[Shot]:
    """What is left of the salvo that could damage it. A ram damages both units."""
    return [
        shot
        for place, shot in enumerate(state.salvo)
        if place not in state.stopped
        and (shot.kind is ATTACK or shot.kind is RAM)
        and (shot.target == unit.id or (shot.kind is RAM and shot.unit == unit.id))
    ]


class AskWhoIsHit(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for unit in reversed(state.units):
            if unit.seat != NOBODY and has_the_choice(state, unit) and incoming(state, unit):
                flow.push(ShareThePower(unit.seat, unit.id))


class ShareThePower(Question):
    """An answer's value is 1 to keep the shields off. The usual one is what was last ordered."""

    def options(self, state: State, seat: int) -> list[Action]:
        unit = state.units[self.unit]
        raised = Answer("power", unit.id, 0, f"{unit.name}: shields take any hit", {"to": "shields"})
        saved = Answer("power", unit.id, 1, f"{unit.name}: keep the power for a weapon", {"to": "weapons"})
        return [saved, raised] if unit.saving else [raised, saved]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Answer)
        state.units[self.unit].saving = action.value == 1
