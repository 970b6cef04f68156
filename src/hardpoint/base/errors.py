"""The errors that users see. Each message stands alone, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_LISTED = 20


class InputError(ValueError):
    """A name, file, setting or record that cannot be used."""


class IllegalAction(ValueError):
    """An action that the rules do not allow now. The battle is unchanged."""


class MalformedAction(IllegalAction, InputError):
    """Something that is not an action at all."""


class IllegalForce(InputError):
    """A force that was read, but breaks the rules of the battle it was brought to."""


class BrokenGame(InputError):
    """A game that is installed, but whose code cannot be loaded."""


class RecordWarning(UserWarning):
    """A record opened earlier than it was saved, because a rule has been corrected since."""


def unknown(what: str, name: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not among `known`, with the nearest matches."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    cutoff = 0.6 if len(by_folded) <= MOST_LISTED else 0.5  # a short list helps more than a wild guess
    near = get_close_matches(str(name).casefold(), by_folded, n=3, cutoff=cutoff)
    if near:
        hint = f"Did you mean {' or '.join(repr(by_folded[match]) for match in near)}?"
    else:
        names = list(by_folded.values())
        hint = f"Choose from: {', '.join(names[:MOST_LISTED])}{', ...' if len(names) > MOST_LISTED else '.'}"
    return InputError(f"unknown {what} {str(name)[:80]!r}. {hint}")
