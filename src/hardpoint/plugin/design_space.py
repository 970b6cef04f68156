"""What `hardpoint optimize` needs from a game: a way to make forces, and to change them a little."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice


class DesignSpace(ABC):
    """A design is the content of a unit file, less its name. Designs that play alike should be equal.

    `sample` and `vary` may give an illegal or overpriced design: the search drops it and asks again.
    """

    matches_opponents = False  # whether `matched` brings them to its points. If not, theirs set the budget
    settings: Mapping[str, Any] = {}  # that its battles need

    def matched(self, mirror: Any) -> Json | None:
        """An opponent bought again at this space's points, given the rules in which it meets itself.

        None if it is to play as it is.
        """
        return None

    @abstractmethod
    def stock(self) -> dict[str, Json]:
        """The ready-made designs by name, from which the search starts."""

    @abstractmethod
    def sample(self, dice: Dice) -> Json:
        """A design made from nothing."""

    @abstractmethod
    def vary(self, design: Json, dice: Dice) -> Json:
        """A design much like this one, which is left as it is."""

    @abstractmethod
    def cost(self, design: Json) -> float:
        """What counts against the budget."""

    @abstractmethod
    def describe(self, design: Json) -> str:
        """For a person to read."""
