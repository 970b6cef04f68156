"""What a battle is fought for, whatever its ground: the objectives and the briefing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hardpoint.base.json_types import Json
from hardpoint.content.objectives import words
from hardpoint.content.objectives.judging import holder
from hardpoint.content.objectives.model import Condition, Objective, Objectives, Survey

EXIT = "exit"  # the area by which units leave


def tests_in(condition: Condition) -> Iterator[Condition]:
    yield condition
    for part in condition.parts:
        yield from tests_in(part)


def is_told(objective: Objective) -> bool:
    """One that only gives a message is left as a surprise."""
    return bool(objective.wins or objective.points or objective.arrivals)


@dataclass(frozen=True, eq=False)
class BaseStakes:
    """Wherever it takes `sides`, they are the teams' names."""

    objectives: Objectives
    briefing: str = field(default="", kw_only=True)

    def leavers(self, progress: Sequence[int]) -> set[int]:
        """The units that may leave the table."""
        tests = [test for each in self.objectives.pending(progress) for test in tests_in(each.when)]
        return {unit for test in tests if test.test == "gone" for unit in test.units}

    def earned(self, progress: Sequence[int], team: int) -> int:
        met = zip(self.objectives.listed, progress, strict=False)
        return sum(each.points * times for each, times in met if each.team == team)

    def won_by(self, progress: Sequence[int], teams: Sequence[int]) -> str:
        """The title of the objective that has ended the battle, or nothing in a draw."""
        met = [each for each, times in zip(self.objectives.listed, progress, strict=False) if times]
        won = [each for each in met if each.wins and each.team in teams]
        return words.title(self.objectives, won[0]) if won else ""

    def briefing_for(self, team: int | None) -> list[str]:
        paragraphs = [" ".join(part.split()) for part in self.briefing.split("\n\n") if part.strip()]
        return paragraphs + ([] if team is None else words.briefing(self.objectives, team))

    def fits(self, progress: Sequence[int]) -> bool:
        """For an audit: could a battle have come to this?"""
        met = zip(self.objectives.listed, progress, strict=False)
        sound = all(each.repeats or times <= 1 for each, times in met)
        return sound and len(progress) == len(self.objectives.start())

    def listed_json(self, progress: Sequence[int]) -> list[Json]:
        return [
            {"team": each.team, "name": each.name, "terms": words.terms(self.objectives, each), "met": times}
            for each, times in zip(self.objectives.listed, progress, strict=False)
            if is_told(each)
        ]

    def area_notes(
        self, progress: Sequence[int], survey: Survey, area: str, sides: Sequence[str]
    ) -> list[str]:
        """Who holds it, and the objectives that name it."""
        objectives, team = self.objectives, holder(self.objectives, survey, area)
        contested = any(unit not in survey.cannot_hold for unit in survey.inside[area])
        held = "It is contested." if contested else "Nobody holds it."
        if team is not None:
            held = f"Held by {sides[team]}."
            if (area, team) in objectives.streaks and (run := objectives.streak(progress, area, team)):
                held += f" {objectives.round_word.capitalize()}s in a row: {run}."
        about = [
            each
            for each in objectives.pending(progress)
            if each.at == area or any(test.area == area for test in tests_in(each.when))
        ]
        return [held, *self._terms(about, sides)]

    def unit_notes(self, progress: Sequence[int], unit: int, sides: Sequence[str]) -> list[str]:
        """The objectives that single this unit out, or let it leave. One that has any is marked."""
        members = self.objectives.members

        def names_it(objective: Objective) -> bool:
            return any(
                test.test == "gone" or len(test.units) < sum(each.team in test.teams for each in members)
                for test in tests_in(objective.when)
                if unit in test.units
            )

        return self._terms(list(filter(names_it, self.objectives.pending(progress))), sides)

    def _terms(self, about: list[Objective], sides: Sequence[str]) -> list[str]:
        owners: dict[str, list[str]] = {}
        for each in filter(is_told, about):
            owners.setdefault(words.terms(self.objectives, each), []).append(sides[each.team])
        return [
            f"For {'each side' if len(names) == len(sides) else ', '.join(names)}: {terms}"
            for terms, names in owners.items()
        ]
