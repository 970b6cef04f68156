"""A debrief as lines for a terminal."""

from collections.abc import Iterator

from hardpoint.debrief.advice import Advice
from hardpoint.debrief.findings import Findings
from hardpoint.debrief.tallies import Dealt


def lines_of(findings: Findings, names: list[str]) -> Iterator[str]:
    round_name = findings["round_name"]
    yield "\nChance to win"
    widths = [max(4, len(name)) for name in names]
    yield _row("", names, widths)
    for point in findings["graph"]:
        if point["ends_round"] and point["chances"]:
            when = f"After {round_name.lower()} {point['round']}" if point["round"] else "At the start"
            yield _row(when, [_percent(chance) for chance in point["chances"]], widths)

    yield "\nTurning points"
    for swing in findings["turning_points"]:
        change = f"from {_percent(swing['before'])} to {_percent(swing['after'])}"
        yield f"  {round_name} {swing['round']}: {names[swing['seat']]} went {change}."
        yield from (f"    {line}" for line in swing["happened"])
    if not findings["turning_points"]:
        yield "  None: the chances never moved far at once."

    if findings["luck"]:
        yield "\nLuck"
    for name, luck in zip(names, findings["luck"], strict=False):
        yield f"  {name}: {luck['verdict'].lower()}"
        for kind in luck["kinds"]:
            rolls = "1 roll" if kind["rolls"] == 1 else f"{kind['rolls']} rolls"
            yield f"    {kind['what']}: {kind['got']}, against {kind['expected']:.1f} expected of {rolls}"

    if findings["damage"]:
        yield f"\nDamage dealt, in {findings['damage_unit']}"
    for name, damage in zip(names, findings["damage"], strict=False):
        yield f"  {name}: {damage['total']}"
        if damage["total"]:
            yield f"    By unit: {_dealt(damage['units'])}"
            yield f"    By weapon: {_dealt(damage['weapons'])}"

    for advice in findings["advice"]:
        yield from _advice(advice, names[advice["seat"]], round_name)


def _percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def _row(heading: str, cells: list[str], widths: list[int]) -> str:
    return f"  {heading:<16}" + "  ".join(
        cell.rjust(width) for cell, width in zip(cells, widths, strict=True)
    )


def _dealt(rows: list[Dealt]) -> str:
    return "; ".join(f"{row['name']}: {row['points']}" for row in rows)


def _advice(advice: Advice, name: str, round_name: str) -> Iterator[str]:
    yield f"\nWhere the ace would have played otherwise for {name}"
    for better in advice["better"]:
        when = f"{round_name} {better['round']}" if better["round"] else "Set-up"
        yield f"  {when}, move {better['move']}: {better['asked']}"
        yield f"    Played: {better['played']}"
        yield f"    The ace: {better['better']} ({better['verdict'].lower()})"
    if not advice["better"]:
        yield "  It found nothing clearly better."
    yield f"  It looked at {advice['examined']} of {advice['decisions']} decisions."
