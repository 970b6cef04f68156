"""Which cards go on which pages."""

from collections.abc import Iterator
from functools import partial

from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_card, make_terrain
from hardpoint.games.battlechrome.content.setup import limits_of
from hardpoint.games.battlechrome.content.specs import Settings
from hardpoint.games.battlechrome.tools.sheets import cards
from hardpoint.games.battlechrome.tools.sheets.reference import reference_page
from hardpoint.plugin.printer import Extra, Printer, PrintJob
from hardpoint.scene.paper.cutting import POKER, Face, cut_outs
from hardpoint.scene.paper.page import Page


def _unit_cards(job: PrintJob) -> Iterator[Face]:
    generation_prices = limits_of(Settings.read(job.settings)).generation_prices
    for unit in job.units:
        design = catalogue().design(unit, job.allow_paths)
        yield partial(cards.frame_card, design, generation_prices)
        for system in design.systems:
            yield partial(cards.system_card, system, design, generation_prices)


def _action_deck(job: PrintJob) -> Iterator[Page]:
    deck = [make_card(spec) for spec in catalogue().cards.values()]
    faces = (partial(cards.action_card, card) for card in deck for _ in range(card.copies))
    return cut_outs(faces, POKER, job.paper, "Action deck")


def _terrain_deck(job: PrintJob) -> Iterator[Page]:
    faces = (partial(cards.terrain_card, make_terrain(spec)) for spec in catalogue().terrain.values())
    return cut_outs(faces, POKER, job.paper, "Terrain deck")


class CardPrinter(Printer):
    unit_sheets = "The Frame card and each System card, poker size, with cut marks."
    extras = (
        Extra("actions", "The Action deck", _action_deck),
        Extra("terrain", "The Terrain deck", _terrain_deck),
        Extra("reference", "A one-page reference", reference_page),
    )
    settings = ("prices",)

    def unit_pages(self, job: PrintJob) -> Iterator[Page]:
        return cut_outs(_unit_cards(job), POKER, job.paper, "Frames and Systems")
