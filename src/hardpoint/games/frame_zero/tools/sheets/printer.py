"""A company on one page, and the other pages that can be printed."""

from collections.abc import Iterator
from math import ceil

from hardpoint.games.frame_zero.art.dice import SYSTEM_SIGNS, sign
from hardpoint.games.frame_zero.art.frames import model, parts_of
from hardpoint.games.frame_zero.content.catalogue import catalogue, designs
from hardpoint.games.frame_zero.content.setup import fielded
from hardpoint.games.frame_zero.content.specs import Settings
from hardpoint.games.frame_zero.play.model import systems as kinds
from hardpoint.games.frame_zero.play.model.state import View
from hardpoint.games.frame_zero.play.model.systems import Design, Loadout
from hardpoint.games.frame_zero.play.model.terms import MOST_FRAMES
from hardpoint.games.frame_zero.tools.sheets.reference import damage_table, reference_page
from hardpoint.games.frame_zero.words.loadouts import counted, crew_notes
from hardpoint.plugin.printer import Brief, Extra, Printer, PrintJob
from hardpoint.scene.paper.flow import Heading, height_of, pour, strips_of
from hardpoint.scene.paper.greys import greyed
from hardpoint.scene.paper.page import BLACK, DARK, RULE, Box, Page, Paper
from hardpoint.scene.paper.parts import blanks, figures, head, ticks

TALLEST = 60.0
CLOCK = 19.0
GAP = 3.0
SIGN = Box(-12, -12, 24, 24)


def company_sheet(paper: Paper, name: str, company: list[Design], clock: int) -> Page:
    page = Page(paper, f"Company sheet: {name}")
    counts = [len(company), sum(len(f.loadout.systems) for f in company), sum(f.rockets for f in company)]
    tiles = _furniture(page, head(page, name, "Company sheet"), counts, len(company), clock)
    for number, (design, tile) in enumerate(zip(company, tiles, strict=False), 1):
        _frame(page, _tile(page, tile, number, design.name), design)
    return page


def blank_sheet(paper: Paper) -> Page:
    page = Page(paper, "Blank company sheet")
    room = head(page, "", "Company sheet")
    for number, tile in enumerate(_furniture(page, room, [""] * 3, MOST_FRAMES, Settings().clock), 1):
        *lines, last = _tile(page, tile, number, "").rows(kinds.MOST_SYSTEMS + 1)
        for line in lines:
            ticks(page, line.part(0, 5), 1)
            blanks(page, line.after(6).inset(0, 1), ["System"])
        _spares(page, last, Settings().rockets)
    return page


def _furniture(page: Page, room: Box, counts: list[int] | list[str], frames: int, clock: int) -> list[Box]:
    """Draws all but the frames, and returns their places."""
    known = list(zip(("Frames", "Systems", "Rockets"), counts, strict=True))
    figures(
        page, room.band(0, 12), [*known, ("Stations", ""), ("Points per asset", ""), ("Starting score", "")]
    )
    _clock(page, room.band(12 + GAP, CLOCK), clock)
    room = room.below(12 + CLOCK + 2 * GAP)
    rows = ceil(frames / 2)
    grid = room.band(0, min(room.height, rows * TALLEST - GAP))
    table = strips_of([Heading("Damage dice: attack + spot − defense"), damage_table()], room.width, 8.5)
    if (rest := room.below(grid.height + GAP)).height > height_of(table):
        pour(page, [rest], table)
    return [tile for row in grid.rows(rows, GAP) for tile in row.columns(2, GAP)]


def _clock(page: Page, box: Box, start: int) -> None:
    page.frame(box, DARK, 0.2, radius=1.2)
    for index, (row, label) in enumerate(zip(box.rows(3), ("Doomsday", "Assets", "Score"), strict=True)):
        page.fit(label, row.part(2, 18), 8.5, bold=True)
        if index < 2:
            page.underline(row)
    for column, number in zip(box.after(21).columns(start + 1), range(start, -1, -1), strict=True):
        page.line((column.x, column.y), (column.x, column.bottom), RULE, 0.2)
        page.fit(str(number), column.rows(3)[0].inset(0.4), 11, "middle", bold=True)


def _tile(page: Page, box: Box, number: int, name: str) -> Box:
    page.frame(box, BLACK, 0.4, radius=2)
    inner = box.inset(2.5, 1)
    page.fit(str(number), inner.band(0, 7).part(0, 5), 12, bold=True, ink=DARK)
    page.fit(name, inner.band(0, 7).after(5), 12, bold=True)
    page.underline(inner.band(0, 7.2), BLACK)
    return inner.below(8)


def _frame(page: Page, room: Box, design: Design) -> None:
    loadout = design.loadout
    upper, dice = room.band(0, room.height - 11), room.below(room.height - 11)
    figure = greyed(model(parts_of(loadout), design.rockets, 0))
    page.picture(figure, Box(-58, -116, 116, 122), upper.part(0, 28))
    *lines, last = upper.after(29).rows(kinds.MOST_SYSTEMS + 1)
    for system, line in zip(loadout.systems, lines, strict=False):
        ticks(page, line.part(0, 5), 1)
        page.picture(sign(SYSTEM_SIGNS[system][0][0], "#000000"), SIGN, line.part(5, 4.5))
        page.fit(system.capitalize(), line.after(11), 9.5)
    _spares(page, last, design.rockets)
    page.fit(_dice(loadout), dice, 9)


def _spares(page: Page, line: Box, rockets: int) -> None:
    page.fit("Whites", line.part(0, 11), 9.5)
    ticks(page, line.part(11, 9), kinds.WHITE_DICE)
    if rockets:
        page.fit("Rockets", line.part(22, 12.5), 9.5)
        ticks(page, line.after(35), rockets)


def _dice(loadout: Loadout) -> str:
    """The pool of a whole frame."""
    always = counted(kinds.pool(loadout, kinds.WHITE_DICE))
    pools = {band: kinds.red_dice(loadout, band) for band in kinds.BANDS}
    reds = [f"{band.capitalize()}: {counted(dice)}." for band, dice in pools.items() if dice]
    return f"Rolls {always}{' (it sprints)' if loadout.sprints else ''}.\n{' '.join(reds)}".strip()


class CompanyPrinter(Printer):
    unit_sheets = "A company sheet: each frame's systems and dice, the bid, the score and the clock."
    extras = (
        Extra("blank", "A blank company sheet", lambda job: [blank_sheet(job.paper)]),
        Extra("reference", "A one-page reference", reference_page),
    )
    settings = ("players", "clock", "rockets", "split_range", "hazardous_terrain")

    def brief(self, view: View) -> Brief:
        crews = [(frame.name, crew_notes(frame.design)) for frame in view.state.frames]
        notes = [f"{name}: {' '.join(lines)}" for name, lines in crews if lines]
        return Brief(notes, lists_cards=True, open_goals=True)

    def unit_pages(self, job: PrintJob) -> Iterator[Page]:
        settings = Settings.read(job.settings)
        for unit in job.units:
            company = fielded(unit, settings.rockets, catalogue(), job.allow_paths)
            yield company_sheet(job.paper, company.name, designs(company), settings.clock)
