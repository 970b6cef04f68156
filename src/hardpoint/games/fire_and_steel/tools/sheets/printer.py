"""Which sheets go on which pages. Under a force's counters is a roster of their ratings at each step."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from hardpoint.base.english import count, listed
from hardpoint.content.hex_maps import build_map
from hardpoint.content.objectives.hex_pieces import titled
from hardpoint.content.sources import Source
from hardpoint.games.fire_and_steel.content.catalogue import Force, catalogue
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.content.maps import KEY
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPE_NAMES, Counter, Mode, Weapon
from hardpoint.games.fire_and_steel.play.model.state import View
from hardpoint.games.fire_and_steel.tools.sheets.counters import counter_face, marker_sheet
from hardpoint.games.fire_and_steel.tools.sheets.reference import legend, reference_page
from hardpoint.games.fire_and_steel.words.describe import crew_lines
from hardpoint.plugin.printer import Brief, Extra, Printer, PrintJob
from hardpoint.scene.paper import flow
from hardpoint.scene.paper.cutting import COUNTER, Face, lay_out
from hardpoint.scene.paper.hex_chart import HexChart
from hardpoint.scene.paper.hex_pages import blank_hexes, map_pages
from hardpoint.scene.paper.page import DARK, Box, Page, Paper
from hardpoint.scene.paper.parts import head, ticks

KIND = "Roster"
SIDES = "ab"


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

    def brief(self, view: View) -> Brief:
        scenario = view.state.scenario
        areas = titled(scenario.stakes, scenario.names)
        exits = [
            (f"Exit for {name}", aim.exits) for name, aim in zip(scenario.names, scenario.aims, strict=True)
        ]
        areas += [way for way in exits if way[1] and way not in areas]
        areas += [("Flag", [hex]) for hex in scenario.flags]
        starts = [(unit.piece.tag, unit.hex) for unit in view.state.units if unit.exposed]
        notes = [f"It lasts {count(scenario.turns, 'turn')} at most. Each enemy destroyed scores its cost."]
        if scenario.flags and scenario.objective_points:
            notes[0] += f" Each flag held scores {scenario.objective_points} a turn."
        notes += [f"{it.name}: {'. '.join(crew_lines(it))}." for it in scenario.pieces if it.crew.name]
        return Brief(notes, lists_cards=True, chart=HexChart(scenario.field.land, areas, [], starts))

    def maps(self) -> dict[str, str]:
        return {key: spec.name for key, spec in catalogue().maps.items()}

    def map_pages(self, source: Source, job: PrintJob) -> Iterator[Page]:
        spec = catalogue().find(catalogue().maps, source, job.allow_paths).spec
        return map_pages(build_map(spec, KEY, spec.name), job.paper, job.hex_size, legend(), job.chart)


@dataclass(frozen=True)
class StepBoxes:
    """For each counter of one type, its number and a box for each step."""

    numbers: list[int]
    steps: int

    def strips(self, width: float, size: float) -> Iterator[flow.Strip]:
        across = int(width // (7 + self.steps * 4.4))

        def draw(numbers: list[int], page: Page, box: Box) -> None:
            for number, cell in zip(numbers, box.columns(across), strict=False):
                page.fit(str(number), cell.part(0, 4.5), size, "end", bold=True)
                ticks(page, cell.after(5.5), self.steps)

        for first in range(0, len(self.numbers), across):
            yield flow.Strip(4.6, partial(draw, self.numbers[first : first + across]), 0.8)


def force_pages(paper: Paper, force: Force, side: int) -> Iterator[Page]:
    page = Page(paper, f"Counters and roster: {force.name}")
    room = head(page, force.name, f"Counters · {count(len(force.counters), 'unit')} · cost {force.cost}")
    faces: list[Face] = []
    types: dict[str, tuple[Counter, list[int]]] = {}
    for number, spec in enumerate(force.counters, 1):
        counter, numbers = types.setdefault(spec.model_dump_json(), (make_counter(spec), []))
        numbers.append(number)
        for letter, mode in zip(SIDES if counter.modes[1:] else [""], counter.modes, strict=True):
            faces.append(partial(counter_face, counter, mode, f"{number}{letter}", side))
    room = lay_out(page, room, faces, COUNTER)
    advice = (
        "Counters show a whole unit, with a dot for each step. Glue sides a and b back to back. Below, "
        "tick a box for each step lost, and read that row. A star, or white on black, marks a red number."
    )
    page.fit(advice, room.band(1, 8), 8, ink=DARK, down=0)
    columns = room.below(10).columns(2, flow.GUTTER)
    strips = [
        strip
        for counter, numbers in types.values()
        for strip in flow.together(flow.strips_of(_entry(counter, numbers), columns[0].width, 9.5))
    ]
    return flow.continued(page, flow.pour(page, flow.balanced(columns, strips), strips), force.name, KIND, 2)


def _entry(counter: Counter, numbers: list[int]) -> Iterator[flow.Block]:
    yield flow.Heading(counter.name)
    traits = ["BattleFrame"] * counter.battleframe + ["Truck"] * counter.truck
    yield flow.Paragraph(" · ".join([*traits, f"Cost {counter.cost}"]))
    for letter, mode in zip(SIDES, counter.modes, strict=False):
        moves = f"Moves as {listed([f'{MOVE_TYPE_NAMES[kind]} ({kind})' for kind in mode.move_types], 'or')}"
        yield (
            flow.Paragraph(f"{mode.name}. {moves}", f"Side {letter}:")
            if counter.modes[1:]
            else flow.Paragraph(moves)
        )
        yield _steps(mode)
    yield StepBoxes(numbers, counter.dots)


def _steps(mode: Mode) -> flow.Table:
    armed = [weapon for weapon in Weapon if any(step.to_hit(weapon) for step in mode.steps)]
    rows = [
        [
            *(lost, step.speed, step.silhouette, step.armor),
            *(f"{step.to_hit(weapon) or '–'}{'*' * step.is_red(weapon)}" for weapon in armed),
        ]
        for lost, step in enumerate(mode.steps)
    ]
    return flow.Table(["Lost", "Speed", "Silh.", "Armor", *(weapon.capitalize() for weapon in armed)], rows)
