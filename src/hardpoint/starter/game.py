"""A game for Hardpoint. Crews winch scrap out of a wreck, and each alone knows what its cable will bear."""

from typing import assert_never

from pydantic import Field

from hardpoint.base.models import FileModel
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.dice import Dice
from hardpoint.engine.events import Event
from hardpoint.engine.fields import Fixed, Public, Stateful
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.steps import Flow
from hardpoint.plugin.bots import Bots
from hardpoint.plugin.simple import SimpleAction, SimpleDecision, SimpleGame, SimpleRules, View, highest_wins

AIM = Rule("The aim", "Land the most tons of scrap by the end of the last round.")
CABLE = Rule(
    "The cable", "Each round your crew gets a cable that bears 8 to 13 tons. Only you know how many."
)
HOOKING = Rule(
    "Hooking", "Hook up to three crates, each a d4, d6 or d10 of tons. Overload, and you lose them."
)
HOISTING = Rule(
    "Hoisting", "Hoisting lands your load and ends your turn. After a third crate you must hoist."
)
CABLES, CRATES, HOOKS = range(8, 14), (4, 6, 10), 3


class Settings(FileModel):
    rounds: int = Field(8, ge=1, le=30, description="How many turns each crew gets.")


class Crew(Stateful):
    def __init__(self, seat: int) -> None:
        self.seat: Fixed[int] = seat
        self.landed: Public[int] = 0
        self.load: Public[int] = 0
        self.crates: Public[int] = 0
        self.cable: int = 0  # it is not marked Public, so only this crew's seat sees it


class State(Stateful):
    def __init__(self, crews: list[Crew]) -> None:
        self.round: Public[int] = 0
        self.crews: Public[list[Crew]] = crews


class RoundBegan(Event, tag="round"):
    number: int


class Hooked(Event, tag="hooked"):
    seat: int
    tons: int
    snapped: bool


class Hoisted(Event, tag="hoisted"):
    seat: int
    tons: int


class Hook(SimpleAction):
    sides: int

    def label(self) -> str:
        return f"Hook a d{self.sides} crate"


class Turn(SimpleDecision[State]):
    prompt = "Hook a crate, or hoist your load."
    rule = HOOKING

    def options(self, state: State, seat: int) -> list[Action]:
        hooks = [Hook(sides) for sides in CRATES if state.crews[seat].crates < HOOKS]
        return [*hooks, Pass("Hoist")]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        crew = state.crews[seat]
        if isinstance(action, Hook):
            tons = flow.dice.roll(action.sides, "the crate's weight")
            crew.load += tons
            crew.crates += 1
            flow.emit(HOOKING, Hooked(seat, tons, snapped=crew.load > crew.cable))
            if crew.load <= crew.cable:
                flow.push(self)  # the same seat decides again
                return
        else:
            crew.landed += crew.load
            flow.emit(HOISTING, Hoisted(seat, crew.load))
        crew.load = crew.crates = 0


class SalvageRules(SimpleRules[State]):
    book = (AIM, CABLE, HOOKING, HOISTING)
    event_classes = RoundBegan | Hooked | Hoisted

    def initial_state(self) -> State:
        return State([Crew(seat) for seat in range(len(self.names))])

    def next_round(self, state: State, flow: Flow) -> None:
        if state.round >= self.settings.rounds:
            highest_wins(flow, [crew.landed for crew in state.crews], "most scrap")
            return
        state.round += 1
        flow.emit(CABLE, RoundBegan(state.round))
        for crew in reversed(state.crews):  # what is pushed last happens first
            crew.cable = flow.dice.pick(list(CABLES), "a cable")
            flow.push(Turn(crew.seat))

    def deal(self, state: State, seat: int | None, dice: Dice) -> None:
        """A guess at the other crews' cables, for bots that look ahead."""
        for crew in state.crews:
            if crew.seat != seat:
                crew.cable = dice.pick([tons for tons in CABLES if tons >= crew.load], "a guess")

    def narrate(self, event: RoundBegan | Hooked | Hoisted) -> Narration:
        match event:
            case RoundBegan(number):
                return Narration(f"Round {number} of {self.settings.rounds}", heading=True)
            case Hooked(seat, tons, snapped):
                ending = ", and the cable snaps" if snapped else ""
                return Narration(f"{self.names[seat]} hooks a crate of {tons} t{ending}.")
            case Hoisted(seat, tons):
                return Narration(f"{self.names[seat]} lands {tons} t of scrap.")
        assert_never(event)


def veteran(view: View[State], options: list[Action], dice: Dice) -> Action:
    """Takes the option that leaves the heaviest load on average."""
    crew = next(crew for crew in view.state.crews if crew.seat == view.seat)

    def average_load(option: Action) -> float:
        if not isinstance(option, Hook):
            return crew.load
        loads = [crew.load + tons for tons in range(1, option.sides + 1)]
        return sum(load for load in loads if load <= crew.cable) / option.sides

    return max(options, key=average_load)


class SalvageGame(SimpleGame):
    id = "salvage"
    name = "Salvage"
    summary = "Crews winch scrap out of a wreck, and each alone knows what its cable will bear."
    most_seats = 4
    settings = Settings
    rules = SalvageRules
    bots = Bots(veteran)
