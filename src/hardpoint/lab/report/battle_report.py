"""The report of a simulation."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from hardpoint.base.english import capitalised, count, listed, ordinal, percent
from hardpoint.engine.referee import Referee
from hardpoint.lab.outcome import DRAW
from hardpoint.lab.report import plots
from hardpoint.lab.report.forces import forces_card
from hardpoint.lab.report.heat_maps import HeatMaps
from hardpoint.lab.report.leads import lead_cards
from hardpoint.lab.report.markup import Markup, card, footer, heading, joined, tag, tiles, warnings
from hardpoint.lab.report.plots import GREY, RATES, Bar, colour_of, key, rate_bar
from hardpoint.lab.report.replays import Gallery, play_again, replay
from hardpoint.lab.report.usage import usage_card
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.simulation import Simulation
from hardpoint.lab.statistics import percentile, span, wilson
from hardpoint.lab.watching.watcher import chronicle_of
from hardpoint.plugin.registry import find_game

SEAT_COLOUR = "#c792ff"
MOST_REPLAYS = 4
METHOD = (
    "Every interval is a Wilson 95% interval. The figures measure these bots' play, and people may do "
    "better with one force than with another."
)
SAMPLED = " The maps, the lead and what is worth using come from the first {:,} battles."
STOPPING = (
    " The run was to stop once the win rates were known to ±{}: their width decided that, not who was ahead."
)


def battle_report(simulation: Simulation, runner: Runner, settings: Mapping[str, Any]) -> Markup:
    """The matchup must be detailed, and at least one battle finished."""
    matchup, tally = simulation.matchup, simulation.tally
    about = f"{find_game(matchup.game).name} · {matchup.rules(0).title}"
    about += f" · {matchup.bots[0]} bots" if len(set(matchup.bots)) == 1 else ""
    lengths = sum(simulation.lengths.values(), Counter[int]())
    usual = f"9 in 10 last {percentile(lengths, 0.05)} to {percentile(lengths, 0.95)}"
    method = METHOD + ("" if simulation.until is None else STOPPING.format(plots.share(simulation.until)))
    battles, timed_out = tally.battles, tally.turn_limit
    if 0 < simulation.overview.battles < battles:
        method += SAMPLED.format(simulation.overview.battles)
    gallery, examples = Gallery(), _examples(simulation)
    parts = [part(simulation) for part in (_win_rates, _seats, _lengths, _endings)]
    if simulation.overview.battles:
        parts += _inside(simulation, next(iter(examples.values())), gallery)
    parts += [_damage(simulation), usage_card(simulation.overview), _typical(simulation, examples, gallery)]
    return tag(
        "article.report",
        heading(about, " v ".join(simulation.side_names()), finding(simulation)),
        warnings(runner, simulation.most),
        tiles(
            ("Battles", f"{battles:,}", f"{tally.decisions / battles:,.0f} decisions in each"),
            ("Median length", count(percentile(lengths, 0.5), simulation.length_unit), usual),
            ("Draws", percent(tally.draws / battles), span(tally.draws, battles)),
            ("Time limits", percent(timed_out / battles), span(timed_out, battles)),
        ),
        gallery.markup(),
        tag("div.parts", forces_card(simulation.fielded), *parts),
        footer(matchup.seed, settings, method),
    )


def finding(simulation: Simulation) -> str:
    """What the win rates show, in a sentence."""
    names, wins = simulation.side_names(), simulation.side_wins()
    best, decided = wins.index(max(wins)), sum(wins)
    if decided == 0:
        return "Nobody won a battle."
    if len(wins) > 2:
        battles = simulation.tally.battles
        rate = f"{percent(wins[best] / battles)} ({span(wins[best], battles)})"
        return f"No side wins more often than {names[best]}, at {rate}."
    rate = f"{percent(wins[best] / decided)} of the decided battles ({span(wins[best], decided)})"
    if wilson(wins[best], decided)[0] > 0.5:
        return f"{names[best]} has the better of it, and wins {rate}."
    return f"These battles do not settle it: {names[best]} wins {rate}."


def _win_rates(simulation: Simulation) -> Markup:
    tally, names, wins = simulation.tally, simulation.side_names(), simulation.side_wins()
    rows = [rate_bar(names[side], won, tally.battles, colour_of(side)) for side, won in enumerate(wins)]
    spans = "; ".join(f"{names[side]}, {span(won, tally.battles)}" for side, won in enumerate(wins))
    plot = plots.bars("Win rates", [*rows, rate_bar("Draw", tally.draws, tally.battles, GREY)], RATES)
    return card("Win rates", f"With 95% intervals: {spans}.", plot)


def _seats(simulation: Simulation) -> Markup:
    matchup, tally = simulation.matchup, simulation.tally
    rows = [
        rate_bar(f"{ordinal(at + 1)} seat", won, tally.battles, SEAT_COLOUR)
        for at, won in enumerate(tally.seat_wins)
    ]
    even = sum(tally.seat_wins) / len(rows) / tally.battles
    if matchup.forces_move:
        note = "The entrants take turns in each seat, so a gap here is the seat's own doing."
    else:
        note = f"The forces keep their seats ({', '.join(matchup.forces(0))}, in that order). "
        note += "Unless they are alike, a gap may be their doing."
    plot = plots.bars("Wins by seat", rows, RATES, mark=even)
    return card("Seat advantage", f"{note} The dashed line is an even share.", plot)


def _lengths(simulation: Simulation) -> Markup:
    sides = simulation.side_names()
    names = {side: "Draw" if side == DRAW else f"{sides[side]} wins" for side in simulation.typical()}
    layers = [(name, colour_of(side), simulation.lengths[side]) for side, name in names.items()]
    plot = plots.histogram(simulation.length_unit, layers)
    return card("Battle length", "The share of battles of each length, by who won them.", plot, key(names))


def _endings(simulation: Simulation) -> Markup:
    rows = [
        rate_bar(capitalised(reason), battles, simulation.tally.battles, "#ffd45e")
        for reason, battles in simulation.endings.most_common()
    ]
    note = "A battle that is stopped by a house time limit still counts as a win or a draw."
    return card("How battles end", note, plots.bars("Endings", rows, RATES))


def _damage(simulation: Simulation) -> Markup:
    unit, battles = find_game(simulation.matchup.game).tools.damage_unit, simulation.tally.battles
    dealt = [(whose, points / battles) for whose, points in simulation.damage.most_common() if points]
    if not dealt:
        return card("Damage by weapon", "No damage was reported.", wide=True)
    axis, sides = plots.ticks(0, dealt[0][1], 4), []
    for side, name in enumerate(simulation.side_names()):
        means = [(weapon, mean) for (by, weapon), mean in dealt if by == side]
        rows = [Bar(weapon, mean, colour_of(side), f"{mean:,.2f}") for weapon, mean in means]
        total = sum(mean for _, mean in means)
        plot = plots.bars(f"{name}'s damage", rows, axis, "{:g}".format) if rows else ""
        sides.append(tag("div", tag("h3", name, tag("small", f"{total:,.2f} in all")), plot))
    return card("Damage by weapon", f"The mean for a battle, in {unit}.", tag("div.sides", *sides), wide=True)


def _inside(simulation: Simulation, example: Referee, gallery: Gallery) -> list[Markup]:
    overview, chronicle = simulation.overview, chronicle_of(example)
    maps = [HeatMaps(simulation, example, gallery).card()] if overview.by_seat else []
    unit = "damage dealt" if chronicle.scores() is None else chronicle.score_unit
    return [*maps, *lead_cards(overview, simulation.side_names(), unit)]


def _examples(simulation: Simulation) -> dict[int, Referee]:
    """For the commonest results, the typical battle."""
    typical, names = simulation.typical(), simulation.side_names()
    sides = sorted(typical, key=lambda side: -simulation.lengths[side].total())[:MOST_REPLAYS]
    seated = {side: [names[one] for one in simulation.sides(typical[side])] for side in sides}
    return {side: play_again(simulation.matchup, typical[side], seated[side]) for side in sides}


def _typical(simulation: Simulation, examples: Mapping[int, Referee], gallery: Gallery) -> Markup:
    battles = [
        tag("details", _example(simulation, side, referee, gallery), open=None if at else "")
        for at, (side, referee) in enumerate(examples.items())
    ]
    note = (
        "For each result, a battle of the median length. Click along the strip, then use the arrow keys. "
        "Colours on the board go by seat."
    )
    return card("Typical battles", note, *battles, wide=True)


def _example(simulation: Simulation, side: int, referee: Referee, gallery: Gallery) -> Markup:
    """Headed by what happens in it: a bot with a clock or dice of its own may not play the same twice."""
    matchup, number = simulation.matchup, simulation.typical()[side]
    sides = simulation.sides(number)
    names = [simulation.side_names()[one] for one in sides]
    assert referee.flow.result is not None
    winners, in_log = referee.flow.result.winners, referee.rules.names
    verb = "wins" if len(winners) == 1 else "win"
    result = f"{listed([names[seat] for seat in winners])} {verb}" if winners else "Draw"
    length = count(percentile(simulation.lengths[side], 0.5), simulation.length_unit)
    repeated = min((sides[seat] for seat in winners), default=DRAW) == side
    about = [
        length if repeated else "it ended otherwise when it was counted",
        f"battle {number}",
        f"seed {matchup.battle_seed(number)}",
        *(f"{name} plays as {own}" for name, own in zip(names, in_log, strict=True) if name != own),
    ]
    summary = tag("summary", result, tag("small", " · ".join(about)))
    return joined([summary, replay(matchup, number, referee, gallery)])
