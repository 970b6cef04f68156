"""The static pictures: each is a standalone SVG file in a sub-folder of this package."""

from functools import cache
from importlib.resources import files

_ROOT = files(__package__)


def _names(folder: str) -> tuple[str, ...]:
    entries = (entry.name for entry in (_ROOT / folder).iterdir())
    return tuple(sorted(name.removesuffix(".svg") for name in entries if name.endswith(".svg")))


LANDSCAPES = _names("landscapes")
ICONS = _names("icons")


@cache
def load(path: str) -> str:
    """The markup inside the root element of ``<path>.svg``, on one line."""
    text = _ROOT.joinpath(*f"{path}.svg".split("/")).read_text(encoding="utf-8")
    inner = text[text.index(">", text.index("<svg")) + 1 : text.rindex("</svg>")]
    return " ".join(inner.split()).replace("> <", "><")


def landscape(name: str) -> str:
    """A Terrain picture, 200 x 280 with the horizon near y=150. Unknown names give ``plain``."""
    return load(f"landscapes/{name if name in LANDSCAPES else 'plain'}")


def flames() -> str:
    """Scorch, fire and smoke to lay over the landscape of a Burned Terrain."""
    return load("overlays/flames")


def icon(name: str) -> str:
    """A 64 x 64 icon for dark faces, accented in ``currentColor``. Unknown names give ``gear``."""
    return load(f"icons/{name if name in ICONS else 'gear'}")
