"""A round played through without its dice: where the units end, and the damage that each can expect."""

from typing import Final

from hardpoint.engine.dice import Dice
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play.combat.command_mines import SetOff
from hardpoint.games.frozen_thunder.play.combat.declaration import Declare
from hardpoint.games.frozen_thunder.play.combat.resolution import OpenFire
from hardpoint.games.frozen_thunder.play.model.copies import copy_state
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, Shot, State
from hardpoint.games.frozen_thunder.play.turn.sequence import Execute, Phases
from hardpoint.games.frozen_thunder.veteran import shooting, worth

ANY_DICE: Final = (1, 2, 3, 4)  # for the few rolls that moving calls for


class Rehearsal:
    """Starts where all orders are written. Every side fires as the veteran would, and nothing is hit."""

    def __init__(self, state: State) -> None:
        self.after = copy_state(state)
        self.damage = [0.0] * len(state.units)
        flow = Flow(Dice(ANY_DICE), [Execute()])
        while flow.stack:
            step = flow.stack.pop()
            if isinstance(step, Declare):
                self._declare(step, flow)
            elif isinstance(step, SetOff):
                self.after.sides[step.seat].trips = []
            elif isinstance(step, OpenFire):
                self._count_shots()
            elif isinstance(step, Execute | Phases):
                step.run(self.after, flow)

    def _declare(self, decision: Declare, flow: Flow) -> None:
        state = self.after
        side = state.sides[decision.waiting(state)[0]]
        options = decision.options(state, side.seat)
        action = shooting.declare(state, side, options, at_will=False) if side.queue else options[0]
        decision.apply(state, flow, side.seat, action)

    def _count_shots(self) -> None:
        """A unit that may have been knocked out in an earlier phase fires for that much less."""
        before = self.damage.copy()
        for side in self.after.sides:
            for shot in side.shots:
                self.after.units[shot.unit].shown = None
                if shot.kind is ATTACK:
                    self.damage[shot.target] += (1.0 - worth.knock_out(before[shot.unit])) * self._damage_of(
                        shot
                    )
            side.shots = []

    def _damage_of(self, shot: Shot) -> float:
        target = self.after.units[shot.target]
        points = shot.points * min(max(shot.accuracy, 0), 100) / 100.0
        return worth.harm(target, worth.staying_power(target), points, shot.face)
