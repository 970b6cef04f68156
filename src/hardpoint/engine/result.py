"""How a battle ended."""

from typing import Final

from hardpoint.base.json_types import Json

TURN_LIMIT: Final = "turn limit"  # the reason that every game gives for a house time limit
CONCEDED: Final = "conceded"
ON_TIME: Final = "on time"  # the losers' clocks ran out
CALLED_OFF: Final = "called off"  # by whoever runs the table, with no winner
TIME_CALLED: Final = "time called"  # the battle's own minutes ran out


class Result:
    """`winners` are seats, none in a draw. `scores` has one number for each seat."""

    def __init__(self, winners: list[int], scores: list[int], reason: str) -> None:
        self._winners = winners
        self._scores = scores
        self._reason = reason

    @property
    def winners(self) -> list[int]:
        return list(self._winners)

    @property
    def scores(self) -> list[int]:
        return list(self._scores)

    @property
    def reason(self) -> str:
        return self._reason

    def to_json(self) -> Json:
        return {"winners": self.winners, "scores": self.scores, "reason": self.reason}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self._reason)

    def __repr__(self) -> str:
        return f"Result(winners={self._winners}, scores={self._scores}, reason={self._reason!r})"
