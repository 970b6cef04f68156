"""A picture that a card brings with it. It is parsed as a shape or as pixels, so it can hold nothing else."""

import base64
import io
import re
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field

MOST_PATH_CHARACTERS = 8000
MOST_IMAGE_BYTES = 48_000
MOST_PIXELS = 512  # each way
FURTHEST = 100_000

_IMAGE = re.compile(r"data:image/(png|jpeg);base64,([A-Za-z0-9+/]+={0,2})")
_PATH = re.compile(r"[Mm][MmLlHhVvCcSsQqTtAaZz0-9eE.,+\- ]+")


def is_image(picture: str) -> bool:
    return picture.startswith("data:")


@lru_cache(maxsize=256)
def fitted_path(data: str, size: int) -> str:
    """The shape written afresh, in the middle of a square of this size."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.svgLib.path import parse_path

    extent, written = BoundsPen(None), SVGPathPen(None, lambda number: f"{round(number, 2):g}")
    try:
        parse_path(data, extent)
        left, top, right, bottom = extent.bounds
    except (ValueError, TypeError, IndexError, ArithmeticError, AssertionError):
        raise ValueError("is not whole SVG path data: a command has the wrong numbers") from None
    if not all(abs(edge) < FURTHEST for edge in extent.bounds) or min(right - left, bottom - top) < 0.001:
        raise ValueError(f"must draw a shape with a width and a height, within {FURTHEST:,} of the origin")
    scale = size / max(right - left, bottom - top)
    x, y = (size - scale * (left + right)) / 2, (size - scale * (top + bottom)) / 2
    parse_path(data, TransformPen(written, (scale, 0, 0, scale, x, y)))
    return str(written.getCommands())


@lru_cache(maxsize=256)
def _check_image(picture: str) -> None:
    from PIL import Image

    found = _IMAGE.fullmatch(picture)
    if found is None:
        raise ValueError('an image must be "data:image/png;base64,..." or "data:image/jpeg;base64,..."')
    if len(found[2]) > MOST_IMAGE_BYTES * 4 // 3:
        raise ValueError(f"an image may have at most {MOST_IMAGE_BYTES:,} bytes")
    try:
        with Image.open(io.BytesIO(base64.b64decode(found[2])), formats=[found[1].upper()]) as image:
            if small := max(image.size) <= MOST_PIXELS:
                image.load()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise ValueError(f"is not a whole {found[1].upper()} image") from None
    if not small:
        raise ValueError(f"an image may be at most {MOST_PIXELS} pixels each way")


def _checked(picture: str) -> str:
    picture = " ".join(picture.split())
    if is_image(picture):
        picture = picture.replace(" ", "")
        _check_image(picture)
    elif len(picture) > MOST_PATH_CHARACTERS:
        raise ValueError(f"path data may have at most {MOST_PATH_CHARACTERS:,} characters")
    elif _PATH.fullmatch(picture):
        fitted_path(picture, 64)
    elif picture:
        raise ValueError('should be SVG path data, such as "M0 0H9L4 9Z", or a PNG or JPEG as a data: URL')
    return picture


Picture = Annotated[
    str,
    AfterValidator(_checked),
    Field(
        exclude_if=lambda picture: not picture,
        description='Its own picture, in place of `art`: SVG path data such as "M0 0H9L4 9Z", or a PNG or '
        f'JPEG as "data:image/png;base64,...", of at most {MOST_IMAGE_BYTES:,} bytes and {MOST_PIXELS} '
        "pixels each way",
    ),
]
