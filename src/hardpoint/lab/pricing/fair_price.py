"""Finding what units and parts should cost. A listed price is only ever compared with the answer."""

import json
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, repeat
from statistics import median
from typing import Any

from hardpoint.base.errors import IllegalForce, InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.bots.players import check_bot
from hardpoint.content.references import asked
from hardpoint.content.sources import Source, bare_name, id_of, plain_number
from hardpoint.engine.dice import seeded
from hardpoint.lab.fielded import Fielded, market_of
from hardpoint.lab.labels import numbered
from hardpoint.lab.matchup import Fixture, Matchup, derived_seed
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.pricing.break_even import Battle, Likelihood, Worth, rounded
from hardpoint.lab.pricing.entrants import LeftOut
from hardpoint.lab.running.runner import Runner
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.markets.designs import Designs
from hardpoint.plugin.markets.market import UNIT, Contest, Market, Ware
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.settings import packs_for

STAGES = (8, 8, 16, 16, 32, 32, 64, 64)  # the battles before each new trial price, then always the last
DRAWS = 60  # at a legal pair of forces
WIDEST_SPREAD = 0.6
SWING = 1.75  # in the log-odds of winning, that a spread of points aims at
FEWEST_FOR_VERDICT = 48  # battles. With fewer, a profile likelihood's interval is not to be trusted
FEWEST_TO_STOP = 100
NEAR_ENOUGH = 1.25  # a listed price is called fair only if the whole interval is within this factor of it
FIELD = "The field"
EXAMPLES = (
    "Each battle has other forces, and one side has a random lead in points. These are the last battle's, "
    "counted at the fair price, or without one at the listed price."
)


class Appraisal:
    """One ware's battles. Each has forces of its own, bought at the best guess so far."""

    def __init__(self, ware: Ware, name: str, guess: float, seed: int) -> None:
        self.ware, self.name, self.seed = ware, name, seed
        self.guess = self.trial = guess
        self.spread = WIDEST_SPREAD
        self.battles: list[Battle] = []
        self.worth = Worth()
        self.latest: Contest | None = None

    @property
    def cost(self) -> float:
        return plain_number(round(self.ware.cost, 6))

    @property
    def verdict(self) -> str:
        cost, (_, low, high) = self.cost, self.worth
        if len(self.battles) < FEWEST_FOR_VERDICT:
            return ""
        if cost < low:
            return "bargain"
        if high is not None and cost > high:
            return "overpriced"
        return "fair" if high is not None and cost / NEAR_ENOUGH <= low and high <= cost * NEAR_ENOUGH else ""

    @property
    def interval(self) -> str:
        _, low, high = self.worth
        if high is None:
            return f"over {low:g}" if low else "unknown"
        return f"{low:g} to {high:g}" if low else f"under {high:g}"

    def example(self) -> list[Fielded]:
        """Its last battle's forces, at the fair price if there is one."""
        price = self.worth.price or self.cost
        sides = zip((self.name, FIELD), self.latest or (), strict=False)
        return [Fielded.of(name, side.force, side.rest + side.copies * price) for name, side in sides]

    def is_known_to(self, precision: float) -> bool:
        price, low, high = self.worth
        enough = len(self.battles) >= FEWEST_TO_STOP
        return enough and price is not None and high is not None and high - low <= 2 * precision * price

    def add(self, contest: Contest, outcome: Outcome) -> None:
        (_, *own), (_, *foe) = self.latest = contest
        score = float(outcome.won_by(0)) if len(outcome.winners) == 1 else 0.5
        self.battles.append(Battle._make([*own, *foe, score]))

    def update(self) -> None:
        if self.battles:
            likelihood = Likelihood(self.battles)
            self.trial, steepness = likelihood.next_trial(self.trial, self.guess)
            self.spread = min(WIDEST_SPREAD, SWING / steepness)
            self.worth = likelihood.worth(self.trial)

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "cost": self.cost,
            "fair": self.worth.price,
            "interval": [self.worth.low, self.worth.high],
            "verdict": self.verdict or None,
            "kind": self.ware.kind,
            "battles": len(self.battles),
            "fielded": [side.to_json() for side in self.example()],
        }


