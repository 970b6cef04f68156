"""A broken rule that knows where in the design it is broken."""

from collections.abc import Iterable
from typing import Self


class Problem(str):
    """The sentence that `check` prints. A designer lights the parts whose `place` is among its `places`."""

    places: tuple[str, ...]

    def __new__(cls, text: str, *places: str) -> Self:
        problem = super().__new__(cls, text)
        problem.places = places
        return problem


def places_of(problem: str) -> tuple[str, ...]:
    return problem.places if isinstance(problem, Problem) else ()


def merged(problems: Iterable[str]) -> list[str]:
    """Each sentence once, with all the places that it was said of."""
    places: dict[str, list[str]] = {}
    for problem in problems:
        places.setdefault(problem, []).extend(places_of(problem))
    return [Problem(text, *dict.fromkeys(found)) for text, found in places.items()]


def inside(place: str, heading: str, problem: str) -> Problem:
    """A problem of one member of a design, such as a frame of a company, as a problem of the whole."""
    return Problem(heading + problem, *(f"{place}.{inner}" for inner in places_of(problem)), place)


def newly_broken(before: Iterable[str], after: Iterable[str]) -> str:
    """The first kind of rule that a change would newly break. A problem names its kind before a colon."""
    broken = {problem.partition(":")[0] for problem in before}
    return next((problem for problem in after if problem.partition(":")[0] not in broken), "")
