"""A round robin of duels between forces."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import exp, log
from statistics import fmean
from typing import Any

from hardpoint.base.english import listed
from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.bots.players import check_bot
from hardpoint.content.sources import Source
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.lab.changes import changed_settings, changed_values
from hardpoint.lab.fielded import Fielded, market_of
from hardpoint.lab.labels import numbered
from hardpoint.lab.matchup import Fixture, Matchup, arrange, derived_seed
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.pricing.entrants import Entrant, LeftOut, admit, armies_in, equal_numbers
from hardpoint.lab.ratings import ELO, Estimate, Ratings, Trend
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.simulation import Listener
from hardpoint.plugin.markets.armies import Armies
from hardpoint.plugin.markets.market import described
from hardpoint.plugin.registry import find_game

MOST_ENTRANTS = 64
BLOCK = 10  # battles that a pair plays before the next has its turn, so a stopped run has seen them all
WIDE_PRICES = 1.5  # a trend needs the dearest to cost this many times the cheapest
STEEPEST = (
    10 * ELO
)  # the most rating that a lead in points is taken to be worth, for each unit of its logarithm
FAIR_WITHIN = 100
EQUAL_POINTS, TREND = "equal points", "trend"


@dataclass(frozen=True)
class Standing:
    entrant: int
    name: str
    cost: float
    rating: Estimate
    value: Estimate | None  # its rating at equal points, or less the trend's at its price
    wins: int
    draws: int
    losses: int

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / max(1, self.wins + self.draws + self.losses)

    @property
    def verdict(self) -> str:
        """None is given while a large gain or loss is still possible, and not yet shown."""
        if (value := self.value) is None:
            return ""
        if value.low > 0 or value.high < 0:
            return "bargain" if value.low > 0 else "overpriced"
        return "fair" if max(-value.low, value.high) <= FAIR_WITHIN else ""


class Ranking:
    """Each pair plays `battles`, in a game of armies at equal points unless they are to play `as_given`.

    With no `forces`, all of the game's are offered. Then, or if it is `lenient`, those that the scenario
    does not allow are left out, not refused.
    """

    def __init__(
        self,
        game_id: str,
        scenario: Source | None,
        forces: Sequence[Source],
        bot: str,
        settings: Mapping[str, Any],
        seed: int,
        battles: int,
        *,
        changes: Mapping[str, Any] | None = None,
        as_given: bool = False,
        detailed: bool = False,
        allow_paths: bool = True,
        lenient: bool = False,
    ) -> None:
        game = find_game(game_id)
        self.game, self.bot, self.seed, self.battles = game.id, bot, seed, battles
        self.settings = settings
        if not forces and not game.units():
            raise InputError(f"{game.name} has no units to rank")
        check_bot(bot, game.id)
        settings, words, edits = changed_settings(game.id, settings, changes or {})
        lenient = lenient or not forces
        scenario = game.scenarios()[0].id if scenario is None and lenient else scenario
        offered = forces or [unit.id for unit in game.units()]
        terms = {"as_given": as_given, "lenient": lenient, "allow_paths": allow_paths}
        admitted = admit(game, scenario, offered, settings, **terms)
        self.left_out = [one for one in admitted if isinstance(one, LeftOut)]
        entrants = [one for one in admitted if isinstance(one, Entrant)]
        if not 2 <= len(entrants) <= MOST_ENTRANTS:
            size = f"a ranking takes 2 to {MOST_ENTRANTS} legal forces, not {len(entrants)}"
            raise InputError("\n".join([size, *(": ".join(one) for one in self.left_out[:1])]))
        mirrors, said = changed_values([one.mirror for one in entrants], edits)
        self.entrants = (
            [one.in_mirror(it) for one, it in zip(entrants, mirrors, strict=True)] if edits else entrants
        )
        self.words = listed([*words.values(), *said.values()]) if changes else ""
        self.names, self.costs = numbered([one.name for one in entrants]), [one.cost for one in self.entrants]
        self.title = mirrors[0].rules(0).title
        self._market = market_of(mirrors[0].rules(0))
        self.numbers = dict.fromkeys(combinations(range(len(entrants)), 2), (1, 1))  # of each, in each pair
        armies = None if as_given else armies_in(mirrors[0])
        self.multiplied = armies is not None
        if armies is None:
            sources = ([entrants[at].source for at in pair] for pair in self.numbers)
            duels = [arrange(game.id, scenario, two, [], settings, seed, allow_paths) for two in sources]
            duels, _ = changed_values(duels, edits)
        else:
            own = armies_in(arrange(game.id, scenario, [], [], settings, seed, allow_paths)) or armies
            duels = self._at_equal_points(armies, own.usual_points())
        if len(duels[0].bots) != 2:
            raise InputError("a ranking is made of duels, so it takes two players")
        self.pairs: dict[tuple[int, int], Matchup] = {}
        for pair, duel in zip(self.numbers, duels, strict=True):
            names = tuple(self.names[entrant] for entrant in pair)
            own_seed = derived_seed(seed, pair)  # since the ratings' intervals take battles as independent
            seated = (names, names[::-1])
            self.pairs[pair] = replace(duel, names=seated, bots=(bot, bot), seed=own_seed, detailed=detailed)
        self.most = battles * len(self.pairs)
        self.wins = [[0] * len(entrants) for _ in entrants]  # the row's against the column
        self.draws = [[0] * len(entrants) for _ in entrants]
        self.played = self.turn_limit = self.crashed = 0

    def run(self, runner: Runner, listener: Listener | None = None) -> None:
        pair_of = {matchup.seed: pair for pair, matchup in self.pairs.items()}
        for fixture, outcome in runner.play(self._fixtures()):
            if isinstance(outcome, Outcome):
                self._add(*pair_of[fixture[0].seed], outcome)
            else:
                self.crashed += 1
            if listener is not None:
                listener(fixture, outcome)

    def score(self, row: int, column: int) -> float | None:
        """The share of the points that the row took from the column, if they have met."""
        won, drawn = self.wins[row][column], self.draws[row][column]
        met = won + drawn + self.wins[column][row]
        return (won + drawn / 2) / met if met else None

    def number(self, row: int, column: int) -> int:
        """How many of the row meet the column."""
        return self.numbers[row, column][0] if row < column else self.numbers[column, row][1]

    def points(self, row: int, column: int) -> float:
        return round(self.number(row, column) * self.costs[row], 2)

    def lead(self, entrant: int) -> float:
        """The share by which its points exceed its opponents', on average."""
        others = [other for other in range(len(self.names)) if other != entrant]
        return exp(fmean(log(self.points(entrant, it) / self.points(it, entrant)) for it in others)) - 1

    def one_of(self, entrant: int) -> str:
        """What it is made of."""
        return described(self.entrants[entrant].force)

    def basis(self) -> tuple[str | None, str]:
        """What the verdicts rest on, if the battles can carry any, and a sentence that says so."""
        cheapest, dearest = min(self.costs), max(self.costs)
        narrow = dearest < WIDE_PRICES * cheapest or not dearest
        if len(self.costs) < 3:
            return None, "There are no verdicts with under three forces."
        if cheapest > 0 and (self.multiplied or (narrow and self._market and self._market.can_stage)):
            return EQUAL_POINTS, "Verdicts are at equal points, and allow for any gap in points that is left."
        if isinstance(self._market, Armies):
            return None, "There are no verdicts, since the forces did not meet at equal points."
        if narrow:
            return None, "There are no verdicts, since the prices are too alike to draw a trend."
        trend = self._ratings().trend(self.costs)
        if trend is None or not trend.rises:
            return None, "There are no verdicts, since these battles do not show the dearer to be stronger."
        return TREND, "A side has one force, so verdicts are against the trend of rating on price."

    def standings(self) -> tuple[list[Standing], Trend | None]:
        """The strongest first."""
        ratings, (basis, _) = self._ratings(), self.basis()
        trend = ratings.trend(self.costs) if basis == TREND else None
        standings = []
        for at, rating in enumerate(ratings.estimates()):
            value = None if trend is None else trend.values[at]
            value = self._allowing_for_lead(at, rating) if basis == EQUAL_POINTS else value
            wins, draws, losses = sum(self.wins[at]), sum(self.draws[at]), sum(row[at] for row in self.wins)
            standings.append(Standing(at, self.names[at], self.costs[at], rating, value, wins, draws, losses))
        return sorted(standings, key=lambda standing: -standing.rating.value), trend

    def to_json(self) -> Json:
        standings, _ = self.standings()
        order = [standing.entrant for standing in standings]
        return {
            "battles": self.played,
            "ranking": [_standing_json(standing) for standing in standings],
            "wins": [[self.wins[row][column] for column in order] for row in order],
            "draws": [[self.draws[row][column] for column in order] for row in order],
            "fielded": [[self._fielded(row, column) for column in order] for row in order],
            "basis": self.basis()[0],
            "left_out": [one._asdict() for one in self.left_out],
            "change": self.words,
            "turn_limit": self.turn_limit,
            "crashed": self.crashed,
            "seed": self.seed,
        }

    def _at_equal_points(self, armies: Armies, usual: float) -> list[Matchup]:
        if free := [one.name for one in self.entrants if not one.cost]:
            raise InputError(f"--change: {free[0]} would cost nothing, so no number of it makes equal points")
        duels = []
        for first, second in self.numbers:
            one, other = self.entrants[first], self.entrants[second]
            numbers = self.numbers[first, second] = equal_numbers(one, other, usual, armies.most_units)
            forces = [one.force * numbers[0], other.force * numbers[1]]
            setups = tuple(json.dumps(armies.staged(seated)) for seated in (forces, forces[::-1]))
            duels.append(replace(one.mirror, setups=setups))
        return duels

    def _fielded(self, row: int, column: int) -> Json | None:
        if row == column or not (force := self.entrants[row].force):
            return None
        return Fielded.of(
            self.names[row], force * self.number(row, column), self.points(row, column)
        ).to_json()

    def _ratings(self) -> Ratings:
        rows = zip(self.wins, self.draws, strict=True)
        return Ratings([[won + drawn / 2 for won, drawn in zip(*row, strict=True)] for row in rows])

    def _allowing_for_lead(self, entrant: int, rating: Estimate) -> Estimate:
        """Whole units seldom make equal points. The interval grows by what the gap could be worth."""
        worth = STEEPEST * log(1 + self.lead(entrant))
        return Estimate(
            rating.value, round(rating.low - max(0, worth), 1), round(rating.high - min(0, worth), 1)
        )

    def _fixtures(self) -> Iterator[Fixture]:
        for first in range(0, self.battles, BLOCK):
            for matchup in self.pairs.values():
                yield from ((matchup, number) for number in range(first, min(first + BLOCK, self.battles)))

    def _add(self, first: int, second: int, outcome: Outcome) -> None:
        self.played += 1
        self.turn_limit += outcome.reason == TURN_LIMIT
        if len(outcome.winners) != 1:
            self.draws[first][second] += 1
            self.draws[second][first] += 1
        elif outcome.won_by(0):
            self.wins[first][second] += 1
        else:
            self.wins[second][first] += 1


def _standing_json(standing: Standing) -> Json:
    rating, value = standing.rating, standing.value
    return {
        "name": standing.name,
        "cost": standing.cost,
        "rating": rating.value,
        "interval": [rating.low, rating.high],
        "wins": standing.wins,
        "draws": standing.draws,
        "losses": standing.losses,
        "value": None if value is None else value.value,
        "value_interval": None if value is None else [value.low, value.high],
        "verdict": standing.verdict or None,
    }