class Pricing:
    """Each of `wanted` is a part's name, or a unit's id, file or content. It plays up to `battles`.

    With none wanted, all the units are priced, or all the `parts`, less those that the scenario rules out.
    """

    def __init__(
        self,
        game_id: str,
        scenario: Source | None,
        wanted: Sequence[Source],
        bot: str,
        settings: Mapping[str, Any],
        seed: int,
        battles: int,
        *,
        until: float = 0.05,
        parts: bool = False,
        allow_paths: bool = True,
    ) -> None:
        game = find_game(game_id)
        if not game.tools.has("market"):
            raise InputError(f"{game.name} buys nothing with points, so it has no prices to find")
        self.game, self.bot, self.settings, self.seed = game.id, bot, settings, seed
        self.battles, self.until = battles, until
        check_bot(bot, game.id)
        request = Request(scenario, settings=settings, seats=2, allow_paths=allow_paths, bots=True)
        rules = game.prepare(request)
        self._notices = tuple(rules.notices())
        market = market_of(rules)
        if market is None or not market.can_stage:
            raise InputError(f"{rules.title} makes its own forces, so nothing can be priced in it")
        self.title, self._market = rules.title, market
        self.appraisals: list[Appraisal] = []
        self.left_out: list[LeftOut] = []
        with packs_for(game.catalogue, request):
            listed = market.wares()
            wares = [_find(game, market, listed, source, allow_paths) for source in wanted]
            wares = wares or [ware for ware in listed if (ware.kind != UNIT) == parts]
            for ware, name in zip(wares, numbered([ware.name for ware in wares]), strict=True):
                own_seed = derived_seed(seed, (ware.kind, ware.name))
                appraisal = Appraisal(ware, name, _first_guess(ware, listed), own_seed)
                if reason := self._refusal(game, appraisal):
                    self.left_out.append(LeftOut(name, reason))
                else:
                    self.appraisals.append(appraisal)
        if wanted and self.left_out:
            faults = [f"{name} cannot be priced in {self.title}: {reason}" for name, reason in self.left_out]
            raise IllegalForce("\n".join(faults))
        if not self.appraisals:
            raise InputError(f"{game.name} has no {'parts' if parts else 'units'} to price in {self.title}")
        self.most = battles * len(self.appraisals)

    @property
    def played(self) -> int:
        return sum(len(appraisal.battles) for appraisal in self.appraisals)

    def run(self, runner: Runner) -> None:
        going, first = self.appraisals, 0
        for size in chain(STAGES, repeat(2 * STAGES[-1])):
            if not going or first >= self.battles or runner.stopped:
                return
            planned: deque[tuple[Appraisal, Contest]] = deque()
            numbers = range(first, min(first + size, self.battles))
            for _, outcome in runner.play(self._fixtures(going, numbers, planned)):
                appraisal, contest = planned.popleft()
                if isinstance(outcome, Outcome):
                    appraisal.add(contest, outcome)
            for appraisal in going:
                appraisal.update()
            going, first = [one for one in going if not one.is_known_to(self.until)], first + size

    def table(self) -> list[list[str]]:
        """With its headings first."""
        rows = [["Name", "Kind", "Battles", "Cost", "Fair", "95% interval", "Verdict"]]
        for one in self.appraisals:
            fair = "-" if one.worth.price is None else f"{one.worth.price:g}"
            figures = [f"{len(one.battles):,}", f"{one.cost:g}", fair, one.interval]
            rows.append([one.name, one.ware.kind, *figures, one.verdict])
        return rows

    def to_json(self) -> list[Json]:
        return [{**appraisal.to_json(), "seed": self.seed} for appraisal in self.appraisals]

    def _fixtures(
        self, going: Sequence[Appraisal], numbers: range, planned: deque[tuple[Appraisal, Contest]]
    ) -> Iterator[Fixture]:
        for number in numbers:
            for appraisal in going:
                if (contest := self._contest(appraisal, number)) is not None:
                    planned.append((appraisal, contest))
                    yield self._matchup(appraisal, contest, number), number

    def _contest(self, appraisal: Appraisal, number: int) -> Contest | None:
        dice, terms = seeded(appraisal.seed, f"forces {number}"), (appraisal.trial, appraisal.spread)
        draws = (self._market.contest(appraisal.ware, *terms, dice) for _ in range(DRAWS))
        return next(filter(None, draws), None)

    def _matchup(self, appraisal: Appraisal, contest: Contest, number: int) -> Matchup:
        """For one battle, in which the ware's side has the first entrant's seat."""
        order = -1 if number % 2 else 1
        setup = json.dumps(self._market.staged([side.force for side in contest[::order]]))
        names = (appraisal.name, FIELD)[::order]
        return Matchup(self.game, (setup,), (names,), (self.bot,) * 2, appraisal.seed, notices=self._notices)

    def _refusal(self, game: AnyGame, appraisal: Appraisal) -> str:
        ware, market = appraisal.ware, self._market
        if (contest := self._contest(appraisal, 0)) is None:
            alone = ware.content if isinstance(market, Designs) else [ware]
            problems = market.problems(alone) if ware.kind == UNIT else []
            return " ".join(problems) or "No two legal forces of stock units differ in it."
        try:
            for number in (0, 1):
                game.reopen(json.loads(self._matchup(appraisal, contest, number).setups[0]))
        except InputError as error:
            return LeftOut.reason_in(error)
        return ""


def _find(game: AnyGame, market: Market, listed: Sequence[Ware], source: Source, allow_paths: bool) -> Ware:
    """An id or a file comes before a name."""
    content = game.catalogue.current()
    if isinstance(source, str) and not (content.ids.thing(source) or id_of(source) in content.faults.lost):
        by_name = {name: ware for ware in listed for name in (*ware.aliases, ware.name)}
        if asked(source, allow_paths).path() is None:
            if found := [ware for name, ware in by_name.items() if bare_name(name) == bare_name(source)]:
                return found[-1]
            if needed := _needed(market, source):
                raise InputError(f"{needed} cannot be priced, since no design can do without it")
            raise unknown("unit or part", source, by_name)
    if (unit := market.unit(source, allow_paths)) is None:
        name = game.check(source, {}, allow_paths).name
        raise InputError(f"{name} is a whole force. Price its units, or compare forces with `hardpoint rank`")
    return unit


def _needed(market: Market, name: str) -> str:
    """The name of the part, if it is one that designs have and that is not for sale."""
    designs = market.stock_designs() if isinstance(market, Designs) else []
    fixed = (part.name for design in designs for part in design if part.fixed)
    return next((it for it in fixed if bare_name(it) == bare_name(name)), "")


def _first_guess(ware: Ware, listed: Sequence[Ware]) -> float:
    alike = [one.cost for one in listed if one.kind == ware.kind and not one.is_a(ware)]
    return rounded(median([cost for cost in alike if cost > 0] or [1]))
