"""A round robin of duels between forces."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.lab.labels import numbered
from hardpoint.lab.matchup import Fixture, Matchup, arrange, derived_seed
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.ratings import Estimate, Ratings, Trend
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.simulation import Listener
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.settings import settings_in

MOST_ENTRANTS = 64
BLOCK = 10  # battles that a pair plays before the next has its turn, so a stopped run has seen them all


@dataclass(frozen=True)
class Standing:
    entrant: int
    name: str
    cost: float
    rating: Estimate
    value: Estimate | None  # its rating, less the trend's at its price
    wins: int
    draws: int
    losses: int

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / max(1, self.wins + self.draws + self.losses)

    @property
    def verdict(self) -> str:
        if self.value is None:
            return ""
        return "bargain" if self.value.low > 0 else "overpriced" if self.value.high < 0 else "fair"


class Ranking:
    """Each pair plays `battles`. With no `forces`, all of the game's are offered.

    Then, or if it is `lenient`, those that the scenario does not allow are left out, not refused.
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
        detailed: bool = False,
        allow_paths: bool = True,
        lenient: bool = False,
    ) -> None:
        game = find_game(game_id)
        self.game, self.bot, self.seed, self.battles = game.id, bot, seed, battles
        self.settings = settings
        self.left_out: list[str] = []
        if not forces and not game.units():
            raise InputError(f"{game.name} has no units to rank")

        def duel(first: Source, second: Source, seed: int) -> Matchup:
            matchup = arrange(game.id, scenario, [first, second], [bot, bot], settings, seed, allow_paths)
            return replace(matchup, detailed=detailed)

        refusals = []
        if lenient or not forces:
            scenario = game.scenarios()[0].id if scenario is None else scenario
            offered, forces = forces or [unit.id for unit in game.units()], []
            for force in offered:
                try:
                    duel(force, force, seed)
                    forces = [*forces, force]
                except IllegalForce as refusal:
                    self.left_out.append(game.check(force, settings, allow_paths).name)
                    refusals.append(str(refusal))
        if not 2 <= len(forces) <= MOST_ENTRANTS:
            size = f"a ranking takes 2 to {MOST_ENTRANTS} legal forces, not {len(forces)}"
            raise InputError("\n".join([size, *refusals[:1]]))
        self.pairs = {  # each with seeds of its own, since the ratings' intervals take battles as independent
            pair: duel(forces[pair[0]], forces[pair[1]], derived_seed(seed, pair))
            for pair in combinations(range(len(forces)), 2)
        }
        played_under = settings_in(game, scenario, settings)
        verdicts = [game.check(force, played_under, allow_paths) for force in forces]
        self.names = numbered([verdict.name for verdict in verdicts])
        self.costs = [verdict.cost for verdict in verdicts]
        for pair, matchup in self.pairs.items():
            names = tuple(self.names[entrant] for entrant in pair)
            self.pairs[pair] = replace(matchup, names=(names, names[::-1]))
        self.title = self.pairs[0, 1].rules(0).title
        if len(self.pairs[0, 1].bots) != 2:
            raise InputError("a ranking is made of duels, so it takes two players")
        self.most = battles * len(self.pairs)
        self.wins = [[0] * len(forces) for _ in forces]  # the row's against the column
        self.draws = [[0] * len(forces) for _ in forces]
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

    def standings(self) -> tuple[list[Standing], Trend | None]:
        """The strongest first."""
        points = [
            [won + drawn / 2 for won, drawn in zip(wins, draws, strict=True)]
            for wins, draws in zip(self.wins, self.draws, strict=True)
        ]
        ratings = Ratings(points)
        trend = ratings.trend(self.costs)
        standings = []
        for at, rating in enumerate(ratings.estimates()):
            value = None if trend is None else trend.values[at]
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
            "turn_limit": self.turn_limit,
            "crashed": self.crashed,
            "seed": self.seed,
        }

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
