"""What `hardpoint optimize` needs from a game: a way to make forces, and to change them a little."""

from abc import ABC, abstractmethod

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice


class DesignSpace(ABC):
    """A design is the content of a unit file, less its name. Designs that play alike should be equal.

    `sample` and `vary` may give an illegal or overpriced design: the search drops it and asks again.
    """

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
