"""The Arena: the Terrain, the Frames standing on it, and the way out."""

from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.play.model.mission import BRANCH_LENGTH, BRANCHES, Mission
from hardpoint.games.battlechrome.play.model.parts import kinds
from hardpoint.games.battlechrome.play.model.table import Frame, Status, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.play.victory import captured
from hardpoint.games.battlechrome.scene import figures, ids
from hardpoint.games.battlechrome.scene.faces import TERRAIN, terrain_face
from hardpoint.games.battlechrome.scene.objective_marks import area_marks, frame_marks, ribbons_height
from hardpoint.games.battlechrome.words.card_text import system_rules, terrain_rules
from hardpoint.games.battlechrome.words.labels import escape_outcome, place_name, strategic_value
from hardpoint.games.battlechrome.words.narration import side_name
from hardpoint.scene.draw import MUTED, NIGHT, box, halo, markup, mirrored, placed, text, window
from hardpoint.scene.model import Board, Piece
from hardpoint.scene.teams import COLOURS, emblem

GAP = 6
MARGIN = 34  # for the way out
HUB = 44


class Layout:
    """Where the Terrain cards lie. Branches run outwards from the middle, to the left and right by turns."""

    def __init__(self, mission: Mission) -> None:
        self.branches = mission.board is BRANCHES
        self.rows = (len(mission.names) + 1) // 2 if self.branches else 1
        self.cropped = self.rows > 1
        self.card_width, self.card_height = TERRAIN[0], 180 if self.cropped else TERRAIN[1]
        self.feet = 142 if self.cropped else 222
        self._hub = HUB if self.cropped else 0
        self.columns = 2 * BRANCH_LENGTH if self.branches else mission.places
        self.width = self.columns * (self.card_width + GAP) - GAP + 2 * MARGIN + self._hub
        self.height = self.rows * (self.card_height + 3 * GAP) - 3 * GAP

    def column(self, place: int) -> int:
        if not self.branches:
            return place
        branch, depth = divmod(place, BRANCH_LENGTH)
        return BRANCH_LENGTH + depth if branch % 2 else BRANCH_LENGTH - 1 - depth

    def corner(self, place: int) -> tuple[float, float]:
        column, row = self.column(place), place // (2 * BRANCH_LENGTH)
        x = MARGIN + column * (self.card_width + GAP) + (self._hub if column >= BRANCH_LENGTH else 0)
        return x, row * (self.card_height + 3 * GAP)


def board(view: View) -> Board:
    table, layout = view.table, Layout(view.table.mission)
    held = {place: side for side in range(table.mission.sides) for place in captured(table, side)}
    pieces = [_hub(table, layout)] if layout.cropped else []
    pieces += [_terrain(table, layout, place, held.get(place)) for place in range(table.mission.places)]
    frames = [_frame(table, layout, frame) for frame in table.frames if stands(frame)]
    pieces += sorted(frames, key=lambda piece: piece.y)
    if view.own is not None and view.own.frame.active and view.own.frame.start is not None:
        pieces.append(_exit(table, layout, view.own.frame.start, escape_outcome(table, view.own.frame)))
    return Board(layout.width, layout.height, pieces)


def stands(frame: Frame) -> bool:
    return frame.placed and frame.status is not Status.ESCAPED


def _hub(table: Table, layout: Layout) -> Piece:
    """Every branch's front card is at Range 1 from every other's."""
    x, y = layout.width / 2, layout.height / 2
    spokes = ""
    for front in range(0, table.mission.places, BRANCH_LENGTH):
        left, top = layout.corner(front)
        edge = left if left > x else left + layout.card_width
        spokes += f"M{edge:g} {top + layout.card_height / 2:g}H{x:g}V{y:g}"
    return Piece("hub", f'<path d="{spokes}" fill="none" stroke="#55688a" stroke-width="8"/>')


