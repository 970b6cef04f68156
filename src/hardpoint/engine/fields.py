"""Declaring a state's fields. Each is written once, in `__init__`. Copying and concealing follow from that.

    self.speed: Public[int] = 0
    self.hand: list[Card] = []

A field with no mark is secret. Only the seat that its object's `seat` field names sees it, and for everyone
else it keeps the value that `__init__` gives it. Lists, tables and other `Stateful` objects are copied, and
all else is taken to be immutable. A field that `__init__` works out and declares `Final` is left to it.
"""

from typing import Annotated, Final, TypeAlias, TypeVar

from mypy_extensions import mypyc_attr

T = TypeVar("T")

PUBLIC: Final = "public"
IN_SIGHT: Final = "in sight"
TRANSIENT: Final = "transient"
SHARED: Final = "shared"
FIXED: Final = "fixed"

# Everyone knows it.
Public: TypeAlias = Annotated[T, PUBLIC]
# Those know it who can see the object. The game's view says who can.
InSight: TypeAlias = Annotated[T, IN_SIGHT]
# A checkpoint need not keep it: it lasts less than a round, or follows from other fields.
Transient: TypeAlias = Annotated[T, TRANSIENT]
# It is replaced and never changed in place, so copies share it.
Shared: TypeAlias = Annotated[T, SHARED]
# It is given when the object is made, never changes, and is no secret.
Fixed: TypeAlias = Annotated[T, FIXED, PUBLIC, SHARED]


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)  # so that a subclass may be acyclic too
class Stateful:
    """A part of the state that changes in play."""
