"""A driver's edges, as they show in sums."""

from hardpoint.games.car_combat.play.decks.cards import CardKind
from hardpoint.games.car_combat.play.model.edges import BRAWLER, EAGLE_EYE, LEAD_FOOT, WHEELMAN, Edge
from hardpoint.games.car_combat.play.model.mission import Design


def _figure(design: Design, edge: Edge, total: int) -> str:
    return (
        f"{total} ({total - edge.bonus} + {edge.bonus} for {edge.name})"
        if edge in design.edges
        else f"{total}"
    )


def grip(design: Design, total: int) -> str:
    return _figure(design, WHEELMAN, total)


def reach(design: Design, gun: CardKind, total: int) -> str:
    return f"{total}" if gun == CardKind.SIDEARM else _figure(design, EAGLE_EYE, total)


def speeding_up(design: Design) -> list[str]:
    line = f"Acceleration {_figure(design, LEAD_FOOT, design.acceleration)}, before any damage."
    return [line] * (LEAD_FOOT in design.edges)


def bracing(design: Design, name: str) -> list[str]:
    return [f"{name} takes {BRAWLER.bonus} less for {BRAWLER.name}."] * (BRAWLER in design.edges)
