"""What a game puts on paper. It draws pages, and `hardpoint.sheets` binds them as a PDF."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.content.sources import Source
from hardpoint.scene.paper.hex_chart import HexChart
from hardpoint.scene.paper.page import Page, Paper

HEX_SIZE = 25.4  # millimetres across the flats
HEX_SIZES = (15.0, 60.0)


@dataclass(frozen=True)
class PrintJob:
    paper: Paper
    units: Sequence[Source] = ()
    extras: Sequence[str] = ()
    map: Source | None = None
    hex_size: float = HEX_SIZE
    settings: Mapping[str, Any] = field(default_factory=dict)
    allow_paths: bool = True  # false for anything that came over HTTP
    scenario: Source | None = None  # to print as a briefing
    chart: HexChart | None = None  # that scenario's, filled in for `Printer.map_pages`


@dataclass(frozen=True)
class Extra:
    """Pages that can be asked for by name, with or without any unit."""

    id: str
    title: str
    pages: Callable[[PrintJob], Iterable[Page]]


@dataclass(frozen=True)
class Brief:
    """What a game adds to a scenario's briefing, which is otherwise made from an onlooker's opening scene."""

    notes: Sequence[str] = ()  # for all sides, a paragraph each
    lists_cards: bool = False  # the cards in a seat's panel are its force
    open_goals: bool = False  # though the game has secrets, `Scene.goal` tells none
    chart: HexChart | None = None  # in place of the board


class Printer(ABC):
    """Pages are best drawn one at a time, so that a job over the limit is stopped early."""

    unit_sheets: str  # what a unit's pages are, in a sentence
    extras: Sequence[Extra]
    has_backs = False  # it draws cards with `backed`, and so offers the extra `backs`
    settings: Sequence[str] = ()  # those of the game's that change what is legal, or what is printed

    @abstractmethod
    def unit_pages(self, job: PrintJob) -> Iterable[Page]:
        """For all of the job's units, which have been found legal."""

    def brief(self, view: Any) -> Brief:
        """From an onlooker's view of a battle's start."""
        return Brief()

    def maps(self) -> dict[str, str]:
        """The names of the maps that it knows, by id."""
        return {}

    def map_pages(self, source: Source, job: PrintJob) -> Iterable[Page]:
        raise InputError("this game is not played on a hex map, so it has none to print")
