"""Counters and markers in black and white. A red number is white on black."""

from collections.abc import Iterator
from functools import partial

from hardpoint.games.fire_and_steel.art.counter import ARMOR_SIGN, SILHOUETTE_SIGN, WEAPON_SIGNS, picture
from hardpoint.games.fire_and_steel.art.markers import BURST, NET
from hardpoint.games.fire_and_steel.play.model.counters import Counter, Mode, Ratings
from hardpoint.scene.hex_shapes import stroked
from hardpoint.scene.paper.cutting import COUNTER, Face, counter_outline, cut_outs
from hardpoint.scene.paper.greys import greyed
from hardpoint.scene.paper.lettering import width_of
from hardpoint.scene.paper.page import BLACK, WHITE, Box, Page, Paper, disc

SIGN = Box(-6, -7, 12, 14)
NAME_SIZE = 5.5
FLAG = "M-10 18V-18L16-9L-10 0"
MUZZLE = "M-18 0H2M8 0H18M6-6L14-13M6 6L14 13"
STEP = "M-14-14L14 14M-14 14L14-14"


def sign(page: Page, strokes: str, box: Box) -> None:
    page.picture(stroked(strokes, "#000000", 1.5), SIGN, box)


def counter_face(counter: Counter, mode: Mode, tag: str, side: int, page: Page, box: Box) -> None:
    room = counter_outline(page, box, side)
    ratings = mode.steps[0]
    _weapons(page, room.band(0, 3.6), ratings)
    middle = room.band(3.7, 8.8)
    page.fit(tag, middle.band(0, 2.4).part(0, 3), 5.5, bold=True)
    for dot in range(counter.dots):
        page.path(disc(middle.right - 0.5, middle.y + 0.7 + dot * 0.78, 0.3), None, fill=BLACK)
    if width_of(counter.name, NAME_SIZE, bold=True) * 0.8 <= middle.width:
        page.picture(greyed(picture(mode.picture)), Box(-40, -26, 80, 52), middle.band(0, 6.4).inset(2.2, 0))
        page.fit(counter.name, middle.below(6.4), NAME_SIZE, "middle", bold=True)
    else:
        page.fit(counter.name, middle.part(3.1, middle.width - 4.2), NAME_SIZE, "middle")
    foot = room.below(12.6)
    page.fit(f"{ratings.speed}{''.join(mode.move_types)}", foot.part(0, 6), 8, bold=True)
    defences = {SILHOUETTE_SIGN: ratings.silhouette, ARMOR_SIGN: ratings.armor}
    for (strokes, number), cell in zip(defences.items(), foot.after(6).columns(2), strict=True):
        sign(page, strokes, cell.part(0, 2.3))
        page.fit(str(number), cell.after(2.3), 8 if number < 10 else 6, "middle", bold=True)


def _weapons(page: Page, row: Box, ratings: Ratings) -> None:
    armed = ratings.arms
    if not armed:
        page.fit("unarmed", row, 6, "middle")
        return
    row = row.inset(max(0, row.width - 5.2 * len(armed)) / 2, 0)
    for arm, cell in zip(armed, row.columns(len(armed)), strict=True):
        figure = cell.after(cell.width * 0.44)
        sign(page, WEAPON_SIGNS[arm.weapon], cell.part(0, cell.width * 0.44))
        if arm.red:
            page.frame(figure.inset(0, 0.3), None, fill=BLACK, radius=0.4)
        size = min(8, 8 * (figure.width - 0.2) / width_of(str(arm.to_hit), 8, bold=True))
        page.write(str(arm.to_hit), figure.centre, size, "middle", bold=True, ink=WHITE if arm.red else BLACK)


def _marker(words: str, strokes: str, reach: float, page: Page, box: Box) -> None:
    room = counter_outline(page, box, 0)
    view = Box(-reach, -reach, 2 * reach, 2 * reach)
    page.picture(stroked(strokes, "#000000", reach / 11), view, room.band(1, 10))
    page.fit(words, room.below(11.5), 8.5, "middle", bold=True)


def marker_sheet(paper: Paper) -> Iterator[Page]:
    kinds = [
        *((f"{n} Hit{'s' * (n > 1)}", BURST, 22, 10) for n in (1, 2, 3)),
        *((f"Damage {n}", STEP, 20, copies) for n, copies in ((1, 20), (2, 10), (3, 10))),
        *((f"Web {n}", NET, 46, 5) for n in (1, 2)),
        ("Fired", MUZZLE, 20, 15),
        ("Objective", FLAG, 20, 5),
    ]
    faces: list[Face] = []
    for words, strokes, reach, copies in kinds:
        faces += [partial(_marker, words, strokes, reach)] * copies
    return cut_outs(faces, COUNTER, paper, "Markers")
