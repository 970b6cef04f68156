"""Battles against the veteran, in which the policy tries things out and notes what it saw."""

import random
from dataclasses import dataclass, field

import numpy as np

from hardpoint.ai.policy import Policy
from hardpoint.base.errors import InputError
from hardpoint.engine.dice import seeded
from hardpoint.engine.steps import Decision, Flow
from hardpoint.plugin.request import Request

SHORTLIST = 16  # it picks among this many of the best rows
SETUPS = 120
DEFAULT_SHARE = 0.5
STOCK_SHARE = 0.2  # the rest have forces drawn at random


@dataclass
class Pick:
    kind: str
    inputs: np.ndarray
    chances: np.ndarray
    taken: int
    look: int  # how many came before it
    advantage: float = 0.0


@dataclass
class Bout:
    picks: list[Pick] = field(default_factory=list)
    outlooks: list[list[float]] = field(default_factory=list)
    result: float = 0.5


class Pupil(Policy):
    """Without a learner for a kind of choice, it goes by the rule of thumb."""

    def __init__(self, learners: dict, chance: np.random.Generator) -> None:
        super().__init__({})
        self.learners = learners
        self.chance = chance
        self.bout = Bout()
        self.rule_of_thumb = {}  # for each kind, which input it is

    def _weigh(self, kind, context, rows) -> tuple[np.ndarray, np.ndarray]:
        self.rule_of_thumb[kind] = len(context)
        inputs = np.empty((len(rows), len(context) + len(rows[0])), np.float32)
        inputs[:, : len(context)] = context
        inputs[:, len(context) :] = rows
        learner = self.learners.get(kind)
        return inputs, inputs[:, len(context)] if learner is None else learner.scores(inputs)

    def best(self, kind, context, rows) -> int:
        return int(self._weigh(kind, context, rows)[1].argmax())

    def pick(self, kind, context, rows) -> int:
        inputs, scores = self._weigh(kind, context, rows)
        listed = np.argsort(-scores)[:SHORTLIST]
        chances = np.exp(scores[listed] - scores[listed[0]])
        running = chances.cumsum()
        taken = min(len(listed) - 1, int(running.searchsorted(self.chance.random() * running[-1])))
        self.bout.picks.append(
            Pick(kind, inputs[listed], chances / running[-1], taken, len(self.bout.outlooks))
        )
        return int(listed[taken])


def setups(game, seed: int) -> list:
    """The default scenario first and most often, and then others, so that what is learnt is general."""
    chance, listings = random.Random(seed), game.scenarios()
    found = [game.prepare(Request())] * round(SETUPS * DEFAULT_SHARE)
    for listing in listings[1:]:
        found += [game.prepare(Request(listing.id))] * round(SETUPS * STOCK_SHARE / len(listings[1:]))
    while len(found) < SETUPS:
        listing = chance.choice([listings[0], *listings])
        forces = [force.id for force in chance.choices(game.forces(), k=listing.players)]
        try:
            found.append(game.prepare(Request(listing.id, forces)))
        except InputError:
            continue
    return found


def spar(game, judge, rules, pupil: Pupil, seed: int) -> Bout:
    state, flow, dice = rules.initial_state(), Flow(seeded(seed), []), seeded(seed, "bot")
    own = seed % len(rules.teams)
    bout = pupil.bout = Bout()
    while flow.result is None:
        if not flow.stack:
            rules.next_round(state, flow)
            continue
        step = flow.stack.pop()
        if judge.looks_before(step):
            bout.outlooks.append(judge.outlook(state, rules.teams[own]))
        if not isinstance(step, Decision):
            step.run(state, flow)
            continue
        seat = step.waiting(state)[0]
        options = step.options(state, seat)
        action = options[0] if len(options) == 1 else None
        if action is None and rules.teams[seat] == rules.teams[own]:
            action = judge.decide(state, step, seat, options, pupil)
        if action is None:
            action = game.bots.veteran(rules.glance(state, seat, step), options, dice)
        step.apply(state, flow, seat, action)
    if flow.result.winners:
        bout.result = float(own in flow.result.winners)
    return bout
