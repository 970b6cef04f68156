"""The reports of a what-if, and of a sweep."""

from collections.abc import Sequence

from hardpoint.lab.changes import shown
from hardpoint.lab.fielded import fielded_in_each
from hardpoint.lab.matchup import Matchup
from hardpoint.lab.report import plots
from hardpoint.lab.report.forces import forces_table
from hardpoint.lab.report.markup import Markup, card, footer, heading, table, tag, warnings
from hardpoint.lab.report.rate_plot import BLUE, Rate, rate_plot
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import points
from hardpoint.lab.sweep import Sweep
from hardpoint.lab.what_if import Comparison
from hardpoint.plugin.registry import find_game

PAIRED = (
    "Each seed is played with and without the change. The intervals are Tango's 95% ones for paired rates."
)
SWEPT = (
    "Each value is played on the same seeds. A draw counts as {}, and the intervals are Wilson's 95% ones."
)


def comparison_report(comparison: Comparison, runner: Runner) -> Markup:
    shifts = comparison.shifts()
    bars = [
        plots.Bar(name, shift.difference, BLUE, points(shift.difference), *shift.interval)
        for name, shift in shifts
    ]
    reach = max(abs(edge) for _, shift in shifts for edge in shift.interval)
    plot = plots.bars("Differences", bars, plots.ticks(-reach, reach, 4), lambda at: f"{at * 100:g}", mark=0)
    headings, *rows = comparison.table()
    forces = [("Before", comparison.before), ("After", comparison.after)]
    return tag(
        "article.report",
        heading(_about(comparison.before), f"What if {comparison.words}?", comparison.finding()),
        warnings(runner, comparison.most),
        tag(
            "div.parts",
            card("The difference", "In percentage points, with 95% intervals.", plot),
            card("Before and after", f"Over {comparison.pairs:,} pairs of battles.", table(headings, rows)),
            _forces("Battles", forces, comparison.remarks),
        ),
        footer(comparison.before.seed, comparison.settings, PAIRED),
    )


def sweep_plot(sweep: Sweep, width: float = 860) -> Markup:
    rates = [
        Rate(step.value if sweep.numeric else at, shown(step.value), step.rate, *step.interval)
        for at, step in enumerate(sweep.played)
    ]
    crossing = sweep.crossing()
    return rate_plot(sweep.key, rates, crossing and crossing.value, width, not sweep.numeric, sweep.even)


def sweep_report(sweep: Sweep, runner: Runner) -> Markup:
    headings, *rows = sweep.table()
    forces = [(f"At {shown(step.value)}", step.changed.matchup) for step in sweep.steps]
    note = f"That of {sweep.side}{f', if {sweep.words}' if sweep.words else ''}."
    return tag(
        "article.report",
        heading(_about(sweep.matchup), f"A sweep of {sweep.key}", sweep.finding()),
        warnings(runner, sweep.most),
        tag(
            "div.parts",
            card("Win rate", note, sweep_plot(sweep, 480)),
            card("At each value", "", table(headings, rows)),
            _forces("Battles", forces, sweep.remarks()),
        ),
        footer(sweep.matchup.seed, sweep.settings, SWEPT.format(sweep.even_in_words)),
    )


def _about(matchup: Matchup) -> str:
    return f"{find_game(matchup.game).name} · {matchup.rules(0).title}"


def _forces(title: str, matchups: Sequence[tuple[str, Matchup]], remarks: Sequence[str]) -> Markup:
    rows = fielded_in_each(matchups)
    if not rows:
        return Markup()
    return card("What each side fielded", " ".join(remarks), forces_table(title, rows), wide=True)
