"""The static pictures: each is a standalone SVG file in a sub-folder of this package."""

from importlib.resources import files

from hardpoint.scene.art_files import load_art

_ROOT = files(__package__)


def _names(folder: str) -> tuple[str, ...]:
    entries = (entry.name for entry in (_ROOT / folder).iterdir())
    return tuple(sorted(name.removesuffix(".svg") for name in entries if name.endswith(".svg")))


LANDSCAPES = _names("landscapes")
ICONS = _names("icons")


def load(path: str) -> str:
    return load_art(__package__, path)


def landscape(name: str) -> str:
    """A Terrain picture, 200 x 280 with the horizon near y=150. Unknown names give ``plain``."""
    return load(f"landscapes/{name if name in LANDSCAPES else 'plain'}")


def flames() -> str:
    """Scorch, fire and smoke to lay over the landscape of a Burned Terrain."""
    return load("overlays/flames")


def icon(name: str) -> str:
    """A 64 x 64 icon for dark faces, accented in ``currentColor``. Unknown names give ``gear``."""
    return load(f"icons/{name if name in ICONS else 'gear'}")