def _terrain(table: Table, layout: Layout, place: int, holder: int | None) -> Piece:
    width, height = layout.card_width, layout.card_height
    x, y = layout.corner(place)
    marks, about_areas = area_marks(table, place, width, height)
    if place >= len(table.terrain):
        empty = box(1, 1, width - 2, height - 2, "#141c29", 6, stroke="#2f3d55")
        return Piece(ids.place(place), empty + marks, x, y)
    terrain, burn = table.terrain[place], table.burn[place]
    notes = [*about_areas, *terrain_rules(terrain), strategic_value(table.mission, terrain)]
    parts = [terrain_face(terrain, layout.cropped)]
    if table.mission.burning:
        notes.append(
            f"Armor {terrain.armor}. Its pips show its Damage: {burn} of the {terrain.burned} to Burn it."
        )
        if table.is_burned(place):
            parts.append(window(art.flames(), 0, 70 if layout.cropped else 0, width, height))
        step = (width - 16) / terrain.burned
        parts += [
            box(8 + pip * step, 34, step - 2, 7, "#ff7a3c" if pip < burn else NIGHT, 2, opacity=0.85)
            for pip in range(terrain.burned)
        ]
    if holder is not None:
        notes.append(f"Captured for now by {side_name(table.mission, holder)}.")
        parts += [box(2, height - 5, width - 4, 4, COLOURS[holder]), emblem(holder, width - 15, 57, 8)]
    parts.append(marks)
    parts.append(halo(f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="5"/>'))
    return Piece(ids.place(place), markup(*parts), x, y, name=place_name(table, place), notes=notes)


def _exit(table: Table, layout: Layout, start: int, outcome: str) -> Piece:
    """Beside the starting card, or on it if that is not at the edge."""
    notes = ["Moving off your starting Terrain takes your Frame out of the Mission for good.", outcome]
    left, top = layout.corner(start)
    if 0 < layout.column(start) < layout.columns - 1:
        tab = markup(
            box(0, 0, 116, 28, "#141c29", 5),
            text("▲  ESCAPE  ▲", 58, 19, 15, MUTED, bold=True, room=108),
            halo('<rect width="116" height="28" rx="5"/>'),
        )
        top += 48 + ribbons_height(table, start)
        return Piece(ids.EXIT, tab, left + 6, top, name="Escape", notes=notes)
    on_left = layout.column(start) == 0
    x = 0 if on_left else layout.width - MARGIN + 4
    words = text("▲  ESCAPE  ▲", 0, 5, 15, MUTED, bold=True)
    sign = markup(
        box(0, 0, MARGIN - 4, layout.card_height, "#141c29", 5),
        placed(words, 15, layout.card_height / 2, angle=-90 if on_left else 90),
        halo(f'<rect width="{MARGIN - 4}" height="{layout.card_height}" rx="5"/>'),
    )
    return Piece(ids.EXIT, sign, x, top, name="Escape", notes=notes)


def stance(table: Table, layout: Layout, frame: Frame) -> tuple[float, float, float]:
    """Where a Frame's feet are, and its scale: those that share a card line up from their own side."""
    here = [other for other in table.frames if stands(other) and other.place == frame.place]
    here.sort(key=lambda other: (layout.column(other.home or 0), other.seat))
    rank, crowd = here.index(frame), len(here)
    x, y = layout.corner(frame.place)
    scale = (0.7 if layout.cropped else 1) * (1, 0.78, 0.62, 0.52)[min(crowd, 4) - 1]
    stagger = 14 * (rank % 2) if crowd > 2 else 0
    return x + layout.card_width * (rank + 0.6) / (crowd + 0.2), y + layout.feet - stagger, scale


def _frame(table: Table, layout: Layout, frame: Frame) -> Piece:
    x, y, scale = stance(table, layout, frame)
    design, name = frame.design, table.mission.names[frame.seat]
    if not frame.active:
        wreck = figures.wreck(design, frame.side)
        return Piece(ids.frame(frame.seat), wreck, x, y, scale=scale, name=f"The wreck of {name}")
    working = frame.surviving()
    foes = [foe for foe in table.foes_of(frame) if stands(foe)]
    nearest = min(foes, key=lambda foe: table.range(frame.place, foe.place), default=None)
    faces_left = (layout.width / 2 if nearest is None else stance(table, layout, nearest)[0]) < x
    body, tall = figures.figure(design.frame, working, frame.side), figures.height(design.frame)
    pennant, about_objectives = frame_marks(table, frame, tall)
    drawn = markup(
        halo(f'<rect x="-56" y="{-tall - 8}" width="112" height="{tall + 16}" rx="16"/>'),
        box(-56, -tall - 8, 112, tall + 16, NIGHT, opacity=0),  # so that a click between its legs finds it
        mirrored(body) if faces_left else body,
        emblem(frame.side, 44 if faces_left else -44, -6, 11),
        pennant,
    )
    kind = design.frame
    notes = [
        *about_objectives,
        f"{kind.name}: Control {kind.control}, Silhouette {signed(kind.silhouette)}",
        f"Integrity {frame.integrity}",
    ]
    for system in kinds(working):
        copies = f"{working.count(system)} × " if working.count(system) > 1 else ""
        notes.append(f"{copies}{system.name}: {'; '.join(system_rules(system))}")
    return Piece(ids.frame(frame.seat), drawn, x, y, scale=scale, name=name, notes=notes)
