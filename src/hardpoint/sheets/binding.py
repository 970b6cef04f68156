"""From a request to finished pages."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from hardpoint.base.errors import IllegalForce, InputError, unknown
from hardpoint.base.models import folded
from hardpoint.engine.referee import Referee
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.printer import HEX_SIZES, Extra, Printer, PrintJob
from hardpoint.plugin.settings import packs_in
from hardpoint.scene.glossary import terms_in
from hardpoint.scene.paper.backs import two_sided
from hardpoint.scene.paper.flow import Paragraph, reference
from hardpoint.scene.paper.fonts import look_again
from hardpoint.scene.paper.lettering import lacking
from hardpoint.scene.paper.page import DARK, PAPERS, Page, Paper
from hardpoint.sheets.briefing import briefing_pages, opening
from hardpoint.workshop.limits import check_design

MOST_UNITS = 40
MOST_PAGES = 150
MOST_WEIGHT = 5_000_000  # see Page.weight
MOST_LETTERS_NAMED = 60
EVERYTHING = "all"
KEY, BACKS = "key", "backs"


def paper_named(name: str) -> Paper:
    if folded(name) not in PAPERS:
        raise unknown("paper", name, PAPERS)
    return PAPERS[folded(name)]


class _OnlyBriefings(Printer):
    unit_sheets = "This game has nothing to print but its scenarios' briefings."
    extras = ()

    def unit_pages(self, job: PrintJob) -> Iterator[Page]:
        raise InputError(self.unit_sheets)


def printer_of(game: AnyGame) -> Printer:
    return _OnlyBriefings() if game.tools.printer is None else game.tools.printer()


def pages_for(game: AnyGame, job: PrintJob) -> list[Page]:
    with packs_in(game.catalogue, job.settings, job.allow_paths) as others:
        return _pages(game, replace(job, settings=others))


def _pages(game: AnyGame, job: PrintJob) -> list[Page]:
    printer = printer_of(game)
    wanted = _wanted_extras(game, job)
    if not (job.units or set(wanted) - {BACKS} or job.map is not None or job.scenario is not None):
        if game.tools.printer is None:
            raise InputError(f"{game.name} has nothing to print but a briefing: name a scenario")
        names = ", ".join(extras_of(game))
        raise InputError(
            f"there is nothing to print: name a unit, a scenario, or one of the extras ({names})"
        )
    if not HEX_SIZES[0] <= job.hex_size <= HEX_SIZES[1]:
        raise InputError(f"hexes can be {HEX_SIZES[0]:g} to {HEX_SIZES[1]:g} mm across, not {job.hex_size:g}")
    _check_units(game, job)
    extras = [extra for extra in printer.extras if extra.id in wanted]
    pages = list(_limited(_drawn(game, printer, extras, job)))
    if KEY in wanted:
        pages += _key(game, job.paper, pages)
    if not pages:
        raise InputError("there is nothing to print: these extras need a unit")
    _finish(game, pages)
    return list(_limited(two_sided(pages))) if BACKS in wanted else pages


def briefing_for(game: AnyGame, referee: Referee, paper: Paper, sheets: Iterable[Page]) -> list[Page]:
    """Of a battle that is already set up. Its forces' `sheets` follow."""
    brief = printer_of(game).brief(referee.view(None))
    pages = list(_limited(chain(briefing_pages(game, referee, brief, PrintJob(paper)), sheets)))
    _finish(game, pages)
    return pages


def _finish(game: AnyGame, pages: list[Page]) -> None:
    for number, page in enumerate(pages, 1):  # a reverse has no foot, which could drift behind a card
        foot = page.body.band(page.body.height + 1, 3)
        page.fit(f"{game.name} · {page.caption}", foot.part(0, foot.width - 40), 7, ink=DARK)
        page.fit(f"Hardpoint · {number} of {len(pages)}", foot.after(foot.width - 38), 7, "end", ink=DARK)
    _check_letters(pages)


def _check_letters(pages: list[Page]) -> None:
    lines = (words for page in pages for words in page.words)
    letters = list(dict.fromkeys(letter for words in lines for letter in lacking(words.text, words.bold)))
    if letters:
        look_again()
        named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in letters[:MOST_LETTERS_NAMED])
        more = f" and {len(letters) - MOST_LETTERS_NAMED} more" if len(letters) > MOST_LETTERS_NAMED else ""
        raise InputError(
            f"no font on this computer has {named}{more}. "
            "Install one that does, such as Noto Sans for that script, or change the name."
        )


def extras_of(game: AnyGame) -> dict[str, str]:
    """Their titles, by id."""
    printer = printer_of(game)
    own = {extra.id: extra.title for extra in printer.extras}
    if printer.has_backs:
        own[BACKS] = "Card backs: print on both sides, flipping on the long edge"
    return {**own, KEY: "A key to the terms on these pages"} if game.table.glossary else own


def _key(game: AnyGame, paper: Paper, pages: list[Page]) -> list[Page]:
    """By itself, it is the whole glossary."""
    glossary = game.table.glossary
    terms = terms_in(glossary, (words.text for page in pages for words in page.words)) or glossary
    entries = [Paragraph(term.text, term.name) for term in sorted(terms, key=lambda term: term.name.lower())]
    return list(reference(paper, game.name, entries, kind="Key"))


def _wanted_extras(game: AnyGame, job: PrintJob) -> list[str]:
    known = [*extras_of(game), EVERYTHING]
    wanted = [folded(name) for name in job.extras]
    for name in wanted:
        if name not in known:
            raise unknown("extra", name, known)
    return [name for name in extras_of(game) if name in wanted or (EVERYTHING in wanted and name != BACKS)]


def _check_units(game: AnyGame, job: PrintJob) -> None:
    if len(job.units) > MOST_UNITS:
        raise InputError(f"at most {MOST_UNITS} units can be printed at once, not {len(job.units)}")
    verdicts = [check_design(game, unit, job.settings, job.allow_paths) for unit in job.units]
    faults = ["\n  - ".join([f"{one.name} is not legal:", *one.problems]) for one in verdicts if one.problems]
    if faults:
        raise IllegalForce("\n".join(dict.fromkeys(faults)))


def _limited(pages: Iterator[Page]) -> Iterator[Page]:
    weight = 0
    for number, page in enumerate(pages, 1):
        weight += page.weight()
        if number > MOST_PAGES:
            raise InputError(f"this comes to more than {MOST_PAGES} pages: print less at once")
        if weight > MOST_WEIGHT:
            raise InputError(f"this is too much to draw, from page {number} on: print less at once")
        yield page


def _drawn(game: AnyGame, printer: Printer, extras: list[Extra], job: PrintJob) -> Iterator[Page]:
    briefing: Iterable[Page] = ()
    if job.scenario is not None:
        referee = opening(game, job)
        brief = printer.brief(referee.view(None))
        briefing, job = briefing_pages(game, referee, brief, job), replace(job, chart=brief.chart)
    map_pages = () if job.map is None else printer.map_pages(job.map, job)  # first, for its errors
    yield from briefing
    if job.units:
        yield from printer.unit_pages(job)
    for extra in extras:
        yield from extra.pages(job)
    yield from map_pages
