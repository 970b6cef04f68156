"""A scenario's set opening: finding the cards that it names, and checking that they can be dealt."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.games.battlechrome.content.card_specs import CardSpec
from hardpoint.games.battlechrome.content.specs import ScenarioSpec
from hardpoint.games.battlechrome.play.model.deck import Card, Terrain
from hardpoint.games.battlechrome.play.model.mission import Opening

C = TypeVar("C", Card, CardSpec, Terrain)


def _named(scenario: ScenarioSpec, key: str, what: str, names: Sequence[str], cards: Sequence[C]) -> list[C]:
    known = {folded(card.name): card for card in cards}
    for name in names:
        if folded(name) not in known:
            error = unknown(what, name, [card.name for card in cards])
            raise InputError(f"{scenario.name}: opening, {key}: {error}")
    return [known[folded(name)] for name in names]


def check_seats(scenario: ScenarioSpec, seats: int) -> None:
    if scenario.opening and seats != len(scenario.opening.pilots):
        raise InputError(f"{scenario.name} takes {len(scenario.opening.pilots)} players, not {seats}")


def deck_of(scenario: ScenarioSpec, cards: list[CardSpec]) -> list[CardSpec]:
    """The kinds of Action card that it uses."""
    if scenario.opening is None or scenario.opening.deck is None:
        return cards
    wanted = _named(scenario, "deck", "card", scenario.opening.deck, cards)
    return [card for card in cards if card in wanted]


def make_opening(
    scenario: ScenarioSpec, cards: list[Card], terrain: list[Terrain], left_out: list[str]
) -> Opening | None:
    spec = scenario.opening
    if spec is None:
        return None
    absent = set(map(folded, left_out))
    held = [[name for name in pilot.hand if folded(name) not in absent] for pilot in spec.pilots]
    hands = [_named(scenario, "hand", "card", names, cards) for names in held]
    for card, dealt in Counter(card for hand in hands for card in hand).items():
        if dealt > card.copies:
            fault = f"deals {dealt} of {card.name}, and the deck has {card.copies}"
            raise InputError(f"{scenario.name}: opening: {fault}")
    first = _named(scenario, "initiative", "Terrain", [spec.initiative] if spec.initiative else [], terrain)
    return Opening(
        terrain=_named(scenario, "terrain", "Terrain", spec.terrain, terrain),
        places=[pilot.place for pilot in spec.pilots],
        hands=hands,
        initiative=first[0] if first else None,
        coached=spec.coached,
    )
