"""What the tools do to a design on the template."""

from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.tools.designer.brushes import choose_brush
from hardpoint.games.frozen_thunder.tools.designer.drawing_board import LAYERS, DrawingBoard, Spot, template
from hardpoint.plugin.widgets.edits import Edit, apply, no_longer_there
from hardpoint.plugin.widgets.form import Form

TOOLS = ("paint", "erase", "fit", "load", "direct", "set-apart")
FIRST_LOAD = 10
TEMPLATE = {str(spot): spot for layer in LAYERS for spot in template(layer)}


def use_tool(unit: Json, edit: Edit, form: Form, workshop: Workshop) -> None:
    """A stroke's value lists its cells' places. The other tools' paths start with the cell's."""
    board = DrawingBoard(unit, workshop)
    drawn = {str(spot): spot for spot in board.words}
    if edit.op in ("paint", "erase"):
        known = TEMPLATE if edit.op == "paint" else TEMPLATE | drawn
        places = edit.value if isinstance(edit.value, list) else []
        names = dict.fromkeys(str(place).rpartition(".")[2] for place in places)
        _stroke(board, [known[name] for name in names if name in known], edit.op, form, unit, workshop)
    elif edit.path and edit.path[0] in drawn:
        _adjust(board, drawn, edit)
    else:
        raise no_longer_there()
    board.write(unit)


def _stroke(
    board: DrawingBoard, spots: list[Spot], op: str, form: Form, unit: Json, workshop: Workshop
) -> None:
    mirror = form.switch("mirror", "Mirror")
    brush = choose_brush(form, workshop, unit.get("type", "grav")) if op == "paint" else None
    for spot in spots:
        for at in dict.fromkeys([spot, spot.mirrored()] if mirror else [spot]):
            if brush is None:
                board.words.pop(at, None)
            else:
                board.paint(at, brush.part, brush.fitting if at == spot else brush.mirrored(), brush.join)


def _adjust(board: DrawingBoard, drawn: dict[str, Spot], edit: Edit) -> None:
    spot, rest = drawn[str(edit.path[0])], edit.path[1:]
    if edit.op == "set-apart":
        board.set_apart(spot)
        return
    fitting = board.fittings[board.label(spot)]
    if edit.op == "load":
        apply(fitting, Edit("set", ("load", str(edit.value)), board.part(spot).holds or FIRST_LOAD))
    elif edit.op == "fit" and rest and rest[0] in ("name", "arc", "tuned", "load"):
        if rest[0] == "load" and (len(rest) != 2 or type(edit.value) is not int):
            raise no_longer_there()
        apply(fitting, Edit("set", rest, edit.value))
    elif edit.op == "direct" and rest and rest[0] in drawn:
        apply(fitting, Edit("tick", ("directs", board.label(drawn[str(rest[0])])), edit.value))
    else:
        raise no_longer_there()
