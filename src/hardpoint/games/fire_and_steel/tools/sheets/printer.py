"""Which sheets go on which pages."""

from collections.abc import Iterator

from hardpoint.content.hex_maps import build_map
from hardpoint.content.sources import Source
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.maps import KEY
from hardpoint.games.fire_and_steel.tools.sheets.counters import marker_sheet
from hardpoint.games.fire_and_steel.tools.sheets.reference import legend, reference_page
from hardpoint.games.fire_and_steel.tools.sheets.roster import force_pages
from hardpoint.plugin.printer import Extra, Printer, PrintJob
from hardpoint.scene.paper.hex_pages import blank_hexes, map_pages
from hardpoint.scene.paper.page import Page


class CounterPrinter(Printer):
    unit_sheets = "Counters to cut out, and a roster of their ratings at each step of Damage."
    extras = (
        Extra("markers", "Hit, Damage and other markers", lambda job: marker_sheet(job.paper)),
        Extra("hexes", "A page of blank hexes", lambda job: blank_hexes(job.paper, job.hex_size)),
        Extra("reference", "A one-page reference", reference_page),
    )

    def unit_pages(self, job: PrintJob) -> Iterator[Page]:
        for side, unit in enumerate(job.units):
            yield from force_pages(job.paper, catalogue().force(unit, job.allow_paths), side)

    def maps(self) -> dict[str, str]:
        return {key: spec.name for key, spec in catalogue().maps.items()}

    def map_pages(self, source: Source, job: PrintJob) -> Iterator[Page]:
        spec = catalogue().find(catalogue().maps, source, job.allow_paths).spec
        return map_pages(build_map(spec, KEY, spec.name), job.paper, job.hex_size, legend())
