"""A game of one decision, for testing the search."""

from hardpoint.engine.actions import Action
from hardpoint.engine.events import Event
from hardpoint.engine.result import Result
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision


class Bet(Action):
    def __init__(self, wins_up_to):
        self.wins_up_to = wins_up_to

    def to_json(self):
        return {"type": "bet", "wins_up_to": self.wins_up_to}


class Wager(Decision):
    def __init__(self, bets):
        super().__init__(0)
        self.bets = bets

    def options(self, state, seat):
        return self.bets

    def apply(self, state, flow, seat, action):
        flow.finish(
            Result([0 if flow.dice.roll(100, "the wager") <= action.wins_up_to else 1], [0, 0], "bet")
        )


class Casino(Rules):
    """One decision, whose options win with known chances."""

    def __init__(self, chances):
        super().__init__("casino", "Casino", ["Gambler", "House"], [0, 1], Event)
        self.bets = [Bet(chance) for chance in chances]

    def next_round(self, state, flow):
        flow.push(Wager(self.bets))

    def initial_state(self):
        return None

    def copy(self, state):
        return None

    def view(self, state, seat, decision):
        return None

    def imagine(self, view, dice):
        return None
