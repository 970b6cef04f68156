"""Art that is kept as SVG files, so that each can be opened and edited as it is."""

from functools import cache
from importlib.resources import files


@cache
def load_art(package: str, path: str) -> str:
    """The markup inside the root element of `<path>.svg`, on one line."""
    text = files(package).joinpath(*f"{path}.svg".split("/")).read_text(encoding="utf-8")
    inner = text[text.index(">", text.index("<svg")) + 1 : text.rindex("</svg>")]
    return " ".join(inner.split()).replace("> <", "><")
