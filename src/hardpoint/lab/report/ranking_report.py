"""The report of a round robin."""

from collections.abc import Sequence

from hardpoint.base.english import listed, percent
from hardpoint.lab.ranking import Ranking, Standing
from hardpoint.lab.ratings import Estimate, Trend
from hardpoint.lab.report.markup import Markup, card, footer, heading, scrolling, table, tag, tiles, warnings
from hardpoint.lab.report.price_plot import price_plot, signed
from hardpoint.lab.running.runner import Runner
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
    left_out = f" Not legal here, and left out: {listed(ranking.left_out)}." if ranking.left_out else ""
    plot, matrix = scrolling(price_plot(standings, trend)), scrolling(_matrix(ranking, standings))
    shares = "The percentage of the points that the row takes from the column."
    return tag(
        "article.report",
        heading(about, f"{len(standings)} forces, ranked", _finding(standings)),
        warnings(runner, ranking.most),
        tiles(
            ("Battles", f"{ranking.played:,}", f"{ranking.played / len(ranking.pairs):,.0f} for each pair"),
            ("Bot", ranking.bot.capitalize(), "in both seats"),
            ("Draws", percent(drawn / played), f"{drawn:,} in all"),
            ("Time limits", percent(ranking.turn_limit / played), f"{ranking.turn_limit:,} in all"),
        ),
        tag(
            "div.parts",
            card("Strength against price", _price_note(trend), plot, wide=True),
            card("Ratings", f"With 95% intervals.{left_out}", _ratings(standings), wide=True),
            card("Who beats whom", shares, matrix, wide=True),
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
        return "There are too few forces, or too few prices, to draw a trend."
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


def _ratings(standings: Sequence[Standing]) -> Markup:
    headings = ["Force", "Rating", "Price", "Above the trend", "Verdict", "Points", "Won", "Drawn", "Lost"]
    rows = []
    for place, one in enumerate(standings, 1):
        name = tag("span", tag("small.place", place), one.name)
        figures = [_with_interval(one.rating), f"{one.cost:g}", _with_interval(one.value)]
        verdict = tag(f"span.verdict.{one.verdict}", one.verdict.capitalize())
        record = [f"{battles:,}" for battles in (one.wins, one.draws, one.losses)]
        rows.append([name, *figures, verdict, percent(one.score), *record])
    return table(headings, rows)


def _matrix(ranking: Ranking, standings: Sequence[Standing]) -> Markup:
    def cell(row: Standing, column: Standing) -> Markup:
        score = ranking.score(row.entrant, column.entrant)
        if score is None:
            return tag("td")
        won, lost = ranking.wins[row.entrant][column.entrant], ranking.wins[column.entrant][row.entrant]
        drawn = ranking.draws[row.entrant][column.entrant]
        about = f"{row.name} v {column.name}: won {won}, drew {drawn}, lost {lost}"
        return tag(f"td.shade-{round(score * SHADES)}", f"{score * 100:.0f}", title=about)

    head = tag("tr", tag("td"), *(tag("th", tag("span", one.name), scope="col") for one in standings))
    rows = (
        tag("tr", tag("th", row.name, scope="row"), *(cell(row, column) for column in standings))
        for row in standings
    )
    return tag("table.matrix", tag("thead", head), tag("tbody", *rows))
