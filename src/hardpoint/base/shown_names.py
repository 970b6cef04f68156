"""Names and titles that others read: each can be seen, and reads one way."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from hardpoint.base.models import Name

STORED = "stored"  # as a validation's context: it was accepted once, and must still open
REDIRECTING = re.compile("[\u202a-\u202e\u2066-\u2069]")
FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and a symbol that are drawn as nothing


def is_visible(text: str) -> bool:
    return any(unicodedata.category(sign)[0] not in "CMZ" and sign not in FILLERS for sign in text)


def _readable(text: str, info: ValidationInfo) -> str:
    if info.context != STORED:
        if REDIRECTING.search(text):
            raise ValueError("must not hold characters that change the direction of writing")
        if not is_visible(text):
            raise ValueError("must have a character that can be seen")
    return text


ShownName = Annotated[Name, AfterValidator(_readable)]
