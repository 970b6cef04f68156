"""Trackers: a game's book-keeping without its map, for use beside a real table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.dice import Dice
from hardpoint.engine.log import Narration
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Flow
from hardpoint.plugin.widgets.edits import Edit, look
from hardpoint.plugin.widgets.parts import Button, Group, Part, Picture, Select
from hardpoint.scene.model import Stat


class ChoiceNeeded(Exception):
    def __init__(self, prompt: str, labels: Sequence[str]) -> None:
        super().__init__(prompt)
        self.labels = labels


class Players:
    """The dice and the answers for one act. Where either runs out, the act is begun again with one more."""

    def __init__(self, dice: Dice, answers: Sequence[int]) -> None:
        self.flow = Flow(dice, [])
        self.flow.recording = True
        dice.log = []
        self._answers = list(reversed(answers))

    def choose(self, prompt: str, labels: Sequence[str]) -> int:
        if len(labels) == 1:
            return 0
        if not self._answers:
            raise ChoiceNeeded(prompt, labels)
        if not 0 <= (answer := self._answers.pop()) < len(labels):
            raise InputError(f"answers: the choice must be from 0 to {len(labels) - 1}, not {answer}")
        return answer

    def settle(self, rules: Rules[Any, Any], state: object) -> list[Narration]:
        """Run the steps that the rules have pushed, asking each decision. Gives the log of the whole act."""
        flow = self.flow
        while flow.stack:
            step = flow.stack.pop()
            if isinstance(step, Decision):
                seat, options = step.seat, step.options(state, step.seat)
                prompt = f"{rules.names[seat]}: {rules.prompt(rules.view(state, seat, step))}"
                step.apply(state, flow, seat, options[self.choose(prompt, [str(o) for o in options])])
            else:
                step.run(state, flow)
        seen = [event.seen_by(event.knowers[0] if event.knowers else None) for event in flow.events]
        return [rules.narrate(rules.read_event(event)) for event in seen if event is not None]


@dataclass(frozen=True)
class Outcome:
    """What came of an act. `to_do` is left for the players to do on the table."""

    lines: Sequence[Narration]
    to_do: Sequence[str] = ()
    pictures: Sequence[Picture] = ()


def pick(label: str, labels: Sequence[str], first: int = 0) -> Select:
    """Something to choose before an act, which is given its index. A few short labels become buttons."""
    options = [(f"{index}", words) for index, words in enumerate(labels)]
    return Select(label, f"{first}", look(label), options, len(labels) <= 10 and max(map(len, labels)) <= 24)


@dataclass(frozen=True)
class Act:
    """A button. `run` changes the state, and is called with the `Players` and an index for each field."""

    label: str
    run: Callable[..., Outcome]
    fields: Sequence[Select] = ()
    main: bool = False


@dataclass(frozen=True)
class Entry:
    """One thing that is tracked, or one group of acts."""

    title: str = ""
    parts: Sequence[Part] = ()  # to look at
    acts: Sequence[Act] = ()

    def group(self, owner: int | str, numbers: Iterator[int]) -> Group:
        """The page remembers each field's pick by its path, so no two owners share one."""
        forms, plain = list[Part](), list[Part]()
        for act in self.acts:
            button = Button(act.label, Edit("act", (next(numbers),)), act.main)
            owned = (owner, self.title, act.label)
            fields = [replace(each, edit=Edit("look", (*owned, each.label))) for each in act.fields]
            if fields:
                forms.append(Group("", [*fields, button]))
            else:
                plain.append(button)
        return Group(self.title, [*self.parts, *forms, *[Group("", plain, columns=0)] * bool(plain)])


@dataclass(frozen=True)
class Section:
    """A unit or a force. The page shows one at a time."""

    title: str
    entries: Sequence[Entry]
    team: int | None = None


@dataclass(frozen=True)
class Page:
    """`table` is about the whole game, and is always in sight."""

    sections: Sequence[Section]
    table: Entry = field(default_factory=Entry)
    tracks: Sequence[Stat] = ()


class TrackerState(ABC):
    """What a tracker holds at one moment."""

    @abstractmethod
    def page(self) -> Page: ...

    @abstractmethod
    def dump(self) -> Json:
        """In a schema with a version of its own, since users keep it."""


class Tracker(ABC):
    summary: str
    fewest: int  # forces
    most: int
    first_forces: Sequence[str]  # what a new one's screen starts with
    settings: Sequence[str] = ()  # those of the game's that matter here

    @abstractmethod
    def set_up(self, forces: Sequence[Source], settings: Mapping[str, Any]) -> Json:
        """All the content that it will need. It reads no path, and raises `InputError`."""

    @abstractmethod
    def open(self, setup: Json, dumped: Json | None) -> TrackerState:
        """Any released version of a dump, or with None, the beginning."""
