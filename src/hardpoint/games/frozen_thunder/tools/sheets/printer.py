"""Which sheets go on which pages."""

from collections.abc import Iterator

from hardpoint.content.hex_maps import build_map
from hardpoint.content.sources import Source
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.maps import KEY
from hardpoint.games.frozen_thunder.tools.sheets.briefing import brief
from hardpoint.games.frozen_thunder.tools.sheets.counters import counter_pages
from hardpoint.games.frozen_thunder.tools.sheets.forces import forces_of
from hardpoint.games.frozen_thunder.tools.sheets.orders import order_sheet
from hardpoint.games.frozen_thunder.tools.sheets.record import blank_record, record_sheet, small_units
from hardpoint.games.frozen_thunder.tools.sheets.reference import LEGEND, reference_page
from hardpoint.plugin.printer import Extra, Printer, PrintJob
from hardpoint.scene.paper.hex_pages import blank_hexes, map_pages
from hardpoint.scene.paper.page import Page


class RecordPrinter(Printer):
    unit_sheets = (
        "A record sheet with the DAT of each large unit, a roster of small ones, and an order sheet."
    )
    extras = (
        Extra("counters", "Counters for these units", lambda job: counter_pages(job.paper, forces_of(job))),
        Extra("blank-record", "A blank record sheet and DAT", lambda job: [blank_record(job.paper)]),
        Extra("blank-orders", "A blank order sheet", lambda job: order_sheet(job.paper, "", [])),
        Extra("hexes", "A page of blank hexes", lambda job: blank_hexes(job.paper, job.hex_size)),
        Extra("reference", "A one-page reference", reference_page),
    )

    brief = staticmethod(brief)

    def unit_pages(self, job: PrintJob) -> Iterator[Page]:
        for force in forces_of(job):
            for member in force.members:
                if member.design.cells:
                    yield from record_sheet(job.paper, member)
            if small := [member for member in force.members if not member.design.cells]:
                yield from small_units(job.paper, force.name, small)
            yield from order_sheet(job.paper, force.name, force.members)

    def maps(self) -> dict[str, str]:
        return {key: spec.name for key, spec in catalogue().maps.items()}

    def map_pages(self, source: Source, job: PrintJob) -> Iterator[Page]:
        spec = catalogue().find(catalogue().maps, source, job.allow_paths).spec
        return map_pages(build_map(spec, KEY, spec.name), job.paper, job.hex_size, LEGEND, job.chart)
