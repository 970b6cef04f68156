"""The report of a search for the best design."""

from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from hardpoint.base.english import percent
from hardpoint.lab.optimizing import NAME, Candidate, Search
from hardpoint.lab.report import plots
from hardpoint.lab.report.forces import forces_card
from hardpoint.lab.report.markup import Markup, card, footer, heading, tag, tiles, warnings
from hardpoint.lab.report.plots import GREY, RATES, colour_of, rate_bar
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import points, span
from hardpoint.plugin.registry import find_game

MOST_GENERATIONS = 12  # that are plotted
METHOD = (
    "Every interval is a 95% interval. Only the figures from fresh seeds can be quoted. The search finds "
    "a strong design against these opponents and this bot, and does not prove that none is better."
)


def search_report(search: Search, runner: Runner, settings: Mapping[str, Any]) -> Markup:
    """The search must have a winner."""
    winner, fresh, stock = search.winner, search.confirmation, search.best_stock
    assert winner is not None
    won, battles, game = sum(fresh.wins), sum(fresh.battles), find_game(search.game)
    limit = "" if search.budget is None else f"with a budget of {search.budget:g}"
    facts = [
        ("Cost", f"{winner.cost:g}", limit),
        ("Designs tried", f"{search.tried:,}", f"in {runner.done:,} battles"),
    ]
    parts = [_design(search, winner), _progress(search)]
    finding = "The search was stopped before its leader was tried on fresh seeds."
    if all(fresh.battles):
        record = f"On fresh seeds it wins {percent(won / battles)} ({span(won, battles)})."
        finding = " ".join(filter(None, [record, search.against_stock(), search.fairness()]))
        facts.insert(0, ("Wins on fresh seeds", percent(won / battles), f"of {battles:,} battles"))
        parts.insert(1, _confirmed(search))
        if stock is not None and stock is not winner:
            interval = " to ".join(map(points, fresh.lead.interval))
            facts.append(("Over the best stock design", f"{points(fresh.lead.difference)} points", interval))
    return tag(
        "article.report",
        heading(f"{game.name} · {search.title}", "The best design found", finding),
        warnings(runner, search.most),
        tiles(*facts),
        tag("div.parts", *parts, forces_card(search.fielded())),
        footer(search.seed, settings, METHOD),
    )


def _design(search: Search, winner: Candidate) -> Markup:
    picture = find_game(search.game).table.portrait({"name": NAME, **winner.design}, 0)
    portrait = tag("img", src=f"data:image/svg+xml;base64,{b64encode(picture.encode()).decode()}", alt="")
    note = f"It is the stock {winner.stock}." if winner.stock else ""
    return card(
        NAME, note, tag("div.design", portrait, tag("pre", search.space.describe(winner.design))), wide=True
    )


def _confirmed(search: Search) -> Markup:
    fresh, stock = search.confirmation, search.best_stock
    opponents = zip(search.opponent_names, fresh.wins, fresh.battles, strict=True)
    rows = [rate_bar(f"v {name}", wins, battles, colour_of(0)) for name, wins, battles in opponents]
    note = "The winner's battles on seeds that the search never saw."
    if stock is not None and stock is not search.winner:
        rows.append(rate_bar("Best stock design", fresh.lead.before, fresh.lead.pairs, GREY))
        note += f" The best stock design is {stock.stock}, which met the same opponents and seeds."
    return card("On fresh seeds", note, plots.bars("Win rates on fresh seeds", rows, RATES, mark=0.5))


def _progress(search: Search) -> Markup:
    step = -(-len(search.leaders) // MOST_GENERATIONS)
    shown = list(enumerate(search.leaders, 1))[::-step][::-1]
    rows = [rate_bar(f"Generation {number}", *record, "#ffd45e") for number, record in shown]
    note = "Each generation's leader, in the race that picked it. These figures flatter."
    return card("The search", note, plots.bars("The leaders' win rates", rows, RATES, mark=0.5))
