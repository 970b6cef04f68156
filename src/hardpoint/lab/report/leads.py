"""Who leads after each round, and how often that is overturned."""

from collections import Counter
from collections.abc import Mapping

from hardpoint.base.english import percent
from hardpoint.lab.outcome import DRAW
from hardpoint.lab.report.markup import Markup, card
from hardpoint.lab.report.plots import AXIS, GRID, WIDTH, Scale, colour_of, figure, key, line, share, titled
from hardpoint.lab.statistics import span, wilson
from hardpoint.lab.watching.overview import Overview
from hardpoint.scene.draw import LIGHT, MUTED, box, text

FEWEST_LEADS = 10  # after a round, for a point on the plot
SHOWN = 0.95  # of the battles, which have ended by the last round that is plotted
UP = Scale(0, 1, 176, 10)


def lead_cards(overview: Overview, names: list[str], unit: str) -> list[Markup]:
    """Empty if no side ever led. `unit` is what the lead is counted in."""
    if not any(lead.held for lead in overview.after.values()):
        return []
    rounds, ended = 0, 0
    while ended < SHOWN * overview.battles:
        rounds += 1
        ended += overview.ended[rounds].total()
    note = f"The share of battles that each side leads after each round, in {unit}."
    note += " The darker parts are battles that it has won."
    sides = {**dict(enumerate(names)), DRAW: "Level"}
    return [
        card("The lead", note, _shares(overview, sides, rounds), key(sides)),
        card("Comebacks", _comebacks(overview), _overturned(overview, rounds)),
    ]


def _comebacks(overview: Overview) -> str:
    half, changed, battles = overview.halfway, overview.changed_hands, overview.battles
    words = f"The lead changes hands in {percent(changed / battles)} of battles ({span(changed, battles)})."
    if half.held:
        rate = f"{percent(half.lost / half.held)} of the time ({span(half.lost, half.held)})"
        words += f" A side that leads at halfway goes on to lose {rate}."
    return words


def _axes(rounds: int, up: Scale) -> tuple[Scale, list[str]]:
    across, parts = Scale(0.5, rounds + 0.5, 44, WIDTH - 6), []
    for tick in (0, 0.25, 0.5, 0.75, 1):
        if tick <= up.high:
            parts += [line(42, up(tick), WIDTH, up(tick), GRID)]
            parts += [text(share(tick), 36, up(tick) + 4, 12, MUTED, anchor="end")]
    every = next((n for n in (1, 2, 5, 10, 20) if rounds / n <= 16), rounds // 10)
    parts += [text(str(round), across(round), 193, 12, MUTED) for round in range(every, rounds + 1, every)]
    return across, [*parts, text("After round", (44 + WIDTH) / 2, 212, 12, MUTED)]


def _shares(overview: Overview, sides: Mapping[int, str], rounds: int) -> Markup:
    """The first side grows from the foot and the last from the top, with finished battles outermost."""
    across, parts = _axes(rounds, UP)
    width, won = across(1) - across(0), Counter[int]()
    first, *others = (side for side in sides if side != DRAW)
    order = [(first, True), (first, False), (DRAW, True), (DRAW, False)]
    order += [(side, over) for side in others for over in (False, True)]
    for round in range(1, rounds + 1):
        won.update(overview.ended[round])
        below, left = 0.0, across(round) - width * 0.45
        for side, over in order:
            if battles := (won if over else overview.after[round].by_side)[side]:
                above = below + battles / overview.battles
                block = box(
                    left,
                    UP(above),
                    width * 0.9,
                    UP(below) - UP(above),
                    colour_of(side),
                    opacity=0.4 if over else 0.95,
                )
                state = (
                    ("Level", "Drawn")[over]
                    if side == DRAW
                    else f"{sides[side]} {('leads', 'has won')[over]}"
                )
                parts.append(titled(f"After round {round}: {state}, {battles:,}", block))
                below = above
    return figure("The share of battles that each side leads, by round", WIDTH, 218, parts)


def _overturned(overview: Overview, rounds: int) -> Markup:
    leads = {
        round: it
        for round, it in sorted(overview.after.items())
        if round <= rounds and it.held >= FEWEST_LEADS
    }
    if not leads:
        return Markup()
    bounds = {round: wilson(lead.lost, lead.held) for round, lead in leads.items()}
    up = Scale(
        0, next(top for top in (0.5, 0.75, 1) if top >= max(high for _, high in bounds.values())), 176, 28
    )
    across, parts = _axes(rounds, up)
    highs, lows = ([f"{across(at):.1f} {up(both[end]):.1f}" for at, both in bounds.items()] for end in (1, 0))
    middles = [f"{across(round):.1f} {up(lead.lost / lead.held):.1f}" for round, lead in leads.items()]
    parts += [
        text("How often the leader goes on to lose, with 95% intervals", 44, 14, 12, MUTED, anchor="start"),
        line(42, up(0.5), WIDTH, up(0.5), AXIS, 1.3, dashed=True),
        f'<path d="M{"L".join([*highs, *reversed(lows)])}z" fill="{LIGHT}" stroke="{LIGHT}" opacity=".18"/>',
        f'<path d="M{"L".join(middles)}" fill="none" stroke="{LIGHT}" stroke-width="2.2"/>',
    ]
    for round, lead in leads.items():
        dot = (
            f'<circle cx="{across(round):.1f}" cy="{up(lead.lost / lead.held):.1f}" r="3.5" fill="{LIGHT}"/>'
        )
        parts.append(titled(f"After round {round}: the leader loses {lead.lost:,} of {lead.held:,}", dot))
    return figure("How often the leader after each round loses", WIDTH, 218, parts)
