"""Which sheets go on which pages."""

from collections.abc import Iterator

from hardpoint.games.car_combat.content.catalogue import catalogue
from hardpoint.games.car_combat.tools.sheets.decks import deck_pages, spare_pages
from hardpoint.games.car_combat.tools.sheets.record import record_sheet
from hardpoint.games.car_combat.tools.sheets.reference import reference_page
from hardpoint.plugin.printer import Brief, Extra, Printer, PrintJob
from hardpoint.scene.paper.page import Page


class DeckPrinter(Printer):
    unit_sheets = "A record sheet with a true-size counter, and the five damage decks with their D6 tables."
    extras = (
        Extra("spares", "More Fire and Oil leak cards", lambda job: spare_pages(job.paper)),
        Extra("reference", "A one-page reference", reference_page),
    )
    has_backs = True
    settings = ("budget",)

    def brief(self, view: object) -> Brief:
        return Brief(open_goals=True)

    def unit_pages(self, job: PrintJob) -> Iterator[Page]:
        for unit in job.units:
            plan = catalogue().blueprint(unit, job.allow_paths)
            yield from record_sheet(job.paper, plan)
            yield from deck_pages(job.paper, plan.unit.name, plan.layout())
