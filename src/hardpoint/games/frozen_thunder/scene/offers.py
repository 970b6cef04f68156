"""What one decision adds to the scene."""

from dataclasses import dataclass, field

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.scene.draw import INK, MUTED, box, placed, text
from hardpoint.scene.model import Card, Choice, Form, Lesson, Panel, Pointer, Row


@dataclass
class Offer:
    lesson: Lesson | None = None
    chore: str = ""
    choices: list[Choice] = field(default_factory=list)
    pointers: list[Pointer] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    forms: list[Form] = field(default_factory=list)
    tray_id: str = "tray"

    def tray(self, title: str) -> list[Panel]:
        rows = [row for row in self.rows if row.cards]
        return [Panel(self.tray_id, title, "hand", rows=rows)] if rows else []


def allowed(view: View, data: Json) -> Action | None:
    """The action, if the rules would take it."""
    try:
        return None if view.decision is None else view.decision.accept(view.state, view.seat, data)
    except IllegalAction:
        return None


def tile(id: str, icon: str, name: str, detail: str, told: list[str]) -> Card:
    """A card for the tray. The icon lies round the origin, and is about 44 across."""
    art = box(0, 0, 180, 48, "#243147", 6) + placed(icon, 24, 24, 0.85)
    art += text(name, 48, 21, 14, INK, anchor="start", bold=True, room=127)
    art += text(detail, 48, 38, 13, MUTED, anchor="start", room=127)
    return Card(id, art, 180, 48, name, told)
