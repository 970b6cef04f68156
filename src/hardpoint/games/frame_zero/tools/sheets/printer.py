"""Which sheets go on which pages."""

from collections.abc import Iterator

from hardpoint.games.frame_zero.content.catalogue import catalogue, designs
from hardpoint.games.frame_zero.content.setup import fielded
from hardpoint.games.frame_zero.content.specs import Settings
from hardpoint.games.frame_zero.tools.sheets.company import blank_sheet, company_sheet
from hardpoint.games.frame_zero.tools.sheets.reference import reference_page
from hardpoint.plugin.printer import Extra, Printer, PrintJob
from hardpoint.scene.paper.page import Page


class CompanyPrinter(Printer):
    unit_sheets = "A company sheet: each frame's systems and dice, the bid, the score and the clock."
    extras = (
        Extra("blank", "A blank company sheet", lambda job: [blank_sheet(job.paper)]),
        Extra("reference", "A one-page reference", reference_page),
    )
    settings = ("players", "clock", "rockets", "split_range", "hazardous_terrain")

    def unit_pages(self, job: PrintJob) -> Iterator[Page]:
        settings = Settings.read(job.settings)
        for unit in job.units:
            company = fielded(unit, settings.rockets, catalogue(), job.allow_paths)
            yield company_sheet(job.paper, company.name, designs(company), settings.clock)
