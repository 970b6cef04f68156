"""The static pictures: each is a standalone SVG file in a sub-folder of this package."""

from importlib.resources import files

from hardpoint.games.battlechrome.content.own_pictures import fitted_path, is_image
from hardpoint.scene.art_files import load_art

_ROOT = files(__package__)


def _names(folder: str) -> tuple[str, ...]:
    entries = (entry.name for entry in (_ROOT / folder).iterdir())
    return tuple(sorted(name.removesuffix(".svg") for name in entries if name.endswith(".svg")))


LANDSCAPES = _names("landscapes")
ICONS = _names("icons")


def load(path: str) -> str:
    return load_art(__package__, path)


def _own(picture: str, x: int, y: int, size: int, fill: str) -> str:
    """A card's own picture, which was checked as its file was read."""
    if is_image(picture):
        return f'<image x="{x}" y="{y}" width="{size}" height="{size}" href="{picture}"/>'
    shape = f'<path d="{fitted_path(picture, size)}" fill="{fill}" fill-rule="evenodd"/>'
    return f'<g transform="translate({x} {y})">{shape}</g>'


def landscape(name: str, picture: str = "") -> str:
    """A Terrain picture, 200 x 280 with the horizon near y=150. Unknown names give ``plain``.

    A card's own `picture` stands on the horizon.
    """
    ground = load(f"landscapes/{name if name in LANDSCAPES else 'plain'}")
    return ground + _own(picture, 50, 95, 100, "#1c2738") if picture else ground


def flames() -> str:
    """Scorch, fire and smoke to lay over the landscape of a Burned Terrain."""
    return load("overlays/flames")


def icon(name: str, picture: str = "") -> str:
    """A 64 x 64 icon for dark faces, accented in ``currentColor``. Unknown names give ``gear``."""
    if picture:
        return _own(picture, 0, 0, 64, "currentColor")
    return load(f"icons/{name if name in ICONS else 'gear'}")
