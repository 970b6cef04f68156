"""A small game that uses what BattleChrome does not: secret simultaneous orders and a continuum.

Each round every seat secretly aims at a point from 0 to 10, and a d10 picks the mark. The nearest seat
scores, unless it is countered. Each seat has one counter, and a counter can be countered in its turn.
"""

from copy import deepcopy

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.events import Event, Secret
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.record_reader import read_record
from hardpoint.engine.referee import start
from hardpoint.engine.replay import reopen
from hardpoint.engine.result import TURN_LIMIT, Result
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Step

AIMING = Rule("Aiming", "Aim at a point on the line.")
ROUNDS = 3


class Aim(Action):
    def __init__(self, at):
        self.at = at

    def label(self):
        return f"Aim at {self.at}"

    def to_json(self):
        return {"type": "aim", "at": self.at}


class Counter(Action):
    def label(self):
        return "Counter"

    def to_json(self):
        return {"type": "counter"}


class Aimed(Event, tag="aimed"):
    seat: int
    at: Secret[int | float] = None


class Whispered(Event, tag="whispered"):
    pass


class Revealed(Event, tag="revealed"):
    aims: list[int | float]
    mark: int


class Countered(Event, tag="countered"):
    seat: int


class WriteOrders(Decision):
    def __init__(self, rules):
        super().__init__(0)
        self.rules = rules

    def waiting(self, state):
        return [seat for seat, at in enumerate(state["aims"]) if at is None]

    def options(self, state, seat):
        return [Aim(at) for at in (0, 5, 10) if at <= self.rules.longest]

    def accept(self, state, seat, data):
        at = data.get("at")
        return Aim(at) if isinstance(at, int | float) and 0 <= at <= self.rules.longest else None

    def apply(self, state, flow, seat, action):
        state["aims"][seat] = action.at
        flow.emit(AIMING, Aimed(seat, action.at), knowers=[seat])
        flow.emit(AIMING, Whispered(), knowers=[seat], hidden=True)
        if self.waiting(state):
            flow.push(self)
            return
        mark = flow.dice.roll(self.rules.die, "the mark")
        gaps = [abs(at - mark) for at in state["aims"]]
        nearest = [other for other, gap in enumerate(gaps) if gap == min(gaps)]
        scorer = nearest[0] if len(nearest) == 1 else flow.dice.pick(nearest, "a tie")
        flow.emit(AIMING, Revealed(state["aims"], mark), reveals=True)
        state["aims"], state["stands"] = [None] * len(gaps), True
        flow.push(Score(scorer))
        offer(state, flow, scorer, 0)


def offer(state, flow, against, first):
    """Asks the first seat from `first` on that could counter the seat `against`."""
    seats = [
        seat for seat, left in enumerate(state["counters"]) if left and seat >= first and seat != against
    ]
    if seats:
        flow.push(React(seats[0], against))


class React(Decision):
    def __init__(self, seat, against):
        super().__init__(seat)
        self.against = against

    def is_interrupt(self):
        return True

    def options(self, state, seat):
        return [Pass(), Counter()]

    def apply(self, state, flow, seat, action):
        if isinstance(action, Pass):
            offer(state, flow, self.against, seat + 1)
            return
        state["counters"][seat] = 0
        flow.push(Overturn(seat))
        offer(state, flow, seat, 0)


class Ready(Decision):
    """Asked since the second edition."""

    def options(self, state, seat):
        return [Pass("Ready")]

    def earlier_answer(self, state, edition):
        return Pass()

    def apply(self, state, flow, seat, action):
        pass


class Overturn(Step):
    def __init__(self, seat):
        self.seat = seat

    def run(self, state, flow):
        state["stands"] = not state["stands"]
        flow.emit(AIMING, Countered(self.seat))


class Score(Step):
    def __init__(self, seat):
        self.seat = seat

    def run(self, state, flow):
        state["scores"][self.seat] += state["stands"]


class Toy(Rules):
    """`longest`, `die`, `omen` and `edition` stand for rules that a later release might correct."""

    def __init__(self, seats, longest=10, die=10, omen=False, edition=1):
        names, events = [f"Seat {seat}" for seat in range(seats)], Aimed | Whispered | Revealed | Countered
        super().__init__("toy", "Toy", names, list(range(seats)), events, edition)
        self.longest, self.die, self.omen = longest, die, omen

    def initial_state(self):
        seats = len(self.names)
        return {
            "round": 0,
            "aims": [None] * seats,
            "counters": [1] * seats,
            "scores": [0] * seats,
            "stands": True,
        }

    def next_round(self, state, flow):
        if state["round"] == ROUNDS:
            scores = state["scores"]
            leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
            flow.finish(Result(leaders if len(leaders) == 1 else [], scores.copy(), TURN_LIMIT))
            return
        state["round"] += 1
        if self.omen:
            flow.dice.roll(6, "the omen")
        flow.push(WriteOrders(self))
        if self.edition > 1:
            flow.push(Ready(0))

    def copy(self, state):
        return deepcopy(state)

    dump = restore = view_json = copy

    def view(self, state, seat, decision):
        aims = [at if at is None or other == seat else "written" for other, at in enumerate(state["aims"])]
        return {**deepcopy(state), "aims": aims}

    def imagine(self, view, dice):
        return {**view, "aims": [dice.roll(10, "guess") if at == "written" else at for at in view["aims"]]}

    def audit(self, state):
        return ["more points than rounds"] if sum(state["scores"]) > state["round"] else []

    def setup_json(self):
        return {"seats": len(self.names)}

    def prompt(self, view):
        return "Aim."

    def refusal(self, view, data):
        return AIMING.refuse(f"The line runs from 0 to {self.longest}.")

    def narrate(self, event):
        return Narration(f"{type(event).__name__.lower()} {getattr(event, 'at', None) or ''}".strip())

    def rule(self, name):
        return AIMING if name == AIMING.name else None


def toy(seats=2, seed=1):
    return Battle(start(Toy(seats), seed, True))


def aim(at):
    return {"type": "aim", "at": at}


def play_round(battle, *aims):
    for seat, at in enumerate(aims):
        battle.play(seat, aim(at))
    while battle.waiting and referee_of(battle).decision.is_interrupt():
        battle.play(battle.waiting[0], {"type": "pass"})


def opened(data, last=None, **corrections):
    return reopen(*read_record(data, "toy.json", lambda _, setup: Toy(setup["seats"], **corrections)), last)
