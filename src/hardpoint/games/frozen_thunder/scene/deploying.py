"""Deployment by clicks: each click in the zone places the next unit, unless another is selected."""

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.art.looks import sprite
from hardpoint.games.frozen_thunder.play.actions import Enter, OfUnit, Seal
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE
from hardpoint.games.frozen_thunder.play.model.state import Side
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn import deployment
from hardpoint.games.frozen_thunder.scene import tokens
from hardpoint.games.frozen_thunder.scene.board import field_id
from hardpoint.games.frozen_thunder.scene.offers import Offer, tile
from hardpoint.games.frozen_thunder.words import primer
from hardpoint.geometry.hexes import label
from hardpoint.scene.draw import LIGHT, placed, tinted
from hardpoint.scene.hex_shapes import RADIUS, region
from hardpoint.scene.model import Choice, Pointer, Row

STEP = 1.5 * RADIUS  # for an arrow key: one column, and so never more than one row


def offer(view: View, side: Side, emplacing: bool) -> Offer:
    state = view.state
    found = Offer(primer.DEPLOY)
    overlays: dict[tuple[int, ...], str] = {}

    def point(id: str, name: str, piece: str, spots: list[int], placed_already: bool) -> None:
        if tuple(spots) not in overlays:
            overlays[tuple(spots)] = region(spots, LIGHT, 0.12)
        overlay = overlays[tuple(spots)]
        found.pointers.append(Pointer(id, f"Click a hex for {name}", piece, overlay, step=STEP))
        if not placed_already and not found.chore:
            found.chore = "Deploy for me"
            found.pointers.append(Pointer(f"{id} next", "Click a lit hex", "", overlay, step=STEP))

    for unit in deployment.to_write(state, side, emplacing):
        piece, entry = tokens.hull_id(unit.id), side.entering.get(unit.id)
        spots = deployment.spots(state, unit) + deployment.open_spots(state, unit)
        is_next = entry is None and not found.chore
        point(f"deploy {unit.id}", unit.name, piece, spots, entry is not None)
        for ride in deployment.rides(state, unit):
            if ride != entry:
                found.choices.append(Choice.of(ride) if is_next else Choice.of(ride, piece, manner="quiet"))
        if entry is not None:
            found.choices += _adjustments(view, unit, entry, piece)
    cards = []
    for index in deployment.fields_to_place(state, side.seat, emplacing):
        field = state.mines[index]
        spots = deployment.mine_spots(state, field)
        point(f"field {index}", f"minefield {index + 1}", field_id(index), spots, field.hex != NOWHERE)
        if field.hex == NOWHERE:
            icon = placed(tinted(sprite("markers/mines"), tokens.paint_of(side.team)), scale=0.8)
            cards.append(
                tile(field_id(index), icon, f"Minefield {index + 1}", f"{field.trigger} trigger", [])
            )
    found.rows.append(Row("fields", "", cards, "small"))
    if not found.chore:
        found.choices.append(Choice.of(Seal("Finish deploying"), manner="main"))
    return found


def _adjustments(view: View, unit: Unit, entry: Enter, piece: str) -> list[Choice]:
    least, most = deployment.speed_range(view.state, unit)
    choices = [
        Choice(Enter(unit.id, unit.name, entry.hex, speed).to_json(), f"{word}: {speed}", [piece])
        for word, speed in (("Slower", entry.speed - 1), ("Faster", entry.speed + 1))
        if least <= speed <= most
    ]
    erase: Action = OfUnit("erase", unit.id, unit.name)
    return [*choices, Choice(erase.to_json(), "Take back", [piece])]


def draft(view: View, side: Side, unit: Unit, hex: int) -> Json:
    """A grav tank comes in at full entry speed, unless it has been given another."""
    least, most = deployment.speed_range(view.state, unit)
    entry = side.entering.get(unit.id)
    speed = entry.speed if entry else most if unit.design.move_type is move_types.GRAV else least
    return {"type": "deploy", "unit": unit.id, "hex": label(hex), "speed": speed}
