"""The battle as programs see it. Every name here without an underscore is a promise."""

from __future__ import annotations

import json
import operator
from os import PathLike
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.files import write_record
from hardpoint.base.json_types import Json
from hardpoint.base.outputs import check_outputs
from hardpoint.base.terminal import plain
from hardpoint.engine.actions import Action
from hardpoint.engine.record_file import RECORD
from hardpoint.engine.referee import Referee
from hardpoint.engine.result import Result


class Battle:
    """One battle, from `hardpoint.new` or `hardpoint.load`."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._seats = len(referee.rules.names)

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._seats

    @property
    def waiting(self) -> list[int]:
        """The seats that must decide now. Empty when the battle is over."""
        return self._referee.waiting.copy()

    @property
    def result(self) -> Result | None:
        return self._referee.flow.result

    def options(self, seat: object) -> list[Action]:
        """What `seat` may do now. Empty if it is not waiting."""
        return self._referee.options(self._seat(seat)).copy()

    def play(self, seat: object, action: object) -> None:
        """Play an option, or any action's JSON form. Raises `IllegalAction`, and then nothing changes."""
        self._referee.play(self._seat(seat), action)

    def view(self, seat: object) -> Json:
        """What `seat` may know, ready for JSON. None stands for a spectator."""
        view = self._referee.view(self._watcher(seat))
        return {**self._referee.rules.view_json(view), "prompt": self._referee.rules.prompt(view)}

    def events(self, seat: object, since: object = 0) -> list[Json]:
        """The log as `seat` may see it, leaving out the first `since` entries."""
        return self._referee.log(self._watcher(seat), whole_number(since, "since"))

    def copy(self) -> Battle:
        """An independent battle with the same secrets and the same dice to come."""
        return Battle(self._referee.copy())

    def imagine(self, seat: object, seed: object) -> Battle:
        """A copy without a record, in which all that `seat` cannot know is dealt anew, future dice too."""
        return Battle(self._referee.imagine(self._seat(seat), whole_number(seed, "the seed")))

    def save(self, path: str | PathLike[str]) -> None:
        check_outputs([(path, RECORD)])
        write_record(path, json.dumps(self._referee.record_json(), separators=(",", ":")).encode())

    def _seat(self, seat: object) -> int:
        number = seat if isinstance(seat, int) else whole_number(seat, "a seat")
        if not 0 <= number < self._seats:
            raise InputError(f"there is no seat {number}: this battle's are 0 to {self._seats - 1}")
        return number

    def _watcher(self, seat: object) -> int | None:
        return None if seat is None else self._seat(seat)

    def _repr_svg_(self) -> str:
        return self._referee.rules.picture(self._referee.view(None))

    def __copy__(self) -> Battle:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Battle:
        return self.copy()

    def __repr__(self) -> str:
        rules = self._referee.rules
        status = f"waiting for {self.waiting}" if self.result is None else repr(self.result)
        return plain(f"<Battle {rules.game}: {', '.join(rules.names)}; {status}>")


def referee_of(battle: Battle) -> Referee:
    """The inside of a battle, for the rest of this package."""
    return battle._referee


def whole_number(value: Any, what: str) -> int:
    if type(value) is int:
        return value
    try:
        return int(operator.index(value))
    except TypeError:
        raise InputError(f"{what} must be a whole number, not {value!r}") from None
