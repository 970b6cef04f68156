"""The parts of a report. Whatever is not already `Markup` is escaped."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.metadata import version
from pathlib import Path
from typing import Any

from hardpoint.base.english import count, listed
from hardpoint.lab.running.runner import Runner

STYLE_SHEET = Path(__file__).parent.parent / "static" / "report.css"
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
BODY_STYLE = "body { margin: 0; padding: 32px 16px 48px; background: #0e131b; }"


class Markup(str):
    """Finished HTML or SVG."""


def joined(parts: Iterable[object]) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(str(part)) for part in parts))


def tag(element: str, /, *children: object, **attributes: object) -> Markup:
    """`element` is a name with its classes, as in "p.note". An attribute of None is left out."""
    name, *classes = element.split(".")
    given = {"class": " ".join(filter(None, classes)) or None, **attributes}
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in given.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>" + ("" if name in ("input", "img") else f"{joined(children)}</{name}>"))


def heading(about: str, title: str, finding: str) -> Markup:
    return tag("header", tag("p.about", about), tag("h1", title), tag("p.finding", finding))


def tiles(*facts: tuple[str, str, str]) -> Markup:
    """Each has a label, a figure and a note."""
    drawn = (
        tag("div", tag("span", name), tag("b", value), tag("small", note)) for name, value, note in facts
    )
    return tag("div.tiles", *drawn)


def card(title: str, note: str, *content: object, wide: bool = False) -> Markup:
    return tag(f"section.part.{'whole' if wide else ''}", tag("h2", title), tag("p.note", note), *content)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    head = tag("thead", tag("tr", *(tag("th", words, scope="col") for words in headings)))
    body = (tag("tr", tag("th", row[0], scope="row"), *(tag("td", cell) for cell in row[1:])) for row in rows)
    return scrolling(tag("table", head, tag("tbody", *body)))


def scrolling(content: Markup) -> Markup:
    return tag("div.scrolls", content, tabindex=0)


def warnings(runner: Runner, planned: int) -> Markup:
    """What a reader must know before trusting the figures."""
    found = [tag("p", notice) for notice in runner.notices]
    if runner.stopped:
        cause = f": {runner.failure}" if runner.failure else ""
        found.append(tag("p", f"The run was stopped after {runner.done:,} of {planned:,} battles{cause}."))
    if runner.crashed:
        found.append(tag("p", f"{count(runner.crashed, 'battle')} crashed, and no figure here counts them."))
        found += [
            tag("p.note", f"Seed {crash.seed}, {listed(matchup.forces(number))}: {crash.fault}")
            for (matchup, number), crash in runner.first_crashes
        ]
    return tag("div.warning", *found) if found else Markup()


def footer(seed: int, settings: Mapping[str, Any], method: str) -> Markup:
    shown = [f"{key} = {'…' if isinstance(value, dict) else value}" for key, value in settings.items()]
    changed = f" Settings: {', '.join(shown)}." if shown else ""
    made = f"Seed {seed}.{changed} Hardpoint {version('hardpoint')}."
    return tag("footer", tag("p", method), tag("p", made))


def page(title: str, report: Markup) -> str:
    """A file that needs nothing else, and can fetch nothing."""
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">{tag("title", title)}'
        f"<style>{BODY_STYLE}\n{STYLE_SHEET.read_text(encoding='utf-8')}</style></head>"
        f"<body><main>{report}</main></body></html>\n"
    )
