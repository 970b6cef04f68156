"""A force's counters, and under them the ratings that each type falls to as it takes Damage."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from hardpoint.base.english import count, listed
from hardpoint.games.fire_and_steel.content.catalogue import Force
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPE_NAMES, Counter, Mode, Weapon
from hardpoint.games.fire_and_steel.tools.sheets.counters import counter_face
from hardpoint.scene.paper.cutting import COUNTER, Face, lay_out
from hardpoint.scene.paper.flow import (
    GUTTER,
    Block,
    Heading,
    Paragraph,
    Strip,
    Table,
    balanced,
    continued,
    pour,
    strips_of,
    together,
)
from hardpoint.scene.paper.page import DARK, Box, Page, Paper
from hardpoint.scene.paper.parts import head, ticks

KIND = "Roster"
SIDES = "ab"


@dataclass(frozen=True)
class StepBoxes:
    """For each counter of one type, its number and a box for each step."""

    numbers: list[int]
    steps: int

    def strips(self, width: float, size: float) -> Iterator[Strip]:
        across = int(width // (7 + self.steps * 4.4))

        def draw(numbers: list[int], page: Page, box: Box) -> None:
            for number, cell in zip(numbers, box.columns(across), strict=False):
                page.fit(str(number), cell.part(0, 4.5), size, "end", bold=True)
                ticks(page, cell.after(5.5), self.steps)

        for first in range(0, len(self.numbers), across):
            yield Strip(4.6, partial(draw, self.numbers[first : first + across]), 0.8)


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
    columns = room.below(10).columns(2, GUTTER)
    strips = [
        strip
        for counter, numbers in types.values()
        for strip in together(strips_of(_entry(counter, numbers), columns[0].width, 9.5))
    ]
    return continued(page, pour(page, balanced(columns, strips), strips), force.name, KIND, 2)


def _entry(counter: Counter, numbers: list[int]) -> Iterator[Block]:
    yield Heading(counter.name)
    traits = ["BattleFrame"] * counter.battleframe + ["Truck"] * counter.truck
    yield Paragraph(" · ".join([*traits, f"Cost {counter.cost}"]))
    for letter, mode in zip(SIDES, counter.modes, strict=False):
        moves = f"Moves as {listed([f'{MOVE_TYPE_NAMES[kind]} ({kind})' for kind in mode.move_types], 'or')}"
        yield Paragraph(f"{mode.name}. {moves}", f"Side {letter}:") if counter.modes[1:] else Paragraph(moves)
        yield _steps(mode)
    yield StepBoxes(numbers, counter.dots)


def _steps(mode: Mode) -> Table:
    armed = [weapon for weapon in Weapon if any(step.to_hit(weapon) for step in mode.steps)]
    rows = [
        [
            *(lost, step.speed, step.silhouette, step.armor),
            *(f"{step.to_hit(weapon) or '–'}{'*' * step.is_red(weapon)}" for weapon in armed),
        ]
        for lost, step in enumerate(mode.steps)
    ]
    return Table(["Lost", "Speed", "Silh.", "Armor", *(weapon.capitalize() for weapon in armed)], rows)
