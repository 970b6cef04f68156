"""The log: events as a record keeps them, the rules that they cite, and their words."""

from mypy_extensions import mypyc_attr

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule:
    """A section of the book, or a house ruling, told in our own words."""

    def __init__(self, name: str, text: str, house: bool = False) -> None:
        self.name = name
        self.text = text
        self.house = house

    def cite(self) -> str:
        return f"{self.name} (house ruling)" if self.house else self.name

    def refuse(self, cause: str) -> IllegalAction:
        return IllegalAction(f"{cause} Rule: {self.cite()}. {self.text}")


class LogEntry:
    """An event as it is stored. Everyone sees `data`, and the `knowers` see `secret` too."""

    def __init__(
        self,
        kind: str,
        rule: str,
        data: Json,
        *,
        secret: Json | None = None,
        knowers: list[int] | None = None,
        hidden: bool = False,
        reveals: bool = False,
    ) -> None:
        self.kind = kind
        self.rule = rule
        self.data = data
        self.secret = secret or {}
        self.knowers = knowers or []
        self.hidden = hidden
        self.reveals = reveals

    def seen_by(self, seat: int | None) -> Json | None:
        knows = seat is not None and seat in self.knowers
        if self.hidden and not knows:
            return None
        return {**self.data, **(self.secret if knows else {}), "kind": self.kind, "rule": self.rule}

    def to_json(self) -> Json:
        extras: Json = {
            "secret": self.secret,
            "knowers": self.knowers,
            "hidden": self.hidden,
            "reveals": self.reveals,
        }
        present = {key: value for key, value in extras.items() if value}
        return {"kind": self.kind, "rule": self.rule, "data": self.data, **present}


class Narration:
    """An event in words: one line, and the arithmetic that opens under it. A `heading` starts a round.

    A `verdict` says how the battle ended and who won.
    """

    def __init__(
        self, text: str, working: list[str] | None = None, heading: bool = False, verdict: bool = False
    ) -> None:
        self.text = text
        self.working = working or []
        self.heading = heading
        self.verdict = verdict
