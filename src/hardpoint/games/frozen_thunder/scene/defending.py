"""Point defence: the usual allocations as buttons, and any other battery by battery."""

from hardpoint.base.english import capitalised
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.combat import interception
from hardpoint.games.frozen_thunder.play.combat.interception import Threat
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.scene.offers import Offer
from hardpoint.games.frozen_thunder.words import primer
from hardpoint.scene.model import Choice, Form, Slot


def offer(view: View, options: list[Action]) -> Offer:
    choices = [Choice.of(option, manner="lit" if place else "main") for place, option in enumerate(options)]
    found = Offer(primer.INTERCEPT, choices=choices)
    slots = _batteries(view.state, view.seat)
    if sum(len(slot.options) - 1 for slot in slots) > 1:
        found.forms.append(Form("Battery by battery", {"type": "intercept"}, "batteries", slots))
    return found


def threat_name(state: State, threat: Threat) -> str:
    if threat.shot == NOBODY:
        return threat.name
    return f"{capitalised(threat.name)} at {state.units[threat.unit].name}"


def _batteries(state: State, seat: int) -> list[Slot]:
    """Each starts on the threat that spreading them would give it."""
    threats = interception.threats(state, seat)
    slots, counted = [], dict[int, int]()
    for number, usual in interception.share_out(state, seat, spread=True):
        unit = state.units[number]
        counted[number] = counted.get(number, 0) + 1
        near = [place for place, threat in enumerate(threats) if threat.hex == unit.hex]
        options: list[tuple[str, object]] = [
            (f"{place + 1}. {threat_name(state, threats[place])}", [number, place]) for place in near
        ]
        options.append(("Hold", None))
        slots.append(Slot(f"{unit.name}, battery {counted[number]}", options, near.index(usual)))
    return slots
