"""The report of a round robin."""

from collections.abc import Callable, Sequence

from hardpoint.base.english import listed, percent
from hardpoint.lab.fielded import Fielded
from hardpoint.lab.ranking import EQUAL_POINTS, Ranking, Standing
from hardpoint.lab.ratings import Estimate, Trend
from hardpoint.lab.report.forces import forces_table
from hardpoint.lab.report.markup import Markup, card, footer, heading, scrolling, table, tag, tiles, warnings
from hardpoint.lab.report.price_plot import price_plot, signed
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import points
from hardpoint.plugin.registry import find_game

SHADES = 10
MOST_NAMED = 4
METHOD = (
    "Ratings are Bradley-Terry strengths on the Elo scale, with a mean of 0: a lead of 200 takes about three "
    "points in four, and a draw is half a point. Each 95% interval covers the luck of the dice, among these "
    "entrants and with this bot. One number cannot show a force that beats its betters: the matrix does."
)


def ranking_report(ranking: Ranking, runner: Runner) -> Markup:
    standings, trend = ranking.standings()
    drawn, played = sum(map(sum, ranking.draws)) // 2, max(1, ranking.played)
    about = f"{find_game(ranking.game).name} · {ranking.title}"
    about += f" · if {ranking.words}" if ranking.words else ""
    plot = scrolling(price_plot(standings, trend, ranking.multiplied))
    matrix = _matrix(standings, lambda row, column: _score(ranking, row, column))
    title = "Value at equal points" if ranking.multiplied else "Strength against price"
    shares = "The row's score against the column, as a percentage. A draw is half a win."
    return tag(
        "article.report",
        heading(about, f"{len(standings)} forces, ranked", _finding(standings)),
        warnings(runner, ranking.most),
        _left_out(ranking),
        tiles(
            ("Battles", f"{ranking.played:,}", f"{ranking.played / len(ranking.pairs):,.0f} for each pair"),
            ("Bot", ranking.bot.capitalize(), "in both seats"),
            ("Draws", percent(drawn / played), f"{drawn:,} in all"),
            ("Time limits", percent(ranking.turn_limit / played), f"{ranking.turn_limit:,} in all"),
        ),
        tag(
            "div.parts",
            card(title, f"{ranking.basis()[1]} {_price_note(trend)}", plot, wide=True),
            card("Ratings", "With 95% intervals.", _ratings(ranking, standings), wide=True),
            card("Who beats whom", shares, matrix, wide=True),
            _fielded(ranking, standings),
        ),
        footer(ranking.seed, ranking.settings, METHOD),
    )


def _finding(standings: Sequence[Standing]) -> str:
    first, second = standings[:2]
    close = "" if first.rating.low > second.rating.high else f", though its interval overlaps {second.name}'s"
    bargains = [(one.value.value, one.name) for one in standings if one.value and one.verdict == "bargain"]
    best = [name for _, name in sorted(bargains, reverse=True)[:MOST_NAMED]]
    value = f" The best value for the price: {listed(best)}." if best else ""
    return f"{first.name} is rated highest{close}.{value}"


def _price_note(trend: Trend | None) -> str:
    if trend is None:
        return ""
    step = "Doubling the price" if trend.logarithmic else "Each point of price"
    return (
        f"{step} is worth {signed(trend.slope)} of rating along the trend. A bargain lies above the trend "
        "by more than luck explains."
    )


def _with_interval(estimate: Estimate | None) -> Markup | str:
    if estimate is None:
        return ""
    margin = f" ± {estimate.high - estimate.value:.0f}"
    return tag("span", tag("b", signed(estimate.value)), tag("small", margin))


def _left_out(ranking: Ranking) -> Markup:
    if not ranking.left_out:
        return Markup()
    names = listed([name for name, _ in ranking.left_out])
    reasons = (tag("p.note", f"{name}: {reason}") for name, reason in ranking.left_out)
    return tag("div.warning", tag("p", f"Not fit for this ranking, and left out: {names}."), *reasons)


def _ratings(ranking: Ranking, standings: Sequence[Standing]) -> Markup:
    at_equal_points = ranking.basis()[0] == EQUAL_POINTS
    beside = "Lead in points" if at_equal_points else "Above the trend"
    headings = ["Force", "Rating", "Price", beside, "Verdict", "Score", "Won", "Drawn", "Lost"]
    rows = []
    for place, one in enumerate(standings, 1):
        name = tag("span", tag("small.place", place), one.name)
        value = f"{points(ranking.lead(one.entrant))}%" if at_equal_points else _with_interval(one.value)
        verdict = tag(f"span.verdict.{one.verdict}", one.verdict.capitalize())
        record = [f"{battles:,}" for battles in (one.wins, one.draws, one.losses)]
        rows.append(
            [name, _with_interval(one.rating), f"{one.cost:g}", value, verdict, percent(one.score), *record]
        )
    return table(headings, rows)


def _fielded(ranking: Ranking, standings: Sequence[Standing]) -> Markup:
    def cell(row: Standing, column: Standing) -> Markup:
        if row is column:
            return tag("td")
        pair = row.entrant, column.entrant
        return tag("td.shade-5", tag("b", ranking.number(*pair)), tag("small", f"{ranking.points(*pair):g}"))

    made = [(one, ranking.one_of(one.entrant)) for one in standings]
    rows = [("", Fielded(one.name, units, one.cost)) for one, units in made if units not in ("", one.name)]
    parts = [forces_table("", rows)] if rows else []
    note = "Each played as it is."
    if ranking.multiplied:
        note = "How many of the row met the column, and what they cost."
        parts.insert(0, tag("div.numbers", _matrix(standings, cell)))
    return card("What each side fielded", note, *parts, wide=True) if parts else Markup()


def _score(ranking: Ranking, row: Standing, column: Standing) -> Markup:
    score = ranking.score(row.entrant, column.entrant)
    if score is None:
        return tag("td")
    won, lost = ranking.wins[row.entrant][column.entrant], ranking.wins[column.entrant][row.entrant]
    drawn = ranking.draws[row.entrant][column.entrant]
    about = f"{row.name} v {column.name}: won {won}, drew {drawn}, lost {lost}"
    return tag(f"td.shade-{round(score * SHADES)}", f"{score * 100:.0f}", title=about)


def _matrix(standings: Sequence[Standing], cell: Callable[[Standing, Standing], Markup]) -> Markup:
    head = tag("tr", tag("td"), *(tag("th", tag("span", one.name), scope="col") for one in standings))
    rows = (
        tag("tr", tag("th", row.name, scope="row"), *(cell(row, column) for column in standings))
        for row in standings
    )
    return scrolling(tag("table.matrix", tag("thead", head), tag("tbody", *rows)))
