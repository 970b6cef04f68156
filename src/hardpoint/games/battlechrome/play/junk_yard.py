"""The Arena's junk yard: cards are dealt face up, traded, and built into BattleFrames."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.actions import Buy
from hardpoint.games.battlechrome.play.haggling import MakeOffer, frames_to_buy
from hardpoint.games.battlechrome.play.legality import can_buy, price, problems
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, Part, System, distinct, names
from hardpoint.games.battlechrome.play.model.state import State

FRAMES_DEALT: Final = 2
SYSTEMS_DEALT: Final = 10
BUILT: Final = Pass("Finish building")


class Deal(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        table, mission = state.table, state.table.mission
        for frame in table.frames:
            limits = mission.limits[frame.seat]
            frames: list[Part] = [part for part in mission.frames if can_buy(part, limits)]
            systems: list[Part] = [part for part in mission.systems if can_buy(part, limits)]
            parts = [flow.dice.pick(frames, "junk") for _ in range(FRAMES_DEALT)]
            parts += [flow.dice.pick(systems, "junk") for _ in range(SYSTEMS_DEALT)]
            table.junk.append(parts)
            flow.emit(cite.JUNK_YARD, events.JunkDealt(frame.seat, [part.name for part in parts]))
        order = sorted(table.frames, key=lambda frame: frame.number, reverse=True)
        flow.push(ClearYard())
        for frame in order:
            flow.push(ChooseFrame(frame.seat))
        for frame in order:
            flow.push(MakeOffer(frame.seat, 0, []))


class ClearYard(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.table.junk = []


class ChooseFrame(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        return [Buy(part) for part in frames_to_buy(state.table.junk[seat], state.table.mission.limits[seat])]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Buy) and isinstance(action.part, FrameType)
        _fit(state, seat, action.part, Design(state.table.mission.force_names[seat], action.part, []))
        flow.push(ChooseSystem(seat))


class ChooseSystem(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        design, limits = state.table.frames[seat].design, state.table.mission.limits[seat]
        systems = [part for part in distinct(state.table.junk[seat]) if isinstance(part, System)]
        return [*[Buy(one) for one in systems if not problems(with_system(design, one), limits)], BUILT]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        design = state.table.frames[seat].design
        if isinstance(action, Buy):
            assert isinstance(action.part, System)
            _fit(state, seat, action.part, with_system(design, action.part))
            flow.push(self)
            return
        state.table.junk[seat].clear()
        cost = price(design, state.table.mission.generation_prices)
        flow.emit(cite.DESIGN, events.Built(seat, design.frame.name, names(design.systems), cost))


def with_system(design: Design, system: System) -> Design:
    return Design(design.name, design.frame, [*design.systems, system])


def _fit(state: State, seat: int, part: Part, design: Design) -> None:
    pilot = state.pilots[seat]
    state.table.junk[seat].remove(part)
    pilot.frame.design = design
    pilot.frame.refit()
    pilot.offline = design.systems.copy()
