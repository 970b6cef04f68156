"""The report of a search for fair prices."""

from collections.abc import Sequence
from statistics import fmean

from hardpoint.base.english import count
from hardpoint.lab.pricing.fair_price import EXAMPLES, Appraisal, Pricing
from hardpoint.lab.report.forces import forces_table
from hardpoint.lab.report.markup import Markup, card, footer, heading, table, tag, warnings
from hardpoint.lab.report.rate_plot import Rate, rate_plot
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import wilson
from hardpoint.plugin.registry import find_game

GROUPS = 6
MOST_NAMED = 4
METHOD = (
    "Each battle has forces of its own, with and without the thing that is priced. The fair price is the one "
    "at which equal points win half, by a logistic regression on the logarithm of the ratio of points. Its "
    "95% interval covers the luck of the dice and of the forces drawn, in this scenario and with this bot."
)


def pricing_report(pricing: Pricing, runner: Runner) -> Markup:
    headings, *rows = pricing.table()
    cells = [[*row[:-1], tag(f"span.verdict.{row[-1]}", row[-1].capitalize())] for row in rows]
    prices = tag("div.prices", table(headings, cells))
    left_out = "".join(f" {name} is left out: {reason}" for name, reason in pricing.left_out)
    played = [one for one in pricing.appraisals if one.battles]
    examples = [(one.name, side) for one in played for side in one.example()]
    about = f"{find_game(pricing.game).name} · {pricing.title} · {pricing.bot} bots"
    return tag(
        "article.report",
        heading(about, "What should it cost?", _finding(pricing.appraisals)),
        warnings(runner, pricing.most),
        tag(
            "div.parts",
            card("Fair prices", f"With 95% intervals.{left_out}", prices, wide=True),
            *map(_evidence, played),
            card("What each side fielded", EXAMPLES, forces_table("Pricing", examples), wide=True),
        ),
        footer(pricing.seed, pricing.settings, METHOD),
    )


def _finding(appraisals: Sequence[Appraisal]) -> str:
    if len(appraisals) > MOST_NAMED:
        verdicts = [one.verdict for one in appraisals]
        cheap, dear = count(verdicts.count("bargain"), "bargain"), verdicts.count("overpriced")
        return f"Among {len(verdicts)}, the battles show {cheap}, and {dear} overpriced."
    return " ".join(map(_worth, appraisals))


def _worth(one: Appraisal) -> str:
    price, low, high = one.worth
    if not (price or low or high):
        return f"{one.name} has no fair price in these battles."
    return f"{one.name} is worth {f'about {price:g}' if price else one.interval}, and costs {one.cost:g}."


def _evidence(appraisal: Appraisal) -> Markup:
    """Battles are grouped by the price at which their sides had equal points."""
    scores = [(at, one.score) for one in appraisal.battles if (at := one.even_at) is not None]
    scores.sort(key=lambda pair: pair[0])
    size, rates = -(-len(scores) // GROUPS), []
    if not scores:
        return Markup()
    for first in range(0, len(scores), size):
        prices, won = zip(*scores[first : first + size], strict=True)
        rates.append(Rate(fmean(prices), f"{fmean(prices):.3g}", fmean(won), *wilson(sum(won), len(won))))
    plot = rate_plot("The price at which the sides had equal points", rates, appraisal.worth.price)
    return card(appraisal.name, f"Its side's win rate, over {count(len(scores), 'battle')}.", plot)
