"""One choice that orders several units. The rules see only its ordinary actions."""

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.scene.digest import SEVERAL, Several
from hardpoint.server.tables.table import Table


def expand(table: Table, seat: int, wanted: Json) -> Several:
    shown, options = table.game.table, table.options(seat)
    view = table.under_way().view(seat)
    offered = [choice.action for choice in shown.scene(view, options).choices] if options else []
    if shown.several is None or wanted not in offered or wanted["type"] != SEVERAL:
        raise IllegalAction("That is not open to you now.")
    return shown.several(view, offered[offered.index(wanted)])


def play(table: Table, seat: int, wanted: Json) -> None:
    """Undo goes back to a seat's last move that was not automatic, and so takes them all back."""
    for number, action in enumerate(expand(table, seat, wanted).actions):
        table.play(seat, action, automatic=number > 0)
