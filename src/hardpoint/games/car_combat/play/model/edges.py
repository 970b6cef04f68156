"""A campaign driver's edges. Each adds to one figure of the vehicle, for the whole battle."""

from typing import Final


class Edge:
    """Its `id` is stored."""

    def __init__(self, id: str, name: str, bonus: int, text: str) -> None:
        self.id = id
        self.name = name
        self.bonus = bonus
        self.text = text.format(bonus)

    def given(self, edges: list["Edge"]) -> int:
        return self.bonus if self in edges else 0


EAGLE_EYE: Final = Edge("eagle-eye", "Eagle Eye", 5, "Mounted guns reach {} cm further.")
WHEELMAN: Final = Edge("wheelman", "Wheelman", 2, "Grip +{}.")
LEAD_FOOT: Final = Edge("lead-foot", "Lead Foot", 1, "Acceleration +{}.")
BRAWLER: Final = Edge("brawler", "Brawler", 1, "Takes {} less damage from each collision.")
EDGES: Final = {edge.id: edge for edge in [EAGLE_EYE, WHEELMAN, LEAD_FOOT, BRAWLER]}
