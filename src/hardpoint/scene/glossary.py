"""A game's terms. One list feeds the tips of the table, the log and the designer, and the sheets' keys."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Term:
    """A word or a code, and what it means in a sentence or two.

    It is found as a whole word, or its plural. A `name` in lower case is also found with a capital.
    For a code with numbers, or other forms of a word, give a `pattern` that Python and JavaScript read alike.
    """

    name: str
    text: str
    pattern: str = ""

    @property
    def regex(self) -> str:
        first, rest = self.name[0], re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", self.name[1:])
        start = f"[{first}{first.upper()}]" if first.islower() else first if first.isalnum() else f"[{first}]"
        return rf"(?<![A-Za-z0-9])(?:{self.pattern or f'{start}{rest}s?'})(?![A-Za-z0-9])"


def terms_in(glossary: Sequence[Term], texts: Iterable[str]) -> list[Term]:
    """Those that the texts use, in the glossary's order."""
    text = "\n".join(texts)
    return [term for term in glossary if re.search(term.regex, text)]
