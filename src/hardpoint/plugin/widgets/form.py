"""Questions whose answers are no part of a design: the tab that is open, a brush, the odds of what."""

from collections.abc import Iterable, Mapping

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.plugin.widgets.edits import look
from hardpoint.plugin.widgets.parts import Group, Number, Part, Picture, Select, Switch


class Form:
    """Each question adds its part, and gives back the page's answer only if that is one on offer.

    So whatever a request holds, a game sees nothing but its own options and numbers within its own bounds.
    """

    def __init__(self, answers: Json) -> None:
        self._answers = answers
        self.parts: list[Part] = []
        self.lacking = ""  # what must still be chosen, where the answers ask nothing yet

    def one_of(self, key: str, options: Iterable[str], default: str = "") -> str:
        """An answer given through some other part, such as a tile."""
        offered = list(options)
        if not offered:
            raise InputError(f"There is no {key.replace('_', ' ')} to choose.")
        return next((value for value in (self._answers.get(key), default) if value in offered), offered[0])

    def index(self, key: str, length: int) -> int:
        """Which member of a list is open."""
        answer = self._answers.get(key)
        return max(0, min(answer, length - 1)) if type(answer) is int else 0

    def text(self, key: str) -> str:
        """Only to be compared with what is on offer."""
        answer = self._answers.get(key)
        return answer if isinstance(answer, str) else ""

    def last(self, key: str) -> str:
        """The cell in which a stroke on a canvas ended, if its edit was to look."""
        answer = self._answers.get(key)
        return str(answer[-1]) if isinstance(answer, list) and answer else ""

    def choice(
        self,
        key: str,
        label: str,
        options: Mapping[str, str] | Iterable[str],
        default: str = "",
        tabs: bool = False,
        place: str = "",
    ) -> str:
        words = dict(options) if isinstance(options, Mapping) else {value: value for value in options}
        value = self.one_of(key, words, default)
        self.parts.append(Select(label, value, look(key), list(words.items()), tabs, place))
        return value

    def number(self, key: str, label: str, low: int, high: int, default: int, note: str = "") -> int:
        answer = self._answers.get(key)
        value = max(low, min(high, answer if type(answer) is int else default))
        self.parts.append(Number(label, value, look(key), low, high, note=note))
        return value

    def switch(self, key: str, label: str, default: bool = False, note: str = "") -> bool:
        answer = self._answers.get(key)
        value = answer if isinstance(answer, bool) else default
        self.parts.append(Switch(label, value, look(key), note=note))
        return value

    def show(self, art: str) -> None:
        """A picture of what has been chosen, above the parts that are still to be taken."""
        self.parts.insert(0, Picture(art))

    def take(self) -> list[Part]:
        """The parts added since the last taking."""
        taken, self.parts = self.parts, []
        return taken

    def group(self, title: str, columns: int = 1) -> Group:
        return Group(title, self.take(), columns=columns)
