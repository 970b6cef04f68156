"""A scenario's areas and objectives, bound to its board and its seats."""

from collections import Counter
from collections.abc import Sequence

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.content.objectives.binding import bind
from hardpoint.content.objectives.model import Member, Objectives
from hardpoint.games.battlechrome.content.specs import ScenarioSpec
from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.mission import CHOSEN, CHOSEN_ZONES, Area, Mission


def areas_and_objectives(
    scenario: ScenarioSpec, members: Sequence[Member], terrain: list[Terrain], where: str
) -> tuple[dict[str, Area], Objectives]:
    """A Terrain card's name serves as an area too."""
    if not (scenario.areas or scenario.objectives):
        return {}, Objectives()
    cards = {folded(card.name): card for card in terrain}
    areas = {}
    for name, parts in scenario.areas.items():
        named = [part for part in parts if isinstance(part, str)]
        if missing := [part for part in named if folded(part) not in cards]:
            error = unknown("Terrain", missing[0], [card.name for card in terrain])
            raise InputError(f"{where}: areas, {name}: {error}")
        areas[name] = Area(
            [part for part in parts if isinstance(part, int)], [cards[folded(n)] for n in named]
        )
    known = areas | {card.name: Area([], [card]) for card in terrain if card.name not in areas}
    sides = _side_names(scenario, 1 + max(member.team for member in members))
    objectives = bind(scenario.objectives, sides, members, known, where, "turn")
    return areas | {name: known[name] for name in objectives.areas}, objectives


def _side_names(scenario: ScenarioSpec, sides: int) -> list[str]:
    """Sides that roll for their roles have none."""
    defender = 1 if scenario.defender is None and scenario.opening else scenario.defender
    if defender is None or sides > 2:
        return [""] * sides
    return ["Defender" if side == defender else "Aggressor" for side in range(sides)]


def check_areas(mission: Mission, where: str) -> None:
    """Each must be on the board, however the Terrain is dealt."""
    for name, area in mission.areas.items():
        if not all(0 <= place < mission.places for place in area.places):
            raise InputError(f"{where}: areas, {name}: this board's places are 0 to {mission.places - 1}")
    named = mission.named_terrain
    if mission.opening and (absent := [card for card in named if card not in mission.opening.terrain]):
        raise InputError(f"{where}: areas: {absent[0].name} is not in the opening's terrain")
    if len(named) > mission.places:
        raise InputError(f"{where}: areas: they name {len(named)} cards, on a board of {mission.places}")
    if mission.board is CHOSEN and (over := Counter(card.zone for card in named) - Counter(CHOSEN_ZONES)):
        raise InputError(f"{where}: areas: this board has only two cards of the zone '{next(iter(over))}'")
