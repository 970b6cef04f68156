"""The search for the strongest force: breed designs, race them on shared seeds, test the winner afresh."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any

from hardpoint.base.english import listed
from hardpoint.base.errors import IllegalForce, InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.dice import seeded
from hardpoint.lab.fielded import Fielded, fielded
from hardpoint.lab.labels import numbered
from hardpoint.lab.matchup import Fixture, Matchup, arrange, derived_seed
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import wilson
from hardpoint.lab.what_if import Shift
from hardpoint.plugin.design_space import DesignSpace
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request

NAME = "Challenger"
HEATS = 3  # in a generation. After each, the worse half drops out and the battles double
NEWCOMERS = 6  # one child in so many is made from nothing
UNEQUAL = 1.05  # a winner that spends so many times what an opponent does has the better of the points
TRIES = 200  # for each child, before the designs are taken to be used up


@dataclass(frozen=True)
class Effort:
    generations: int
    population: int
    battles: int  # for each design in a first heat, against all the opponents together
    confirm: int


@dataclass(eq=False)
class Candidate:
    design: Json
    cost: float
    matchups: list[Matchup]  # one for each opponent
    stock: str = ""  # its name, if it is ready-made
    wins: int = 0  # these three are for the present race
    battles: int = 0
    margin: int = 0

    def merit(self) -> tuple[float, float, float]:
        """The margin of score guides the search where every design wins, or none does."""
        battles = max(1, self.battles)
        return self.wins / battles, self.margin / battles, -self.cost


@dataclass
class Confirmation:
    """By opponent. `lead` compares the best stock design (before) with the winner (after)."""

    wins: list[int]
    battles: list[int]
    lead: Shift = field(default_factory=Shift)


class Search:
    """Every battle is a duel between a design and one of the `opponents`, with `bot` in both seats."""

    def __init__(
        self,
        game_id: str,
        scenario: Source | None,
        opponents: Sequence[Source],
        bot: str,
        settings: Mapping[str, Any],
        seed: int,
        budget: float | None,
        effort: Effort,
        *,
        design: str | None = None,
        as_given: bool = False,
        allow_paths: bool = True,
    ) -> None:
        """`design` is a kind of design. Unless the opponents play `as_given`, the sides have equal points."""
        game = find_game(game_id)
        make_space = _space_for(game, design)
        self.game, self.seed, self.effort = game.id, seed, effort
        self._settings = dict(settings)
        self._duel: Callable[[Source, Source], Matchup] = lambda first, second: arrange(
            game.id, scenario, [first, second], [bot, bot], self._settings, seed, allow_paths
        )
        if not opponents:
            own = (game.own_forces(Request(scenario, settings=settings, allow_paths=allow_paths)) or ())[:2]
            opponents = [force for seat, force in enumerate(own) if force not in own[:seat]]
        if not opponents:
            raise InputError("name the opponents, with --against")
        mirrors = [self._duel(opponent, opponent) for opponent in opponents]
        rules = mirrors[0].rules(0)
        self.space, self.title = make_space(rules, budget), rules.title
        self.opponent_names = numbered([game.check(it, settings, allow_paths).name for it in opponents])
        if budget is None and not as_given and not self.space.matches_opponents:
            budget = min((side.cost for mirror in mirrors for side in fielded(mirror)), default=None)
            self.space = make_space(rules, budget)
        self._bought_again: list[str] = []
        if not as_given:
            bought = [self.space.matched(mirror.rules(0)) for mirror in mirrors]
            self._bought_again = [name for name, it in zip(self.opponent_names, bought, strict=True) if it]
            both = zip(opponents, bought, self.opponent_names, strict=True)
            opponents = [own if force is None else {"name": name, **force} for own, force, name in both]
        self._settings |= self.space.settings
        self.budget, self._opponents = budget, opponents
        self._dice = seeded(seed, "optimize")
        self._seen: set[str] = set()
        self._cycle = 2 * len(opponents)  # battles in which a design meets each opponent from each seat
        stock = [self._admit(design, name) for name, design in self.space.stock().items()]
        self._stock = [candidate for candidate in stock if candidate is not None]
        self._first = [*self._stock, *self._breed([], max(2, effort.population - len(self._stock)))]
        if not self._first:
            within = "" if budget is None else f" for {budget:g} or less"
            raise InputError(f"no legal design was found{within}")
        self.tried = 0
        self.winner: Candidate | None = None  # the leader of the last race that was run to its end
        self.selection = (0, 0)  # its wins and battles in that race, which flatter it
        self.leaders: list[tuple[int, int]] = []  # the same for each generation's leader
        self.best_stock: Candidate | None = None
        self.confirmation = Confirmation([0] * len(opponents), [0] * len(opponents))

    @property
    def most(self) -> int:
        """At most how many battles it will play."""
        effort = self.effort
        races = [(len(self._stock), 2), (len(self._first), 1), (self._kept, 4)]
        races += [(effort.population, 1)] * (effort.generations - 1)
        heats = [heat for entrants, weight in races for heat in self._heats(entrants, weight)]
        confirming = self._whole(effort.confirm) * (1 + bool(self._stock))
        return sum(entrants * battles for entrants, battles in heats) + confirming

    @property
    def _kept(self) -> int:
        return ceil(self.effort.population / 4)

    def run(self, runner: Runner) -> None:
        self.best_stock = next(iter(self._race(runner, self._stock, "stock", 2)), None)
        field = self._first
        self.tried = len(field)
        for generation in range(self.effort.generations):
            if generation:
                children = self._breed(field, self.effort.population - len(field))
                field, self.tried = [*field, *children], self.tried + len(children)
            field = self._lead(self._race(runner, field, generation, 1))[: self._kept]
            if runner.stopped:
                return
            self.leaders.append(self.selection)
        self._lead(self._race(runner, field, "final", 4))
        self._confirm(runner)

    def fielded(self) -> list[Fielded]:
        """The winner's side, and then each opponent's. Empty in a game that has no prices."""
        duels = [] if self.winner is None else list(map(fielded, self.winner.matchups))
        if not (duels and all(duels)):
            return []
        sides = [duels[0][0], *(duel[1] for duel in duels)]
        return [
            replace(side, name=name) for side, name in zip(sides, [NAME, *self.opponent_names], strict=True)
        ]

    def fairness(self) -> str:
        """Names each opponent that was bought again, and warns if the winner had more points than one."""
        sides = self.fielded()
        poorer = [side.name for side in sides[1:] if sides[0].cost > UNEQUAL * side.cost]
        said = [f"{name} was bought again for these points." for name in self._bought_again]
        if poorer:
            said.append(
                f"The winner has more points than {listed(poorer)}, so that is no verdict on its value."
            )
        return " ".join(said)

    def against_stock(self) -> str:
        """What the fresh seeds show, if not that a new design is better than the stock ones."""
        winner, stock, lead = self.winner, self.best_stock, self.confirmation.lead
        said = [f"It is the stock {winner.stock}."] if winner and winner.stock else []
        if stock is not None and stock is winner:
            said.append("Nothing better was found.")
        elif stock is not None and lead.pairs and lead.interval[0] <= 0:
            verdict = "worse" if lead.interval[1] < 0 else "not shown to be better"
            said.append(f"It is {verdict} than the stock {stock.stock}.")
        return " ".join(said)

    def winning_unit(self) -> Json:
        """As a unit file holds it."""
        assert self.winner is not None
        return {"game": self.game, "name": NAME, **self.winner.design}

    def to_json(self) -> Json:
        def record(wins: int, battles: int) -> Json:
            return {"wins": wins, "battles": battles, "interval": list(wilson(wins, battles))}

        assert self.winner is not None
        fresh, stock = self.confirmation, self.best_stock
        opponents = zip(self.opponent_names, fresh.wins, fresh.battles, strict=True)
        lead = {"lead": fresh.lead.difference, "lead_interval": list(fresh.lead.interval)}
        return {
            "design": self.winning_unit(),
            "cost": self.winner.cost,
            "confirmed": record(sum(fresh.wins), sum(fresh.battles)),
            "opponents": [{"name": name, **record(wins, battles)} for name, wins, battles in opponents],
            "fielded": [side.to_json() for side in self.fielded()],
            "stock": stock and {"name": stock.stock, "cost": stock.cost, "wins": fresh.lead.before, **lead},
            "search": {"designs": self.tried, "wins": self.selection[0], "battles": self.selection[1]},
            "seed": self.seed,
        }

    def _lead(self, order: list[Candidate]) -> list[Candidate]:
        if order:
            self.winner, self.selection = order[0], (order[0].wins, order[0].battles)
        return order

    def _whole(self, battles: int) -> int:
        return ceil(battles / self._cycle) * self._cycle

    def _heats(self, entrants: int, weight: int) -> list[tuple[int, int]]:
        """How many run in each heat, and how many more battles each of them plays."""
        first = self._whole(self.effort.battles * weight)
        return [(ceil(entrants / 2**heat), first * 2 ** max(0, heat - 1)) for heat in range(HEATS)]

    def _race(self, runner: Runner, field: list[Candidate], use: object, weight: int) -> list[Candidate]:
        """The best first, or none if the run was stopped. Each race has new seeds, so luck is not kept."""
        order, played = list(field), 0
        for candidate in order:
            candidate.wins = candidate.battles = candidate.margin = 0
        for entrants, battles in self._heats(len(order), weight):
            running, numbers = order[:entrants], range(played, played + battles)
            fixtures = (fixture for one in running for fixture in self._fixtures(one, use, numbers))
            for at, (_, outcome) in enumerate(runner.play(fixtures)):
                candidate = running[at // battles]
                candidate.battles += 1
                if isinstance(outcome, Outcome):
                    seat = outcome.seating.index(0)
                    candidate.wins += outcome.won_by(0)
                    candidate.margin += outcome.scores[seat] - outcome.scores[1 - seat]
            order[:entrants], played = sorted(running, key=Candidate.merit, reverse=True), played + battles
        return [] if runner.stopped else order

    def _fixtures(self, candidate: Candidate, use: object, numbers: range) -> Iterator[Fixture]:
        """The opponents in turn. The seeds depend on `use` and the opponent, and not on the candidate."""
        matchups = [
            replace(matchup, seed=derived_seed(self.seed, (use, opponent)))
            for opponent, matchup in enumerate(candidate.matchups)
        ]
        return ((matchups[number % len(matchups)], number // len(matchups)) for number in numbers)

    def _confirm(self, runner: Runner) -> None:
        if self.winner is None:
            return
        rivals = [self.winner, *([] if self.best_stock in (None, self.winner) else [self.best_stock])]
        numbers = range(self._whole(self.effort.confirm))
        lanes = [self._fixtures(rival, "confirm", numbers) for rival in rivals if rival is not None]
        played = runner.play(fixture for group in zip(*lanes, strict=True) for fixture in group)
        for number, group in enumerate(zip(*[played] * len(lanes), strict=False)):
            won = [outcome.won_by(0) for _, outcome in group if isinstance(outcome, Outcome)]
            if len(won) == len(group):
                self.confirmation.battles[number % len(self._opponents)] += 1
                self.confirmation.wins[number % len(self._opponents)] += won[0]
                self.confirmation.lead.add(won[-1], won[0])

    def _breed(self, parents: list[Candidate], wanted: int) -> list[Candidate]:
        children: list[Candidate] = []
        dice = self._dice
        for _ in range(wanted * TRIES):
            if not parents or dice.roll(NEWCOMERS, "newcomer") == 1:
                design = self.space.sample(dice)
            else:  # the better of two picks, and now and then several changes at once
                design = parents[min(dice.roll(len(parents), "parent") for _ in range(2)) - 1].design
                for _ in range(dice.pick([1, 1, 1, 2, 2, 3], "changes")):
                    design = self.space.vary(design, dice)
            if (child := self._admit(design)) is not None:
                children.append(child)
            if len(children) == wanted:
                break
        return children

    def _admit(self, design: Json, stock: str = "") -> Candidate | None:
        """None if it has been seen before, is over the budget, or is refused by the game."""
        key = json.dumps(design, sort_keys=True)
        if key in self._seen:
            return None
        self._seen.add(key)
        cost = self.space.cost(design)
        if self.budget is not None and cost > self.budget:
            return None
        try:
            matchups = [self._duel({"name": NAME, **design}, opponent) for opponent in self._opponents]
        except IllegalForce:
            return None
        if stock and matchups[0].rules(0).title != self.title:  # the game has picked a scenario to suit it
            return None
        return Candidate(design, cost, matchups, stock)


def _space_for(game: AnyGame, design: str | None) -> Callable[[Any, float | None], DesignSpace]:
    if game.tools.design_space is None:
        raise InputError(f"{game.name} has no designs for `optimize` to search")
    if design is None:
        return game.tools.design_space
    if not (spaces := game.tools.design_spaces):
        raise InputError(f"{game.name} has only one kind of design, so leave out --design")
    if design not in spaces:
        raise unknown("kind of design", design, spaces)
    return spaces[design]
