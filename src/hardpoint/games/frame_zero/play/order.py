"""Whose turn is next: tactical order, or per-frame initiative."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Question, Step
from hardpoint.games.frame_zero.play import announcing, events
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.actions import Numbered
from hardpoint.games.frame_zero.play.model.state import Frame, Slot, State
from hardpoint.games.frame_zero.play.model.systems import MOST_SYSTEMS
from hardpoint.games.frame_zero.play.turn import activate

PASS: Final = Pass()
WAIT: Final = Pass("Wait for its higher number")


def _is_unused(frame: Frame, seat: int) -> bool:
    return frame.seat == seat and frame.active and not frame.acted


def unused(state: State, seat: int) -> list[Frame]:
    return [frame for frame in state.frames if _is_unused(frame, seat)]


def _activation(frame: Frame) -> Action:
    return Numbered("activate", "frame", frame.index, "Activate {}", frame.name)


class TacticalOrder(Step[State]):
    """Starts again from the leader after every turn or chain, until each frame has had its turn."""

    def run(self, state: State, flow: Flow) -> None:
        seats = [seat for seat in state.order if any(_is_unused(it, seat) for it in state.frames)]
        if seats:
            flow.push(self)
            _offer(state, flow, seats)


def _offer(state: State, flow: Flow, seats: list[int]) -> None:
    frames = unused(state, seats[0])
    if len(seats) == 1 and len(frames) == 1:
        activate(flow, frames[0])
    else:
        flow.push(Offer(seats[0], seats[1:]))


class Offer(Decision[State]):
    """`lower` are the seats further down that still have a frame to activate."""

    def __init__(self, seat: int, lower: list[int]) -> None:
        super().__init__(seat)
        self.lower = lower

    def options(self, state: State, seat: int) -> list[Action]:
        options = [_activation(frame) for frame in unused(state, seat)]
        if self.lower:
            options.append(PASS)
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Numbered):
            activate(flow, state.frames[action.number])
            return
        flow.emit(cite.TACTICAL_ORDER, events.Passed(seat))
        _offer(state, flow, self.lower)


def roll_initiative(state: State, flow: Flow) -> None:
    slots: list[Slot] = []
    for frame in state.frames:
        if frame.active:
            count = 2 if len(frame.loadout.systems) < MOST_SYSTEMS else 1
            if flow.dice.real:
                announcing.initiative(flow.dice, frame.name, count)
            rolls = [flow.dice.roll(20, f"{frame.name}'s initiative") for _ in range(count)]
            if min(rolls) < max(rolls):
                slots.append(Slot(frame.index, min(rolls), may_wait=True))
            slots.append(Slot(frame.index, max(rolls), may_wait=False))
    state.initiative = _lowest_first(state, flow, slots, [slot.roll for slot in slots])
    order = [events.InitiativeRoll(state.frames[slot.frame].name, slot.roll) for slot in state.initiative]
    flow.emit(cite.INITIATIVE, events.InitiativeRolled(order))


def _lowest_first(state: State, flow: Flow, slots: list[Slot], rolls: list[int]) -> list[Slot]:
    """Frames on the same number roll off."""
    ordered: list[Slot] = []
    for roll in sorted(set(rolls)):
        tied = [slots[at] for at in range(len(slots)) if rolls[at] == roll]
        if len(tied) > 1:
            if flow.dice.real:
                announcing.initiative_tie(flow.dice, [state.frames[slot.frame].name for slot in tied])
            again = [flow.dice.roll(20, f"{state.frames[slot.frame].name}'s roll-off") for slot in tied]
            tied = _lowest_first(state, flow, tied, again)
        ordered += tied
    return ordered


class CountUp(Step[State]):
    def __init__(self, position: int) -> None:
        self.position = position

    def run(self, state: State, flow: Flow) -> None:
        if self.position == len(state.initiative):
            return
        flow.push(CountUp(self.position + 1))
        slot = state.initiative[self.position]
        frame = state.frames[slot.frame]
        if frame.active and not frame.acted:
            if slot.may_wait:
                flow.push(GoOrWait(frame))
            else:
                activate(flow, frame)


class GoOrWait(Question[State]):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame.seat, [_activation(frame), WAIT])
        self.frame = frame.index

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Numbered):
            activate(flow, state.frames[self.frame])
        else:
            flow.emit(cite.INITIATIVE, events.Waited(*state.frames[self.frame].who()))
