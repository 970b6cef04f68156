"""A change to a design, which is a file's content: plain tables and lists."""

from dataclasses import dataclass, field
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Edit:
    """`op` is "set", "add", "remove", "tick", "look", or one of the designer's own. A field fills in `value`.

    "tick" puts the path's last step into a list, or takes it out.
    "look" changes only the view: what is open, or what the brush holds. `then` does so after any other.
    """

    op: str
    path: Path = ()
    value: Any = None
    then: Json = field(default_factory=dict)


def put(*path: str | int) -> Edit:
    return Edit("set", path)


def look(key: str, value: Any = None) -> Edit:
    return Edit("look", (key,), value)


def place_of(path: Path) -> str:
    return ".".join(map(str, path))


def apply(design: Json, edit: Edit) -> None:
    """Setting a key to nothing takes it out, so that its default holds."""
    try:
        *way, last = edit.path
        holder: Any = design
        if edit.op == "tick":
            *way, key = way
        for step in way:
            holder = holder.setdefault(step, {}) if isinstance(step, str) else holder[step]
        if edit.op == "add":
            holder.setdefault(last, []).append(edit.value)
        elif edit.op == "tick":
            others = [member for member in holder.get(key, []) if member != last]
            holder[key] = [*others, last] if edit.value else others
        elif edit.op == "remove":
            del holder[last]
        elif edit.op != "set":
            raise InputError(f"there is no edit called {edit.op[:40]!r}")
        elif edit.value in (None, "") and isinstance(holder, dict):
            holder.pop(last, None)
        else:
            holder[last] = edit.value
    except InputError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError):
        raise no_longer_there() from None


def no_longer_there() -> InputError:
    return InputError("That part of the design is no longer there.")
