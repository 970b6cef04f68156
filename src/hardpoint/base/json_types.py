"""The types of plain data."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Tagged:
    """A member of a union, whose JSON says which: its `kind` is the name of its class."""

    kind: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", type(self).__name__)
