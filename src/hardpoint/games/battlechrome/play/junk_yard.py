"""The Arena's junk yard: cards are dealt face up, traded, and built into BattleFrames."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.actions import Answer, Buy, Trade
from hardpoint.games.battlechrome.play.legality import price, problems
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, Part, System, names
from hardpoint.games.battlechrome.play.model.state import State

FRAMES_DEALT: Final = 2
SYSTEMS_DEALT: Final = 10
OFFERS: Final = 2
NO_OFFER: Final = Pass("Make no offer")
BUILT: Final = Pass("Finish building")


class Deal(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        table, mission = state.table, state.table.mission
        for frame in table.frames:
            parts: list[Part] = [flow.dice.pick(mission.frames, "junk") for _ in range(FRAMES_DEALT)]
            parts += [flow.dice.pick(mission.systems, "junk") for _ in range(SYSTEMS_DEALT)]
            table.junk.append(parts)
            flow.emit(cite.JUNK_YARD, events.JunkDealt(frame.seat, [part.name for part in parts]))
        order = sorted(table.frames, key=lambda frame: frame.number, reverse=True)
        flow.push(ClearYard())
        for frame in order:
            flow.push(ChooseFrame(frame.seat))
        for frame in order:
            flow.push(MakeOffer(frame.seat, OFFERS))


class ClearYard(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        state.table.junk = []


def _distinct(parts: list[Part]) -> list[Part]:
    return list(dict.fromkeys(parts))


def keeps_a_frame(parts: list[Part], give: Part, take: Part) -> bool:
    frames = len([part for part in parts if isinstance(part, FrameType)])
    return frames > 1 or isinstance(take, FrameType) or not isinstance(give, FrameType)


class MakeOffer(Decision[State]):
    def __init__(self, seat: int, left: int) -> None:
        super().__init__(seat)
        self.left = left

    def options(self, state: State, seat: int) -> list[Action]:
        junk = state.table.junk
        options: list[Action] = [NO_OFFER]
        for partner, name in enumerate(state.table.mission.names):
            if partner == seat:
                continue
            for give in _distinct(junk[seat]):
                for take in _distinct(junk[partner]):
                    fair = keeps_a_frame(junk[seat], give, take) and keeps_a_frame(junk[partner], take, give)
                    if fair and give is not take:
                        options.append(Trade(give, partner, name, take))
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Trade):
            if self.left > 1:
                flow.push(MakeOffer(seat, self.left - 1))
            flow.push(AnswerOffer(seat, action))


class AnswerOffer(Decision[State]):
    def __init__(self, offerer: int, trade: Trade) -> None:
        super().__init__(trade.partner)
        self.offerer = offerer
        self.trade = trade

    def options(self, state: State, seat: int) -> list[Action]:
        return [Answer(yes=False), Answer(yes=True)]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Answer)
        junk, trade = state.table.junk, self.trade
        if action.yes:
            junk[self.offerer][junk[self.offerer].index(trade.give)] = trade.take
            junk[seat][junk[seat].index(trade.take)] = trade.give
        flow.emit(
            cite.JUNK_YARD, events.Offered(self.offerer, seat, trade.give.name, trade.take.name, action.yes)
        )


class ChooseFrame(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        return [Buy(part) for part in _distinct(state.table.junk[seat]) if isinstance(part, FrameType)]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Buy) and isinstance(action.part, FrameType)
        _fit(state, seat, action.part, Design(state.table.mission.names[seat], action.part, []))
        flow.push(ChooseSystem(seat))


class ChooseSystem(Decision[State]):
    def options(self, state: State, seat: int) -> list[Action]:
        table = state.table
        design = table.frames[seat].design
        options: list[Action] = [
            Buy(part)
            for part in _distinct(table.junk[seat])
            if isinstance(part, System) and not problems(with_system(design, part), table.mission.limits)
        ]
        options.append(BUILT)
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        design = state.table.frames[seat].design
        if isinstance(action, Buy):
            assert isinstance(action.part, System)
            _fit(state, seat, action.part, with_system(design, action.part))
            flow.push(self)
            return
        state.table.junk[seat].clear()
        cost = price(design, state.table.mission.limits.generation_prices)
        flow.emit(cite.DESIGN, events.Built(seat, design.frame.name, names(design.systems), cost))


def with_system(design: Design, system: System) -> Design:
    return Design(design.name, design.frame, [*design.systems, system])


def _fit(state: State, seat: int, part: Part, design: Design) -> None:
    pilot = state.pilots[seat]
    state.table.junk[seat].remove(part)
    pilot.frame.design = design
    pilot.frame.refit()
    pilot.offline = design.systems.copy()
