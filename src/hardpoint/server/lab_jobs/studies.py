"""Each kind of order as a study that a job can run. A job imports only what its own kind needs."""

import io
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from hardpoint.base.english import count, listed
from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.lab.matchup import SURVEYED, Watch, run_seed
from hardpoint.lab.report.markup import Markup
from hardpoint.lab.rows import Rows
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.simulation import Simulation
from hardpoint.lab.statistics import percentile, wilson
from hardpoint.server.access import limits
from hardpoint.server.lab_jobs.orders import Optimize, Order, Price, Rank, Sim, WhatIf

MOST_NAMED = 3
# The lab's refusals name the command line's flags, which the page has not got.
REWORDED = {
    r"^--(change|sweep): | These battles' values are shown .*|, with --against|, as in KEY=1,2,3": "",
    r"^--sweep takes": "A sweep takes",
    r"is given to --change too": "is both changed and swept",
}


@dataclass
class Prepared:
    title: str
    entrants: list[str]
    most: int
    run: Callable[[Runner], None]
    report: Callable[[Runner], Markup | None]  # None if there is nothing to tell
    findings: Callable[[], Json] = dict  # so far, as fields of the job
    rows: io.BytesIO = field(default_factory=io.BytesIO)
    design: Callable[[], Json | None] = lambda: None  # the one in its report

    def heading(self) -> Json:
        return {"title": self.title, "entrants": self.entrants, "total": self.most, "set_up": True}


def prepare(order: Order) -> Prepared:
    """It plays nothing yet. Raises `InputError`."""
    try:
        study = _study(order)
    except InputError as error:
        words = str(error)
        for flag, plain in REWORDED.items():
            words = re.sub(flag, plain, words)
        raise InputError(words) from None
    check_size(study.most)
    return study


def check_size(battles: int) -> None:
    if battles > limits.JOB_BATTLES:
        too_many = f"That makes {battles:,} battles, and a job's limit is {limits.JOB_BATTLES:,}."
        raise InputError(f"{too_many} The command line has no limit.")


def _study(order: Order) -> Prepared:
    match order:
        case Sim():
            return _simulation(order)
        case Rank():
            return _ranking(order)
        case WhatIf():
            return _what_if(order)
        case Price():
            return _pricing(order)
        case Optimize():
            return _search(order)


def _simulation(order: Sim) -> Prepared:
    reported, table = order.report and order.keep, io.BytesIO()
    watch = Watch(surveyed=SURVEYED if reported else 0)
    matchup = replace(order.arranged(order.settings), detailed=order.report, watch=watch)
    simulation = Simulation(matchup, order.battles, order.until)

    def run(runner: Runner) -> None:
        simulation.run(runner, Rows(table, len(matchup.bots)).add if reported else None)

    def report(runner: Runner) -> Markup | None:
        from hardpoint.lab.report.battle_report import battle_report

        wanted = reported and simulation.tally.battles
        return battle_report(simulation, runner, order.settings) if wanted else None

    names = simulation.side_names()
    return Prepared(
        " v ".join(names), names, simulation.most, run, report, lambda: {"result": _totals(simulation)}, table
    )


def _totals(simulation: Simulation) -> Json:
    wins, lengths = simulation.side_wins(), sum(simulation.lengths.values(), Counter[int]())
    return {
        **simulation.to_json(),
        "side_wins": wins,
        "side_intervals": [wilson(won, simulation.tally.battles) for won in wins],
        "length_unit": simulation.length_unit,
        "lengths": [percentile(lengths, share) for share in (0.1, 0.5, 0.9) if lengths],
        "endings": simulation.endings.most_common(),
    }


def _ranking(order: Rank) -> Prepared:
    from hardpoint.lab.ranking import Ranking
    from hardpoint.lab.report.ranking_report import ranking_report

    ranking = Ranking(
        order.game, order.scenario, order.forces, order.bot, order.settings, run_seed(order.seed),
        order.battles, changes=order.changes, as_given=order.as_given, detailed=True, allow_paths=False,
        lenient=True,
    )  # fmt: skip
    table = io.BytesIO()
    return Prepared(
        f"{len(ranking.names)} forces, ranked{f', if {ranking.words}' if ranking.words else ''}",
        ranking.names,
        ranking.most,
        lambda runner: ranking.run(runner, Rows(table, 2).add),
        lambda runner: ranking_report(ranking, runner) if ranking.played else None,
        rows=table,
    )


def _what_if(order: WhatIf) -> Prepared:
    from hardpoint.lab.report.what_if_report import comparison_report, sweep_report
    from hardpoint.lab.sweep import Sweep
    from hardpoint.lab.what_if import Comparison

    terms = order.arranged, order.settings, order.changes
    if order.sweep is not None:
        sweep = Sweep(*terms, order.sweep.key, order.sweep.values, order.battles, as_given=order.as_given)
        return Prepared(
            f"A sweep of {sweep.key}",
            list(sweep.matchup.forces(0)),
            sweep.most,
            sweep.run,
            lambda runner: sweep_report(sweep, runner) if sweep.played else None,
        )
    if not order.changes:
        raise InputError("Pick a value or a setting to change.")
    comparison = Comparison(*terms, order.battles, as_given=order.as_given)
    return Prepared(
        f"What if {comparison.words}?",
        list(comparison.before.forces(0)),
        comparison.most,
        comparison.run,
        lambda runner: comparison_report(comparison, runner) if comparison.pairs else None,
    )


def _pricing(order: Price) -> Prepared:
    from hardpoint.lab.pricing.fair_price import Pricing
    from hardpoint.lab.report.pricing_report import pricing_report

    pricing = Pricing(
        order.game, order.scenario, order.units, order.bot, order.settings, run_seed(order.seed),
        order.battles, until=order.until, parts=order.parts, allow_paths=False,
    )  # fmt: skip

    def findings() -> Json:
        prices = [
            {"name": one.name, "cost": one.cost, **one.worth._asdict(), "verdict": one.verdict}
            for one in pricing.appraisals
        ]
        return {"prices": prices, "scenario": pricing.title}

    names = [one.name for one in pricing.appraisals]
    return Prepared(
        f"What should {listed(names)} cost?" if len(names) <= MOST_NAMED else f"{len(names)} fair prices",
        names,
        pricing.most,
        pricing.run,
        lambda runner: pricing_report(pricing, runner) if order.keep and pricing.played else None,
        findings,
    )


def _search(order: Optimize) -> Prepared:
    from hardpoint.lab.optimizing import Effort, Search
    from hardpoint.lab.report.search_report import search_report

    effort = Effort(order.generations, order.population, order.battles, order.confirm)
    search = Search(
        order.game, order.scenario, order.against, order.bot, order.settings, run_seed(order.seed),
        order.budget, effort, design=order.design, as_given=order.as_given, allow_paths=False,
    )  # fmt: skip
    names = search.opponent_names
    against = listed(names) if len(names) <= MOST_NAMED else count(len(names), "force")
    return Prepared(
        f"The best {order.design or 'design'} against {against}",
        names,
        search.most,
        search.run,
        lambda runner: search_report(search, runner, order.settings) if search.winner else None,
        design=search.winning_unit,
    )
