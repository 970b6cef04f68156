"""A small question: its usual answer on Enter, and the others as buttons or as lit hexes."""

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.actions import Answer
from hardpoint.games.frozen_thunder.play.model.orders import Order
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.scene.deploying import STEP
from hardpoint.games.frozen_thunder.scene.offers import Offer
from hardpoint.games.frozen_thunder.stored.view_json import stage_of
from hardpoint.games.frozen_thunder.words import primer
from hardpoint.games.frozen_thunder.words.labels import label
from hardpoint.scene.draw import LIGHT
from hardpoint.scene.hex_shapes import region
from hardpoint.scene.model import Choice, Pointer


def offer(view: View, options: list[Action]) -> Offer:
    usual, *others = options
    found = Offer(
        primer.QUESTIONS[stage_of(view)], choices=[Choice(usual.to_json(), label(view, usual), manner="main")]
    )
    if not (hexes := _by_hex(options)):
        found.choices += [Choice(option.to_json(), label(view, option)) for option in others]
    else:
        found.pointers.append(
            Pointer("answer 0", "Click a lit hex", "", region(list(hexes), LIGHT, 0.2), step=STEP)
        )
    return found


def _by_hex(options: list[Action]) -> dict[int, Action]:
    found: dict[int, Action] = {}
    for option in options:
        if isinstance(option, Order):
            found[option.end] = option
        elif isinstance(option, Answer) and option.kind == "land":
            found[option.value] = option
    return found


def draft(view: View, hex: int) -> Json:
    assert view.decision is not None
    answer = _by_hex(view.decision.options(view.state, view.seat)).get(hex)
    if answer is None:
        raise IllegalAction("It cannot get there. Click a lit hex.")
    return answer.to_json()
